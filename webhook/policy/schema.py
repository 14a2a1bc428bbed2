"""The policy file."""

from functools import cached_property
from typing import Annotated, Literal

import msgspec

from webhook.checks.registry import BY_ID, ids_where
from webhook.forecast.scheduler.pools.pool import Shapes
from webhook.model.node_shapes import InstanceType, NodeGroupShape
from webhook.model.provenance import RELEASE_MANAGERS

CHECK_IDS = tuple(BY_ID)
FIXABLE = tuple(sorted(ids_where(lambda check: check.fix)))

Mode = Literal["disabled", "audit", "warn", "deny"]
Setting = Literal["disabled", "audit", "warn", "deny", "fix"]
NodeAutoscaler = Literal["auto"] | bool
Message = Annotated[str, msgspec.Meta(max_length=1000)]


class Strict(msgspec.Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    """A mistyped key must not quietly widen a rule."""


class Expression(Strict, frozen=True):
    key: str
    operator: Literal["In", "NotIn", "Exists", "DoesNotExist"]
    values: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if bool(self.values) != (self.operator in ("In", "NotIn")):
            raise ValueError("In and NotIn need values, and Exists and DoesNotExist take none")


class LabelSelector(Strict, frozen=True):
    match_labels: dict[str, str] = {}
    match_expressions: tuple[Expression, ...] = ()


class Exempt(Strict, frozen=True):
    users: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()


class Override(Strict, frozen=True):
    # All of these three that are set must match.
    namespaces: tuple[str, ...] | None = None
    namespace_selector: LabelSelector | None = None
    object_selector: LabelSelector | None = None
    mode: Mode | None = None
    checks: dict[str, Setting] = {}
    node_autoscaler: NodeAutoscaler | None = None
    allow_ignore: bool | None = None
    message: Message | None = None
    # In addition to those who are exempt everywhere.
    exempt: Exempt = Exempt()


class Policy(Strict, frozen=True, dict=True):
    mode: Mode = "warn"
    checks: dict[str, Setting] = {}
    overrides: tuple[Override, ...] = ()
    exempt: Exempt = Exempt()
    # The administrator's own words, which end every denial.
    message: Message = ""
    node_autoscaler: NodeAutoscaler = "auto"
    # Whether `shortfall/ignore` also lifts a denial.
    allow_ignore: bool = False
    # Patterns for the field managers that write a release one object at a time.
    release_managers: tuple[str, ...] = RELEASE_MANAGERS
    # Karpenter's whole catalogue, and the nodes that cluster-autoscaler's groups make.
    instance_types: tuple[InstanceType, ...] = ()
    node_groups: tuple[NodeGroupShape, ...] = ()

    @cached_property
    def shapes(self) -> Shapes:
        return Shapes({entry.name: entry for entry in self.instance_types}, self.node_groups)
