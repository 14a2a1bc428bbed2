"""The objects of Karpenter and cluster-autoscaler, and the catalogue of the sandbox's fake cloud."""

import time
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

import yaml

from tools.sandbox import objects as o
from tools.sandbox.api import Manifest

TYPE, ARCH = "node.kubernetes.io/instance-type", "kubernetes.io/arch"
POOL, CAPACITY_TYPE, GPU = "karpenter.sh/nodepool", "karpenter.sh/capacity-type", "nvidia.com/gpu"
DO_NOT_DISRUPT, CPU_LABEL = "karpenter.sh/do-not-disrupt", "karpenter.kwok.sh/instance-cpu"
ZONES = ("zone-a", "zone-b", "zone-c")


def instance_type(family: str, cpu: int) -> Manifest:
    """Returns one entry of a policy's instanceTypes. The fake cloud reserves 100m and 10Mi of each node."""
    rest = {"pods": "110", "ephemeral-storage": "20Gi"} | ({GPU: "1"} if family == "p" else {})
    sizes = {"cpu": str(cpu), "family": family, "memory": f"{4 * cpu}Gi", "size": str(cpu)}
    return {
        "name": f"{family}-{cpu}",
        "capacity": {"cpu": str(cpu), "memory": f"{4 * cpu}Gi"} | rest,
        "allocatable": {"cpu": f"{1000 * cpu - 100}m", "memory": f"{4096 * cpu - 10}Mi"} | rest,
        "zones": list(ZONES),
        "labels": {ARCH: "arm64" if family == "g" else "amd64"}
        | {f"karpenter.kwok.sh/instance-{key}": value for key, value in sizes.items()},
    }


CATALOGUE = [*(instance_type(family, cpu) for family in "mg" for cpu in (2, 4, 8, 16)), instance_type("p", 8)]


def requirement(key: str, operator: str, *values: str) -> Manifest:
    return {"key": key, "operator": operator} | ({"values": list(values)} if values else {})


def node_pool(
    name: str = "main",
    *more: Manifest,
    types: Sequence[str] = ("m-4",),
    zones: Sequence[str] = ZONES,
    limits: Mapping[str, object] | None = None,
    labels: Mapping[str, str] | None = None,
    taints: Sequence[Manifest] = (),
    node_class: str = "default",
    template: Manifest | None = None,
    **spec: object,
) -> Manifest:
    """Returns a pool that never consolidates, unless it is given a `disruption`. Empty types or zones mean any."""
    listed = {"kubernetes.io/os": ["linux"], TYPE: types, o.ZONE: zones}
    claim = {
        "requirements": [
            *(requirement(key, "In", *values) for key, values in listed.items() if values),
            *more,
        ],
        "nodeClassRef": {"group": "karpenter.kwok.sh", "kind": "KWOKNodeClass", "name": node_class},
        "taints": list(taints),
    }
    body = {
        "template": {"metadata": {"labels": dict(labels or {})}, "spec": claim | (template or {})},
        "limits": {key: str(value) for key, value in (limits or {}).items()},
        "disruption": {"consolidateAfter": "Never"},
    }
    return o.manifest("NodePool", name, body | spec)


def launched(
    name: str, pool: str = "main", size: str = "m-4", zone: str = ZONES[0], **labels: str
) -> tuple[Manifest, Manifest]:
    """Returns a NodeClaim and its Node as Karpenter leaves them, for where it does not run itself."""
    entry = next(entry for entry in CATALOGUE if entry["name"] == size)
    sizes = {key: entry[key] for key in ("capacity", "allocatable")}
    labels |= entry["labels"] | {POOL: pool, TYPE: size, o.ZONE: zone, "kubernetes.io/os": "linux"}
    steps = [{"type": step, "status": "True"} for step in ("Launched", "Registered", "Initialized")]
    status = sizes | {"nodeName": name, "conditions": steps}
    node = o.node(name, zone, labels=labels)
    node["status"] |= sizes
    return o.manifest("NodeClaim", name, {}, metadata={"labels": labels}, status=status), node


def definitions() -> list[Manifest]:
    """Returns CRDs that take any NodePool and NodeClaim, for where Karpenter's own cannot be built."""
    found = [o.custom_kind(kind, scale=False, group="karpenter.sh") for kind in ("NodePool", "NodeClaim")]
    for definition in found:
        definition["spec"]["scope"] = "Cluster"
    return found


def autoscaler_status(
    *groups: tuple[str, int, int], written: float | None = None, coming: int = 0
) -> Manifest:
    """Returns cluster-autoscaler's status, given each group's name, ready nodes and maximum."""
    entries = [
        {
            "name": name,
            "health": {"cloudProviderTarget": ready + coming, "minSize": 0, "maxSize": maximum}
            | ({"nodeCounts": {"registered": {"total": ready, "ready": ready}}} if ready else {}),
        }
        for name, ready, maximum in groups
    ]
    moment = datetime.fromtimestamp(written or time.time(), UTC).strftime("%Y-%m-%d %H:%M:%S.%f +0000 UTC")
    status = yaml.safe_dump({"time": moment, "autoscalerStatus": "Running", "nodeGroups": entries})
    return o.manifest(
        "ConfigMap",
        "cluster-autoscaler-status",
        metadata={"namespace": "kube-system"},
        data={"status": status},
    )
