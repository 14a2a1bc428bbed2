"""Topology spread constraints. Only DoNotSchedule can stop a pod."""

from bisect import bisect_left
from collections.abc import Sequence

import msgspec

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.creation.new_pod import NewPod
from webhook.forecast.scheduler.plugins.domains import DomainLimit, NodeGroup, by_domain, max_placeable
from webhook.forecast.scheduler.plugins.node_fit import NodeFit
from webhook.forecast.scheduler.plugins.obstacles import Obstacle, ObstacleKind
from webhook.forecast.scheduler.plugins.occupancy import NodeOccupancy
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.scheduling import Spread
from webhook.model.selector import NotUnderstood

# Rounds times nodes times constraints cubed. Past it, each constraint is bounded as if it were the only one.
_MAX_WORK = 40_000


class Skew(msgspec.Struct, frozen=True):
    rule: Spread
    # Matching pods in each domain that counts.
    counts: dict[str, int]

    @property
    def lowest(self) -> int:
        return min(self.counts.values()) if len(self.counts) >= self.rule.min_domains else 0

    def up_to(self, level: int) -> DomainLimit:
        return DomainLimit(
            self.rule.topology_key, {domain: max(0, level - n) for domain, n in self.counts.items()}, 0
        )

    def limit(self, lowest: int) -> DomainLimit:
        """A domain that it does not count is one to which a new node may come."""
        level = lowest + self.rule.max_skew
        return self.up_to(level)._replace(default=level)

    def best_lowest(self, groups: Sequence[NodeGroup], others: Sequence[DomainLimit]) -> int:
        """Returns the highest count that every domain could reach.

        The emptiest domain is never held back by skew.
        """
        if len(self.counts) < self.rule.min_domains:
            return 0
        domains = by_domain(groups, self.rule.topology_key)
        alone = min(n + max_placeable(domains.get(domain, ()), others) for domain, n in self.counts.items())
        if not others:
            return alone

        def out_of_reach(level: int) -> bool:
            needs = self.up_to(level)
            return max_placeable(groups, [*others, needs]) < sum(needs.room.values())

        return self.lowest + bisect_left(range(self.lowest + 1, alone + 1), True, key=out_of_reach)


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
            selected = occupancy.cluster.pods.by_labels.matching(pod.namespace, selector)
            # Alone among the filters, this one leaves terminating pods out.
            pods = [other for other in selected if occupancy.present(other) and not other.lingers]
            if not all(map(occupancy.stays, pods)):
                continue  # The counts will move in an order that we cannot know, so assume that it fits.
            skew = self._skew(rule, pods, fit, occupancy.cluster)
            if selector.matches(pod.labels):
                self.skews.append(skew)
            else:
                self._fixed.append((skew, skew.lowest + rule.max_skew))

    def _skew(self, rule: Spread, pods: Sequence[Pod], fit: NodeFit, cluster: ClusterView) -> Skew:
        if unknown := {rule.node_affinity_policy, rule.node_taints_policy} - {"Honor", "Ignore"}:
            raise NotUnderstood(f"spread policy {min(unknown)}")

        def counts(node: Node) -> bool:
            checkpoint()
            return (
                self.labels <= node.labels.keys()
                and (rule.node_affinity_policy != "Honor" or fit.selects(node))
                and (rule.node_taints_policy != "Honor" or not fit.untolerated(node.taints))
            )

        table, key = cluster.node_table, rule.topology_key
        examples = table.nodes if fit.reads_each_node else table.classes(fit.labels | self.labels).examples
        skew = Skew(rule, {node.labels[key]: 0 for node in examples if counts(node)})
        for node in map(cluster.named(Node).get, (pod.node for pod in pods)):
            if node and counts(node):
                skew.counts[node.labels[key]] += 1
        return skew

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
