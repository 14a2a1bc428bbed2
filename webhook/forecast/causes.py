"""Why replicas fall short, in the words that every part of Shortfall uses."""

from collections.abc import Iterable
from enum import Enum, auto

import msgspec


class Cause(msgspec.Struct, frozen=True):
    fact: str
    remedy: str
    certain: bool = True
    # It rests on the absence of an object that the same apply may create next.
    awaited: bool = False
    # Passed on from a controller's status, not worked out from the present.
    reported: bool = False


class Stage(Enum):
    """Where a pod is stopped."""

    REJECTED = auto()
    QUOTA = auto()
    PLACEMENT = auto()
    # Not a stop: past the count, pods are placed by evicting others.
    PREEMPTION = auto()


class Ceiling(msgspec.Struct, frozen=True):
    """No more than `count` replicas get past this stage. Always an upper bound."""

    stage: Stage
    count: int
    cause: Cause


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(words: Iterable[str], most: int = 3) -> str:
    shown = words if isinstance(words, list) else list(words)
    *first, last = shown if len(shown) <= most else [*shown[: most - 1], f"{len(shown) - most + 1} more"]
    return f"{', '.join(first)} and {last}" if first else last


def printable(text: str) -> str:
    """The API server drops a warning that has a control character, and terminals obey them."""
    return text if text.isprintable() else "".join(char if char.isprintable() else " " for char in text)


def shorten(text: str, length: int) -> str:
    return printable(text if len(text) <= length else text[: length - 3] + "...")
