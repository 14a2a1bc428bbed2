"""What could change an outcome besides the order of events."""

from collections import Counter
from collections.abc import Iterable, Set

from webhook.forecast.causes import Basis
from webhook.forecast.drain.dead_nodes import DeadNodes
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.replacement import Replacement, mutator_doubt, shared_attachments
from webhook.forecast.drain.scenario import Action, Outcome, Range, Scenario
from webhook.forecast.drain.today import Today
from webhook.forecast.drain.webhooks import ServedWebhook
from webhook.forecast.placement.obstacles import HOSTNAME
from webhook.forecast.wording import titled
from webhook.model.budget import PodDisruptionBudget
from webhook.model.node import REGION_LABEL, ZONE_LABEL
from webhook.model.pod import Pod
from webhook.model.pod_health import may_be_starting
from webhook.model.workloads.owner import Retries
from webhook.model.workloads.scalable import DEFAULT_DEADLINE, Workload


def doubt_about_return(replacement: Replacement, today: Today, scenario: Scenario, *, sure: bool) -> str:
    """Returns why we cannot tell whether a pod comes back. `sure` means that it is admitted and has a node."""
    cluster, workload = today.cluster, replacement.workload
    if replacement.doubt or replacement.owner is None:
        return replacement.doubt
    if isinstance(workload, Workload) and _is_changing(workload, today):
        return f"{replacement.title} is rolling out or scaling down"
    if claims := shared_attachments(replacement, cluster):
        return f'it depends on whether the pods that share claim "{claims[0]}" meet on one node again'
    if replacement.node_labels and (title := today.once(_selects_by_topology, replacement.pod.namespace)):
        return f"it depends on the zones of new pods, by which {title} selects them"
    if sure or (replacement.refusal and Basis.POD_SHAPE not in replacement.refusal.basis):
        return ""
    sign = None if replacement.refusal or replacement.subject.impossible else today.node_supply(replacement)
    if sign and HOSTNAME not in replacement.subject.fixed_labels:
        return f"it depends on the nodes that {sign.autoscaler} adds"
    return mutator_doubt(replacement, cluster)


def doubt_about_retries(replacement: Replacement, evicted: int, scenario: Scenario) -> str:
    """Returns why we cannot tell whether evictions end a Job. An upgrade may evict a pod from each node."""
    retries, creator = replacement.retries, replacement.creator
    if creator is None or retries == [Retries()]:
        return ""
    times = len(scenario.nodes) if scenario.action is Action.UPGRADE else 1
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


def may_all_go(pods: Iterable[Pod], today: Today) -> bool:
    """Returns whether their budgets let all these pods be evicted at once."""
    over = [today.budgets_over(pod.namespace, pod.labels) for pod in pods]
    spent = Counter(budget.name for budgets in over for budget in budgets)
    statuses = ((budget, today.status_of(budget)) for budgets in over for budget in budgets)
    return all(len(budgets) < 2 for budgets in over) and all(
        s and s.allowed >= spent[b.name] for b, s in statuses
    )


def doubt_about_spared(moves: Iterable[Move], dead: DeadNodes) -> str:
    """Returns a doubt if a pod is on a node that the node controller may evict before it stops doing so."""
    for move in moves:
        creator = move.replacement.creator
        if (
            move.origin
            and dead.is_spared(move.origin.node)
            and not (creator and creator.waits_for_termination)
        ):
            return "it depends on which deaths the node controller notices before it stops evicting pods"
    return ""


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


def doubt_about_budgets(found: Range, budgets: Iterable[PodDisruptionBudget], today: Today) -> Range:
    """Returns the range, widened for a budget that an operator owns or whose pods' health is still open."""
    for budget in budgets:
        title = f"{titled(budget.kind, budget.name)} in {budget.namespace}"
        operator = today.operator_of(budget) if found.worst is Outcome.BLOCKS else None
        if operator and (doubt := operator.doubt(budget)):
            return Range(Outcome.OK, Outcome.BLOCKS, doubt)
        if found.worst is Outcome.BLOCKS or today.starting:
            pods = list(today.cluster.pods.by_labels.matching(budget.namespace, budget.spec.selector))
            if found.worst is Outcome.BLOCKS and (
                held := next((p for p in pods if p.lingers and p.finalizers), None)
            ):
                doubt = f'it depends on whether the finalizer of pod "{held.name}" under {title} is removed'
                return Range(Outcome.OK, Outcome.BLOCKS, doubt)
            young = (
                p
                for p in pods
                if p.node and p.active and not p.ready and today.now - p.unready_since < DEFAULT_DEADLINE
            )
            doubt = f"it depends on whether the pods that are starting under {title} become ready"
            if found.worst is Outcome.BLOCKS and any(map(may_be_starting, young)):
                return Range(Outcome.OK, Outcome.BLOCKS, doubt)
            if found.best < Outcome.BLOCKS and not today.starting.isdisjoint(pods):
                return Range(found.best, Outcome.BLOCKS, doubt)
    return found


def _selects_by_topology(namespace: str, today: Today) -> str:
    """Returns a budget that selects pods by a label which they get from their node."""
    for budget in today.cluster.all(PodDisruptionBudget, namespace):
        requirements = budget.spec.selector.requirements() if budget.spec.selector else ()
        if any(requirement.key in (ZONE_LABEL, REGION_LABEL) for requirement in requirements):
            return f"{titled(budget.kind, budget.name)} in {namespace}"
    return ""


def _is_changing(workload: Workload, today: Today) -> bool:
    cluster = today.cluster
    if workload.uid not in cluster.unsettled[workload.namespace] or workload.uid in today.rolled_out:
        return False
    state = workload.state(cluster)
    return bool(state.old_pods) or len(state.pods) > workload.replicas
