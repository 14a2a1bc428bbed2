"""What changes the number of replicas, or of nodes, without being asked."""

from typing import ClassVar, Self

from webhook.model.labelled import Labelled, metadata_fields
from webhook.model.wire import Condition, Json, Meta, Record, Wire, condition, decode


class _Target(Wire, frozen=True):
    kind: str
    name: str
    api_version: str = "apps/v1"


class _Spec(Wire, frozen=True):
    scale_target_ref: _Target
    max_replicas: int
    min_replicas: int = 1


class _Status(Wire, frozen=True):
    conditions: tuple[Condition, ...] | None = None


class _Autoscaler(Wire, frozen=True):
    metadata: Meta
    spec: _Spec
    status: _Status = _Status()


class HorizontalPodAutoscaler(Labelled, frozen=True, kw_only=True):
    kind: ClassVar[str] = "HorizontalPodAutoscaler"
    # Kind and name; None for a target outside the apps group.
    target: tuple[str, str] | None
    minimum: int
    maximum: int
    # It has metrics, so it also overrides counts inside its range.
    measuring: bool

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _Autoscaler)
        target = wire.spec.scale_target_ref
        return cls(
            **metadata_fields(wire.metadata),
            target=(target.kind, target.name) if target.api_version.startswith("apps/") else None,
            minimum=wire.spec.min_replicas,
            maximum=wire.spec.max_replicas,
            measuring=condition(wire.status.conditions, "ScalingActive").status == "True",
        )

    @property
    def scaled_object(self) -> str:
        """Returns the name of the KEDA object that it is made from, which is where its range has to be changed."""
        return self.owner.name if self.owner and self.owner.kind == "ScaledObject" else ""

    @property
    def range_fields(self) -> tuple[str, str]:
        return (
            ("minReplicaCount", "maxReplicaCount") if self.scaled_object else ("minReplicas", "maxReplicas")
        )

    def __str__(self) -> str:
        return f'ScaledObject "{self.scaled_object}"' if self.scaled_object else f'{self.kind} "{self.name}"'

    def settle(self, replicas: int) -> int:
        """Returns the count to which its range alone takes a workload. It leaves zero alone."""
        return replicas and max(self.minimum, min(replicas, self.maximum))


class AutoscalerStatus(Record, frozen=True, kw_only=True):
    """The ConfigMap that cluster-autoscaler keeps in its own namespace."""

    kind: ClassVar[str] = "ConfigMap"
    # It was deleted a short while ago, as it is whenever cluster-autoscaler restarts.
    deleted: bool = False


class APIService(Record, frozen=True, kw_only=True):
    """The registration of one version of an API group, named VERSION.GROUP."""

    kind: ClassVar[str] = "APIService"
