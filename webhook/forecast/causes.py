"""Why replicas fall short, in the words that every part of Shortfall uses."""

from enum import Enum, Flag, auto

import msgspec
from msgspec.structs import replace

from webhook.forecast.fixes import Fix, Remedy
from webhook.model.quantity import Resources


class Basis(Flag):
    """What a cause rests on. pipeline/certainty.py decides from this whether its finding is certain."""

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
    # A namespace's Pod Security level, and what the API server said to the user's dry run of a pod.
    POD_SECURITY = auto()
    PROBE = auto()
    # That a pod which runs now is lost.
    LOSS = auto()
    # A limit that the last release did not model, so that only a policy which names the check denies on it.
    NEWER_LIMIT = auto()


ROOM = Basis.QUOTA_USAGE | Basis.NODE_ROOM | Basis.CLAIM_USE


class Cause(msgspec.Struct, frozen=True):
    fact: str
    remedy: str
    basis: Basis = Basis.UNDECLARED
    # The ways of the remedy that are changes to objects.
    fixes: tuple[Fix, ...] = ()

    @classmethod
    def of(cls, fact: str, remedy: Remedy, basis: Basis = Basis.UNDECLARED) -> "Cause":
        return cls(fact, remedy.text, basis, remedy.fixes)

    @property
    def missing_dependency(self) -> bool:
        return Basis.ABSENCE in self.basis

    def resting_on(self, basis: Basis) -> "Cause":
        return Cause(self.fact, self.remedy, self.basis | basis, self.fixes)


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
    # Tells it from the others of its stage: the name of a quota.
    topic: str = ""
    # For a quota, the values that its keys would have to take.
    needs: Resources = {}


def counting_others(cause: Cause, ahead: str) -> Cause:
    """Returns the cause with the names of the workloads whose unmade pods it counts, if there are any."""
    if not ahead:
        return cause
    fact = f"{cause.fact}, counting the pods still to come for {ahead}"
    return replace(cause, fact=fact).resting_on(Basis.UNMADE_PODS)
