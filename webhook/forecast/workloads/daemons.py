"""The forecast for a DaemonSet: one pod for each node that it is meant for."""

from collections import Counter
from contextlib import suppress

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause, Ceiling, Stage
from webhook.forecast.scheduler.filters import Filters
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME, Obstacle, summarise
from webhook.forecast.scheduler.plugins.occupancy import NodeOccupancy, preempts_below
from webhook.forecast.scheduler.schedulable import schedulable
from webhook.forecast.workloads.creation import creation_ceilings
from webhook.forecast.workloads.demand import Demand
from webhook.forecast.workloads.forecast import WorkloadForecast
from webhook.model.node import Node
from webhook.model.scheduling import Toleration
from webhook.model.selector import NotUnderstood


def daemon_forecast(demand: Demand, nodes: list[Node]) -> WorkloadForecast:
    """Returns what keeps its pods off these nodes. Without a surge, an old pod makes way for its node's new one."""
    cluster, state = demand.neighbours.cluster, demand.state
    own, old = (
        (state.pods, [])
        if state.workload.strategy.type == "OnDelete"
        else (state.current.pods, state.old_pods)
    )
    surges = bool(old and state.workload.rolling_limits.surge)
    demand = replace(demand, wanted=len(nodes), own=own, removed_first=old)
    ceilings = list(creation_ceilings(demand, cluster))
    if surges:
        demand = replace(demand, removed_first=[])
        ceilings = ceilings or list(
            creation_ceilings(replace(demand, wanted=min(len(nodes), len(own) + 1)), cluster)
        )
    served = {pod.node for pod in own}
    with suppress(NotUnderstood):
        if stopped := _unplaced(demand, [node for node in nodes if node.name not in served], cluster):
            ceilings.append(Ceiling(Stage.PLACEMENT, len(nodes) - stopped[0], stopped[1]))
    return WorkloadForecast(sorted(ceilings, key=lambda ceiling: ceiling.count), keeps_old_pods=surges)


def _unplaced(demand: Demand, nodes: list[Node], cluster: ClusterView) -> tuple[int, Cause] | None:
    """Returns how many of the nodes do not take their pod, even once it has preempted all that it may, and why."""
    if not nodes or demand.pod.unmodelled:
        return None
    # The controller has chosen the nodes, and gives the pod what it needs to be let onto them.
    everything = (Toleration(operator="Exists"),)
    subject = schedulable(demand.pod, cluster).with_spec(
        tolerations=everything, topology_spread_constraints=()
    )
    if subject.impossible:
        return len(nodes), subject.impossible
    occupancy = NodeOccupancy(
        cluster, frozenset(demand.removed_first), frozenset(), preempts_below(subject.pod.spec)
    )
    filters, found = Filters(subject, occupancy), Counter[Obstacle]()
    for node in nodes:
        checkpoint()
        if obstacle := filters.obstacle(node):
            found[obstacle] += 1
    if not found:
        return None
    awaited = Basis.ABSENCE if filters.affinities.awaits_partner else Basis.UNDECLARED
    return found.total(), summarise(found, [HOSTNAME]).resting_on(Basis.NODE_ROOM | Basis.POD_SHAPE | awaited)
