"""The scheduler's chain of filters, for one pod and with every other pod exactly where it is."""

import math
from collections.abc import Iterable, Iterator, Set
from itertools import chain

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.scheduler.plugins.affinity import PodAffinities
from webhook.forecast.scheduler.plugins.obstacles import Obstacle, ObstacleKind
from webhook.forecast.scheduler.plugins.occupancy import NodeOccupancy
from webhook.forecast.scheduler.plugins.spread import Spreads
from webhook.forecast.scheduler.schedulable import Schedulable
from webhook.model.node import Node
from webhook.model.pod import Pod

_NO_PODS: frozenset[Pod] = frozenset()


def occupancy_without(pods: Set[Pod], cluster: ClusterView) -> NodeOccupancy:
    return NodeOccupancy(cluster, pods, _NO_PODS, -math.inf, final=True)


class Filters:
    """The filters of one cycle. It mirrors `findNodesThatFitPod`.

    `terminating` pods are still in the view. They hold room and repel others, but count for no spread.
    `owner` is the uid of the workload that will make more such pods, if they are being counted.
    """

    def __init__(
        self,
        subject: Schedulable,
        occupancy: NodeOccupancy,
        terminating: Set[Pod] = _NO_PODS,
        owner: str = "",
    ) -> None:
        self.subject, self.occupancy, pod = subject, occupancy, subject.pod
        self.terminating = terminating
        self.affinities = PodAffinities(pod, owner, occupancy)
        self.for_spread = occupancy
        if terminating and pod.spec.topology_spread_constraints:
            gone = occupancy.removed_first
            self.for_spread = replace(occupancy, removed_first=gone | terminating if gone else terminating)
        self.spreads = Spreads(pod, subject.fit, self.for_spread)
        self._fullest = [(skew, skew.lowest + skew.rule.max_skew) for skew in self.spreads.skews]
        by_claim = occupancy.cluster.pods.by_claim
        held = (
            name
            for name in subject.exclusive_claims
            if any(map(occupancy.stays, by_claim[pod.namespace, name]))
        )
        self.claim_in_use = next(held, "")

    def obstacle(self, node: Node, *, within_skew: bool = True) -> Obstacle | None:
        room, obstacle = self.room(node, within_skew=within_skew)
        return None if room else obstacle

    def room(self, node: Node, *, within_skew: bool = True) -> tuple[int, Obstacle]:
        """Returns how many copies the node has room for, were they no rivals of each other, and what stops more."""
        if obstacle := self.subject.filter(node):
            return 0, obstacle
        return self.room_beside_others(node, within_skew=within_skew)

    def room_beside_others(self, node: Node, *, within_skew: bool = True) -> tuple[int, Obstacle]:
        """Returns the same, by only those filters that other pods bear on."""
        if obstacle := self.spreads.filter(node) or self.affinities.filter(node):
            return 0, obstacle
        for skew, most in self._fullest if within_skew else ():
            if skew.counts.get(node.labels[skew.rule.topology_key], 0) >= most:
                return 0, Obstacle(ObstacleKind.SKEWED, skew.rule.topology_key)
        occupancy, limits = self.occupancy, self.subject.volume_limits
        if node.name in self.affinities.no_preemption_on:
            occupancy = replace(occupancy, safe_priority=-math.inf)
        room = self.subject.fit.room(node, occupancy)
        attachable = limits.room(node, self.occupancy) if room[0] and limits else None
        return attachable if attachable and attachable[0] < room[0] else room

    def feasible(self, start: int = 0, *, within_skew: bool = True) -> Iterator[Node]:
        """Yields the nodes that pass, from that row of the node table on and round to it."""
        count = len(self.occupancy.cluster.node_table.nodes)
        start %= count or 1
        return self.feasible_among(chain(range(start, count), range(start)), within_skew=within_skew)

    def feasible_among(self, rows: Iterable[int], *, within_skew: bool = True) -> Iterator[Node]:
        """Yields the nodes that pass, of those in these rows of the node table."""
        if self.subject.impossible or self.claim_in_use:
            return
        table, freed = self.occupancy.cluster.node_table, self.occupancy.making_room
        needs = [(table.free(name), amount) for name, amount in self.subject.pod.spec.node_cost.items()]
        for row in rows:
            checkpoint()
            node = table.nodes[row]
            has_room = all(free[row] >= amount for free, amount in needs) or node.name in freed
            if has_room and self.obstacle(node, within_skew=within_skew) is None:
                yield node
