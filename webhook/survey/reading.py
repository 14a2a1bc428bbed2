"""Taking a snapshot, with whatever permissions the user has."""

import asyncio
import time
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from http import HTTPStatus

from webhook.checks.omissions import PLACEMENT
from webhook.cluster.index import WORKLOADS
from webhook.cluster.pods import is_indexed
from webhook.kube.client import Api, ApiError, Page
from webhook.kube.discovery import Discovery, as_served
from webhook.kube.resources import CLUSTER_WIDE, RESOURCES
from webhook.kube.version import read_version
from webhook.manifests.release import Key
from webhook.model.autoscalers import AutoscalerStatus
from webhook.model.budget import Budget
from webhook.model.gates import Namespace
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.runners import DaemonSet, Job
from webhook.model.wire import Named, Record, decode
from webhook.model.workloads import Workload
from webhook.survey.glance import without_flash
from webhook.survey.results import Gap
from webhook.survey.snapshot import OPTIONAL, Snapshot, forbidden_gaps

_AT_ONCE = 6
_ESSENTIAL = (Pod, *WORKLOADS)


class SnapshotReader:
    """`on_read` is told how many more objects have arrived. Objects under a key in `keep` are kept whole."""

    def __init__(self, api: Api, on_read: Callable[[int], None], keep: Collection[Key] = ()) -> None:
        self._api, self._on_read, self._keep = api, on_read, keep
        self._turns = asyncio.Semaphore(_AT_ONCE)
        self.snapshot = Snapshot()

    async def read(self, namespaces: Iterable[str] | None) -> Snapshot:
        """Raises ApiError if pods or workloads may not be listed, as nothing is left to judge."""
        snapshot, cluster = self.snapshot, self.snapshot.cluster
        snapshot.namespaces = None if namespaces is None else frozenset(namespaces)
        local = [""] if snapshot.namespaces is None else sorted(snapshot.namespaces)
        await self._read_all(
            (kind, namespace)
            for kind, resource in RESOURCES.items()
            for namespace in ([""] if kind in CLUSTER_WIDE or resource.only_name else local)
        )
        for namespace in filter(None, local) if Namespace in cluster.partial else ():
            with suppress(ApiError):
                cluster.put(
                    Namespace.decode(await self._api.call("GET", RESOURCES[Namespace].path(name=namespace)))
                )
        if AutoscalerStatus in cluster.partial:
            cluster.partial.remove(AutoscalerStatus)
            await self._read(AutoscalerStatus, "kube-system", ())
        await asyncio.gather(self._discover_owners(), read_version(self._api, cluster))
        snapshot.knows_nodes = snapshot.namespaces is None and self._sees_nodes()
        snapshot.gaps += forbidden_gaps(cluster)
        return snapshot

    async def read_neighbours(self, most_pods: int | None = None) -> None:
        """Adds the pods of every other namespace. On a large cluster that is most of the work."""
        snapshot = self.snapshot
        if snapshot.knows_nodes or not self._sees_nodes():
            return
        try:
            first = decode(await self._api.call("GET", RESOURCES[Pod].path(), query={"limit": "1"}), Page)
            if most_pods is not None and first.metadata.remaining_item_count >= most_pods:
                snapshot.gaps.append(Gap(PLACEMENT, f"the cluster has more than {most_pods:,} pods to read"))
                return
            await self._read_all(
                ((kind, "") for kind in (*_ESSENTIAL, DaemonSet, Job)), but=snapshot.namespaces or ()
            )
            snapshot.knows_nodes = True
        except ApiError as error:
            if error.status != HTTPStatus.FORBIDDEN:
                raise
            snapshot.gaps.append(Gap(PLACEMENT, "you may not list the pods and workloads of every namespace"))

    def needs_room(self, records: Iterable[Record]) -> bool:
        cluster = self.snapshot.cluster
        return any(
            record.uid in cluster.unsettled[record.namespace]
            or not all(pod.node for pod in cluster.active_pods(record.uid))
            for record in records
            if isinstance(record, Workload)
        )

    def _sees_nodes(self) -> bool:
        return self.snapshot.cluster.partial.isdisjoint((Node, AutoscalerStatus))

    async def _read_all(self, lists: Iterable[tuple[type[Record], str]], but: Collection[str] = ()) -> None:
        tasks = [asyncio.create_task(self._read(kind, namespace, but)) for kind, namespace in lists]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()

    async def _read(self, kind: type[Record], namespace: str, but: Collection[str]) -> None:
        cluster = self.snapshot.cluster
        try:
            async with self._turns:
                if (resource := await as_served(self._api, RESOURCES[kind])) is None:
                    return
                async for page in self._api.pages(resource.path(namespace), resource.query):
                    for item in page.items or ():
                        self._put(kind, bytes(item), but)
                    self._on_read(len(page.items or ()))
        except ApiError as error:
            if error.status not in (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND) or kind in _ESSENTIAL:
                raise
            if kind in OPTIONAL or but:
                cluster.partial.add(kind)
            else:
                cluster.unreadable[kind] = HTTPStatus(error.status).phrase.lower()

    def _put(self, kind: type[Record], data: bytes, but: Collection[str]) -> None:
        try:
            record = kind.decode(data)
        except ValueError as error:
            self.snapshot.gaps.append(
                Gap((), f'{kind.kind} "{decode(data, Named).metadata.name}" was skipped: {error}')
            )
            return
        if record.namespace not in but:
            self.snapshot.cluster.put(
                without_flash(record, time.time()) if isinstance(record, Pod) else record
            )
            if (key := (kind, record.namespace, record.name)) in self._keep:
                self.snapshot.kept[key] = data

    async def _discover_owners(self) -> None:
        """One whose API is down stays unknown, and costs only the budgets that select its pods."""
        cluster, discovery = self.snapshot.cluster, Discovery(self._api)
        owners = {
            (pod.owner.api_version, pod.owner.kind)
            for namespace in (() if Budget in cluster.unreadable else cluster.namespaces(Pod))
            for pod in cluster.all(Pod, namespace)
            if pod.owner and not is_indexed(pod.owner)
        }
        for owner in owners:
            with suppress(ApiError):
                self.snapshot.scalable[owner] = await discovery.has_scale(*owner)
