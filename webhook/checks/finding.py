"""What a check reports."""

from enum import Enum, auto
from typing import NamedTuple

import msgspec

from webhook.forecast.causes import Cause, shorten

MAX_LENGTH = 256
NOT_CHECKED = "not-checked"


class About(NamedTuple):
    """What `shortfall checks` and the manual say of a check."""

    summary: str
    details: str
    remedy: str


class Cure(Enum):
    """What may arrive within moments and make the finding untrue."""

    NOTHING = auto()
    NEXT_OBJECT = auto()
    # The same, and so likely to come that it is waited for whoever writes: the HPA of a workload that left
    # its count out, for one.
    LIKELY_OBJECT = auto()


class Finding(msgspec.Struct, frozen=True, kw_only=True):
    check: str
    outcome: str
    cause: Cause
    cure: Cure = Cure.NOTHING
    # Tells two findings of one check apart, when it is asked again later.
    about: str = ""
    # It would only bite once another finding has been mended.
    secondary: bool = False
    # The written object, where the outcome does not name one: kubectl drops a warning that repeats another.
    subject: str = ""
    # Why it may not come true. Only certainty.py may clear it.
    doubt: str = "its certainty was not assessed"

    @property
    def certain(self) -> bool:
        return not self.doubt

    @property
    def budgets(self) -> set[str]:
        """Returns the names of the budgets that it is about."""
        return set(self.about.split("/")) if self.about else set()

    @property
    def message(self) -> str:
        """One line that ends with the check's id. The fact is cut before the remedy is."""
        tag = f" [{self.check}]"
        remedy = shorten(f"; {self.cause.remedy}", MAX_LENGTH // 2)
        outcome = f"{self.outcome} for {self.subject}" if self.subject else self.outcome
        return shorten(f"{outcome}: {self.cause.fact}", MAX_LENGTH - len(tag) - len(remedy)) + remedy + tag
