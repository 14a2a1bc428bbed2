"""Where a Deployment that is paused, or whose rollout is failing, puts its replicas."""

import msgspec

from webhook.forecast.deployment_controller import Controller, Share
from webhook.forecast.revisions import Family, Revision, failure_of
from webhook.model.health import Trouble
from webhook.model.workloads import Deployment, ReplicaSet


class Portion(msgspec.Struct, frozen=True):
    revision: Revision
    replica_set: ReplicaSet
    size: int
    current: bool
    failure: Trouble | None
    # Below `size` if the controller shrinks the set further, and then grows it again.
    lowest: int


def split_of(family: Family, now: float) -> list[Portion] | None:
    """Each ReplicaSet's size at rest, by revision. None if the current template is going to get them all."""
    deployment = family.workload
    if not isinstance(deployment, Deployment):
        return None
    sets = [(revision, s) for revision in family.revisions if (s := revision.replica_set)]
    sets.sort(key=lambda pair: (pair[1].created, pair[1].name))
    if family.current.replica_set and not any(s.replicas for r, s in sets if r is not family.current):
        return None
    if not (
        deployment.paused
        or (deployment.strategy.type == "RollingUpdate" and failure_of(family.current, deployment, now))
    ):
        return None
    failures = [failure_of(revision, deployment, now) for revision, _ in sets]
    shares = [
        Share(
            size=s.replicas,
            new=revision is family.current,
            sized_for=s.sized_for,
            sized_for_max=s.sized_for_max,
            can_serve=0 if failure else None,
        )
        for (revision, s), failure in zip(sets, failures, strict=True)
    ]
    if shares:
        controller = Controller(
            deployment.replicas, deployment.strategy, deployment.paused, deployment.status_replicas
        )
        controller.come_to_rest(shares)
    portions = [
        Portion(
            revision, s, share.size, share.new, failure, share.size if share.lowest is None else share.lowest
        )
        for (revision, s), share, failure in zip(sets, shares, failures, strict=True)
    ]
    return sorted(portions, key=lambda portion: portion.replica_set.revision or 0)
