"""Running the checks on one object. One check's failure, even a bug, does not cost the others' findings."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from typing import NamedTuple, TypeVar, cast

from msgspec.structs import replace

from webhook.checks import registry
from webhook.checks.base.change import Change, is_judged
from webhook.checks.base.check import ChangeCheck, Check, StateCheck
from webhook.checks.base.finding import Finding
from webhook.checks.base.target import Target
from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import Unreadable
from webhook.forecast.budgets.owners import UnknownOwner
from webhook.forecast.causes import Cause
from webhook.model.labelled import Labelled
from webhook.model.limits import TooLarge
from webhook.model.selector import NotUnderstood
from webhook.model.workloads.owner import PodOwner

C = TypeVar("C", bound=Check)


class CheckFailure(NamedTuple):
    check: str
    record: Labelled
    error: Exception


class Run:
    """The checks that one question wants, and those of them that could not finish."""

    def __init__(self) -> None:
        self.failures: list[CheckFailure] = []

    def of_state(
        self, target: Target, wanted: Callable[[StateCheck], bool]
    ) -> list[tuple[StateCheck, Finding]]:
        """Returns what stands on the target."""
        checks = filter(
            wanted, applying_to(type(target.record), StateCheck) if is_judged(target.record) else ()
        )
        return [(check, f) for check in checks for f in self._findings(check, target, check.run)]

    def of_change(self, change: Change, target: Target, wanted: Callable[[str], bool]) -> list[Finding]:
        """Returns what the change does to the written object on its way."""
        checks = [check for check in applying_to(type(target.record), ChangeCheck) if wanted(check.id)]
        return [f for check in checks for f in self._findings(check, target, partial(check.run, change))]

    @contextmanager
    def guarding(self, checks: Iterable[str], record: Labelled) -> Iterator[None]:
        """Notes any error inside it as a failure of these checks."""
        try:
            yield
        except Exception as error:
            self.failures += [CheckFailure(check, record, error) for check in checks]

    def _findings(
        self, check: Check, target: Target, run: Callable[[Target], Iterable[Finding]]
    ) -> list[Finding]:
        try:
            checkpoint()
            found = list(run(target))
            return found and [stamped(finding, check.id, target) for finding in found]
        except Exception as error:
            self.failures.append(CheckFailure(check.id, target.record, error))
            return []


def applying_to(kind: type[Labelled], sort: type[C]) -> Sequence[C]:
    return cast("Sequence[C]", _applying_to(kind, sort))


@cache
def _applying_to(kind: type[Labelled], sort: type[Check]) -> Sequence[Check]:
    return [
        check for check in registry.CHECKS if issubclass(kind, check.applies_to) and isinstance(check, sort)
    ]


@cache
def caused_by(written: type[Labelled], affected: type[Labelled] = Labelled) -> Sequence[StateCheck]:
    """Returns the checks of an affected kind whose findings a write of the other kind can cause."""
    checks = (check for check in registry.CHECKS if isinstance(check, StateCheck))
    return [c for c in checks if issubclass(c.applies_to, affected) and issubclass(written, c.caused_by)]


def stamped(finding: Finding, check: str, target: Target) -> Finding:
    """Returns the finding with its check and its target. The outcome for a budget or an HPA names that itself."""
    subject = target.title if isinstance(target.record, PodOwner) else ""
    return replace(finding, check=check, target=target.record.reference, subject=subject)


def explain(error: Exception, who: str = "it") -> tuple[str, Cause]:
    """Returns why a check could not run, and the label under which that is counted. `who` stands for Shortfall."""
    see_log = "see its log"
    match error:
        case Unreadable():
            return "index", Cause(str(error), see_log)
        case TimeoutError():
            return "deadline", Cause(f"{who} ran out of time", see_log)
        case UnknownOwner():
            return "api", Cause(f"discovery did not answer for {error}", see_log)
        case NotUnderstood():
            return "input", Cause(f"{who} does not know the {error}", "upgrade it")
        case TooLarge():
            return "input", Cause(str(error), error.remedy)
        case ValueError() | RecursionError():
            return "input", Cause(f"{who} could not make sense of the request", see_log)
    return "bug", Cause(f"{who} hit a bug", "see its log, and report it")
