"""Whether a pod that runs now could be created and placed again, if it were lost."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Cause, Stage
from webhook.forecast.creation.quota import QuotaUsage, cost_under, exceeded
from webhook.forecast.scheduler.count import Shortage
from webhook.forecast.scheduler.filters import Filters
from webhook.forecast.scheduler.node_groups import PreFilterState
from webhook.forecast.scheduler.plugins.occupancy import NodeOccupancy, preempts_below
from webhook.forecast.scheduler.supply import NodeSupply
from webhook.forecast.scheduler.unplaced import why_unplaced
from webhook.forecast.workloads.demand import Assumptions
from webhook.forecast.workloads.replacement import Replacement, replacement_for
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.selector import NotUnderstood

# Of one workload's pods, the most for which every node is tried.
MOST_TRIED = 10


class Irreplaceable(NamedTuple):
    stage: Stage
    pod: Pod
    cause: Cause


class LostPods:
    """Asks about some pods of one workload, each as if it alone were lost."""

    def __init__(self, pods: Sequence[Pod], cluster: ClusterView) -> None:
        self._cluster = cluster
        alike: dict[object, Replacement] = {}
        self._replacements: dict[Pod, Replacement] = {}
        for pod in sorted(pods, key=lambda pod: pod.name):
            checkpoint()
            if (key := (pod.owner and pod.owner.uid, pod.claims)) not in alike:
                alike[key] = replacement_for(pod, cluster)
            self._replacements[pod] = alike[key]

    def refused(self) -> Irreplaceable | None:
        found = (
            Irreplaceable(Stage.REJECTED, pod, r.refusal)
            for pod, r in self._replacements.items()
            if r.refusal
        )
        return next(found, None)

    def over_quota(self, at_best: Callable[[], ClusterView]) -> Irreplaceable | None:
        """Returns a pod for whose replacement a quota has no room, even in the view that `at_best` gives."""
        return self._over_quota(self._cluster) and self._over_quota(at_best())

    def unplaced(self, assumed: Assumptions, at_best: Callable[[], ClusterView]) -> Irreplaceable | None:
        """Returns a pod whose replacement no node takes, even in the view that `at_best` gives."""
        try:
            for pod in islice(self._at_risk(), MOST_TRIED):
                if self._obstacle(pod, self._cluster, assumed) and (
                    cause := self._obstacle(pod, at_best(), assumed)
                ):
                    return Irreplaceable(Stage.PLACEMENT, pod, cause)
        except NotUnderstood:
            pass
        return None

    def _over_quota(self, cluster: ClusterView) -> Irreplaceable | None:
        distinct = {(id(pod.spec), id(r.spec)): pod for pod, r in reversed(self._replacements.items())}
        for pod in distinct.values():
            usage = QuotaUsage(pod.namespace, cluster)
            usage = usage.without([pod]) if cluster.seen(Pod, pod.namespace).get(pod.name) is pod else usage
            cost = partial(cost_under, spec=self._replacements[pod].spec)
            for quota in usage.quotas:
                if needs := usage.exceeded_keys(quota, cost(quota)):
                    return Irreplaceable(Stage.QUOTA, pod, exceeded(quota, needs, usage.needs_of_all(cost)))
        return None

    def _at_risk(self) -> Iterator[Pod]:
        """Yields the pods that cannot simply go back to their node, then those that others may keep off it."""
        nodes, table, ruled = self._cluster.named(Node), self._cluster.pods.node_usage, {}
        for pod, replacement in self._replacements.items():
            checkpoint()
            subject, node, spec = replacement.subject, nodes.get(pod.node), replacement.spec
            if node is None or subject.pod.unmodelled:
                continue
            grows = any(amount > pod.spec.node_cost.get(name, 0) for name, amount in spec.node_cost.items())
            overfull = any(
                sum(usage.get(name, 0) for usage in table[node.name].values()) > node.allocatable.get(name, 0)
                for name in spec.node_cost
            )
            if subject.impossible or subject.filter(node) or grows or overfull:
                yield pod
            elif spec.affinity.pod_affinity.required or spec.topology_spread_constraints:
                keys = [
                    rule.topology_key
                    for rule in spec.topology_spread_constraints
                    if rule.when_unsatisfiable == "DoNotSchedule"
                ]
                if keys or spec.affinity.pod_affinity.required:
                    ruled[tuple(map(node.labels.get, keys))] = pod
        yield from ruled.values()

    def _obstacle(self, pod: Pod, cluster: ClusterView, assumed: Assumptions) -> Cause | None:
        subject = self._replacements[pod].subject
        spec = subject.pod.spec
        if subject.impossible:
            return subject.impossible
        supply = NodeSupply(subject.pod, cluster, assumed.autoscaling)
        if supply.unbounded or (spec.affinity.pod_affinity.crosses_namespaces and not assumed.knows_nodes):
            return None
        gone = frozenset([pod] if cluster.seen(Pod, pod.namespace).get(pod.name) is pod else ())
        kept = NodeOccupancy(cluster, gone, frozenset(), float("-inf"), final=True)
        filters = Filters(subject, kept)
        if filters.obstacle(cluster.named(Node)[pod.node]) is None or next(filters.feasible(), None):
            return None
        preempting = Filters(subject, replace(kept, safe_priority=preempts_below(spec)))
        if next(preempting.feasible(), None) or (supply.is_expected and not assumed.knows_nodes):
            return None
        short = supply.beyond(Shortage(0, why_unplaced(filters, ())), PreFilterState(filters), 1)
        return short.cause if short else None
