"""All that the annotator holds of a Deployment."""

from typing import Self

import msgspec

from webhook.diagnosis.marks import CONDITION, Marks, read_marks
from webhook.model.wire import Condition, Json, Meta, Wire, condition, decode, seconds
from webhook.model.workloads.deployment import Deployment

LONGEST_PROBATION = 600


class _Status(Wire, frozen=True):
    replicas: int = 0
    updated_replicas: int = 0
    conditions: tuple[Condition, ...] = ()


class _Deployment(Wire, frozen=True):
    metadata: Meta
    status: _Status = _Status()


class Progress(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    deployment: Deployment
    available: int
    updated: int
    outdated: int
    # When the controller last saw a rollout move, and since when it has failed to create pods.
    rolled_at: float
    refused_since: float | None
    marks: Marks

    @classmethod
    def decode(cls, data: Json) -> Self:
        deployment, wire = Deployment.decode(data), decode(data, _Deployment)
        status = wire.status
        progressing, failure = (
            condition(status.conditions, name) for name in ("Progressing", "ReplicaFailure")
        )
        expired = deployment.deadline if progressing.reason == "ProgressDeadlineExceeded" else 0
        return cls(
            deployment=deployment,
            available=deployment.available,
            updated=status.updated_replicas,
            outdated=status.replicas - status.updated_replicas,
            rolled_at=max(deployment.created, seconds(progressing.last_update_time) - expired),
            refused_since=seconds(failure.last_transition_time) if failure.status == "True" else None,
            marks=read_marks(wire.metadata, condition(status.conditions, CONDITION)),
        )

    @property
    def exempt(self) -> bool:
        deployment = self.deployment
        return deployment.paused or deployment.deleting or not deployment.replicas

    @property
    def short(self) -> bool:
        """Returns whether the Deployment lacks available replicas, or has yet to finish a rollout."""
        return self.available < self.deployment.replicas or self.outdated > 0

    @property
    def probation(self) -> int:
        """Returns how long a recovery must last if pods have been restarting."""
        return min(self.deployment.deadline, LONGEST_PROBATION)
