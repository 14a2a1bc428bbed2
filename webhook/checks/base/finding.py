"""What a check reports."""

from collections.abc import Hashable
from enum import Enum, Flag, IntEnum, auto

import msgspec

from webhook.forecast.causes import Cause
from webhook.forecast.fixes import Fix
from webhook.forecast.wording import printable, shorten, shorten_remedy
from webhook.model.wire import Reference
from webhook.model.workloads.scalable import Workload

MAX_LENGTH = 256
# What a long command leaves of a message, at least, for its outcome and its fact.
_LEAST_TOLD = 48
NOT_CHECKED = "not-checked"


class Hold(Enum):
    """For which writers a finding is held back, since an object that is written next may make it untrue."""

    NEVER = auto()
    FOR_RELEASE_TOOLS = auto()
    # The object is so likely to come that it is waited for whoever writes, as is the HPA of a workload that
    # left its count out.
    ALWAYS = auto()


class Audience(Flag):
    # The author of a write that causes it.
    WRITER = auto()
    # A person who asks what stands.
    AUDITOR = auto()
    EVERYONE = WRITER | AUDITOR


class Impact(IntEnum):
    """What a scenario's finding costs, the worst first."""

    BLOCKS = auto()
    # No ready pod is left: for good, or for a time.
    DOWN = auto()
    INTERRUPTED = auto()
    # A StatefulSet is left with half its replicas or fewer, with which a database has no quorum.
    MAJORITY_LOST = auto()
    REDUCED = auto()
    OTHER = auto()


class Finding(msgspec.Struct, frozen=True, kw_only=True):
    # The pipeline fills in these two.
    check: str = ""
    target: Reference | None = None
    outcome: str
    cause: Cause
    # The names of all the objects of its target's kind that it is about, where it is about several.
    related: frozenset[str] = frozenset()
    # Tells two findings of one check on one object apart.
    topic: str = ""
    # How bad it is, against others of its check: for a count, the replicas that are missing.
    magnitude: int = 1
    impact: Impact = Impact.OTHER
    # In a scenario, the nodes on which the pods that it is about are today.
    nodes: frozenset[str] = frozenset()
    # False if the fault stood, and was at least as bad, before the write.
    worse: bool = True
    audience: Audience = Audience.EVERYONE
    hold: Hold = Hold.NEVER
    # For a count, the outcome to give when a lower count is shown too.
    further_outcome: str = ""
    # It would only bite once another finding has been fixed.
    secondary: bool = False
    # Its target, where the outcome does not name one: kubectl drops a warning that repeats another.
    subject: str = ""
    # It is worth knowing, and no fault: it is never shown at a write, and fails nothing by default.
    note: bool = False
    # The workload, at the count in question, whose forecast it comes from, if that is not its target.
    forecast_for: Workload | None = None
    # Those of its cause's fixes that a second forecast has proven, the safest first.
    fixes: tuple[Fix, ...] = ()
    # Why it may not come true. Only certainty.py may clear it.
    doubt: str = "its certainty was not assessed"

    @property
    def certain(self) -> bool:
        return not self.doubt

    @property
    def names(self) -> frozenset[str]:
        """Returns the names of the objects that it is about."""
        return self.related or frozenset((self.target.name,) if self.target else ())

    @property
    def key(self) -> Hashable:
        """Returns what identifies it from one question to the next, whatever its wording and magnitude."""
        return self.check, self.target and self.target[:2], self.names, self.topic

    @property
    def full_message(self) -> str:
        """Returns the message with nothing cut, for where its length is no object."""
        return printable(f"{self._headline}: {self.cause.fact}; {self.cause.remedy} [{self.check}]")

    @property
    def _headline(self) -> str:
        return f"{self.outcome} for {self.subject}" if self.subject else self.outcome

    @property
    def message(self) -> str:
        """Returns one line that ends with the check's id.

        If it is too long, the fact is cut before the remedy is.
        """
        tag = f" [{self.check}]"
        room = MAX_LENGTH - len(tag)
        remedy = shorten_remedy(f"; {self.cause.remedy}", MAX_LENGTH // 2, room - _LEAST_TOLD)
        told = shorten(f"{self._headline}: {self.cause.fact}", max(_LEAST_TOLD, room - len(remedy)))
        return told + remedy + tag
