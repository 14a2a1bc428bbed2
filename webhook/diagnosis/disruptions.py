"""Why a node that Karpenter has to replace cannot go."""

from collections.abc import Callable, Iterator
from functools import cache
from http import HTTPStatus
from typing import NamedTuple

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.budgets.eviction import eviction_of, status_today
from webhook.forecast.budgets.operators import operator_of
from webhook.forecast.budgets.remedies import blocking_remedy, overlap_remedy
from webhook.forecast.budgets.selection import Selections
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.fixes import Remedy
from webhook.forecast.scheduler.filters import Filters, occupancy_without
from webhook.forecast.scheduler.pools.explanation import explained
from webhook.forecast.scheduler.supply import NodeSupply
from webhook.forecast.wording import kubectl, listed, titled
from webhook.forecast.workloads.demand import Assumptions
from webhook.forecast.workloads.replacement import replacement_for
from webhook.model.budget import PodDisruptionBudget
from webhook.model.karpenter import DISRUPTED, DRIFTED, NodeClaim, NodePool
from webhook.model.labelled import Labelled, NodeSubject, PoolSubject
from webhook.model.node import DO_NOT_DISRUPT, Node
from webhook.model.pod import Pod
from webhook.model.workloads.scalable import DEFAULT_DEADLINE


class Blockage(NamedTuple):
    # What is in the way.
    record: Labelled
    claim: NodeClaim
    cause: Cause
    topic: str
    # It ends by itself, when a pod has finished its work.
    passing: bool = False


def on_nodes(cluster: ClusterView) -> Iterator[Blockage]:
    """Yields what belongs to no namespace. Neither of these holds a node whose deletion has begun."""
    for name in sorted(cluster.marked_claims):
        checkpoint()
        claim, node = min(cluster.marked_claims[name], key=_is_drifting), cluster.seen(Node).get(name)
        if claim.deleted or node is None or node.leaving:
            continue
        if node.kept:
            remedy = (
                f"remove that with {kubectl('annotate', 'node', name, f'{DO_NOT_DISRUPT}-', namespace='')}"
            )
            cause = Cause(f"it has the annotation {DO_NOT_DISRUPT}", remedy, Basis.SPECS)
            yield Blockage(NodeSubject.named(name, name), claim, cause, "annotation")
        if (pool := cluster.seen(NodePool).get(claim.pool)) and DRIFTED not in pool.disrupts_for:
            fact = f"{titled(pool.kind, pool.name)} has a disruption budget of 0 nodes, with no schedule"
            cause = Cause(fact, "raise that budget, or give it a schedule", Basis.SPECS)
            yield Blockage(PoolSubject.named(pool.name, pool.uid), claim, cause, "budget")


def _is_drifting(claim: NodeClaim) -> bool:
    return not claim.deleted


def in_namespace(
    namespace: str, cluster: ClusterView, now: float, assumed_for: Callable[[Labelled], Assumptions]
) -> Iterator[Blockage]:
    """Yields the pods and budgets that hold such a node."""
    marked, tried = cluster.marked_claims, set[object]()
    pods = [pod for pod in cluster.all(Pod, namespace) if pod.active and marked[pod.node]] if marked else []
    by_budget = cache(lambda name: _HeldBy(cluster.named(PodDisruptionBudget, namespace)[name], cluster, now))
    for pod in sorted(pods, key=lambda pod: pod.name):
        checkpoint()
        claim = min(marked[pod.node], key=_is_drifting)
        # Karpenter evicts neither a static pod nor one that would come straight back.
        is_evicted = not (
            pod.annotated.mirror
            or any(toleration.tolerates(DISRUPTED) for toleration in pod.spec.tolerations)
        )
        if pod.annotated.do_not_disrupt and not claim.forced and (is_evicted or not claim.deleted):
            fact = f'pod "{pod.name}" has the annotation {DO_NOT_DISRUPT}'
            remedy = "delete that pod when it may go, or remove the annotation from its template"
            owner = replacement_for(pod, cluster).workload
            yield Blockage(
                owner, claim, Cause(fact, remedy, Basis.SPECS), "annotation", pod.spec.runs_to_completion
            )
        elif (
            is_evicted and not claim.forced and (budgets := cluster.budgets_selecting(namespace, pod.labels))
        ):
            held_by = by_budget(budgets[0].name)
            if cause := held_by.cause(pod, budgets, claim, assumed_for(budgets[0])):
                yield Blockage(budgets[0], claim, cause, "budget")
        shape = (pod.owner and pod.owner.uid, pod.claims)
        if pod.owner and not (claim.deleted or cluster.belongs_to_node(pod) or shape in tried):
            tried.add(shape)
            yield from _without_a_place(pod, claim, cluster, assumed_for)


class _HeldBy:
    def __init__(self, budget: PodDisruptionBudget, cluster: ClusterView, now: float) -> None:
        self._budget, self._cluster, self._now = budget, cluster, now
        self._status, self._remedy = status_today(budget.settled, cluster), Remedy("")
        pods = cluster.pods.by_labels.matching(budget.namespace, budget.spec.selector)
        # A budget is at zero for a while in every healthy drain.
        self._is_recovering = any(
            not (pod.ready or pod.finished) and now - pod.unready_since < DEFAULT_DEADLINE for pod in pods
        )

    def cause(
        self, pod: Pod, budgets: list[PodDisruptionBudget], claim: NodeClaim, assumed: Assumptions
    ) -> Cause | None:
        budget, cluster, status = self._budget, self._cluster, self._status
        answer = eviction_of(pod, [(each.settled, status) for each in budgets])
        if answer == HTTPStatus.INTERNAL_SERVER_ERROR:
            names = listed([f'"{each.name}"' for each in budgets])
            fact = f'PodDisruptionBudgets {names} select pod "{pod.name}", which may have only one'
            return Cause.of(fact, overlap_remedy(budgets, cluster, assumed), Basis.SPECS)
        if answer == HTTPStatus.CREATED or self._is_recovering:
            return None
        title = titled(budget.kind, budget.name)
        if status and status.healthy < status.expected:
            if self._now - (claim.deleted or claim.drifted) < DEFAULT_DEADLINE:
                return None
            fact = f"{title} allows no eviction, as only {status.healthy} of {status.expected} pods are ready"
            return Cause(fact, "bring the others back first", Basis.HEALTH)
        if not self._remedy.text:
            self._remedy = blocking_remedy(
                budget, Selections(budget.namespace, cluster).of(budget), cluster, assumed
            )
        cause = Cause.of(f"{title} has {budget.spec}, which allows no eviction", self._remedy, Basis.HEALTH)
        operator = operator_of(budget, cluster, assumed)
        # An operator that opens its budget does so for a cordon, and Karpenter asks the budget before it taints.
        return (
            replace(operator.cause(budget, cause.fact), basis=Basis.OTHER_CONTROLLER) if operator else cause
        )


def _without_a_place(
    pod: Pod, claim: NodeClaim, cluster: ClusterView, assumed_for: Callable[[Labelled], Assumptions]
) -> Iterator[Blockage]:
    """Karpenter replaces a drifted node only once it has found a place for each of its pods."""
    replacement = replacement_for(pod, cluster)
    if replacement.pod.unmodelled or replacement.subject.has_pod_rules:
        return
    filters = Filters(replacement.subject, occupancy_without(frozenset([pod]), cluster))
    growth = NodeSupply(replacement.pod, cluster, assumed_for(replacement.workload).autoscaling).growth(
        filters
    )
    if not growth or any(growth.usable()) or any(node.name != pod.node for node in filters.feasible()):
        return
    if cause := explained(growth, 1, 0, growth.left, None):
        fact = f'no other node takes pod "{pod.name}", and {cause.fact}'
        yield Blockage(replacement.workload, claim, Cause(fact, cause.remedy, Basis.OTHER_CONTROLLER), "room")
