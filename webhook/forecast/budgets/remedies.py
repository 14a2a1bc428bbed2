"""What to do about a budget that lets no pod go."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView, Unreadable
from webhook.forecast.budgets.members import Member
from webhook.forecast.budgets.operators import KnownSelectors, operator_of
from webhook.forecast.budgets.owners import UnknownOwner
from webhook.forecast.budgets.selection import Selection, Selections
from webhook.forecast.budgets.status import replicas_needed, status_of
from webhook.forecast.causes import Stage
from webhook.forecast.fixes import Edit, Fix, Remedy, either
from webhook.forecast.wording import listed, titled
from webhook.forecast.workloads.demand import Assumptions
from webhook.forecast.workloads.forecast import forecast_of
from webhook.forecast.workloads.neighbours import Neighbours
from webhook.model.budget import PodDisruptionBudget
from webhook.model.fields import inline_disk
from webhook.model.labelled import Labelled
from webhook.model.node import Node
from webhook.model.selector import NotUnderstood
from webhook.model.storage import PersistentVolumeClaim
from webhook.model.workloads.scalable import Workload

# Which of more budgets than this to keep is left to a person.
_MOST_OVERLAPPING = 4


def blocking_remedy(
    budget: PodDisruptionBudget, selection: Selection, cluster: ClusterView, assumed: Assumptions
) -> Remedy:
    """Returns the remedy for a budget that allows no eviction though all its pods are healthy.

    A way without downtime comes first, and more replicas are advised only where they could run.
    """
    if operator := operator_of(budget, cluster, assumed, selection.known_selectors):
        return Remedy(operator.remedy)
    members, downtime = selection.members, selection.only_pods
    healthy = selection.floor.healthy or selection.later
    loosen = one_at_a_time(budget) if selection.whole else keeping(budget, healthy - 1)
    if not (selection.whole and len(members) == 1):
        whose = f" for {downtime[0]}" if downtime and len(members) > 1 else ""
        return either(with_downtime(loosen, whose) if downtime else loosen)
    needed = replicas_needed(budget.spec)
    if not (needed or downtime):
        return either(loosen)
    count = needed or 2
    if count not in selection.obstacles:
        selection.obstacles[count] = _obstacle(members[0], count, cluster, assumed)
    if obstacle := selection.obstacles[count]:
        return either(with_downtime(loosen, f", as {obstacle}") if downtime else loosen)
    more = _more_replicas(members[0], count, cluster)
    if not downtime:
        return either(loosen, more)
    if needed:
        return either(more, with_downtime(loosen))
    both = more.then(one_at_a_time(budget, "the budget"), " and ")
    return either(both, with_downtime(loosen))._replace(text=f"{both.words}; one replica means downtime")


def overlap_remedy(
    budgets: Sequence[PodDisruptionBudget], cluster: ClusterView, assumed: Assumptions
) -> Remedy:
    """Returns the remedy for budgets that share a pod. One that an operator manages is the one to keep."""
    known: KnownSelectors = {}
    operators = {budget.name: operator_of(budget, cluster, assumed, known) for budget in budgets}
    others = sorted(f'"{name}"' for name, operator in operators.items() if operator is None)
    if len(others) == len(budgets):
        text = "keep one of them, and delete the others or narrow their selectors"
        text = "delete one of them, or narrow its selector" if len(budgets) == 2 else text
        return Remedy(text, _keeping_one(budgets, budgets, cluster))
    if others:
        narrow = "its selector" if len(others) == 1 else "their selectors"
        managed = [budget for budget in budgets if operators[budget.name]]
        fixes = _keeping_one(budgets, managed, cluster) if len(managed) == 1 else ()
        return Remedy(f"delete {listed(others)}, or narrow {narrow}", fixes)
    titles = sorted({operator.title for operator in operators.values() if operator})
    return Remedy(f"configure {listed(titles)} to keep one budget for each pod")


def _keeping_one(
    budgets: Sequence[PodDisruptionBudget], keepers: Sequence[PodDisruptionBudget], cluster: ClusterView
) -> tuple[Fix, ...]:
    """Returns a fix for each budget that may be kept, if all select the same pods. The strictest open one leads."""
    if len(budgets) > _MOST_OVERLAPPING:
        return ()
    try:
        selections = Selections(budgets[0].namespace, cluster)
        pods = {tuple((str(m), m.now.healthy) for m in selections.of(each).members) for each in budgets}
        allowed = {each.name: _allowed(each, selections.of(each)) for each in keepers}
    except UnknownOwner:
        return ()
    fixes = []
    for kept in sorted(keepers, key=lambda each: (not allowed[each.name], allowed[each.name], each.name)):
        gone = sorted((each for each in budgets if each is not kept), key=lambda each: each.name)
        words = "delete " + listed(f'"{each.name}"' for each in gone)
        downtime = bool(allowed[kept.name] and selections.of(kept).only_pods)
        edits = tuple(Edit(each.reference, rests_on=kept.reference) for each in gone)
        fixes.append(Fix(words, edits, downtime))
    return tuple(fixes) if len(pods) == 1 else ()


def _allowed(budget: PodDisruptionBudget, selection: Selection) -> int:
    healthy, scale = selection.floor.healthy, selection.floor.scale
    return status_of(budget.spec, selected=healthy, scale=scale, healthy=healthy).allowed


def one_at_a_time(budget: PodDisruptionBudget, what: str = "it") -> Fix:
    verb = "set" if budget.spec.min_available is None else f"replace {what} with"
    other = {} if budget.spec.min_available is None else {"minAvailable": None}
    return Fix(f"{verb} maxUnavailable: 1", (Edit.of(budget, maxUnavailable=1, **other),))


def keeping(budget: PodDisruptionBudget, pods: int) -> Fix:
    """Returns the fix to an integer minAvailable. A budget may have only one of its two fields."""
    spec, pods = budget.spec, max(0, pods)
    verb = "set" if spec.min_available is None and spec.max_unavailable is None else "replace it with"
    other = {} if spec.max_unavailable is None else {"maxUnavailable": None}
    return Fix(f"{verb} minAvailable: {pods}", (Edit.of(budget, minAvailable=pods, **other),))


def letting_unhealthy_go(budget: PodDisruptionBudget) -> Fix:
    edit = Edit.of(budget, unhealthyPodEvictionPolicy="AlwaysAllow")
    return Fix("set unhealthyPodEvictionPolicy: AlwaysAllow", (edit,))


def new_budget(workload: Labelled, cluster: ClusterView) -> Fix:
    """Returns the fix that gives a workload a budget of its own name, unless an operator should."""
    words, reference = "add one with maxUnavailable: 1", workload.reference._replace(kind=PodDisruptionBudget)
    if not isinstance(workload, Workload) or workload.owner or workload.selector.match_expressions:
        return Fix(words)
    labels = ((("selector", "matchLabels", key), v) for key, v in workload.selector.match_labels.items())
    edit = Edit(reference, ((("maxUnavailable",), 1), *labels), creates=True)
    return Fix(
        words, () if workload.name in cluster.seen(PodDisruptionBudget, workload.namespace) else (edit,)
    )


def with_downtime(fix: Fix, detail: str = "") -> Fix:
    return fix._replace(words=f"{fix.words}, which means downtime{detail}", downtime=True)


def _more_replicas(member: Member, needed: int, cluster: ClusterView) -> Fix:
    workload = member.owner
    # Only a person knows whether a program that has run alone can run twice.
    may_double = isinstance(workload, Workload) and (
        member.floor.healthy > 1
        or not (runs_alone(workload) or single_node_volume(workload, cluster, or_unseen=True))
    )
    if autoscaler := member.autoscaler:
        low, high = autoscaler.range_fields
        fields = [low, high] if autoscaler.maximum < needed and high != low else [low]
        edit = Edit.of(autoscaler, **dict.fromkeys(fields, needed))
        return Fix(f"raise {' and '.join(fields)} to {needed}", (edit,) * may_double)
    # Whatever owns a workload would write its own count back.
    if owner := workload and workload.owner:
        return Fix(f"run {needed} replicas through {titled(owner.kind, owner.name)}")
    return Fix(
        f"run {needed} replicas", (Edit.of(workload, replicas=needed),) if workload and may_double else ()
    )


def runs_alone(workload: Workload) -> str:
    """Returns the sign that two copies of its pod may be unsafe; empty if there is none."""
    if workload.has_ordinals:
        return f"it is a {workload.kind}"
    if workload.strategy.type == "Recreate":
        return "its strategy is Recreate"
    return "its maxSurge is 0" if workload.has_replica_sets and not workload.rolling_limits.surge else ""


def single_node_volume(workload: Workload, cluster: ClusterView, *, or_unseen: bool = False) -> str:
    """Returns the volume that its replicas would share, and that only one node can have; empty if there is none."""
    own = {template.name for template in workload.claim_templates}
    claims = cluster.seen(PersistentVolumeClaim, workload.namespace)
    for volume in workload.template.spec.volumes:
        if source := None if volume.name in own else volume.persistent_volume_claim:
            claim = claims.get(source.claim_name)
            if claim is None and or_unseen:
                return f'claim "{source.claim_name}" may be for one node'
            modes = [mode for mode in claim.access_modes if mode != "ReadOnlyMany"] if claim else []
            if modes and "ReadWriteMany" not in modes:
                return f'claim "{source.claim_name}" is {modes[0]}'
    disk = inline_disk(workload.template.unmodelled)
    return f"its {disk} volume is for one node" if disk else ""


def _obstacle(member: Member, needed: int, cluster: ClusterView, assumed: Assumptions) -> str:
    """Returns why the workload could not have that many replicas; empty if nothing that we see stops it."""
    workload = member.owner
    if not isinstance(workload, Workload):
        return ""
    if volume := single_node_volume(workload, cluster):
        return volume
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
