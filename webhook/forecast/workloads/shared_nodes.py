"""Workloads that each fit on the nodes, and may not all fit together."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from webhook.cluster.overlay import Overlay
from webhook.cluster.view import Unreadable
from webhook.forecast.causes import Ceiling, Stage, counting_others
from webhook.forecast.controllers.plan import ControllerPlan, Pace
from webhook.forecast.creation.new_pod import NewPod, without_own_claims
from webhook.forecast.scheduler.count import Shortage
from webhook.forecast.scheduler.filters import Filters
from webhook.forecast.scheduler.pools.explanation import at_limits, in_pods_of
from webhook.forecast.scheduler.pools.growth import Growth
from webhook.forecast.scheduler.schedulable import schedulable
from webhook.forecast.scheduler.shared_room import PodGroup, SharedRoom
from webhook.forecast.scheduler.supply import UNDER_AUTOSCALER, NodeSupply
from webhook.forecast.scheduler.together import CannotFit, Fits, Unknown, occupancy_for, place
from webhook.forecast.wording import listed
from webhook.forecast.workloads.demand import Assumptions
from webhook.forecast.workloads.forecast import WorkloadForecast, forecast_of
from webhook.forecast.workloads.neighbours import Neighbours
from webhook.model.karpenter import NodePool
from webhook.model.limits import is_within_limits
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.selector import NotUnderstood
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.state import WorkloadState


class _Growth(NamedTuple):
    state: WorkloadState
    group: PodGroup


class SharedNodes:
    """Serves one namespace's workloads, or all those of a set of manifests, in the order of their queue."""

    def __init__(
        self, namespaces: Iterable[str], neighbours: Neighbours, now: float, assumed: Assumptions
    ) -> None:
        self._namespaces, self._neighbours, self._cluster = namespaces, neighbours, neighbours.cluster
        self._now, self._assumed = now, assumed

    def narrowed(self, forecast: WorkloadForecast, state: WorkloadState) -> WorkloadForecast:
        """Returns a workload's own forecast, with the ceiling that those ahead of it put on it."""
        workload = state.workload
        if forecast.ceilings or forecast.blocked or forecast.unreadable:
            return forecast
        try:
            short = self._shortages.get(workload.uid)
        except Unreadable as error:
            return replace(forecast, unreadable=error)
        if short is None:
            return forecast
        count = sum(bool(pod.node) for pod in state.current.pods) + short.fits
        cause = self._supply(self._pod_of(state)).hedged(short.cause)
        rolls = state.old_pods and workload.strategy.type == "RollingUpdate"
        if rolls and count < workload.replicas - workload.rolling_limits.unavailable:
            return WorkloadForecast([], cause, keeps_old_pods=True)
        return WorkloadForecast([Ceiling(Stage.PLACEMENT, count, cause)])

    def doubt(self, workload: Workload) -> str:
        """Returns why it is not known whether its pods fit together with the others'; empty if that is known."""
        if self._shortages:
            return ""
        uids, placement = self._placement
        return placement.reason if isinstance(placement, Unknown) and workload.uid in uids else ""

    @cached_property
    def _growing(self) -> list[_Growth]:
        """Returns the workloads that need nodes. Priority comes first, since preemption enforces it."""
        queue = sorted(
            (m for name in self._namespaces for m in self._neighbours.queue(name)), key=self._neighbours.rank
        )
        plans = queue if self._cluster.all(Node) or self._cluster.seen(NodePool) else ()
        lacking = (plan for plan in plans if plan.missing > 0 and plan.pace < Pace.BACKING_OFF)
        growing = [_Growth(plan.state, group) for plan in lacking if (group := self._group(plan))]
        return sorted(growing, key=lambda growth: -growth.group.pod.spec.priority)

    def _group(self, plan: ControllerPlan) -> PodGroup | None:
        state, workload = plan.state, plan.workload
        # A StatefulSet in an update keeps some old pods, and a split Deployment has pods of several shapes.
        if (state.old_pods and workload.has_ordinals) or plan.split(self._now) is not None:
            return None
        pod = self._pod_of(state)
        if pod.unmodelled or not is_within_limits(pod.spec) or self._supply(pod).unbounded:
            return None
        unplaced = workload.replicas - sum(bool(own.node) for own in state.current.pods)
        return PodGroup(schedulable(pod, self._cluster), unplaced, f'"{workload.name}"')

    def _pod_of(self, state: WorkloadState) -> NewPod:
        return without_own_claims(self._neighbours.new_pod_of(state), state.workload)

    def _supply(self, pod: NewPod) -> NodeSupply:
        return NodeSupply(pod, self._cluster, self._assumed.autoscaling)

    @cached_property
    def _shortages(self) -> dict[str, Shortage]:
        growing = self._growing
        try:
            # Most have room to spare, which shows without a forecast for each or a look at other namespaces.
            if len(growing) < 2 or not any(self._serve(growing, frozenset(), {})):
                return {}
            return self._by_pools(list(filter(self._fits_alone, growing)))
        except NotUnderstood:
            return {}

    def _by_pools(self, growing: list[_Growth]) -> dict[str, Shortage]:
        """Serves each workload behind those that can use no other pools than its own, and so must share them."""
        leaving, found = self._neighbours.giving_way, dict[str, Shortage]()
        occupancy = occupancy_for((group for _, group in growing), self._cluster, leaving)
        growths = {
            state.workload.uid: growth
            for state, group in growing
            if (growth := self._supply(group.pod).growth(Filters(group.subject, occupancy)))
        }
        pools = {uid: frozenset(pool.title for pool in growth.usable()) for uid, growth in growths.items()}
        own = [pools.get(state.workload.uid, frozenset()) for state, _ in growing]
        for titles in set(own):
            confined = [each for each, used in zip(growing, own, strict=True) if used <= titles]
            shortages = self._serve(confined, leaving, growths)
            found |= {uid: short for uid, short in shortages if pools.get(uid, frozenset()) == titles}
        return found

    def _serve(
        self, growing: list[_Growth], leaving: frozenset[Pod], growths: Mapping[str, Growth]
    ) -> Iterator[tuple[str, Shortage]]:
        room = SharedRoom(occupancy_for((group for _, group in growing), self._cluster, leaving))
        on_new_nodes = list[PodGroup]()
        for state, group in growing:
            short = room.shortage(group)
            room.take(group._replace(size=short.fits) if short else group)
            if short and (growth := growths.get(state.workload.uid)):
                today, short = short, _beside(growth, group, short, on_new_nodes)
                on_new_nodes.append(group._replace(size=(short.fits if short else group.size) - today.fits))
            if short:
                yield state.workload.uid, short

    def _fits_alone(self, growth: _Growth) -> bool:
        """Returns False for one that is short anyway, since how much room it will take is not known."""
        forecast = forecast_of(growth.state, None, self._neighbours, self._assumed)
        return not forecast.blocked and all(
            ceiling.stage is Stage.PREEMPTION for ceiling in forecast.ceilings
        )

    @cached_property
    def _placement(self) -> tuple[set[str], Fits | CannotFit | Unknown]:
        fixed = (growth for growth in self._growing if not self._supply(growth.group.pod).is_expected)
        growing = list(filter(self._fits_alone, fixed))
        if len(growing) < 2:
            return set(), Fits([])
        overlay = Overlay(self._cluster)
        for pod in self._neighbours.giving_way.difference(
            p for state, _ in growing for p in state.current.pods
        ):
            overlay.evict(pod)
        placement = place([group for _, group in growing], overlay)
        if isinstance(placement, CannotFit):
            placement = Unknown("they fit only if other pods make way")
        return {state.workload.uid for state, _ in growing}, placement


def _beside(growth: Growth, group: PodGroup, today: Shortage, ahead: Sequence[PodGroup]) -> Shortage | None:
    """Returns what remains of a shortage on today's nodes, given the pods that get new nodes first."""
    left, ahead = growth.after_removals(), [other for other in ahead if other.size]
    costs = [(other.pod.spec.node_cost, other.size) for other in ahead]
    fits = today.fits + growth.most_beside(costs, left)
    if fits >= group.size:
        return None
    cause = today.cause
    if pool := next((pool for pool in growth.suited() if pool.limits), None):
        cause = at_limits(growth, [pool], in_pods_of(growth.cost, costs) + group.size - today.fits, left)
        cause = counting_others(cause, listed([other.name for other in ahead]) if ahead else "others")
    return Shortage(fits, cause.resting_on(today.cause.basis | UNDER_AUTOSCALER))
