"""Reading from the API server what the diagnosis of one Deployment needs, and no more."""

import asyncio
import time
from collections.abc import Iterable, Mapping
from http import HTTPStatus

from webhook.annotator.diagnosis import Evidence, lacking
from webhook.annotator.progress import Progress
from webhook.cluster.index import Cluster
from webhook.forecast.revisions import Family, family_of
from webhook.kube.client import Api, ApiError
from webhook.kube.events import warnings_on
from webhook.kube.mirror import read_all
from webhook.model.gates import LimitRange, Mutator, PriorityClass, Quota, RuntimeClass, ServiceAccount
from webhook.model.health import Crash
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.wire import Record
from webhook.model.workloads import Deployment, ReplicaSet

# A cluster-wide list is reused for this many times as long as it took, so its cost stays small at any size.
_REUSE = 20
_PODS_ASKED_ABOUT = 3


class Reader:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._lists: dict[type[Record], tuple[float, list[Record]]] = {}
        self._listing = asyncio.Lock()

    async def family(self, deployment: Deployment) -> tuple[Family, Cluster]:
        cluster = Cluster()
        query = {"labelSelector": deployment.selector.as_query()}
        for kind in (ReplicaSet, Pod):
            _fill(cluster, await read_all(self._api, kind, deployment.namespace, query))
        return family_of(deployment, deployment, cluster), cluster

    async def evidence(
        self, progress: Progress, family: Family, cluster: Cluster, crashes: Mapping[Pod, Crash]
    ) -> Evidence:
        namespace = progress.deployment.namespace
        troubled = sorted(
            (pod for pod in family.pods if not pod.ready or pod in crashes), key=lambda pod: pod.name
        )
        silent = [
            pod
            for pod in troubled
            if pod.node and (crashes[pod].killed if pod in crashes else not pod.trouble)
        ]
        uids = [pod.uid for pod in silent[:_PODS_ASKED_ABOUT]]
        if troubled or any(pod.terminating for pod in cluster.all(Pod, namespace)):
            _fill(cluster, await self._cluster_wide(Node))
        if gap := lacking(family):
            await self._read_gates(namespace, cluster)
            uids += [gap[0].replica_set.uid] if gap[0].replica_set else []
        warnings = {uid: await self._warnings(namespace, uid) for uid in uids}
        return Evidence(progress=progress, family=family, cluster=cluster, crashes=crashes, warnings=warnings)

    async def _read_gates(self, namespace: str, cluster: Cluster) -> None:
        for kind in (PriorityClass, RuntimeClass, Mutator):
            _fill(cluster, await self._cluster_wide(kind))
        for namespaced in (Quota, LimitRange, ServiceAccount):
            _fill(cluster, await read_all(self._api, namespaced, namespace))
        for charged in (Pod, ReplicaSet) if cluster.all(Quota, namespace) else ():
            _fill(cluster, await read_all(self._api, charged, namespace))

    async def _warnings(self, namespace: str, uid: str) -> list[tuple[str, str]]:
        try:
            return await warnings_on(self._api, namespace, uid)
        except ApiError as error:
            if error.status == HTTPStatus.FORBIDDEN:
                return []  # Events only add detail.
            raise

    async def _cluster_wide(self, kind: type[Record]) -> list[Record]:
        async with self._listing:
            started = time.monotonic()
            if kind not in self._lists or self._lists[kind][0] < started:
                records = await read_all(self._api, kind)
                self._lists[kind] = (started + min(30, _REUSE * (time.monotonic() - started)), records)
            return self._lists[kind][1]


def _fill(cluster: Cluster, records: Iterable[Record]) -> None:
    for record in records:
        cluster.put(record)
