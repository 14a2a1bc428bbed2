"""An audit's results for the workloads that are short of pods now."""

from collections.abc import AsyncIterator
from contextlib import suppress

from webhook.audit.results import Audit, Result, Skipped, Subject, Suppressed, severity_of
from webhook.audit.snapshot import Snapshot
from webhook.audit.workload_status import WorkloadStatus, is_stalled
from webhook.checks import progress_stalled
from webhook.checks.facts import Facts, Target
from webhook.cluster.view import Unreadable
from webhook.diagnosis.progress import MARKED_KINDS, Progress
from webhook.forecast.wording import counted
from webhook.kube.client import Api
from webhook.kube.evidence import with_events
from webhook.kube.listing import pages_of
from webhook.model.pod_health import crashes_among, is_failing
from webhook.model.workloads.kinds import workload_of
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.state import WorkloadState
from webhook.policy.schema import Policy
from webhook.policy.scope import scope_in
from webhook.policy.verdict import rule_on


async def add_stalls(
    report: Audit, snapshot: Snapshot, policy: Policy, api: Api, now: float, *, before_deadline: bool = False
) -> None:
    """Adds a result for each workload that has been short past its deadline. The others are added or counted."""
    cluster, check, early = snapshot.cluster, progress_stalled.CHECK.id, 0
    facts = Facts(cluster, now, snapshot.scalable)
    short = {progress.workload.uid: progress async for progress in _short_or_marked(api, snapshot)}
    told = {(result.subject.record.reference, result.finding.check) for result in report.results}
    for owner in _owners(report, snapshot):
        progress, subject = short.get(owner.uid), Subject(owner)
        scope = scope_in(cluster, policy, owner)
        if (type(owner) in MARKED_KINDS and progress is None) or not scope.runs(check):
            continue
        state = workload_of(owner).state(cluster)
        stalled = is_stalled(state, progress, now)
        if not (stalled or _is_short(state, now)):
            continue
        if not (stalled or before_deadline):
            early += not scope.silences(check)
            continue
        try:
            evidence = await with_events(api, state, cluster, crashes_among(state.pods, now))
            finding = WorkloadStatus(evidence, stalled).finding
        except Unreadable as error:
            report.skipped.append(Skipped((check,), f"{error} (for {subject})"))
            continue
        if finding and (owner.reference, finding.check) not in told:
            severity = severity_of(rule_on(finding, Target(owner, facts), None, scope).verdict)
            if severity and not scope.silences(check):
                report.results.append(Result(subject, finding, severity))
            elif scope.runs(finding.check):
                report.suppressed.append(Suppressed(Result(subject, finding, "warn"), "annotation"))
    if early:
        are, them = ("is", "it") if early == 1 else ("are", "them")
        reason = f"{counted(early, 'workload')} {are} short of ready pods, and not yet past the deadline"
        report.skipped.append(Skipped((check,), f"{reason}; --now lists {them}"))


def _owners(report: Audit, snapshot: Snapshot) -> list[PodOwner]:
    """Returns the report's workloads, with each CronJob's Jobs in its place."""
    cluster, owners = (
        snapshot.cluster,
        {s.record.uid: s.record for s in report.subjects if isinstance(s.record, PodOwner)},
    )
    for namespace in {owner.namespace for owner in owners.values()}:
        makers = (pod.owner.uid for pod in cluster.pods.running_to_completion[namespace] if pod.owner)
        owners |= {job.uid: job for job in map(cluster.by_uid, makers) if job and job.runs_to_completion}
    return list(owners.values())


def _is_short(state: WorkloadState, now: float) -> bool:
    workload = state.workload
    if workload.runs_to_completion:
        return any(map(is_failing, state.pods))
    crashing = crashes_among(state.pods, now)
    serving = sum(pod.ready and pod not in crashing for pod in state.pods)
    return not workload.deleting and (serving < workload.replicas or any(map(is_failing, state.current.pods)))


async def _short_or_marked(api: Api, snapshot: Snapshot) -> AsyncIterator[Progress]:
    """Yields them as read again, since the index does not keep what dates a stall."""
    cluster = snapshot.cluster
    for kind in (kind for kind in MARKED_KINDS if kind not in cluster.unreadable):
        for namespace in [""] if snapshot.namespaces is None else snapshot.namespaces:
            async for items in pages_of(api, kind, namespace):
                for item in items:
                    # The snapshot has already reported one that cannot be decoded.
                    with suppress(ValueError):
                        progress = Progress.decode(item, kind)
                        crashed = any(pod.crash for pod in cluster.active_pods(progress.workload.uid))
                        if progress.short or progress.marks.stall or crashed:
                            yield progress
