"""Small pieces of text that many messages share."""

import shlex
from collections.abc import Iterable
from contextvars import ContextVar

# The flags with which the user chose a cluster. Without them, a command would act on kubectl's current one.
CLUSTER_FLAGS: ContextVar[tuple[str, ...]] = ContextVar("cluster_flags", default=())
# What is said of an autoscaler, and of a pool, that cannot be bounded.
MAKES_ROOM, ASSUMED_TO_SUIT = "can make room", "are assumed to suit and hold the pods"
# What begins each caveat about a snapshot.
SAVED_CLUSTER = "the saved cluster"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(words: Iterable[str], most: int = 3, total: int = 0) -> str:
    """Returns "a, b and c", or "a, b and 5 more". `total` is their number where `words` has only the first few."""
    shown = words if isinstance(words, list) else list(words)
    total = total or len(shown)
    *first, last = shown if total <= most else [*shown[: most - 1], f"{total - most + 1} more"]
    return f"{', '.join(first)} and {last}" if first else last


def titled(kind: str, name: str) -> str:
    """Returns how a message names an object. A long name keeps both ends, where names tend to differ."""
    shown = name if len(name) <= 63 else f"{name[:30]}...{name[-30:]}"
    return f'{kind} "{shown}"'


def kubectl(*words: str, namespace: str) -> str:
    """Returns a command that can be pasted into a shell. The namespace is "" for an object that has none.

    Put it last in its remedy, so that a reader can tell where it ends.
    """
    return shlex.join(["kubectl", *words, *(["-n", namespace] if namespace else []), *CLUSTER_FLAGS.get()])


def printable(text: str) -> str:
    """Returns the text without control characters.

    The API server drops a warning that has one, and terminals obey them.
    """
    return text if text.isprintable() else "".join(char if char.isprintable() else " " for char in text)


def shorten(text: str, length: int) -> str:
    return printable(text if len(text) <= length else text[: length - 3] + "...")


def shorten_remedy(remedy: str, length: int, longest: int) -> str:
    """Returns it within `length`, or within `longest` if it has a command, which is shown whole or not at all."""
    advice, command, _ = remedy.partition(" kubectl ")
    if not command:
        return shorten(remedy, length)
    if len(remedy) <= longest + sum(len(shlex.quote(flag)) + 1 for flag in CLUSTER_FLAGS.get()):
        return printable(remedy)
    return shorten(f"{advice} a command that is too long for this line", length)
