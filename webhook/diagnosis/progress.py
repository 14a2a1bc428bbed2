"""All that the annotator holds of a workload."""

from typing import Self

import msgspec
from msgspec.structs import replace

from webhook.model.marks import CONDITION, Marks, read_annotations, read_marks
from webhook.model.wire import Json, WithConditions, condition, decode
from webhook.model.workloads.daemon_set import DaemonSet
from webhook.model.workloads.deployment import Deployment
from webhook.model.workloads.kinds import workload_of
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.stateful_set import StatefulSet

LONGEST_PROBATION = 600
MARKED_KINDS: tuple[type[PodOwner], ...] = (Deployment, StatefulSet, DaemonSet)


class Progress(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    workload: Workload
    available: int
    updated: int
    # The old pods that a rollout has yet to replace. A partition or OnDelete keeps others on purpose.
    outdated: int
    # When the controller last saw a rollout move, and since when it has failed to create pods.
    rolled_at: float
    missing_since: float | None
    marks: Marks

    @classmethod
    def of(cls, workload: Workload) -> Self:
        """Returns what the index knows, in which the marks have only their dates."""
        return cls(
            workload=workload,
            available=workload.available,
            updated=workload.updated,
            outdated=max(0, _most_updated(workload, workload.status_replicas) - workload.updated),
            rolled_at=max(workload.created, workload.rolled_at),
            missing_since=workload.failing_since or None,
            marks=workload.marks,
        )

    @classmethod
    def decode(cls, data: Json, kind: type[PodOwner] = Deployment) -> Self:
        workload, wire = workload_of(kind.decode(data)), decode(data, WithConditions)
        marks = (
            read_marks(wire.metadata, condition(wire.status.conditions, CONDITION))
            if workload.has_replica_sets
            else read_annotations(wire.metadata, workload.deadline)
        )
        return replace(cls.of(workload), marks=marks)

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
