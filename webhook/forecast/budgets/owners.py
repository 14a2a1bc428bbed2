"""Whose scale the disruption controller reads for a pod."""

from collections.abc import Iterable, Iterator

from webhook.cluster.view import ClusterView
from webhook.model.autoscalers import ANY_VERSION, ScaleTarget
from webhook.model.pod import Pod
from webhook.model.wire import Owner
from webhook.model.workloads.scalable import Workload


class UnknownOwner(Exception):
    """Discovery must be asked about this kind; the caller does so and tries again."""

    def __init__(self, api_version: str, kind: str) -> None:
        super().__init__(f"{kind} in {api_version.removesuffix(ANY_VERSION)}")
        self.key = (api_version, kind)


def top_owner(owner: Owner, cluster: ClusterView) -> Owner:
    """A Deployment stands for its ReplicaSets."""
    record = cluster.by_uid(owner.uid)
    return (record and record.revision_of) or owner


def by_owner(pods: Iterable[Pod], cluster: ClusterView) -> dict[str, tuple[Owner | None, list[Pod]]]:
    """Returns the pods under their top owner's uid, or under "" if they have none."""
    groups: dict[str, tuple[Owner | None, list[Pod]]] = {}
    for pod in pods:
        owner = pod.owner and top_owner(pod.owner, cluster)
        groups.setdefault(owner.uid if owner else "", (owner, []))[1].append(pod)
    return groups


def staying(pods: Iterable[Pod], cluster: ClusterView) -> Iterator[Pod]:
    """Yields the pods, except those that a change which their controller has yet to see may replace."""
    for uid, (_, own) in by_owner(pods, cluster).items():
        workload = cluster.by_uid(uid)
        if not isinstance(workload, Workload) or workload.observed:
            yield from own


def has_scale(owner: Owner, cluster: ClusterView) -> bool:
    if (owner.api_version, owner.kind) not in cluster.scalable:
        raise UnknownOwner(owner.api_version, owner.kind)
    return cluster.scalable[owner.api_version, owner.kind]


def pods_under(target: ScaleTarget, namespace: str, cluster: ClusterView) -> Iterator[Pod]:
    """Yields the active pods of an object of a custom kind, which it owns itself or through ReplicaSets."""
    sets = (cluster.by_uid(uid) for uid in cluster.custom_revisions[namespace])
    makers = [(replica_set.uid, replica_set.owner) for replica_set in sets if replica_set]
    makers += [(uid, next(iter(cluster.pods_of(uid))).owner) for uid in cluster.pods.custom_owners[namespace]]
    for uid, owner in makers:
        if owner and (owner.group, owner.kind, owner.name) == target:
            yield from cluster.pods_of(uid)
