"""Taking a snapshot, with whatever permissions the user has."""

import asyncio
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from http import HTTPStatus
from itertools import chain, compress

from webhook.checks.registry import reading_any
from webhook.cluster.view import ClusterView, Unreadable
from webhook.forecast.scheduler.plugins.node_fit import NodeFit
from webhook.forecast.wording import listed
from webhook.kube.resources import CLUSTER_WIDE, RESOURCES, SURROUNDINGS
from webhook.model.admission_objects import Namespace
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.budget import PodDisruptionBudget
from webhook.model.cluster_autoscaler import AutoscalerStatus
from webhook.model.karpenter import NodePool
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.selector import NotUnderstood
from webhook.model.storage import PersistentVolumeClaim
from webhook.model.wire import Json, Named, Record, Reference, decode
from webhook.model.workloads.kinds import BUILT_IN_WORKLOADS, CUSTOM_OWNERS, is_indexed, workload_of
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.unscaled import UnscaledWorkload
from webhook.pipeline.report import Skipped
from webhook.snapshot.listing import decoded
from webhook.snapshot.live import LiveSource
from webhook.snapshot.snapshot import OPTIONAL, PODS_AND_OWNERS, Snapshot, skipped_as_forbidden
from webhook.snapshot.source import ApiError, Source

_AT_ONCE = 6
# Of many kinds that are missing, these are named first.
_DECISIVE = (PodDisruptionBudget, HorizontalPodAutoscaler, PersistentVolumeClaim)


class NotThere(Exception):
    """A question names something that the cluster does not have."""


class SnapshotReader:
    """Lists a cluster. The objects in `keep` are kept whole."""

    def __init__(self, source: Source, keep: Collection[Reference] = ()) -> None:
        self._source, self._keep = source, keep
        self._in_flight = asyncio.Semaphore(_AT_ONCE)
        self.snapshot = Snapshot(lacks=source.lacks)
        self._is_live = isinstance(source, LiveSource)
        # A dump shows no kind of which the cluster has no object, so there every kind but one may be missing.
        self._essential: Sequence[type[Record]] = (Pod, *BUILT_IN_WORKLOADS) if self._is_live else (Pod,)

    async def read(self, namespaces: Iterable[str] | None) -> Snapshot:
        """Raises ApiError if pods or workloads may not be listed, as nothing is left to judge."""
        snapshot, cluster = self.snapshot, self.snapshot.cluster
        snapshot.namespaces = None if namespaces is None else frozenset(namespaces)
        local = [""] if snapshot.namespaces is None else sorted(snapshot.namespaces)
        await self._read_all(
            (kind, namespace)
            for kind, resource in RESOURCES.items()
            for namespace in ([""] if kind in (*CLUSTER_WIDE, *SURROUNDINGS) or resource.only_name else local)
        )
        for namespace in filter(None, local) if Namespace in cluster.partial else ():
            with suppress(ApiError):
                cluster.put(Namespace.decode(await self._source.get(Namespace, "", namespace)))
        if AutoscalerStatus in cluster.partial:
            cluster.partial.remove(AutoscalerStatus)
            await self._read(AutoscalerStatus, "kube-system", ())
        autoscalers = (
            cluster.seen(HorizontalPodAutoscaler, n).values()
            for n in cluster.namespaces(HorizontalPodAutoscaler)
        )
        targets = self.discover_targets(chain.from_iterable(autoscalers))
        *_, cluster.minor_version = await asyncio.gather(
            self._discover_owners(), targets, self._source.minor_version()
        )
        self._require_owners()
        snapshot.knows_nodes = snapshot.namespaces is None and self._sees_nodes()
        snapshot.skipped += skipped_as_forbidden(cluster, snapshot.lacks)
        return snapshot

    async def read_locally(self, namespace: str) -> Snapshot:
        """Reads what one namespace holds, and nothing of the cluster around it."""
        wide = [
            kind for kind, r in RESOURCES.items() if kind in (*CLUSTER_WIDE, *SURROUNDINGS) or r.only_name
        ]
        self.snapshot.cluster.partial.update(wide)
        await self._read_all((kind, namespace) for kind in RESOURCES if kind not in wide)
        await self._discover_owners()
        return self.snapshot

    async def read_namespace(self, namespace: str | None) -> Snapshot:
        """Reads one namespace, which has to exist, or with None all of them."""
        cluster = (await self.read(None if namespace is None else [namespace])).cluster
        if not (namespace is None or Namespace in cluster.partial or namespace in cluster.seen(Namespace)):
            raise NotThere(f'namespace "{namespace}" does not exist')
        return self.snapshot

    async def read_what_is_allowed(self, own: str) -> str:
        """Reads the whole cluster, or else the namespaces that the user may. Returns what is missing, if any is.

        `own` is tried where the namespaces themselves may not be listed.
        """
        missing = []
        if await self._may_list(""):
            await self.read(None)
        else:
            await self._read(Namespace, "", ())
            known = sorted(self.snapshot.cluster.seen(Namespace)) or [own]
            allowed = await asyncio.gather(*map(self._may_list, known))
            names = list(compress(known, allowed)) or [own]
            await self.read(names)
            missing.append(f"you may list pods and workloads only in {listed(names)}")
        cluster = self.snapshot.cluster
        cluster.partial.update(cluster.unreadable)
        cluster.unreadable.clear()
        # The forecast names the surroundings and the pools itself, for the pods that they matter to.
        kinds = cluster.partial.difference(SURROUNDINGS, [NodePool], CUSTOM_OWNERS)
        first = [kind for kind in _DECISIVE if kind in kinds]
        rest = sorted(RESOURCES[kind].plural for kind in kinds.difference(first))
        if plurals := [*(RESOURCES[kind].plural for kind in first), *rest]:
            missing.append(f"{self._source.lacks} {listed(plurals, 6)}")
        return ", and ".join(missing)

    async def _may_list(self, namespace: str) -> bool:
        for kind in self._essential:
            async with self._in_flight:
                if not await self._source.may_list(kind, namespace):
                    return False
        return True

    async def read_neighbours(self, most_pods: int | None = None) -> None:
        """Adds the pods of every other namespace. On a large cluster that is most of the work."""
        snapshot = self.snapshot
        if snapshot.knows_nodes or not self._sees_nodes():
            return
        try:
            pods = await self._source.count(Pod)
            if most_pods is not None and pods > most_pods:
                snapshot.skipped.append(
                    Skipped(reading_any(Node), f"the cluster has more than {most_pods:,} pods to read")
                )
                return
            await self._read_all(((kind, "") for kind in PODS_AND_OWNERS), but=snapshot.namespaces or ())
            snapshot.knows_nodes = True
        except ApiError as error:
            if error.status != HTTPStatus.FORBIDDEN:
                raise
            snapshot.skipped.append(
                Skipped(reading_any(Node), "you may not list the pods and workloads of every namespace")
            )

    def _sees_nodes(self) -> bool:
        """Hardly any dump has ConfigMaps, so there a shortage is told, with a doubt about autoscalers."""
        return self.snapshot.cluster.partial.isdisjoint(
            (Node, AutoscalerStatus) if self._is_live else (Node,)
        )

    def _require_owners(self) -> None:
        """A budget whose pods' owners are unknown would seem to block for want of them."""
        cluster = self.snapshot.cluster
        lacking = {
            (kind.api_version, kind.kind): kind for kind in BUILT_IN_WORKLOADS if kind in cluster.partial
        }
        for name in cluster.namespaces(PodDisruptionBudget) if lacking else ():
            for record in (each for kind in PODS_AND_OWNERS for each in cluster.seen(kind, name).values()):
                owner = record.owner if isinstance(record, Pod | PodOwner) else None
                if kind := owner and lacking.get((owner.api_version, owner.kind)):
                    raise Unreadable(f"{self._source.lacks} {kind.plural}, which own pods in {name}")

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
            async with self._in_flight:
                async for items in self._source.pages(kind, namespace):
                    self._put(kind, items, but)
        except ApiError as error:
            if error.status not in (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND) or kind in self._essential:
                raise
            if kind in OPTIONAL or but or not self._is_live:
                cluster.partial.add(kind)
            else:
                cluster.unreadable[kind] = HTTPStatus(error.status).phrase.lower()

    def _put(self, kind: type[Record], items: Sequence[Json], but: Collection[str]) -> None:
        listing = decoded(kind, items, self._source.now())
        records = [record for record in listing.records if record.namespace not in but]
        listing._replace(records=records).put_into(self.snapshot.cluster)
        self.snapshot.skipped += [
            Skipped((), f'{kind.kind} "{name}" was skipped: {error}')
            for (namespace, name), error in listing.undecodable.items()
            if namespace not in but
        ]
        if any(record.reference in self._keep for record in records if self._keep):
            for item in items:
                meta = decode(item, Named).metadata
                if (key := Reference(kind, meta.namespace, meta.name)) in self._keep:
                    self.snapshot.kept[key] = bytes(item)

    async def discover_targets(self, records: Iterable[Record]) -> None:
        """Asks which of the custom kinds that HPAs name have /scale."""
        targets = {record.target for record in records if isinstance(record, HorizontalPodAutoscaler)}
        await self._discover({target.discovery_key for target in targets if "." in target.group})

    async def _discover_owners(self) -> None:
        """Asks which custom owners of pods have /scale. Only budgets need to know."""
        cluster = self.snapshot.cluster
        namespaces = () if PodDisruptionBudget in cluster.unreadable else cluster.namespaces(Pod)
        owners = (pod.owner for namespace in namespaces for pod in cluster.seen(Pod, namespace).values())
        await self._discover({(o.api_version, o.kind) for o in owners if o and not is_indexed(o)})

    async def _discover(self, kinds: set[tuple[str, str]]) -> None:
        """One whose API is down stays unknown, and costs only the checks that need it."""
        for key in kinds - self.snapshot.cluster.scalable.keys():
            with suppress(ApiError):
                self.snapshot.cluster.scalable[key] = (await self._source.served_kinds(key[0])).get(
                    key[1], False
                )


def needs_room(owners: Iterable[PodOwner], cluster: ClusterView) -> bool:
    """Returns whether any of these has pods to place, for which every namespace's pods have to be read."""
    return any(_has_pods_to_place(owner, cluster) for owner in owners)


def _has_pods_to_place(owner: PodOwner, cluster: ClusterView) -> bool:
    pods, nodes = cluster.active_pods(owner.uid), cluster.seen(Node)
    if not all(pod.node for pod in pods):
        return True
    if isinstance(owner, UnscaledWorkload):
        if owner.runs_on_each_node:
            return owner.rolling or len(pods) != owner.concurrent_pods
        return bool(owner.as_workload.replicas) and not pods
    # A pod that its node no longer suits would need another, if it were lost.
    fit = NodeFit(workload_of(owner).template.spec)
    with suppress(NotUnderstood):
        if any(pod.node in nodes and fit.filter(nodes[pod.node]) for pod in pods):
            return True
    return owner.uid in cluster.unsettled[owner.namespace]
