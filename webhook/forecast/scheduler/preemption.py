"""The pods that the scheduler would preempt for one that no node takes."""

from collections.abc import Callable, Iterator, Set
from typing import NamedTuple

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.scheduler.filters import Filters, occupancy_without
from webhook.forecast.scheduler.plugins.occupancy import preempts_below
from webhook.forecast.scheduler.schedulable import Schedulable
from webhook.model.node import Node
from webhook.model.pod import Pod


class Preemption(NamedTuple):
    node: Node
    victims: list[Pod]
    # How many of them a PodDisruptionBudget would have kept.
    violations: int

    @property
    def harm(self) -> tuple[float, ...]:
        """Returns a key that is lowest for the one that the scheduler picks, as in `pickOneNodeForPreemption`."""
        priorities = [pod.spec.priority for pod in self.victims]
        oldest = min(pod.created for pod in self.victims if pod.spec.priority == max(priorities))
        return self.violations, max(priorities), len(priorities), sum(priorities), -oldest


def preemptions(
    subject: Schedulable,
    cluster: ClusterView,
    terminating: Set[Pod],
    violating: Callable[[list[Pod]], Set[Pod]] = lambda _: frozenset(),
) -> Iterator[Preemption]:
    """Yields each node on which preemption would make room, with its victims. It mirrors `SelectVictimsOnNode`."""
    below = preempts_below(subject.pod.spec)
    if subject.impossible or all(priority >= below for priority in tuple(cluster.pods.priorities)):
        return

    def fits_without(pods: list[Pod], node: Node) -> bool:
        filters = Filters(subject, occupancy_without(frozenset(pods), cluster), terminating)
        return not filters.claim_in_use and filters.obstacle(node) is None

    for node in cluster.node_table.nodes:
        checkpoint()
        victims = [
            pod for pod in cluster.pods.by_node[node.name] if pod.spec.priority < subject.pod.spec.priority
        ]
        if not victims or subject.filter(node) or not fits_without(victims, node):
            continue
        victims.sort(key=lambda pod: (-pod.spec.priority, pod.created))
        protected = violating(victims)
        for spared in sorted(victims, key=lambda pod: pod not in protected):
            if fits_without(others := [pod for pod in victims if pod is not spared], node):
                victims = others
        if victims:
            yield Preemption(node, victims, sum(pod in protected for pod in victims))
