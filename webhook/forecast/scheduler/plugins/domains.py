"""Limits on how many new pods each domain of a topology may take, and the most that fit under all of them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from webhook.cluster.checkpoint import checkpoint
from webhook.forecast.scheduler.plugins.obstacles import Obstacle
from webhook.model.node import Node

_UNLIMITED = 2**256


class NodeGroup(NamedTuple):
    """Nodes that the filters cannot tell apart, with one of them as the example."""

    node: Node
    node_count: int
    pods_per_node: int
    # What stops one more than `pods_per_node`.
    obstacle: Obstacle


class DomainLimit(NamedTuple):
    """Each domain takes pods until it has `level` of them. Nodes without the label are not limited."""

    key: str
    counts: Mapping[str, int]
    level: int
    # Each node is a domain of its own, and has the count of its group's example.
    per_node: bool = False
    # A domain that is not counted takes none.
    is_closed: bool = False

    def room(self, domain: str | None) -> int:
        if domain is None:
            return _UNLIMITED
        return max(0, self.level - self.counts.get(domain, self.level * self.is_closed))


def by_domain(groups: Sequence[NodeGroup], key: str) -> dict[str | None, list[NodeGroup]]:
    domains: dict[str | None, list[NodeGroup]] = {}
    for group in groups:
        domains.setdefault(group.node.labels.get(key), []).append(group)
    return domains


def max_placeable(groups: Sequence[NodeGroup], limits: Sequence[DomainLimit]) -> int:
    """Returns the most pods that the groups take within the limits.

    It is exact when the topologies nest, as nodes do in zones, and an upper bound when they cross.
    """
    keys = list({limit.key: None for limit in limits if not limit.per_node})
    if len(keys) > 1:
        keys.sort(key=lambda key: len({group.node.labels.get(key) for group in groups}))
    if each := [limit for limit in limits if limit.per_node]:
        groups = [NodeGroup(g.node, g.node_count, room_on(g, each), g.obstacle) for g in groups]
    return _max_placeable(groups, [[limit for limit in limits if limit.key == key] for key in keys])


def room_on(group: NodeGroup, limits: Iterable[DomainLimit]) -> int:
    """Returns the most pods that one node of the group takes, if no other takes any."""
    most = group.pods_per_node
    for limit in limits:
        most = min(most, limit.room(group.node.labels.get(limit.key)))
    return most


def _max_placeable(groups: Sequence[NodeGroup], levels: Sequence[Sequence[DomainLimit]]) -> int:
    checkpoint()
    if not levels:
        return sum([group.pods_per_node * group.node_count for group in groups])
    limits = levels[0]
    return sum(
        min(_max_placeable(members, levels[1:]), *(limit.room(domain) for limit in limits))
        for domain, members in by_domain(groups, limits[0].key).items()
    )


def obstacles_of(groups: Iterable[NodeGroup]) -> Counter[Obstacle]:
    nodes: Counter[Obstacle] = Counter()
    for group in groups:
        nodes[group.obstacle] += group.node_count
    return nodes
