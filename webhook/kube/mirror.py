"""Feeding the index: for good from watches, or once from lists."""

from collections.abc import Iterable, Mapping

from webhook.cluster.index import Cluster
from webhook.kube.client import Api
from webhook.kube.resources import RESOURCES
from webhook.kube.watch import Follower, Key, Timing
from webhook.model.wire import Json, Record
from webhook.telemetry.metrics import Metrics


class IndexSink:
    def __init__(self, cluster: Cluster, kind: type[Record]) -> None:
        self._cluster, self._kind = cluster, kind

    def put(self, data: Json) -> Key:
        record = self._kind.decode(data)
        self._cluster.put(record)
        return record.namespace, record.name

    def remove(self, key: Key) -> None:
        self._cluster.remove(self._kind, *key)

    def keys(self) -> Iterable[Key]:
        return self._cluster.keys(self._kind)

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


async def read_all(
    api: Api, kind: type[Record], namespace: str = "", query: Mapping[str, str] | None = None
) -> list[Record]:
    pages = api.pages(RESOURCES[kind].path(namespace), query or {})
    return [kind.decode(item) async for page in pages for item in page.items or ()]
