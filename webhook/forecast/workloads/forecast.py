"""The forecast for a workload: what its controller will end up with."""

import msgspec
from msgspec.structs import replace

from webhook.cluster.view import ClusterView, Unreadable
from webhook.forecast.causes import Basis, Cause, Ceiling, Stage
from webhook.forecast.controllers.plan import RevisionForecast
from webhook.forecast.controllers.stateful_set import StatefulSetPlan
from webhook.forecast.creation.quota import cause_among
from webhook.forecast.workloads import surge
from webhook.forecast.workloads.creation import creation_ceilings
from webhook.forecast.workloads.demand import Assumptions, Demand
from webhook.forecast.workloads.neighbours import Neighbours
from webhook.forecast.workloads.overlaps import blocked_overlap
from webhook.forecast.workloads.placement import placement_ceiling, preemptible_neighbours
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.state import WorkloadState
from webhook.model.workloads.strategy import RollingLimits


class WorkloadForecast(msgspec.Struct, frozen=True):
    # The lowest first. None of them counts more than the replicas asked for.
    ceilings: list[Ceiling] = []
    # Why old pods will never all be replaced.
    blocked: Cause | None = None
    # Old pods go on serving while the current template falls short.
    keeps_old_pods: bool = False
    # Set if placement could not be forecast; the rest holds without it.
    unreadable: Unreadable | None = None
    # A quota that the rollout meets before it gets as far as `blocked`.
    blocked_first: Cause | None = None

    @property
    def causes(self) -> list[Cause]:
        blocks = filter(None, [self.blocked_first, self.blocked])
        return [*(ceiling.cause for ceiling in self.ceilings), *blocks]


def forecast_of(
    state: WorkloadState, split: list[RevisionForecast] | None, neighbours: Neighbours, assumed: Assumptions
) -> WorkloadForecast:
    """Returns the forecast for a workload that shares its quotas with others, but has the nodes to itself."""
    workload, old, cluster = state.workload, state.old_pods, neighbours.cluster
    if split is not None:
        return _shared(state, split, neighbours, assumed)
    demand = Demand.of(state, neighbours, assumed)
    if not old:
        return capacity_for(demand, cluster)
    if workload.strategy.type == "Recreate":
        return capacity_for(replace(demand, removed_first=old), cluster)
    if workload.has_ordinals:
        return _stateful_update(workload, demand, cluster)
    stable = workload.stable_among(state.old)
    if workload.is_custom and stable is None:
        # It is promoted or aborted, so the old pods go whatever becomes of the new.
        return capacity_for(replace(demand, removed_first=old), cluster)
    if workload.strategy.type == "RollingUpdate":
        found = _rolling(replace(demand, removed_during=old), workload.rolling_limits, cluster)
    else:
        found = capacity_for(replace(demand, removed_first=old), cluster)
        rejected = [ceiling for ceiling in found.ceilings if ceiling.stage is Stage.REJECTED]
        found = WorkloadForecast(rejected, keeps_old_pods=bool(rejected), unreadable=found.unreadable)
    if stable and not (found.ceilings or found.blocked):
        blocked = blocked_overlap(demand, stable, lambda step: _stops(capacity_for(step, cluster)))
        return WorkloadForecast([], blocked, bool(blocked), found.unreadable)
    return found


def _stops(forecast: WorkloadForecast) -> list[Ceiling]:
    return [ceiling for ceiling in forecast.ceilings if ceiling.stage is not Stage.PREEMPTION]


def capacity_for(demand: Demand, cluster: ClusterView) -> WorkloadForecast:
    """Returns what stops a demand's pods from being created or placed."""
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
    return WorkloadForecast(ceilings, unreadable=unreadable)


def _after_preemption(ceiling: Ceiling, demand: Demand, cluster: ClusterView) -> Ceiling | None:
    """Returns the ceiling once preempted pods have freed their quota, for which the new pods may win the race."""
    victims = (
        preemptible_neighbours(replace(demand, wanted=ceiling.count), cluster)
        if ceiling.stage is Stage.QUOTA
        else []
    )
    if not victims:
        return ceiling
    freed = creation_ceilings(replace(demand, usage=demand.usage.without(victims)), cluster)
    count = min((other.count for other in freed if other.stage is Stage.QUOTA), default=None)
    if count is None:
        return None
    return replace(ceiling, count=max(count, ceiling.count), cause=ceiling.cause.resting_on(Basis.PREEMPTION))


def _rolling(demand: Demand, limits: RollingLimits, cluster: ClusterView) -> WorkloadForecast:
    result = capacity_for(replace(demand, surge=min(limits.surge, len(demand.removed_during))), cluster)
    stops = _stops(result)
    if stops and stops[0].count < demand.wanted - limits.unavailable:
        if rejected := [ceiling for ceiling in stops if ceiling.stage is Stage.REJECTED]:
            return replace(result, ceilings=rejected, keeps_old_pods=True)
        first = _quota_before_nodes(demand, limits, stops)
        return WorkloadForecast([], cause_among(stops[0], stops), True, result.unreadable, first)
    if demand.state.workload.has_ordinals:
        return result
    blocked = surge.quota_deadlock(demand, limits)
    if blocked is None and result.unreadable is None:
        blocked = surge.node_deadlock(demand, limits, cluster) or surge.volume_deadlock(
            demand, limits, cluster
        )
    return WorkloadForecast([], blocked, True, result.unreadable) if blocked else result


def _quota_before_nodes(demand: Demand, limits: RollingLimits, stops: list[Ceiling]) -> Cause | None:
    """Returns the quota that refuses a rollout's next pod, where the nodes set the lowest ceiling."""
    if stops[0].stage is Stage.QUOTA or demand.state.workload.has_ordinals:
        return None
    refused = surge.next_pod_refused(demand, limits)
    # Where a quota is too small for the result too, room for one more pod is no remedy.
    return refused and next((cause_among(s, stops) for s in stops if s.stage is Stage.QUOTA), refused)


def _stateful_update(workload: Workload, demand: Demand, cluster: ClusterView) -> WorkloadForecast:
    """Returns the forecast for a StatefulSet, which replaces the pods above its partition without a surge."""
    replaced, old = workload.replaced_ordinals, demand.state.old_pods
    plan = StatefulSetPlan(demand.state)
    gone = {*plan.replaced, *plan.condemned}
    kept, removed_during = [pod for pod in old if pod not in gone], [pod for pod in old if pod in gone]
    below = range(workload.ordinals.start, min(replaced.start, workload.ordinals.stop))
    if len(kept) + len(demand.own) < len(below):
        # New pods below the partition get an earlier template, which we do not hold.
        return WorkloadForecast()
    demand = replace(demand, own=demand.own + kept, removed_during=removed_during)
    return (
        _rolling(demand, workload.rolling_limits, cluster)
        if removed_during and replaced
        else capacity_for(demand, cluster)
    )


def _shared(
    state: WorkloadState, split: list[RevisionForecast], neighbours: Neighbours, assumed: Assumptions
) -> WorkloadForecast:
    """Judges the healthy revision that has most to gain, and assumes that any others get their pods."""
    healthy = [portion for portion in split if portion.size and not portion.failure]
    if not healthy:
        return WorkloadForecast()
    growing = max(healthy, key=lambda portion: portion.size - len(portion.revision.pods))
    if (template := growing.revision.template) is None:
        return WorkloadForecast()
    others = sum(portion.size for portion in healthy if portion is not growing)
    alone = WorkloadState(state.workload, growing.revision, [], template.labels)
    removed_during = [
        pod for portion in split if portion.size < len(portion.revision.pods) for pod in portion.revision.pods
    ]
    demand = replace(
        Demand.of(alone, neighbours, assumed),
        wanted=growing.size,
        removed_during=removed_during if growing.size > len(growing.revision.pods) else [],
    )
    result = capacity_for(demand, neighbours.cluster)
    ceilings = [replace(ceiling, count=ceiling.count + others) for ceiling in result.ceilings]
    return replace(
        result, ceilings=[ceiling for ceiling in ceilings if ceiling.count < state.workload.replicas]
    )
