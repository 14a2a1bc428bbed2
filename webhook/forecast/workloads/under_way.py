"""What is under way in a cluster, and the cluster if all of that gave up its room.

A shortage that stands even there is certain.
"""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.pod import Pod
from webhook.model.storage import PersistentVolumeClaim
from webhook.model.template import HASH_LABEL
from webhook.model.workloads.kinds import POD_OWNERS, UNSCALED_WORKLOADS
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.state import REVISION_LABEL, WorkloadState


def of_deleted_owner(uid: str, cluster: ClusterView) -> list[Pod]:
    """Returns the pods that go with an owner which is being deleted, or is not in the index."""
    # An owner of a kind that we could not read may well be there.
    unread = () if cluster.by_uid(uid) else [k.kind for k in UNSCALED_WORKLOADS if not cluster.is_complete(k)]
    return [pod for pod in cluster.active_pods(uid) if pod.owner and pod.owner.kind not in unread]


def in_deleted_namespaces(cluster: ClusterView) -> list[Pod]:
    return [
        pod
        for namespace in cluster.deleting_namespaces
        for pod in cluster.seen(Pod, namespace).values()
        if pod.active
    ]


def moving_pods(namespace: str, cluster: ClusterView) -> list[Pod]:
    """Returns the namespace's pods that will end by themselves, or whose owner is rolling, shrinking or deleted."""
    uids = {*_moving_workloads(namespace, cluster), *_moving_custom_owners(namespace, cluster)}
    pods = [pod for uid in uids for pod in cluster.active_pods(uid)]
    return [*pods, *cluster.pods.running_to_completion[namespace]]


def without_moving_pods(cluster: ClusterView, namespace: str | None) -> Overlay:
    """Returns the cluster with the moving pods of one namespace, or of all, evicted."""
    overlay = Overlay(cluster)
    if namespace is None:
        evict_with_claims(in_deleted_namespaces(cluster), overlay)
    for name in tuple(cluster.namespaces(Pod)) if namespace is None else (namespace,):
        evict_with_claims(moving_pods(name, cluster), overlay)
    return overlay


def evict_with_claims(pods: Iterable[Pod], overlay: Overlay) -> None:
    for pod in pods:
        overlay.evict(pod)
        for claim in map(overlay.seen(PersistentVolumeClaim, pod.namespace).get, pod.claims):
            if claim:
                overlay.put(replace(claim, deleting=True))


def restore(state: WorkloadState, source: ClusterView, overlay: Overlay) -> None:
    """Puts a workload's pods, and the claims that it uses, back as they are in `source`."""
    claims = source.seen(PersistentVolumeClaim, state.workload.namespace)
    names = {*state.workload.template.spec.claims, *(name for pod in state.pods for name in pod.claims)}
    for record in (*state.pods, *filter(None, map(claims.get, names))):
        checkpoint()
        if overlay.seen(type(record), record.namespace).get(record.name) is not record:
            overlay.put(record)


def siblings_of(workload: Workload, cluster: ClusterView) -> list[PodOwner]:
    """Returns the other workloads in its release, or in none if it is in none."""
    others = (other for kind in POD_OWNERS for other in cluster.seen(kind, workload.namespace).values())
    return [
        o for o in others if o.release == workload.release and o.uid != workload.uid and not o.revision_of
    ]


def _moving_workloads(namespace: str, cluster: ClusterView) -> Iterator[str]:
    checkpoint()
    for uid in tuple(cluster.unsettled[namespace]):
        workload = cluster.by_uid(uid)
        if not isinstance(workload, Workload) or workload.deleting:
            yield uid
        else:
            state = workload.state(cluster)
            if state.old_pods or len(state.pods) > workload.replicas:
                yield uid
    for kind in UNSCALED_WORKLOADS:
        yield from [owner.uid for owner in cluster.seen(kind, namespace).values() if owner.rolling]
    for autoscaler in tuple(cluster.seen(HorizontalPodAutoscaler, namespace).values()):
        if (target := cluster.target_of(autoscaler)) and target.replicas > autoscaler.maximum:
            yield target.uid


def _moving_custom_owners(namespace: str, cluster: ClusterView) -> Iterator[str]:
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
