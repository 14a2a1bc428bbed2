"""Workloads that all grow at once: the pods that only new nodes would take, and whether any order places them."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.nodes import NodeTable
from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Stage
from webhook.forecast.creation.new_pod import without_own_claims
from webhook.forecast.scheduler.pools.additions import Addition, additions_for, merged
from webhook.forecast.scheduler.schedulable import schedulable
from webhook.forecast.scheduler.shared_room import PodGroup, SharedRoom
from webhook.forecast.scheduler.together import Unknown, occupancy_for, place
from webhook.forecast.workloads.demand import FIXED_NODES, Demand
from webhook.forecast.workloads.placement import Placing, placement_ceiling
from webhook.model.node import Node
from webhook.model.quantity import add_to


class _Shape(NamedTuple):
    # Rows of the node table.
    nodes: frozenset[int]
    cost: tuple[tuple[str, int], ...]


def beyond_todays_nodes(demands: Sequence[Demand], cluster: ClusterView) -> list[int]:
    """Returns, for each demand, the pods for which today's nodes have no room once those before it are served."""
    groups = [_group(demand, cluster) for demand in demands]
    leaving = frozenset(pod for demand in demands for pod in demand.removed_first)
    room, left = SharedRoom(occupancy_for(groups, cluster, leaving)), []
    for demand, group in zip(demands, groups, strict=True):
        alone = placement_ceiling(
            replace(demand, assumed=replace(demand.assumed, autoscaling=FIXED_NODES)), cluster
        )
        fits = alone.count - len(demand.placed) if alone and alone.stage is Stage.PLACEMENT else group.size
        fits = fits if cluster.all(Node) else 0
        if short := room.shortage(group._replace(size=fits)):
            fits = short.fits
        room.take(group._replace(size=fits))
        left.append(group.size - fits)
    return left


def additions_in(beyond: Iterable[tuple[Demand, int]], cluster: ClusterView) -> list[Addition]:
    """Returns the nodes that pools will add, given each demand's pods for which today's nodes have no room."""
    found: list[Addition] = []
    for demand, pods in beyond:
        placing = Placing(demand, cluster)
        if pods and (growth := placing.supply.growth(placing.filters())):
            fits = growth.fits(wanted := demand.wanted - len(demand.placed), growth.left) >= wanted
            found += additions_for(growth, pods, growth.left if fits else growth.after_removals())
    return merged(found)


def placement_doubt(demands: Sequence[Demand], cluster: ClusterView) -> str:
    """Returns why pods against which no shortage was proved may still not all be placed."""
    groups = [group for demand in demands if (group := _group(demand, cluster)).size]
    # Several are placed together by their own forecasts.
    if len(groups) == 1 and isinstance(placement := place(groups, cluster), Unknown):
        return f"whether the pods fit is not known, as {placement.reason}"
    table, pods, usable = cluster.node_table, Counter[_Shape](), dict[str, frozenset[int]]()
    for group in groups:
        spec = group.pod.spec
        if (rules := repr((spec.node_selector, spec.affinity.node_affinity, spec.tolerations))) not in usable:
            fit = group.subject.fit
            usable[rules] = frozenset(row for row, node in enumerate(table.nodes) if fit.filter(node) is None)
        pods[_Shape(usable[rules], tuple(sorted(spec.node_cost.items())))] += group.size
    for nodes in {shape.nodes for shape in pods} if len(pods) > 1 else ():
        rivals = {shape: count for shape, count in pods.items() if not nodes.isdisjoint(shape.nodes)}
        wanted: dict[str, int] = {}
        for shape, count in rivals.items():
            add_to(wanted, dict(shape.cost), count)
        for shape in (shape for shape in rivals if shape.nodes == nodes):
            if not (_cannot_be_shut_out(shape, wanted, table) or _has_spare_slots(shape, rivals, table)):
                return "the pods fit together, and the order in which they are placed could leave one no room"
    return ""


def _group(demand: Demand, cluster: ClusterView) -> PodGroup:
    pod = without_own_claims(demand.pod, demand.state.workload)
    return PodGroup(schedulable(pod, cluster), max(0, demand.wanted - len(demand.placed)))


def _cannot_be_shut_out(shape: _Shape, wanted: dict[str, int], table: NodeTable) -> bool:
    """Returns whether all the other new pods together are too small to close every node to this one."""
    checkpoint()
    closed = 0
    for name, size in shape.cost:
        free = table.free(name)
        to_close = sorted(max(0, free[row] - size + 1) for row in shape.nodes)
        closed += bisect_right(list(accumulate(to_close)), wanted.get(name, 0) - size)
    return closed < len(shape.nodes)


def _has_spare_slots(shape: _Shape, rivals: dict[_Shape, int], table: NodeTable) -> bool:
    """Returns whether there is room even if each pod spoils as many places of this size as it could."""
    sizes = {name: size for name, size in shape.cost if size}
    slots = sum(
        max(0, min(table.free(name)[row] // size for name, size in sizes.items())) for row in shape.nodes
    )
    spoilt = sum(
        count * max(-(-cost // sizes[name]) for name, cost in rival.cost if name in sizes)
        for rival, count in rivals.items()
    )
    return spoilt <= slots
