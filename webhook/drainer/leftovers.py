"""Removing what a drain that was killed has left."""

import asyncio
import math
import time
from collections.abc import Collection
from http import HTTPStatus

from webhook.answers.stand_ins import is_held, is_needed_now, stand_ins_in
from webhook.drainer import writes
from webhook.drainer.batch import KEPT
from webhook.drainer.look import Looks
from webhook.kube.client import Api, ApiError
from webhook.model.node import Node
from webhook.model.stand_in import HOLD, HeldNode, hold_patch
from webhook.model.wire import decode
from webhook.snapshot.live import LiveSource
from webhook.snapshot.source import Source

_POLL = 2.0


async def outwait(source: Source, names: Collection[str], longest: float) -> bool:
    """Waits until no run holds these nodes, and returns whether one has had them."""
    deadline, was_marked = time.monotonic() + (longest or math.inf), False
    while True:
        marked = await _marked(source, names)
        was_marked |= bool(marked)
        if time.monotonic() > deadline or not any(node.holder(time.time()) for node in marked):
            return was_marked
        await asyncio.sleep(_POLL)


async def _marked(source: Source, names: Collection[str]) -> list[HeldNode]:
    nodes = [decode(item, HeldNode) async for page in source.pages(Node) for item in page]
    return [n for n in nodes if HOLD in n.metadata.annotations and (not names or n.metadata.name in names)]


async def remove_leftovers(api: Api, namespace: str, nodes: Collection[str] = ()) -> list[str]:
    """Returns a line on each thing that it has removed or left. With no namespace, it also sees to the nodes.

    Given nodes, it takes only what a drain of those has left.
    """
    source, lines = LiveSource(api), []
    looks = Looks(source)
    await looks.take({each.pod.namespace for each in await stand_ins_in(source, [namespace])})
    for stand_in in looks.stand_ins:
        if stand_in.pod.terminating or (nodes and stand_in.from_node not in nodes):
            continue
        if await is_held(stand_in, source):
            end = f'stays, as a drain of Node "{stand_in.from_node}" may still be running'
        elif is_needed_now(stand_in, looks.cluster, time.time()):
            end = "stays, as its Deployment needs this stand-in"
        else:
            end = "removed" if await writes.remove(api, stand_in) else KEPT
        lines.append(f"{stand_in.pod.namespace}/{stand_in.pod.name} {end}")
    try:
        lines += [] if namespace else await _release_nodes(api, source, nodes)
    except ApiError as error:
        if error.status != HTTPStatus.FORBIDDEN:
            raise
    return lines


async def _release_nodes(api: Api, source: Source, names: Collection[str]) -> list[str]:
    lines = []
    for node in await _marked(source, names):
        meta, is_stale = node.metadata, not node.holder(time.time())
        if is_stale and await writes.patch_node(api, meta.name, hold_patch(None, meta.resource_version)):
            lines.append(f"node/{meta.name} released{', and is still cordoned' * node.spec.unschedulable}")
    return lines
