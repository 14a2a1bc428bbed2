"""Why a pod that exists has no node."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from webhook.cluster.view import ClusterView, Unreadable
from webhook.diagnosis.autoscaled import autoscaler_cause
from webhook.diagnosis.remedies import REMEDIES, describe
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.creation.new_pod import NewPod, copy_of
from webhook.forecast.creation.quota import QuotaUsage
from webhook.forecast.scheduler.confinement import contradiction
from webhook.forecast.scheduler.filters import Filters, occupancy_without
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME, Obstacle, ObstacleKind, summarise
from webhook.forecast.scheduler.plugins.volumes import volumes_of
from webhook.forecast.scheduler.pools.pool import Autoscaling
from webhook.forecast.scheduler.schedulable import Schedulable, schedulable
from webhook.forecast.scheduler.supply import NodeSupply
from webhook.forecast.workloads.demand import FIXED_NODES, Assumptions, Demand
from webhook.forecast.workloads.neighbours import Neighbours
from webhook.forecast.workloads.placement import placement_ceiling
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.pod_status import Reason
from webhook.model.selector import NotUnderstood
from webhook.model.storage import PersistentVolumeClaim
from webhook.model.workloads.state import WorkloadState

# The scheduler's words for what other workloads' pods cause, the likeliest nodes' first.
_WORDS = {
    "Insufficient ": ObstacleKind.RESOURCE,
    "Too many pods": ObstacleKind.SLOTS,
    "free ports": ObstacleKind.PORT,
    "existing pods anti-affinity": ObstacleKind.REPELLED,
    "pod anti-affinity": ObstacleKind.ANTI_AFFINITY,
    "pod affinity": ObstacleKind.AFFINITY,
    "topology spread": ObstacleKind.SKEWED,
}


def awaited_volume(pod: Pod, cluster: ClusterView) -> Cause | None:
    """Returns the provisioner that has been asked for one of the pod's volumes, and has not made it."""
    for claim in _claims_of(pod, cluster):
        if claim.provisioner:
            return Cause(
                f'claim "{claim.name}" waits for provisioner "{claim.provisioner}" to make its volume',
                f"see that this provisioner is running, and {describe(claim)}",
            )
    return None


def unschedulable(
    pod: Pod,
    message: str,
    state: WorkloadState,
    cluster: ClusterView,
    autoscaling: Autoscaling,
    events: Sequence[tuple[str, str]],
) -> Cause:
    """Returns why no node takes the pod, and why none comes for it."""
    # A claim that we cannot read costs only its part of the cause.
    bare = schedulable(copy_of(replace(pod, spec=replace(pod.spec, volumes=()))), cluster)
    subject = replace(bare, volumes=volumes_of(_claims_of(pod, cluster), cluster))
    if cause := contradiction(subject.rules):
        return cause
    today = _on_todays_nodes(pod, subject, message, state, cluster)
    with suppress(NotUnderstood, Unreadable):
        filters = Filters(subject, occupancy_without(frozenset(), cluster))
        growth = NodeSupply(subject.pod, cluster, autoscaling).growth(
            filters, turned_away=True, likeliest=True
        )
        if growth and "persistentvolumeclaim" not in message.lower():
            alike = sum(not other.node and other.spec is pod.spec for other in state.pods)
            return autoscaler_cause(growth, alike, events, today) or today
    return today


def _on_todays_nodes(
    pod: Pod, subject: Schedulable, message: str, state: WorkloadState, cluster: ClusterView
) -> Cause:
    """Returns the scheduler's own words, but for taints, selectors and volumes, which it does not name."""
    obstacles: list[Obstacle | None] = []
    with suppress(NotUnderstood):
        obstacles = list(map(subject.filter, cluster.all(Node)))
    if obstacles and all(obstacles):
        return summarise(Counter(filter(None, obstacles)), subject.fixed_labels)
    fact = (
        re.split(r"\.? (no new claims to deallocate|preemption:)", message)[0].rstrip(".") or "no node fits"
    )
    taints = sorted(
        {
            obstacle.detail
            for obstacle in obstacles
            if obstacle and obstacle.kind is ObstacleKind.TAINT and not obstacle.by_design
        }
    )
    if taints:
        fact += f"; the pod does not tolerate {', '.join(taints[:3])}"
    if "persistentvolumeclaim" in fact.lower():
        return Cause(fact, "create the claim, or see why it is not bound")
    named = (Obstacle(kind, HOSTNAME) for words, kind in _WORDS.items() if words in message)
    general = next(
        (obstacle.remedy(subject.fixed_labels) for obstacle in named), REMEDIES[Reason.UNSCHEDULABLE]
    )
    return Cause(fact, _forecast_remedy(pod, state, cluster) or general)


def _claims_of(pod: Pod, cluster: ClusterView) -> Iterator[PersistentVolumeClaim]:
    return filter(None, map(cluster.seen(PersistentVolumeClaim, pod.namespace).get, pod.claims))


def _forecast_remedy(pod: Pod, state: WorkloadState, cluster: ClusterView) -> str:
    """Returns the remedy that a warning would give, if the pods in the index are enough to show the shortage."""
    placed = [other for other in state.pods if other.node]
    demand = Demand(
        state=state,
        pod=NewPod(pod.namespace, pod.labels, pod.spec, ambiguous=False, unmodelled="", learned=True),
        wanted=len(placed) + 1,
        own=placed,
        assumed=Assumptions(FIXED_NODES),
        usage=QuotaUsage(pod.namespace, cluster),
        neighbours=Neighbours(cluster),
    )
    with suppress(Unreadable):
        ceiling = placement_ceiling(demand, cluster)
        if ceiling and not ceiling.cause.basis & (Basis.ABSENCE | Basis.PREEMPTION):
            return ceiling.cause.remedy
    return ""
