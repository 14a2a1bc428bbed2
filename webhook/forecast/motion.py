"""Every pod that something under way may remove. neighbours.py has those that a forecast counts on going."""

from collections.abc import Iterator

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.index import RUNNERS, WORKLOADS, Cluster
from webhook.forecast.neighbours import in_deleted_namespaces
from webhook.forecast.revisions import REVISION_LABEL, family_of
from webhook.model.autoscalers import Autoscaler
from webhook.model.pod import Pod
from webhook.model.runners import DaemonSet, Runner
from webhook.model.template import HASH_LABEL
from webhook.model.workloads import Workload, owned_by_deployment


def moving_pods(namespace: str, cluster: Cluster) -> list[Pod]:
    """Returns the namespace's pods that will end by themselves, or whose owner is rolling, shrinking or deleted."""
    uids = {*_moving_workloads(namespace, cluster), *_moving_custom_owners(namespace, cluster)}
    pods = [pod for uid in uids for pod in cluster.active_pods(uid)]
    return [*pods, *cluster.pods.running_to_completion[namespace]]


def moving_pods_everywhere(cluster: Cluster) -> list[Pod]:
    def gather() -> list[Pod]:
        moving = (moving_pods(namespace, cluster) for namespace in tuple(cluster.namespaces(Pod)))
        return [*in_deleted_namespaces(cluster), *(pod for pods in moving for pod in pods)]

    return cluster.remember(moving_pods_everywhere, gather)


def sibling_pods(workload: Workload, cluster: Cluster) -> list[Pod]:
    """Returns the pods of the other workloads in its release, or in none if it is in none."""
    others = [
        other for kind in (*WORKLOADS, *RUNNERS) for other in cluster.seen(kind, workload.namespace).values()
    ]
    return [
        pod
        for other in others
        if isinstance(other, Runner) or (isinstance(other, Workload) and not owned_by_deployment(other))
        if other.release == workload.release and other.uid != workload.uid
        for pod in cluster.active_pods(other.uid)
    ]


def _moving_workloads(namespace: str, cluster: Cluster) -> Iterator[str]:
    checkpoint()
    for uid in tuple(cluster.unsettled[namespace]):
        workload = cluster.by_uid(uid)
        if not isinstance(workload, Workload) or workload.deleting:
            yield uid
        else:
            family = family_of(workload, workload, cluster)
            if family.old_pods or len(family.pods) > workload.replicas:
                yield uid
    yield from [runner.uid for runner in cluster.seen(DaemonSet, namespace).values() if runner.rolling]
    for autoscaler in tuple(cluster.seen(Autoscaler, namespace).values()):
        if (target := cluster.target_of(autoscaler)) and target.replicas > autoscaler.maximum:
            yield target.uid


def _moving_custom_owners(namespace: str, cluster: Cluster) -> Iterator[str]:
    """Yields those that show motion in their pods or ReplicaSets, since we may not read their own specs."""
    for uid in tuple(cluster.pods.custom_owners[namespace]):
        labels = [pod.labels for pod in cluster.active_pods(uid)]
        revisions = {(each.get(REVISION_LABEL), each.get(HASH_LABEL)) for each in labels}
        if len(revisions) > 1 or cluster.pods.terminating_by_owner[uid]:
            yield uid
    by_owner: dict[str, list[str]] = {}
    for uid in cluster.custom_revisions[namespace]:
        if (replica_set := cluster.by_uid(uid)) and replica_set.owner and cluster.pods.active_by_owner[uid]:
            by_owner.setdefault(replica_set.owner.uid, []).append(uid)
    yield from (uid for uids in by_owner.values() if len(uids) > 1 for uid in uids)
