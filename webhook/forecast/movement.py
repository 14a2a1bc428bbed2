"""Where a workload that lacks pods, or has others than it asks for, is heading."""

from enum import IntEnum, auto
from typing import NamedTuple

from webhook.cluster.view import ClusterView
from webhook.model.pod import Pod
from webhook.model.pod_health import is_failing
from webhook.model.pod_status import Reason
from webhook.model.workloads.kinds import UNSCALED_WORKLOADS
from webhook.model.workloads.scalable import Workload, ordinal_of
from webhook.model.workloads.state import WorkloadState


class Pace(IntEnum):
    """How soon a workload makes the pods that it lacks. Where room is short, the quicker one gets it."""

    AT_ONCE = auto()
    ONE_BY_ONE = auto()
    # It has been refused a pod, and tries again later.
    BACKING_OFF = auto()
    NEVER = auto()


class Movement(NamedTuple):
    uid: str
    # None for an owner that is deleted.
    state: WorkloadState | None
    # As many of its pods as it is going to remove.
    leaving: list[Pod]
    pace: Pace = Pace.NEVER

    @property
    def missing(self) -> int:
        """Returns how many pods it has yet to create."""
        return self.state.workload.replicas - len(self.state.pods) + len(self.leaving) if self.state else 0

    @property
    def replaced(self) -> list[Pod]:
        """Returns the old pods that it is going to replace one for one, each under the same name."""
        if self.state is None or self.pace >= Pace.BACKING_OFF or not self.state.workload.replaced_ordinals:
            return []
        workload = self.state.workload
        first = workload.replaced_ordinals.start
        return [pod for pod in self.state.old_pods if (ordinal_of(pod.name, workload.name) or 0) >= first]

    @property
    def giving_way(self) -> list[Pod]:
        """Returns the pods that may give up their node. Which ones a controller picks can be a tie."""
        return self.state.pods if self.state and (self.leaving or self.replaced) else self.leaving


def movement_of(state: WorkloadState) -> Movement:
    workload, pace = state.workload, pace_of(state)
    stuck = pace >= Pace.BACKING_OFF and workload.observed
    if not workload.has_replica_sets:
        leaving = [] if workload.ordered and stuck else state.pods[workload.replicas :]
    elif stuck:
        sized = [(revision.pods, revision.replica_set) for revision in state.revisions]
        leaving = [pod for pods, owner in sized if owner for pod in pods[owner.replicas :]]
    else:
        leaving = state.old_pods + state.current.pods[workload.replicas :]
    return Movement(workload.uid, state, leaving, pace)


def deletion_of(uid: str, cluster: ClusterView) -> Movement:
    """Returns the movement of an owner that is being deleted, or is not in the index."""
    # An owner of a kind that we could not read may well be there.
    unread = () if cluster.by_uid(uid) else [k.kind for k in UNSCALED_WORKLOADS if not cluster.is_complete(k)]
    return Movement(
        uid, None, [pod for pod in cluster.active_pods(uid) if pod.owner and pod.owner.kind not in unread]
    )


def pace_of(state: WorkloadState) -> Pace:
    workload = state.workload
    if workload.failure:
        return Pace.BACKING_OFF
    stopped = (
        is_failing(p) or (p.problem and p.problem.reason is Reason.UNSCHEDULABLE) for p in state.current.pods
    )
    if workload.paused or (workload.observed and any(stopped)):
        return Pace.NEVER
    return Pace.ONE_BY_ONE if workload.ordered or workload.claim_templates else Pace.AT_ONCE


def may_add_pods(workload: Workload, cluster: ClusterView) -> bool:
    return not workload.deleting and (
        not workload.observed or pace_of(workload.state(cluster)) < Pace.BACKING_OFF
    )


def in_deleted_namespaces(cluster: ClusterView) -> list[Pod]:
    return [
        pod
        for namespace in cluster.deleting_namespaces
        for pod in cluster.seen(Pod, namespace).values()
        if pod.active
    ]
