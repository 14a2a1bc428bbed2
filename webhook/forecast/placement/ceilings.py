"""The most replicas that can be placed, with claims and preemption taken into account."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from webhook.cluster.index import Cluster
from webhook.forecast.causes import Basis, Cause, Ceiling, Stage
from webhook.forecast.demand import Assumptions, Demand
from webhook.forecast.neighbours import leaving_nodes
from webhook.forecast.new_pod import NewPod
from webhook.forecast.ordinals import Vacancies
from webhook.forecast.placement.confinement import contradiction, fixed_labels, rules_of
from webhook.forecast.placement.devices import as_nodes_count
from webhook.forecast.placement.fit import Shortage, shortage
from webhook.forecast.placement.scene import Scene
from webhook.forecast.placement.slots import Bar
from webhook.forecast.placement.supply import Sign, sign_for
from webhook.forecast.placement.volumes import Pin, absence, pin_of
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.scheduling import Toleration
from webhook.model.selector import NotUnderstood, Selector
from webhook.model.storage import Claim
from webhook.model.workloads import StatefulSet


def placement_ceiling(demand: Demand, cluster: Cluster) -> Ceiling | None:
    placed = len(demand.placed)
    if demand.wanted <= placed or demand.pod.unmodelled:
        return None
    try:
        placing = Placing(demand, cluster)
        stage, short, sign = Stage.PLACEMENT, placing.lasting_shortage(), None
        if demand.assumed.knows_nodes:
            sign = node_supply(demand.pod, demand.assumed, cluster)
            if not (sign and sign.trusted) and cluster.all(Node):
                stage, short = placing.with_preemption(short)
    except NotUnderstood:
        return None
    if short is None:
        return None
    cause = short.cause.resting_on(Basis.PREEMPTION if stage is Stage.PREEMPTION else Basis.POD_SHAPE)
    if sign and Basis.NODE_ROOM in cause.basis:
        # In the remedy, which is cut last, and without the namespace, which may be another tenant's.
        cause = replace(cause, remedy=f"unless {sign.autoscaler} is running, {cause.remedy}")
    return Ceiling(stage, placed + short.fits, cause)


def node_supply(pod: NewPod, assumed: Assumptions, cluster: Cluster) -> Sign | None:
    """Returns what may add a node for the pod, by the policy's word or else by the signs."""
    if assumed.node_autoscaler is None:
        return sign_for(pod, cluster)
    return Sign("a node autoscaler") if assumed.node_autoscaler else None


def preemptible_neighbours(demand: Demand, cluster: Cluster) -> list[Pod]:
    """The namespace's pods that placing this demand may evict; none if it fits as things are."""
    pod, wanted = demand.pod, demand.wanted - len(demand.placed)
    outranks = any(priority < pod.spec.priority for priority in cluster.pods.priorities)
    if wanted <= 0 or not outranks or pod.spec.preemption_policy == "Never" or pod.unmodelled:
        return []
    placing = Placing(demand, cluster)
    with suppress(NotUnderstood):
        if placing.on_nodes(replace(placing.scene, safe_priority=-math.inf), wanted, ()) is None:
            return []
    neighbours = filter(placing.scene.present, cluster.pods.by_labels.matching(pod.namespace, Selector()))
    own = set(demand.family.pods)
    return [other for other in neighbours if other.spec.priority < pod.spec.priority and other not in own]


def fits_elsewhere(demand: Demand, cluster: Cluster, bar: Bar) -> bool:
    """Whether one more pod could go to a node that `bar` lets through."""
    placing = Placing(demand, cluster)
    try:
        return not demand.pod.unmodelled and placing.on_nodes(placing.scene, 1, [bar]) is None
    except NotUnderstood:
        return False


class Placing:
    def __init__(self, demand: Demand, cluster: Cluster) -> None:
        self._demand, self._cluster = demand, cluster
        self._workload = workload = demand.family.workload
        self._wanted = demand.wanted - len(demand.placed)
        self._vacancies = (
            Vacancies(workload, demand.placed, cluster) if isinstance(workload, StatefulSet) else None
        )
        # A claim template takes the place of a volume with the same name.
        replaced = {claim.name for claim in self._vacancies.templates} if self._vacancies else set()
        shared = replace(
            demand.pod.spec, volumes=tuple(v for v in demand.pod.spec.volumes if v.name not in replaced)
        )
        self._claims = {name: cluster.named(Claim, workload.namespace).get(name) for name in shared.claims}
        self._pins = [pin for claim in self._claims.values() if claim and (pin := pin_of(claim, cluster))]
        self._pod = as_nodes_count(demand.pod, cluster) if demand.assumed.knows_nodes else demand.pod
        if demand.assumed.best_case and demand.assumed.knows_nodes:
            self._pod = _without_passing_taints(self._pod, cluster)
        spec = demand.pod.spec
        self._rules = rules_of(spec, self._pins)
        self._preempts_below = -math.inf if spec.preemption_policy == "Never" else spec.priority
        # Pods of negative priority are placeholders: they exist to be preempted.
        self.scene = Scene(
            cluster,
            frozenset(demand.gone),
            frozenset(demand.going + demand.assumed.vacating),
            min(0, self._preempts_below),
        )

    def lasting_shortage(self) -> Shortage | None:
        """Returns what no new node could cure."""
        if cause := contradiction(self._rules):
            return Shortage(0, cause)
        return _worst(self._claim_shortages())

    def with_preemption(self, known: Shortage | None) -> tuple[Stage, Shortage | None]:
        scene = self.scene
        short = self._node_shortage(scene)
        if short and (leaving := self._leaving()):
            scene = replace(scene, going=scene.going | leaving)
            short = self._node_shortage(scene)
        victims = any(
            scene.safe_priority <= priority < self._preempts_below
            for priority in self._cluster.pods.priorities
        )
        if short and victims:
            at_most = self._node_shortage(replace(scene, safe_priority=self._preempts_below))
            if at_most is None and known is None:
                return Stage.PREEMPTION, short
            if at_most and at_most.fits > short.fits:
                at_most = at_most._replace(cause=at_most.cause.resting_on(Basis.PREEMPTION))
            short = at_most
        return Stage.PLACEMENT, _worst(filter(None, (known, short)))

    def on_nodes(
        self,
        scene: Scene,
        wanted: int,
        bars: Sequence[Bar],
        pod: NewPod | None = None,
        pins: Sequence[Pin] = (),
    ) -> Shortage | None:
        every = [*bars, *(pin.bar for pin in (*pins, *self._pins))]
        fixed = fixed_labels(rules_of(self._pod.spec, [*pins, *self._pins]) if pins else self._rules)
        return shortage(pod or self._pod, self._workload.uid, wanted, scene, every, fixed)

    def _leaving(self) -> frozenset[Pod]:
        turn = self._demand.assumed.turn
        return turn.leaving if turn else frozenset(leaving_nodes(self._cluster, but=self._workload.uid))

    def _claim_shortages(self) -> Iterator[Shortage]:
        for name, claim in self._claims.items():
            if cause := absence(name, claim, self._cluster):
                yield Shortage(0, cause)
            elif claim and "ReadWriteOncePod" in claim.access_modes:
                held = any(map(self.scene.stays, self._cluster.pods.by_claim[claim.namespace, name]))
                if (fits := 0 if held else 1) < self._wanted:
                    fact = f'claim "{name}" is ReadWriteOncePod, so only one pod can use it'
                    remedy = "run one replica, or give each its own claim in a StatefulSet"
                    yield Shortage(fits, Cause(fact, remedy, Basis.CLAIM_USE))
        if self._vacancies:
            for template in self._vacancies.templates:
                cause = absence(template.name, template, self._cluster)
                if cause and (fits := self._vacancies.fillable_without(template, bound=True)) < self._wanted:
                    yield Shortage(fits, cause)

    def _node_shortage(self, scene: Scene) -> Shortage | None:
        return _worst(filter(None, (self.on_nodes(scene, self._wanted, ()), self._pinned_shortage(scene))))

    def _pinned_shortage(self, scene: Scene) -> Shortage | None:
        """A StatefulSet's kept claims tie each returning pod to wherever its volume is."""
        if not self._vacancies:
            return None
        groups: dict[tuple[str, ...], tuple[list[Pin], list[int]]] = {}
        for place, claims in self._vacancies.kept.items():
            if pins := [pin for claim in claims.values() if (pin := pin_of(claim, self._cluster))]:
                groups.setdefault(tuple(str(pin.nodes) for pin in pins), (pins, []))[1].append(place)
        # Spread is about all the pods together, and would be misjudged from one group's nodes.
        pod = replace(self._pod, spec=replace(self._pod.spec, topology_spread_constraints=()))
        stuck: list[tuple[int, Cause]] = []
        for pins, places in groups.values():
            if cause := contradiction(rules_of(pod.spec, pins)):
                stuck += [(place, cause) for place in places]
            elif short := self.on_nodes(scene, len(places), (), pod, pins):
                cause = replace(
                    short.cause,
                    fact=f'claim "{pins[0].claim}" is tied to {pins[0].nodes}, and {short.cause.fact}',
                )
                stuck += [(place, cause) for place in places[short.fits :]]
        if not stuck:
            return None
        first, cause = min(stuck, key=lambda entry: entry[0])
        return Shortage(first if self._vacancies.ordered else self._wanted - len(stuck), cause)


def _worst(shortages: Iterator[Shortage]) -> Shortage | None:
    return min(shortages, key=lambda short: short.fits, default=None)


def _without_passing_taints(pod: NewPod, cluster: Cluster) -> NewPod:
    nodes = cluster.node_table.classes(frozenset()).examples
    keys = sorted({taint.key for node in nodes for taint in node.taints if taint.temporary})
    added = tuple(Toleration(key=key, operator="Exists") for key in keys)
    return replace(pod, spec=replace(pod.spec, tolerations=pod.spec.tolerations + added)) if added else pod
