"""What could change an outcome besides the order of events."""

from collections.abc import Iterable, Set

from webhook.forecast.causes import Basis
from webhook.forecast.drain.replacement import Replacement, mutator_doubt, shared_attachments
from webhook.forecast.drain.scenario import Action, Outcome, Range, Scenario
from webhook.forecast.drain.today import Today
from webhook.forecast.placement.obstacles import HOSTNAME
from webhook.forecast.wording import titled
from webhook.model.budget import PodDisruptionBudget
from webhook.model.pod_health import may_be_starting
from webhook.model.workloads.scalable import DEFAULT_DEADLINE, Workload


def doubt_about_return(replacement: Replacement, today: Today, scenario: Scenario, *, sure: bool) -> str:
    """Returns why we cannot tell whether a pod comes back. `sure` means that it is admitted and has a node."""
    cluster, workload, creator = today.cluster, replacement.workload, replacement.creator
    if replacement.doubt or replacement.owner is None:
        return replacement.doubt
    if isinstance(workload, Workload) and _is_changing(workload, today):
        return f"{replacement.title} is rolling out or scaling down"
    if claims := shared_attachments(replacement, cluster):
        return f'it depends on whether the pods that share claim "{claims[0]}" meet on one node again'
    if (
        scenario.action is Action.UPGRADE
        and creator
        and (creator.retries_left or 0) in range(1, len(scenario.nodes) * len(cluster.pods_of(creator.uid)))
    ):
        return f"it depends on whether evictions use up the backoffLimit of {replacement.title}"
    if sure or (replacement.refusal and Basis.POD_SHAPE not in replacement.refusal.basis):
        return ""
    sign = None if replacement.refusal or replacement.subject.impossible else today.node_supply(replacement)
    if sign and HOSTNAME not in replacement.subject.fixed_labels:
        return f"it depends on the nodes that {sign.autoscaler} adds"
    return mutator_doubt(replacement, cluster)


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
        if found.worst is Outcome.BLOCKS and budget.owner:
            return Range(Outcome.OK, Outcome.BLOCKS, f"{title} is blocked only until its operator acts")
        if found.worst is Outcome.BLOCKS or today.starting:
            pods = list(today.cluster.pods.by_labels.matching(budget.namespace, budget.spec.selector))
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


def _is_changing(workload: Workload, today: Today) -> bool:
    cluster = today.cluster
    if workload.uid not in cluster.unsettled[workload.namespace] or workload.uid in today.rolled_out:
        return False
    state = workload.state(cluster)
    return bool(state.old_pods) or len(state.pods) > workload.replicas
