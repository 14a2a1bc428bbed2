"""Limits on how many new pods each domain of a topology may take, and the most that fit under all of them."""

import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from webhook.cluster.checkpoint import checkpoint
from webhook.forecast.placement.obstacles import Obstacle
from webhook.model.node import Node


class Slot(NamedTuple):
    """One of `copies` nodes that are alike."""

    node: Node
    copies: int
    room: int
    # What stops one more than `room`.
    obstacle: Obstacle


class Cap(NamedTuple):
    """Nodes without the label are not limited."""

    key: str
    room: Mapping[str, int]
    elsewhere: int
    # Each node is a domain of its own, and gets `elsewhere`.
    per_node: bool = False


def by_domain(slots: Sequence[Slot], key: str) -> dict[str | None, list[Slot]]:
    domains: dict[str | None, list[Slot]] = {}
    for slot in slots:
        domains.setdefault(slot.node.labels.get(key), []).append(slot)
    return domains


def most(slots: Sequence[Slot], caps: Sequence[Cap]) -> int:
    """Exact when the topologies nest, as nodes do in zones, and an upper bound when they cross."""
    keys = list({cap.key: None for cap in caps if not cap.per_node})
    if len(keys) > 1:
        keys.sort(key=lambda key: len({slot.node.labels.get(key) for slot in slots}))
    each = min((cap.elsewhere for cap in caps if cap.per_node), default=sys.maxsize)
    return _most(slots, [[cap for cap in caps if cap.key == key] for key in keys], each)


def _most(slots: Sequence[Slot], levels: Sequence[Sequence[Cap]], each: int) -> int:
    checkpoint()
    if not levels:
        return sum([min(slot.room, each) * slot.copies for slot in slots])
    caps, total = levels[0], 0
    for domain, members in by_domain(slots, caps[0].key).items():
        inside = _most(members, levels[1:], each)
        total += (
            inside if domain is None else min(inside, *(cap.room.get(domain, cap.elsewhere) for cap in caps))
        )
    return total


def obstacles_of(slots: Iterable[Slot]) -> Counter[Obstacle]:
    nodes: Counter[Obstacle] = Counter()
    for slot in slots:
        nodes[slot.obstacle] += slot.copies
    return nodes
