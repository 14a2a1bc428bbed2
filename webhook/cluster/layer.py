"""A mapping that keeps its own changes apart from the mapping under it."""

from collections.abc import Iterator, Mapping, MutableMapping, ValuesView
from typing import Any, Self, TypeVar

K = TypeVar("K")
V = TypeVar("V")

_REMOVED: Any = object()


class Layer(MutableMapping[K, V]):
    __slots__ = ("_added", "_base", "_removed", "changed")

    def __init__(self, base: Mapping[K, V]) -> None:
        self._base = base
        self.changed: dict[K, V] = {}
        # How many keys it has beyond the base's; None until that is asked for, and after each change.
        self._added: int | None = None
        # How many of the changes are removals.
        self._removed = 0

    def get(self, key: K, default: Any = None) -> Any:
        if key not in self.changed:
            return self._base.get(key, default)
        value = self.changed[key]
        return default if value is _REMOVED else value

    def __getitem__(self, key: K) -> V:
        value: V = self.get(key, _REMOVED)
        if value is _REMOVED:
            raise KeyError(key)
        return value

    def __setitem__(self, key: K, value: V) -> None:
        if self._removed and self.changed.get(key) is _REMOVED:
            self._removed -= 1
        self.changed[key], self._added = value, None

    def __delitem__(self, key: K) -> None:
        self._removed += self.changed.get(key) is not _REMOVED
        self.changed[key], self._added = _REMOVED, None

    def __len__(self) -> int:
        if self._added is None:
            self._added = sum(
                (value is not _REMOVED) - (key in self._base) for key, value in self.changed.items()
            )
        # The base may have lost a key since.
        return max(0, len(self._base) + self._added)

    def __bool__(self) -> bool:
        return len(self.changed) > self._removed or len(self._base) > self._removed or len(self) > 0

    def __iter__(self) -> Iterator[K]:
        return iter(self._merged())

    def values(self) -> ValuesView[V]:
        return self._merged().values()

    def _merged(self) -> dict[K, V]:
        merged = self._base._merged() if isinstance(self._base, Layer) else dict(self._base)
        for key, value in self.changed.items():
            if value is _REMOVED:
                merged.pop(key, None)
            else:
                merged[key] = value
        return merged


def is_borrowed(mapping: Mapping[K, Any], key: K) -> bool:
    """Returns whether the key's value belongs to a mapping below, and so must be copied before it is changed."""
    return type(mapping) is Layer and key not in mapping.changed


class Layered:
    """A part of the index whose attributes are all dictionaries, or other such parts."""

    def layer(self) -> Self:
        """Returns a copy that reads through to this one, and keeps what is written to it."""
        other = object.__new__(type(self))
        own = other.__dict__
        for name, part in self.__dict__.items():
            own[name] = part.layer() if isinstance(part, Layered) else Layer(part)
        return other
