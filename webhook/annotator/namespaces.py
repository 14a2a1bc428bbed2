"""Watching the pods and ReplicaSets of the namespaces that have a stall, so that their workloads share one list."""

import asyncio
import time
from collections.abc import Sequence

from webhook.cluster.index import Cluster
from webhook.kube.client import Api
from webhook.kube.mirror import IndexSink
from webhook.kube.resources import RESOURCES
from webhook.kube.watch import Reflector, Timing
from webhook.model.pod import Pod
from webhook.model.wire import Record
from webhook.model.workloads.replica_set import ReplicaSet
from webhook.telemetry.metrics import Metrics

# They bound connections and memory. Past either, each further workload is read by its selector.
_MOST_NAMESPACES, _MOST_PODS = 32, 15_000
_KINDS: Sequence[type[Record]] = (Pod, ReplicaSet)


class _Sink(IndexSink):
    def __init__(self, cluster: Cluster, kind: type[Record]) -> None:
        super().__init__(cluster, kind)
        # Set whenever the kind becomes current, or fails.
        self.news = asyncio.Event()

    def set_fault(self, fault: str) -> None:
        super().set_fault(fault)
        self.news.set()


class _Watched:
    def __init__(self, api: Api, namespace: str, metrics: Metrics, timing: Timing) -> None:
        self.cluster, self.used = Cluster(), time.monotonic()
        self.sinks, self.tasks = [_Sink(self.cluster, kind) for kind in _KINDS], []
        for kind, sink in zip(_KINDS, self.sinks, strict=True):
            reflector = Reflector(api, RESOURCES[kind], sink, metrics, timing, namespace)
            sink.news.clear()
            self.tasks.append(asyncio.create_task(reflector.run()))


class NamespaceWatches:
    """A namespace is watched from its first stall until nothing has asked for it for `idle` seconds."""

    def __init__(self, api: Api, timing: Timing, idle: float) -> None:
        self._api, self._timing, self._idle = api, timing, idle
        self._watched: dict[str, _Watched] = {}

    async def open(self, namespace: str) -> bool:
        """Watches the namespace if there is room, and returns whether its objects are current."""
        if namespace not in self._watched and self._has_room():
            # The exported metrics are by resource, and are about the watches of the whole cluster.
            self._watched[namespace] = _Watched(self._api, namespace, Metrics(), self._timing)
        if watched := self._watched.get(namespace):
            watched.used = time.monotonic()
            news = [asyncio.create_task(sink.news.wait()) for sink in watched.sinks]
            for late in (await asyncio.wait(news, timeout=self._timing.silence))[1]:
                late.cancel()
        return self.current(namespace) is not None

    def current(self, namespace: str) -> Cluster | None:
        """Returns the namespace's pods and ReplicaSets, if they are watched and the watches are sound."""
        watched = self._watched.get(namespace)
        if watched is None or watched.cluster.unreadable or watched.cluster.relisting:
            return None
        return watched.cluster

    async def run(self) -> None:
        """Ends the watches that are idle, for ever, and all of them when it is cancelled."""
        try:
            while True:
                await asyncio.sleep(self._idle / 4)
                self._close(used_before=time.monotonic() - self._idle)
        finally:
            self._close(used_before=float("inf"))

    def _has_room(self) -> bool:
        pods = sum(watched.cluster.count(Pod) for watched in self._watched.values())
        return len(self._watched) < _MOST_NAMESPACES and pods < _MOST_PODS

    def _close(self, used_before: float) -> None:
        for namespace in [name for name, watched in self._watched.items() if watched.used < used_before]:
            for task in self._watched.pop(namespace).tasks:
                task.cancel()
