"""A workload's pods that are Terminating for good."""

from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Cause
from webhook.forecast.controllers.terminating import stuck_terminating
from webhook.model.pod import Pod
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.state import WorkloadState


def terminating_pods(state: WorkloadState, cluster: ClusterView) -> list[Pod]:
    owners = {(revision.replica_set or state.workload).uid for revision in state.revisions}
    return sorted(
        (pod for uid in owners for pod in cluster.pods.terminating_by_owner[uid]), key=lambda pod: pod.name
    )


def stuck_pods(state: WorkloadState, cluster: ClusterView, now: float) -> dict[Pod, Cause]:
    return {
        pod: cause
        for pod in terminating_pods(state, cluster)
        if (cause := stuck_terminating(pod, cluster, now))
    }


def holds_up(workload: Workload) -> bool:
    """Returns whether its controller makes no pod in the place of one that is still terminating."""
    return (
        workload.waits_for_termination or workload.runs_on_each_node or workload.strategy.type == "Recreate"
    )
