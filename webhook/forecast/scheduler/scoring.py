"""Which of the feasible nodes the default scheduler prefers. It decides only what is likeliest."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, filterfalse
from operator import attrgetter
from random import Random

from webhook.cluster.checkpoint import checkpoint
from webhook.forecast.scheduler.filters import Filters
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME
from webhook.model.node import ZONE_LABEL, Node
from webhook.model.pod import Pod
from webhook.model.podspec import COMPUTE, PodSpec
from webhook.model.quantity import UNIT
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import Workload

# What LeastAllocated charges a container that requests nothing.
_UNSTATED = {"cpu": UNIT // 10, "memory": 200 * 2**20 * UNIT}
_DEFAULT_SKEWS = {HOSTNAME: 3, ZONE_LABEL: 5}
_MOST_PREFERENCES = 20
# The scheduler too scores only a sample of a large cluster's feasible nodes.
NODES_SCORED = 50
# Of a workload with more pods, only those on the scored nodes count for the default spread.
_MOST_SIBLINGS = 50


def best_node(nodes: Sequence[Node], filters: Filters, creator: PodOwner | None, random: Random) -> Node:
    """Returns the scheduler's choice among these feasible nodes, with ties broken at random."""
    cluster = filters.occupancy.cluster
    siblings = cluster.pods_of(creator.uid) if isinstance(creator, Workload) else ()
    if len(siblings) > _MOST_SIBLINGS:
        on_nodes = chain.from_iterable(cluster.pods.by_node[node.name] for node in nodes)
        siblings = list(filter(siblings.__contains__, on_nodes))
    return random.choice(best_of(nodes, filters, siblings))


def best_of(nodes: Sequence[Node], filters: Filters, siblings: Iterable[Pod]) -> list[Node]:
    """Returns the nodes with the highest score, under the weights of the default profile.

    `siblings` are the pods of the same ReplicaSet or StatefulSet, which the scheduler spreads by default.
    """
    if len(nodes) < 2:
        return list(nodes)
    plugins = (
        (1, [_resources(node, filters) for node in nodes]),
        (2, _spread(nodes, filters, siblings)),
        (2, _node_affinity(nodes, filters.subject.pod.spec)),
        (2, _pod_affinity(nodes, filters)),
        (3, _taints(nodes, filters)),
    )
    totals = [sum(weight * scores[at] for weight, scores in plugins if scores) for at in range(len(nodes))]
    highest = max(totals)
    return [node for node, total in zip(nodes, totals, strict=True) if total == highest]


def _resources(node: Node, filters: Filters) -> int:
    """Returns the sum of the scores of LeastAllocated and BalancedAllocation."""
    checkpoint()
    spec, occupancy = filters.subject.pod.spec, filters.occupancy
    held, without = occupancy.held_on(node.name), occupancy.cluster.pods.unstated[node.name].get(None, {})
    unused, shares = [], []
    for name in COMPUTE:
        if total := node.allocatable.get(name):
            asked = held.get(name, 0) + spec.node_cost.get(name, 0)
            unstated = (spec.containers_without.get(name, 0) + without.get(name, 0)) * _UNSTATED[name]
            unused.append(max(0, total - asked - unstated) * 100 // total)
            shares.append(min(1, asked / total))
    balanced = (
        int(100 - 50 * (max(shares) - min(shares))) if shares and spec.node_cost.keys() & COMPUTE else 0
    )
    return sum(unused) // (len(unused) or 1) + balanced


def _spread(nodes: Sequence[Node], filters: Filters, siblings: Iterable[Pod]) -> list[int]:
    rules = list(_soft_spreads(filters, siblings))
    costs = [0.0] * len(nodes)
    for key, skew, on_nodes in rules:
        counts = _by_domain(key, on_nodes, filters)
        weight = math.log(len({node.labels.get(key) for node in nodes}) + 2)
        for at, node in enumerate(nodes):
            costs[at] += counts[node.labels[key]] * weight + skew - 1 if key in node.labels else 0
    rounded = list(map(round, costs))
    low, high = min(rounded), max(rounded)
    return [100 * (high + low - cost) // high for cost in rounded] if high else []


def _soft_spreads(filters: Filters, siblings: Iterable[Pod]) -> Iterator[tuple[str, int, Mapping[str, int]]]:
    """Yields each preferred spread's key, its skew and, by node, the pods that it counts."""
    pod, cluster = filters.subject.pod, filters.occupancy.cluster
    if not pod.spec.topology_spread_constraints:
        on_nodes = Counter(map(attrgetter("node"), filterfalse(filters.terminating.__contains__, siblings)))
        yield from ((key, skew, on_nodes) for key, skew in _DEFAULT_SKEWS.items())
    for rule in pod.spec.topology_spread_constraints:
        if rule.when_unsatisfiable == "ScheduleAnyway" and rule.label_selector:
            selector = rule.label_selector.narrowed("In", rule.match_label_keys, pod.labels)
            counted = cluster.selection(pod.namespace, selector, filters.terminating)
            yield rule.topology_key, rule.max_skew, counted.on_nodes.copy()


def _node_affinity(nodes: Sequence[Node], spec: PodSpec) -> list[int]:
    terms = spec.affinity.node_affinity.preferred[:_MOST_PREFERENCES]
    sums = [sum(t.weight for t in terms if t.preference.matches(node.name, node.labels)) for node in nodes]
    highest = max(sums)
    return [100 * total // highest for total in sums] if highest else []


def _pod_affinity(nodes: Sequence[Node], filters: Filters) -> list[int]:
    affinity, sums = filters.subject.pod.spec.affinity, [0] * len(nodes)
    for sign, side in ((1, affinity.pod_affinity), (-1, affinity.pod_anti_affinity)):
        for preference in side.preferred[:_MOST_PREFERENCES]:
            term = preference.pod_affinity_term
            on_nodes = Counter(pod.node for pod in filters.affinities.matching(term) if pod.active)
            counts = _by_domain(term.topology_key, on_nodes, filters)
            for at, node in enumerate(nodes):
                sums[at] += sign * preference.weight * counts[node.labels.get(term.topology_key)]
    low, high = min(sums), max(sums)
    return [100 * (total - low) // (high - low) for total in sums] if high > low else []


def _taints(nodes: Sequence[Node], filters: Filters) -> list[int]:
    fit = filters.subject.fit
    counts = [sum(fit.untolerated((taint,)) is not None for taint in node.soft_taints) for node in nodes]
    highest = max(counts)
    return [100 - 100 * count // highest for count in counts] if highest else []


def _by_domain(key: str, on_nodes: Mapping[str, int], filters: Filters) -> Counter[str | None]:
    nodes, counts = filters.occupancy.cluster.seen(Node), Counter[str | None]()
    for name, pods in on_nodes.items():
        if (node := nodes.get(name)) and key in node.labels:
            counts[node.labels[key]] += pods
    return counts
