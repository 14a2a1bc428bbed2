"""The most replicas that can be placed, with claims and preemption taken into account."""

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain

from msgspec.structs import replace

from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause, Ceiling, Stage
from webhook.forecast.creation.new_pod import NewPod, without_own_claims
from webhook.forecast.scheduler.confinement import contradiction
from webhook.forecast.scheduler.count import Shortage, shortage_on
from webhook.forecast.scheduler.filters import Filters
from webhook.forecast.scheduler.node_groups import PreFilterState
from webhook.forecast.scheduler.plugins.node_fit import NodeFit
from webhook.forecast.scheduler.plugins.occupancy import NodeOccupancy, preempts_below
from webhook.forecast.scheduler.plugins.volumes import (
    VolumeAffinity,
    absence,
    driver_of,
    out_of_volumes,
    static_volumes_left,
    volumes_of,
)
from webhook.forecast.scheduler.schedulable import NodeFilter, Schedulable, schedulable
from webhook.forecast.scheduler.supply import NodeSupply
from webhook.forecast.workloads.demand import Demand
from webhook.forecast.workloads.ordinals import MissingOrdinals
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.scheduling import Toleration
from webhook.model.selector import NotUnderstood, Selector
from webhook.model.storage import PersistentVolumeClaim

# The nodes that are tried one by one, and about the most pods for which that may be enough.
_FIRST_FEW, _FEW_PODS = 64, 1000
NO_NODES = Shortage(0, Cause("the cluster has no nodes", "add nodes", Basis.NODE_ROOM))


def placement_ceiling(demand: Demand, cluster: ClusterView) -> Ceiling | None:
    placed = len(demand.placed)
    if demand.wanted <= placed or demand.pod.unmodelled:
        return None
    try:
        if _plainly_fits(demand, demand.wanted - placed, cluster):
            return None
        placing = Placing(demand, cluster)
        stage, short = Stage.PLACEMENT, placing.lasting_shortage()
        if demand.assumed.knows_nodes and placing.has_bounds:
            stage, short = placing.with_preemption(short)
    except NotUnderstood:
        return None
    if short is None:
        return None
    cause = short.cause.resting_on(Basis.PREEMPTION if stage is Stage.PREEMPTION else Basis.POD_SHAPE)
    return Ceiling(stage, placed + short.fits, cause)


def _plainly_fits(demand: Demand, wanted: int, cluster: ClusterView) -> bool:
    """Returns True if only room matters to the pod, and the first few nodes have enough. Most scales are so."""
    pod, spec = demand.pod, demand.pod.spec
    ruled = spec.affinity.pod_affinity.required or spec.affinity.pod_anti_affinity.required
    if wanted > _FEW_PODS or ruled or spec.topology_spread_constraints or spec.host_ports or spec.volumes:
        return False
    if demand.state.workload.claim_templates or not demand.assumed.knows_nodes or cluster.unreadable:
        return False
    if any(cluster.pods.repelling(pod.namespace, pod.labels)):
        return False
    table, fit = cluster.node_table, NodeFit(spec)
    needs = [(table.free(name), amount) for name, amount in spec.node_cost.items()]
    for row, node in enumerate(table.nodes[:_FIRST_FEW]):
        room = min(free[row] // amount for free, amount in needs)
        if room > 0 and fit.filter(node) is None and (wanted := wanted - room) <= 0:
            return True
    return False


def preemptible_neighbours(demand: Demand, cluster: ClusterView) -> list[Pod]:
    """Returns the namespace's pods that placing this demand may evict; none if it fits as things are."""
    pod, wanted = demand.pod, demand.wanted - len(demand.placed)
    outranks = any(priority < pod.spec.priority for priority in cluster.pods.priorities)
    if wanted <= 0 or not outranks or pod.spec.preemption_policy == "Never" or pod.unmodelled:
        return []
    placing = Placing(demand, cluster)
    with suppress(NotUnderstood):
        if (
            placing.on_nodes(placing.subject, replace(placing.occupancy, safe_priority=-math.inf), wanted)
            is None
        ):
            return []
    neighbours = filter(placing.occupancy.present, cluster.pods.by_labels.matching(pod.namespace, Selector()))
    own = set(demand.state.pods)
    return [other for other in neighbours if other.spec.priority < pod.spec.priority and other not in own]


def fits_elsewhere(demand: Demand, cluster: ClusterView, node_filter: NodeFilter) -> bool:
    """Returns whether one more pod could go to a node that the filter lets through."""
    placing = Placing(demand, cluster)
    subject = replace(placing.subject, more_filters=[node_filter, *placing.subject.more_filters])
    try:
        return not demand.pod.unmodelled and placing.on_nodes(subject, placing.occupancy, 1) is None
    except NotUnderstood:
        return False


class Placing:
    def __init__(self, demand: Demand, cluster: ClusterView) -> None:
        self._demand, self._cluster = demand, cluster
        self._workload = workload = demand.state.workload
        self._wanted = demand.wanted - len(demand.placed)
        self._missing_ordinals = (
            MissingOrdinals(workload, demand.placed, cluster) if workload.has_ordinals else None
        )
        pod, missing = without_own_claims(demand.pod, workload), self._missing_ordinals
        if demand.assumed.best_case and demand.assumed.knows_nodes:
            pod = _without_passing_taints(pod, cluster)
        # A pod with a kept claim needs no storage.
        unmade = missing.templates if missing and not missing.kept else ()
        drivers = (
            [_driver_of_all(template, missing, cluster) for template in missing.templates] if missing else ()
        )
        self.subject = schedulable(pod, cluster, unmade, drivers)
        self._preempts_below = preempts_below(pod.spec)
        # Pods of negative priority are placeholders: they exist to be preempted.
        self.occupancy = NodeOccupancy(
            cluster,
            frozenset(demand.removed_first),
            frozenset(demand.removed_during),
            min(0, self._preempts_below),
            terminating_may_return=demand.assumed.best_case,
        )

    @cached_property
    def supply(self) -> NodeSupply:
        return self._demand.node_supply(self._cluster)

    @property
    def has_bounds(self) -> bool:
        """Returns False where any number of nodes may come. A cluster that has none is taken to be getting them."""
        return not self.supply.unbounded and bool(self._cluster.all(Node) or self.supply.is_expected)

    def filters(self, subject: Schedulable | None = None, occupancy: NodeOccupancy | None = None) -> Filters:
        return Filters(subject or self.subject, occupancy or self.occupancy, owner=self._workload.uid)

    def lasting_shortage(self) -> Shortage | None:
        """Returns what no new node could cure."""
        if cause := contradiction(self.subject.rules):
            return Shortage(0, cause)
        return _worst(self._claim_shortages())

    def with_preemption(self, known: Shortage | None) -> tuple[Stage, Shortage | None]:
        occupancy = self.occupancy
        short = self._node_shortage(occupancy)
        if short and (leaving := self._leaving()):
            during, shared = occupancy.removed_during | leaving, self._demand.neighbours.giving_way
            occupancy = replace(occupancy, removed_during=during, mostly=shared)
            short = self._node_shortage(occupancy)
        victims = any(
            occupancy.safe_priority <= priority < self._preempts_below
            for priority in self._cluster.pods.priorities
        )
        if short and victims:
            at_most = self._node_shortage(replace(occupancy, safe_priority=self._preempts_below))
            if at_most is None and known is None:
                return Stage.PREEMPTION, short
            if at_most and at_most.fits > short.fits:
                at_most = at_most._replace(cause=at_most.cause.resting_on(Basis.PREEMPTION))
            short = at_most
        return Stage.PLACEMENT, _worst(filter(None, (known, short)))

    def on_nodes(self, subject: Schedulable, occupancy: NodeOccupancy, wanted: int) -> Shortage | None:
        """Returns the shortage on today's nodes."""
        return self._today(PreFilterState(self.filters(subject, occupancy)), wanted)

    def _today(self, nodes: PreFilterState, wanted: int) -> Shortage | None:
        return shortage_on(nodes, wanted) if self._cluster.all(Node) else NO_NODES

    def _on_any_nodes(self, subject: Schedulable, occupancy: NodeOccupancy, wanted: int) -> Shortage | None:
        short = self._today(nodes := PreFilterState(self.filters(subject, occupancy)), wanted)
        return short and self.supply.beyond(short, nodes, wanted)

    def _leaving(self) -> frozenset[Pod]:
        """Returns other workloads' pods that may make way. In the best case they are already evicted."""
        demand = self._demand
        unsettled = self._cluster.unsettled
        moving = (uid for namespace in unsettled for uid in unsettled[namespace] if uid != self._workload.uid)
        if demand.assumed.best_case or not (any(moving) or self._cluster.deleting_namespaces):
            return frozenset()
        return demand.neighbours.giving_way.difference(self._cluster.active_pods(self._workload.uid))

    def _claim_shortages(self) -> Iterator[Shortage]:
        for name, claim in self.subject.named.items():
            if cause := absence(name, claim, self._cluster):
                yield Shortage(0, cause)
            elif claim and "ReadWriteOncePod" in claim.access_modes:
                held = any(map(self.occupancy.stays, self._cluster.pods.by_claim[claim.namespace, name]))
                if (fits := 0 if held else 1) < self._wanted:
                    fact = f'claim "{name}" is ReadWriteOncePod, so only one pod can use it'
                    remedy = "run one replica, or give each its own claim in a StatefulSet"
                    yield Shortage(fits, Cause(fact, remedy, Basis.CLAIM_USE))
        for claim in self.subject.ephemeral:
            if cause := absence(claim.name, claim, self._cluster):
                yield Shortage(0, cause)
        yield from self._class_shortages()

    def _class_shortages(self) -> Iterator[Shortage]:
        """Yields the shortages of claim templates that have no StorageClass to give them a volume."""
        if self._missing_ordinals:
            for template in self._missing_ordinals.templates:
                cause = absence(template.name, template, self._cluster)
                if (
                    cause
                    and (fits := self._missing_ordinals.fillable_without(template, bound=True)) < self._wanted
                ):
                    yield Shortage(fits, cause)

    def _node_shortage(self, occupancy: NodeOccupancy) -> Shortage | None:
        short = self._on_any_nodes(self.subject, occupancy, self._wanted)
        return _worst(
            filter(None, (short, self._pinned_shortage(occupancy), *self._static_volume_shortages()))
        )

    def _static_volume_shortages(self) -> Iterator[Shortage]:
        """Yields the shortages of volumes that are made by hand. A new node may bring local ones."""
        for short in () if self.supply.is_expected else self._out_of_static_volumes():
            yield short._replace(cause=self.supply.hedged(short.cause))

    def _out_of_static_volumes(self) -> Iterator[Shortage]:
        for claim in self.subject.ephemeral:
            left = static_volumes_left(claim, self._workload.namespace, self._cluster)
            # A pod that is replaced may give its volume back.
            if left is not None and left < self._wanted and not self._demand.state.old_pods:
                yield Shortage(left, out_of_volumes(claim, left))
        if not (missing := self._missing_ordinals):
            return
        for template in missing.templates:
            left = static_volumes_left(template, self._workload.namespace, self._cluster)
            if (
                left is None
                or (fits := missing.fillable_without(template, bound=True, spare=left)) >= self._wanted
            ):
                continue
            yield Shortage(fits, out_of_volumes(template, left))

    def _pinned_shortage(self, occupancy: NodeOccupancy) -> Shortage | None:
        """Returns the shortage caused by a StatefulSet's kept claims, which tie each pod to its volume."""
        if not self._missing_ordinals:
            return None
        groups: dict[tuple[str, ...], tuple[list[VolumeAffinity], list[int]]] = {}
        for place, claims in self._missing_ordinals.kept.items():
            if volumes := volumes_of(claims.values(), self._cluster):
                groups.setdefault(tuple(str(volume.nodes) for volume in volumes), (volumes, []))[1].append(
                    place
                )
        # Spread is about all the pods together, and would be misjudged from one group's nodes.
        unspread = self.subject.with_spec(topology_spread_constraints=())
        stuck: list[tuple[int, Cause]] = []
        for volumes, places in groups.values():
            subject = replace(unspread, volumes=[*volumes, *unspread.volumes])
            if cause := contradiction(subject.rules):
                stuck += [(place, cause) for place in places]
            elif short := self._on_any_nodes(subject, occupancy, len(places)):
                cause = replace(
                    short.cause,
                    fact=f'claim "{volumes[0].claim}" is tied to {volumes[0].nodes}, and {short.cause.fact}',
                )
                stuck += [(place, cause) for place in places[short.fits :]]
        if not stuck:
            return None
        first, cause = min(stuck, key=lambda entry: entry[0])
        if self._missing_ordinals.ordered:
            return Shortage(first, cause)
        bound = sum(self._missing_ordinals.is_bound(place) for place, _ in stuck)
        return self._with_unsupplied(Shortage(self._wanted - len(stuck), cause), bound)

    def _with_unsupplied(self, pinned: Shortage, bound: int) -> Shortage:
        """Returns it with any shortage of new volumes added, since the `bound` ordinals that it stops need none.

        Where it is the worse of the two it is left alone, as a missing volume would cost it its certainty.
        """
        other = _worst(chain(self._class_shortages(), self._static_volume_shortages()))
        if not (other and bound and 0 < other.fits <= pinned.fits):
            return pinned
        first, second = other.cause, pinned.cause
        both = Cause(
            f"{first.fact}, and {second.fact}",
            f"{first.remedy}, and {second.remedy}",
            first.basis | second.basis,
        )
        return Shortage(max(0, other.fits - bound), both)


def _driver_of_all(template: PersistentVolumeClaim, missing: MissingOrdinals, cluster: ClusterView) -> str:
    """Returns the driver that every missing pod's claim of that template has; empty if they may differ."""
    kept = [claims[template.name] for claims in missing.kept.values() if template.name in claims]
    drivers = {driver_of(claim, cluster) for claim in kept + [template] * (len(kept) < missing.count)}
    return drivers.pop() if len(drivers) == 1 else ""


def _worst(shortages: Iterator[Shortage]) -> Shortage | None:
    return min(shortages, key=lambda short: short.fits, default=None)


def _without_passing_taints(pod: NewPod, cluster: ClusterView) -> NewPod:
    nodes = cluster.node_table.classes(frozenset()).examples.values()
    keys = sorted({taint.key for node in nodes for taint in node.taints if taint.temporary})
    added = tuple(Toleration(key=key, operator="Exists") for key in keys)
    return replace(pod, spec=replace(pod.spec, tolerations=pod.spec.tolerations + added)) if added else pod
