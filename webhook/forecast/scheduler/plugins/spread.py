"""Topology spread constraints. Only DoNotSchedule can stop a pod."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import compress, repeat
from typing import cast

import msgspec

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.nodes import NodeTable
from webhook.forecast.creation.new_pod import NewPod
from webhook.forecast.scheduler.plugins.domains import (
    DomainLimit,
    NodeGroup,
    by_domain,
    max_placeable,
    room_on,
)
from webhook.forecast.scheduler.plugins.node_fit import NodeFit
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME, Obstacle, ObstacleKind
from webhook.forecast.scheduler.plugins.occupancy import NodeOccupancy
from webhook.model.node import Node
from webhook.model.scheduling import Spread
from webhook.model.selector import NotUnderstood

# Rounds times nodes times constraints cubed. Past it, each constraint is bounded as if it were the only one.
_MAX_WORK = 40_000


class Skew(msgspec.Struct, frozen=True, dict=True):
    rule: Spread
    # Matching pods in each domain that counts.
    counts: dict[str, int]
    # Each node is a domain of its own, and the nodes of a group have the same count.
    per_node: bool = False

    @cached_property
    def lowest(self) -> int:
        return min(self.counts.values()) if len(self.counts) >= self.rule.min_domains else 0

    @cached_property
    def _domains_by_count(self) -> Counter[int]:
        return Counter(self.counts.values())

    def limit(self, lowest: int) -> DomainLimit:
        """A domain that it does not count is one to which a new node may come."""
        return DomainLimit(self.rule.topology_key, self.counts, lowest + self.rule.max_skew, self.per_node)

    def best_lowest(self, groups: Sequence[NodeGroup], others: Sequence[DomainLimit]) -> int:
        """Returns the highest count that every domain could reach.

        The emptiest domain is never held back by skew.
        """
        if len(self.counts) < self.rule.min_domains:
            return 0
        alone = self._lowest_alone(groups, others)
        if not others:
            return alone

        def out_of_reach(level: int) -> bool:
            needs = DomainLimit(self.rule.topology_key, self.counts, level, self.per_node, is_closed=True)
            lacking = sum((level - n) * domains for n, domains in self._domains_by_count.items() if n < level)
            return max_placeable(groups, [*others, needs]) < lacking

        # Most often nothing else holds it back.
        if alone <= self.lowest or not out_of_reach(alone):
            return max(alone, self.lowest)
        return self.lowest + bisect_left(range(self.lowest + 1, alone), True, key=out_of_reach)

    def _lowest_alone(self, groups: Sequence[NodeGroup], others: Sequence[DomainLimit]) -> int:
        """Returns the least that a domain could reach if no other took a pod."""
        key = self.rule.topology_key
        if not self.per_node:
            domains = by_domain(groups, key)
            return min(n + max_placeable(domains.get(d, ()), others) for d, n in self.counts.items())
        left_out, reach = self._domains_by_count.copy(), []
        for group in groups:
            if (n := self.counts.get(group.node.labels.get(key, ""))) is not None:
                left_out[n] -= group.node_count
                reach.append(n + room_on(group, others))
        return min([*reach, *+left_out])


class Spreads:
    def __init__(self, pod: NewPod, fit: NodeFit, occupancy: NodeOccupancy) -> None:
        rules = [
            rule
            for rule in pod.spec.topology_spread_constraints
            if rule.when_unsatisfiable == "DoNotSchedule"
        ]
        self.labels = frozenset(rule.topology_key for rule in rules)
        # Those that count the new pods, and those that only count others.
        self.skews: list[Skew] = []
        self._fixed: list[tuple[Skew, int]] = []
        for rule in rules:
            selector = rule.label_selector and rule.label_selector.narrowed(
                "In", rule.match_label_keys, pod.labels
            )
            if selector is None or not any(selector.requirements()):
                continue
            if (on_nodes := occupancy.spread_over(pod.namespace, selector)) is None:
                continue  # The counts will move in an order that we cannot know, so assume that it fits.
            skew = self._skew(rule, on_nodes, fit, occupancy.cluster.node_table)
            if selector.matches(pod.labels):
                self.skews.append(skew)
            else:
                self._fixed.append((skew, skew.lowest + rule.max_skew))

    def _skew(self, rule: Spread, on_nodes: Mapping[str, int], fit: NodeFit, table: NodeTable) -> Skew:
        if unknown := {rule.node_affinity_policy, rule.node_taints_policy} - {"Honor", "Ignore"}:
            raise NotUnderstood(f"spread policy {min(unknown)}")

        def counts(node: Node) -> bool:
            checkpoint()
            return (
                self.labels <= node.labels.keys()
                and (rule.node_affinity_policy != "Honor" or fit.selects(node))
                and (rule.node_taints_policy != "Honor" or not fit.untolerated(node.taints))
            )

        key, domains = rule.topology_key, table.domains(rule.topology_key)
        if fit.reads_each_node:
            of_each: Sequence[int] = range(len(table.nodes))
            examples = dict(enumerate(table.nodes))
        else:
            of_each, examples, _ = table.classes(fit.labels | self.shared_labels(table))
        counted = {number: counts(node) for number, node in examples.items()}
        if key == HOSTNAME and table.names_each_node(key):
            each = zip(cast("Sequence[str]", domains), map(on_nodes.get, table.names, repeat(0)), strict=True)
            return Skew(rule, dict(compress(each, map(counted.get, of_each))), per_node=True)
        found = {node.labels[key]: 0 for number, node in examples.items() if counted[number]}
        for name, pods in on_nodes.items():
            if (row := table.rows.get(name)) is not None and counted[of_each[row]]:
                found[table.nodes[row].labels[key]] += pods
        return Skew(rule, found)

    def shared_labels(self, table: NodeTable) -> frozenset[str]:
        """Returns its keys without the hostname, where that would only make each node a class of its own."""
        is_own = HOSTNAME in self.labels and table.names_each_node(HOSTNAME)
        return self.labels - {HOSTNAME} if is_own else self.labels

    @property
    def counts_by_host(self) -> list[dict[str, int]]:
        return [skew.counts for skew in (*self.skews, *(skew for skew, _ in self._fixed)) if skew.per_node]

    @property
    def counts_only_others(self) -> bool:
        """Returns whether it has a constraint that the new pods do not count for."""
        return bool(self._fixed)

    def filter(self, node: Node) -> Obstacle | None:
        if not self.labels <= node.labels.keys():
            return Obstacle(ObstacleKind.UNLABELLED, min(self.labels - node.labels.keys()))
        for skew, highest in self._fixed:
            if skew.counts.get(node.labels[skew.rule.topology_key], 0) > highest:
                return Obstacle(ObstacleKind.SKEWED, skew.rule.topology_key)
        return None

    def limits(
        self, groups: Sequence[NodeGroup], others: Sequence[DomainLimit], wanted: int
    ) -> list[DomainLimit]:
        """Returns a limit for each of `skews`, as wide as any order of placement could open it.

        Two constraints hold each other back: a zone's second node cannot be filled until another zone has caught
        up, which waits for that very node. So their minimums are raised in turns, from where they are now.
        """
        levels = [skew.lowest for skew in self.skews]
        if len(levels) > 1 and (by_host := next((skew for skew in self.skews if skew.per_node), None)):
            groups = _merged(groups, by_host, [*others, *(skew.limit(0) for skew in self.skews)])
        for _ in range(_MAX_WORK // max(1, len(groups) * len(levels) ** 3) if len(levels) > 1 else 0):
            limits = [skew.limit(level) for skew, level in zip(self.skews, levels, strict=True)]
            if max_placeable(groups, [*others, *limits]) >= wanted:
                return limits
            raised = [
                skew.best_lowest(groups, [*others, *limits[:i], *limits[i + 1 :]])
                for i, skew in enumerate(self.skews)
            ]
            if raised == levels:
                return limits
            levels = raised
        return [skew.limit(skew.best_lowest(groups, others)) for skew in self.skews]


def _merged(groups: Sequence[NodeGroup], by_host: Skew, limits: Sequence[DomainLimit]) -> list[NodeGroup]:
    """Returns fewer groups. Room that the spread over hosts can never let a node use does not tell nodes apart."""
    widest = [by_host.limit(by_host.best_lowest(groups, []))]
    shared, own = [x.key for x in limits if not x.per_node], [x for x in limits if x.per_node]
    merged: dict[tuple[object, ...], NodeGroup] = {}
    for group in groups:
        labels, room = group.node.labels, room_on(group, widest)
        key = (
            room,
            *map(labels.get, shared),
            *[x.counts.get(labels.get(x.key, "")) for x in own],
            HOSTNAME in labels,
        )
        before = merged[key].node_count if key in merged else 0
        merged[key] = NodeGroup(group.node, before + group.node_count, room, group.obstacle)
    return list(merged.values())
