"""What an audit found, and what it could not look at."""

from typing import Literal, NamedTuple, get_args

import msgspec

from webhook.checks.finding import Finding
from webhook.checks.registry import RANKS
from webhook.manifests.source import Source
from webhook.model.labelled import Labelled
from webhook.policy.verdict import Verdict

Severity = Literal["note", "warn", "deny"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
_SEVERITIES: dict[Verdict, Severity] = {Verdict.AUDIT: "note", Verdict.WARN: "warn", Verdict.DENY: "deny"}


class Subject(NamedTuple):
    record: Labelled
    source: Source | None = None

    def __str__(self) -> str:
        return f"{self.record.kind.lower().replace('poddisruptionbudget', 'pdb')}/{self.record.name}"


class Result(NamedTuple):
    subject: Subject
    finding: Finding
    severity: Severity


class Skipped(NamedTuple):
    """These checks could not run, or only in part."""

    checks: tuple[str, ...]
    reason: str

    def __str__(self) -> str:
        return f"{', '.join(self.checks)}: {self.reason}" if self.checks else self.reason


class Audit(msgspec.Struct):
    subjects: list[Subject] = []
    results: list[Result] = []
    skipped: list[Skipped] = []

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
