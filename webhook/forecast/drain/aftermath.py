"""Where one order of events leaves the pods, and how full it leaves the nodes."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from webhook.forecast.drain.move import Move
from webhook.forecast.drain.playthrough import Playthrough
from webhook.forecast.drain.scenario import Action
from webhook.forecast.drain.simulation import key_of
from webhook.forecast.drain.unstoppable import Stay
from webhook.forecast.scheduler.pools.additions import Addition
from webhook.forecast.wording import listed, titled
from webhook.model.node import ZONE_LABEL, Node
from webhook.model.pod import Pod
from webhook.model.quantity import Resources, add_to, format_amount, rounded_up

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


class Requests(NamedTuple):
    """What some nodes can hold, and what pods request there."""

    allocatable: Resources
    requested: Resources

    def share(self, resource: str) -> float | None:
        total = self.allocatable.get(resource)
        return self.requested.get(resource, 0) / total if total else None


class Fullness(NamedTuple):
    """Of a node or a zone. Each side counts the nodes that take pods at that time."""

    name: str
    before: Requests
    after: Requests

    @property
    def highest_share(self) -> float:
        return max(self.after.share(name) or 0 for name in RESOURCES)


class Waiting(NamedTuple):
    """The pods that only a new node would take."""

    autoscaler: str
    pods: int
    requests: Resources
    # Empty where the autoscaler's pools are not known.
    additions: Sequence[Addition] = ()
    # Why they are not, and whether a node has to be removed before the next can come.
    unbounded: str = ""
    after_removal: bool = False

    @property
    def assumptions(self) -> list[str]:
        if self.additions and not self.unbounded:
            return [addition.assumption for addition in self.additions if addition.assumption]
        fact = f"pods that fit on none of today's nodes are assumed to get a new one from {self.autoscaler}"
        return [f"{fact}, as {self.unbounded}" if self.unbounded else fact]

    @property
    def amounts(self) -> dict[str, str]:
        """Returns the requests as Kubernetes writes them."""
        return {name: format_amount(name, rounded_up(name, n)) for name, n in sorted(self.requests.items())}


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
    return [place for place in _fullness(playthrough, lambda node: node.name) if place.after.allocatable]


def by_zone(playthrough: Playthrough) -> list[Fullness]:
    return [
        place for place in _fullness(playthrough, lambda node: node.labels.get(ZONE_LABEL, "")) if place.name
    ]


def _fullness(playthrough: Playthrough, place_of: Callable[[Node], str]) -> list[Fullness]:
    simulation, places = playthrough.simulation, dict[str, list[tuple[dict[str, int], dict[str, int]]]]()
    unsized = playthrough.new_nodes.unsized
    for side, cluster in enumerate((simulation.today.cluster, simulation.cluster)):
        for node in (
            node for node in cluster.all(Node) if not (node.cordoned or node.lost or node.name in unsized)
        ):
            allocatable, requested = places.setdefault(place_of(node), [({}, {}), ({}, {})])[side]
            add_to(allocatable, node.allocatable)
            for usage in cluster.pods.node_usage[node.name].values():
                add_to(requested, usage)
    return [
        Fullness(name, Requests(*before), Requests(*after))
        for name, (before, after) in sorted(places.items())
    ]


def waiting_in(playthrough: Playthrough) -> Waiting | None:
    simulation, requests = playthrough.simulation, dict[str, int]()
    waiting = [
        move.replacement
        for move in simulation.moves.values()
        if move.pod and move.pod.node in playthrough.new_nodes
    ]
    for replacement in waiting:
        add_to(requests, {name: cost for name, cost in replacement.spec.node_cost.items() if name != "pods"})
    if not waiting:
        return None
    supply, new = simulation.today.node_supply(waiting[0]), playthrough.new_nodes
    reason = supply.unbounded.reason if supply.unbounded else ""
    return Waiting(supply.autoscaler, len(waiting), requests, new.additions, reason, new.waits_for_removal)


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
    for each in playthrough.unstoppable:
        known.setdefault(
            each.pod, "Terminating" if each.stay is Stay.TERMINATING else "its eviction is refused"
        )
    yield from known.items()
    named = set(map(key_of, known))
    if simulation.scenario.action is Action.UPGRADE:
        return
    for node in simulation.scenario.nodes:
        for pod in simulation.cluster.pods.by_node[node]:
            if key_of(pod) in named:
                continue
            if simulation.cluster.belongs_to_node(pod):
                yield pod, "DaemonSet or static pod"
            else:
                yield (
                    pod,
                    "tolerates the cordon"
                    if simulation.scenario.pod_selector.matches(pod.labels)
                    else "not selected",
                )
