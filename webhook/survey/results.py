"""What a survey found, and what it could not look at."""

from typing import Literal, NamedTuple, get_args

import msgspec

from webhook.checks.finding import Finding
from webhook.checks.registry import EXPLAINED
from webhook.manifests.source import Source
from webhook.model.labelled import Labelled
from webhook.model.workloads import Workload

Severity = Literal["note", "warn", "deny"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)


class Subject(NamedTuple):
    record: Labelled
    # The workload as the cluster has it now.
    live: Workload | None = None
    source: Source | None = None

    def __str__(self) -> str:
        return f"{self.record.kind.lower().replace('poddisruptionbudget', 'pdb')}/{self.record.name}"


class Result(NamedTuple):
    subject: Subject
    finding: Finding
    severity: Severity


class Gap(NamedTuple):
    """These checks could not run, or only in part."""

    checks: tuple[str, ...]
    reason: str

    def __str__(self) -> str:
        return f"{', '.join(self.checks)}: {self.reason}" if self.checks else self.reason


class Survey(msgspec.Struct):
    subjects: list[Subject] = []
    results: list[Result] = []
    gaps: list[Gap] = []

    def worst_first(self) -> list[Result]:
        order = list(EXPLAINED)
        return sorted(
            self.results,
            key=lambda result: (
                -SEVERITIES.index(result.severity),
                order.index(result.finding.check),
                result.subject.record.namespace,
                result.subject.record.name,
            ),
        )


def fails(severity: Severity, fail_on: Severity | Literal["never"]) -> bool:
    return fail_on != "never" and SEVERITIES.index(severity) >= SEVERITIES.index(fail_on)
