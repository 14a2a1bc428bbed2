"""What an audit found, and what it could not look at."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

import msgspec

from webhook.checks.finding import Finding
from webhook.checks.registry import RANKS
from webhook.forecast.wording import printable
from webhook.manifests.source import Source
from webhook.model.labelled import Labelled
from webhook.model.workloads.owner import PodOwner
from webhook.policy.verdict import Verdict

Severity = Literal["note", "warn", "deny"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
_SEVERITIES: dict[Verdict, Severity] = {Verdict.AUDIT: "note", Verdict.WARN: "warn", Verdict.DENY: "deny"}
# A longer list of checks tells a reader less than the reason does.
_MOST_NAMED = 8
_SHORT_NAMES = {"poddisruptionbudget": "pdb", "horizontalpodautoscaler": "hpa"}


class Subject(NamedTuple):
    record: Labelled
    source: Source | None = None

    def __str__(self) -> str:
        kind = self.record.kind.lower()
        return f"{_SHORT_NAMES.get(kind, kind)}/{self.record.name}"

    @property
    def full_name(self) -> str:
        return printable(f"{self.record.namespace}/{self}")


class Result(NamedTuple):
    subject: Subject
    finding: Finding
    severity: Severity


class Suppressed(NamedTuple):
    result: Result
    by: Literal["baseline", "annotation"]


class Accepted(NamedTuple):
    """A baseline's entry: one check on one object."""

    namespace: str
    kind: str
    name: str
    check: str
    # It accepts only a note, and not a fault that the same check may find later.
    note: bool = False

    @property
    def fields(self) -> dict[str, str | bool]:
        return {name: value for name, value in self._asdict().items() if value is not False}

    def __str__(self) -> str:
        return f'{self.check} on {self.kind} "{self.name}" in {self.namespace}'


class Skipped(NamedTuple):
    """These checks could not run, or only in part."""

    checks: tuple[str, ...]
    reason: str

    def __str__(self) -> str:
        return (
            f"{', '.join(self.checks)}: {self.reason}" if 0 < len(self.checks) <= _MOST_NAMED else self.reason
        )


class Audit(msgspec.Struct):
    subjects: list[Subject] = []
    results: list[Result] = []
    skipped: list[Skipped] = []
    suppressed: list[Suppressed] = []
    # The checks that should have run and could not, whose silence proves nothing.
    failed: set[str] = set()
    # The entries of a baseline that no finding needs; None without a baseline.
    unneeded: list[Accepted] | None = None
    # The only namespace that was audited, if there is one.
    namespace: str | None = None

    def worst_first(self) -> list[Result]:
        return sorted(
            self.results,
            key=lambda result: (
                -SEVERITIES.index(result.severity),
                RANKS[result.finding.check],
                result.subject.record.namespace,
                result.subject.record.name,
            ),
        )


def fails(severity: Severity, fail_on: Severity | Literal["never"]) -> bool:
    return fail_on != "never" and SEVERITIES.index(severity) >= SEVERITIES.index(fail_on)


def severity_of(verdict: Verdict) -> Severity | None:
    """Returns the command line's word for a verdict; None for one that is not shown."""
    return _SEVERITIES.get(verdict)


def owners_among(subjects: Iterable[Subject]) -> list[PodOwner]:
    return [subject.record for subject in subjects if isinstance(subject.record, PodOwner)]
