"""What happens to nodes: they die, come back, get a CSI driver, and are replaced.

The real node lifecycle controller adds and lifts every taint.
"""

import re
from collections.abc import Collection, Sequence
from itertools import count

from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of
from tools.sandbox.csi import DRIVER, MANAGED
from tools.sandbox.heartbeats import GRACE, STOPPED
from tools.sandbox.rest import is_ready
from tools.sandbox.space import SandboxNamespace

UNREACHABLE = "node.kubernetes.io/unreachable"
EXCLUDED = "node.kubernetes.io/exclude-disruption"
_NAMES_A_NODE = re.compile(r"[/.-](hostname|node|node-?id|node-?name|instance-id)$", re.IGNORECASE)
_serial = count()


def stop_heartbeats(space: SandboxNamespace, names: Sequence[str]) -> None:
    """Stops the nodes' kubelets, and returns once the controller has tainted all that it is going to.

    Unless the sandbox has a short `node_grace`, the wait for the grace period is skipped: the nodes get the
    condition that the controller would give them at its end.
    """
    for name in names:
        space.patch("Node", name, {"metadata": {"annotations": {STOPPED: "true"}}})
    space.lost.update(names)
    spared = _spared(space.list("Node"), names)
    if space.sandbox.plane.node_grace == GRACE:
        if spared:
            # They die at one moment. Any status but True counts against a zone, and this one earns no taint.
            _set_ready(space, names, "Silent")
            _await_a_pass(space)
        _set_ready(space, names, "Unknown", "NodeStatusUnknown", "Kubelet stopped posting node status.")
    for name in names:
        effects = {"NoSchedule"} if name in spared else {"NoSchedule", "NoExecute"}
        space.until(lambda: effects <= unreachable_effects(space.get("Node", name)))  # noqa: B023
    if spared:
        _await_a_pass(space)


def resume_heartbeats(space: SandboxNamespace, names: Sequence[str]) -> None:
    """Starts the nodes' kubelets again, and returns once the controller has lifted its taints."""
    for name in names:
        space.patch("Node", name, {"metadata": {"annotations": {STOPPED: None}}})
    _set_ready(space, names, "True", "KubeletReady", "kubelet is posting ready status")
    space.lost.difference_update(names)
    space.until(lambda: not any(unreachable_effects(space.get("Node", name)) for name in names))


def unreachable_effects(node: Manifest) -> set[str]:
    return {taint["effect"] for taint in node["spec"].get("taints", []) if taint["key"] == UNREACHABLE}


def _set_ready(
    space: SandboxNamespace, names: Sequence[str], status: str, reason: str = "", message: str = ""
) -> None:
    ready = {"type": "Ready", "status": status, "reason": reason, "message": message}
    for name in names:
        space.patch("Node", f"{name}/status", {"status": {"conditions": [ready]}})


def _spared(nodes: Sequence[Manifest], dying: Collection[str]) -> set[str]:
    """Returns the dying nodes whose NoExecute taint is not to be waited for, as the controller holds it back.

    This decides only the wait. Whether pods are evicted is read from the taints.
    """

    def zone_of(node: Manifest) -> tuple[str | None, ...]:
        labels = node["metadata"].get("labels", {})
        return tuple(
            labels.get(
                f"failure-domain.beta.kubernetes.io/{part}", labels.get(f"topology.kubernetes.io/{part}")
            )
            for part in ("region", "zone")
        )

    counted = [node for node in nodes if EXCLUDED not in node["metadata"].get("labels", {})]
    down = [node for node in counted if node["metadata"]["name"] in dying or not is_ready(node)]

    def is_halted(zone: tuple[str | None, ...]) -> bool:
        size, dead = (sum(zone_of(node) == zone for node in group) for group in (counted, down))
        return len(down) == len(counted) or (2 < dead < size <= 50 and dead / size >= 0.55)

    return {n["metadata"]["name"] for n in nodes if n["metadata"]["name"] in dying and is_halted(zone_of(n))}


def _await_a_pass(space: SandboxNamespace) -> None:
    """Returns once the controller has been over all nodes and zones as they are now.

    It lifts the taint of a healthy node in each pass, so the second such node shows that the first pass ended.
    """
    taints = [{"key": UNREACHABLE, "effect": "NoExecute"}, {"key": "sandbox/marker", "effect": "NoSchedule"}]
    for _ in range(2):
        name = f"marker-{next(_serial)}"
        space.api.create(o.node(name, "marker", pods=0, labels={EXCLUDED: ""}, taints=taints))
        space.until(lambda: not unreachable_effects(space.get("Node", name)))  # noqa: B023
        space.delete("Node", name)


def install_driver(space: SandboxNamespace, names: Sequence[str], limit: int | None = None) -> None:
    """Puts the driver of csi.py on nodes that have no pods with volumes yet. Each attaches up to `limit`."""
    # Stories that run side by side share it, so it stays.
    shared = o.manifest("CSIDriver", DRIVER, {"attachRequired": True})
    assert space.api.send("POST", path_of("CSIDriver"), shared).status in (201, 409)
    for name in names:
        space.patch("Node", name, {"metadata": {"annotations": {MANAGED: "true"}}})
        driver = {"name": DRIVER, "nodeID": name, "allocatable": limit and {"count": limit}}
        space.create(o.manifest("CSINode", name, {"drivers": [driver]}))


def create_like(space: SandboxNamespace, like: Manifest, mark: str = "new") -> str:
    """Adds a cordoned node of the same group as another, and returns its name."""
    old = like["metadata"]["name"]
    name = f"{old}-{mark}"
    labels = {
        key: f"{value}-{mark}" if old in value or _NAMES_A_NODE.search(key) else value
        for key, value in like["metadata"]["labels"].items()
    }
    taints = [t for t in like["spec"].get("taints", []) if not t["key"].startswith("node.kubernetes.io/")]
    status = {key: like["status"][key] for key in ("capacity", "allocatable")}
    status["conditions"] = [{"type": "Ready", "status": "True"}]
    spec = {"taints": taints, "unschedulable": True}
    space.create(o.manifest("Node", name, spec, metadata={"labels": labels}, status=status))
    for csi_node in space.list("CSINode", fieldSelector=f"metadata.name={old}"):
        for driver in csi_node["spec"]["drivers"]:
            if driver["name"] == DRIVER:
                install_driver(space, [name], driver.get("allocatable", {}).get("count"))
    return name
