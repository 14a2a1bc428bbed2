"""What changes the number of replicas without being asked, and the APIs by which other autoscalers show."""

from typing import ClassVar, NamedTuple, Self

from msgspec.structs import replace

from webhook.model.labelled import Labelled, metadata_fields
from webhook.model.wire import Condition, Json, Meta, Record, Wire, condition, decode, seconds

# After a group, it asks discovery about all the versions of that group.
ANY_VERSION = "/*"
PAUSED_REPLICAS = "autoscaling.keda.sh/paused-replicas"
# The first is kept on its own, and the second only says that the target is at zero.
_NO_FAULTS = ("FailedGetScale", "ScalingDisabled")
_PASSING = 600


class ScaleTarget(NamedTuple):
    """What an HPA scales. Its controller ignores the version."""

    group: str
    kind: str
    name: str

    @classmethod
    def of(cls, api_version: str, kind: str, name: str) -> "ScaleTarget":
        return cls(api_version.rpartition("/")[0], kind, name)

    @property
    def discovery_key(self) -> tuple[str, str]:
        return f"{self.group}{ANY_VERSION}", self.kind


class Utilization(NamedTuple):
    """A metric that is a share of the requests of one container, or with no container named, of all."""

    resource: str
    container: str = ""


class _Target(Wire, frozen=True):
    kind: str
    name: str
    api_version: str = ""


class _MetricTarget(Wire, frozen=True):
    average_utilization: int | None = None
    average_value: str | float | None = None


class _ResourceMetric(Wire, frozen=True):
    name: str = ""
    container: str = ""
    target: _MetricTarget = _MetricTarget()


class _Metric(Wire, frozen=True):
    resource: _ResourceMetric | None = None
    container_resource: _ResourceMetric | None = None


class _Spec(Wire, frozen=True):
    scale_target_ref: _Target
    max_replicas: int
    min_replicas: int = 1
    metrics: tuple[_Metric, ...] = ()

    @property
    def utilizations(self) -> tuple[Utilization, ...]:
        if not self.metrics:
            return (Utilization("cpu"),)
        sources = filter(None, (metric.resource or metric.container_resource for metric in self.metrics))
        return tuple(
            Utilization(source.name, source.container)
            for source in sources
            if source.target.average_utilization is not None and source.target.average_value is None
        )


class _Status(Wire, frozen=True):
    conditions: tuple[Condition, ...] | None = None


class _Autoscaler(Wire, frozen=True):
    metadata: Meta
    spec: _Spec
    status: _Status = _Status()


class HorizontalPodAutoscaler(Labelled, frozen=True, kw_only=True):
    kind: ClassVar[str] = "HorizontalPodAutoscaler"
    target: ScaleTarget
    minimum: int
    maximum: int
    # It has metrics, so it also overrides counts inside its range.
    measuring: bool
    utilizations: tuple[Utilization, ...]
    # How many metrics it has in all.
    metrics: int
    # What its controller said when it last failed to read the target's scale.
    scale_failure: str
    # Any other condition by which its controller says that it cannot scale.
    fault: Condition | None = None
    # It stands for a ScaledObject that an annotation holds at one count.
    pinned: bool = False

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _Autoscaler)
        target, able = wire.spec.scale_target_ref, condition(wire.status.conditions, "AbleToScale")
        active = condition(wire.status.conditions, "ScalingActive")
        return cls(
            **metadata_fields(wire.metadata),
            target=ScaleTarget.of(target.api_version, target.kind, target.name),
            minimum=wire.spec.min_replicas,
            maximum=wire.spec.max_replicas,
            measuring=active.status == "True",
            utilizations=wire.spec.utilizations,
            metrics=len(wire.spec.metrics) or 1,
            scale_failure=able.message if able.reason == "FailedGetScale" else "",
            fault=next(
                (c for c in (able, active) if c.status == "False" and c.reason not in _NO_FAULTS), None
            ),
            pinned=PAUSED_REPLICAS in wire.metadata.annotations,
        )

    def as_written(self, old: Self | None) -> Self:
        failure = old.scale_failure if old and old.target == self.target else ""
        return replace(super().as_written(old), scale_failure=failure, fault=None)

    @property
    def fault_lasts_at(self) -> float:
        """Returns when the fault in its conditions is no longer taken to be a passing one."""
        return seconds(self.fault.last_transition_time) + _PASSING if self.fault else 0

    @property
    def scaled_object(self) -> str:
        """Returns the name of the KEDA object that it is made from, which is where its range has to be changed."""
        return self.owner.name if self.owner and self.owner.kind == "ScaledObject" else ""

    @property
    def range_fields(self) -> tuple[str, str]:
        if self.pinned and self.scaled_object:
            return PAUSED_REPLICAS, PAUSED_REPLICAS
        return (
            ("minReplicaCount", "maxReplicaCount") if self.scaled_object else ("minReplicas", "maxReplicas")
        )

    def __str__(self) -> str:
        return f'ScaledObject "{self.scaled_object}"' if self.scaled_object else f'{self.kind} "{self.name}"'

    def settle(self, replicas: int) -> int:
        """Returns the count to which its range alone takes a workload. It leaves zero alone."""
        return replicas and max(self.minimum, min(replicas, self.maximum))


class APIService(Record, frozen=True, kw_only=True):
    """The registration of one version of an API group, named VERSION.GROUP."""

    kind: ClassVar[str] = "APIService"
