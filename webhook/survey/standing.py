"""Every finding that stands on a snapshot's workloads and budgets."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from webhook.checks import pdb_overlap
from webhook.checks.change import Change
from webhook.checks.context import Context
from webhook.checks.finding import Finding
from webhook.checks.omissions import omissions_in
from webhook.checks.registry import run_checks
from webhook.cluster.index import WORKLOADS, Cluster, Unreadable
from webhook.forecast.budgets.owners import UnknownOwner
from webhook.forecast.causes import listed
from webhook.forecast.neighbours import Turn, in_turn, leaving_nodes
from webhook.model.budget import Budget
from webhook.model.labelled import Labelled
from webhook.model.limits import TooLarge
from webhook.model.selector import NotUnderstood
from webhook.model.workloads import Workload, owned_by_deployment
from webhook.policy.schema import Policy
from webhook.policy.scope import Scope
from webhook.policy.verdict import is_ignored, restores_revision
from webhook.survey.results import Gap, Result, Severity, Subject, Survey
from webhook.survey.snapshot import Snapshot


class Failures:
    """Checks that could not run, or only in part, said once for each reason."""

    def __init__(self) -> None:
        self._checks: dict[str, dict[str, None]] = {}
        self._subjects: dict[str, list[str]] = {}

    def note_omissions(self, context: Context, scope: Scope) -> None:
        for checks, reason in omissions_in(context):
            if wanted := dict.fromkeys(filter(scope.runs, checks)):
                self._checks.setdefault(reason, {}).update(wanted)
                self._subjects.setdefault(reason, []).append(str(Subject(context.change.new)))

    def note(self, errors: Mapping[str, Exception], record: Labelled) -> None:
        for check, error in errors.items():
            match error:
                case Unreadable():
                    reason = str(error)
                case UnknownOwner():
                    reason = f"discovery did not answer for {error}"
                case NotUnderstood():
                    reason = f"Shortfall does not know the {error}"
                case TooLarge():
                    reason = f"{Subject(record)} is too large to judge, as {error}"
                case _:
                    reason = f"Shortfall hit a bug, {error!r}; please report it"
            self._checks.setdefault(reason, {})[check] = None

    @property
    def gaps(self) -> list[Gap]:
        named = {reason: f"{reason} (for {listed(subjects)})" for reason, subjects in self._subjects.items()}
        return [Gap(tuple(checks), named.get(reason, reason)) for reason, checks in self._checks.items()]


def subjects_in(snapshot: Snapshot) -> list[Subject]:
    cluster = snapshot.cluster
    records = (
        record
        for kind in (*WORKLOADS, Budget)
        if kind not in cluster.unreadable
        for namespace in sorted(
            cluster.namespaces(kind) if snapshot.namespaces is None else snapshot.namespaces
        )
        for record in cluster.all(kind, namespace)
    )
    return [
        Subject(record, record if isinstance(record, Workload) else None)
        for record in records
        if not (isinstance(record, Workload) and owned_by_deployment(record))
    ]


def survey_of(subjects: Sequence[Subject], snapshot: Snapshot, policy: Policy, now: float) -> Survey:
    survey, cluster = Survey(list(subjects), gaps=list(snapshot.gaps)), snapshot.cluster
    failures = Failures()
    overlaps: set[tuple[str, str]] = set()
    for subject, turn in _in_turns(subjects, cluster):
        scope = snapshot.scope(policy, subject.record)
        change = Change(old=subject.live, new=subject.record, standing=True, audited=True)
        if isinstance(subject.record, Workload) and subject.record.count_defaulted:
            change = replace(change, applied=True, count_stated=False)
        assumed = replace(snapshot.assumptions(scope), turn=turn)
        context = Context(change, cluster, now, snapshot.scalable, assumed)
        report = run_checks(context, wanted=scope.runs)
        failures.note(report.failures, subject.record)
        failures.note_omissions(context, scope)
        for finding in report.findings:
            if finding.check == pdb_overlap.ID:
                if (subject.record.namespace, finding.about) in overlaps:
                    continue
                overlaps.add((subject.record.namespace, finding.about))
            if severity := severity_of(finding, context, scope):
                survey.results.append(Result(subject, finding, severity))
    survey.gaps += failures.gaps
    if Budget in cluster.unreadable:
        survey.gaps.append(Gap((), "no budget was judged, as you may not list poddisruptionbudgets"))
    return survey


def severity_of(finding: Finding, context: Context, scope: Scope) -> Severity | None:
    """None for one that is silenced."""
    record, mode = context.change.new, scope.rule(finding.check).mode
    denied = mode == "deny" and finding.certain and not record.owner
    denied = denied and not restores_revision(context.change, context.cluster)
    ignored = is_ignored(finding, context.change, scope, context.cluster) or _members_ignore(finding, context)
    if denied and not (ignored and scope.allow_ignore):
        return "deny"
    if ignored or mode == "disabled":
        return None
    # An operator may block evictions on purpose.
    return "note" if mode == "audit" or (isinstance(record, Budget) and record.owner) else "warn"


def _members_ignore(finding: Finding, context: Context) -> bool:
    """The annotation on a workload silences the warning on its write, so it silences the budget's finding too."""
    budget = context.change.new
    try:
        members = context.members(budget, context.after) if isinstance(budget, Budget) else []
    except (Unreadable, UnknownOwner):
        return False
    return bool(members) and all(finding.check in member.ignored for member in members)


def _in_turns(subjects: Sequence[Subject], cluster: Cluster) -> Iterator[tuple[Subject, Turn | None]]:
    by_namespace: dict[str, list[tuple[Subject, Workload]]] = {}
    for subject in subjects:
        if isinstance(subject.record, Workload):
            by_namespace.setdefault(subject.record.namespace, []).append((subject, subject.record))
        else:
            yield subject, None
    leaving = frozenset(leaving_nodes(cluster))
    for pairs in by_namespace.values():
        turns = in_turn([workload for _, workload in pairs], cluster, leaving)
        yield from zip((subject for subject, _ in pairs), turns, strict=True)
