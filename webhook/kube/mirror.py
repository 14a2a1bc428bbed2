"""Feeding the index: for good from watches, or once from lists."""

import asyncio
from collections.abc import Iterable, Mapping
from itertools import chain

from webhook.cluster.index import Cluster
from webhook.kube.client import Api
from webhook.kube.resources import RESOURCES
from webhook.kube.watch import Follower, Key, Timing
from webhook.model.wire import Json, Record
from webhook.telemetry.metrics import Metrics


class IndexSink:
    def __init__(self, cluster: Cluster, kind: type[Record]) -> None:
        self._cluster, self._kind = cluster, kind
        self._skipped: set[Key] = set()

    def put(self, data: Json) -> Key:
        record = self._kind.decode(data)
        self._cluster.put(record)
        if self._skipped:
            self._forget_skip((record.namespace, record.name))
        return record.namespace, record.name

    def remove(self, key: Key) -> None:
        self._cluster.remove(self._kind, *key)
        self._forget_skip(key)

    def skip(self, key: Key) -> None:
        self._cluster.remove(self._kind, *key)
        self._skipped.add(key)
        self._cluster.undecodable.update((self._kind, key[0]), key[1], present=True)

    def _forget_skip(self, key: Key) -> None:
        self._skipped.discard(key)
        self._cluster.undecodable.update((self._kind, key[0]), key[1], present=False)

    def keys(self) -> Iterable[Key]:
        return chain(self._cluster.keys(self._kind), self._skipped)

    def count(self) -> int:
        return self._cluster.count(self._kind)

    def set_fault(self, fault: str) -> None:
        if fault:
            self._cluster.unreadable[self._kind] = fault
        else:
            self._cluster.unreadable.pop(self._kind, None)


def followers(api: Api, cluster: Cluster, metrics: Metrics, timing: Timing) -> list[Follower]:
    return [
        Follower(api, resource, IndexSink(cluster, kind), metrics, timing)
        for kind, resource in RESOURCES.items()
    ]


async def confirm_current(watches: Iterable[Follower]) -> None:
    """A kind that is known to be stale is left out, as no check reads it; unless it comes back meanwhile."""
    left = set(watches)
    while trusted := {watch for watch in left if not watch.fault}:
        async with asyncio.TaskGroup() as group:
            for watch in trusted:
                group.create_task(watch.confirm())
        left -= trusted


async def read_all(
    api: Api, kind: type[Record], namespace: str = "", query: Mapping[str, str] | None = None
) -> list[Record]:
    pages = api.pages(RESOURCES[kind].path(namespace), query or {})
    return [kind.decode(item) async for page in pages for item in page.items or ()]
