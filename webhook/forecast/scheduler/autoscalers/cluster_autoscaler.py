"""cluster-autoscaler shows by its status ConfigMap, or by its Deployment. The status has its groups' counts."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from functools import partial
from weakref import WeakKeyDictionary

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.nodes import NodeTable
from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.creation.new_pod import NewPod
from webhook.forecast.scheduler.autoscalers import Sign
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME
from webhook.forecast.scheduler.pools.pool import (
    NODES,
    CannotBound,
    Limit,
    Member,
    NodeTemplate,
    Pool,
    Shapes,
    Unstated,
    stated,
)
from webhook.forecast.scheduler.pools.sorts import Pools
from webhook.forecast.wording import counted
from webhook.model.cluster_autoscaler import (
    STALE_AFTER,
    SYSTEM_NAMESPACES,
    AutoscalerFlags,
    AutoscalerStatus,
    GroupStatus,
)
from webhook.model.node import CLUSTER_AUTOSCALER, Node
from webhook.model.node_shapes import NodeGroupShape
from webhook.model.quantity import UNIT, Resources
from webhook.model.workloads.scalable import Workload

NAME, KIND = CLUSTER_AUTOSCALER, "node group"
_GKE, _EKS_GROUP = "https://www.googleapis.com/", "eks.amazonaws.com/nodegroup"
# What a cloud adds to the stem that a group's name shares with those of its nodes.
_GROUP_SUFFIX = re.compile(r"-grp$|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$")
_NODE_SUFFIX = re.compile(r"(?<=vmss)\w{6}$|-[^-]*$")
_GIB = UNIT * 2**30
_UNKNOWN = NodeTemplate(unstated=Unstated.ALL)


def signs(cluster: ClusterView, pod: NewPod | None) -> Iterator[Sign]:
    for namespace in cluster.namespaces(AutoscalerStatus):
        for status in cluster.seen(AutoscalerStatus, namespace).values():
            yield Sign(NAME, namespace in SYSTEM_NAMESPACES and not status.deleted)
    for namespace in cluster.cluster_autoscalers:
        yield Sign(NAME, namespace in SYSTEM_NAMESPACES)


def pools(cluster: ClusterView, shapes: Shapes) -> Callable[[], Pools]:
    statuses = [s for name in SYSTEM_NAMESPACES for s in cluster.seen(AutoscalerStatus, name).values()]
    runners = [cluster.by_uid(uid) for name in SYSTEM_NAMESPACES for uid in cluster.cluster_autoscalers[name]]
    known = {runner.template.autoscaler_flags for runner in runners if isinstance(runner, Workload)} - {None}
    flags = (len(known) == 1 and known.pop()) or AutoscalerFlags()
    if len(statuses) != 1 or statuses[0].deleted or len(known) > 1:
        raise CannotBound("its status cannot be read")
    [status], closed = statuses, None
    if status.stale and 2 * flags.scan_interval < STALE_AFTER:
        since = datetime.fromtimestamp(status.written, UTC).strftime("%Y-%m-%d %H:%M UTC")
        closed = Cause(
            f"{NAME} is not running, as its status dates from {since}", "start it again", Basis.REPORT
        )
        if not status.groups:
            only = Pool(autoscaler=NAME, kind=KIND, name="", read_templates=lambda: [_UNKNOWN], closed=closed)
            return lambda: Pools([only])
    elif not status.groups:
        raise CannotBound("its status lists no node groups")
    elif flags.makes_groups or any(_is_made_on_demand(group, shapes) for group in status.groups):
        raise CannotBound("it may make new node groups")
    caps, census = list(_caps(flags, cluster)), _census(cluster.node_table)
    strays = census.strays(status.groups)
    return lambda: Pools(_pool(group, census, strays, flags, caps, closed, shapes) for group in status.groups)


def _is_made_on_demand(group: GroupStatus, shapes: Shapes) -> bool:
    """Nothing shows whether GKE may provision new pools, so there it takes the policy's word."""
    return group.name.startswith(_GKE) and ("-nap-" in group.name or not shapes.node_groups)


class _Census:
    """Today's nodes by the stem of their name, and one template for each sort among them."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        self.nodes: dict[str, list[Node]] = {}
        self.templates: dict[str, NodeTemplate] = {}
        sorts: dict[object, NodeTemplate] = {}
        for node in nodes:
            checkpoint()
            eks = node.labels.get(_EKS_GROUP)
            self.nodes.setdefault(f"eks-{eks}" if eks else _NODE_SUFFIX.sub("", node.name), []).append(node)
            labels = {k: v for k, v in node.labels.items() if k != HOSTNAME and v != node.name}
            taints = tuple(taint for taint in node.taints if taint.is_of_group)
            sort = (frozenset(labels.items()), taints, *node.allocatable.items())
            if sort not in sorts:
                sorts[sort] = NodeTemplate(
                    labels=stated(labels),
                    unstated=Unstated.NONE,
                    taints=taints,
                    allocatable=node.allocatable,
                    capacity=_capacity(node.allocatable),
                    assumed=True,
                )
            self.templates[node.name] = sorts[sort]

    def members(self, group: GroupStatus) -> list[Node] | None:
        """Returns the group's nodes, if their names show which they are."""
        found = self.nodes.get(_GROUP_SUFFIX.sub("", group.name.rpartition("/")[2]), [])
        return found if len(found) >= group.registered else None

    def strays(self, groups: Sequence[GroupStatus]) -> list[Node]:
        """Returns the nodes that any group whose own are not known may have."""
        known = [self.members(group) for group in groups]
        if None not in known:
            return []
        taken = {id(nodes) for nodes in known}
        return [node for nodes in self.nodes.values() if id(nodes) not in taken for node in nodes]


_censuses: WeakKeyDictionary[NodeTable, _Census] = WeakKeyDictionary()


def _census(table: NodeTable) -> _Census:
    """The index keeps its table until a node changes."""
    if (table := table.origin) not in _censuses:
        _censuses[table] = _Census(table.nodes)
    return _censuses[table]


def _pool(
    group: GroupStatus,
    census: _Census,
    strays: Sequence[Node],
    flags: AutoscalerFlags,
    caps: Sequence[Limit],
    closed: Cause | None,
    shapes: Shapes,
) -> Pool:
    checkpoint()
    name, members = group.name.rpartition("/")[2], census.members(group)
    title = f'{KIND} "{name}"'
    matching = (s for s in shapes.node_groups if fnmatchcase(group.name, s.name) or fnmatchcase(name, s.name))
    shape = next(matching, None)
    # The status may be a scan behind. A node that is not ready is about to be so, or to be replaced.
    ready = group.ready if members is None else min(group.ready, sum(not node.lost for node in members))
    most, words = max(group.maximum, group.target), f"maximum of {counted(group.maximum, 'node')}"
    limit = Limit(title, NODES, most * UNIT, ready * UNIT, words, partial(_raising, "maxSize", UNIT))
    removes = flags.scales_down and group.target > group.minimum
    return Pool(
        autoscaler=NAME,
        kind=KIND,
        name=name,
        read_templates=partial(_templates, group, shape, census, members, strays),
        limits=[limit, *caps],
        closed=closed,
        least_priority=flags.priority_cutoff,
        is_starting=group.coming > 0,
        is_identified=members is not None,
        backoff=group.backoff,
        removable=partial(_removable, members, strays, shape) if removes else None,
        keeps_nodes=not flags.scales_down,
    )


def _templates(
    group: GroupStatus,
    shape: NodeGroupShape | None,
    census: _Census,
    members: Sequence[Node] | None,
    strays: Sequence[Node],
) -> list[NodeTemplate]:
    """A group's nodes are taken to be alike, as cluster-autoscaler takes them."""
    nodes = members if members is not None else () if shape or not group.registered else strays
    live = list(dict.fromkeys(census.templates[node.name] for node in nodes))
    if shape is None:
        return live or [_UNKNOWN]
    taints = tuple(taint for taint in shape.taints if taint.effect != "PreferNoSchedule")
    declared = NodeTemplate(
        labels=stated(shape.labels),
        taints=taints,
        allocatable=shape.allocatable,
        capacity=_capacity(shape.allocatable),
        assumed=True,
    )
    return [declared, *live]


def _removable(
    members: Sequence[Node] | None, strays: Sequence[Node], shape: NodeGroupShape | None, now: float
) -> Iterator[Member]:
    for node in strays if members is None else members:
        # An empty node of the group that the pod cannot use has been cordoned, or else is not of this group.
        may_be_own = members is not None or (
            node.cordoned and (not shape or shape.labels.items() <= node.labels.items())
        )
        if may_be_own and not (node.kept or node.lost):
            yield Member(node.name, _capacity(node.allocatable))


def _capacity(allocatable: Resources) -> Resources:
    """Returns the least capacity that such a node can have."""
    cores = -(-allocatable.get("cpu", 0) // UNIT) * UNIT
    return {"cpu": cores, "memory": allocatable.get("memory", 0), NODES: UNIT}


def _caps(flags: AutoscalerFlags, cluster: ClusterView) -> Iterator[Limit]:
    """Yields the limits on the whole cluster, which count every node."""
    for flag, resource, most, unit in (
        ("--max-nodes-total", NODES, flags.max_nodes_total, UNIT),
        ("--cores-total", "cpu", flags.cores_total, UNIT),
        ("--memory-total", "memory", flags.memory_total, _GIB),
    ):
        if most > 0:
            census = _census(cluster.node_table)
            sound = (node for nodes in census.nodes.values() for node in nodes if not node.lost)
            used = sum(census.templates[node.name].capacity[resource] for node in sound)
            yield Limit(NAME, resource, most * unit, used, f"{flag} of {most}", partial(_raising, flag, unit))


def _raising(setting: str, unit: int, amount: int) -> tuple[str, str]:
    return setting, str(-(-amount // unit))
