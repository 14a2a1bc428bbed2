"""The kubelet's part, for every node: writes the status of bound pods, and removes terminating ones.

The annotation `sandbox/behaviour` on a live pod overrides its images (see containers.py); `complete`
finishes it. A node whose Ready condition is not True is lost: its pods turn unready and stay as they are.
Other annotations say how long a pod takes to start and to stop, and how it exits when it is told to.
"""

import asyncio
import json
import os
import ssl
import sys
import traceback
import zlib
from collections.abc import Callable

import aiohttp

from tools.sandbox.api import Manifest, path_of
from tools.sandbox.containers import BEHAVIOURS, STEP, Container, behaviour_of, timestamp
from tools.sandbox.csi import Driver
from tools.sandbox.heartbeats import beat, is_stopped
from tools.sandbox.host import Host
from tools.sandbox.real_pods import Processes, Services, is_real
from tools.sandbox.rest import closed_gates

ANNOTATION = "sandbox/behaviour"
START_SECONDS, STOP_SECONDS, EXIT_CODE = "sandbox/start-seconds", "sandbox/stop-seconds", "sandbox/exit-code"
# How long a pod takes to start or to stop, unless it asks for more.
_MOMENT = 0.05


# On a node of Karpenter's fake cloud, which leaves it to a kubelet to report that it is ready.
_FAKE_CLOUD = "kwok.x-k8s.io/node"


class RunningPod:
    def __init__(self, kubelet: "Kubelet", pod: Manifest) -> None:
        self.kubelet = kubelet
        self.meta: Manifest = pod["metadata"]
        self.spec: Manifest = pod["spec"]
        self.path = path_of("Pod", self.meta["namespace"], self.meta["name"])
        self.init = [Container(c, init=True, warn=self.warn) for c in self.spec.get("initContainers", [])]
        self.main = [Container(c, init=False, warn=self.warn) for c in self.spec["containers"]]
        self.started, self.phase = timestamp(), "Pending"
        self.conditions: dict[str, Manifest] = {}
        self.closed_gates = closed_gates(pod)
        self.script: str | None = None
        self.task: asyncio.Task[None] | None = None
        self.events: list[Manifest] = []
        # From the range for documentation. It only puts the pod among its Services' endpoints.
        self.address = f"192.0.2.{zlib.crc32(self.meta['uid'].encode()) % 254 + 1}"
        self.publishing = asyncio.Lock()
        self.processes = Processes(self, kubelet, kubelet.services) if is_real(pod) else None

    @property
    def serving(self) -> bool:
        return self.script != "stop" and all(container.status["ready"] for container in self.main)

    def follow(self, pod: Manifest) -> None:
        self.meta = pod["metadata"]
        if "status" in pod and self.closed_gates != (closed := closed_gates(pod)):
            self.closed_gates = closed
            if self.conditions:
                self.kubelet.spawn(self.publish())
        script = self.meta.get("annotations", {}).get(ANNOTATION, "")
        if self.spec["nodeName"] in self.kubelet.lost:
            script = "lost"
        elif is_stopped(self.kubelet.nodes.get(self.spec["nodeName"], {"metadata": {}})):
            script = "silent"
        elif "deletionTimestamp" in self.meta:
            script = "stop"
        if script != self.script:
            self.cancel()
            self.script = script
            self.task = asyncio.create_task(self.live())

    def cancel(self) -> None:
        if self.task:
            self.task.cancel()

    def warn(self, reason: str, message: str) -> None:
        self.events.append({"reason": reason, "message": message})

    async def live(self) -> None:
        if self.script == "lost":
            await self.publish()
        elif self.script == "stop":
            await self.stop()
        elif self.script == "complete":
            await self.finish(0, "Completed", "Succeeded")
        elif self.script != "silent":
            await (self.processes.run() if self.processes else self.start())

    def asked(self, annotation: str, default: float) -> float:
        return float(self.meta.get("annotations", {}).get(annotation, default))

    async def stop(self) -> None:
        grace, code = self.spec["terminationGracePeriodSeconds"], int(self.asked(EXIT_CODE, 143))
        if self.processes:
            await self.processes.stop(grace)
        elif self.phase == "Running":
            needed = self.asked(STOP_SECONDS, _MOMENT)
            await asyncio.sleep(min(needed, grace))
            code = code if needed <= grace else 137
        await (self.finish(code, "Error", "Failed") if code else self.finish(0, "Completed", "Succeeded"))
        options = {"gracePeriodSeconds": 0, "preconditions": {"uid": self.meta["uid"]}}
        await self.kubelet.call("DELETE", self.path, options)

    async def finish(self, code: int, reason: str, phase: str) -> None:
        if self.phase not in ("Succeeded", "Failed"):
            for container in self.init + self.main:
                if "terminated" not in container.status["state"]:
                    container.end(code, reason)
            self.phase = phase
            await self.kubelet.driver.unmount(self)
            await self.publish()

    async def start(self) -> None:
        if self.phase == "Pending":
            await self.kubelet.driver.mount(self)
            await self.mount()
            if (seconds := self.asked(START_SECONDS, _MOMENT)) > _MOMENT:
                await self.publish()
            await asyncio.sleep(seconds)
        async with asyncio.TaskGroup() as group:
            for container in self.init if self.phase == "Pending" else ():
                for waiting in self.main:
                    waiting.wait("PodInitializing")
                if container.one_off:
                    await self.play(container)
                    if not container.status["ready"]:
                        return
                else:
                    group.create_task(self.play(container))
            for container in self.main:
                group.create_task(self.play(container))

    async def mount(self) -> None:
        """Waits for the ConfigMaps of the pod's volumes. A missing one shows only in an Event."""
        for volume in self.spec.get("volumes", []):
            source, warned = volume.get("configMap"), False
            while (
                source and not source.get("optional") and not await self.exists("ConfigMap", source["name"])
            ):
                if not warned:
                    cause = f'configmap "{source["name"]}" not found'
                    self.warn(
                        "FailedMount", f'MountVolume.SetUp failed for volume "{volume["name"]}" : {cause}'
                    )
                    warned = bool(await self.publish())
                await asyncio.sleep(STEP)

    async def play(self, container: Container) -> None:
        for variable in container.spec.get("env", []):
            source = variable.get("valueFrom", {}).get("secretKeyRef")
            while source and not source.get("optional") and not await self.exists("Secret", source["name"]):
                container.wait("CreateContainerConfigError", f'secret "{source["name"]}" not found')
                await self.publish()
                await asyncio.sleep(STEP)
        for hold in (BEHAVIOURS.get(self.script or "") or behaviour_of(container.spec["image"]))(container):
            await self.publish()
            await asyncio.sleep(hold)

    async def exists(self, kind: str, name: str) -> bool:
        return bool(await self.kubelet.call("GET", path_of(kind, self.meta["namespace"], name)))

    async def publish(self) -> Manifest | None:
        async with self.publishing:
            while self.events:
                target = {"kind": "Pod", **{key: self.meta[key] for key in ("namespace", "name", "uid")}}
                event = {"metadata": {"generateName": "pod."}, "type": "Warning", "involvedObject": target}
                event |= {"lastTimestamp": timestamp(), **self.events.pop(0)}
                await self.kubelet.call("POST", path_of("Event", self.meta["namespace"]), event)
            patch = {"metadata": {"uid": self.meta["uid"]}, "status": self.status()}
            return await self.kubelet.call("PATCH", f"{self.path}/status", patch)

    def status(self) -> Manifest:
        if self.phase == "Pending" and all(
            "waiting" not in c.status["state"] or "lastState" in c.status for c in self.main
        ):
            self.phase = "Running"
        ready = self.phase == "Running" and all(c.status["ready"] for c in self.init + self.main)
        initialized = all(c.status["ready"] for c in self.init if c.one_off)
        for name, holds in (
            ("Initialized", initialized),
            ("ContainersReady", ready),
            ("Ready", ready and self.script != "lost" and not self.closed_gates),
        ):
            if self.conditions.get(name, {}).get("status") != str(holds):
                self.conditions[name] = {
                    "type": name,
                    "status": str(holds),
                    "lastTransitionTime": timestamp(),
                }
        gated = ready and self.closed_gates
        self.conditions["Ready"] |= {
            "reason": "ReadinessGatesNotReady" if gated else None,
            "message": ", ".join(self.closed_gates) if gated else None,
        }
        return {
            "phase": self.phase,
            "startTime": self.started,
            "podIP": self.processes.address if self.processes else self.address,
            "conditions": list(self.conditions.values()),
            "initContainerStatuses": [container.status for container in self.init] or None,
            "containerStatuses": [container.status for container in self.main],
        }


class Kubelet(Host):
    def __init__(
        self, session: aiohttp.ClientSession, url: str, ca_file: str, directory: str, grace: float
    ) -> None:
        super().__init__(session, url, ca_file, directory)
        self.grace = grace
        self.pods: dict[str, RunningPod] = {}
        self.services, self.driver = Services(self, self.pods), Driver(self)
        self._heartbeats: dict[str, asyncio.Task[object]] = {}

    async def watch(self, kind: str, handle: Callable[[str, Manifest], None], **query: str) -> None:
        while True:
            try:
                async with self.session.get(path_of(kind), params=query) as response:
                    listing = await response.json()
                for item in listing["items"]:
                    handle("ADDED", item)
                since = {"watch": "1", "resourceVersion": listing["metadata"]["resourceVersion"]}
                async with self.session.get(path_of(kind), params=query | since) as response:
                    async for line in response.content:
                        if (event := json.loads(line))["type"] != "ERROR":
                            handle(event["type"], event["object"])
            except (aiohttp.ClientError, KeyError):
                traceback.print_exc()
                await asyncio.sleep(1)

    def on_pod(self, event: str, pod: Manifest) -> None:
        uid = pod["metadata"]["uid"]
        if event == "DELETED":
            if uid in self.pods:
                gone = self.pods.pop(uid)
                gone.cancel()
                self.spawn(self.driver.unmount(gone))
                if gone.processes:
                    gone.processes.kill()
            return
        if uid not in self.pods:
            self.pods[uid] = RunningPod(self, pod)
        self.pods[uid].follow(pod)

    def on_node(self, event: str, node: Manifest) -> None:
        name, uid = node["metadata"]["name"], node["metadata"]["uid"]
        before = (name in self.lost, uid in self._heartbeats)
        self.nodes[name] = node
        if event == "DELETED":
            del self.nodes[name]
        conditions = node["status"].get("conditions", []) if name in self.nodes else []
        if event == "ADDED" and not conditions and _FAKE_CLOUD in node["metadata"].get("annotations", {}):
            ready = {"type": "Ready", "status": "True", "reason": "KubeletReady"}
            self.spawn(
                self.call("PATCH", path_of("Node", "", f"{name}/status"), {"status": {"conditions": [ready]}})
            )
        self.lost.discard(name)
        if any(c["type"] == "Ready" and c["status"] != "True" for c in conditions):
            self.lost.add(name)
        if name not in self.nodes or is_stopped(node):
            if uid in self._heartbeats:
                self._heartbeats.pop(uid).cancel()
        elif uid not in self._heartbeats:
            self._heartbeats[uid] = self.spawn(beat(self, node, self.grace))
        if before != (name in self.lost, uid in self._heartbeats):
            for pod in self.pods.values():
                # The pods of a dead node do not come to life when its Node is deleted.
                if pod.spec["nodeName"] == name and not (event == "DELETED" and is_stopped(node)):
                    pod.follow({"metadata": pod.meta})
        self.spawn(self._announce_node())

    async def _announce_node(self) -> None:
        async with self.node_changed:
            self.node_changed.notify_all()


async def main(url: str, ca_file: str, directory: str, grace: str) -> None:
    async with aiohttp.ClientSession(
        url,
        headers={"Authorization": f"Bearer {os.environ['SANDBOX_TOKEN']}"},
        connector=aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=ca_file), limit=16),
        timeout=aiohttp.ClientTimeout(total=None),
        read_bufsize=2**23,
    ) as session:
        kubelet = Kubelet(session, url, ca_file, directory, float(grace))
        await asyncio.gather(
            kubelet.watch("Pod", kubelet.on_pod, fieldSelector="spec.nodeName!="),
            kubelet.watch("Node", kubelet.on_node),
            kubelet.watch("VolumeAttachment", kubelet.driver.on_attachment),
            kubelet.watch("PersistentVolumeClaim", kubelet.driver.on_claim),
        )


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
