"""The most replicas that can be placed, with claims and preemption taken into account."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from webhook.cluster.index import Cluster
from webhook.forecast.causes import Cause, Ceiling, Stage
from webhook.forecast.demand import Demand
from webhook.forecast.neighbours import leaving_nodes
from webhook.forecast.new_pod import NewPod
from webhook.forecast.ordinals import Vacancies
from webhook.forecast.placement.fit import Shortage, shortage
from webhook.forecast.placement.scene import Scene
from webhook.forecast.placement.slots import Bar
from webhook.forecast.placement.volumes import Pin, absence, pin_of
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.selector import NotUnderstood, Selector
from webhook.model.storage import Claim
from webhook.model.workloads import StatefulSet

# Each of a StatefulSet's pods has its own value of these, so its copies are not alike.
_PER_POD_LABELS = frozenset({"statefulset.kubernetes.io/pod-name", "apps.kubernetes.io/pod-index"})


def placement_ceiling(demand: Demand, cluster: Cluster) -> Ceiling | None:
    placed = len(demand.placed)
    if demand.wanted <= placed or not _modelled(demand.pod) or _extender_decides(demand, cluster):
        return None
    try:
        placing = Placing(demand, cluster)
        stage, short = Stage.PLACEMENT, placing.claim_shortage()
        told = demand.assumed.node_autoscaler
        if not (cluster.node_autoscaler_sign() if told is None else told) and cluster.all(Node):
            stage, short = placing.with_preemption(short)
    except NotUnderstood:
        return None
    if short is None:
        return None
    certain = short.cause.certain and demand.pod.certain and stage is Stage.PLACEMENT
    return Ceiling(stage, placed + short.fits, replace(short.cause, certain=certain))


def preemptible_neighbours(demand: Demand, cluster: Cluster) -> list[Pod]:
    """The namespace's pods that placing this demand may evict; none if it fits as things are."""
    pod, wanted = demand.pod, demand.wanted - len(demand.placed)
    outranks = any(priority < pod.spec.priority for priority in cluster.pods.priorities)
    if wanted <= 0 or not outranks or pod.spec.preemption_policy == "Never" or not _modelled(pod):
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
        return _modelled(demand.pod) and placing.on_nodes(placing.scene, 1, [bar]) is None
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
        spec = demand.pod.spec
        self._preempts_below = -math.inf if spec.preemption_policy == "Never" else spec.priority
        # Pods of negative priority are placeholders: they exist to be preempted.
        self.scene = Scene(
            cluster,
            frozenset(demand.gone),
            frozenset(demand.going + demand.assumed.vacating),
            min(0, self._preempts_below),
        )

    def claim_shortage(self) -> Shortage | None:
        """What no new node could cure."""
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
                at_most = at_most._replace(cause=replace(at_most.cause, certain=False))
            short = at_most
        return Stage.PLACEMENT, _worst(filter(None, (known, short)))

    def on_nodes(
        self, scene: Scene, wanted: int, bars: Sequence[Bar], pod: NewPod | None = None
    ) -> Shortage | None:
        every = [*bars, *(pin.bar for pin in self._pins)]
        return shortage(pod or self._demand.pod, self._workload.uid, wanted, scene, every)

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
                    yield Shortage(
                        fits, Cause(fact, "run one replica, or give each its own claim in a StatefulSet")
                    )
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
        pod = replace(self._demand.pod, spec=replace(self._demand.pod.spec, topology_spread_constraints=()))
        stuck: list[tuple[int, Cause]] = []
        for pins, places in groups.values():
            if short := self.on_nodes(scene, len(places), [pin.bar for pin in pins], pod):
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


def _extender_decides(demand: Demand, cluster: Cluster) -> bool:
    """Its pods run on nodes that do not list a resource which they ask for, so something else accounts for it."""
    extended = [name for name in demand.pod.spec.node_cost if "/" in name]
    nodes = cluster.named(Node)
    return any(
        name in pod.spec.node_cost and pod.node in nodes and name not in nodes[pod.node].allocatable
        for name in extended
        for pod in demand.family.pods
    )


def _modelled(pod: NewPod) -> bool:
    affinity = pod.spec.affinity
    terms = affinity.pod_affinity.required + affinity.pod_anti_affinity.required
    keys = {key for term in terms for key in term.match_label_keys + term.mismatch_label_keys}
    keys.update(key for rule in pod.spec.topology_spread_constraints for key in rule.match_label_keys)
    return pod.modelled and _PER_POD_LABELS.isdisjoint(keys)
