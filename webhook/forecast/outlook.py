"""The forecast for a workload: what its controller will end up with."""

import msgspec
from msgspec.structs import replace

from webhook.cluster.index import Cluster, Unreadable
from webhook.forecast import surge
from webhook.forecast.causes import Basis, Cause, Ceiling, Stage
from webhook.forecast.creation import creation_ceilings
from webhook.forecast.demand import Assumptions, Demand
from webhook.forecast.deployment_controller import Pace, pace_of
from webhook.forecast.placement.ceilings import placement_ceiling, preemptible_neighbours
from webhook.forecast.revisions import Family
from webhook.forecast.split import Portion
from webhook.model.percent import resolve
from webhook.model.pod import Pod
from webhook.model.workloads import Deployment, StatefulSet, ordinal_of


class Outlook(msgspec.Struct, frozen=True):
    # The lowest first. None of them counts more than the replicas asked for.
    ceilings: list[Ceiling] = []
    # Why old pods will never all be replaced.
    blocked: Cause | None = None
    # Old pods go on serving while the current template falls short.
    keeps_old_pods: bool = False
    # Set if placement could not be forecast; the rest holds without it.
    unreadable: Unreadable | None = None

    @property
    def causes(self) -> list[Cause]:
        return [*(ceiling.cause for ceiling in self.ceilings), *filter(None, [self.blocked])]


def outlook_of(
    family: Family, split: list[Portion] | None, cluster: Cluster, assumed: Assumptions
) -> Outlook:
    workload, old = family.workload, family.old_pods
    if split is not None:
        return _shared(family, split, cluster, assumed)
    demand = Demand.of(family, cluster, assumed)
    if not old:
        return _capacity(demand, cluster)
    if isinstance(workload, StatefulSet) and workload.strategy.type != "Recreate":
        return _stateful_update(workload, demand, cluster)
    if isinstance(workload, Deployment) and workload.strategy.type == "RollingUpdate":
        return _rolling(replace(demand, going=old), pace_of(workload.strategy, workload.replicas), cluster)
    return _capacity(replace(demand, gone=old), cluster)


def _capacity(demand: Demand, cluster: Cluster) -> Outlook:
    ceilings, unreadable = list(creation_ceilings(demand, cluster)), None
    try:
        ceilings = [c for ceiling in ceilings if (c := _after_preemption(ceiling, demand, cluster))]
        ceilings += filter(None, [placement_ceiling(demand, cluster)])
    except Unreadable as error:
        unreadable = error
    ceilings.sort(key=lambda ceiling: (ceiling.stage is Stage.PREEMPTION, ceiling.count))
    # Pods that are never created preempt nothing.
    ceilings = [
        c
        for c in ceilings
        if c.stage is not Stage.PREEMPTION or c is ceilings[0] or c.count < ceilings[0].count
    ]
    return Outlook(ceilings, unreadable=unreadable)


def _after_preemption(ceiling: Ceiling, demand: Demand, cluster: Cluster) -> Ceiling | None:
    """A preempted pod frees its quota too, and the new pods may win the race for it."""
    victims = (
        preemptible_neighbours(replace(demand, wanted=ceiling.count), cluster)
        if ceiling.stage is Stage.QUOTA
        else []
    )
    if not victims:
        return ceiling
    freed = creation_ceilings(replace(demand, ledger=demand.ledger.without(victims)), cluster)
    count = min((other.count for other in freed if other.stage is Stage.QUOTA), default=None)
    if count is None:
        return None
    return Ceiling(Stage.QUOTA, max(count, ceiling.count), ceiling.cause.resting_on(Basis.PREEMPTION))


def _rolling(demand: Demand, pace: Pace, cluster: Cluster) -> Outlook:
    result = _capacity(replace(demand, surge=min(pace.surge, len(demand.going))), cluster)
    stops = [ceiling for ceiling in result.ceilings if ceiling.stage is not Stage.PREEMPTION]
    if stops and stops[0].count < demand.wanted - pace.unavailable:
        rejected = [ceiling for ceiling in stops if ceiling.stage is Stage.REJECTED]
        blocked = None if rejected else stops[0].cause
        return replace(result, ceilings=rejected, blocked=blocked, keeps_old_pods=True)
    if not isinstance(demand.family.workload, Deployment):
        return result
    blocked = surge.quota_deadlock(demand, pace)
    if blocked is None and result.unreadable is None:
        blocked = surge.node_deadlock(demand, pace, cluster) or surge.volume_deadlock(demand, pace, cluster)
    return Outlook([], blocked, True, result.unreadable) if blocked else result


def _stateful_update(workload: StatefulSet, demand: Demand, cluster: Cluster) -> Outlook:
    """Pods are replaced without a surge, except below the partition or under OnDelete."""
    replaced = range(
        workload.first_ordinal + workload.strategy.rolling_update.partition, workload.ordinals.stop
    )
    if workload.strategy.type != "RollingUpdate":
        replaced = range(0)
    going: list[Pod] = []
    kept: list[Pod] = []
    for pod in demand.family.old_pods:
        ordinal = ordinal_of(pod.name, workload.name)
        stays = ordinal is not None and ordinal in workload.ordinals and ordinal not in replaced
        (kept if stays else going).append(pod)
    below = range(workload.first_ordinal, min(replaced.start, workload.ordinals.stop))
    if len(kept) + len(demand.own) < len(below):
        return Outlook()  # New pods below the partition get an earlier template, which we do not hold.
    demand = replace(demand, own=demand.own + kept, going=going)
    at_once = resolve(workload.strategy.rolling_update.max_unavailable, workload.replicas, round_up=False)
    return (
        _rolling(demand, Pace(0, max(1, at_once)), cluster)
        if going and replaced
        else _capacity(demand, cluster)
    )


def _shared(family: Family, split: list[Portion], cluster: Cluster, assumed: Assumptions) -> Outlook:
    """Judges the healthy revision that has most to gain, and assumes that any others get their pods."""
    healthy = [portion for portion in split if portion.size and not portion.failure]
    if not healthy:
        return Outlook()
    growing = max(healthy, key=lambda portion: portion.size - len(portion.revision.pods))
    if (template := growing.revision.template) is None:
        return Outlook()
    others = sum(portion.size for portion in healthy if portion is not growing)
    alone = Family(family.workload, growing.revision, [], template.labels)
    going = [
        pod for portion in split if portion.size < len(portion.revision.pods) for pod in portion.revision.pods
    ]
    demand = replace(
        Demand.of(alone, cluster, assumed),
        wanted=growing.size,
        going=going if growing.size > len(growing.revision.pods) else [],
    )
    result = _capacity(demand, cluster)
    ceilings = [replace(ceiling, count=ceiling.count + others) for ceiling in result.ceilings]
    return replace(
        result, ceilings=[ceiling for ceiling in ceilings if ceiling.count < family.workload.replicas]
    )
