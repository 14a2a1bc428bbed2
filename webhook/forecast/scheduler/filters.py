"""The scheduler's chain of filters, for one pod and with every other pod exactly where it is."""

import math
from collections.abc import Iterable, Iterator, Set
from itertools import chain, compress, repeat, tee
from typing import Any

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.scheduler.plugins.affinity import PodAffinities
from webhook.forecast.scheduler.plugins.node_fit import OpenClasses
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
        for_spread = occupancy
        if terminating and pod.spec.topology_spread_constraints:
            gone = occupancy.removed_first
            for_spread = replace(occupancy, removed_first=gone | terminating if gone else terminating)
        self.spreads = Spreads(pod, subject.fit, for_spread)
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
        # Most nodes that fail are ruled out by a column.
        for name, amount in () if freed else self.subject.pod.spec.node_cost.items():
            rows, same = tee(rows)
            rows = compress(rows, map(amount.__le__, map(table.free(name).__getitem__, same)))
        for skew, most in self._fullest if within_skew else ():
            rows, same = tee(rows)
            domains: Iterable[Any] = map(table.domains(skew.rule.topology_key).__getitem__, same)
            rows = compress(rows, map(most.__gt__, map(skew.counts.get, domains, repeat(0))))
        if not (fit := self.subject.fit).reads_each_node:
            (rows, same), classes = tee(rows), table.classes(fit.labels)
            is_open = OpenClasses(fit, classes)
            rows = compress(rows, map(is_open.__getitem__, map(classes.of_each.__getitem__, same)))
        for row in rows:
            checkpoint()
            if self.obstacle(node := table.nodes[row], within_skew=within_skew) is None:
                yield node

    def shuts(self, key: str, domain: object) -> bool:
        """Returns whether a spread or an anti-affinity keeps the pod out of a whole domain."""
        return isinstance(domain, str) and (
            domain in self.affinities.forbidden.get(key, ())
            or any(
                skew.counts.get(domain, 0) >= most
                for skew, most in self._fullest
                if skew.rule.topology_key == key
            )
        )

    def hosts_shut(self, *, within_skew: bool) -> int | None:
        """Returns the most nodes that other pods' presence rules out; None if it may rule out whole domains."""
        affinities, skews = self.affinities, self._fullest if within_skew else ()
        table = self.occupancy.cluster.node_table
        if (
            affinities.is_attracted
            or self.spreads.counts_only_others
            or not all(map(table.names_each_node, affinities.forbidden))
            or not all(skew.per_node for skew, _ in skews)
        ):
            return None
        full = sum(sum(map(most.__le__, skew.counts.values())) for skew, most in skews)
        return full + sum(map(len, affinities.forbidden.values()))
