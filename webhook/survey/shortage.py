"""Whether a workload is short right now, since when, and why. It needs no annotator."""

from collections.abc import AsyncIterator, Sequence
from typing import NamedTuple

from webhook.annotator import clock
from webhook.annotator.progress import Progress
from webhook.checks import (
    pods_rejected,
    progress_stalled,
    quota_exceeded,
    replicas_unavailable,
    unschedulable,
)
from webhook.checks.certainty import lasting_doubt
from webhook.checks.finding import Finding
from webhook.forecast.diagnosis import Evidence, diagnose, outcome_of
from webhook.forecast.revisions import Family, family_of
from webhook.kube.client import Api
from webhook.kube.evidence import Reader, with_events
from webhook.kube.resources import RESOURCES
from webhook.model.health import Reason
from webhook.model.workloads import DEFAULT_DEADLINE, Deployment, Workload
from webhook.policy.schema import Policy
from webhook.survey.glance import crashes_among, may_be_starting, with_patience
from webhook.survey.results import Result, Subject
from webhook.survey.snapshot import Snapshot

_CHECKS = {
    Reason.QUOTA_EXCEEDED: quota_exceeded.ID,
    Reason.PODS_REJECTED: pods_rejected.ID,
    Reason.UNSCHEDULABLE: unschedulable.ID,
}


class Look(NamedTuple):
    evidence: Evidence
    stalled: bool

    @property
    def serving(self) -> int:
        return sum(pod.ready and pod not in self.evidence.crashes for pod in self.evidence.family.pods)

    @property
    def has_its_count(self) -> bool:
        workload = self.evidence.family.workload
        return workload.observed and min(self.serving, workload.available) >= workload.replicas

    @property
    def finding(self) -> Finding | None:
        """Also for a rollout whose new pods are in trouble while the old ones serve."""
        family = self.evidence.family
        reason, cause, _ = diagnose(self.evidence)
        rolling = isinstance(family.workload, Deployment) and family.old_pods and not family.workload.paused
        if self.serving >= family.workload.replicas and not (
            self.stalled or (rolling and reason is not Reason.UNKNOWN)
        ):
            return None
        unready = [pod for pod in family.pods if not pod.ready]
        if (
            reason in (Reason.NOT_READY, Reason.UNKNOWN)
            and unready
            and not self.stalled
            and all(map(may_be_starting, unready))
        ):
            cause = with_patience(cause)
        check = progress_stalled.ID if self.stalled else _CHECKS.get(reason, replicas_unavailable.ID)
        return Finding(
            check=check, outcome=outcome_of(self.evidence), cause=cause, doubt=lasting_doubt(cause.basis)
        )


async def look_at(
    api: Api, reader: Reader, kind: type[Workload], namespace: str, name: str, now: float
) -> Look:
    data = await api.call("GET", RESOURCES[kind].path(namespace, name))
    family, cluster = await reader.family(kind.decode(data))
    stalled = _is_stalled(family, Progress.decode(data) if kind is Deployment else None, now)
    return Look(await reader.evidence(family, cluster, crashes_among(family.pods, now)), stalled)


async def stalls_among(
    subjects: Sequence[Subject], snapshot: Snapshot, policy: Policy, api: Api, now: float
) -> AsyncIterator[Result]:
    cluster = snapshot.cluster
    short = {progress.deployment.uid: progress async for progress in _short_deployments(api, snapshot)}
    for subject in subjects:
        workload = subject.record
        if not isinstance(workload, Workload) or (
            isinstance(workload, Deployment) and workload.uid not in short
        ):
            continue
        scope, family = snapshot.scope(policy, workload), family_of(workload, workload, cluster)
        if not scope.silences(progress_stalled.ID) and _is_stalled(family, short.get(workload.uid), now):
            look = Look(
                await with_events(api, family, cluster, crashes_among(family.pods, now)), stalled=True
            )
            if finding := look.finding:
                yield Result(
                    subject, finding, "note" if scope.rule(finding.check).mode == "audit" else "warn"
                )


async def _short_deployments(api: Api, snapshot: Snapshot) -> AsyncIterator[Progress]:
    """The index does not keep the conditions that date a stall."""
    for namespace in [""] if snapshot.namespaces is None else snapshot.namespaces:
        async for page in api.pages(RESOURCES[Deployment].path(namespace), {}):
            for progress in map(Progress.decode, page.items or ()):
                if progress.short or progress.marks.stall:
                    yield progress


def _is_stalled(family: Family, progress: Progress | None, now: float) -> bool:
    if progress is None:
        waits = (now - pod.unready_since for pod in family.pods if not pod.ready)
        return not family.workload.deleting and max(waits, default=0) >= DEFAULT_DEADLINE
    # As an annotator that has only just started would see it.
    episode = clock.observe(None, None, progress, now)
    return bool(
        episode and clock.read(episode, progress, family.pods, family.current.pods, now).stalled_since
    )
