"""Rolling updates whose result would fit, but which cannot get there past the old pods."""

from collections import deque

from msgspec.structs import replace

from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause, Stage, counting_others
from webhook.forecast.controllers.replica_set import last_to_go
from webhook.forecast.creation.quota import Needs, PodRequest, cost_under, exceeded
from webhook.forecast.fixes import Edit, Fix, either
from webhook.forecast.scheduler.plugins.node_fit import NodeFit
from webhook.forecast.scheduler.plugins.obstacles import Obstacle, ObstacleKind
from webhook.forecast.scheduler.plugins.volumes import attaches_to_one_node
from webhook.forecast.wording import counted
from webhook.forecast.workloads.demand import Demand
from webhook.forecast.workloads.placement import fits_elsewhere, placement_ceiling
from webhook.model.admission_objects import ResourceQuota
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.storage import PersistentVolumeClaim
from webhook.model.workloads.strategy import RollingLimits


def quota_deadlock(demand: Demand, limits: RollingLimits) -> Cause | None:
    cause = _full_quota(demand, limits.unavailable)
    if cause is None:
        return None
    unavailable = limits.unavailable + 1
    while unavailable < demand.wanted and _quota_stall(demand, unavailable):
        unavailable *= 2
    remedy = either(_without_surge(demand, min(unavailable, demand.wanted)), *cause.fixes)
    return Cause.of(cause.fact, remedy, cause.basis)


def next_pod_refused(demand: Demand, limits: RollingLimits) -> Cause | None:
    """Returns the quota that stops the rollout before any new pod waits for a node."""
    if len(demand.placed) < len(demand.own):
        return None
    # With one pod to make, as many old pods have to stay as in the whole rollout.
    wanted, floor = len(demand.own) + 1, demand.wanted - limits.unavailable
    return _full_quota(replace(demand, wanted=wanted), wanted - floor)


def node_deadlock(demand: Demand, limits: RollingLimits, cluster: ClusterView) -> Cause | None:
    """Returns why the very next pod has no node. Later steps depend on which old pod the controller picks."""
    placed, old = len(demand.placed), [pod for pod in demand.removed_during if pod.node]
    if not 0 < len(old) <= demand.wanted - limits.unavailable - placed:
        return None
    first = replace(demand, wanted=placed + 1, removed_during=[])
    ceiling = placement_ceiling(first, cluster)
    if ceiling and ceiling.stage is Stage.PLACEMENT:
        fact = f"no new pod fits beside the old ones, as {ceiling.cause.fact}"
        # No strategy helps if the new pods do not all fit even once the old ones have gone.
        at_last = placement_ceiling(
            replace(demand, removed_first=demand.removed_during, removed_during=[]), cluster
        )
        if at_last and at_last.stage is Stage.PLACEMENT:
            return replace(ceiling.cause, fact=fact, remedy=at_last.cause.remedy)
        fix = _without_surge(demand, demand.wanted - placed - len(old) + 1)
        return Cause.of(fact, either(fix), ceiling.cause.basis)
    return None


def late_deadlock(demand: Demand, limits: RollingLimits, cluster: ClusterView, now: float) -> Cause | None:
    """Returns why a rollout is likely to stop part of the way, once it has removed old pods that free no room."""
    old, floor = [pod for pod in demand.removed_during if pod.node], demand.wanted - limits.unavailable
    if demand.pod.unmodelled or not 0 < len(old) + len(demand.placed) >= floor > 0:
        return None
    fit, nodes = NodeFit(demand.pod.spec), cluster.named(Node)
    barred = {name for name in {pod.node for pod in old} if name in nodes and fit.filter(nodes[name])}
    useful = [pod for pod in old if pod.node not in barred]
    last = last_to_go(old, demand.state, now) if barred and useful else []
    # It gets through if the pod that frees nothing is the very last to go.
    if 2 * sum(pod.node in barred for pod in last) >= len(last):
        return None
    ceiling = None
    for staying in (useful[:floor], [next(pod for pod in last if pod.node not in barred)]):
        step = replace(
            demand, wanted=floor - len(staying) + 1, removed_during=list(set(old).difference(staying))
        )
        ceiling = placement_ceiling(step, cluster)
        if not (ceiling and ceiling.stage is Stage.PLACEMENT):
            return None
    assert ceiling
    fact = (
        f"no room is freed by {counted(len(old) - len(useful), 'old pod')} on nodes that new pods cannot use, "
        f"and {ceiling.cause.fact}"
    )
    return Cause.of(fact, either(_without_surge(demand, limits.unavailable + 1)), Basis.CHOICE)


def volume_deadlock(demand: Demand, limits: RollingLimits, cluster: ClusterView) -> Cause | None:
    """Returns the cause if an old pod holds a single-node volume that its replacement needs to be ready."""
    if demand.wanted <= limits.unavailable or any(pod.ready for pod in demand.own):
        return None
    for name in demand.pod.spec.claims:
        claim = cluster.named(PersistentVolumeClaim, demand.pod.namespace).get(name)
        holders = {pod.node for pod in demand.removed_during if pod.node and name in pod.claims}
        if (
            claim
            and holders
            and attaches_to_one_node(claim, cluster)
            and _may_miss(holders, name, demand, cluster)
        ):
            edit = Edit.of(demand.state.workload, "strategy", type="Recreate", rollingUpdate=None)
            fix = Fix("set the strategy to Recreate", (edit,), downtime=True)
            return Cause.of(
                f'claim "{name}" attaches to one node, and a new pod placed on another waits for it for ever',
                either(_without_surge(demand, demand.wanted) if demand.state.workload.is_custom else fix),
                Basis.CHOICE,
            )
    return None


def _may_miss(nodes: set[str], claim: str, demand: Demand, cluster: ClusterView) -> bool:
    held = Obstacle(ObstacleKind.VOLUME, claim)
    return fits_elsewhere(
        replace(demand, removed_during=[]), cluster, lambda node: held if node.name in nodes else None
    )


def _without_surge(demand: Demand, unavailable: int) -> Fix:
    workload = demand.state.workload
    edit = Edit.of(workload, *workload.limits_path, maxSurge=0, maxUnavailable=unavailable)
    return Fix(f"set maxSurge: 0 and maxUnavailable: {unavailable}", (edit,), unavailable >= demand.wanted)


def _full_quota(demand: Demand, unavailable: int) -> Cause | None:
    stall = _quota_stall(demand, unavailable)
    if stall is None:
        return None
    cause = counting_others(exceeded(*stall), demand.ahead)
    return replace(cause, fact=f"{cause.fact}, which leaves no room for a new pod beside the old ones")


def _quota_stall(demand: Demand, unavailable: int) -> tuple[ResourceQuota, dict[str, int], Needs] | None:
    """Plays the rollout: old pods go as far as availability allows, and new ones take what that frees.

    Every round after the first removes an old pod or is the last, so the number wanted does not matter.
    """
    usage, spec = demand.usage.without(()), demand.pod.spec
    old: deque[Pod] = deque(sorted(demand.removed_during, key=lambda pod: pod.ready))
    made = len(demand.own)
    while made < demand.wanted and usage.quotas:
        while len(old) > max(0, demand.wanted - unavailable - made):
            usage.charge(old.popleft().spec, -1)
        more = usage.fitting_under_all(PodRequest(spec, demand.wanted - made))
        if not more:
            needs = ((quota, usage.exceeded_keys(quota, cost_under(quota, spec))) for quota in usage.quotas)
            further = usage.needs_of_all(lambda quota: cost_under(quota, spec))
            return (*next(need for need in needs if need[1]), further) if old else None
        usage.charge(spec, more)
        made += more
    return None
