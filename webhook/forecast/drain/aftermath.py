"""Where one order of events leaves the pods, and how full it leaves the nodes."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from webhook.cluster.view import ClusterView
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.playthrough import NEW_NODE, Playthrough
from webhook.forecast.drain.scenario import Action, belongs_to_node
from webhook.forecast.drain.simulation import key_of
from webhook.forecast.wording import listed, titled
from webhook.model.node import ZONE_LABEL, Node
from webhook.model.pod import Pod
from webhook.model.quantity import Resources, add_to

RESOURCES = ("cpu", "memory", "pods")


class Moved(NamedTuple):
    """The pods that one workload loses."""

    workload: str
    origins: Counter[str]
    # Nodes, or what becomes of a pod that gets none.
    destinations: Counter[str]


class Staying(NamedTuple):
    """Pods that are still on a drained node at the end, for one reason."""

    reason: str
    pods: list[str]


class Fullness(NamedTuple):
    """What a node, or the nodes of a zone, can hold, and what pods request there before and after."""

    name: str
    zone: str
    allocatable: Resources
    before: Resources
    after: Resources

    @property
    def highest_share(self) -> float:
        return max((self.after.get(name, 0) / total for name, total in self.allocatable.items()), default=0)


class Waiting(NamedTuple):
    """The pods that only a new node would take."""

    autoscaler: str
    pods: int
    requests: Resources


def moved_in(playthrough: Playthrough) -> list[Moved]:
    found: dict[str, Moved] = {}
    for move in playthrough.simulation.moves.values():
        if move.origin:
            entry = found.setdefault(
                move.replacement.uid, Moved(move.replacement.title, Counter(), Counter())
            )
            entry.origins[f"{move.origin.node}{', preempted' * (move.key in playthrough.preempted)}"] += 1
            entry.destinations[_destination(move)] += 1
    return sorted(found.values(), key=lambda entry: entry.workload)


def staying_in(playthrough: Playthrough) -> list[Staying]:
    simulation, reasons = playthrough.simulation, dict[str, list[str]]()
    for pod, reason in (
        _reasons_to_stay(playthrough) if simulation.scenario.action is not Action.OUTAGE else ()
    ):
        reasons.setdefault(reason, []).append("/".join(key_of(pod)))
    return [Staying(reason, sorted(pods)) for reason, pods in reasons.items()]


def fullness_in(playthrough: Playthrough) -> list[Fullness]:
    """Returns each node that still takes pods at the end."""
    simulation = playthrough.simulation
    before, after = simulation.today.cluster, simulation.cluster
    return [
        Fullness(
            node.name,
            node.labels.get(ZONE_LABEL, ""),
            {name: node.allocatable[name] for name in RESOURCES if node.allocatable.get(name)},
            _requested(node.name, before),
            _requested(node.name, after),
        )
        for node in after.all(Node)
        if not (node.cordoned or node.lost)
    ]


def by_zone(nodes: list[Fullness]) -> list[Fullness]:
    zones: dict[str, tuple[dict[str, int], ...]] = {}
    for node in nodes:
        totals = zones.setdefault(node.zone, ({}, {}, {}))
        for total, part in zip(totals, (node.allocatable, node.before, node.after), strict=True):
            add_to(total, part)
    return [Fullness(zone, zone, *totals) for zone, totals in sorted(zones.items()) if zone]


def waiting_in(playthrough: Playthrough) -> Waiting | None:
    simulation, requests = playthrough.simulation, dict[str, int]()
    waiting = [
        move.replacement for move in simulation.moves.values() if move.pod and move.pod.node == NEW_NODE
    ]
    for replacement in waiting:
        add_to(requests, {name: cost for name, cost in replacement.spec.node_cost.items() if name != "pods"})
    sign = simulation.today.node_supply(waiting[0]) if waiting else None
    return Waiting(sign.autoscaler, len(waiting), requests) if sign else None


def _destination(move: Move) -> str:
    if move.pod is None:
        return "not created" if move.replacement.owner else "gone"
    return f"{move.pod.node}{', not ready' * (not move.pod.ready)}" if move.pod.node else "Pending"


def _reasons_to_stay(playthrough: Playthrough) -> Iterator[tuple[Pod, str]]:
    simulation = playthrough.simulation
    known = dict.fromkeys(playthrough.refused, "no controller")
    for stuck in playthrough.stuck:
        known[stuck.pod] = (
            f"held by {listed(titled(budget.kind, budget.name) for budget, _ in stuck.budgets)}"
        )
    yield from known.items()
    if simulation.scenario.action is Action.UPGRADE:
        return
    refused_nodes = {pod.node for pod in playthrough.refused}
    for node in simulation.scenario.nodes:
        for pod in (pod for pod in simulation.cluster.pods.by_node[node] if pod not in known):
            if belongs_to_node(pod, simulation.cluster):
                yield pod, "DaemonSet or static pod"
            elif not simulation.scenario.pod_selector.matches(pod.labels):
                yield pod, "not selected"
            else:
                yield pod, "kubectl refuses its node" if node in refused_nodes else "tolerates the cordon"


def _requested(node: str, cluster: ClusterView) -> Resources:
    total: dict[str, int] = {}
    for usage in cluster.pods.node_usage[node].values():
        add_to(total, usage)
    return total
