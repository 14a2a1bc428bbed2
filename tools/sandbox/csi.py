"""A CSI driver's part, for the driver `DRIVER`. The real controllers decide what is attached, and where."""

import asyncio
from collections import defaultdict

from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of
from tools.sandbox.host import Host, HostedPod

DRIVER = "attached.example.com"
# On a Node: the attach/detach controller looks after it.
MANAGED = "volumes.kubernetes.io/controller-managed-attach-detach"


def claims_of(pod: Manifest) -> list[str]:
    """Returns the names of a pod's claims, those of its generic ephemeral volumes among them."""
    return [
        volume["persistentVolumeClaim"]["claimName"]
        if "persistentVolumeClaim" in volume
        else f"{pod['metadata']['name']}-{volume['name']}"
        for volume in pod["spec"].get("volumes", [])
        if {"persistentVolumeClaim", "ephemeral"} & volume.keys()
    ]


class Driver:
    def __init__(self, kubelet: Host) -> None:
        self.kubelet = kubelet
        # The volumes of each pod, by node and uid.
        self._in_use: dict[str, dict[str, set[str]]] = defaultdict(dict)
        self._reporting: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def on_attachment(self, event: str, attachment: Manifest) -> None:
        if (
            event != "DELETED"
            and attachment["spec"]["attacher"] == DRIVER
            and not attachment["status"]["attached"]
        ):
            path = path_of("VolumeAttachment", "", f"{attachment['metadata']['name']}/status")
            self.kubelet.spawn(self.kubelet.call("PATCH", path, {"status": {"attached": True}}))

    def on_claim(self, event: str, claim: Manifest) -> None:
        asked = claim["metadata"].get("annotations", {}).get("volume.kubernetes.io/storage-provisioner")
        if asked != DRIVER:
            return
        name = f"pvc-{claim['metadata']['uid']}"
        if event == "DELETED":
            self.kubelet.spawn(self.kubelet.call("DELETE", path_of("PersistentVolume", "", name), {}))
        elif not claim["spec"].get("volumeName"):
            self.kubelet.spawn(
                self.kubelet.call("POST", path_of("PersistentVolume"), self._volume(name, claim))
            )

    def _volume(self, name: str, claim: Manifest) -> Manifest:
        """Returns a new volume, in the zone of the node that the scheduler chose, if it chose one."""
        meta, spec = claim["metadata"], claim["spec"]
        node = self.kubelet.nodes.get(meta["annotations"].get("volume.kubernetes.io/selected-node"))
        return o.volume(
            name,
            spec["storageClassName"],
            zone=node["metadata"]["labels"].get(o.ZONE) if node else None,
            mode=spec["accessModes"][0],
            driver=DRIVER,
            claimRef={key: meta[key] for key in ("namespace", "name", "uid")},
        )

    async def mount(self, pod: HostedPod) -> None:
        """Reports the pod's volumes as in use, and returns once all are attached to its node."""
        node = pod.spec["nodeName"]
        if MANAGED not in self.kubelet.nodes.get(node, {}).get("metadata", {}).get("annotations", {}):
            return
        claims = claims_of({"metadata": pod.meta, "spec": pod.spec})
        wanted = {name for claim in claims if (name := await self._unique_name(pod.meta["namespace"], claim))}
        if not wanted:
            return
        self._in_use[node][pod.meta["uid"]] = wanted
        await self._report(node)
        await pod.publish()
        async with self.kubelet.node_changed:
            await self.kubelet.node_changed.wait_for(lambda: wanted <= self._attached(node))

    async def unmount(self, pod: HostedPod) -> None:
        node = pod.spec["nodeName"]
        if self._in_use.get(node, {}).pop(pod.meta["uid"], None) and node not in self.kubelet.lost:
            await self._report(node)

    def _attached(self, node: str) -> set[str]:
        status = self.kubelet.nodes.get(node, {}).get("status", {})
        return {volume["name"] for volume in status.get("volumesAttached", [])}

    async def _unique_name(self, namespace: str, name: str) -> str | None:
        """Returns the name by which nodes know a claim's volume, if that is one of this driver's."""
        claim = await self.kubelet.call("GET", path_of("PersistentVolumeClaim", namespace, name))
        bound = claim and claim["spec"].get("volumeName")
        volume = await self.kubelet.call("GET", path_of("PersistentVolume", "", bound)) if bound else None
        source = volume["spec"].get("csi", {}) if volume else {}
        return (
            f"kubernetes.io/csi/{DRIVER}^{source['volumeHandle']}" if source.get("driver") == DRIVER else None
        )

    async def _report(self, node: str) -> None:
        async with self._reporting[node]:
            names = sorted(set().union(*self._in_use[node].values()))
            await self.kubelet.call(
                "PATCH", path_of("Node", "", f"{node}/status"), {"status": {"volumesInUse": names}}
            )
