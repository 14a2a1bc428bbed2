"""One copy of each distinct value. The pods of a workload differ in little but name and node."""

import sys
from collections.abc import Callable, Mapping
from functools import lru_cache
from hashlib import blake2b
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import msgspec

T = TypeVar("T")

# Not msgpack, whose integers end at 2**64: a limit of 20P is more thousandths than that.
_encode = msgspec.json.Encoder(enc_hook=int, order="deterministic").encode
# Weak, so that a value is forgotten with the last record that holds it.
_pool: WeakValueDictionary[bytes, Any] = WeakValueDictionary()
# Python 3.12 alone never frees a string that sys.intern has seen, so there the latest ones are shared instead.
intern: Callable[[str], str] = lru_cache(2**14)(str) if sys.version_info[:2] == (3, 12) else sys.intern


class Labels(dict[str, str]):
    """A shared set of labels; never modify one. Equal sets are one object, so identity is its hash."""

    __slots__ = ("__weakref__",)
    __hash__ = object.__hash__  # type: ignore[assignment]


def fingerprint(value: object) -> bytes:
    # With a sixteenth byte, Python would allocate 64 bytes for each and not 48.
    return blake2b(_encode(value), digest_size=15).digest()


def shared(value: T, compact: Callable[[T], T] = lambda value: value) -> T:
    """Returns the one copy of a value that is kept, which `compact` makes."""
    key = fingerprint((type(value).__name__, value))
    found: T | None = _pool.get(key)
    if found is None:
        found = _pool[key] = compact(value)
    return found


def shared_labels(labels: dict[str, str]) -> Labels:
    return shared(Labels(labels), lambda labels: Labels(interned(labels)))


def interned(labels: dict[str, str]) -> dict[str, str]:
    return dict(zip(map(intern, labels), map(intern, labels.values()), strict=True))


def shared_resources(resources: Mapping[str, int]) -> Mapping[str, int]:
    """Returns one copy of a node's size, which all the nodes of its type have."""
    return _resources(tuple(resources.items()))


_resources: Callable[[tuple[tuple[str, int], ...]], Mapping[str, int]] = lru_cache(256)(dict)
