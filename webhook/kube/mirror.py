"""Feeding the index from watches."""

import asyncio
from collections.abc import Iterable
from itertools import chain

from msgspec.structs import replace

from webhook.cluster.index import Cluster
from webhook.kube.client import Api
from webhook.kube.resources import RESOURCES
from webhook.kube.watch import RELISTING, Key, Reflector, Timing
from webhook.model.autoscalers import AutoscalerStatus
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
        self._cluster.unreadable.pop(self._kind, None)
        self._cluster.relisting.discard(self._kind)
        if fault == RELISTING:
            self._cluster.relisting.add(self._kind)
        elif fault:
            self._cluster.unreadable[self._kind] = fault


class StatusSink(IndexSink):
    """Keeps a deleted status for a while, since cluster-autoscaler deletes its own whenever it restarts."""

    def __init__(self, cluster: Cluster, grace: float) -> None:
        super().__init__(cluster, AutoscalerStatus)
        self._grace = grace
        self._expiries: dict[Key, asyncio.TimerHandle] = {}

    def put(self, data: Json) -> Key:
        key = super().put(data)
        if expiry := self._expiries.pop(key, None):
            expiry.cancel()
        return key

    def remove(self, key: Key) -> None:
        status = self._cluster.seen(AutoscalerStatus, key[0]).get(key[1])
        if status is None:
            super().remove(key)
        elif not status.deleted:
            self._cluster.put(replace(status, deleted=True))
            self._expiries[key] = asyncio.get_running_loop().call_later(self._grace, self._expire, key)

    def count(self) -> int:
        return super().count() - len(self._expiries)

    def _expire(self, key: Key) -> None:
        del self._expiries[key]
        super().remove(key)


def reflectors(
    api: Api, cluster: Cluster, metrics: Metrics, timing: Timing, grace: float = 0
) -> list[Reflector]:
    """Returns one for each kind in the index. `grace` is how long a deleted autoscaler status still counts."""

    def sink(kind: type[Record]) -> IndexSink:
        return StatusSink(cluster, grace) if kind is AutoscalerStatus and grace else IndexSink(cluster, kind)

    return [Reflector(api, resource, sink(kind), metrics, timing) for kind, resource in RESOURCES.items()]


async def confirm_current(watches: Iterable[Reflector]) -> None:
    """Returns once every watch is known to be current.

    A kind with a fault is left out, as no denial rests on it, unless it comes back meanwhile.
    """
    left = set(watches)
    while trusted := {watch for watch in left if not watch.fault}:
        async with asyncio.TaskGroup() as group:
            for watch in trusted:
                group.create_task(watch.confirm())
        left -= trusted
