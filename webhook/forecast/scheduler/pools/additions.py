"""About how many nodes the pools will add for pods that fit, and what had to be assumed of them."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from webhook.forecast.scheduler.plugins.domains import max_placeable
from webhook.forecast.scheduler.pools.growth import Growth
from webhook.forecast.scheduler.pools.limits import Left, most_pods
from webhook.forecast.scheduler.pools.pool import Pool
from webhook.forecast.wording import ASSUMED_TO_SUIT, counted


class Addition(NamedTuple):
    pool: Pool
    pods: int
    # Pods of other workloads may share a node, so it need not be whole. None if the nodes' size is not known.
    nodes: float | None

    @property
    def whole_nodes(self) -> int | None:
        return None if self.nodes is None else math.ceil(self.nodes - 1e-9)

    def __str__(self) -> str:
        nodes = "nodes" if self.whole_nodes is None else f"about {counted(self.whole_nodes, 'node')}"
        return (
            f"{self.pool.autoscaler} will add {nodes} to {self.pool.title}, for {counted(self.pods, 'pod')}"
        )

    @property
    def assumption(self) -> str:
        """Returns what cannot be bounded about it, if anything."""
        if self.nodes is not None:
            return ""
        setting = "instanceTypes" if self.pool.plans_spreads else "nodeGroups"
        return (
            f"the nodes of {self.pool.title} {ASSUMED_TO_SUIT}, "
            f"as neither the API nor the policy's {setting} shows them"
        )


def additions_for(growth: Growth, pods: int, left: Left) -> Iterator[Addition]:
    """Yields where the pods that today's nodes cannot take are likely to go. Pools are in order of preference."""
    pods -= sum(max_placeable(groups, []) for groups in growth.coming.values())
    found = (
        [(pool, sizes) for pool in growth.pools if (sizes := growth.sizes_of(pool, left))] if pods > 0 else []
    )
    domains = {tuple(map(o.node.labels.get, growth.offers.topology)) for _, sizes in found for o, _ in sizes}
    even = -(-pods // len(domains)) if growth.skews and domains else pods
    for pool, sizes in found:
        own = len({tuple(map(offer.node.labels.get, growth.offers.topology)) for offer, _ in sizes})
        apart = set(growth.filters.affinities.anti_affinity_keys) & growth.offers.topology
        share = min(pods, own if apart else even * own, most_pods(pool, sizes, growth.cost, left))
        room = max((size.room for _, size in sizes if size.is_known), default=0)
        least = min(share, own) if growth.skews or apart else 0
        if share > 0:
            yield Addition(pool, share, max(least, share / room) if room else None)
            pods -= share


def merged(additions: Iterable[Addition]) -> list[Addition]:
    """Returns one for each pool."""
    found: dict[str, Addition] = {}
    for each in additions:
        if other := found.get(each.pool.title):
            nodes = None if each.nodes is None or other.nodes is None else each.nodes + other.nodes
            each = Addition(each.pool, each.pods + other.pods, nodes)
        found[each.pool.title] = each
    return list(found.values())
