"""Asking the scheduler about a filter that an earlier one hides.

It reports only the first filter that a node fails. So it is given a copy of the pending pod that passes the
earlier ones. This changes the nodes, and is the last thing that a case does.
"""

import time
from copy import deepcopy

from tools.accuracy.causes import FILTERS, is_reported
from tools.accuracy.evidence import Evidence, next_pod, own_nodes, refusal_of, scheduler_message
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from tools.sandbox.space import SandboxNamespace

# A node that takes the copy loses this resource, so that the next copy goes elsewhere or stays pending.
_RESOURCE = "example.com/probe"
_NODES_SEEN_WITHIN = 0.5


def rejects_a_node(space: SandboxNamespace, pending: Manifest, name: str, detail: str) -> bool:
    """Returns whether the filter rejects any of the case's nodes, once the earlier filters pass."""
    earlier = list(FILTERS)[: list(FILTERS).index(name)]
    if "port" not in earlier:
        return False
    probe, nodes = _copy_that_passes(space, pending, earlier), own_nodes(space)
    for kind in ("ResourceQuota", "LimitRange"):
        space.delete(kind, "")
    # The copy has been through the case's mutating webhook already.
    space.delete("MutatingWebhookConfiguration", space.name)
    for node in nodes:
        _offer(
            space,
            node["metadata"]["name"],
            {_RESOURCE: "1"} | ({"pods": "500"} if "resource" in earlier else {}),
        )
    space.until(lambda: not refusal_of(space, next_pod({"spec": {"template": probe}})))
    # The scheduler learns of the new resource by a watch, and acknowledges nothing.
    time.sleep(_NODES_SEEN_WITHIN)
    while True:
        space.create(probe)
        pod = space.until(lambda: _once_tried(space))
        space.api.delete("Pod", "probe", space.name, gracePeriodSeconds="0")
        if not (taker := pod["spec"].get("nodeName")):
            return is_reported(name, detail, Evidence(pending=[scheduler_message(pod)], nodes=nodes))
        _offer(space, taker, {_RESOURCE: "0"})


def _copy_that_passes(space: SandboxNamespace, pending: Manifest, earlier: list[str]) -> Manifest:
    spec = deepcopy(pending["spec"])
    # Without a priority it preempts nothing.
    dropped = ["priority", "priorityClassName", "preemptionPolicy"]
    dropped += ["overhead", "runtimeClassName"] if "resource" in earlier else []
    dropped += ["topologySpreadConstraints"] if "spread" in earlier else []
    for key in dropped:
        spec.pop(key, None)
    for name, rule in (("affinity", "podAffinity"), ("anti-affinity", "podAntiAffinity")):
        if name in earlier:
            spec.get("affinity", {}).pop(rule, None)
    for container in spec["containers"] + spec.get("initContainers", []):
        container.pop("ports", None)
        if "resource" in earlier:
            container["resources"] = {}
    spec["containers"].append(o.container("probe", limits={_RESOURCE: "1"}))
    # An owner keeps the workload from adopting it.
    owner = o.owned_by(space.get("ServiceAccount", "default"))
    return o.manifest("Pod", "probe", spec, metadata={"labels": pending["metadata"]["labels"], **owner})


def _offer(space: SandboxNamespace, node: str, resources: dict[str, str]) -> None:
    space.patch("Node", f"{node}/status", {"status": {"capacity": resources, "allocatable": resources}})


def _once_tried(space: SandboxNamespace) -> Manifest | None:
    pod = space.get("Pod", "probe")
    return pod if pod["spec"].get("nodeName") or scheduler_message(pod) else None
