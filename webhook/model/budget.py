"""The record of a PodDisruptionBudget."""

from collections.abc import Mapping
from typing import ClassVar, Self

from msgspec.structs import replace

from webhook.model.labelled import Labelled, metadata_fields
from webhook.model.percent import IntOrPercent
from webhook.model.selector import Selector
from webhook.model.wire import Json, Meta, Wire, decode


class BudgetSpec(Wire, frozen=True):
    selector: Selector | None = None
    min_available: IntOrPercent | None = None
    max_unavailable: IntOrPercent | None = None
    unhealthy_pod_eviction_policy: str | None = None

    @property
    def needs_scale(self) -> bool:
        """Returns whether the controller takes its total from the pods' owners, and not from the pods."""
        return self.max_unavailable is not None or isinstance(self.min_available, str)

    def __str__(self) -> str:
        if self.max_unavailable is not None:
            return f"maxUnavailable: {self.max_unavailable}"
        if self.min_available is not None:
            return f"minAvailable: {self.min_available}"
        return "neither minAvailable nor maxUnavailable"


class Counters(Wire, frozen=True):
    current_healthy: int = 0
    desired_healthy: int = 0


class _Budget(Wire, frozen=True):
    metadata: Meta
    spec: BudgetSpec = BudgetSpec()
    status: Counters = Counters()


class PodDisruptionBudget(Labelled, frozen=True, kw_only=True):
    kind: ClassVar[str] = "PodDisruptionBudget"
    spec: BudgetSpec
    # As the controller last managed to count.
    reported: Counters

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _Budget)
        return cls(**metadata_fields(wire.metadata), spec=wire.spec, reported=wire.status)

    def as_written(self, old: Self | None) -> Self:
        return self if old is None else replace(self, uid=old.uid, reported=old.reported)

    def selects(self, labels: Mapping[str, str]) -> bool:
        return self.spec.selector is not None and self.spec.selector.matches(labels)
