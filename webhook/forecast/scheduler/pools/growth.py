"""The most copies of one pod that today's nodes and the pools' new ones can take together."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property, partial
from typing import NamedTuple

from msgspec.structs import replace

from webhook.forecast.scheduler.count import most_placed
from webhook.forecast.scheduler.filters import Filters
from webhook.forecast.scheduler.node_groups import PreFilterState
from webhook.forecast.scheduler.plugins.domains import NodeGroup, by_domain, max_placeable
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME, Obstacle, ObstacleKind
from webhook.forecast.scheduler.plugins.spread import Skew
from webhook.forecast.scheduler.pools.limits import (
    Left,
    freed_in,
    most_pods,
    most_under,
    viable,
    with_freed,
)
from webhook.forecast.scheduler.pools.offers import ENDLESS, OTHER, Offer, Offers, Refusal, Size, copies
from webhook.forecast.scheduler.pools.pool import NODES, Limit, Pool
from webhook.forecast.scheduler.pools.sorts import Pools
from webhook.forecast.scheduler.pools.spreads import (
    largest_started,
    planned_domains,
    planned_level,
    with_new_domains,
)
from webhook.model.node import Node
from webhook.model.quantity import Resources

Sizes = list[tuple[Offer, Size]]


class Part(NamedTuple):
    """What one pool can add in one domain of each topology."""

    pool: Pool
    sizes: Sizes
    pods: int
    # How many pools can each add as much.
    times: int = 1

    @property
    def offer(self) -> Offer:
        return self.sizes[0][0]


class Growth:
    """Takes `turned_away` to mean that the scheduler has just found no room, whatever the view holds."""

    def __init__(
        self,
        filters: Filters,
        pools: Pools,
        now: float,
        *,
        nodes: PreFilterState | None = None,
        turned_away: bool = False,
        likeliest: bool = False,
    ) -> None:
        self.filters, self.pools, self._now, self._turned_away = filters, pools, now, turned_away
        self.offers, self.left = Offers(filters, likeliest=likeliest), pools.left
        self.cost, self._answers = self.offers.cost, dict[Pool, list[Offer] | Refusal]()
        self._fixed_nodes = nodes
        self.skews = [skew for skew in filters.spreads.skews if skew.rule.topology_key != HOSTNAME]
        self.is_plain = not (
            filters.spreads.skews or self.offers.topology or filters.affinities.affinity_keys
        )

    @cached_property
    def nodes(self) -> PreFilterState:
        given = self._fixed_nodes
        return given.growing() if given else PreFilterState(self.filters, growing=True)

    @cached_property
    def today(self) -> list[NodeGroup]:
        groups = self.nodes.groups
        return [group._replace(pods_per_node=0) for group in groups] if self._turned_away else groups

    @cached_property
    def coming(self) -> dict[Pool, list[NodeGroup]]:
        """Returns the nodes that are on their way, and that the pod can use."""
        found: dict[Pool, list[NodeGroup]] = {}
        for pool in self.pools:
            for node in pool.coming:
                room, obstacle = self.filters.room(self.offers.beside_daemons(node), within_skew=False)
                if room:
                    node = replace(node, labels={k: v for k, v in node.labels.items() if k != HOSTNAME})
                    found.setdefault(pool, []).append(NodeGroup(node, min(room, self._per_node), 1, obstacle))
        return found

    @cached_property
    def there(self) -> list[NodeGroup]:
        return [*self.today, *(group for groups in self.coming.values() for group in groups)]

    @cached_property
    def _fits_there(self) -> int:
        return max_placeable(self.there, self.nodes.one_per_domain)

    @property
    def fits_today(self) -> int:
        return max_placeable(self.today, self.nodes.one_per_domain)

    @cached_property
    def _per_node(self) -> int:
        """Returns the most pods that their rules let one new node have."""
        spreads = (s for s in self.filters.spreads.skews if s.rule.topology_key == HOSTNAME)
        levels = (
            s.best_lowest(self.today, []) + s.rule.max_skew
            for s in spreads
            if len(s.counts) >= s.rule.min_domains
        )
        return 1 if HOSTNAME in self.filters.affinities.anti_affinity_keys else min(levels, default=ENDLESS)

    def answer_of(self, pool: Pool) -> list[Offer] | Refusal:
        if pool not in self._answers:
            self._answers[pool] = self._answer(pool)
        return self._answers[pool]

    def _answer(self, pool: Pool) -> list[Offer] | Refusal:
        if (first := self.pools.first_like(pool, self.offers.keys)) is not pool:
            found = self.answer_of(first)
            return (
                found._replace(pool=pool)
                if isinstance(found, Refusal)
                else [Offer(pool, *o[1:]) for o in found]
            )
        found = self.offers.of(pool)
        if isinstance(found, Refusal) or self._per_node == ENDLESS:
            return found
        return [
            offer._replace(sizes=[s._replace(room=min(s.room, self._per_node)) for s in offer.sizes])
            for offer in found
        ]

    def is_open(self, pool: Pool) -> bool:
        return not pool.closed and self.filters.subject.pod.spec.priority >= pool.least_priority

    def offers_of(self, pool: Pool) -> list[Offer]:
        found = self.answer_of(pool) if self.is_open(pool) else []
        return [] if isinstance(found, Refusal) else found

    def has_known_size(self, pool: Pool) -> bool:
        return any(size.is_known for offer in self.offers_of(pool) for size in offer.sizes)

    def suited(self) -> list[Pool]:
        """Returns the pools that would add a node for the pod but for their limits, with those known to first."""
        by_sort = self.pools.by_sort(self.offers.keys)
        known = {
            first: self.has_known_size(first)
            for first in dict.fromkeys(by_sort.values())
            if self.offers_of(first)
        }
        kinds = sorted({*known.values()}, reverse=True)
        return [pool for kind in kinds for pool, first in by_sort.items() if known.get(first) is kind]

    def domain_of(self, offer: Offer, key: str) -> str | None:
        """Returns the domain of its nodes; None if they may be in any number of domains."""
        value = offer.node.labels.get(key)
        if value != OTHER:
            return value
        return (
            f"that of {offer.pool.title}"
            if not offer.pool.plans_spreads and key in self._one_at_a_time
            else None
        )

    @cached_property
    def _one_at_a_time(self) -> set[str]:
        """Returns the topologies in which a group's first node takes one pod, and no further node would take any.

        cluster-autoscaler takes a group's next node to be in the domain of one that it has, so it then stops.
        """
        groups = sum(self.is_open(pool) for pool in self.pools)
        few = (s.rule for s in self.skews if len(s.counts) + groups < s.rule.min_domains)
        return {
            *self.filters.affinities.anti_affinity_keys,
            *(r.topology_key for r in few if r.max_skew == 1),
        }

    def evens_out(self, pool: Pool) -> bool:
        """Returns whether the pod's one rule is a spread, in each of whose domains the pool can add nodes."""
        affinities, skews = self.filters.affinities, self.filters.spreads.skews
        if len(skews) != 1 or not self.skews or affinities.affinity_keys or affinities.anti_affinity_keys:
            return False
        [skew] = skews
        counted = {*skew.counts, *self.planned_domains(skew)}
        offered = {self.domain_of(offer, skew.rule.topology_key) for offer in self.offers_of(pool)}
        return len(skew.counts) >= skew.rule.min_domains and counted <= offered

    def usable(self) -> Iterator[Pool]:
        return (pool for pool in self.pools if pool in self.coming or self.offers_of(pool))

    def is_spent(self, pool: Pool, left: Left) -> bool:
        """Returns whether a limit has less left than the pod alone needs, so that no size matters."""
        return any(
            left[limit] < self.cost.get(limit.resource, limit.resource == NODES) for limit in pool.limits
        )

    def sizes_of(self, pool: Pool, left: Left) -> Sizes:
        return [] if self.is_spent(pool, left) else viable(self.offers_of(pool), self.cost, left)

    def after_removals(self, *, only_empty: bool = False) -> Left:
        """Returns what is left once the autoscaler has removed the nodes that it may."""
        shrinking = [pool for pool in self.pools if pool.removable and pool.limits]
        shared = any(limit.holder != pool.title for pool in shrinking for limit in pool.limits)
        first_like = partial(self.pools.first_like, keys=self.offers.keys)
        freeing = (pool for pool in shrinking if shared or self.offers_of(first_like(pool)))
        freed = {pool: freed_in(pool, self.filters, self._now, only_empty=only_empty) for pool in freeing}
        return with_freed(self.left, freed)

    def lifted(self, pools: Collection[Pool], left: Left) -> dict[Limit, int]:
        return {**left, **{limit: ENDLESS**2 for pool in pools for limit in pool.limits}}

    def fits(self, wanted: int, left: Left) -> int:
        """Returns how many pods fit, or at least `wanted` if that many may."""
        now = self._fits_there
        added, enough, sizes, each, times = 0, 1, dict[Pool, Sizes](), dict[Pool, int](), dict[Pool, int]()
        for pool, count in self.pools.twins(self.offers.keys, left):
            if pool not in sizes and (found := self.sizes_of(pool, left)):
                sizes[pool], each[pool] = found, most_pods(pool, found, self.cost, left)
            if pool in sizes:
                added += each[pool] * (count - times.get(pool, 0))
                times[pool] = count
                # The first few pools usually do. Trying at every fourfold count keeps the work linear.
                if now + added >= wanted and len(sizes) >= enough:
                    if (fits := self._fits_in(sizes, times, now, wanted, left, added)) >= wanted:
                        return fits
                    enough = 4 * len(sizes)
        return self._fits_in(sizes, times, now, wanted, left, added)

    def _fits_in(
        self,
        sizes: Mapping[Pool, Sizes],
        times: Mapping[Pool, int],
        now: int,
        wanted: int,
        left: Left,
        added: int,
    ) -> int:
        """Takes the pods that fit `now`, and those that these pools add if each is taken by itself."""
        for limit in {limit for pool in sizes for limit in pool.limits if limit.holder != pool.title}:
            under = [size for pool in sizes if limit in pool.limits for size in sizes[pool]]
            others = (
                times[pool] * most_pods(pool, sizes[pool], self.cost, left)
                for pool in sizes
                if limit not in pool.limits
            )
            added = min(added, most_under(limit, left[limit], under, self.cost) + sum(others))
        if self.is_plain:
            return now + added
        return min(now + added, self._by_topology(self.parts(sizes, left, times), wanted))

    def parts(self, sizes: Mapping[Pool, Sizes], left: Left, times: Mapping[Pool, int] = {}) -> list[Part]:
        domains: dict[tuple[object, ...], Sizes] = {}
        for pool, each in sizes.items():
            for offer, size in each:
                domains.setdefault((pool, *map(offer.node.labels.get, self.offers.topology)), []).append(
                    (offer, size)
                )
        parts: list[Part] = []
        for own in domains.values():
            pool = own[0][0].pool
            # A pool usually has the same sizes in each domain.
            is_same = parts and parts[-1].pool is pool and _room_of(parts[-1].sizes) == _room_of(own)
            pods = parts[-1].pods if is_same else most_pods(pool, own, self.cost, left)
            parts.append(Part(pool, own, pods, times.get(pool, 1)))
        for skew in self.skews if any(part.pool.plans_spreads for part in parts) else ():
            parts = self._as_planned(skew, parts)
        return [part for part in parts if part.pods]

    def planned_domains(self, skew: Skew) -> dict[str, Pool | None]:
        """Returns the domains that Karpenter counts, each with a pool that has it."""
        return self._planned[self.skews.index(skew)]

    @cached_property
    def _planned(self) -> list[dict[str, Pool | None]]:
        sorts = dict.fromkeys(self.pools.by_sort(self.offers.keys).values())
        return [planned_domains(skew, sorts, self.offers, self.filters) for skew in self.skews]

    @cached_property
    def _room_there(self) -> dict[str, dict[str | None, int]]:
        """Returns, by each spread's key and domain, how many pods fit on the nodes that are there."""
        limits = self.nodes.one_per_domain
        return {
            key: {domain: max_placeable(own, limits) for domain, own in by_domain(self.there, key).items()}
            for key in (skew.rule.topology_key for skew in self.skews)
        }

    def reach(self, skew: Skew, parts: Sequence[Part]) -> dict[str, int]:
        """Returns the most pods that each domain which Karpenter counts could come to have."""
        room = dict(self._room_there[key := skew.rule.topology_key])
        for part in parts:
            domain = self.domain_of(part.offer, key)
            room[domain] = room.get(domain, 0) + part.pods * part.times
        return {
            domain: skew.counts.get(domain, 0) + room.get(domain, 0) for domain in self.planned_domains(skew)
        }

    def _as_planned(self, skew: Skew, parts: Sequence[Part]) -> list[Part]:
        """Karpenter starts a node only for a pod that its own count allows, and the scheduler then fills that."""
        key = skew.rule.topology_key
        reach = self.reach(skew, parts)
        if not reach or (
            len(reach) < skew.rule.min_domains and any(self.domain_of(p.offer, key) is None for p in parts)
        ):
            return list(parts)
        # Karpenter does not reckon with preemption, so it may start a node although today's have room.
        room = {} if self.filters.occupancy.making_room else self._room_there[key]
        level, found = planned_level(skew, reach), []
        for part in parts:
            if part.pool.plans_spreads and (domain := self.domain_of(part.offer, key)):
                pods = level - skew.counts.get(domain, 0) - room.get(domain, 0)
                # Any node that it starts has room for a pod.
                if pods < part.pods:
                    sizes = [size for _, size in part.sizes]
                    most = pods - 1 + largest_started(part.pool, sizes, pods) if pods > 0 else 0
                    part = part._replace(pods=min(part.pods, most))
            found.append(part)
        return found

    def _group(self, part: Part) -> NodeGroup:
        """Returns the part as one node for each pod. A node without a label is in no domain that is limited."""
        labels = {key: domain for key in self.offers.topology if (domain := self.domain_of(part.offer, key))}
        return NodeGroup(
            replace(part.offer.node, labels=labels), part.pods * part.times, 1, Obstacle(ObstacleKind.SLOTS)
        )

    def _by_topology(self, parts: Sequence[Part], wanted: int) -> int:
        new, spreads = [*self.there[len(self.today) :], *map(self._group, parts)], copy(self.filters.spreads)
        spreads.skews = [found for skew in spreads.skews if (found := with_new_domains(skew, new))]
        return most_placed([*self.today, *new], self.nodes, spreads, wanted).fits

    def most_beside(self, ahead: Sequence[tuple[Resources, int]], left: Left) -> int:
        """Returns the most pods that the pools can add, once these numbers of other pods have had their room."""
        sizes = {pool: found for pool in self.pools if (found := self.sizes_of(pool, left))}

        def pieces(piece: Resources) -> int:
            """Returns how many pieces of that size there is room for, less those that the others use up."""
            total = sum(
                most_pods(pool, [(o, s._replace(room=copies(s.free, piece))) for o, s in own], piece, left)
                for pool, own in sizes.items()
            )
            total += sum(copies(node.allocatable, piece) for pool in self.coming for node in pool.coming)
            return total - sum(copies(cost, piece) * pods for cost, pods in ahead)

        by_amount = (pieces({name: 1}) // amount for name, amount in self.cost.items())
        return max(0, min(pieces(self.cost), *by_amount))

    def doubt(self) -> str:
        """Returns why the pools may add more than their limits and sizes say now; empty if they cannot."""
        for pool in self.pools:
            if self.offers.outright_refusal(pool):
                if pool.keeps_nodes or not any(self._has_usable_node(pool)):
                    continue
            elif pool.closed:
                return f"it rests on the state of {pool.title}, which can change at any moment"
            if not pool.keeps_nodes or any(pool.removable(self._now) if pool.removable else ()):
                return f"{pool.autoscaler} may remove nodes of {pool.title}, which moves pods and frees its limits"
            if pool.is_starting or pool.coming:
                return f"a node of {pool.title} is on its way"
            if not self.is_spent(pool, self.left) and any(template.assumed for template in pool.templates):
                return f"it rests on what the new nodes of {pool.title} are assumed to be"
        if not self.pools:
            return "it rests on the lack of a NodePool, which may be created next"
        return "it rests on how the autoscaler plans a spread" if self.skews else ""

    def _has_usable_node(self, pool: Pool) -> Iterator[bool]:
        """A node may suit the pod though its pool does not, if it was labelled since or the pool has changed."""
        nodes = self.filters.occupancy.cluster.named(Node)
        members = pool.removable(self._now) if pool.removable else ()
        return (self.filters.subject.filter(nodes[member.node]) is None for member in members)


def _room_of(sizes: Sizes) -> list[tuple[Resources, Size]]:
    return [(offer.overhead, size) for offer, size in sizes]
