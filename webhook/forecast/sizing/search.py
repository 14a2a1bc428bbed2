"""The fewest nodes on which every order that is tried places a pool's pods, and the count below which none can."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

from webhook.forecast.scheduler.filters import occupancy_without
from webhook.forecast.scheduler.plugins.obstacles import ObstacleKind
from webhook.forecast.scheduler.shared_room import PodGroup
from webhook.forecast.scheduler.together import proof_against
from webhook.forecast.sizing.filling import Left, Survive, TooFew, filled
from webhook.forecast.sizing.pool import Pool
from webhook.forecast.workloads.replacement import Replacement
from webhook.model.podspec import COMPUTE
from webhook.model.quantity import add_to

# A count is tried in up to this many orders, with no more pods than this in all, and always in two.
_MOST_ORDERS, _MOST_PLACED = 50, 3000
# Of the ways to deal out the nodes that do not divide evenly, how many are tried. Four zones have at most six.
_MOST_SPLITS = 6
_LIMITS = {
    ObstacleKind.SLOTS: "pods",
    ObstacleKind.ATTACH_LIMIT: "volume attachments",
    ObstacleKind.PORT: "host ports",
    ObstacleKind.ANTI_AFFINITY: "anti-affinity",
    ObstacleKind.REPELLED: "anti-affinity",
    ObstacleKind.SKEWED: "topology spread",
    ObstacleKind.AFFINITY: "pod affinity",
}
Split = Mapping[str, int]


class Sizing(NamedTuple):
    by_zone: Split
    lower_bound: int
    # What one node fewer runs out of.
    limited_by: str
    orders: int
    # For each workload, the most pods that stay without a node at any count.
    left: list[Left]


def sized(pool: Pool, survive: Survive) -> Sizing:
    orders, shortages = list(enumerate(_orders(pool))), dict[int, TooFew]()

    def attempt(count: int, tried: int) -> tuple[Split, list[Left]] | None:
        for split in islice(_splits(pool.zones, count), _MOST_SPLITS):
            plays: list[list[Left]] = []
            try:
                for seed, order in orders[:tried]:
                    plays.append(filled(pool, split, order, survive, Random(seed)))
                return split, _worst(plays)
            except TooFew as shortage:
                shortages.setdefault(count, shortage)
                # The order that has just failed is the likeliest to fail next.
                orders.insert(0, orders.pop(len(plays)))
        return None

    # One order finds the neighbourhood, and all have to agree on the count.
    (scarcest, high), low, step = _by_amounts(pool), 0, 1
    while not attempt(high, 1):
        low, high, step = high + 1, high + step, 2 * step
    count = high
    if low or attempt(max(0, high - 1), 1):
        count = bisect_left(range(high), True, low, key=lambda n: bool(attempt(n, 1)))
    while not (found := attempt(count, len(orders))):
        count += 1 + count // 100
    by_zone, left = found
    bound = bisect_left(range(count), True, key=lambda n: not _is_ruled_out(pool, n, survive, left))
    nearest = shortages.get(max((n for n in shortages if n < count), default=0)) if count else None
    return Sizing(by_zone, bound, _limit_in(nearest, scarcest, survive), len(orders), left)


def _orders(pool: Pool) -> list[list[Replacement]]:
    """The scheduler spreads pods out, so small ones that come first leave no node free for a large one."""
    pods, random = list(pool.pods.elements()), Random(0)

    def share(each: Replacement, names: Sequence[str]) -> float:
        return max(
            (each.spec.node_cost.get(name, 0) / (pool.allocatable.get(name) or 1) for name in names),
            default=0,
        )

    def is_choosy(each: Replacement) -> bool:
        return each.subject.has_pod_rules or len(each.subject.rules) > 1 or bool(each.subject.volumes)

    orders = [
        sorted(pods, key=lambda each: share(each, COMPUTE)),
        sorted(pods, key=lambda each: (is_choosy(each), share(each, COMPUTE))),
        *(sorted(pods, key=lambda each: share(each, [name])) for name in COMPUTE),
    ]
    count = max(2, min(_MOST_ORDERS, _MOST_PLACED // (len(pods) or 1)))
    while len(orders) < count:
        # Workloads come one after another, or all at once.
        rank = {each.uid: random.random() for each in pool.pods}
        orders.append(
            sorted(pods, key=lambda each: rank[each.uid])
            if len(orders) % 4
            else random.sample(pods, len(pods))
        )
    return orders[:count]


def _splits(zones: Sequence[str], count: int) -> Iterator[Split]:
    each, rest = divmod(count, len(zones))
    for larger in combinations(zones, rest):
        yield {zone: each + (zone in larger) for zone in zones}


def _by_amounts(pool: Pool) -> tuple[str, int]:
    """Returns the resource that takes the most nodes, and how many, were pods cut to fit."""
    free, total = pool.free_in(pool.zones[0]), dict[str, int]()
    for each, count in pool.pods.items():
        if all(amount <= free.get(name, 0) for name, amount in each.spec.node_cost.items()):
            add_to(total, each.spec.node_cost, count)
    name = max(total, key=lambda name: total[name] / free[name], default="")
    return name, -(-total[name] // free[name]) if name else 0


def _worst(plays: Sequence[Sequence[Left]]) -> list[Left]:
    """Returns for each workload, with and without a loss, the most pods that one order leaves."""
    worst: dict[tuple[str, bool], Left] = {}
    for play in plays:
        summed: dict[tuple[str, str], Left] = {}
        for left in play:
            first = summed.setdefault((left.replacement.uid, left.after), left._replace(pods=0))
            summed[left.replacement.uid, left.after] = first._replace(pods=first.pods + left.pods)
        for (uid, after), left in summed.items():
            worst[uid, bool(after)] = max(
                worst.get((uid, bool(after)), left), left, key=lambda each: each.pods
            )
    return list(worst.values())


def _is_ruled_out(pool: Pool, count: int, survive: Survive, left: Sequence[Left]) -> bool:
    """Returns whether it is proven that no order, and no way to deal out that many nodes, holds the pods."""

    def groups(*, after_loss: bool) -> list[PodGroup]:
        # With fewer nodes a spread has fewer domains and may be easier to meet, so it proves nothing.
        excused = {each.replacement.uid for each in left if after_loss or not each.after}
        return [
            PodGroup(pool.subjects[each].with_spec(topology_spread_constraints=()), pods)
            for each, pods in pool.pods.items()
            if each.uid not in excused
        ]

    def is_too_few(split: Split, wanted: Sequence[PodGroup]) -> bool:
        return proof_against(wanted, occupancy_without(frozenset(), pool.made_of(split)[0])) is not None

    def after_losses(split: Split) -> Iterator[Split]:
        for zone in (zone for zone in split if split[zone] and survive is not Survive.NONE):
            yield {**split, zone: split[zone] - 1 if survive is Survive.NODE else 0}

    whole, surviving = groups(after_loss=False), groups(after_loss=True)
    splits = list(islice(_splits(pool.zones, count), 8 * _MOST_SPLITS + 1))
    # Past that many ways, one with a node more in every zone stands for them all.
    splits = (
        splits
        if len(splits) <= 8 * _MOST_SPLITS
        else [dict.fromkeys(pool.zones, -(-count // len(pool.zones)))]
    )
    return all(
        any(is_too_few(rest, surviving) for rest in after_losses(split)) or is_too_few(split, whole)
        for split in splits
    )


def _limit_in(shortage: TooFew | None, scarcest: str, survive: Survive) -> str:
    if shortage is None:
        return scarcest
    if not shortage.obstacles:
        return f"the loss of a {survive}" if shortage.after_loss else scarcest
    meant = Counter(
        {obstacle: nodes for obstacle, nodes in shortage.obstacles.items() if not obstacle.by_design}
    )
    if not meant:
        return "zones"
    [(obstacle, _)] = meant.most_common(1)
    return (
        obstacle.detail.partition("=")[0]
        if obstacle.kind is ObstacleKind.RESOURCE
        else _LIMITS.get(obstacle.kind, "zones")
    )
