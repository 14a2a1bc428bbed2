"""The pods that will wait for a node autoscaler, and the nodes that it will add for them."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from webhook.checks.base.target import Target
from webhook.cluster.view import Unreadable
from webhook.forecast.causes import Stage
from webhook.forecast.scheduler.pools.additions import Addition
from webhook.forecast.workloads.demand import Demand
from webhook.forecast.workloads.growth import additions_in, beyond_todays_nodes
from webhook.model.limits import is_within_limits
from webhook.model.selector import NotUnderstood


def placeable(target: Target) -> Demand:
    """Returns the workload's pods that only room on nodes could stop."""
    stops = (ceiling.count for ceiling in target.forecast.ceilings if ceiling.stage is not Stage.PREEMPTION)
    wanted = min(stops, default=target.workload.replicas)
    return replace(target.demand, wanted=wanted, removed_first=target.state.old_pods)


def new_nodes_for(targets: Sequence[Target]) -> tuple[list[tuple[Demand, int]], list[Addition]]:
    """Returns the workloads that have pods for which a node will come, with their number; and those nodes."""
    known = [t for t in targets if t.assumed.knows_nodes and not t.demand.pod.unmodelled]
    if not any(target.demand.node_supply(target.cluster).is_expected for target in known):
        return [], []
    cluster, demands = known[0].cluster, sorted(map(placeable, known), key=lambda d: -d.pod.spec.priority)
    beyond = [
        (demand, pods)
        for demand, pods in zip(demands, beyond_todays_nodes(demands, cluster), strict=True)
        if pods and demand.node_supply(cluster).is_expected
    ]
    return beyond, additions_in(beyond, cluster)


def additions_for(targets: Sequence[Target]) -> list[Addition]:
    """Returns the nodes alone, or none where the checks have reported that they could not tell."""
    with suppress(Unreadable, NotUnderstood):
        judged = [target for target in targets if is_within_limits(target.workload.template.spec)]
        return new_nodes_for([t for t in judged if t.workload.replicas > len(t.demand.placed)])[1]
    return []
