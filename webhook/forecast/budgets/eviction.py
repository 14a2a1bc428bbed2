"""A budget's status, and the answer to an eviction, for the pods as they are right now."""

from collections.abc import Callable, Set
from functools import partial
from http import HTTPStatus

from webhook.cluster.view import ClusterView
from webhook.forecast.budgets.owners import has_scale, top_owner
from webhook.forecast.budgets.status import BudgetStatus, status_of
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.wording import listed, titled
from webhook.model.budget import PodDisruptionBudget
from webhook.model.pod import Pod
from webhook.model.wire import Owner
from webhook.model.workloads.kinds import BUILT_IN_OWNERS, is_indexed
from webhook.model.workloads.scalable import Workload


def status_today(
    budget: PodDisruptionBudget,
    cluster: ClusterView,
    scale_at_rest: Callable[[frozenset[Owner]], int | None] | None = None,
) -> BudgetStatus | None:
    """Returns the budget's status, or None where the controller gives up with SyncFailed and allows nothing.

    It mirrors `getExpectedPodCount`. `scale_at_rest` is `expected_scale` on the cluster before any pods were
    taken from it, if some have been.
    """
    cluster.require(*BUILT_IN_OWNERS)
    spec, held = budget.spec, cluster.seen(Pod, budget.namespace)
    selection = cluster.selection(budget.namespace, spec.selector)
    selected, healthy, owners = selection.pods, selection.healthy, frozenset(selection.owners)
    for pod in filter(None, map(held.get, budget.disrupted)):
        healthy -= pod.ready and not pod.terminating and budget.selects(pod.labels)
    scale = (scale_at_rest or partial(expected_scale, cluster))(owners) if spec.needs_scale else 0
    return None if scale is None else status_of(spec, selected=selected, scale=scale, healthy=healthy)


def expected_scale(cluster: ClusterView, owners: Set[Owner]) -> int | None:
    """Takes the direct owners of a budget's pods. It mirrors `getExpectedScale`."""
    scale, makers = 0, {owner.uid for owner in owners}
    for _, owner in sorted({top.uid: top for top in (top_owner(each, cluster) for each in owners)}.items()):
        record = cluster.by_uid(owner.uid)
        if record and cluster.serves_apart(record):
            # It looks past a ReplicaSet only to a Deployment.
            scale += sum(each.replicas for each in cluster.revisions(record.uid) if each.uid in makers)
        elif isinstance(record, Workload):
            scale += record.replicas
        elif is_indexed(owner) or not has_scale(owner, cluster):
            return None
        else:
            # We may not read custom resources, so the owner's live pods stand for its count.
            scale += len(cluster.pods_of(owner.uid))
    return scale


def passing_refusal(budget: PodDisruptionBudget, cluster: ClusterView) -> Cause | None:
    """Returns why the budget allows no eviction now, if that ends by itself within two minutes."""
    settled = None if budget.settled is budget else status_today(budget.settled, cluster)
    if not (settled and settled.allowed):
        return None
    title, remedy = titled(budget.kind, budget.name), "wait up to two minutes"
    if not budget.observed:
        return Cause(f"the disruption controller has yet to count {title}", remedy, Basis.REPORT)
    if (status := status_today(budget, cluster)) and status.allowed:
        return None
    pods = cluster.seen(Pod, budget.namespace)
    names = listed([f'"{name}"' for name in sorted(budget.disrupted) if name in pods])
    return Cause(f"{title} still counts {names} as evicted", remedy, Basis.REPORT)


def eviction_of(pod: Pod, budgets: list[tuple[PodDisruptionBudget, BudgetStatus | None]]) -> HTTPStatus:
    """Returns the API server's answer to an eviction, given the budgets that select the pod.

    It mirrors `EvictionREST.Create`.
    """
    if pod.phase == "Pending" or not pod.active or not budgets:
        return HTTPStatus.CREATED
    if len(budgets) > 1:
        return HTTPStatus.INTERNAL_SERVER_ERROR
    budget, status = budgets[0]
    if not pod.ready and budget.spec.unhealthy_pod_eviction_policy == "AlwaysAllow":
        return HTTPStatus.CREATED
    # A controller that gives up zeroes the allowance, and leaves its other counters as they were.
    status = status or BudgetStatus(0, budget.reported.current_healthy, budget.reported.desired_healthy)
    if (status.allowed and budget.observed) or (not pod.ready and status.healthy >= status.desired > 0):
        return HTTPStatus.CREATED
    return HTTPStatus.TOO_MANY_REQUESTS
