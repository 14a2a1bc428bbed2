"""Placing pods of several shapes together. A search that fails proves nothing, so there are three answers."""

import math
from collections import Counter, deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.forecast.new_pod import NewPod
from webhook.forecast.placement.confinement import fixed_labels, rules_of
from webhook.forecast.placement.domains import max_placeable
from webhook.forecast.placement.fit import Shortage, shortage
from webhook.forecast.placement.occupancy import NodeOccupancy, preempts_below
from webhook.forecast.placement.prefilter import PreFilterState
from webhook.forecast.placement.shared_room import PodGroup, SharedRoom, volume_affinities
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
        return proof_against(groups, occupancy_for(groups, cluster, frozenset())) or _search(groups, cluster)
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
    spec = group.pod.spec
    if len(groups) > 1:
        affinity = replace(spec.affinity, pod_affinity=PodAffinity())
        spec = replace(spec, affinity=affinity, topology_spread_constraints=())
    volumes = volume_affinities(group.pod, occupancy.cluster)
    filters, fixed = [volume.filter for volume in volumes], fixed_labels(rules_of(spec, volumes))
    return shortage(replace(group.pod, spec=spec), "", group.size, occupancy, filters, fixed)


def _search(groups: Sequence[PodGroup], cluster: ClusterView) -> Fits | Unknown:
    """Places the hardest pods first, and never moves one that it has placed."""
    if sum(group.size for group in groups) > MAX_PODS:
        return Unknown(f"there are more than {MAX_PODS:,} pods to place")
    overlay, assignment = Overlay(cluster), [Counter[str]() for _ in groups]
    waiting = deque(
        sorted((n for n, group in enumerate(groups) if group.size), key=lambda n: _ease(groups[n].pod))
    )
    refused = 0
    for _ in range(MAX_STEPS):
        if refused == len(waiting):
            break
        group, placed = groups[waiting[0]], assignment[waiting[0]]
        node, room = _next_node(group.pod, overlay)
        for _ in range(min(room, group.size - placed.total())):
            # No real pod can have a space in its name.
            name = f"planned {waiting[0]} {placed.total()}"
            overlay.bind(Pod.planned(group.pod.namespace, name, group.pod.labels, group.pod.spec), node)
            placed[node] += 1
        # One that finds no node waits for the others, which may be what its affinity or spread needs.
        refused = 0 if room else refused + 1
        if not room:
            waiting.rotate(-1)
        elif placed.total() == group.size:
            waiting.popleft()
    return (
        Unknown("no way to place them all was found, and none was ruled out") if waiting else Fits(assignment)
    )


def _ease(pod: NewPod) -> tuple[bool, int, int]:
    """Returns a sort key that puts confined pods first, and then large ones."""
    spec = pod.spec
    confined = spec.node_selector or spec.affinity.node_affinity.required or spec.claims or spec.host_ports
    return not confined, -spec.node_cost.get("cpu", 0), -spec.node_cost.get("memory", 0)


def _next_node(pod: NewPod, overlay: Overlay) -> tuple[str, int]:
    """Returns a node that passes every filter now, and how many copies can go there without asking again."""
    occupancy = NodeOccupancy(overlay, frozenset(), frozenset(), -math.inf, final=True)
    state = PreFilterState(pod, "", occupancy, [volume.filter for volume in volume_affinities(pod, overlay)])
    limits = [skew.limit(skew.lowest) for skew in state.spreads.skews]
    for group in sorted(state.groups, key=lambda group: -group.pods_per_node):
        if room := max_placeable([group._replace(node_count=1)], [*state.one_per_domain, *limits]):
            return group.node.name, room
    return "", 0
