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

    @property
    def message(self) -> str:
        """One line that ends with the check's id. The fact is cut before the remedy is."""
        tag = f" [{self.check}]"
        remedy = shorten(f"; {self.cause.remedy}", MAX_LENGTH // 2)
        return (
            shorten(f"{self.outcome}: {self.cause.fact}", MAX_LENGTH - len(tag) - len(remedy)) + remedy + tag
        )
