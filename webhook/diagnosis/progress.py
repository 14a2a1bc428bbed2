"""All that the annotator holds of a workload."""

from typing import Self

import msgspec

from webhook.diagnosis.marks import CONDITION, Marks, read_annotations, read_marks
from webhook.model.wire import Condition, Json, Meta, Wire, condition, decode, seconds
from webhook.model.workloads.daemon_set import DaemonSet
from webhook.model.workloads.deployment import Deployment
from webhook.model.workloads.kinds import workload_of
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.stateful_set import StatefulSet

LONGEST_PROBATION = 600
MARKED_KINDS: tuple[type[PodOwner], ...] = (Deployment, StatefulSet, DaemonSet)


class _Status(Wire, frozen=True):
    replicas: int = 0
    updated_replicas: int = 0
    # A DaemonSet's names for those two.
    current_number_scheduled: int = 0
    updated_number_scheduled: int = 0
    conditions: tuple[Condition, ...] = ()


class _Object(Wire, frozen=True):
    metadata: Meta
    status: _Status = _Status()


class Progress(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    workload: Workload
    available: int
    updated: int
    # The old pods that a rollout has yet to replace. A partition or OnDelete keeps others on purpose.
    outdated: int
    # When the controller last saw a rollout move, and since when it has failed to create pods.
    rolled_at: float
    refused_since: float | None
    marks: Marks

    @classmethod
    def decode(cls, data: Json, kind: type[PodOwner] = Deployment) -> Self:
        workload, wire = workload_of(kind.decode(data)), decode(data, _Object)
        status = wire.status
        progressing, failure = (
            condition(status.conditions, name) for name in ("Progressing", "ReplicaFailure")
        )
        expired = workload.deadline if progressing.reason == "ProgressDeadlineExceeded" else 0
        updated = status.updated_replicas + status.updated_number_scheduled
        return cls(
            workload=workload,
            available=workload.available,
            updated=updated,
            outdated=max(
                0, _most_updated(workload, status.replicas + status.current_number_scheduled) - updated
            ),
            rolled_at=max(workload.created, seconds(progressing.last_update_time) - expired),
            refused_since=seconds(failure.last_transition_time) if failure.status == "True" else None,
            marks=read_marks(wire.metadata, condition(status.conditions, CONDITION))
            if workload.has_replica_sets
            else read_annotations(wire.metadata, workload.deadline),
        )

    @property
    def exempt(self) -> bool:
        workload = self.workload
        return workload.paused or workload.deleting or not workload.replicas

    @property
    def short(self) -> bool:
        """Returns whether the workload lacks available replicas, or has yet to finish a rollout."""
        return self.available < self.workload.replicas or self.outdated > 0

    @property
    def probation(self) -> int:
        """Returns how long a recovery must last if pods have been restarting."""
        return min(self.workload.deadline, LONGEST_PROBATION)


def _most_updated(workload: Workload, pods: int) -> int:
    """Returns how many of its pods a rollout is meant to leave updated."""
    if workload.has_ordinals:
        return min(pods, len(workload.replaced_ordinals))
    return 0 if workload.strategy.type == "OnDelete" else pods
