"""Why replicas fall short, in the words that every part of Shortfall uses."""

from collections.abc import Iterable
from enum import Enum, Flag, auto

import msgspec


class Basis(Flag):
    """What a cause rests on. checks/certainty.py decides from this whether its finding is certain."""

    UNDECLARED = 0
    # What stored objects and the write itself state.
    SPECS = auto()
    # A new pod's resources and rules, its labels, or a new claim's size and class, as admission leaves them.
    POD_SHAPE = auto()
    POD_LABELS = auto()
    CLAIM_SHAPE = auto()
    # The room that other pods leave in a quota, on today's nodes, and on a claim that takes one pod.
    QUOTA_USAGE = auto()
    NODE_ROOM = auto()
    CLAIM_USE = auto()
    # Pods that other workloads have asked for and do not have yet.
    UNMADE_PODS = auto()
    # The absence of an object that the same apply may create next.
    ABSENCE = auto()
    # A controller's status, and not the present.
    REPORT = auto()
    HEALTH = auto()
    PREEMPTION = auto()
    # Which pod or node a controller or the scheduler picks.
    CHOICE = auto()
    # What an autoscaler or an operator will do.
    OTHER_CONTROLLER = auto()
    GUESSED_COUNT = auto()
    # What the author is taken to have meant.
    INTENT = auto()


class Cause(msgspec.Struct, frozen=True):
    fact: str
    remedy: str
    basis: Basis = Basis.UNDECLARED

    @property
    def awaited(self) -> bool:
        return Basis.ABSENCE in self.basis

    def resting_on(self, basis: Basis) -> "Cause":
        return Cause(self.fact, self.remedy, self.basis | basis)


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


def titled(kind: str, name: str) -> str:
    """Returns how a message names an object. A long name keeps both ends, where names tend to differ."""
    shown = name if len(name) <= 63 else f"{name[:30]}...{name[-30:]}"
    return f'{kind} "{shown}"'


def printable(text: str) -> str:
    """The API server drops a warning that has a control character, and terminals obey them."""
    return text if text.isprintable() else "".join(char if char.isprintable() else " " for char in text)


def shorten(text: str, length: int) -> str:
    return printable(text if len(text) <= length else text[: length - 3] + "...")
