"""What is left under a pool's limits, and the most pods that whole nodes within that can hold."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from webhook.cluster.checkpoint import checkpoint
from webhook.forecast.scheduler.filters import Filters
from webhook.forecast.scheduler.pools.offers import ENDLESS, Offer, Size, needed_for
from webhook.forecast.scheduler.pools.pool import NODES, Limit, Member, Pool
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.quantity import UNIT, Resources, add_to

# Up to this many steps of the smallest difference between sizes, whole nodes are counted exactly.
_MOST_STEPS = 128
Left = Mapping[Limit, int]


def with_freed(left: Left, freed: Mapping[Pool, Mapping[str, Resources]]) -> Left:
    """Takes, by pool and node, what the removal of nodes gives back."""
    if not any(freed.values()):
        return left
    nodes: dict[Limit, dict[str, Resources]] = {}
    for pool, gone in freed.items():
        for limit in pool.limits:
            nodes.setdefault(limit, {}).update(gone)
    more = {
        limit: sum(each.get(limit.resource, 0) for each in gone.values()) for limit, gone in nodes.items()
    }
    return {**left, **{limit: left[limit] + amount for limit, amount in more.items()}}


def passed_by(capacity: Resources, pool: Pool, left: Left) -> Limit | None:
    """Returns a limit that one more node would pass. A node is started only if all of it fits under all of them."""
    return next((limit for limit in pool.limits if capacity.get(limit.resource, 0) > left[limit]), None)


def viable(offers: Iterable[Offer], cost: Resources, left: Left) -> list[tuple[Offer, Size]]:
    found: list[tuple[Offer, Size]] = []
    last, sizes = None, list[Size]()
    for offer in offers:
        # The offers of a pool's domains usually share their sizes.
        if (offer.sizes, offer.overhead) != last:
            last = offer.sizes, offer.overhead
            sizes = [s for s in offer.sizes if not passed_by(needed_for(offer, s, cost), offer.pool, left)]
        found += [(offer, size) for size in sizes]
    return found


def most_under(limit: Limit, left: int, sizes: Iterable[tuple[Offer, Size]], cost: Resources) -> int:
    """Returns the most pods on nodes of these sizes that have no more than `left` in all."""
    name, whole, most = limit.resource, set[tuple[int, int]](), 0
    for offer, size in sizes if limit.firm else ():
        if size.is_known or name == NODES:
            whole.add((size.template.capacity.get(name, UNIT if name == NODES else 0), size.room))
        elif name in cost:
            # At best it is one node that has all that is left, unless so many pods may not share one.
            each = size.room * cost[name] + offer.overhead.get(name, 0)
            most = max(
                most,
                left // each * size.room + max(0, left % each - offer.overhead.get(name, 0)) // cost[name],
            )
        else:
            return ENDLESS
    if not limit.firm or any(capacity <= 0 for capacity, _ in whole):
        return ENDLESS
    return min(ENDLESS, max(most, _knapsack(frozenset(whole), left) if whole else 0))


def most_pods(pool: Pool, sizes: Sequence[tuple[Offer, Size]], cost: Resources, left: Left) -> int:
    bounds = (most_under(limit, left[limit], sizes, cost) for limit in pool.limits)
    return min(bounds, default=ENDLESS) if sizes else 0


@lru_cache(maxsize=1024)
def _knapsack(nodes: frozenset[tuple[int, int]], left: int) -> int:
    """Takes each sort of node as what it counts against the limit, and the pods that it holds."""
    step = math.gcd(*(capacity for capacity, _ in nodes))
    if left // step > _MOST_STEPS and len(nodes) > 1:
        return max(left * room // capacity for capacity, room in nodes)
    if len(nodes) == 1:
        [(capacity, room)] = nodes
        return max(0, left) // capacity * room
    best = [0] * (max(0, left) // step + 1)
    for capacity, room in dict(sorted(nodes)).items():
        checkpoint()
        for at in range(capacity // step, len(best)):
            best[at] = max(best[at], best[at - capacity // step] + room)
    return best[-1]


def freed_in(pool: Pool, filters: Filters, now: float, *, only_empty: bool = False) -> dict[str, Resources]:
    """Returns, by node, what its removal or its repacking may give back once the pod has taken what it can."""
    nodes, freed = filters.occupancy.cluster.named(Node), {}
    for member in pool.removable(now) if pool.removable else ():
        checkpoint()
        if (node := nodes.get(member.node)) and (
            slack := _slack(member, node, filters, only_empty=only_empty)
        ):
            freed[node.name] = slack
    return freed


def _slack(member: Member, node: Node, filters: Filters, *, only_empty: bool) -> Resources:
    cluster, occupancy, cost = (
        filters.occupancy.cluster,
        filters.occupancy,
        filters.subject.pod.spec.node_cost,
    )
    if node.lost or node.leaving:
        return member.capacity

    def is_load(pod: Pod) -> bool:
        return occupancy.stays(pod) and not cluster.belongs_to_node(pod)

    repacked = member.repacked and not only_empty
    load = (pod.spec.node_cost for pod in cluster.pods.by_node[node.name] if is_load(pod))
    if not repacked and any(load):
        return {}
    own = filters.room(node, within_skew=False)[0]
    costs = [*load, *[cost] * own]
    if not costs:
        return member.capacity
    spare, slack = dict(node.allocatable), dict(member.capacity)
    add_to(spare, occupancy.held_on(node.name), -1)
    add_to(spare, cost, -own)
    # A node that has no room for one more of any of its pods is as full as repacking would make it.
    if not (repacked and any(all(n <= spare.get(name, 0) for name, n in each.items()) for each in costs)):
        return {}
    for each in costs:
        add_to(slack, each, -1)
    return slack
