"""The record of a node."""

from typing import ClassVar, Self

from msgspec import field
from msgspec.structs import astuple

from webhook.model.fields import unmodelled_fields
from webhook.model.quantity import Amount, Resources
from webhook.model.scheduling import Taint
from webhook.model.sharing import interned, shared_resources
from webhook.model.wire import BaseMeta, Condition, Json, Record, Wire, condition, decode

ZONE_LABEL, REGION_LABEL = "topology.kubernetes.io/zone", "topology.kubernetes.io/region"
TYPE_LABEL, ARCH_LABEL = "node.kubernetes.io/instance-type", "kubernetes.io/arch"
DO_NOT_DISRUPT = "karpenter.sh/do-not-disrupt"
# The labels that came before those two, which older volumes and nodes still have.
BETA_LABELS = {
    ZONE_LABEL: "failure-domain.beta.kubernetes.io/zone",
    REGION_LABEL: "failure-domain.beta.kubernetes.io/region",
}
FARGATE, VIRTUAL_KUBELET = "Fargate", "a virtual kubelet"
KARPENTER, CLUSTER_AUTOSCALER, AUTOPILOT = "Karpenter", "cluster-autoscaler", "GKE Autopilot"
_DELETING = ("deletionTimestamp, which says that it is about to go",)
# By the prefix of a label's key.
_AUTOSCALERS = {
    "karpenter.sh": KARPENTER,
    "provisioner.cast.ai": "CAST AI",
    "spotinst.io": "Spot Ocean",
}


class _Spec(Wire, frozen=True):
    unschedulable: bool | None = None
    taints: tuple[Taint, ...] = ()


class _Status(Wire, frozen=True):
    allocatable: dict[str, Amount] = {}
    conditions: tuple[Condition, ...] = ()


class _Annotations(Wire, frozen=True):
    do_not_disrupt: str = field(default="", name=DO_NOT_DISRUPT)
    no_scale_down: str = field(default="", name="cluster-autoscaler.kubernetes.io/scale-down-disabled")


class _Meta(BaseMeta, frozen=True):
    annotations: _Annotations = _Annotations()


class _Node(Wire, frozen=True):
    metadata: _Meta
    spec: _Spec = _Spec()
    status: _Status = _Status()


class Node(Record, frozen=True, kw_only=True):
    kind: ClassVar[str] = "Node"
    labels: dict[str, str]
    allocatable: Resources
    # None where the spec does not say, which in a manifest leaves a cordon as it is.
    cordoned: bool | None
    # Only those that keep a pod away.
    taints: tuple[Taint, ...]
    # Those that only make it less likely.
    soft_taints: tuple[Taint, ...]
    lost: bool
    # What manages it, if that adds nodes when pods need them.
    autoscaler: str
    # FARGATE or VIRTUAL_KUBELET, if it stands for capacity that is made for each pod.
    virtual: str
    # An annotation keeps its autoscaler from removing it.
    kept: bool = False
    # See fields.py.
    unmodelled: tuple[str, ...] = ()

    @property
    def leaving(self) -> bool:
        return _DELETING[0] in self.unmodelled or any(taint.removes for taint in self.taints)

    @classmethod
    def planned(
        cls, name: str, labels: dict[str, str], allocatable: Resources, taints: tuple[Taint, ...]
    ) -> Self:
        """Returns a node that does not exist yet."""
        return cls(
            name=name,
            labels=labels,
            allocatable=allocatable,
            cordoned=None,
            taints=taints,
            soft_taints=(),
            lost=False,
            autoscaler="",
            virtual="",
        )

    @classmethod
    def decode(cls, data: Json) -> Self:
        node = decode(data, _Node)
        labels, taints = node.metadata.labels, node.spec.taints
        return cls(
            name=node.metadata.name,
            labels=interned(labels),
            allocatable=shared_resources(node.status.allocatable),
            cordoned=node.spec.unschedulable,
            taints=tuple(taint for taint in taints if taint.effect in ("NoSchedule", "NoExecute")),
            soft_taints=tuple(taint for taint in taints if taint.effect == "PreferNoSchedule"),
            lost=condition(node.status.conditions, "Ready").status in ("False", "Unknown"),
            autoscaler=_autoscaler(node.metadata.name, labels, taints),
            virtual=_virtual(labels, taints),
            kept="true" in astuple(node.metadata.annotations),
            unmodelled=unmodelled_fields(data, "NodeSpec")
            + (_DELETING if node.metadata.deletion_timestamp else ()),
        )


def _autoscaler(name: str, labels: dict[str, str], taints: tuple[Taint, ...]) -> str:
    for key in labels:
        if found := _AUTOSCALERS.get(key.partition("/")[0]):
            return found
    if any(taint.key.endswith("ClusterAutoscaler") for taint in taints):
        return CLUSTER_AUTOSCALER
    return AUTOPILOT if name.startswith("gk3-") else ""


def _virtual(labels: dict[str, str], taints: tuple[Taint, ...]) -> str:
    if labels.get("eks.amazonaws.com/compute-type") == "fargate":
        return FARGATE
    labelled = labels.get("type") == "virtual-kubelet" or labels.get("liqo.io/type") == "virtual-node"
    return VIRTUAL_KUBELET if labelled or any(t.key == "virtual-kubelet.io/provider" for t in taints) else ""
