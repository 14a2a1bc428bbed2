"""The kubelet's Leases, by which the real node lifecycle controller knows that a node lives."""

import asyncio
from datetime import UTC, datetime

from tools.sandbox.api import Manifest, path_of
from tools.sandbox.host import Host

# On a Node: its kubelet has stopped.
STOPPED = "sandbox/stopped"
NAMESPACE = "kube-node-lease"
# Seconds of silence after which the controller gives a node up. No load on the machine can use up a day.
GRACE = 86400
_BEATS_PER_GRACE = 5


def is_stopped(node: Manifest) -> bool:
    return STOPPED in node["metadata"].get("annotations", {})


async def beat(kubelet: Host, node: Manifest, grace: float) -> None:
    """Renews the node's Lease until it is cancelled."""
    name = node["metadata"]["name"]
    owner = {"apiVersion": "v1", "kind": "Node", "name": name, "uid": node["metadata"]["uid"]}
    while True:
        now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
        lease = {
            "apiVersion": "coordination.k8s.io/v1",
            "kind": "Lease",
            "metadata": {"name": name, "ownerReferences": [owner]},
            "spec": {"holderIdentity": name, "leaseDurationSeconds": int(grace), "renewTime": now},
        }
        await kubelet.call("APPLY", path_of("Lease", NAMESPACE, name), lease)
        await asyncio.sleep(grace / _BEATS_PER_GRACE)
