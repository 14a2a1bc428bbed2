"""Reading from the API server what the diagnosis of one workload needs, and no more."""

import asyncio
import time
from collections.abc import Awaitable, Mapping
from http import HTTPStatus

from webhook.cluster.index import Cluster
from webhook.forecast.diagnosis import Evidence, creator_of, lacking
from webhook.forecast.revisions import Family, family_of
from webhook.kube.client import Api, ApiError
from webhook.kube.events import warnings_on
from webhook.kube.mirror import read_all
from webhook.kube.version import read_version
from webhook.model.admission import MUTATING, VALIDATING
from webhook.model.gates import LimitRange, Namespace, PriorityClass, Quota, RuntimeClass, ServiceAccount
from webhook.model.health import Crash
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.storage import Claim, StorageClass, Volume
from webhook.model.wire import Record
from webhook.model.workloads import Deployment, ReplicaSet, StatefulSet, Workload

# A cluster-wide list is reused for this many times as long as it took, so its cost stays small at any size.
_REUSE = 20
_PODS_ASKED_ABOUT = 3


class Reader:
    """A kind that only adds detail, and that we may not list, is marked as partial in the cluster."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._lists: dict[type[Record], tuple[float, list[Record]]] = {}
        self._listing = asyncio.Lock()

    async def family(self, workload: Workload) -> tuple[Family, Cluster]:
        cluster = Cluster()
        query = {"labelSelector": workload.selector.as_query()}
        for kind in (ReplicaSet, Pod) if isinstance(workload, Deployment) else (Pod,):
            for record in await read_all(self._api, kind, workload.namespace, query):
                cluster.put(record)
        return family_of(workload, workload, cluster), cluster

    async def evidence(self, family: Family, cluster: Cluster, crashes: Mapping[Pod, Crash]) -> Evidence:
        if crashes or any(
            pod.terminating or not pod.ready for pod in cluster.all(Pod, family.workload.namespace)
        ):
            await _fill(cluster, Node, self._cluster_wide(Node))
        if lacking(family):
            await self._read_gates(family, cluster)
        if any(pod.claims and not pod.node for pod in family.pods):
            await _fill(cluster, Claim, read_all(self._api, Claim, family.workload.namespace))
            for kind in (Volume, StorageClass):
                await _fill(cluster, kind, self._cluster_wide(kind))
        return await with_events(self._api, family, cluster, crashes)

    async def _read_gates(self, family: Family, cluster: Cluster) -> None:
        workload, namespace = family.workload, family.workload.namespace
        wide: list[type[Record]] = [PriorityClass, RuntimeClass, Namespace, *MUTATING, *VALIDATING]
        if workload.template.spec.resources.limits:
            await read_version(self._api, cluster)
        local: list[type[Record]] = [Quota, LimitRange, ServiceAccount]
        if isinstance(workload, StatefulSet):
            wide.append(StorageClass)
            local.append(Claim)
        for kind in wide:
            await _fill(cluster, kind, self._cluster_wide(kind))
        for kind in local:
            await _fill(cluster, kind, read_all(self._api, kind, namespace))
        for kind in (Pod, ReplicaSet) if cluster.all(Quota, namespace) else ():
            await _fill(cluster, kind, read_all(self._api, kind, namespace))

    async def _cluster_wide(self, kind: type[Record]) -> list[Record]:
        async with self._listing:
            started = time.monotonic()
            if kind not in self._lists or self._lists[kind][0] < started:
                records = await read_all(self._api, kind)
                self._lists[kind] = (started + min(30, _REUSE * (time.monotonic() - started)), records)
            return self._lists[kind][1]


async def with_events(api: Api, family: Family, cluster: Cluster, crashes: Mapping[Pod, Crash]) -> Evidence:
    """For a cluster that already holds all else. Events are read only where a status does not tell."""
    silent = [
        pod
        for pod in sorted(family.pods, key=lambda pod: pod.name)
        if pod.node and (crashes[pod].killed if pod in crashes else not (pod.ready or pod.trouble))
    ]
    uids = [pod.uid for pod in silent[:_PODS_ASKED_ABOUT]]
    if (gap := lacking(family)) and (creator := creator_of(gap[0], family.workload)):
        uids.append(creator.uid)
    try:
        warnings = {uid: await warnings_on(api, family.workload.namespace, uid) for uid in uids}
    except ApiError as error:
        if error.status != HTTPStatus.FORBIDDEN:
            raise
        warnings = {}
    return Evidence(family=family, cluster=cluster, crashes=crashes, warnings=warnings)


async def _fill(cluster: Cluster, kind: type[Record], listing: Awaitable[list[Record]]) -> None:
    try:
        for record in await listing:
            cluster.put(record)
    except ApiError as error:
        if error.status != HTTPStatus.FORBIDDEN:
            raise
        cluster.partial.add(kind)
