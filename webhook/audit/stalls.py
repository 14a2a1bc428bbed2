"""An audit's results for the workloads that are short of pods now, and for pods that will not go away."""

from collections.abc import Iterable, Iterator

from webhook.audit.results import Audit, Result, Skipped, Subject, Suppressed, severity_of
from webhook.audit.snapshot import Snapshot
from webhook.audit.workload_status import WorkloadStatus
from webhook.checks import pods_terminating, progress_stalled
from webhook.checks.facts import Facts, Target
from webhook.checks.finding import Finding
from webhook.cluster.view import ClusterView, Unreadable
from webhook.diagnosis.stall import shortage_of
from webhook.forecast.causes import Cause
from webhook.forecast.drain.replacement import pod_subject
from webhook.forecast.terminating import stuck_terminating
from webhook.forecast.wording import counted
from webhook.kube.client import Api
from webhook.kube.evidence import with_events
from webhook.model.labelled import Labelled
from webhook.model.pod import Pod
from webhook.model.pod_health import crashes_among
from webhook.model.wire import Reference
from webhook.model.workloads.owner import PodOwner
from webhook.policy.schema import Policy
from webhook.policy.scope import scope_in
from webhook.policy.verdict import rule_on


async def add_stalls(
    report: Audit, snapshot: Snapshot, policy: Policy, api: Api, now: float, *, before_deadline: bool = False
) -> None:
    """Adds a result for each workload that has been short past its deadline. The others are added or counted."""
    cluster, check, early = snapshot.cluster, progress_stalled.CHECK.id, 0
    facts = Facts(cluster, now, snapshot.scalable)
    told = {(result.subject.record.reference, result.finding.check) for result in report.results}
    remedies: dict[Reference, str] = {}
    for owner in pod_makers((subject.record for subject in report.subjects), cluster):
        scope = scope_in(cluster, policy, owner)
        shortage = shortage_of(owner, cluster, now) if scope.runs(check) else None
        if not (shortage and (shortage.stalled or shortage.short)):
            continue
        if not (shortage.stalled or before_deadline):
            early += not scope.silences(check)
            continue
        try:
            evidence = await with_events(
                api, shortage.state, cluster, crashes_among(shortage.state.pods, now)
            )
            finding = WorkloadStatus(evidence, shortage.stalled).finding
        except Unreadable as error:
            report.skipped.append(Skipped((check,), f"{error} (for {Subject(owner)})"))
            continue
        if finding and (owner.reference, finding.check) not in told:
            remedies[owner.reference] = finding.cause.remedy
            _add(report, finding, Target(owner, facts), policy, silenced=scope.silences(check))
    if early:
        are, them = ("is", "it") if early == 1 else ("are", "them")
        reason = f"{counted(early, 'workload')} {are} short of ready pods, and not yet past the deadline"
        report.skipped.append(Skipped((check,), f"{reason}; --now lists {them}"))
    unlisted, check = 0, pods_terminating.CHECK.id
    for record, stuck in _stuck_pods(snapshot, now):
        if any(remedies.get(record.reference) == cause.remedy for cause in stuck):
            continue
        if before_deadline:
            _add(report, pods_terminating.finding_for(stuck), Target(record, facts), policy)
        elif not scope_in(cluster, policy, record).silences(check):
            unlisted += len(stuck)
    if unlisted:
        report.skipped.append(
            Skipped((check,), f"{counted(unlisted, 'pod')} will not go away; --now says why")
        )


def pod_makers(records: Iterable[Labelled], cluster: ClusterView) -> list[PodOwner]:
    """Returns the workloads among them, and the Jobs that run in their namespaces, such as a CronJob's."""
    owners = {record.uid: record for record in records if isinstance(record, PodOwner)}
    for namespace in {owner.namespace for owner in owners.values() if Pod not in cluster.unreadable}:
        makers = (pod.owner.uid for pod in cluster.pods.running_to_completion[namespace] if pod.owner)
        owners |= {job.uid: job for job in map(cluster.by_uid, makers) if job and job.runs_to_completion}
    return list(owners.values())


def _add(report: Audit, finding: Finding, target: Target, policy: Policy, *, silenced: bool = False) -> None:
    scope, subject = scope_in(target.cluster, policy, target.record), Subject(target.record)
    severity = severity_of(rule_on(finding, target, None, scope).verdict)
    if severity and not silenced:
        report.results.append(Result(subject, finding, severity))
    elif scope.runs(finding.check):
        report.suppressed.append(Suppressed(Result(subject, finding, "warn"), "annotation"))


def _stuck_pods(snapshot: Snapshot, now: float) -> Iterator[tuple[Labelled, list[Cause]]]:
    """Yields why pods stay Terminating, by their workload, or by the pod itself where we hold none."""
    cluster = snapshot.cluster
    for namespace in cluster.namespaces(Pod) if snapshot.namespaces is None else snapshot.namespaces:
        found: dict[Reference, tuple[Labelled, list[Cause]]] = {}
        leaving = (pod for pod in cluster.seen(Pod, namespace).values() if pod.terminating)
        for pod in sorted(leaving, key=lambda pod: pod.name):
            if cause := stuck_terminating(pod, cluster, now):
                owner = cluster.by_uid(pod.owner.uid) if pod.owner else None
                parent = cluster.by_uid(owner.revision_of.uid) if owner and owner.revision_of else None
                record = parent or owner or pod_subject(pod)
                found.setdefault(record.reference, (record, []))[1].append(cause)
        yield from found.values()
