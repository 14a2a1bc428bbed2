"""The record of a PodDisruptionBudget."""

from collections.abc import Hashable, Mapping
from typing import ClassVar, Self

from msgspec.structs import replace

from webhook.model.labelled import Labelled, metadata_fields
from webhook.model.percent import IntOrPercent
from webhook.model.provenance import is_custom, programs_behind
from webhook.model.selector import Selector
from webhook.model.wire import Json, ManagedMeta, Wire, decode

_NONE: frozenset[str] = frozenset()


class BudgetSpec(Wire, frozen=True):
    selector: Selector | None = None
    min_available: IntOrPercent | None = None
    max_unavailable: IntOrPercent | None = None
    unhealthy_pod_eviction_policy: str | None = None

    @property
    def needs_scale(self) -> bool:
        """Returns whether the controller takes its total from the pods' owners, and not from the pods."""
        return self.max_unavailable is not None or isinstance(self.min_available, str)

    @property
    def selector_key(self) -> Hashable:
        """Returns what is equal for budgets with the same selector."""
        return None if self.selector is None else tuple(self.selector.requirements())

    def __str__(self) -> str:
        if self.max_unavailable is not None:
            return f"maxUnavailable: {self.max_unavailable}"
        if self.min_available is not None:
            return f"minAvailable: {self.min_available}"
        return "neither minAvailable nor maxUnavailable"


class Counters(Wire, frozen=True):
    current_healthy: int = 0
    desired_healthy: int = 0


class _Status(Counters, frozen=True):
    observed_generation: int = 0
    disrupted_pods: dict[str, str | None] | None = None


class _Budget(Wire, frozen=True):
    metadata: ManagedMeta
    spec: BudgetSpec = BudgetSpec()
    status: _Status = _Status()


class PodDisruptionBudget(Labelled, frozen=True, kw_only=True):
    kind: ClassVar[str] = "PodDisruptionBudget"
    spec: BudgetSpec
    # As the controller last managed to count.
    reported: Counters
    # The programs that wrote its spec, by their field managers.
    managers: tuple[str, ...] = ()
    # Its controller has counted for this spec.
    observed: bool = True
    # The names of pods that were evicted in the last two minutes, and that its controller has yet to see go.
    disrupted: frozenset[str] = _NONE

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _Budget)
        meta, status, fields = wire.metadata, wire.status, metadata_fields(wire.metadata)
        # Some operators, such as Strimzi, do not mark their reference as the controller's.
        fields["owner"] = fields["owner"] or next(filter(is_custom, meta.owner_references), None)
        return cls(
            **fields,
            spec=wire.spec,
            reported=Counters(status.current_healthy, status.desired_healthy),
            managers=programs_behind(meta),
            observed=status.observed_generation >= meta.generation,
            disrupted=frozenset(status.disrupted_pods) if status.disrupted_pods else _NONE,
        )

    @property
    def settled(self) -> Self:
        """Returns it as it will be within two minutes, once its controller has caught up."""
        return self if self.observed and not self.disrupted else replace(self, observed=True, disrupted=_NONE)

    def as_written(self, old: Self | None) -> Self:
        if old is None:
            return self
        # A file says nothing of the owner and the managers that an apply leaves in place.
        return replace(
            self,
            uid=old.uid,
            reported=old.reported,
            owner=self.owner or old.owner,
            managers=self.managers or old.managers,
        )

    def selects(self, labels: Mapping[str, str]) -> bool:
        return self.spec.selector is not None and self.spec.selector.matches(labels)
