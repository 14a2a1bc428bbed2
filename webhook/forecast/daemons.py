"""The forecast for a DaemonSet: one pod for each node that it is meant for."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause, Ceiling, Stage
from webhook.forecast.creation import creation_ceilings
from webhook.forecast.demand import Demand
from webhook.forecast.placement.node_fit import NodeFit
from webhook.forecast.placement.obstacles import HOSTNAME, Obstacle, summarise
from webhook.forecast.placement.occupancy import NodeOccupancy, preempts_below
from webhook.forecast.placement.scheduler import Filters, Schedulable
from webhook.forecast.workload import WorkloadForecast
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.podspec import PodSpec
from webhook.model.scheduling import CORDON, Taint, Toleration
from webhook.model.selector import NotUnderstood

# What the controller adds to every pod, as in `AddOrUpdateDaemonPodTolerations`.
_TOLERATED = (
    *(Taint(key=f"node.kubernetes.io/{name}", effect="NoExecute") for name in ("not-ready", "unreachable")),
    *(
        Taint(key=f"node.kubernetes.io/{name}-pressure", effect="NoSchedule")
        for name in ("disk", "memory", "pid")
    ),
    CORDON,
)
_NO_NETWORK = Taint(key="node.kubernetes.io/network-unavailable", effect="NoSchedule")


def nodes_for(spec: PodSpec, cluster: ClusterView) -> list[Node]:
    """Returns the nodes for which the controller makes a pod. It goes by the template, and never by their room."""
    return list(filter(is_meant_for(spec), cluster.all(Node)))


def still_wanted(pods: list[Pod], spec: PodSpec, cluster: ClusterView) -> list[Pod]:
    """Returns the pods that the controller would make again, and those whose node is not known.

    A `NoSchedule` taint leaves a pod running, and Kubernetes 1.34 does not recount the DaemonSet's status for one.
    """
    nodes, is_meant = cluster.seen(Node), is_meant_for(spec)
    with suppress(NotUnderstood):
        return [pod for pod in pods if pod.node not in nodes or is_meant(nodes[pod.node])]
    return pods


def added_tolerations(spec: PodSpec) -> list[Toleration]:
    taints = (*_TOLERATED, _NO_NETWORK) if spec.host_network else _TOLERATED
    return [Toleration(key=taint.key, operator="Exists", effect=taint.effect) for taint in taints]


def is_meant_for(spec: PodSpec) -> Callable[[Node], bool]:
    fit = NodeFit(replace(spec, tolerations=(*spec.tolerations, *added_tolerations(spec))))
    return lambda node: spec.node_name in ("", node.name) and fit.filter(node) is None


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
    spec = replace(
        demand.pod.spec, tolerations=(Toleration(operator="Exists"),), topology_spread_constraints=()
    )
    subject = Schedulable(replace(demand.pod, spec=spec), cluster)
    if subject.impossible:
        return len(nodes), subject.impossible
    occupancy = NodeOccupancy(cluster, frozenset(demand.removed_first), frozenset(), preempts_below(spec))
    filters, found = Filters(subject, occupancy), Counter[Obstacle]()
    for node in nodes:
        checkpoint()
        if obstacle := filters.obstacle(node):
            found[obstacle] += 1
    if not found:
        return None
    awaited = Basis.ABSENCE if filters.affinities.awaits_partner else Basis.UNDECLARED
    return found.total(), summarise(found, [HOSTNAME]).resting_on(Basis.NODE_ROOM | Basis.POD_SHAPE | awaited)
