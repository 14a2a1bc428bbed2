"""The pods and workloads that a drain is waiting on, as they are now."""

import time
from collections.abc import Collection, Iterable
from http import HTTPStatus

from webhook.answers.stand_ins import stand_ins_in
from webhook.cluster.index import Cluster
from webhook.cluster.overlay import Overlay
from webhook.forecast.controllers.crash_loops import mark_crash_loops
from webhook.model.budget import PodDisruptionBudget
from webhook.model.pod import Pod
from webhook.model.stand_in import STANDS_IN_FOR, StandIn
from webhook.model.wire import Record
from webhook.model.workloads.kinds import BUILT_IN_OWNERS, CUSTOM_OWNERS
from webhook.snapshot.listing import Listing
from webhook.snapshot.probing import for_each
from webhook.snapshot.source import ApiError, Source

# A container without a readiness probe is Ready from its start until its first crash.
_STEADY = 2.0
# Pods are listed at every look. The rest changes seldom, and an old copy of it only makes a drain wait.
_OWNERS_KEPT = 5.0
_OWNERS: tuple[type[Record], ...] = (*BUILT_IN_OWNERS, PodDisruptionBudget)


class Looks:
    """Lists, and does not watch: a decision to evict must rest on what is true after the hold was taken."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._owners: dict[str, tuple[float, list[Listing]]] = {}
        # By uid and by when it says that it became so, when each pod was first seen to be ready.
        self._ready_since: dict[tuple[str, float], float] = {}
        self.cluster, self.stand_ins = Overlay(Cluster()), list[StandIn]()

    async def take(self, namespaces: Collection[str]) -> None:
        cluster = Cluster()
        for _, listings in await for_each(namespaces, self._listings):
            for listing in listings:
                listing.put_into(cluster)
        self.cluster, now = Overlay(cluster), time.time()
        pods = [pod for name in namespaces for pod in cluster.all(Pod, name)]
        mark_crash_loops(self.cluster, pods, now)
        self.stand_ins = await stand_ins_in(
            self._source, {p.namespace for p in pods if STANDS_IN_FOR in p.labels}
        )
        # A node's clock may differ from ours, so its word is taken only for a pod that has long been ready.
        self._ready_since = {
            key: self._ready_since.get(key, min(now, pod.ready_changed + 60))
            for pod in (*pods, *(each.pod for each in self.stand_ins))
            if pod.ready and (key := (pod.uid, pod.ready_changed))
        }

    async def _listings(self, namespace: str) -> list[Listing]:
        if self._owners.get(namespace, (0,))[0] < time.monotonic():
            owners = [await self._source.listing(kind, namespace) for kind in _OWNERS]
            for kind in CUSTOM_OWNERS:
                try:
                    owners.append(await self._source.listing(kind, namespace))
                except ApiError as error:
                    if error.status != HTTPStatus.FORBIDDEN:
                        raise
            self._owners[namespace] = time.monotonic() + _OWNERS_KEPT, owners
        return [*self._owners[namespace][1], await self._source.listing(Pod, namespace)]

    def serving(self, pods: Iterable[Pod], min_ready: float) -> list[Pod]:
        """Returns those that have been ready for long enough to be relied on."""
        latest, seen = time.time() - max(min_ready, _STEADY), self.cluster.seen
        return [
            pod
            for pod in pods
            if pod.ready and pod.active and seen(Pod, pod.namespace).get(pod.name, pod).ready
            if self._ready_since[pod.uid, pod.ready_changed] <= latest
        ]
