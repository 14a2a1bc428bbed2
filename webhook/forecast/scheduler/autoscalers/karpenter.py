"""Karpenter shows by its API group, even before its first node. Its NodePools say what it can add."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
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
    by_label,
    stated,
)
from webhook.forecast.scheduler.pools.sorts import Pools
from webhook.forecast.wording import titled
from webhook.model.autoscalers import APIService
from webhook.model.karpenter import EMPTY, GROUP, POOL_LABEL, UNDERUTILIZED, NodeClaim, NodePool
from webhook.model.node import ARCH_LABEL, KARPENTER, TYPE_LABEL, ZONE_LABEL, Node
from webhook.model.node_shapes import InstanceType
from webhook.model.quantity import UNIT, format_amount, rounded_up
from webhook.model.selector import Requirement

NAME = KARPENTER
# Consolidation runs all the time, so a node that it has been free to take for this long is one that it cannot.
_SETTLED_AFTER = 600
_UNKNOWN = NodeTemplate()
# The names of AWS's types give their cpus. Those of Google's and Azure's may, which a live sibling has to show.
_XLARGE = re.compile(r"(?P<family>[a-z][a-z\d-]+\.)(?:(?P<count>\d*)xlarge|nano|micro|small|medium|large)")
_NUMBERED = re.compile(r"(?P<family>.+-|Standard_[A-Z]+)(?P<count>\d+)(?P<rest>|[a-z]*_v[3-9])")


def signs(cluster: ClusterView, pod: NewPod | None) -> Iterator[Sign]:
    if cluster.seen(NodePool) or any(name.endswith(f".{GROUP}") for name in cluster.seen(APIService)):
        yield Sign(NAME)


def pools(cluster: ClusterView, shapes: Shapes) -> Callable[[], Pools]:
    if unread := next((kind for kind in (NodePool, NodeClaim) if not cluster.is_complete(kind)), None):
        raise CannotBound(f"its {unread.kind}s cannot be read")
    if not cluster.seen(NodePool) and f"v1.{GROUP}" not in cluster.seen(APIService):
        raise CannotBound(f"the cluster does not serve NodePools in {GROUP}/v1")
    return partial(cluster.of_nodes, shapes, partial(_in_order, shapes))


def _in_order(shapes: Shapes, view: ClusterView) -> Pools:
    records = sorted(view.seen(NodePool).values(), key=lambda pool: (-pool.weight, pool.name))
    replacing = {node.labels.get(POOL_LABEL) for node in view.seen(Node).values() if _is_replaced(node)}
    return Pools(_pool(record, view, shapes, is_replacing=record.name in replacing) for record in records)


def _pool(record: NodePool, cluster: ClusterView, shapes: Shapes, *, is_replacing: bool) -> Pool:
    checkpoint()
    title, used = titled(record.kind, record.name), cluster.claimed_by(record.name)
    starting = cluster.starting_claims(record.name)
    return Pool(
        autoscaler=NAME,
        kind=record.kind,
        name=record.name,
        read_templates=partial(_templates, record, cluster, shapes),
        limits=[
            Limit(
                title,
                name,
                most,
                used.get(name, 0),
                f"limit of {name}={format_amount(name, most)}",
                partial(_raising, name),
                firm=name != NODES,
            )
            for name, most in record.limits.items()
        ],
        rules=_rules(record),
        taints=record.taints,
        closed=_closed(record, title),
        is_given=partial(_is_given, record, cluster),
        coming=[node for claim in starting if (node := _coming(claim, cluster))],
        is_starting=any(not claim.capacity for claim in starting),
        removable=partial(_removable, record, cluster)
        if EMPTY in record.disrupts_for or is_replacing
        else None,
        reserves=partial(_reserves, record, cluster),
        keeps_nodes=record.disrupts_for.isdisjoint((EMPTY, UNDERUTILIZED)),
        plans_spreads=True,
    )


@lru_cache(maxsize=1024)
def _rules(record: NodePool) -> dict[str, list[Requirement]]:
    return by_label(record.requirements)


def _raising(name: str, amount: int) -> tuple[str, str]:
    whole = -(-amount // UNIT) * UNIT
    return f"limits.{name}", format_amount(name, rounded_up(name, whole))


def _closed(record: NodePool, title: str) -> Cause | None:
    if record.deleting:
        return Cause(f"{title} is being deleted", "add another NodePool")
    if record.static:
        return Cause(f"{title} keeps a fixed number of nodes", "raise its replicas")
    if record.fault:
        return Cause(f"{title} is not ready ({record.fault})", "repair it, or its node class", Basis.REPORT)
    return None


def _is_given(record: NodePool, cluster: ClusterView, key: str) -> bool:
    """Each cloud provider has labels of its own, which show by its domain or on the nodes that it has made."""
    domain = ".".join(record.provider.split(".")[-2:])
    if domain and key.partition("/")[0].endswith(domain) and "/" in key:
        return True
    claim = next(iter(cluster.claims_of(record.name)), None)
    node = claim and cluster.seen(Node).get(claim.node)
    return bool(node and "/" in key and key in node.labels)


def _reserves(record: NodePool, cluster: ClusterView) -> bool:
    """Every provider keeps some of a node from pods by default, so only a live node shows that it does not."""
    claims = cluster.claims_by_type(record.name).values()
    return all(claim.allocatable.get("cpu", 0) < claim.capacity.get("cpu", 0) for claim in claims)


def _coming(claim: NodeClaim, cluster: ClusterView) -> Node | None:
    """Returns the node that a claim is to become, unless it is not launched or takes pods already."""
    node, launch = cluster.seen(Node).get(claim.node), claim.launch
    if not (launch and claim.allocatable):
        return None
    if (
        node
        and (node.taints, node.lost) == (launch.taints, False)
        and node.allocatable.keys() >= claim.allocatable.keys()
    ):
        return None
    name = f"({claim.name})"
    labels = (node.labels if node else {}) | launch.labels | {HOSTNAME: name}
    return Node.planned(name, labels, claim.allocatable, launch.taints)


def _removable(record: NodePool, cluster: ClusterView, now: float) -> Iterator[Member]:
    nodes = cluster.seen(Node)
    for claim in cluster.claims_of(record.name):
        node = nodes.get(claim.node)
        if node and (_is_replaced(node) or (EMPTY in record.disrupts_for and not node.kept)):
            repacked = UNDERUTILIZED in record.disrupts_for and now < claim.quiet_since + _SETTLED_AFTER
            yield Member(node.name, {**claim.capacity, NODES: UNIT}, repacked)


def _is_replaced(node: Node) -> bool:
    return node.lost or node.leaving


def _templates(record: NodePool, cluster: ClusterView, shapes: Shapes) -> Sequence[NodeTemplate]:
    """Returns the types that the pool lists, or else all there are. A live claim is the best word on a size."""
    catalogue, live = _catalogue(record, shapes), cluster.claims_by_type(record.name)
    rules = _rules(record).get(TYPE_LABEL, ())
    named = next((rule.values for rule in rules if rule.operator == "In"), None)
    declared = shapes.instance_types
    # A catalogue that lacks the type of a live node is not the whole of it.
    is_whole = bool(declared) and live.keys() <= declared.keys()
    names = named or (*catalogue, *(name for name in live if name not in declared), *[""] * (not is_whole))
    found = []
    for name in names:
        if claim := live.get(name):
            found.append(_of_claim(claim, catalogue.get(name)))
        elif name in catalogue:
            found.append(catalogue[name])
        elif name not in declared:
            found.append(_undeclared(name, cluster))
    return found


@lru_cache(maxsize=256)
def _catalogue(record: NodePool, shapes: Shapes) -> dict[str, NodeTemplate]:
    """Returns the declared types that meet the pool's requirements."""
    found, rules = {}, _rules(record)
    for name, entry in shapes.instance_types.items():
        checkpoint()
        template = _of_entry(entry)
        allowed = (
            any(all(rule.accepts(value) for rule in rules[key]) for value in template.labels[key])
            for key in rules.keys() & template.labels.keys()
        )
        if all(allowed):
            found[name] = template
    return found


@lru_cache(maxsize=4096)
def _of_entry(entry: InstanceType) -> NodeTemplate:
    return NodeTemplate(
        name=entry.name,
        labels=stated(entry.labels | {TYPE_LABEL: entry.name})
        | ({ZONE_LABEL: entry.zones} if entry.zones else {}),
        allocatable=entry.capacity | entry.allocatable,
        capacity={**entry.allocatable, **entry.capacity, NODES: UNIT},
        assumed=True,
    )


@lru_cache(maxsize=1024)
def _of_claim(claim: NodeClaim, declared: NodeTemplate | None) -> NodeTemplate:
    known = {TYPE_LABEL: claim.instance_type} | ({ARCH_LABEL: claim.arch} if claim.arch else {})
    return NodeTemplate(
        name=claim.instance_type,
        labels=declared.labels if declared else stated(known),
        allocatable=claim.allocatable,
        capacity={**claim.capacity, NODES: UNIT},
        assumed=declared is not None,
    )


def _undeclared(name: str, cluster: ClusterView) -> NodeTemplate:
    """Returns a type of which the pool has no node. Another pool's node class may give it other disks and pods."""
    if not name:
        return _UNKNOWN
    if other := cluster.claim_of_type(name):
        sure = {key: n for key, n in other.capacity.items() if key in ("cpu", "memory") or "/" in key}
        return replace(_of_claim(other, None), allocatable=sure, capacity={**sure, NODES: UNIT})
    return _by_name(name, tuple(filter(None, map(cluster.claim_of_type, cluster.claimed_types))))


@lru_cache(maxsize=1024)
def _by_name(name: str, live: tuple[NodeClaim, ...]) -> NodeTemplate:
    """Returns a type of which no node exists, with the most cpu that its name allows and its family's arch."""
    labels, (family, cpus) = {TYPE_LABEL: name}, _size_in(name)
    siblings = [claim for claim in live if family and _size_in(claim.instance_type)[0] == family]
    agree = [_size_in(claim.instance_type)[1] * UNIT == claim.capacity.get("cpu") for claim in siblings]
    if not (_XLARGE.fullmatch(name) or (agree and all(agree))):
        return NodeTemplate(
            name=name, labels=stated(labels), likely={"cpu": cpus * UNIT} if cpus and not agree else {}
        )
    if arch := next((claim.arch for claim in siblings if claim.arch), None):
        labels[ARCH_LABEL] = arch
    return NodeTemplate(name=name, labels=stated(labels), at_most={"cpu": cpus * UNIT}, assumed=True)


def _size_in(name: str) -> tuple[str, int]:
    """Returns a type's family and the cpus that its name stands for; no family if it is of no known form."""
    if found := _XLARGE.fullmatch(name):
        # c4.8xlarge and d2.8xlarge have 36.
        count = int(found["count"] or 1) + (name in ("c4.8xlarge", "d2.8xlarge"))
        return found["family"], 2 if found["count"] is None else 4 * count
    found = _NUMBERED.fullmatch(name)
    return (found["family"] + found["rest"], int(found["count"])) if found else ("", 0)
