"""Sets of items under a key, and under labels."""

from collections.abc import Collection, Hashable, Iterator, Mapping, MutableMapping
from typing import Generic, TypeVar

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.layer import Layered, is_borrowed
from webhook.cluster.totals import Totals
from webhook.model.selector import Selector
from webhook.model.sharing import Labels

K = TypeVar("K", bound=Hashable)
V = TypeVar("V", bound=Hashable)


class Groups(Layered, Generic[K, V]):
    """A key goes with its last item, so memory follows the cluster and not its history."""

    # Most groups are the pods or the revisions of one workload, and a set of ten is six times the size of a tuple.
    largest_tuple = 16

    def __init__(self) -> None:
        self._groups: MutableMapping[K, set[V] | tuple[V, ...]] = {}

    def __getitem__(self, key: K) -> Collection[V]:
        return self._groups.get(key, ())

    def __bool__(self) -> bool:
        return bool(self._groups)

    def __iter__(self) -> Iterator[K]:
        return iter(self._groups)

    def update(self, key: K, item: V, *, present: bool) -> bool:
        """Adds or removes the item, and returns whether its key came or went."""
        group = self._groups.get(key, ())
        if (item in group) == present:
            return False
        came_or_went = len(group) == (0 if present else 1)
        if came_or_went and not present:
            del self._groups[key]
        elif isinstance(group, set):
            if is_borrowed(self._groups, key):
                group = self._groups[key] = set(group)
            (group.add if present else group.remove)(item)
        elif present:
            self._groups[key] = (*group, item) if len(group) < self.largest_tuple else {*group, item}
        else:
            at = group.index(item)
            self._groups[key] = group[:at] + group[at + 1 :]
        return came_or_went


class LabelIndex(Layered, Generic[V]):
    """Answers a selector by testing each distinct set of labels once, and only those that can match."""

    def __init__(self) -> None:
        self._items: Groups[tuple[str, Labels], V] = Groups()
        self._in_namespace: Groups[str, Labels] = Groups()
        self._with_label: Groups[tuple[str, str, str], Labels] = Groups()

    def update(self, namespace: str, labels: Labels, item: V, *, present: bool) -> None:
        key = (namespace, labels)
        if self._items.update(key, item, present=present):
            self._in_namespace.update(namespace, labels, present=present)
            for name, value in labels.items():
                self._with_label.update((namespace, name, value), labels, present=present)

    def matching(self, namespace: str, selector: Selector | None) -> Iterator[V]:
        if selector is None:
            return
        candidates = self._in_namespace[namespace]
        for requirement in selector.requirements():
            if requirement.operator == "In" and len(requirement.values) == 1:
                narrower = self._with_label[namespace, requirement.key, requirement.values[0]]
                candidates = min(candidates, narrower, key=len)
        for labels in tuple(candidates):
            checkpoint()
            if selector.matches(labels):
                yield from tuple(self._items[namespace, labels])


class SelectorIndex(Layered, Generic[V]):
    """The reverse of a LabelIndex: finds the selectors whose equalities hold for a set of labels."""

    def __init__(self) -> None:
        self._items: Groups[tuple[str, tuple[str, ...], tuple[str | None, ...]], V] = Groups()
        # A namespace's selectors differ in their values far more than in their keys.
        self._keys: Totals[tuple[str, ...]] = Totals()

    def update(self, namespace: str, selector: Selector, item: V, *, present: bool) -> None:
        equal = {
            r.key: r.values[0] for r in selector.requirements() if r.operator == "In" and len(r.values) == 1
        }
        keys = tuple(sorted(equal))
        self._items.update((namespace, keys, tuple(map(equal.get, keys))), item, present=present)
        self._keys.add(namespace, keys, {"selectors": 1}, 1 if present else -1)

    def candidates(self, namespace: str, labels: Mapping[str, str]) -> Iterator[V]:
        for keys in tuple(self._keys[namespace]):
            checkpoint()
            yield from tuple(self._items[namespace, keys, tuple(map(labels.get, keys))])
