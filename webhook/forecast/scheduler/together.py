"""Placing pods of several shapes together. A search that fails proves nothing, so there are three answers."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.forecast.creation.new_pod import NewPod
from webhook.forecast.scheduler.count import Shortage, shortage
from webhook.forecast.scheduler.filters import Filters, occupancy_without
from webhook.forecast.scheduler.node_groups import PreFilterState
from webhook.forecast.scheduler.plugins.domains import max_placeable
from webhook.forecast.scheduler.plugins.occupancy import NodeOccupancy, preempts_below
from webhook.forecast.scheduler.schedulable import Schedulable
from webhook.forecast.scheduler.schedule import schedule
from webhook.forecast.scheduler.shared_room import PodGroup, SharedRoom
from webhook.model.pod import Pod
from webhook.model.scheduling import PodAffinity
from webhook.model.selector import NotUnderstood

# A search binds each pod in an overlay, and runs the filters once for each node that it fills.
MAX_PODS, MAX_STEPS = 20_000, 2_000


class Fits(NamedTuple):
    # For each group, in the order given: how many of its pods go to each node.
    assignment: list[Counter[str]]


class CannotFit(NamedTuple):
    # The first group that does not fit beside those before it, and why.
    group: PodGroup
    proof: Shortage


class Unknown(NamedTuple):
    reason: str


def place(groups: Sequence[PodGroup], cluster: ClusterView) -> Fits | CannotFit | Unknown:
    """Returns an assignment that preempts no pod, or a proof that there is none even with preemption."""
    if unmodelled := next((group.pod.unmodelled for group in groups if group.pod.unmodelled), ""):
        return Unknown(unmodelled)
    try:
        return proof_against(groups, occupancy_for(groups, cluster, frozenset())) or _assign(groups, cluster)
    except NotUnderstood as error:
        return Unknown(f"Shortfall does not know the {error}")


def occupancy_for(groups: Iterable[PodGroup], cluster: ClusterView, leaving: frozenset[Pod]) -> NodeOccupancy:
    """Returns the nodes without every pod that is leaving, or that any of the groups may preempt."""
    highest = max((preempts_below(group.pod.spec) for group in groups), default=-math.inf)
    return NodeOccupancy(cluster, frozenset(), leaving, highest)


def proof_against(groups: Sequence[PodGroup], occupancy: NodeOccupancy) -> CannotFit | None:
    """Returns a proof that the groups do not all fit, if one is found."""
    room = SharedRoom(occupancy)
    for group in groups:
        if short := room.shortage(group) or _shortage_alone(group, groups, occupancy):
            return CannotFit(group, short)
        room.take(group)
    return None


def _shortage_alone(group: PodGroup, groups: Sequence[PodGroup], occupancy: NodeOccupancy) -> Shortage | None:
    """Returns the bound for one shape, without the rules that another group's pods could help it to meet."""
    subject = group.subject
    if len(groups) > 1:
        affinity = replace(group.pod.spec.affinity, pod_affinity=PodAffinity())
        subject = subject.with_spec(affinity=affinity, topology_spread_constraints=())
    return shortage(Filters(subject, occupancy), group.size)


def _assign(groups: Sequence[PodGroup], cluster: ClusterView) -> Fits | Unknown:
    """Schedules the hardest pods first, and never moves one that it has placed."""
    if sum(group.size for group in groups) > MAX_PODS:
        return Unknown(f"there are more than {MAX_PODS:,} pods to place")
    overlay, assignment, steps = Overlay(cluster), [Counter[str]() for _ in groups], iter(range(MAX_STEPS))

    def fill_nodes(number: int) -> bool:
        group, placed = groups[number], assignment[number]
        before = placed.total()
        while placed.total() < group.size and next(steps, None) is not None:
            node, room = _next_node(group.subject, overlay)
            if not room:
                break
            for _ in range(min(room, group.size - placed.total())):
                # No real pod can have a space in its name.
                name = f"planned {number} {placed.total()}"
                overlay.bind(Pod.planned(group.pod.namespace, name, group.pod.labels, group.pod.spec), node)
                placed[node] += 1
        return placed.total() > before

    waiting, turned_away = sorted(range(len(groups)), key=lambda n: _ease(groups[n].pod)), set[Schedulable]()
    while waiting := [n for n in waiting if assignment[n].total() < groups[n].size]:
        if not schedule(((groups[n].subject, n) for n in waiting), fill_nodes, turned_away):
            return Unknown("no way to place them all was found, and none was ruled out")
    return Fits(assignment)


def _ease(pod: NewPod) -> tuple[bool, int, int]:
    """Returns a sort key that puts confined pods first, and then large ones."""
    spec = pod.spec
    confined = spec.node_selector or spec.affinity.node_affinity.required or spec.claims or spec.host_ports
    return not confined, -spec.node_cost.get("cpu", 0), -spec.node_cost.get("memory", 0)


def _next_node(subject: Schedulable, overlay: Overlay) -> tuple[str, int]:
    """Returns a node that passes every filter now, and how many copies can go there without asking again."""
    state = PreFilterState(Filters(subject, occupancy_without(frozenset(), overlay)))
    limits = [skew.limit(skew.lowest) for skew in state.spreads.skews]
    for group in sorted(state.groups, key=lambda group: -group.pods_per_node):
        if room := max_placeable([group._replace(node_count=1)], [*state.one_per_domain, *limits]):
            return group.node.name, room
    return "", 0
