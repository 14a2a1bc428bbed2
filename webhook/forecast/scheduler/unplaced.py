"""Why no node takes a pod."""

from collections import Counter
from collections.abc import Collection, Container

from webhook.forecast.causes import Basis, Cause
from webhook.forecast.scheduler.count import shortage_on
from webhook.forecast.scheduler.filters import Filters
from webhook.forecast.scheduler.node_groups import PreFilterState
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME, Obstacle, ObstacleKind, summarise
from webhook.forecast.scheduler.plugins.volumes import names_a_node
from webhook.forecast.scheduler.schedulable import Schedulable
from webhook.model.node import Node


def why_unplaced(filters: Filters, leaving: Container[str]) -> Cause:
    """Returns why no node passes. The nodes that are `leaving` are not offered as a remedy."""
    subject = filters.subject
    if subject.impossible:
        return subject.impossible
    if filters.claim_in_use:
        fact = f'claim "{filters.claim_in_use}" is ReadWriteOncePod, and another pod still has it'
        return Cause(fact, "delete that pod", Basis.CLAIM_USE)
    nodes, state = filters.occupancy.cluster.node_table.nodes, PreFilterState(filters, apart=leaving)
    obstacles = Counter[Obstacle]()
    for group in state.groups:
        if group.node.name not in leaving and (obstacle := _lasting(filters, group.node)):
            obstacles[obstacle] += group.node_count
    skewed = any(obstacle.kind is ObstacleKind.SKEWED for obstacle in obstacles)
    if skewed and (short := shortage_on(state, 1)):
        return short.cause
    suited = (
        n for n in nodes if n.name in leaving and not ((found := subject.filter(n)) and found.by_design)
    )
    all_leave = all(obstacle.by_design for obstacle in obstacles) and (any(suited) or not obstacles)
    cause = _none_left(subject, obstacles) if all_leave else summarise(obstacles, subject.fixed_labels)
    return cause.resting_on(Basis.NODE_ROOM | Basis.POD_SHAPE)


def _lasting(filters: Filters, node: Node) -> Obstacle | None:
    """Returns the node's obstacle. A taint or a cordon is named only if the pod would go there without it."""
    obstacle = filters.obstacle(node)
    if obstacle and obstacle.kind in (ObstacleKind.TAINT, ObstacleKind.CORDON) and not obstacle.by_design:
        room, other = filters.room_beside_others(node)
        return obstacle if room else other
    return obstacle


def _none_left(subject: Schedulable, obstacles: Collection[Obstacle]) -> Cause:
    """Returns the cause where the only nodes that the pod is meant for are those that leave."""
    tied = {obstacle.detail for obstacle in obstacles if obstacle.kind is ObstacleKind.VOLUME}
    if volume := next((volume for volume in subject.volumes if volume.claim in tied), None):
        fact = f'claim "{volume.claim}" is tied to {volume.nodes}, and no such node is left'
        if names_a_node(volume, subject.cluster):
            return Cause(fact, "keep that node, or copy the data and give the pod another volume")
        return Cause(fact, "add a node there")
    if wanted := next((o.detail for o in obstacles if o.kind is ObstacleKind.SELECTOR), ""):
        remedy = "allow the pod more nodes" if HOSTNAME in subject.fixed_labels else "add such a node"
        return Cause(f"no node that matches {wanted} is left", remedy)
    return Cause("no node is left", "add nodes")
