"""Reading from the API server what the diagnosis of one workload needs, and no more."""

import asyncio
import time
from collections.abc import Awaitable, Mapping
from http import HTTPStatus

from webhook.cluster.index import Cluster
from webhook.diagnosis.diagnose import Evidence, lacking
from webhook.kube.client import Api, ApiError
from webhook.kube.events import warnings_on
from webhook.kube.listing import Listing, read_all
from webhook.kube.version import read_version
from webhook.model.admission import MUTATING, VALIDATING
from webhook.model.admission_objects import (
    LimitRange,
    Namespace,
    PriorityClass,
    ResourceQuota,
    RuntimeClass,
    ServiceAccount,
)
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.pod_status import Crash
from webhook.model.storage import PersistentVolume, PersistentVolumeClaim, StorageClass
from webhook.model.wire import Record
from webhook.model.workloads.replica_set import ReplicaSet
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.state import WorkloadState

# A cluster-wide list is reused for this many times as long as it took, so its cost stays small at any size.
_REUSE = 20
_PODS_ASKED_ABOUT = 3


class Reader:
    """A kind that only adds detail, and that we may not list, is marked as partial in the cluster."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._lists: dict[type[Record], tuple[float, Listing]] = {}
        self._listing = asyncio.Lock()

    async def state(self, workload: Workload) -> tuple[WorkloadState, Cluster]:
        cluster = Cluster()
        query = {"labelSelector": workload.selector.as_query()}
        for kind in (ReplicaSet, Pod) if workload.has_replica_sets else (Pod,):
            (await read_all(self._api, kind, workload.namespace, query)).put_into(cluster)
        return workload.state(cluster), cluster

    async def evidence(
        self, state: WorkloadState, cluster: Cluster, crashes: Mapping[Pod, Crash]
    ) -> Evidence:
        if crashes or any(
            pod.terminating or not pod.ready for pod in cluster.all(Pod, state.workload.namespace)
        ):
            await _fill(cluster, Node, self._cluster_wide(Node))
        if lacking(state):
            await self._read_admission_objects(state, cluster)
        if any(pod.claims and not pod.node for pod in state.pods):
            await _fill(
                cluster,
                PersistentVolumeClaim,
                read_all(self._api, PersistentVolumeClaim, state.workload.namespace),
            )
            for kind in (PersistentVolume, StorageClass):
                await _fill(cluster, kind, self._cluster_wide(kind))
        return await with_events(self._api, state, cluster, crashes)

    async def _read_admission_objects(self, state: WorkloadState, cluster: Cluster) -> None:
        workload, namespace = state.workload, state.workload.namespace
        wide: list[type[Record]] = [PriorityClass, RuntimeClass, Namespace, *MUTATING, *VALIDATING]
        if workload.template.spec.resources.limits:
            await read_version(self._api, cluster)
        local: list[type[Record]] = [ResourceQuota, LimitRange, ServiceAccount]
        if workload.claim_templates:
            wide.append(StorageClass)
            local.append(PersistentVolumeClaim)
        for kind in wide:
            await _fill(cluster, kind, self._cluster_wide(kind))
        for kind in local:
            await _fill(cluster, kind, read_all(self._api, kind, namespace))
        for kind in (Pod, ReplicaSet) if cluster.all(ResourceQuota, namespace) else ():
            await _fill(cluster, kind, read_all(self._api, kind, namespace))

    async def _cluster_wide(self, kind: type[Record]) -> Listing:
        async with self._listing:
            started = time.monotonic()
            if kind not in self._lists or self._lists[kind][0] < started:
                listing = await read_all(self._api, kind)
                self._lists[kind] = (started + min(30, _REUSE * (time.monotonic() - started)), listing)
            return self._lists[kind][1]


async def with_events(
    api: Api, state: WorkloadState, cluster: Cluster, crashes: Mapping[Pod, Crash]
) -> Evidence:
    """Returns the evidence from a cluster that already holds all but Events.

    Those are read only where a status does not tell.
    """
    silent = [
        pod
        for pod in sorted(state.pods, key=lambda pod: pod.name)
        if pod.node and (crashes[pod].killed if pod in crashes else not (pod.ready or pod.problem))
    ]
    uids = [pod.uid for pod in silent[:_PODS_ASKED_ABOUT]]
    if (gap := lacking(state)) and (creator := state.creator_of(gap[0])):
        uids.append(creator.uid)
    try:
        warnings = {uid: await warnings_on(api, state.workload.namespace, uid) for uid in uids}
    except ApiError as error:
        if error.status != HTTPStatus.FORBIDDEN:
            raise
        warnings = {}
    return Evidence(state=state, cluster=cluster, crashes=crashes, warnings=warnings)


async def _fill(cluster: Cluster, kind: type[Record], listing: Awaitable[Listing]) -> None:
    try:
        (await listing).put_into(cluster)
    except ApiError as error:
        if error.status != HTTPStatus.FORBIDDEN:
            raise
        cluster.partial.add(kind)
