"""The record of a node."""

from typing import ClassVar, Self

from webhook.model.quantity import Amount, Resources
from webhook.model.scheduling import Taint
from webhook.model.sharing import interned
from webhook.model.wire import BaseMeta, Condition, Json, Record, Wire, condition, decode

ZONE_LABEL = "topology.kubernetes.io/zone"


class _Spec(Wire, frozen=True):
    unschedulable: bool = False
    taints: tuple[Taint, ...] = ()


class _Status(Wire, frozen=True):
    allocatable: dict[str, Amount] = {}
    conditions: tuple[Condition, ...] = ()


class _Node(Wire, frozen=True):
    metadata: BaseMeta
    spec: _Spec = _Spec()
    status: _Status = _Status()


class Node(Record, frozen=True, kw_only=True):
    kind: ClassVar[str] = "Node"
    labels: dict[str, str]
    allocatable: Resources
    cordoned: bool
    # Only those that keep a pod away.
    taints: tuple[Taint, ...]
    lost: bool
    # What made it, if that adds nodes when pods need them.
    provider: str

    @classmethod
    def decode(cls, data: Json) -> Self:
        node = decode(data, _Node)
        labels, taints = node.metadata.labels, node.spec.taints
        return cls(
            name=node.metadata.name,
            labels=interned(labels),
            allocatable=node.status.allocatable,
            cordoned=node.spec.unschedulable,
            taints=tuple(taint for taint in taints if taint.effect in ("NoSchedule", "NoExecute")),
            lost=condition(node.status.conditions, "Ready").status in ("False", "Unknown"),
            provider=_provider(labels, taints),
        )


def _provider(labels: dict[str, str], taints: tuple[Taint, ...]) -> str:
    if any(key.startswith("karpenter.sh/") for key in labels):
        return "Karpenter"
    if labels.get("eks.amazonaws.com/compute-type") == "fargate":
        return "Fargate"
    return "a virtual kubelet" if any(taint.key == "virtual-kubelet.io/provider" for taint in taints) else ""
