"""A StatefulSet."""

from typing import ClassVar, Self

from msgspec import field
from msgspec.structs import replace

from webhook.model.fields import unmodelled_fields
from webhook.model.percent import IntOrPercent, resolve
from webhook.model.storage import PersistentVolumeClaim, WireClaim, read_claim
from webhook.model.template import Template
from webhook.model.wire import Json, Wire, decode
from webhook.model.workloads.scalable import (
    WireStatus,
    WireWorkload,
    Workload,
    WorkloadSpec,
    annotated_deadline,
    workload_fields,
)
from webhook.model.workloads.state import NEXT_REVISION, REVISION_LABEL, Dependents, Revision, WorkloadState
from webhook.model.workloads.strategy import RollingLimits, RollingUpdate, Strategy


class _RollingUpdate(RollingUpdate, frozen=True):
    # The API server drops it unless the feature is on.
    max_unavailable: IntOrPercent = 1


_NO_BLOCK = _RollingUpdate()
# From this minor version on, only a partition keeps a lost pod on its old template.
_PARTITION_ALONE_SINCE = 37


class _Strategy(Strategy, frozen=True):
    rolling_update: _RollingUpdate = _NO_BLOCK


class _Ordinals(Wire, frozen=True):
    start: int = 0


class _Retention(Wire, frozen=True):
    when_scaled: str = "Retain"


class _Spec(WorkloadSpec, frozen=True):
    update_strategy: _Strategy = _Strategy()
    pod_management_policy: str = "OrderedReady"
    ordinals: _Ordinals = _Ordinals()
    volume_claim_templates: tuple[WireClaim, ...] = ()
    retention: _Retention = field(default=_Retention(), name="persistentVolumeClaimRetentionPolicy")


class _Status(WireStatus, frozen=True):
    current_replicas: int = 0
    current_revision: str = ""
    update_revision: str = ""


class _StatefulSet(WireWorkload, frozen=True):
    spec: _Spec
    status: _Status = _Status()


class StatefulSet(Workload, frozen=True, kw_only=True):
    kind: ClassVar[str] = "StatefulSet"
    plural: ClassVar[str] = "statefulsets"
    short_name: ClassVar[str] = "sts"
    has_controller_revisions: ClassVar[bool] = True
    has_ordinals: ClassVar[bool] = True
    tracks_revisions: ClassVar[bool] = True

    strategy: Strategy
    deadline: int
    ordered: bool
    first_ordinal: int
    claim_templates: tuple[PersistentVolumeClaim, ...]
    deletes_claims: bool
    rolling: bool
    # How many of its first pods come back on the earlier template, whatever the partition.
    kept_back: int
    update_revision: str
    # The template that `update_revision` stands for. None if a later write has hidden it.
    observed_template: Template | None

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _StatefulSet)
        spec, status, fields = wire.spec, wire.status, workload_fields(wire)
        # With a type and no block, `newVersionedStatefulSetPod` goes by a count that the lost pod has left.
        by_count = (
            spec.update_strategy.type == "RollingUpdate" and spec.update_strategy.rolling_update is _NO_BLOCK
        )
        return cls(
            **fields,
            unmodelled=unmodelled_fields(data, "StatefulSetSpec"),
            kept_back=max(0, status.current_replicas - 1) if by_count else 0,
            strategy=spec.update_strategy,
            deadline=annotated_deadline(wire.metadata),
            ordered=spec.pod_management_policy == "OrderedReady",
            first_ordinal=spec.ordinals.start,
            claim_templates=tuple(map(read_claim, spec.volume_claim_templates)),
            deletes_claims=spec.retention.when_scaled == "Delete",
            rolling=status.current_revision != status.update_revision
            and spec.update_strategy.type != "OnDelete",
            update_revision=status.update_revision,
            observed_template=fields["template"] if fields["observed"] else None,
        )

    @property
    def waits_for_termination(self) -> bool:
        return True

    @property
    def revision_label(self) -> str:
        known = self.update_revision and self.observed_template and self.has_template(self.observed_template)
        return self.update_revision if known else f"{self.name}-"

    @property
    def rolling_limits(self) -> RollingLimits:
        at_once = resolve(self.strategy.rolling_update.max_unavailable, self.replicas, round_up=False)
        return RollingLimits(0, max(1, at_once))

    @property
    def ordinals(self) -> range:
        return range(self.first_ordinal, self.first_ordinal + self.replicas)

    @property
    def replaced_ordinals(self) -> range:
        if self.strategy.type != "RollingUpdate":
            return range(0)
        return range(self.first_ordinal + self.strategy.rolling_update.partition, self.ordinals.stop)

    def restores_old_template(self, ordinal: int, minor_version: int | None) -> bool:
        kept_back = 0 if (minor_version or 0) >= _PARTITION_ALONE_SINCE else self.kept_back
        return ordinal < max(self.replaced_ordinals.start, self.first_ordinal + kept_back)

    def state(self, cluster: Dependents) -> WorkloadState:
        if not (self.update_revision or self.observed_template):
            return super().state(cluster)  # Its controller has never seen it.
        pods, labels = self._pods(cluster), self.template.labels
        latest = [pod for pod in pods if pod.labels.get(REVISION_LABEL) == self.update_revision]
        earlier = Revision(
            None, [pod for pod in pods if pod.labels.get(REVISION_LABEL) != self.update_revision]
        )
        if self.observed_template and self.has_template(self.observed_template):
            current = Revision(self.template, latest)
            return WorkloadState(self, current, [earlier], labels | {REVISION_LABEL: self.update_revision})
        old = [earlier, Revision(self.observed_template, latest)]
        return WorkloadState(self, Revision(self.template, []), old, labels | {REVISION_LABEL: NEXT_REVISION})

    def changes_pods(self, old: Self) -> bool:
        return (self.strategy, self.ordinals) != (old.strategy, old.ordinals) or super().changes_pods(old)

    def as_written(self, old: Self | None) -> Self:
        return replace(
            super().as_written(old),
            update_revision=old.update_revision if old else "",
            observed_template=old and old.observed_template,
        )
