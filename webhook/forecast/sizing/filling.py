"""Scheduling a pool's pods on a number of new nodes, in one order, and again after each loss."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import islice
from random import Random
from typing import NamedTuple

from webhook.cluster.overlay import Overlay
from webhook.forecast.causes import Cause
from webhook.forecast.drain.scenario import unreachable
from webhook.forecast.scheduler.filters import Filters, occupancy_without
from webhook.forecast.scheduler.plugins.obstacles import Obstacle, ObstacleKind
from webhook.forecast.scheduler.schedulable import Schedulable
from webhook.forecast.scheduler.schedule import schedule
from webhook.forecast.scheduler.scoring import NODES_SCORED, best_node
from webhook.forecast.scheduler.unplaced import why_unplaced
from webhook.forecast.sizing.pool import Pool
from webhook.forecast.workloads.replacement import Replacement
from webhook.model.node import ZONE_LABEL, Node
from webhook.model.pod import Pod

# For all the pods of one order, each of which has at least the second number of nodes scored.
_MOST_SCORES, _LEAST_SCORED = 30_000, 8
# Where the usual remedy is more nodes.
_REMEDIES = {
    ObstacleKind.RESOURCE: "use larger nodes, or lower the request",
    ObstacleKind.SLOTS: "use nodes that take more pods",
    ObstacleKind.PORT: "drop the host port",
}


class Survive(StrEnum):
    NONE = "none"
    NODE = "node"
    ZONE = "zone"


class Left(NamedTuple):
    """Pods of one workload that no further node would take."""

    replacement: Replacement
    pods: int
    cause: Cause
    # The node or the zone whose loss they follow; empty if they never run.
    after: str = ""


class TooFew(Exception):
    """A pod has found no node, and one more would take it."""

    def __init__(self, obstacles: Counter[Obstacle], *, after_loss: bool) -> None:
        self.obstacles, self.after_loss = obstacles, after_loss


def filled(
    pool: Pool, by_zone: Mapping[str, int], order: Sequence[Replacement], survive: Survive, random: Random
) -> list[Left]:
    """Returns the pods that no number of nodes would help, or raises TooFew."""
    base, nodes = pool.made_of(by_zone)
    scored = min(NODES_SCORED, max(_LEAST_SCORED, _MOST_SCORES // (len(order) or 1)))
    cluster = Overlay(base)
    # No real pod can have a space in its name.
    pods = {each.planned(f"pod {number}"): each for number, each in enumerate(order)}
    left = _Round(pool, cluster, nodes, pool.zones, random, scored).place(pods, "")
    on_node: dict[str, dict[int, Pod]] = {}
    for number, pod in enumerate(pods):
        if bound := cluster.seen(Pod, pod.namespace).get(pod.name):
            on_node.setdefault(bound.node, {})[number] = pod
    for name, lost in _losses(nodes, survive):
        later, names = Overlay(cluster), {node.name for node in lost}
        numbered = sorted(entry for node in lost for entry in on_node.get(node.name, {}).items())
        displaced = {pod: pods[pod] for _, pod in numbered}
        for pod in displaced:
            later.remove(*pod.reference)
        for node in lost:
            later.put(unreachable(node))
        zones = [
            zone
            for zone in pool.zones
            if survive is Survive.NODE or zone != lost[0].labels.get(ZONE_LABEL, "")
        ]
        live = [node for node in nodes if node.name not in names]
        left += _Round(pool, later, live, zones, random, scored).place(displaced, name)
    return left


def _losses(nodes: Sequence[Node], survive: Survive) -> Iterator[tuple[str, Sequence[Node]]]:
    zones: dict[str, list[Node]] = {}
    for node in nodes:
        zones.setdefault(node.labels.get(ZONE_LABEL, ""), []).append(node)
    if survive is Survive.NODE:
        yield from (("a node", [node]) for node in nodes)
    elif survive is Survive.ZONE:
        yield from ((zone or "the zone", own) for zone, own in zones.items())


class _Round:
    """Placing some pods on the pool's live nodes, where more could be added in `zones`."""

    def __init__(
        self,
        pool: Pool,
        cluster: Overlay,
        nodes: Sequence[Node],
        zones: Sequence[str],
        random: Random,
        scored: int,
    ) -> None:
        self._pool, self._cluster, self._nodes, self._zones = pool, cluster, nodes, zones
        self._random, self._scored, self._waiting = random, scored, dict[Pod, Replacement]()
        self._rows = [cluster.node_table.rows[node.name] for node in nodes]

    def place(self, pods: Mapping[Pod, Replacement], after: str) -> list[Left]:
        self._waiting, turned_away = dict(pods), set[Schedulable]()
        subjects = self._pool.subjects
        while schedule(
            [(subjects[each], pod) for pod, each in self._waiting.items()], self._bind, turned_away
        ):
            pass
        return [
            Left(each, count, self._lasting_cause(each, after), after)
            for each, count in Counter(self._waiting.values()).items()
        ]

    def _lasting_cause(self, each: Replacement, after: str) -> Cause:
        """Returns what keeps the pod off even an empty node. Raises TooFew if nothing does."""
        filters, obstacles = self._filters(each, self._cluster), Counter[Obstacle]()
        if filters.subject.impossible or filters.claim_in_use:
            return why_unplaced(filters, ())
        for zone in self._zones:
            node = self._pool.add_to(larger := Overlay(self._cluster), zone, "one more")
            if not (obstacle := self._filters(each, larger).obstacle(node)):
                raise TooFew(
                    Counter(filter(None, map(filters.obstacle, self._nodes))), after_loss=bool(after)
                )
            obstacles[obstacle] += 1
        if not obstacles:
            return Cause("the pool has no other zone", "give it nodes in a second zone")
        obstacle = min(obstacles, key=lambda each: (each.by_design, -obstacles[each]))
        fact = obstacle.fact(1).replace("1 node", "even an empty node").replace("for another ", "for ")
        fixed = filters.subject.fixed_labels
        if after and obstacle.by_design and ZONE_LABEL in fixed:
            return Cause(f"in the other zones, {fact}", "let its pods run in more zones")
        return Cause(fact, _REMEDIES.get(obstacle.kind) or obstacle.remedy(fixed))

    def _filters(self, each: Replacement, cluster: Overlay) -> Filters:
        return Filters(self._pool.subjects[each], occupancy_without(frozenset(), cluster))

    def _bind(self, pod: Pod) -> bool:
        each, start = self._waiting[pod], self._random.randrange(len(self._rows) or 1)
        filters = self._filters(each, self._cluster)
        nodes = list(islice(filters.feasible_among(self._rows[start:] + self._rows[:start]), self._scored))
        if nodes:
            self._cluster.bind(pod, best_node(nodes, filters, each.creator, self._random).name)
            del self._waiting[pod]
        return bool(nodes)
