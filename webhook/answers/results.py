"""Every finding that stands on a snapshot's workloads and budgets."""

from collections.abc import Iterable, Sequence

from webhook.cluster.view import ClusterView
from webhook.forecast.wording import listed
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.limits import TooLarge
from webhook.model.workloads.kinds import POD_OWNERS
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.unscaled import UnscaledWorkload
from webhook.pipeline.affected import is_judged_alone
from webhook.pipeline.answer import Findings
from webhook.pipeline.report import Report, Result, Skipped, Subject, Suppressed, results_of
from webhook.pipeline.running import explain
from webhook.pipeline.verdict import Ruling, Verdict
from webhook.pipeline.wording import worded
from webhook.snapshot.snapshot import Snapshot

_AUDITED: tuple[type[Labelled], ...] = (*POD_OWNERS, PodDisruptionBudget, HorizontalPodAutoscaler)


def audited_in(cluster: ClusterView, namespaces: Iterable[str] | None) -> list[Labelled]:
    """Returns the objects that an audit judges, in these namespaces or with None in all."""
    return [
        record
        for kind in _AUDITED
        if kind not in cluster.unreadable
        for namespace in sorted(cluster.namespaces(kind) if namespaces is None else namespaces)
        for record in cluster.seen(kind, namespace).values()
        if _is_audited(record, cluster)
    ]


def _is_audited(record: Labelled, cluster: ClusterView) -> bool:
    if isinstance(record, UnscaledWorkload):
        has_ended = record.runs_to_completion and not record.as_workload.replicas
        return not has_ended and is_judged_alone(record, cluster)
    return not (isinstance(record, PodOwner) and record.revision_of)


def reported(found: Findings, subjects: Sequence[Subject], snapshot: Snapshot) -> Report:
    """Returns the pipeline's answer as the command line reports it."""
    by_reference = {subject.record.reference: subject for subject in subjects}

    def subject_of(ruling: Ruling) -> Subject:
        """Returns the finding's object. One that is not in the files is located at the write that affects it."""
        cause = by_reference.get(ruling.change.new.reference) if ruling.change else None
        return by_reference.get(ruling.record.reference) or Subject(
            ruling.record, cause.source if cause else None
        )

    results = results_of(worded(found.rulings), subject_of)
    ignored = (r for r in found.rulings if r.verdict is Verdict.SILENT and r.rule.mode != "disabled")
    suppressed = [
        Suppressed(Result(subject_of(r), r.finding, "note" if r.finding.note else "warn"), "annotation")
        for r in ignored
    ]
    skipped = [*snapshot.skipped, *skipped_in(found)]
    for kind in (kind for kind in _AUDITED if kind in snapshot.cluster.unreadable):
        name = "budget" if kind is PodDisruptionBudget else kind.kind
        skipped.append(Skipped((), f"no {name} was judged, as you may not list {kind.kind.lower()}s"))
    return Report(list(subjects), results, skipped, suppressed, {failure.check for failure in found.failures})


def skipped_in(found: Findings) -> list[Skipped]:
    """Returns the checks that could not run, or only in part, once for each reason."""
    checks: dict[str, dict[str, None]] = {}
    subjects: dict[str, list[str]] = {}
    for check, record, error in found.failures:
        checks.setdefault(_reason(error, record), {})[check] = None
    for record, (omitted, reason) in found.omissions:
        checks.setdefault(reason, {}).update(dict.fromkeys(omitted))
        subjects.setdefault(reason, []).append(str(Subject(record)))
    return [
        Skipped(tuple(ids), f"{reason} (for {listed(subjects[reason])})" if reason in subjects else reason)
        for reason, ids in checks.items()
    ]


def hidden_in(rulings: Iterable[Ruling]) -> list[Skipped]:
    """Returns a line for each check whose findings are not shown, so that their absence is not an all-clear."""
    subjects: dict[str, dict[str, None]] = {}
    for ruling in rulings:
        if ruling.verdict is Verdict.SILENT and not ruling.finding.note:
            subjects.setdefault(ruling.finding.check, {})[str(Subject(ruling.record))] = None
    return [
        Skipped((check,), f"an annotation or the policy hides what it found (for {listed(names)})")
        for check, names in subjects.items()
    ]


def _reason(error: Exception, record: Labelled) -> str:
    if isinstance(error, TooLarge):
        return f"{Subject(record)} is too large to judge, as {error}"
    label, cause = explain(error, "Shortfall")
    # A command keeps no log, so the error itself has to be shown.
    unexpected = label == "bug" or isinstance(error, ValueError | RecursionError)
    return f"Shortfall hit a bug, {error!r}; please report it" if unexpected else cause.fact
