"""What the checks of one question share. Each part is worked out once, and only if some check asks for it."""

from collections.abc import Hashable, Sequence
from functools import cached_property

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.forecast.budgets.owners import Scalable
from webhook.forecast.budgets.selection import Selection, Selections
from webhook.forecast.demand import NOTHING_ASSUMED, Assumptions, Demand
from webhook.forecast.motion import evict_with_claims, restore, siblings_of, without_moving_pods
from webhook.forecast.neighbours import Neighbours
from webhook.forecast.shared_nodes import SharedNodes
from webhook.forecast.split import RevisionForecast, split_of
from webhook.forecast.wording import titled
from webhook.forecast.workload import WorkloadForecast, forecast_of
from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.wire import Record
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.state import WorkloadState


class Facts:
    """One view of the cluster, at one moment."""

    def __init__(
        self, cluster: ClusterView, now: float, scalable: Scalable, written: Sequence[Record] = ()
    ) -> None:
        self.cluster, self.now, self.scalable = cluster, now, scalable
        self.neighbours = Neighbours(cluster, written)
        self._selections: dict[str, Selections] = {}
        self._shared_nodes: dict[Hashable, SharedNodes] = {}
        self._best_cases: dict[str | None, Overlay] = {}

    def selections(self, namespace: str) -> Selections:
        if namespace not in self._selections:
            self._selections[namespace] = Selections(namespace, self.cluster, self.scalable)
        return self._selections[namespace]

    def shared_nodes(self, workload: Workload, assumed: Assumptions) -> SharedNodes | None:
        """Returns the workloads with which this one is fitted to the nodes, if there may be any."""
        namespaces = self.neighbours.sharing_nodes(workload) if assumed.knows_nodes else None
        if namespaces and (namespaces, assumed) not in self._shared_nodes:
            self._shared_nodes[namespaces, assumed] = SharedNodes(
                namespaces, self.neighbours, self.now, assumed
            )
        return self._shared_nodes.get((namespaces, assumed))

    def best_case(self, namespace: str | None) -> Overlay:
        """Returns the cluster without the moving pods of one namespace, or of all."""
        if namespace not in self._best_cases:
            self._best_cases[namespace] = without_moving_pods(self.cluster, namespace)
        return self._best_cases[namespace]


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

    @property
    def workload(self) -> Workload:
        assert isinstance(self.record, Workload), "only a check that applies to workloads may ask"
        return self.record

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
    def split(self) -> list[RevisionForecast] | None:
        return split_of(self.state, self.now)

    @cached_property
    def demand(self) -> Demand:
        return Demand.of(self.state, self.facts.neighbours, self.assumed)

    @cached_property
    def forecast(self) -> WorkloadForecast:
        if not self.workload.replicas:
            return WorkloadForecast()
        alone = forecast_of(self.state, self.split, self.facts.neighbours, self.assumed)
        shared = None if alone.unreadable else self.facts.shared_nodes(self.workload, self.assumed)
        return shared.narrowed(alone, self.state) if shared else alone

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
