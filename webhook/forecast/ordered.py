"""The pod that an OrderedReady StatefulSet is waiting for."""

from webhook.model.pod import Pod
from webhook.model.pod_health import persistent_problem
from webhook.model.pod_status import PodProblem
from webhook.model.workloads.scalable import ordinal_of
from webhook.model.workloads.state import WorkloadState


def awaited_pod(state: WorkloadState, now: float) -> tuple[Pod, PodProblem] | None:
    """Returns the lowest pod that is broken, or has stopped being ready, if it holds up the set's next move."""
    workload = state.workload
    if not workload.ordered:
        return None
    unready = []
    for pod in state.pods:
        lapsed = pod.problem if pod.problem and pod.problem.was_ready else None
        ordinal = ordinal_of(pod.name, workload.name)
        if ordinal is not None and (problem := persistent_problem(pod, workload.deadline, now) or lapsed):
            unready.append((ordinal, pod, problem))
    unready.sort(key=lambda entry: entry[0])
    kept = [entry for entry in unready if entry[0] in workload.ordinals]
    # A surplus pod is deleted in spite of its health only when it is the lowest unready one.
    blockers = kept or (unready if len(unready) > 1 else [])
    return blockers[0][1:] if blockers else None
