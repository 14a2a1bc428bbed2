"""A pool taken apart: the pods that it has to hold, and the node of which it is made anew in each zone."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.forecast.drain.scenario import fresh_like
from webhook.forecast.drain.today import Today
from webhook.forecast.drain.upgrades import marked
from webhook.forecast.scheduler.schedulable import Schedulable
from webhook.forecast.scheduler.supply import add_node
from webhook.forecast.workloads.replacement import Replacement
from webhook.model.limits import TooLarge
from webhook.model.node import ZONE_LABEL, Node
from webhook.model.pod import Pod
from webhook.model.quantity import Resources, add_to
from webhook.model.storage import CSINode
from webhook.model.workloads.scalable import Workload

MOST_PODS = 50_000
# Only the new nodes have it. No real label has a space.
_NEW = {"shortfall/new node": ""}
# Of a zone's nodes, how many are tried as the one to copy.
_MOST_TRIED = 20


class Pool:
    def __init__(
        self, today: Today, nodes: Sequence[Node], size: Resources, grown: Collection[Workload]
    ) -> None:
        """Takes what a new node has in place of today's size, and the workloads that `today` has at their peak."""
        self._today, cluster, names = today, today.cluster, {node.name for node in nodes}
        self._others = [node for node in cluster.all(Node) if node.name not in names]
        sizes = Counter(frozenset(node.allocatable.items()) for node in nodes)
        self.is_mixed, self.allocatable = len(sizes) > 1, dict(sizes.most_common(1)[0][0]) | dict(size)
        placed = [pod for node in nodes for pod in cluster.pods.by_node[node.name]]
        # How many there are of each pod, and what the scheduler is asked about it.
        self.pods = Counter(today.replacement_for(pod) for pod in placed if not cluster.belongs_to_node(pod))
        by_zone: dict[str, list[Node]] = {}
        for node in nodes:
            by_zone.setdefault(node.labels.get(ZONE_LABEL, ""), []).append(node)
        self._examples = {zone: self._example(own) for zone, own in sorted(by_zone.items())}
        self.zones = list(self._examples)
        self._add_unplaced(grown)
        self.subjects = {replacement: self._confined(replacement.subject) for replacement in self.pods}
        self._daemons = {zone: self._daemons_in(zone) for zone in self.zones}
        self._emptied = Overlay(cluster)
        for record in (*placed, *nodes):
            self._emptied.remove(*record.reference)

    def _fresh(self, example: Node, mark: str) -> Node:
        node = fresh_like(example, mark, self._today.labels_of_one_node)
        taints = tuple(taint for taint in node.taints if taint.is_of_group)
        return replace(node, labels=node.labels | _NEW, allocatable=self.allocatable, taints=taints)

    def _example(self, nodes: Sequence[Node]) -> Node:
        """Returns the node whose labels and taints suit the most pods."""

        def suited(node: Node) -> int:
            checkpoint()
            fresh = self._fresh(node, "new")
            return sum(count for each, count in self.pods.items() if each.subject.filter(fresh) is None)

        return max(nodes[:_MOST_TRIED], key=suited)

    def _add_unplaced(self, grown: Iterable[Workload]) -> None:
        """Adds the pods that have no node yet, if their workload runs in the pool or can run only there."""
        today, here = self._today, {replacement.uid for replacement in self.pods}
        fresh = [self._fresh(example, "new") for example in self._examples.values()]
        waiting = Counter(
            today.replacement_for(pod)
            for pod in today.cluster.pods.by_node[""]
            if not today.cluster.belongs_to_node(pod)
        )
        for workload in grown:
            waiting.update(move.replacement for move in islice(today.missing_pods(workload), MOST_PODS + 1))
        for each, count in waiting.items():
            if each.uid in here or (_suits(each, fresh) and not _suits(each, self._others)):
                self.pods[each] += count
        if self.pods.total() > MOST_PODS:
            raise TooLarge(f"the pool would have more than {MOST_PODS:,} pods", "choose a part of its nodes")

    def _confined(self, subject: Schedulable) -> Schedulable:
        """A pod that could leave for another pool is kept in this one, as a node selector would keep it."""
        if all(map(subject.filter, self._others)):
            return subject
        return subject.with_spec(node_selector=subject.pod.spec.node_selector | _NEW)

    def _daemons_in(self, zone: str) -> list[Pod]:
        """Returns the pods that a new node starts with: those of DaemonSets, and static ones."""
        cluster, example = Overlay(self._today.cluster), self._examples[zone]
        add_node(cluster, node := self._fresh(example, "new"))
        unseen = (
            pod
            for pod in cluster.pods.by_node[example.name]
            if cluster.belongs_to_node(pod) and not (pod.owner and cluster.by_uid(pod.owner.uid))
        )
        return [*cluster.pods.by_node[node.name], *unseen]

    def free_in(self, zone: str) -> Resources:
        free = dict(self.allocatable)
        for pod in self._daemons[zone]:
            add_to(free, pod.spec.node_cost, -1)
        return free

    def add_to(self, cluster: Overlay, zone: str, mark: str) -> Node:
        """Adds an empty node with its DaemonSets' pods."""
        checkpoint()
        example = self._examples[zone]
        cluster.put(node := self._fresh(example, mark))
        if drivers := self._today.cluster.seen(CSINode).get(example.name):
            cluster.put(replace(drivers, name=node.name))
        for pod in self._daemons[zone]:
            cluster.put(replace(pod, name=marked(pod.name, node.name), node=node.name))
        return node

    def made_of(self, by_zone: Mapping[str, int]) -> tuple[ClusterView, list[Node]]:
        """Returns the cluster with that many empty nodes in place of the pool, and those nodes."""
        cluster = Overlay(self._emptied)
        return cluster, [
            self.add_to(cluster, zone, f"new {n}") for zone, count in by_zone.items() for n in range(count)
        ]


def _suits(replacement: Replacement, nodes: Iterable[Node]) -> bool:
    return any(replacement.subject.filter(node) is None for node in nodes)
