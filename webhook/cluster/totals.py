"""Sums over pods, kept up to date on every event so that no request has to add them up."""

from collections.abc import Collection, Hashable, Iterator, Mapping, MutableMapping
from typing import Generic, TypeVar

from webhook.cluster.layer import Layer, Layered, is_borrowed
from webhook.model.quantity import Resources, add_to

K = TypeVar("K", bound=Hashable)


class Totals(Layered, Generic[K]):
    """Resources by place (a node or a namespace), and within it by a class of pod."""

    def __init__(self) -> None:
        self._places: MutableMapping[str, dict[K, dict[str, int]]] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __getitem__(self, place: str) -> Mapping[K, Resources]:
        return self._places.get(place, {})

    @property
    def changed_places(self) -> Collection[str]:
        """Returns the places in which a layer differs from the totals under it."""
        return self._places.changed if isinstance(self._places, Layer) else ()

    def add(self, place: str, key: K, resources: Resources, times: int) -> None:
        if is_borrowed(self._places, place):
            self._places[place] = {each: dict(totals) for each, totals in self[place].items()}
        classes = self._places.setdefault(place, {})
        totals = classes.setdefault(key, {})
        add_to(totals, resources, times)
        if not totals:
            del classes[key]
            if not classes:
                del self._places[place]


def count_in(counts: MutableMapping[K, int], key: K, times: int) -> None:
    """A key goes when its count is zero."""
    if total := counts.get(key, 0) + times:
        counts[key] = total
    else:
        del counts[key]
