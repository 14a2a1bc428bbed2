"""The answer to a command, as plain data. Every format renders it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, get_args

import msgspec

from webhook.checks.base.finding import Finding
from webhook.checks.registry import RANKS
from webhook.diagnosis.replicas import ReplicaStage
from webhook.forecast.drain.aftermath import Fullness, Waiting
from webhook.forecast.drain.exposure import Exposure
from webhook.forecast.drain.scenario import Outcome
from webhook.forecast.fixes import Edit, Fix, together
from webhook.forecast.scheduler.pools.additions import Addition
from webhook.forecast.wording import ASSUMED_TO_SUIT, MAKES_ROOM, SAVED_CLUSTER, printable
from webhook.model.labelled import Labelled
from webhook.model.location import Location
from webhook.model.wire import Reference
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import Workload
from webhook.pipeline.verdict import Ruling, Verdict

Severity = Literal["note", "warn", "deny"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
_SEVERITIES: dict[Verdict, Severity] = {Verdict.AUDIT: "note", Verdict.WARN: "warn", Verdict.DENY: "deny"}
# A longer list of checks tells a reader less than the reason does.
_MOST_NAMED = 8
_SHORT_NAMES = {"poddisruptionbudget": "pdb", "horizontalpodautoscaler": "hpa"}


def short_kind(kind: str) -> str:
    return _SHORT_NAMES.get(kind.lower(), kind.lower())


class Subject(NamedTuple):
    record: Labelled
    source: Location | None = None

    def __str__(self) -> str:
        return f"{short_kind(self.record.kind)}/{self.record.name}"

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


class ScenarioResult(NamedTuple):
    name: str
    nodes: Sequence[str]
    outcome: Outcome
    # Why the outcome may be another; empty if it is certain.
    doubt: str
    # The worst first.
    results: list[Result]
    # How many pods it evicts, or adds.
    pods: int
    waiting: Waiting | None = None
    # How many workloads have no ready pod for a time, whatever the policy hides.
    interrupted: int = 0
    # What is no finding, and what nobody would expect.
    surprises: Sequence[str] = ()

    @property
    def warnings(self) -> list[Result]:
        return [result for result in self.results if fails(result.severity, "warn")]

    def fails(self, fail_on: str) -> bool:
        if fail_on == "warn":
            return self.outcome is not Outcome.OK or bool(self.warnings)
        return fail_on != "never" and self.outcome >= Outcome[fail_on.upper()]


class Headroom(NamedTuple):
    workload: Workload
    # Its HPA's maximum.
    maximum: int | None
    # Both are None if nothing known limits it.
    capacity: int | None = None
    limited_by: str | None = None


class Table(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


class Branch(NamedTuple):
    """A line of a tree."""

    name: str
    detail: str = ""
    children: Sequence["Branch"] = ()
    stage: ReplicaStage | None = None


class Origin(NamedTuple):
    """An object that a fix edits, as a manifest has it, or else as it is stored."""

    body: Mapping[str, Any]
    # The stored one, if there is one.
    metadata: Mapping[str, Any]
    source: Location | None = None
    rendered: bool = False


class Plan(NamedTuple):
    """Fixes that work together."""

    # The first fix of each is the one to make.
    results: list[Result]
    after: "Report"
    origins: Mapping[Reference, Origin]

    @property
    def fixes(self) -> list[Fix]:
        return list(
            {result.finding.fixes[0].edits: result.finding.fixes[0] for result in self.results}.values()
        )

    @property
    def edits(self) -> list[Edit]:
        return together(edit for fix in self.fixes for edit in fix.edits)


class ActionItem(NamedTuple):
    """One thing to do, however many findings it stands for."""

    # The worst of those.
    result: Result
    # The nodes that it blocks, all those that it bears on, and the scenarios in which it does the most harm.
    frees: Sequence[str]
    nodes: Sequence[str]
    scenarios: Sequence[str]
    group: str = ""


class Place(NamedTuple):
    node: str
    pool: str
    zone: str


class Entry(NamedTuple):
    """What identifies an action from one report to the next."""

    check: str
    kind: str
    namespace: str
    name: str


class Comparison(NamedTuple):
    new: Sequence[Entry]
    gone: Sequence[Entry]
    # A scenario's name, with its outcome then and now.
    changed: Sequence[tuple[str, str, str]]


class Readiness(NamedTuple):
    """The answer of `report`. Its scenarios are by the name of their pool or zone."""

    taken: float
    pools: Mapping[str, ScenarioResult]
    zones: Mapping[str, ScenarioResult]
    peak: ScenarioResult
    places: Sequence[Place]
    # By the zone that is lost, each zone's requests.
    loads: Mapping[str, Sequence[Fullness]]
    actions: Sequence[ActionItem]
    # The label that the actions are grouped by; empty for their namespace.
    group_by: str = ""
    # What of the cluster could not be read.
    unread: str = ""
    comparison: Comparison | None = None


class Size(NamedTuple):
    nodes: int
    today: int
    by_zone: Mapping[str, int]
    lower_bound: int
    limited_by: str


class Report(msgspec.Struct):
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
    # The answers of `whatif`, with what they take for granted, and of `headroom`.
    scenarios: list[ScenarioResult] | None = None
    assumes: str = ""
    workloads: list[Headroom] | None = None
    readiness: Readiness | None = None
    size: Size | None = None
    # What a node autoscaler will add for a scale, or for a set of manifests.
    new_nodes: Sequence[Addition] = ()
    # What a drain would do to the workloads of one namespace, as far as that can tell.
    exposures: Sequence[Exposure] = ()
    # None unless fixes were asked for. An answer as it would be after them has the findings that they cure.
    plan: Plan | None = None
    fixed: list[Result] | None = None
    # For people: the headline and the lines under it, then tables or a tree, commands to paste, and closing notes.
    lead: Sequence[str] = ()
    tables: Sequence[Table] = ()
    tree: Branch | None = None
    commands: Sequence[str] = ()
    notes: Sequence[str] = ()
    # For the answer that fits a screen: a table of which the first rows do, and a count of what else there is.
    overview: Table | None = None
    summary: str = ""

    def skipped_in_order(self) -> tuple[list[Skipped], list[Skipped]]:
        """Returns what to say before the findings, and after. An unbounded pool leaves a whole answer open."""
        first = [
            entry
            for entry in self.skipped
            if MAKES_ROOM in entry.reason
            or ASSUMED_TO_SUIT in entry.reason
            or entry.reason.startswith(SAVED_CLUSTER)
            if not any(entry.reason[1:] in line for line in self.lead)
        ]
        return first, [entry for entry in self.skipped if entry not in first]

    def worst_first(self) -> list[Result]:
        return sorted(
            self.results,
            key=lambda result: (
                -SEVERITIES.index(result.severity),
                result.finding.impact,
                RANKS[result.finding.check],
                result.subject.record.namespace,
                result.subject.record.name,
            ),
        )


def worst_scenarios_first(scenarios: Iterable[ScenarioResult]) -> list[ScenarioResult]:
    def rank(scenario: ScenarioResult) -> tuple[int, bool, bool, bool]:
        # A sure failure is worse than a likely one, and a likely success worse than a sure one.
        return (
            -scenario.outcome,
            not scenario.warnings,
            bool(scenario.doubt) != (scenario.outcome is Outcome.OK),
            not scenario.interrupted,
        )

    return sorted(scenarios, key=rank)


def fails(severity: Severity, fail_on: Severity | Literal["never"]) -> bool:
    return fail_on != "never" and SEVERITIES.index(severity) >= SEVERITIES.index(fail_on)


def severity_of(verdict: Verdict) -> Severity | None:
    """Returns the command line's word for a verdict; None for one that is not shown."""
    return _SEVERITIES.get(verdict)


def results_of(
    rulings: Iterable[Ruling], subject_of: Callable[[Ruling], Subject] = lambda ruling: Subject(ruling.record)
) -> list[Result]:
    return [
        Result(subject_of(r), r.finding, severity) for r in rulings if (severity := severity_of(r.verdict))
    ]


def owners_among(subjects: Iterable[Subject]) -> list[PodOwner]:
    return [subject.record for subject in subjects if isinstance(subject.record, PodOwner)]
