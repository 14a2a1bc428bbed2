"""The filters that look at one node alone."""

from collections.abc import Hashable
from operator import itemgetter

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.nodes import Classes
from webhook.forecast.scheduler.plugins.obstacles import Obstacle, ObstacleKind, lack_of
from webhook.forecast.scheduler.plugins.occupancy import NodeOccupancy
from webhook.model.node import Node
from webhook.model.podspec import HostPort, PodSpec
from webhook.model.scheduling import CORDON, Taint


class NodeFit:
    """Works the pod out once, so that each node costs only comparisons."""

    def __init__(self, spec: PodSpec) -> None:
        self._spec = spec
        self._affinity = spec.affinity.node_affinity.required
        wanted = [f"{key}={value}" for key, value in spec.node_selector.items()]
        if self._affinity is not None:
            wanted.append(str(self._affinity))
        terms = (self._affinity.node_selector_terms or ()) if self._affinity else ()
        # What it reads of a node, besides taints, cordon and room.
        self.labels = frozenset(
            (*spec.node_selector, *(r.key for term in terms for r in term.match_expressions))
        )
        self.reads_each_node = bool(spec.host_ports) or any(term.match_fields for term in terms)
        self._mismatch = Obstacle(ObstacleKind.SELECTOR, ",".join(wanted))
        self._ports: dict[int, list[HostPort]] = {}
        for port in spec.host_ports:
            self._ports.setdefault(port.number, []).append(port)
        self._costs = [(name, cost, lack_of(name, cost)) for name, cost in spec.node_cost.items()]

    def selects(self, node: Node) -> bool:
        return self._spec.node_selector.items() <= node.labels.items() and (
            self._affinity is None or self._affinity.matches(node.name, node.labels)
        )

    @property
    def key(self) -> Hashable:
        """Returns what `filter` goes by."""
        return *self._spec.node_selector.items(), self._affinity, self._spec.tolerations

    @property
    def tolerates_cordon(self) -> bool:
        return self.untolerated((CORDON,)) is None

    def untolerated(self, taints: tuple[Taint, ...]) -> Taint | None:
        for taint in taints:
            if not any(toleration.tolerates(taint) for toleration in self._spec.tolerations):
                return taint
        return None

    def filter(self, node: Node) -> Obstacle | None:
        """Returns why the pod can never go to the node, however empty that is.

        It mirrors the NodeAffinity, NodeUnschedulable and TaintToleration filters.
        """
        if not self.selects(node):
            return self._mismatch
        if node.cordoned and self.untolerated((CORDON,)):
            return Obstacle(ObstacleKind.CORDON)
        taint = self.untolerated(node.taints)
        if taint is None:
            return None
        # To tolerate or remove such a taint would only put pods on a node that cannot run them.
        return Obstacle(ObstacleKind.UNWELL if taint.temporary else ObstacleKind.TAINT, str(taint))

    def room(self, node: Node, occupancy: NodeOccupancy) -> tuple[int, Obstacle]:
        """Returns how many more copies the node holds, and what stops the next. It mirrors `fitsRequest`."""
        held, allocatable = occupancy.held_on(node.name), node.allocatable
        room, obstacle = -1, self._mismatch
        for name, cost, short in self._costs:
            fits = max(0, (allocatable.get(name, 0) - held.get(name, 0)) // cost)
            if room < 0 or fits < room:
                room, obstacle = fits, short
        version = occupancy.cluster.minor_version
        if room and (ports := self._spec.scheduled_ports(version)):
            holders = filter(occupancy.stays, occupancy.cluster.pods.with_host_ports[node.name])
            taken = [
                (port.of_sidecar or used.of_sidecar, port.number)
                for pod in holders
                for used in pod.spec.scheduled_ports(version)
                for port in self._ports.get(used.number, ())
                if port in ports and port.clashes(used)
            ]
            newer, number = min(taken, key=itemgetter(0), default=(ports[0].of_sidecar, ports[0].number))
            return (0 if taken else 1), Obstacle(ObstacleKind.PORT, str(number), newer)
        return room, obstacle


class OpenClasses(dict[int, bool]):
    """Whether each class of nodes passes `filter`. A class is tried once, when it is first looked up."""

    def __init__(self, fit: NodeFit, classes: Classes) -> None:
        self._fit, self._examples = fit, classes.examples

    def __missing__(self, number: int) -> bool:
        checkpoint()
        return self.setdefault(number, self._fit.filter(self._examples[number]) is None)
