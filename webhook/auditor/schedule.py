"""Which namespace is audited next. Only a change, or a moment that an audit asked for, makes one due."""

import asyncio
import time
from contextlib import suppress

from webhook.cluster.view import ClusterView
from webhook.model.admission_objects import Namespace
from webhook.model.cluster_autoscaler import AutoscalerStatus
from webhook.model.karpenter import NodeClaim
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.storage import PersistentVolume
from webhook.model.wire import Record

# In place of a namespace, for the findings on nodes and NodePools. They have Events and metrics, and no report.
CLUSTER = ""


class Schedule:
    def __init__(self, cluster: ClusterView, recheck: float) -> None:
        self._cluster = cluster
        # Changes come in bursts, and one audit covers all that come within this long.
        self._soon = recheck / 10
        # What happens elsewhere seldom changes a namespace's findings, and on a busy cluster it never stops.
        self._later = recheck * 2 / 3
        self._due: dict[str, float] = {}
        self._sooner = asyncio.Event()
        # The namespaces whose last audit looked at the room on nodes, and whether they are all due for that.
        self._reading_room: set[str] = set()
        self._room_is_due = self._all_are_due = False
        # The namespace that is being audited, until it changes.
        self.unchanged: str | None = None

    def note(self, record: Record) -> None:
        """Makes due the namespaces whose findings a change to this record may change."""
        if isinstance(record, Namespace):
            self._changed(record.name)
        elif record.namespace and not isinstance(record, AutoscalerStatus):
            self._changed(record.namespace)
        elif isinstance(record, Node | NodeClaim):
            if isinstance(record, NodeClaim) or self._cluster.marked_claims[record.name]:
                self._changed(CLUSTER)
            node = record.node if isinstance(record, NodeClaim) else record.name
            for pod in (
                () if Pod in self._cluster.unreadable or not node else self._cluster.pods.by_node[node]
            ):
                self._changed(pod.namespace)
        elif isinstance(record, PersistentVolume) and record.claim[0]:
            self._changed(record.claim[0])
        elif not isinstance(record, PersistentVolume):
            self.add_all()
        if isinstance(record, Pod | Node | NodeClaim | PersistentVolume) and not self._room_is_due:
            self._room_is_due = True
            for namespace in self._reading_room:
                self.add(namespace, time.time() + self._later)

    def add_all(self) -> None:
        if not self._all_are_due:
            self._all_are_due = bool(self._cluster.seen(Namespace))
            for namespace in (*self._cluster.seen(Namespace), *[CLUSTER] * bool(self._cluster.marked_claims)):
                self.add(namespace, time.time() + self._soon)

    def add(self, namespace: str, moment: float) -> None:
        if moment < self._due.get(namespace, float("inf")):
            self._due[namespace] = moment
            self._sooner.set()

    def audited(self, namespace: str, *, reads_room: bool) -> None:
        (self._reading_room.add if reads_room else self._reading_room.discard)(namespace)
        self._room_is_due = False

    async def take(self) -> str:
        """Returns the namespace that has been due for longest, once there is one."""
        while True:
            namespace = min(self._due, key=self._due.__getitem__, default=None)
            wait = None if namespace is None else self._due[namespace] - time.time()
            if namespace is not None and wait is not None and wait <= 0:
                del self._due[namespace]
                self.unchanged, self._all_are_due = namespace, False
                return namespace
            self._sooner.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._sooner.wait()

    def _changed(self, namespace: str) -> None:
        if namespace == self.unchanged:
            self.unchanged = None
        self.add(namespace, time.time() + self._soon)
