"""The pods that a placement has to reckon with."""

import math
from collections.abc import Callable, Iterable, Set
from functools import cache, cached_property, partial
from itertools import repeat
from operator import add, methodcaller

import msgspec

from webhook.cluster.view import ClusterView
from webhook.model.pod import Pod
from webhook.model.podspec import PodSpec
from webhook.model.quantity import Resources, add_to
from webhook.model.selector import Selector

_ByNode = dict[str, dict[str, int]]


class Leaving(frozenset[Pod]):
    """Pods that many placements take to go, so that what they hold is added up once."""

    @cached_property
    def freed(self) -> Callable[[float], _ByNode]:
        return cache(partial(_with_freed, {}, tuple(self), 1))


def _with_freed(before: _ByNode, pods: Iterable[Pod], times: int, safe_priority: float) -> _ByNode:
    freed = dict(before)
    for pod in pods:
        if pod.node and pod.spec.priority >= safe_priority:
            add_to(amounts := dict(freed.pop(pod.node, {})), pod.spec.node_cost, times)
            if any(amounts.values()):
                freed[pod.node] = amounts
    return freed


class NodeOccupancy(msgspec.Struct, frozen=True, dict=True):
    cluster: ClusterView
    # Removed before the first new pod comes, and removed at some point along the way.
    removed_first: Set[Pod]
    removed_during: Set[Pod]
    # Pods of a lower priority than this may be preempted.
    safe_priority: float
    # A terminating pod may be replaced where it is.
    terminating_may_return: bool = False
    # No pod is coming but those that are being placed.
    final: bool = False
    # Pods that differ from the removed ones by only a few.
    mostly: Leaving | None = None

    def exists(self, pod: Pod) -> bool:
        return pod.holds_room or (self.terminating_may_return and not pod.finished)

    def present(self, pod: Pod) -> bool:
        """Returns whether the pod may be on its node when a new one is placed."""
        return bool(pod.node) and self.exists(pod) and pod not in self.removed_first

    def stays(self, pod: Pod) -> bool:
        """Returns whether the pod is sure to be on its node throughout."""
        if not (pod.node and pod.holds_room) or pod in self.removed_first or pod in self.removed_during:
            return False
        return pod.spec.priority >= self.safe_priority

    def spread_over(self, namespace: str, selector: Selector) -> dict[str, int] | None:
        """Returns, by node, the pods that a spread counts; None if some of those may go.

        Alone among the filters, that one leaves terminating pods out.
        """
        if self.removed_during:
            pods = self.cluster.pods.by_labels.matching(namespace, selector)
            if any(pod in self.removed_during and self.present(pod) and not pod.lingers for pod in pods):
                return None
        found = self.cluster.selection(namespace, selector, self.removed_first)
        may_go = min(found.priorities, default=self.safe_priority) < self.safe_priority
        return None if may_go or (found.stopping and self.terminating_may_return) else found.on_nodes.copy()

    def held_on(self, node: str) -> Resources:
        """Returns what the pods that stay ask of a node."""
        classes = self.cluster.pods.node_usage[node]
        parts = [usage for priority, usage in classes.items() if priority >= self.safe_priority]
        freed = self._freed.get(node)
        if len(parts) == 1 and not freed:
            return parts[0]
        held: dict[str, int] = {}
        for part in parts:
            add_to(held, part)
        add_to(held, freed or {}, -1)
        return held

    def free(self, resource: str) -> Iterable[int]:
        """Returns what each node of the table has left once the removed pods have gone, without any preemption."""
        table = self.cluster.node_table
        if not self._freed:
            return table.free(resource)
        freed = map(self._freed.get, table.names, repeat(dict[str, int]()))
        return map(add, table.free(resource), map(methodcaller("get", resource, 0), freed))

    @cached_property
    def preemptible(self) -> set[str]:
        """Returns the nodes that have a pod which may be preempted."""
        pods = self.cluster.pods
        if all(priority >= self.safe_priority for priority in pods.priorities):
            return set()
        return {node for node in pods.node_usage if min(pods.node_usage[node]) < self.safe_priority}

    @cached_property
    def making_room(self) -> set[str]:
        """Returns the nodes that have a pod which does not stay."""
        return self.preemptible.union(self._freed)

    @cached_property
    def _freed(self) -> _ByNode:
        gone, safe = self.removed_first | self.removed_during, self.safe_priority
        if not self.mostly:
            return _with_freed({}, gone, 1, safe) if gone else {}
        more = _with_freed(self.mostly.freed(safe), gone - self.mostly, 1, safe)
        return _with_freed(more, self.mostly - gone, -1, safe)


def preempts_below(spec: PodSpec) -> float:
    """Returns the priority below which this pod may preempt others."""
    return -math.inf if spec.preemption_policy == "Never" else spec.priority
