"""The nodes that an autoscaler can make, as the policy declares them. The API does not show them."""

import msgspec

from webhook.model.quantity import Amount
from webhook.model.scheduling import Taint


class _Declared(msgspec.Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    name: str
    allocatable: dict[str, Amount] = {}
    labels: dict[str, str] = {}


class InstanceType(_Declared, frozen=True, eq=False):
    """One entry of Karpenter's catalogue."""

    capacity: dict[str, Amount] = {}
    # Empty for any.
    zones: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not (self.capacity or self.allocatable):
            raise ValueError("it needs a capacity")


class NodeGroupShape(_Declared, frozen=True, eq=False):
    """The nodes of those of cluster-autoscaler's groups whose names match `name`, which is a pattern."""

    taints: tuple[Taint, ...] = ()

    def __post_init__(self) -> None:
        if not self.allocatable:
            raise ValueError("it needs an allocatable")
        if any(taint.effect not in ("NoSchedule", "PreferNoSchedule", "NoExecute") for taint in self.taints):
            raise ValueError("a taint's effect is NoSchedule, PreferNoSchedule or NoExecute")
