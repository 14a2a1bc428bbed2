"""A cluster with changes that have not been made: the one way in which the engine pretends."""

from collections.abc import Callable, Hashable, MutableMapping

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.index import Index
from webhook.cluster.layer import Layer, is_borrowed
from webhook.cluster.nodes import NodeTable
from webhook.cluster.selections import Selection, Selections
from webhook.cluster.view import NODE_KINDS, ClusterView, T
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.selector import Selector
from webhook.model.wire import Record
from webhook.model.workloads.owner import PodOwner


class Overlay(Index):
    """Reads through to its base, and copies only the entries that it changes. The base may be another overlay.

    It is made for one question. Where it has changed an entry, it no longer sees the base's changes to that one.
    """

    def __init__(self, base: ClusterView, scalable: dict[tuple[str, str], bool] | None = None) -> None:
        self._base, self.scalable = base, base.scalable if scalable is None else scalable
        self.unreadable, self.partial, self.undecodable = base.unreadable, base.partial, base.undecodable
        self.minor_version, self.relisting = base.minor_version, base.relisting
        self._records, self._node_table, self._of_nodes = dict(base._records), None, {}
        self._pods, self._owners, self._lookups = base._pods, base._owners, base._lookups
        self._selections, self._outdated = Selections(), {}
        self._written_kinds: set[type[Record]] = set()

    def bind(self, pod: Pod, node: str) -> None:
        """Puts a pod on a node, as the scheduler does."""
        self.put(replace(pod, node=node, problem=None))

    def evict(self, pod: Pod) -> None:
        """Makes a pod terminate, as an eviction does. It then holds no room, and counts for no owner."""
        checkpoint()
        self.put(replace(pod, terminating=True, ready=False))

    @property
    def node_table(self) -> NodeTable:
        if Node in self._written_kinds:
            self._node_table = self._node_table or self._retainted_table()
            return super().node_table
        if Pod not in self._written_kinds:
            return self._base.node_table
        if self._node_table is None:
            self._node_table = self._base.node_table.layer(self._pods.node_usage)
        return self._node_table

    def _count(self, namespace: str, selector: Selector) -> Selection:
        """Starts from the base's counts, which all its overlays share."""
        own, below = self.seen(Pod, namespace), self._base.seen(Pod, namespace)
        if not (own is below or isinstance(own, Layer)):
            return super()._count(namespace, selector)
        found = self._base.selection(namespace, selector).copy()
        for name in own.changed if own is not below and isinstance(own, Layer) else ():
            for pod, times in ((below.get(name), -1), (own.get(name), 1)):
                if pod and selector.matches(pod.labels):
                    found.add(pod, times)
        return found

    def of_nodes(self, key: Hashable, work: Callable[[ClusterView], T]) -> T:
        is_changed = not self._written_kinds.isdisjoint(NODE_KINDS)
        return super().of_nodes(key, work) if is_changed else self._base.of_nodes(key, work)

    def _retainted_table(self) -> NodeTable | None:
        """Returns the base's table with the changed nodes in it; None if any differs in more than its taints."""
        nodes, below = self.named(Node), self._base.named(Node)
        if not isinstance(nodes, Layer):
            return None
        for name in nodes.changed:
            new, old = nodes.get(name), below.get(name)
            if not (new and old and new.labels is old.labels and new.allocatable is old.allocatable):
                return None
        return self._base.node_table.retainted(list(nodes.changed.values()), self.pods.node_usage)

    def _writable(self, kind: type[Record], namespace: str) -> MutableMapping[str, Record]:
        if kind not in self._written_kinds:
            self._written_kinds.add(kind)
            self._records[kind] = Layer(self._records.get(kind, {}))
            self._layer_indexes(kind)
        namespaces = self._records[kind]
        if is_borrowed(namespaces, namespace):
            namespaces[namespace] = Layer(namespaces.get(namespace, {}))
        return namespaces.setdefault(namespace, {})

    def _layer_indexes(self, kind: type[Record]) -> None:
        if kind is Pod:
            self._pods = self._pods.layer()
        if kind in (Pod, Node):
            self._node_table, self._outdated = None, {}
        if not issubclass(kind, Pod | PodOwner):
            if self._lookups is self._base._lookups:
                self._lookups = self._lookups.layer()
        elif self._owners is self._base._owners:
            self._owners = self._owners.layer()
