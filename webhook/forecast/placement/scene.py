"""The pods that a placement has to reckon with."""

from functools import cached_property

import msgspec

from webhook.cluster.index import Cluster
from webhook.model.pod import Pod
from webhook.model.quantity import Resources, add_to


class Scene(msgspec.Struct, frozen=True, dict=True):
    cluster: Cluster
    # Removed before the first new pod comes, and removed at some point along the way.
    gone: frozenset[Pod]
    going: frozenset[Pod]
    # Pods of a lower priority than this may be preempted.
    safe_priority: float

    def present(self, pod: Pod) -> bool:
        return bool(pod.node) and pod.active and pod not in self.gone

    def stays(self, pod: Pod) -> bool:
        return self.present(pod) and pod not in self.going and pod.spec.priority >= self.safe_priority

    def held_on(self, node: str) -> Resources:
        """What the pods that stay ask of a node."""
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

    @cached_property
    def making_room(self) -> set[str]:
        """The nodes that have a pod which does not stay."""
        pods, nodes = self.cluster.pods, set(self._freed)
        if any(priority < self.safe_priority for priority in pods.priorities):
            nodes.update(node for node in pods.node_usage if min(pods.node_usage[node]) < self.safe_priority)
        return nodes

    @cached_property
    def _freed(self) -> dict[str, dict[str, int]]:
        freed: dict[str, dict[str, int]] = {}
        for pod in self.gone | self.going:
            if pod.node and pod.spec.priority >= self.safe_priority:
                add_to(freed.setdefault(pod.node, {}), pod.spec.node_cost)
        return freed
