"""Sets of items under a key, and under labels."""

from collections.abc import Collection, Hashable, Iterator, Mapping, MutableMapping
from itertools import chain
from typing import Generic, TypeVar

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.layer import Layered, is_borrowed
from webhook.model.selector import Selector
from webhook.model.sharing import Labels

K = TypeVar("K", bound=Hashable)
V = TypeVar("V", bound=Hashable)

_SOON_SEARCHED = 64
# A namespace, a label's key and its value. None stands for any.
_Slot = tuple[str, str | None, str | None]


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

    def update(self, key: K, item: V, *, present: bool, alone: tuple[V, ...] = ()) -> bool:
        """Adds or removes the item, and returns whether its key came or went.

        `alone` is a tuple of just the item, for all the keys that have no other to share.
        """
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
        elif present and alone and not group:
            self._groups[key] = alone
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
        self._with_label: Groups[tuple[str, str, str], Labels] = Groups()
        # A namespace's first sets of labels are soon searched. Only the further ones are worth filing by key.
        self._first: Groups[str, Labels] = Groups()
        self._further: Groups[str, Labels] = Groups()
        self._further_with_key: Groups[tuple[str, str], Labels] = Groups()

    def update(self, namespace: str, labels: Labels, item: V, *, present: bool) -> None:
        if not self._items.update((namespace, labels), item, present=present):
            return
        alone = (labels,)
        for name, value in labels.items():
            self._with_label.update((namespace, name, value), labels, present=present, alone=alone)
        first = self._first[namespace]
        if len(first) < _SOON_SEARCHED if present else labels in first:
            self._first.update(namespace, labels, present=present)
            return
        self._further.update(namespace, labels, present=present)
        for name in labels:
            self._further_with_key.update((namespace, name), labels, present=present)

    def matching(self, namespace: str, selector: Selector | None) -> Iterator[V]:
        if selector is None:
            return
        first = self._first[namespace]
        choices = [[first, self._further[namespace]]]
        for r in selector.requirements():
            if r.operator == "In":
                choices.append(
                    [self._with_label[namespace, r.key, value] for value in dict.fromkeys(r.values)]
                )
            elif r.operator == "Exists":
                choices.append([first, self._further_with_key[namespace, r.key]])
        for labels in tuple(chain(*min(choices, key=lambda groups: sum(map(len, groups))))):
            checkpoint()
            if selector.matches(labels):
                yield from tuple(self._items[namespace, labels])


class SelectorIndex(Layered, Generic[V]):
    """The reverse of a LabelIndex. It files each selector under one requirement that labels must have to match."""

    def __init__(self) -> None:
        self._items: Groups[_Slot, V] = Groups()

    def update(self, namespace: str, selector: Selector, item: V, *, present: bool) -> None:
        choices: list[list[_Slot]] = [
            [(namespace, r.key, value) for value in r.values or (None,)]
            for r in selector.requirements()
            if r.operator in ("In", "Exists")
        ] or [[(namespace, None, None)]]
        if present:
            # The least used one, since a label such as the team's is in every selector.
            choices = [min(choices, key=lambda slots: sum(len(self._items[slot]) for slot in slots))]
        for slot in chain(*choices):
            self._items.update(slot, item, present=present)

    def candidates(self, namespace: str, labels: Mapping[str, str]) -> set[V]:
        found = set(self._items[namespace, None, None])
        for key, value in labels.items():
            found.update(self._items[namespace, key, value], self._items[namespace, key, None])
        checkpoint()
        return found
