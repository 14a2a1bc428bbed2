"""Which pools would make the same nodes for a pod. Clusters with many pools stamp them from a few patterns."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache

from webhook.cluster.bounded import make_room
from webhook.cluster.checkpoint import checkpoint
from webhook.forecast.scheduler.pools.pool import Limit, NodeTemplate, Pool
from webhook.model.karpenter import CAPACITY_TYPE
from webhook.model.quantity import UNIT

# The ends of the labels by which clouds give a size, with what one of their units is.
SIZE_LABELS = {
    ("/instance-cpu", "/sku-cpu"): ("cpu", UNIT),
    ("/instance-memory", "/sku-memory"): ("memory", UNIT * 2**20),
}


class Pools(tuple[Pool, ...]):
    """Pools in their autoscaler's order. What is found of them holds for all pods that read the same labels."""

    @cached_property
    def left(self) -> Mapping[Limit, int]:
        return {limit: limit.most - limit.used for pool in self for limit in pool.limits}

    @cached_property
    def _sorted(self) -> dict[frozenset[str], tuple[dict[Pool, Pool], dict[Pool, int]]]:
        return {}

    def _sorted_by(self, keys: frozenset[str]) -> tuple[dict[Pool, Pool], dict[Pool, int]]:
        if keys not in self._sorted:
            firsts: dict[object, Pool] = {}
            by_sort = {pool: firsts.setdefault(_sort_of(pool, keys), pool) for pool in self}
            make_room(self._sorted)
            self._sorted[keys] = by_sort, _twins(by_sort, self.left)
        return self._sorted[keys]

    def first_like(self, pool: Pool, keys: frozenset[str]) -> Pool:
        """Returns the first of its sort. The very first pool usually does, and needs no look at the others."""
        return pool if pool is self[0] else self.by_sort(keys)[pool]

    def by_sort(self, keys: frozenset[str]) -> Mapping[Pool, Pool]:
        """Returns, for each pool, the first of its sort."""
        return self._sorted_by(keys)[0]

    def twins(self, keys: frozenset[str], left: Mapping[Limit, int]) -> Iterator[tuple[Pool, int]]:
        """Yields pools with how many can each add as much. The first also comes alone, as it usually does."""
        yield from zip(self[:1], [1], strict=False)
        by_sort, today = self._sorted_by(keys)
        yield from (today if left is self.left else _twins(by_sort, left)).items()


def _twins(by_sort: Mapping[Pool, Pool], left: Mapping[Limit, int]) -> dict[Pool, int]:
    firsts: dict[Hashable, Pool] = {}
    return Counter(
        firsts.setdefault((first, *[(limit.resource, left[limit]) for limit in pool.limits]), pool)
        for pool, first in by_sort.items()
    )


def _sort_of(pool: Pool, keys: frozenset[str]) -> object:
    """Returns one object for all pools that differ only in their names, limits and labels other than these."""
    if (found := pool.sorts.get(keys)) is None:
        make_room(pool.sorts)
        # A node group is its own domain wherever its labels are unknown.
        found = pool.sorts[keys] = _token(_traits(pool, keys)) if pool.plans_spreads else pool.title
    return found


def _traits(pool: Pool, keys: frozenset[str]) -> Hashable:
    sized = (key for key in pool.rules if any(map(key.endswith, SIZE_LABELS)))
    rules = frozenset((key, *pool.rules.get(key, ())) for key in (*keys, *sized, CAPACITY_TYPE))
    templates = tuple((each.name, _looks(each, keys), _size(each)) for each in pool.templates)
    state = (pool.closed is None, pool.least_priority, pool.reserves())
    return keys, rules, pool.taints, templates, frozenset(filter(pool.is_given, keys)), state


@lru_cache(maxsize=256)
def _token(_traits: Hashable) -> object:
    """The traits are too large to hash at each use."""
    return object()


def alike(templates: Sequence[NodeTemplate], keys: frozenset[str]) -> Sequence[Sequence[NodeTemplate]]:
    """Returns the templates in classes that these labels do not tell apart, with each size once in a class."""
    return [templates] if len(templates) == 1 else _classes(tuple(templates), keys)


@lru_cache(maxsize=256)
def _classes(templates: tuple[NodeTemplate, ...], keys: frozenset[str]) -> list[list[NodeTemplate]]:
    classes: dict[Hashable, dict[Hashable, NodeTemplate]] = {}
    for template in templates:
        classes.setdefault(_looks(template, keys), {}).setdefault(_size(template), template)
    return [list(sizes.values()) for sizes in classes.values()]


@lru_cache(maxsize=4096)
def _looks(template: NodeTemplate, keys: frozenset[str]) -> Hashable:
    checkpoint()
    labels = tuple(tuple(template.labels.get(key, ())) for key in sorted(keys))
    return labels, template.taints, template.unstated


@lru_cache(maxsize=4096)
def _size(template: NodeTemplate) -> Hashable:
    amounts = (template.allocatable, template.capacity, template.at_most, template.likely)
    return tuple(tuple(each.items()) for each in amounts)
