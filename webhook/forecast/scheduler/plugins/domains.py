"""Limits on how many new pods each domain of a topology may take, and the most that fit under all of them."""

import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from webhook.cluster.checkpoint import checkpoint
from webhook.forecast.scheduler.plugins.obstacles import Obstacle
from webhook.model.node import Node


class NodeGroup(NamedTuple):
    """Nodes that the filters cannot tell apart, with one of them as the example."""

    node: Node
    node_count: int
    pods_per_node: int
    # What stops one more than `pods_per_node`.
    obstacle: Obstacle


class DomainLimit(NamedTuple):
    """Nodes without the label are not limited."""

    key: str
    room: Mapping[str, int]
    default: int
    # Each node is a domain of its own, and gets `default`.
    per_node: bool = False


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
    each = min((limit.default for limit in limits if limit.per_node), default=sys.maxsize)
    return _max_placeable(groups, [[limit for limit in limits if limit.key == key] for key in keys], each)


def _max_placeable(groups: Sequence[NodeGroup], levels: Sequence[Sequence[DomainLimit]], each: int) -> int:
    checkpoint()
    if not levels:
        return sum([min(group.pods_per_node, each) * group.node_count for group in groups])
    limits, total = levels[0], 0
    for domain, members in by_domain(groups, limits[0].key).items():
        inside = _max_placeable(members, levels[1:], each)
        total += (
            inside
            if domain is None
            else min(inside, *(limit.room.get(domain, limit.default) for limit in limits))
        )
    return total


def obstacles_of(groups: Iterable[NodeGroup]) -> Counter[Obstacle]:
    nodes: Counter[Obstacle] = Counter()
    for group in groups:
        nodes[group.obstacle] += group.node_count
    return nodes
