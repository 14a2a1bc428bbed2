"""Whether a workload is short right now, since when, and why. It needs no annotator."""

from typing import NamedTuple

from webhook.checks import progress_stalled
from webhook.checks.certainty import lasting_doubt
from webhook.checks.finding import Finding
from webhook.checks.registry import explaining
from webhook.diagnosis import clock
from webhook.diagnosis.diagnose import Evidence, diagnose, outcome_of
from webhook.diagnosis.progress import MARKED_KINDS, Progress
from webhook.diagnosis.remedies import add_wait_hint
from webhook.kube.client import Api
from webhook.kube.evidence import Reader
from webhook.kube.resources import RESOURCES
from webhook.model.pod_health import crashes_among, is_failing, may_be_starting
from webhook.model.pod_status import Reason
from webhook.model.workloads.kinds import workload_of
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import DEFAULT_DEADLINE
from webhook.model.workloads.state import WorkloadState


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
        rolling = state.old_pods and not state.workload.paused and state.workload.strategy.type != "OnDelete"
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
    api: Api, reader: Reader, kind: type[PodOwner], namespace: str, name: str, now: float
) -> WorkloadStatus:
    data = await api.call("GET", RESOURCES[kind].path(namespace, name))
    state, cluster = await reader.state(workload_of(kind.decode(data)))
    stalled = is_stalled(state, Progress.decode(data, kind) if kind in MARKED_KINDS else None, now)
    return WorkloadStatus(await reader.evidence(state, cluster, crashes_among(state.pods, now)), stalled)


def is_stalled(state: WorkloadState, progress: Progress | None, now: float) -> bool:
    """Returns whether it has been short past its deadline. `progress` is None for a kind that gets no marks."""
    if progress is None:
        # A Job's pod may wait long for a node, and that is no stall.
        waiting = filter(is_failing, state.pods) if state.workload.runs_to_completion else state.pods
        waits = (now - pod.unready_since for pod in waiting if not pod.ready)
        return not state.workload.deleting and max(waits, default=0) >= DEFAULT_DEADLINE
    # As an annotator that has only just started would see it.
    episode = clock.observe(None, None, progress, now)
    return bool(episode and clock.read(episode, progress, state.pods, state.current.pods, now).stalled_since)
