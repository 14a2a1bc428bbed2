"""A DaemonSet."""

from typing import ClassVar, Self

from msgspec.structs import replace

from webhook.model.wire import Json, Meta, Wire, decode
from webhook.model.workloads.unscaled import TemplateLabels, UnscaledWorkload, unscaled_fields


class _Strategy(Wire, frozen=True):
    type: str = "RollingUpdate"


class _Spec(Wire, frozen=True):
    template: TemplateLabels = TemplateLabels()
    update_strategy: _Strategy = _Strategy()


class _Status(Wire, frozen=True):
    observed_generation: int = 0
    desired_number_scheduled: int = 0
    updated_number_scheduled: int = 0
    number_misscheduled: int = 0


class _DaemonSet(Wire, frozen=True):
    metadata: Meta
    spec: _Spec
    status: _Status = _Status()


class DaemonSet(UnscaledWorkload, frozen=True, kw_only=True):
    kind: ClassVar[str] = "DaemonSet"
    plural: ClassVar[str] = "daemonsets"
    has_controller_revisions: ClassVar[bool] = True
    runs_on_each_node: ClassVar[bool] = True

    rolling: bool

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _DaemonSet)
        status = wire.status
        outdated = status.updated_number_scheduled < status.desired_number_scheduled
        return cls(
            **unscaled_fields(wire.metadata, wire.spec.template),
            concurrent_pods=status.desired_number_scheduled if status.observed_generation else None,
            rolling=status.observed_generation < wire.metadata.generation
            or status.number_misscheduled > 0
            or (outdated and wire.spec.update_strategy.type != "OnDelete"),
        )

    def as_written(self, old: Self | None) -> Self:
        if old is None:
            return self
        rolling = self.rolling or old.rolling or self.pod_labels != old.pod_labels
        return replace(self, uid=old.uid, concurrent_pods=old.concurrent_pods, rolling=rolling)
