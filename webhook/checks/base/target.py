"""What the checks of one question share. Each part is worked out once, and only if some check asks for it."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, cached_property, partial
from itertools import islice

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.forecast.budgets.selection import Selection, Selections
from webhook.forecast.causes import Stage
from webhook.forecast.controllers.autoscaler import Rivals
from webhook.forecast.controllers.kinds import plan_of
from webhook.forecast.controllers.plan import ControllerPlan, RevisionForecast
from webhook.forecast.scheduler.daemon_nodes import nodes_for
from webhook.forecast.wording import titled
from webhook.forecast.workloads.creation import creation_ceilings
from webhook.forecast.workloads.daemons import daemon_forecast
from webhook.forecast.workloads.demand import NOTHING_ASSUMED, Assumptions, Demand
from webhook.forecast.workloads.forecast import WorkloadForecast, capacity_for, forecast_of
from webhook.forecast.workloads.neighbours import Later, Neighbours
from webhook.forecast.workloads.shared_nodes import SharedNodes
from webhook.forecast.workloads.under_way import evict_with_claims, restore, siblings_of, without_moving_pods
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.node import Node
from webhook.model.wire import Record
from webhook.model.workloads.kinds import WORKLOADS, workload_of
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.state import WorkloadState
from webhook.model.workloads.unscaled import UnscaledWorkload

# How many of a namespace's workloads are searched for the trace of a mutator that the API does not show.
_WITNESSES = 8


def _witnesses(cluster: ClusterView, namespace: str) -> list[WorkloadState]:
    others = (
        o for kind in WORKLOADS if kind.tracks_revisions for o in cluster.seen(kind, namespace).values()
    )
    return [other.state(cluster) for other in islice((o for o in others if o.available), _WITNESSES)]


class Facts:
    """One view of the cluster, at one moment."""

    def __init__(
        self,
        cluster: ClusterView,
        now: float,
        written: Sequence[Record] = (),
        *,
        for_auditor: bool = False,
        served: Neighbours | None = None,
    ) -> None:
        """Takes in `served` the neighbours that have all had their turn before the write, if they have."""
        # A check may skip work whose findings only an auditor would be shown.
        self.for_auditor = for_auditor
        self.cluster, self.now = cluster, now
        self.neighbours = Later(cluster, written, served) if served else Neighbours(cluster, written)
        self._shared_nodes: dict[Hashable, SharedNodes] = {}

    def with_workload(self, workload: Workload, *, grows_last: bool = False) -> "Facts":
        """Returns the facts of a view that holds the workload as it is given.

        If it `grows_last`, after all that is under way, its neighbours need not be worked out again.
        """
        overlay = Overlay(self.cluster)
        overlay.put(workload)
        written = [*self.neighbours.written, workload]
        return Facts(overlay, self.now, written, served=self.neighbours if grows_last else None)

    # Each is by namespace, and most writes ask for none.

    @cached_property
    def selections(self) -> Callable[[str], Selections]:
        return cache(partial(Selections, cluster=self.cluster))

    @cached_property
    def rivals(self) -> Callable[[str], Rivals]:
        return cache(partial(Rivals, cluster=self.cluster))

    @cached_property
    def best_case(self) -> Callable[[str | None], ClusterView]:
        """Returns the cluster without the namespace's moving pods, or with None without any."""
        return cache(partial(without_moving_pods, self.cluster))

    @cached_property
    def witnesses(self) -> Callable[[str], list[WorkloadState]]:
        return cache(partial(_witnesses, self.cluster))

    def shared_nodes(self, workload: Workload, assumed: Assumptions) -> SharedNodes | None:
        """Returns the workloads with which this one is fitted to the nodes, if there may be any."""
        namespaces = self.neighbours.sharing_nodes(workload) if assumed.knows_nodes else None
        if namespaces and (namespaces, assumed) not in self._shared_nodes:
            self._shared_nodes[namespaces, assumed] = SharedNodes(
                namespaces, self.neighbours, self.now, assumed
            )
        return self._shared_nodes.get((namespaces, assumed))


class Target:
    """An object that is judged, as it stands in a view."""

    def __init__(
        self,
        record: Labelled,
        facts: Facts,
        assumed: Assumptions = NOTHING_ASSUMED,
        *,
        in_release: bool = False,
    ) -> None:
        """Takes `in_release` to mean that a release tool is writing, and may go on to change the siblings."""
        self.record, self.facts, self.assumed, self._in_release = record, facts, assumed, in_release
        self.cluster, self.now = facts.cluster, facts.now
        self._best_cases: dict[bool, WorkloadForecast] = {}

    @property
    def title(self) -> str:
        return titled(self.record.kind, self.record.name)

    @cached_property
    def workload(self) -> Workload:
        """Returns the workload, with the count that a forecast is for. A Job needs to start only one pod."""
        assert isinstance(self.record, PodOwner), "only a check that applies to workloads may ask"
        workload = workload_of(self.record)
        if workload.runs_on_each_node:
            return replace(workload, replicas=self._daemon_count(workload))
        return (
            replace(workload, replicas=min(1, workload.replicas)) if workload.runs_to_completion else workload
        )

    @property
    def autoscaler(self) -> HorizontalPodAutoscaler:
        assert isinstance(self.record, HorizontalPodAutoscaler), "only a check that applies to HPAs may ask"
        return self.record

    def with_workload(self, workload: Workload) -> "Target":
        return Target(workload, self.facts.with_workload(workload), self.assumed, in_release=self._in_release)

    @property
    def budget(self) -> PodDisruptionBudget:
        assert isinstance(self.record, PodDisruptionBudget), "only a check that applies to budgets may ask"
        return self.record

    @property
    def selection(self) -> Selection:
        return self.facts.selections(self.record.namespace).of(self.budget)

    @cached_property
    def state(self) -> WorkloadState:
        return self.facts.neighbours.state_of(self.workload)

    @cached_property
    def plan(self) -> ControllerPlan:
        return plan_of(self.state)

    @cached_property
    def split(self) -> list[RevisionForecast] | None:
        return self.plan.split(self.now)

    @cached_property
    def demand(self) -> Demand:
        return Demand.of(self.state, self.facts.neighbours, self.assumed)

    @cached_property
    def forecast(self) -> WorkloadForecast:
        if not self.workload.replicas:
            return WorkloadForecast()
        if isinstance(self.record, UnscaledWorkload):
            # Such pods can wait for room, so only a shortage that would outlast all that is under way counts.
            now = self._unscaled_forecast(self.demand)
            return self._unscaled_forecast(self._demand_at_best(now)) if now.ceilings else now
        alone = forecast_of(self.state, self.split, self.facts.neighbours, self.assumed)
        shared = None if alone.unreadable else self.facts.shared_nodes(self.workload, self.assumed)
        return shared.narrowed(alone, self.state) if shared else alone

    def _daemon_count(self, workload: Workload) -> int:
        """Returns how many nodes it is meant for. Where the nodes are not known, it is taken to have one."""
        if Node in self.cluster.partial:
            return workload.replicas or 1
        is_written = workload.uid in self.facts.neighbours.positions
        return len(nodes_for(workload.template.spec, self.cluster)) if is_written else workload.replicas

    def _unscaled_forecast(self, demand: Demand) -> WorkloadForecast:
        workload, cluster = self.workload, demand.neighbours.cluster
        if workload.runs_to_completion:
            found = capacity_for(demand, cluster)
            return replace(found, ceilings=[c for c in found.ceilings if c.stage is not Stage.PREEMPTION])
        if Node in cluster.partial:
            return WorkloadForecast(list(creation_ceilings(demand, cluster)))
        if len(demand.placed) >= workload.replicas and workload.uid not in self.facts.neighbours.positions:
            return WorkloadForecast()
        return daemon_forecast(demand, nodes_for(workload.template.spec, cluster))

    def _demand_at_best(self, found: WorkloadForecast) -> Demand:
        everywhere = any(ceiling.stage is Stage.PLACEMENT for ceiling in found.ceilings)
        overlay = Overlay(self.facts.best_case(None if everywhere else self.record.namespace))
        restore(self.state, self.cluster, overlay)
        return Demand.of(self.state, Neighbours(overlay), replace(self.assumed, best_case=True))

    def best_case(self, *, everywhere: bool) -> WorkloadForecast:
        """Returns the forecast if all that is under way, in its namespace or in any, gave up its room."""
        if everywhere not in self._best_cases:
            overlay = Overlay(self.facts.best_case(None if everywhere else self.record.namespace))
            for sibling in siblings_of(self.workload, self.cluster) if self._in_release else ():
                evict_with_claims(self.cluster.active_pods(sibling.uid), overlay)
            restore(self.state, self.cluster, overlay)
            assumed = replace(
                self.assumed, best_case=True, knows_nodes=self.assumed.knows_nodes and everywhere
            )
            self._best_cases[everywhere] = forecast_of(self.state, self.split, Neighbours(overlay), assumed)
        return self._best_cases[everywhere]

    @cached_property
    def fits_without_siblings(self) -> bool:
        """Returns whether it would have room if the other workloads of its release were deleted."""
        overlay, siblings = Overlay(self.cluster), siblings_of(self.workload, self.cluster)
        for sibling in siblings:
            checkpoint()
            overlay.put(replace(sibling, deleting=True))
        neighbours = Neighbours(overlay, self.facts.neighbours.written)
        return bool(siblings) and not forecast_of(self.state, self.split, neighbours, self.assumed).causes
