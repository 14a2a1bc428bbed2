"""Whose scale the disruption controller reads for a pod."""

from collections.abc import Iterable, Iterator, Mapping

from webhook.cluster.view import ClusterView
from webhook.model.pod import Pod
from webhook.model.wire import Owner
from webhook.model.workloads.scalable import Workload

# By API version and kind: whether discovery lists a /scale for it.
Scalable = Mapping[tuple[str, str], bool]


class UnknownOwner(Exception):
    """Discovery must be asked about this kind; the caller does so and tries again."""

    def __init__(self, owner: Owner) -> None:
        super().__init__(f"{owner.kind} in {owner.api_version}")
        self.key = (owner.api_version, owner.kind)


def by_owner(pods: Iterable[Pod], cluster: ClusterView) -> dict[str, tuple[Owner | None, list[Pod]]]:
    """Returns the pods under their owner's uid, or under "" if they have none.

    A Deployment stands for its ReplicaSets.
    """
    groups: dict[str, tuple[Owner | None, list[Pod]]] = {}
    for pod in pods:
        owner = pod.owner
        record = cluster.by_uid(owner.uid) if owner else None
        if record and record.revision_of:
            owner = record.revision_of
        groups.setdefault(owner.uid if owner else "", (owner, []))[1].append(pod)
    return groups


def staying(pods: Iterable[Pod], cluster: ClusterView) -> Iterator[Pod]:
    """Yields the pods, except those that a change which their controller has yet to see may replace."""
    for uid, (_, own) in by_owner(pods, cluster).items():
        workload = cluster.by_uid(uid)
        if not isinstance(workload, Workload) or workload.observed:
            yield from own


def has_scale(owner: Owner, scalable: Scalable) -> bool:
    if (owner.api_version, owner.kind) not in scalable:
        raise UnknownOwner(owner)
    return scalable[owner.api_version, owner.kind]
