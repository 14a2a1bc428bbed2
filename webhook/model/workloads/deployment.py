"""A Deployment."""

from typing import ClassVar, Self

from webhook.model.marks import CONDITION, UNMARKED, read_marks
from webhook.model.sharing import shared
from webhook.model.template import HASH_LABEL
from webhook.model.wire import Json, condition, decode, seconds
from webhook.model.workloads.scalable import (
    DEFAULT_DEADLINE,
    WireWorkload,
    Workload,
    WorkloadSpec,
    workload_fields,
)
from webhook.model.workloads.state import NEXT_REVISION, Dependents, Revision, WorkloadState
from webhook.model.workloads.strategy import RollingLimits, Strategy, rolling_limits


class _Spec(WorkloadSpec, frozen=True):
    paused: bool = False
    progress_deadline_seconds: int = DEFAULT_DEADLINE
    strategy: Strategy = Strategy()


class _Deployment(WireWorkload, frozen=True):
    spec: _Spec


class Deployment(Workload, frozen=True, kw_only=True):
    kind: ClassVar[str] = "Deployment"
    plural: ClassVar[str] = "deployments"
    short_name: ClassVar[str] = "deploy"
    reports_refusals: ClassVar[bool] = True
    has_replica_sets: ClassVar[bool] = True
    tracks_revisions: ClassVar[bool] = True

    paused: bool
    strategy: Strategy
    deadline: int

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _Deployment)
        fields, conditions = workload_fields(wire), wire.status.conditions
        progressing = condition(conditions, "Progressing")
        expired = (
            wire.spec.progress_deadline_seconds if progressing.reason == "ProgressDeadlineExceeded" else 0
        )
        marked = condition(conditions, CONDITION)
        fields["marks"] = read_marks(wire.metadata, marked).dates if marked.type else UNMARKED
        if progressing.reason == "ReplicaSetCreateError":
            fields["stated"] = progressing.message
        return cls(
            **fields,
            rolled_at=seconds(progressing.last_update_time) - expired,
            paused=wire.spec.paused,
            strategy=shared(wire.spec.strategy),
            deadline=wire.spec.progress_deadline_seconds,
        )

    @property
    def rolling_limits(self) -> RollingLimits:
        return rolling_limits(self.strategy, self.replicas)

    def state(self, cluster: Dependents) -> WorkloadState:
        """Returns it with a revision for each ReplicaSet. It mirrors `FindNewReplicaSet`."""
        sets = cluster.revisions(self.uid)
        if not (sets or self.observed):
            sets = cluster.orphan_replica_sets(self.namespace, self.selector)
        labels = self.template.labels | {HASH_LABEL: NEXT_REVISION}
        revisions = [
            Revision(None if s.is_idle else s.template, list(cluster.pods_of(s.uid)), s) for s in sets
        ]
        for revision, replica_set in zip(revisions, sets, strict=True):
            if self.has_template(replica_set.template):
                old = [other for other in revisions if other is not revision]
                if revision.template:
                    return WorkloadState(self, revision, old, revision.template.labels)
                return WorkloadState(self, Revision(self.template, revision.pods, replica_set), old, labels)
        return WorkloadState(self, Revision(self.template, []), revisions, labels)

    def changes_pods(self, old: Self) -> bool:
        if self.paused:
            return self.replicas != old.replicas
        return old.paused or old.strategy != self.strategy or super().changes_pods(old)
