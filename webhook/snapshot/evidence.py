"""Reading what the diagnosis of one workload needs, and no more."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping
from functools import partial
from http import HTTPStatus
from typing import Any, TypeVar, cast

from webhook.cluster.index import Cluster, Index
from webhook.diagnosis.diagnose import Evidence, is_unschedulable, lacking, told_only_by_events
from webhook.diagnosis.stall import look_at
from webhook.model.admission import MUTATING, VALIDATING, MutatingWebhookConfiguration
from webhook.model.admission_objects import (
    LimitRange,
    Namespace,
    PriorityClass,
    ResourceQuota,
    RuntimeClass,
    ServiceAccount,
)
from webhook.model.autoscalers import APIService
from webhook.model.cluster_autoscaler import SYSTEM_NAMESPACES, AutoscalerStatus
from webhook.model.karpenter import NodeClaim, NodePool
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.pod_health import crashes_among
from webhook.model.pod_status import Crash
from webhook.model.storage import PersistentVolume, PersistentVolumeClaim, StorageClass
from webhook.model.wire import Record, WithConditions, decode
from webhook.model.workloads.daemon_set import DaemonSet
from webhook.model.workloads.deployment import Deployment
from webhook.model.workloads.kinds import workload_of
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.replica_set import ReplicaSet
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.state import WorkloadState
from webhook.pipeline.stalls import WorkloadStatus
from webhook.policy.schema import Policy
from webhook.policy.scope import scope_in
from webhook.snapshot.source import ApiError, Source, Warnings

# A list is reused for this many times as long as it took, so its cost stays small at any size.
_REUSE, _LONGEST_REUSE = 20, 30
_JOB_FAILURES = ("Failed", "FailureTarget")

T = TypeVar("T")


class Reader:
    """A kind that only adds detail, and that we may not list, is marked as partial in the cluster.

    Each list is shared by the workloads that ask for it within `reuse` seconds.
    """

    def __init__(self, source: Source, policy: Callable[[], Policy], reuse: float = 0) -> None:
        self._source, self._policy, self._reuse = source, policy, reuse
        self._lists: dict[Hashable, tuple[float, Any]] = {}
        self._listing = asyncio.Lock()

    async def status(self, owner: PodOwner) -> WorkloadStatus:
        """Returns a workload as it is now. It needs no annotator."""
        now, data = self._source.now(), await self._source.get(*owner.reference)
        state, cluster = await self.state(workload_of(type(owner).decode(data)))
        evidence = await self.evidence(state, cluster, crashes_among(state.pods, now))
        conditions = (
            decode(data, WithConditions).status.conditions if state.workload.runs_to_completion else ()
        )
        failure = next((c for c in conditions if c.type in _JOB_FAILURES and c.status == "True"), None)
        return WorkloadStatus(evidence, look_at(state, cluster, now).stalled, failure)

    async def state(self, workload: Workload) -> tuple[WorkloadState, Index]:
        cluster = Cluster()
        for kind in (ReplicaSet, Pod) if workload.has_replica_sets else (Pod,):
            (await self._source.listing(kind, workload.namespace, workload.selector)).put_into(cluster)
        return workload.state(cluster), cluster

    async def evidence(
        self, state: WorkloadState, cluster: Index, crashes: Mapping[Pod, Crash], *, watched: bool = False
    ) -> Evidence:
        """Adds to the cluster what the diagnosis needs. A `watched` one has all its namespace's pods already."""
        workload, namespace = state.workload, state.workload.namespace
        selected = cluster.pods.by_labels.matching(namespace, workload.selector)
        if crashes or any(pod.terminating or not pod.ready for pod in selected):
            await self._fill(cluster, Node)
        if lacking(state):
            await self._read_admission_objects(state, cluster)
            for kind in (Pod, ReplicaSet) if cluster.all(ResourceQuota, namespace) and not watched else ():
                await self._fill(cluster, kind, namespace, reuse=False)
        if any(pod.claims and not pod.node for pod in state.pods):
            await self._fill(cluster, PersistentVolumeClaim, namespace)
            await self._fill(cluster, PersistentVolume)
            await self._fill(cluster, StorageClass)
        if any(map(is_unschedulable, state.pods)):
            await self._read_pools(cluster, self._policy())
        uids, read = told_only_by_events(state, cluster, crashes), partial(self._source.warnings, namespace)
        # A watched namespace may have many stalls, which then share one list.
        warnings = await warnings_on(
            uids, (lambda _: self._shared((Warnings, namespace), read)) if watched else read
        )
        now = self._source.now()
        autoscaling = scope_in(cluster, self._policy(), workload).assumptions(now).autoscaling
        return Evidence(
            state=state, cluster=cluster, crashes=crashes, warnings=warnings, now=now, autoscaling=autoscaling
        )

    async def pools(self) -> Cluster:
        """Returns the nodes, and what their autoscalers show."""
        cluster = Cluster()
        await self._fill(cluster, Node)
        await self._read_pools(cluster, self._policy())
        return cluster

    async def _read_pools(self, cluster: Index, policy: Policy) -> None:
        await self._fill(cluster, NodePool)
        await self._fill(cluster, AutoscalerStatus)
        if AutoscalerStatus in cluster.partial:
            cluster.partial.remove(AutoscalerStatus)
            await self._fill(cluster, AutoscalerStatus, "kube-system")
        has_status = [name for name in SYSTEM_NAMESPACES if cluster.seen(AutoscalerStatus, name)]
        if has_status or cluster.seen(NodePool):
            wanted: list[type[Record]] = [NodeClaim, APIService, DaemonSet, MutatingWebhookConfiguration]
            wanted += [Namespace] if policy.overrides else []
            for kind in wanted:
                await self._fill(cluster, kind)
            for namespace in has_status:
                await self._fill(cluster, Deployment, namespace)

    async def _read_admission_objects(self, state: WorkloadState, cluster: Index) -> None:
        workload = state.workload
        wide: list[type[Record]] = [PriorityClass, RuntimeClass, Namespace, *MUTATING, *VALIDATING]
        if workload.template.spec.resources.limits:
            cluster.minor_version = await self._shared("version", self._source.minor_version)
        local: list[type[Record]] = [ResourceQuota, LimitRange, ServiceAccount]
        if workload.claim_templates:
            wide.append(StorageClass)
            local.append(PersistentVolumeClaim)
        for kind in wide:
            await self._fill(cluster, kind)
        for kind in local:
            await self._fill(cluster, kind, workload.namespace)

    async def _fill(
        self, cluster: Index, kind: type[Record], namespace: str = "", *, reuse: bool = True
    ) -> None:
        read = partial(self._source.listing, kind, namespace)
        try:
            (await (self._shared((kind, namespace), read) if reuse else read())).put_into(cluster)
        except ApiError as error:
            if error.status != HTTPStatus.FORBIDDEN:
                raise
            cluster.partial.add(kind)

    async def _shared(self, key: Hashable, read: Callable[[], Awaitable[T]]) -> T:
        async with self._listing:
            started = time.monotonic()
            if key not in self._lists or self._lists[key][0] < started:
                found = await read()
                lifetime = max(self._reuse, min(_LONGEST_REUSE, _REUSE * (time.monotonic() - started)))
                self._lists = {k: entry for k, entry in self._lists.items() if entry[0] >= started}
                self._lists[key] = (started + lifetime, found)
            return cast("T", self._lists[key][1])


async def warnings_on(uids: Iterable[str], read: Callable[[str], Awaitable[Warnings]]) -> Warnings:
    """Returns the Warnings on these objects, as far as we may read them."""
    warnings: Warnings = {}
    try:
        for uid in uids:
            warnings[uid] = (await read(uid)).get(uid, [])
    except ApiError as error:
        if error.status != HTTPStatus.FORBIDDEN:
            raise
    return warnings
