"""The cluster as we last saw it."""

from collections.abc import Callable, Iterator, MutableMapping
from contextlib import contextmanager
from typing import Any

from msgspec.structs import astuple, replace

from webhook.cluster.groups import Groups
from webhook.cluster.lookups import Lookups
from webhook.cluster.owners import OwnerIndex
from webhook.cluster.pods import PodIndex
from webhook.cluster.selections import Selections
from webhook.cluster.view import NODE_KINDS, ClusterView
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.provenance import is_custom
from webhook.model.wire import Record
from webhook.model.workloads.kinds import is_indexed
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.replica_set import ReplicaSet
from webhook.model.workloads.scalable import Workload


class Index(ClusterView):
    """A view that can be written to. The real cluster and an overlay share this, so they cannot disagree."""

    def put(self, record: Record) -> None:
        if isinstance(record, PodOwner):
            if record.lacks_template:
                self.remove(*record.reference)
                return
            record = self.with_known_owner(record).stripped()
        names = self._writable(type(record), record.namespace)
        old = names.get(record.name)
        # Such as a node's heartbeat, or most of a relist.
        if old is None or astuple(old) != astuple(record):
            names[record.name] = record
            self._account(record, old, record)

    def remove(self, kind: type[Record], namespace: str, name: str) -> None:
        if old := self.seen(kind, namespace).get(name):
            names = self._writable(kind, namespace)
            del names[name]
            if not names:
                del self._records[kind][namespace]
            self._account(old, old, None)

    def with_known_owner(self, record: PodOwner) -> PodOwner:
        """Returns it as it is filed. A custom kind's ReplicaSet is a revision only while its owner is held."""
        if not (isinstance(record, ReplicaSet) and record.owner and is_custom(record.owner)):
            return record
        owner = self.by_uid(record.owner.uid)
        return replace(record, has_known_owner=isinstance(owner, Workload) and owner.has_replica_sets)

    def _writable(self, kind: type[Record], namespace: str) -> MutableMapping[str, Record]:
        """Returns the objects of one kind and namespace, by name, once they and their indexes may be changed."""
        return self._records.setdefault(kind, {}).setdefault(namespace, {})

    def _account(self, record: Record, old: Any, new: Any) -> None:
        """Brings the derived indexes up to date. `record` is either version, of which one may be None."""
        if isinstance(record, PodOwner):
            self._owners.update(old, new, self._pods)
            if record.is_custom and (old and old.uid) != (new and new.uid):
                sets = [uid for each in (old, new) if each for uid in self._owners.revisions[each.uid]]
                for uid in sets:
                    self.put(self._owners.by_uid[uid])
            return
        if isinstance(record, NODE_KINDS):
            self._of_nodes = {}
        if isinstance(record, Node) and self._node_table:
            self._outdated[record.name] = None
            # Past that, a new table is as quick.
            if len(self._outdated) > len(self._node_table.nodes) // 2:
                self._node_table, self._outdated = None, {}
        # A binding or a change of readiness, as most of a pod's are, leaves its owner with as many pods.
        counts_alike = isinstance(old, Pod) and new and (old.owner, old.active) == (new.owner, new.active)
        for version, present in ((old, False), (new, True)):
            if isinstance(version, Pod):
                self._account_pod(version, present=present)
                is_last = present or new is None or new.owner != version.owner
                if is_last and not counts_alike and version.owner and is_indexed(version.owner):
                    self._owners.settle(version.namespace, version.owner.uid, self._pods)
            elif version:
                self._lookups.update(version, present=present)

    def _account_pod(self, pod: Pod, *, present: bool) -> None:
        self._pods.update(pod, present=present)
        self._selections.update(pod, present=present)
        if self._node_table and pod.holds_room:
            self._node_table.charge(pod.node, pod.spec.node_cost, 1 if present else -1)


class Cluster(Index):
    def __init__(self) -> None:
        self.unreadable, self.partial, self.undecodable, self.minor_version = {}, set(), Groups(), None
        self._records, self._pods, self._owners, self._lookups = {}, PodIndex(), OwnerIndex(), Lookups()
        self._node_table, self._of_nodes, self.relisting, self.scalable = None, {}, set(), {}
        self._selections, self._outdated = Selections(), {}
        self._observers: list[set[str]] = []
        # Called with each record that has come, changed or gone.
        self.on_change: Callable[[Record], None] | None = None

    @contextmanager
    def observed(self) -> Iterator[set[str]]:
        """Yields a set that gathers the namespaces in which something changes."""
        changed: set[str] = set()
        self._observers.append(changed)
        try:
            yield changed
        finally:
            self._observers = [observer for observer in self._observers if observer is not changed]

    def _account(self, record: Record, old: Any, new: Any) -> None:
        for changed in self._observers:
            changed.add(record.namespace)
        if self.on_change:
            self.on_change(record)
        super()._account(record, old, new)
