"""Whether a workload is short right now, since when, and why. It needs no annotator."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import NamedTuple

from webhook.audit.results import Audit, Result, Skipped, severity_of
from webhook.audit.snapshot import Snapshot
from webhook.checks import progress_stalled
from webhook.checks.certainty import lasting_doubt
from webhook.checks.facts import Facts, Target
from webhook.checks.finding import Finding
from webhook.checks.registry import explaining
from webhook.cluster.view import Unreadable
from webhook.diagnosis import clock
from webhook.diagnosis.diagnose import Evidence, diagnose, outcome_of
from webhook.diagnosis.progress import Progress
from webhook.diagnosis.remedies import add_wait_hint
from webhook.kube.client import Api
from webhook.kube.evidence import Reader, with_events
from webhook.kube.listing import pages_of
from webhook.kube.resources import RESOURCES
from webhook.model.pod_health import crashes_among, may_be_starting
from webhook.model.pod_status import Reason
from webhook.model.workloads.deployment import Deployment
from webhook.model.workloads.scalable import DEFAULT_DEADLINE, Workload
from webhook.model.workloads.state import WorkloadState
from webhook.policy.schema import Policy
from webhook.policy.scope import scope_in
from webhook.policy.verdict import rule_on


class WorkloadStatus(NamedTuple):
    evidence: Evidence
    stalled: bool

    @property
    def serving(self) -> int:
        return sum(pod.ready and pod not in self.evidence.crashes for pod in self.evidence.state.pods)

    @property
    def has_its_count(self) -> bool:
        workload = self.evidence.state.workload
        return workload.observed and min(self.serving, workload.available) >= workload.replicas

    @property
    def finding(self) -> Finding | None:
        """Returns why the workload is short, or why its rollout's new pods fail while the old ones serve."""
        state = self.evidence.state
        reason, cause, _ = diagnose(self.evidence)
        rolling = state.workload.has_replica_sets and state.old_pods and not state.workload.paused
        if self.serving >= state.workload.replicas and not (
            self.stalled or (rolling and reason is not Reason.UNKNOWN)
        ):
            return None
        unready = [pod for pod in state.pods if not pod.ready]
        if (
            reason in (Reason.NOT_READY, Reason.UNKNOWN)
            and unready
            and not self.stalled
            and all(map(may_be_starting, unready))
        ):
            cause = add_wait_hint(cause)
        check = progress_stalled.CHECK.id if self.stalled else explaining(reason)
        return Finding(
            check=check, outcome=outcome_of(self.evidence), cause=cause, doubt=lasting_doubt(cause.basis)
        )


async def read_status(
    api: Api, reader: Reader, kind: type[Workload], namespace: str, name: str, now: float
) -> WorkloadStatus:
    data = await api.call("GET", RESOURCES[kind].path(namespace, name))
    state, cluster = await reader.state(kind.decode(data))
    stalled = _is_stalled(state, Progress.decode(data) if kind is Deployment else None, now)
    return WorkloadStatus(await reader.evidence(state, cluster, crashes_among(state.pods, now)), stalled)


async def add_stalls(report: Audit, snapshot: Snapshot, policy: Policy, api: Api, now: float) -> None:
    """Adds a result for each of the report's workloads that has been short past its deadline."""
    cluster, check = snapshot.cluster, progress_stalled.CHECK.id
    facts = Facts(cluster, now, snapshot.scalable)
    short = {progress.deployment.uid: progress async for progress in _short_deployments(api, snapshot)}
    for subject in report.subjects:
        workload = subject.record
        if not isinstance(workload, Workload) or (
            isinstance(workload, Deployment) and workload.uid not in short
        ):
            continue
        scope, state = scope_in(cluster, policy, workload), workload.state(cluster)
        if scope.silences(check) or not _is_stalled(state, short.get(workload.uid), now):
            continue
        try:
            finding = WorkloadStatus(
                await with_events(api, state, cluster, crashes_among(state.pods, now)), True
            ).finding
        except Unreadable as error:
            report.skipped.append(Skipped((check,), f"{error} (for {subject})"))
            continue
        if finding and (
            severity := severity_of(rule_on(finding, Target(workload, facts), None, scope).verdict)
        ):
            report.results.append(Result(subject, finding, severity))


async def _short_deployments(api: Api, snapshot: Snapshot) -> AsyncIterator[Progress]:
    """Yields those that are short or marked, read again since the index does not keep what dates a stall."""
    for namespace in [""] if snapshot.namespaces is None else snapshot.namespaces:
        async for items in pages_of(api, Deployment, namespace):
            for item in items:
                # The snapshot has already reported one that cannot be decoded.
                with suppress(ValueError):
                    if (progress := Progress.decode(item)).short or progress.marks.stall:
                        yield progress


def _is_stalled(state: WorkloadState, progress: Progress | None, now: float) -> bool:
    if progress is None:
        waits = (now - pod.unready_since for pod in state.pods if not pod.ready)
        return not state.workload.deleting and max(waits, default=0) >= DEFAULT_DEADLINE
    # As an annotator that has only just started would see it.
    episode = clock.observe(None, None, progress, now)
    return bool(episode and clock.read(episode, progress, state.pods, state.current.pods, now).stalled_since)
