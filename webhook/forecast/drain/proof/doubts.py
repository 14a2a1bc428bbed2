"""What could change an outcome besides the order of events."""

from collections.abc import Iterable, Sequence, Set

from webhook.forecast.causes import Basis
from webhook.forecast.controllers.terminating import is_held_for_good
from webhook.forecast.drain.dead_nodes import DeadNodes
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.proof.allowances import Allowances, may_all_go
from webhook.forecast.drain.scenario import Action, Outcome, Range, Scenario
from webhook.forecast.drain.today import Today
from webhook.forecast.drain.webhooks import ServedWebhook
from webhook.forecast.scheduler.filters import Filters, occupancy_without
from webhook.forecast.wording import titled
from webhook.forecast.workloads.replacement import Replacement, mutator_doubt, shared_attachments
from webhook.model.budget import PodDisruptionBudget
from webhook.model.pod import Pod
from webhook.model.pod_health import may_be_starting
from webhook.model.workloads.scalable import DEFAULT_DEADLINE


def doubt_about_creation(replacement: Replacement, evicted: int, scenario: Scenario) -> str:
    """Returns why we cannot tell whether a pod is made at all."""
    return replacement.doubt or _doubt_about_retries(replacement, evicted, scenario)


def doubt_about_return(replacement: Replacement, today: Today, scenario: Scenario, *, sure: bool) -> str:
    """Returns why we cannot tell what becomes of a pod that is made. `sure` means that it has a node."""
    cluster = today.cluster
    if replacement.owner is None:
        return ""
    if replacement.doubt and (replacement.pod.unmodelled or replacement.failure):
        return replacement.doubt
    if today.is_changing(replacement):
        return f"{replacement.title} is rolling out or scaling down"
    if claims := shared_attachments(replacement, cluster):
        return f'it depends on whether the pods that share claim "{claims[0]}" meet on one node again'
    refusal = replacement.refusal if replacement.is_never_made else None
    if sure or (refusal and Basis.POD_SHAPE not in refusal.basis):
        return ""
    if not (refusal or replacement.subject.impossible):
        autoscaler = today.node_supply(replacement).autoscaler
        if not today.once(_gets_no_node, replacement):
            return f"it depends on the nodes that {autoscaler} adds"
        if autoscaler and replacement.subject.has_hard_spread:
            counted = f"the nodes that the spread of {replacement.title} counts"
            return f"it depends on whether {autoscaler} removes {counted}"
    return mutator_doubt(replacement, cluster)


def _gets_no_node(replacement: Replacement, today: Today) -> bool:
    supply = today.node_supply(replacement)
    if not supply.could_help:
        return True
    return supply.adds_nothing(Filters(replacement.subject, occupancy_without(frozenset(), today.cluster)))


def _doubt_about_retries(replacement: Replacement, evicted: int, scenario: Scenario) -> str:
    """Returns why we cannot tell whether evictions end a Job. An upgrade may evict a pod from each node."""
    retries, creator = replacement.retries, replacement.creator
    if creator is None or not replacement.counts_evictions:
        return ""
    times = len(scenario.nodes) + len(scenario.procedure.surplus) if scenario.action is Action.UPGRADE else 1
    ends = [[r.total < evicted * count or r.each < count for count in (1, times)] for r in retries]
    if ends[0][0] != ends[0][1]:
        return f"it depends on whether evictions use up the backoffLimit of {replacement.title}"
    # On a dead node no container exits.
    if scenario.action is not Action.OUTAGE and any(other != ends[0] for other in ends):
        return f"it depends on the code with which the pods of {replacement.title} exit when they are evicted"
    return ""


def doubt_about_webhooks(
    replacement: Replacement, at_risk: Iterable[ServedWebhook], today: Today, scenario: Scenario
) -> str:
    """Returns why a webhook that may be left without a ready pod may admit this one all the same."""
    cluster, pod = today.cluster, replacement.pod
    for webhook in set(at_risk).intersection(today.webhooks_over(replacement)):
        if webhook.has_conditions:
            return f"it depends on whether the matchConditions of {webhook.title} exempt {replacement.title}"
        if not any(webhook.ready_pods(cluster)):
            return f"{webhook.title} has no ready pod, and may soon have one"
        if scenario.action is not Action.OUTAGE and webhook.is_served_by(pod.namespace, pod.labels, cluster):
            serving = list(webhook.ready_pods(cluster))
            if may_all_go(serving, today):
                return (
                    f"it depends on whether {webhook.title} admits its own new pod before its last one stops"
                )
    return ""


def doubt_about_spared(move: Move, dead: DeadNodes) -> str:
    """Returns a doubt if the pod is on a node that the node controller may evict before it stops doing so."""
    creator = move.replacement.creator
    if move.origin and dead.is_spared(move.origin.node) and not (creator and creator.waits_for_termination):
        return "it depends on which deaths the node controller notices before it stops evicting pods"
    return ""


def doubt_about_victims(preemptor: Replacement) -> str:
    return f"it depends on which pods the scheduler preempts for {preemptor.title}"


def doubt_about_daemons(replacement: Replacement, short: Set[str], *, needs_room: bool) -> str:
    """Returns a doubt if the pod competes with DaemonSet pods that the quotas of `short` may refuse.

    The simulation gives every new node its DaemonSet pods. One that is refused leaves its room to others, and
    later races them for the quota.
    """
    rivals = short if needs_room else short & {replacement.pod.namespace}
    if replacement.refusal or not rivals:
        return ""
    return (
        f"it depends on whether a ResourceQuota in {min(rivals)} admits the DaemonSet pods of the new nodes"
    )


def widened_by_budgets(found: Range, moves: Sequence[Move], allowances: Allowances, today: Today) -> Range:
    """Returns the range, widened for a budget that an operator owns or whose pods' health is still open."""
    if found.worst < Outcome.BLOCKS:
        doubts = (_doubt_about_allowance(budget, today) for budget in allowances.over(moves))
        doubt = next(filter(None, doubts), "")
        return Range(found.best, Outcome.BLOCKS, doubt) if doubt else found
    # Nothing lets a pod out of two budgets, but an operator may take one away.
    overlapping = allowances.overlapping(moves)
    budgets = filter(today.operator_of, overlapping) if overlapping else allowances.holding(moves)
    doubt = next(filter(None, (doubt_about_hang(budget, today) for budget in budgets)), "")
    return Range(Outcome.OK, Outcome.BLOCKS, doubt) if doubt else found


def doubt_about_hang(budget: PodDisruptionBudget, today: Today) -> str:
    """Returns why the budget may let a pod go that it holds in the simulation."""
    if (operator := today.operator_of(budget)) and (doubt := operator.doubt(budget)):
        return doubt
    pods = _pods_under(budget, today)
    finalizing = (p for p in pods if p.lingers and p.finalizers and not is_held_for_good(p, today.now))
    if held := next(finalizing, None):
        return f'it depends on whether the finalizer of pod "{held.name}" under {_title(budget)} is removed'
    young = (
        p
        for p in pods
        if p.node and p.active and not p.ready and today.now - p.unready_since < DEFAULT_DEADLINE
    )
    return _starting(budget) if any(map(may_be_starting, young)) else ""


def _doubt_about_allowance(budget: PodDisruptionBudget, today: Today) -> str:
    """Returns why the budget may hold a pod that it lets go in the simulation."""
    counts_on_them = today.starting and not today.starting.isdisjoint(_pods_under(budget, today))
    return _starting(budget) if counts_on_them else ""


def doubt_about_zones(budget: PodDisruptionBudget, moves: Iterable[Move], today: Today) -> str:
    """Returns a doubt if the budget is renewed only by the new pods that are placed in its zone."""
    if any(m.replacement.node_labels and budget in today.zonal_budgets(m.replacement) for m in moves):
        return f"it depends on the zones of new pods, by which {_title(budget)} selects them"
    return ""


def _pods_under(budget: PodDisruptionBudget, today: Today) -> list[Pod]:
    return list(today.cluster.pods.by_labels.matching(budget.namespace, budget.spec.selector))


def _starting(budget: PodDisruptionBudget) -> str:
    return f"it depends on whether the pods that are starting under {_title(budget)} become ready"


def _title(budget: PodDisruptionBudget) -> str:
    return f"{titled(budget.kind, budget.name)} in {budget.namespace}"
