"""Whether a workload is stalled, from one look at the cluster. `why` and both audits share this rule."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from webhook.cluster.view import ClusterView
from webhook.diagnosis import clock
from webhook.diagnosis.diagnose import lacking
from webhook.diagnosis.lingering import holds_up, stuck_pods
from webhook.diagnosis.progress import MARKED_KINDS, Progress
from webhook.model.pod import Pod
from webhook.model.pod_health import crashes_among, current_crash, is_failing
from webhook.model.workloads.kinds import workload_of
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.state import WorkloadState

_MARKED = {kind.kind for kind in MARKED_KINDS}
# The kubelet waits 10 s before a restart, and twice as long before each further one, up to 300 s.
_FIRST_BACKOFFS, _LONGEST_BACKOFF = (0, 10, 20, 40, 80, 160), 300


class Shortage(NamedTuple):
    state: WorkloadState
    stalled: bool
    # It lacks ready pods now, whether or not it is stalled.
    short: bool
    # When the passing of time alone could change that.
    look_again: float


def shortage_of(owner: PodOwner, cluster: ClusterView, now: float) -> Shortage | None:
    """Returns None where its status and its pods plainly show that all is well."""
    workload = workload_of(owner)
    settled = workload.kind in _MARKED and not (Progress.of(workload).short or workload.marks.stall)
    if settled and not any(pod.crash or is_failing(pod) for pod in cluster.active_pods(workload.uid)):
        return None
    return look_at(workload.state(cluster), cluster, now)


def look_at(state: WorkloadState, cluster: ClusterView, now: float) -> Shortage:
    workload = state.workload
    if workload.deleting or workload.paused:
        return Shortage(state, False, _is_short(state, now), math.inf)
    due = [began + workload.deadline for pod in state.pods if (began := _down_since(pod, state, now))]
    if workload.kind in _MARKED:
        progress = Progress.of(workload)
        if holds_up(workload) and lacking(state):
            lost = [
                pod.deleted if pod.ready else pod.unready_since for pod in stuck_pods(state, cluster, now)
            ]
            progress = replace(
                progress, missing_since=min(filter(None, [*lost, progress.missing_since]), default=None)
            )
        # As an annotator that has only just started would see it.
        if episode := clock.observe(None, None, progress, now):
            reading = clock.read(episode, progress, state.pods, state.current.pods, now)
            due += [now] if reading.stalled_since else filter(None, [reading.look_again])
    first = min(due, default=math.inf)
    return Shortage(state, first <= now, _is_short(state, now), first if first > now else math.inf)


def _down_since(pod: Pod, state: WorkloadState, now: float) -> float | None:
    """Returns since when a pod has been down, where the workload's status does not date that."""
    workload = state.workload
    if looping := _looping_since(pod, now):
        return looping
    if pod.ready:
        return None
    # A Job's pod may wait long for a node. A DaemonSet's status leaves out a pod whose node was tainted later.
    if workload.runs_to_completion or (
        workload.runs_on_each_node and workload.available >= workload.replicas
    ):
        return pod.unready_since if is_failing(pod) else None
    return None if workload.kind in _MARKED else pod.unready_since


def _looping_since(pod: Pod, now: float) -> float | None:
    """Returns the start of a crash loop that has reached the longest back-off, as each restart hides it.

    The count of restarts is for the pod's whole life, so it must fill most of that, or the kubelet must say so.
    """
    crash = current_crash(pod, now)
    if crash is None or (further := crash.restarts - len(_FIRST_BACKOFFS)) <= 0:
        return None
    lasted, age = sum(_FIRST_BACKOFFS) + further * _LONGEST_BACKOFF, crash.at - pod.created
    return crash.at - lasted if lasted <= age and (age <= 2 * lasted or crash.longest_backoff) else None


def _is_short(state: WorkloadState, now: float) -> bool:
    workload = state.workload
    if workload.runs_to_completion:
        return any(map(is_failing, state.pods))
    crashing = crashes_among(state.pods, now)
    serving = sum(pod.ready and pod not in crashing for pod in state.pods)
    return not workload.deleting and (serving < workload.replicas or any(map(is_failing, state.current.pods)))
