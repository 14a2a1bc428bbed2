"""Pods of Shortfall's own image, whose containers the simulated kubelet runs as local processes.

Each gets its rendered arguments, environment, volumes and probes, a loopback address, and its ServiceAccount's
token. Mount paths and listening addresses are rewritten, as there is no container to hold them.
"""

import asyncio
import json
import os
import random
import re
from base64 import b64decode
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import Protocol

import aiohttp

from tools.sandbox.api import Manifest, kubeconfig, path_of
from tools.sandbox.containers import STEP, Container
from tools.sandbox.host import Host, HostedPod
from tools.sandbox.processes import SHORTFALL

Address = tuple[str, int]


def is_real(pod: Manifest) -> bool:
    return all(container["image"].partition(":")[0] == "shortfall" for container in pod["spec"]["containers"])


def port_of(pod_spec: Manifest, port: int | str) -> int:
    named = {p.get("name"): p["containerPort"] for c in pod_spec["containers"] for p in c.get("ports", [])}
    return int(named.get(port, port))


class RealPod(HostedPod, Protocol):
    main: list[Container]
    processes: "Processes | None"

    @property
    def serving(self) -> bool: ...


class Processes:
    def __init__(self, pod: RealPod, kubelet: Host, services: "Services") -> None:
        self.pod, self.kubelet, self.services = pod, kubelet, services
        self.address = f"127.78.{random.randrange(256)}.{random.randrange(1, 255)}"
        self.directory = self.kubelet.directory / "pods" / pod.meta["name"]
        self.children: dict[str, asyncio.subprocess.Process] = {}
        self.contents: dict[str, dict[str, bytes]] = {}

    async def run(self) -> None:
        self.directory.mkdir(parents=True, exist_ok=True)
        while not await self.sync_volumes():  # noqa: ASYNC110 - as the kubelet retries a mount
            await asyncio.sleep(STEP)
        await self.write_credentials()
        await self.services.serve(self.pod.meta["namespace"])
        async with asyncio.TaskGroup() as group:
            for container in self.pod.main:
                group.create_task(self.keep_running(container))
            while True:
                await asyncio.sleep(STEP)
                await self.sync_volumes()

    async def stop(self, grace: float) -> None:
        for child in self.children.values():
            with suppress(ProcessLookupError):
                child.terminate()
        with suppress(TimeoutError):
            async with asyncio.timeout(grace):
                await asyncio.gather(*(child.wait() for child in self.children.values()))
        self.kill()

    def kill(self) -> None:
        for child in self.children.values():
            with suppress(ProcessLookupError):
                child.kill()

    async def sync_volumes(self) -> bool:
        """Updates the volumes, and returns whether all their sources exist.

        New content arrives as it does from the kubelet: by swapping the symlink ..data.
        """
        for volume in self.pod.spec["volumes"]:
            directory, files = self.directory / volume["name"], await self.content_of(volume)
            directory.mkdir(exist_ok=True)
            if files is None:
                return False
            if files and files != self.contents.get(volume["name"]):
                self.contents[volume["name"]] = files
                version = Path(mkdtemp(prefix="..", dir=directory))
                for name, content in files.items():
                    (version / name).write_bytes(content)
                    with suppress(FileExistsError):
                        (directory / name).symlink_to(f"..data/{name}")
                (directory / "..next").symlink_to(version.name)
                (directory / "..next").replace(directory / "..data")
        return True

    async def content_of(self, volume: Manifest) -> dict[str, bytes] | None:
        sources: tuple[tuple[str, str, str, Callable[[str], bytes]], ...] = (
            ("configMap", "ConfigMap", "name", str.encode),
            ("secret", "Secret", "secretName", b64decode),
        )
        for field, kind, key, decode in sources:
            if field in volume:
                found = await self.kubelet.call(
                    "GET", path_of(kind, self.pod.meta["namespace"], volume[field][key])
                )
                return {name: decode(value) for name, value in found["data"].items()} if found else None
        return {}

    async def write_credentials(self) -> None:
        meta = self.pod.meta
        bound = {
            "boundObjectRef": {"apiVersion": "v1", "kind": "Pod", "name": meta["name"], "uid": meta["uid"]}
        }
        path = path_of("ServiceAccount", meta["namespace"], f"{self.pod.spec['serviceAccountName']}/token")
        granted = await self.kubelet.call("POST", path, {"spec": bound | {"expirationSeconds": 30 * 86400}})
        assert granted, f"no token from {path}"
        token = granted["status"]["token"]
        (self.directory / "kubeconfig").write_text(
            json.dumps(kubeconfig(self.kubelet.url, self.kubelet.ca_file, token))
        )

    def localised(self, text: str, spec: Manifest) -> str:
        for mount in spec["volumeMounts"]:
            if f"={mount['mountPath']}" in text:
                return text.replace(f"={mount['mountPath']}", f"={self.directory / mount['name']}")
        return re.sub(r"=:(\d+)$", rf"={self.address}:\1", text)

    async def keep_running(self, container: Container) -> None:
        spec = container.spec
        environment = {variable["name"]: variable["value"] for variable in spec.get("env", [])}
        environment |= {
            "KUBECONFIG": str(self.directory / "kubeconfig"),
            "PYTHONPATH": os.environ["PYTHONPATH"],
        }
        start: Callable[..., None] = container.run
        while True:
            with (self.directory / f"{spec['name']}.log").open("ab") as log:
                arguments = [self.localised(argument, spec) for argument in spec["args"]]
                child = await asyncio.create_subprocess_exec(
                    SHORTFALL, *arguments, env=environment, stdout=log, stderr=log
                )
            self.children[spec["name"]] = child
            start(ready="readinessProbe" not in spec)
            await self.pod.publish()
            await self.probe_until_it_ends(container, child)
            container.end(await child.wait(), "Error")
            await self.pod.publish()
            await asyncio.sleep(4 * STEP)
            start = container.restart

    async def probe_until_it_ends(self, container: Container, child: asyncio.subprocess.Process) -> None:
        spec, clock = container.spec, asyncio.get_running_loop().time
        liveness, alive = spec["livenessProbe"], clock()
        while child.returncode is None:
            await asyncio.sleep(STEP)
            if await self.passes(liveness):
                alive = clock()
            elif clock() - alive > liveness["periodSeconds"] * liveness["failureThreshold"]:
                child.kill()
            if (
                "readinessProbe" in spec
                and await self.passes(spec["readinessProbe"]) != container.status["ready"]
            ):
                container.run(ready=not container.status["ready"])
                await self.pod.publish()

    async def passes(self, probe: Manifest) -> bool:
        url = f"http://{self.address}:{port_of(self.pod.spec, probe['httpGet']['port'])}{probe['httpGet']['path']}"
        with suppress(aiohttp.ClientError, TimeoutError):
            patience = aiohttp.ClientTimeout(total=probe["timeoutSeconds"] * probe["failureThreshold"])
            async with aiohttp.request("GET", url, timeout=patience) as response:
                return response.ok
        return False


class Services:
    """kube-proxy's part: each new connection to a Service's address goes to one of its ready pods."""

    def __init__(self, kubelet: Host, pods: Mapping[str, RealPod]) -> None:
        self.pods = pods
        self.kubelet = kubelet
        # The namespace, selector and target port of each.
        self.listening: dict[Address, tuple[str, dict[str, str], int | str]] = {}

    async def serve(self, namespace: str) -> None:
        services = await self.kubelet.call("GET", path_of("Service", namespace))
        assert services, f"cannot list the Services of {namespace}"
        for service in services["items"]:
            for port in service["spec"]["ports"]:
                address = (service["spec"]["clusterIP"], port["port"])
                new, self.listening[address] = (
                    address not in self.listening,
                    (namespace, service["spec"]["selector"], port["targetPort"]),
                )
                if new:
                    await asyncio.start_server(partial(self.relay, address), *address)

    async def relay(
        self, address: Address, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        namespace, selector, target = self.listening[address]
        ready = [
            (pod.processes.address, pod.spec)
            for pod in self.pods.values()
            if pod.processes
            and pod.serving
            and pod.meta["namespace"] == namespace
            and selector.items() <= pod.meta["labels"].items()
        ]
        with suppress(OSError):
            for host, spec in random.sample(ready, min(1, len(ready))):
                far_reader, far_writer = await asyncio.open_connection(host, port_of(spec, target))
                await asyncio.gather(_pump(reader, far_writer), _pump(far_reader, writer))
        writer.close()


async def _pump(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    writer.close()
