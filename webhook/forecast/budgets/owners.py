"""Whose scale the disruption controller reads for a pod."""

from collections.abc import Iterable, Iterator, Mapping

from webhook.cluster.index import Cluster
from webhook.model.pod import Pod
from webhook.model.wire import Owner
from webhook.model.workloads import Workload, owned_by_deployment

# By API version and kind: whether discovery lists a /scale for it.
Scalable = Mapping[tuple[str, str], bool]


class UnknownOwner(Exception):
    """Discovery must be asked about this kind; the caller does so and tries again."""

    def __init__(self, owner: Owner) -> None:
        super().__init__(f"{owner.kind} in {owner.api_version}")
        self.key = (owner.api_version, owner.kind)


def by_owner(pods: Iterable[Pod], cluster: Cluster) -> dict[str, tuple[Owner | None, list[Pod]]]:
    """Under the owner's uid, or "" for pods that have none. A Deployment stands for its ReplicaSets."""
    groups: dict[str, tuple[Owner | None, list[Pod]]] = {}
    for pod in pods:
        owner = pod.owner
        record = cluster.by_uid(owner.uid) if owner else None
        if isinstance(record, Workload) and owned_by_deployment(record):
            owner = record.owner
        groups.setdefault(owner.uid if owner else "", (owner, []))[1].append(pod)
    return groups


def staying(pods: Iterable[Pod], cluster: Cluster) -> Iterator[Pod]:
    """Less those of a workload with a change that its controller has yet to see, which may replace them."""
    for uid, (_, own) in by_owner(pods, cluster).items():
        workload = cluster.by_uid(uid)
        if not isinstance(workload, Workload) or workload.observed:
            yield from own


def has_scale(owner: Owner, scalable: Scalable) -> bool:
    if (owner.api_version, owner.kind) not in scalable:
        raise UnknownOwner(owner)
    return scalable[owner.api_version, owner.kind]
