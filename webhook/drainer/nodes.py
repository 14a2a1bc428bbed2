"""The nodes of one run: their cordons, and the holds by which runs keep out of each other's way.

A run marks its nodes and only then looks for others, so of two that start together at least one sees the other.
"""

import secrets
import time
from collections.abc import Collection, Sequence
from http import HTTPStatus

from webhook.drainer import writes
from webhook.kube.client import Api, ApiError
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.stand_in import HeldNode, Hold, hold_patch
from webhook.model.template import HASH_LABEL
from webhook.model.wire import decode
from webhook.snapshot.live import LiveSource

HELD_FOR, _RENEWED_AFTER = 20, 5


class GaveUp(Exception):
    """The drain stops here. The text says why."""


class Nodes:
    def __init__(self, api: Api) -> None:
        self._api, self._source, self._run = api, LiveSource(api), secrets.token_hex(8)
        # Those that it has cordoned and has yet to finish, and those that it may have marked.
        self._cordoned: list[str] = []
        self._marked: set[str] = set()
        # As in a Hold. It begins with what a killed run had left owing.
        self.owed: dict[str, tuple[str, int]] = {}

    async def _read(self, name: str) -> HeldNode | None:
        try:
            return decode(await self._source.get(Node, "", name), HeldNode)
        except ApiError as error:
            if error.status != HTTPStatus.NOT_FOUND:
                raise
            return None

    def _is_anothers(self, node: HeldNode) -> bool:
        return node.holder(time.time()) not in ("", self._run)

    async def cordon(self, name: str) -> bool:
        """Returns False if it was cordoned already, and so is not this run's to uncordon."""
        while (node := await self._read(name)) and not node.spec.unschedulable:
            self._cordoned.append(name)
            patch = {
                "metadata": {"resourceVersion": node.metadata.resource_version},
                "spec": {"unschedulable": True},
            }
            if await writes.patch_node(self._api, name, patch):
                return True
            self._cordoned.remove(name)
        return False

    async def rival(self, names: Collection[str]) -> str:
        """Returns a node that another run holds, if it is one of these or has pods of the same workload."""
        pages = self._source.pages(Node)
        held = [
            node.metadata.name
            async for page in pages
            for item in page
            if self._is_anothers(node := decode(item, HeldNode))
        ]
        if not held or (same := next((name for name in held if name in names), "")):
            return same if held else ""
        ours = {each for name in names for each in await self._workloads_on(name)}
        for name in held:
            if not ours.isdisjoint(await self._workloads_on(name)):
                return name
        return ""

    async def _workloads_on(self, name: str) -> set[tuple[str, str]]:
        pods = map(Pod.decode, await self._source.pods_on(name))
        return {
            (pod.namespace, pod.owner.name.removesuffix(f"-{pod.labels.get(HASH_LABEL)}"))
            for pod in pods
            if pod.owner and pod.owner.kind not in ("DaemonSet", "Node")
        }

    async def hold(self, names: Sequence[str]) -> bool:
        """Returns whether the nodes are now this run's alone."""
        for name in names:
            while (
                (node := await self._read(name))
                and not self._is_anothers(node)
                and not await self._mark(node)
            ):
                pass
        if await self.rival(names):
            await self.release()
            return False
        return True

    async def _mark(self, node: HeldNode) -> bool:
        self._marked.add(name := node.metadata.name)
        if node.hold.run != self._run:
            self.owed |= node.hold.owed
        hold = Hold(self._run, round(time.time()) + HELD_FOR, self.owed)
        return await writes.patch_node(self._api, name, hold_patch(hold, node.metadata.resource_version))

    async def renew(self) -> None:
        """Raises GaveUp if a node is no longer this run's to drain. One that a cloud has deleted is no matter."""
        for name in sorted(self._marked):
            if node := await self._read(name):
                if node.hold.run != self._run:
                    raise GaveUp(f'another drain has taken over Node "{name}"')
                if not node.spec.unschedulable:
                    raise GaveUp(f'someone has uncordoned Node "{name}"')
                if node.hold.until - time.time() < HELD_FOR - _RENEWED_AFTER:
                    await self._mark(node)

    async def owe(self, owed: dict[str, tuple[str, int]]) -> None:
        """Notes workloads on the nodes before their pods are evicted, so that a later run waits for them too."""
        if not owed.keys() <= self.owed.keys():
            self.owed |= owed
            for name in sorted(self._marked):
                while (
                    (node := await self._read(name))
                    and node.hold.run == self._run
                    and not await self._mark(node)
                ):
                    pass

    async def are_anothers(self, names: Collection[str]) -> set[str]:
        return {name for name in names if (node := await self._read(name)) and self._is_anothers(node)}

    async def release(self) -> None:
        for name in sorted(self._marked):
            while (node := await self._read(name)) and node.hold.run == self._run:
                await writes.patch_node(self._api, name, hold_patch(None, node.metadata.resource_version))
            self._marked.remove(name)

    def finish(self, names: Collection[str]) -> None:
        self._cordoned, self.owed = [name for name in self._cordoned if name not in names], {}

    async def uncordon_unfinished(self) -> list[str]:
        """Returns those that it has uncordoned. One that another run is emptying stays as it is."""
        anothers = await self.are_anothers(self._cordoned)
        patch = {"spec": {"unschedulable": None}}
        return [
            n
            for n in dict.fromkeys(self._cordoned)
            if n not in anothers and await writes.patch_node(self._api, n, patch)
        ]
