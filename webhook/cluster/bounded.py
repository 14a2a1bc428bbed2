"""A bound for caches whose keys come from users' pods, and whose values are cheap to make again."""

from typing import Any

MOST_KEPT = 64


def make_room(kept: dict[Any, Any]) -> None:
    """Drops the oldest entry if one more would pass the bound."""
    if len(kept) >= MOST_KEPT:
        del kept[next(iter(kept))]
