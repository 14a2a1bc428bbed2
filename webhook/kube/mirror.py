"""Feeding the index from watches."""

import asyncio
import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain

from msgspec.structs import replace

from webhook.cluster.index import Cluster
from webhook.kube.client import Api
from webhook.kube.resources import RESOURCES
from webhook.kube.watch import RELISTING, Key, Reflector, Timing
from webhook.model.autoscalers import APIService
from webhook.model.cluster_autoscaler import STALE_AFTER, AutoscalerStatus
from webhook.model.karpenter import GROUP as KARPENTER
from webhook.model.wire import Json, Record
from webhook.model.workloads.kinds import CUSTOM_OWNERS
from webhook.telemetry.metrics import Metrics

# By the name of their APIService.
_CUSTOM_APIS = {
    ".".join(reversed(version.split("/"))): version
    for version in (f"{KARPENTER}/v1", *(kind.api_version for kind in CUSTOM_OWNERS))
}


class IndexSink:
    def __init__(self, cluster: Cluster, kind: type[Record]) -> None:
        self._cluster, self._kind = cluster, kind
        self._skipped: set[Key] = set()

    def put(self, data: Json) -> Key:
        return self._put(self._kind.decode_for_index(data))

    def _put(self, record: Record) -> Key:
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
        # While we hold none of a custom workload, as when we may not list it, its ReplicaSets stand for it.
        elif fault and (self.count() or self._kind not in CUSTOM_OWNERS):
            self._cluster.unreadable[self._kind] = fault


class StatusSink(IndexSink):
    """Notes when a status goes stale. It keeps a deleted one for a while, as a restart deletes it too."""

    def __init__(self, cluster: Cluster, grace: float) -> None:
        super().__init__(cluster, AutoscalerStatus)
        self._grace = grace
        self._timers: dict[Key, asyncio.TimerHandle] = {}

    def put(self, data: Json) -> Key:
        status, now = AutoscalerStatus.decode(data), time.time()
        self._cancel(key := self._put(status.as_of(now)))
        if (goes_stale := status.written + STALE_AFTER) > now:
            self._later(key, goes_stale - now, partial(self._put, status.as_of(goes_stale)))
        return key

    def remove(self, key: Key) -> None:
        status = self._cluster.seen(AutoscalerStatus, key[0]).get(key[1])
        if status is None or not self._grace:
            self._forget(key)
        elif not status.deleted:
            self._cluster.put(replace(status, deleted=True))
            self._later(key, self._grace, partial(self._forget, key))

    def skip(self, key: Key) -> None:
        self._cancel(key)
        super().skip(key)

    def count(self) -> int:
        return sum(
            not self._cluster.seen(AutoscalerStatus, at)[name].deleted
            for at, name in self._cluster.keys(AutoscalerStatus)
        )

    def _later(self, key: Key, delay: float, action: Callable[[], object]) -> None:
        self._cancel(key)
        self._timers[key] = asyncio.get_running_loop().call_later(delay, action)

    def _cancel(self, key: Key) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()

    def _forget(self, key: Key) -> None:
        self._cancel(key)
        super().remove(key)


class ApiSink(IndexSink):
    """Tells the watches of a custom kind when its API appears, so that its objects are not taken to be none."""

    def __init__(self, cluster: Cluster, watches: Iterable[Reflector]) -> None:
        super().__init__(cluster, APIService)
        self._watches = watches

    def put(self, data: Json) -> Key:
        known = self.count()
        key = super().put(data)
        for watch in self._watches if self.count() > known else ():
            if watch.resource.api_version == _CUSTOM_APIS.get(key[1]):
                watch.expect()
        return key


def reflectors(
    api: Api, cluster: Cluster, metrics: Metrics, timing: Timing, grace: float = 0
) -> list[Reflector]:
    """Returns one for each kind in the index. `grace` is how long a deleted autoscaler status still counts."""

    watches: list[Reflector] = []
    own: dict[type[Record], IndexSink] = {
        AutoscalerStatus: StatusSink(cluster, grace),
        APIService: ApiSink(cluster, watches),
    }
    watches += (
        Reflector(api, resource, own.get(kind) or IndexSink(cluster, kind), metrics, timing)
        for kind, resource in RESOURCES.items()
    )
    return watches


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
