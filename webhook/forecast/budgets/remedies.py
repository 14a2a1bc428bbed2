"""What to do about a budget that lets no pod go."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView, Unreadable
from webhook.forecast.budgets.members import Member
from webhook.forecast.budgets.operators import KnownSelectors, operator_of
from webhook.forecast.budgets.selection import Selection
from webhook.forecast.budgets.status import replicas_needed
from webhook.forecast.causes import Stage
from webhook.forecast.wording import listed, titled
from webhook.forecast.workloads.demand import Assumptions
from webhook.forecast.workloads.forecast import forecast_of
from webhook.forecast.workloads.neighbours import Neighbours
from webhook.model.budget import BudgetSpec, PodDisruptionBudget
from webhook.model.node import Node
from webhook.model.selector import NotUnderstood
from webhook.model.storage import PersistentVolumeClaim
from webhook.model.workloads.scalable import Workload

_SHARED_MODES = frozenset({"ReadWriteMany", "ReadOnlyMany"})


def blocking_remedy(
    budget: PodDisruptionBudget, selection: Selection, cluster: ClusterView, assumed: Assumptions
) -> str:
    """Returns the remedy for a budget that allows no eviction though all its pods are healthy.

    A way without downtime comes first, and more replicas are advised only where they could run.
    """
    if operator := operator_of(budget, cluster, assumed, selection.known_selectors):
        return operator.remedy
    spec, members = budget.spec, selection.members
    healthy = selection.floor.healthy or selection.later
    loosen = replace_with(
        spec, "maxUnavailable: 1" if selection.whole else f"minAvailable: {max(0, healthy - 1)}"
    )
    downtime = selection.only_pods
    if not (selection.whole and len(members) == 1):
        whose = f" for {downtime[0]}" if downtime and len(members) > 1 else ""
        return f"{loosen}, which means downtime{whose}" if downtime else loosen
    needed = replicas_needed(spec)
    if not (needed or downtime):
        return loosen
    count = needed or 2
    if count not in selection.obstacles:
        selection.obstacles[count] = _obstacle(members[0], count, cluster, assumed)
    if obstacle := selection.obstacles[count]:
        return f"{loosen}, which means downtime, as {obstacle}" if downtime else loosen
    more = _more_replicas(members[0], count)
    if not downtime:
        return f"{loosen}, or {more}"
    if needed:
        return f"{more}, or {loosen}, which means downtime"
    return f"{more} and {replace_with(spec, 'maxUnavailable: 1', 'the budget')}; one replica means downtime"


def overlap_remedy(budgets: Sequence[PodDisruptionBudget], cluster: ClusterView, assumed: Assumptions) -> str:
    """Returns the remedy for budgets that share a pod. One that an operator manages is the one to keep."""
    known: KnownSelectors = {}
    operators = {budget.name: operator_of(budget, cluster, assumed, known) for budget in budgets}
    others = sorted(f'"{name}"' for name, operator in operators.items() if operator is None)
    if len(others) == len(budgets):
        if len(budgets) == 2:
            return "delete one of them, or narrow its selector"
        return "keep one of them, and delete the others or narrow their selectors"
    if others:
        return (
            f"delete {listed(others)}, or narrow {'its selector' if len(others) == 1 else 'their selectors'}"
        )
    titles = sorted({operator.title for operator in operators.values() if operator})
    return f"configure {listed(titles)} to keep one budget for each pod"


def replace_with(spec: BudgetSpec, setting: str, what: str = "it") -> str:
    """Returns the advice to give the budget this setting. It may have only one of its two fields."""
    if spec.min_available is None and (spec.max_unavailable is None or setting.startswith("max")):
        return f"set {setting}"
    return f"replace {what} with {setting}"


def _more_replicas(member: Member, needed: int) -> str:
    if autoscaler := member.autoscaler:
        low, high = autoscaler.range_fields
        return (
            f"raise {low}{f' and {high}' if autoscaler.maximum < needed and high != low else ''} to {needed}"
        )
    # Whatever owns a workload would write its own count back.
    owner = member.owner and member.owner.owner
    return f"run {needed} replicas{f' through {titled(owner.kind, owner.name)}' if owner else ''}"


def _obstacle(member: Member, needed: int, cluster: ClusterView, assumed: Assumptions) -> str:
    """Returns why the workload could not have that many replicas; empty if nothing that we see stops it."""
    workload = member.owner
    if not isinstance(workload, Workload):
        return ""
    own = {template.name for template in workload.claim_templates}
    claims = cluster.seen(PersistentVolumeClaim, workload.namespace)
    for volume in workload.template.spec.volumes:
        source = None if volume.name in own else volume.persistent_volume_claim
        claim = claims.get(source.claim_name) if source else None
        if claim and claim.access_modes and _SHARED_MODES.isdisjoint(claim.access_modes):
            return f'claim "{claim.name}" is {claim.access_modes[0]}'
    scaled, overlay = replace(workload, replicas=needed), Overlay(cluster)
    overlay.put(scaled)
    # Without other namespaces' pods the nodes only seem roomier, unless the pod needs to be near one of those.
    if cluster.is_complete(Node) and not workload.template.spec.affinity.pod_affinity.crosses_namespaces:
        assumed = replace(assumed, knows_nodes=True)
    with suppress(Unreadable, NotUnderstood):
        for ceiling in forecast_of(
            scaled.state(overlay), None, Neighbours(overlay, [scaled]), assumed
        ).ceilings:
            # A missing object stops the first replica too, and is likely to come next.
            if ceiling.stage is Stage.PREEMPTION or ceiling.cause.missing_dependency:
                continue
            if ceiling.stage is Stage.QUOTA:
                return f"{titled('ResourceQuota', ceiling.topic)} has no room for more pods"
            return "no node takes more pods" if ceiling.stage is Stage.PLACEMENT else "new pods are refused"
    return ""
