"""What the parts of the simulated kubelet share: its nodes, its connection and its tasks."""

import asyncio
import json
from collections.abc import Coroutine
from pathlib import Path
from typing import Protocol

import aiohttp

from tools.sandbox.api import Manifest

_CONTENT_TYPES = {"PATCH": "application/strategic-merge-patch+json", "APPLY": "application/apply-patch+yaml"}


class HostedPod(Protocol):
    meta: Manifest
    spec: Manifest

    async def publish(self) -> Manifest | None: ...


class Host:
    def __init__(self, session: aiohttp.ClientSession, url: str, ca_file: str, directory: str) -> None:
        self.session, self.url, self.ca_file, self.directory = session, url, ca_file, Path(directory)
        self.lost: set[str] = set()
        self.nodes: dict[str, Manifest] = {}
        self.node_changed = asyncio.Condition()
        self._tasks: set[asyncio.Task[object]] = set()

    def spawn(self, work: Coroutine[None, None, object]) -> asyncio.Task[object]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def call(self, method: str, path: str, body: Manifest | None = None) -> Manifest | None:
        """Returns the object that comes back, or None if the call is refused."""
        async with self.session.request(
            "PATCH" if method == "APPLY" else method,
            path,
            params={"fieldManager": "kubelet", "force": "true"} if method == "APPLY" else None,
            data=json.dumps(body),
            headers={"Content-Type": _CONTENT_TYPES.get(method, "application/json")},
        ) as response:
            text = await response.text()
            if not response.ok and response.status not in (404, 409):
                print(method, path, response.status, text, flush=True)
            return json.loads(text) if response.ok else None
