"""Which of the node autoscalers' pools can be bounded, and the policy lines that today's nodes teach."""

from collections.abc import Iterator, Mapping, Sequence

import msgspec

from webhook.cluster.view import ClusterView
from webhook.forecast.scheduler.pools.pool import NO_SHAPES, NODES, Pool, Shapes, Unstated
from webhook.forecast.scheduler.supply import Unbounded, pools_of, signs_in
from webhook.forecast.wording import listed
from webhook.model.karpenter import NodePool
from webhook.model.node import ARCH_LABEL, CLUSTER_AUTOSCALER, KARPENTER, TYPE_LABEL, Node
from webhook.model.quantity import Resources, format_amount

_NAMED = 5


def _pools(cluster: ClusterView, shapes: Shapes) -> Iterator[tuple[str, list[Pool] | Unbounded]]:
    for name, trusted in signs_in(cluster):
        if trusted and name in (KARPENTER, CLUSTER_AUTOSCALER):
            pools = pools_of(name, cluster, shapes)
            yield name, pools if isinstance(pools, Unbounded) else list(pools())


def bounds_in(cluster: ClusterView, shapes: Shapes) -> Iterator[str]:
    """Yields one line for each sort of pool."""
    for name, pools in _pools(cluster, shapes):
        if isinstance(pools, Unbounded):
            yield f"no pool of {name} can be bounded, as {pools.reason}"
            continue
        sorts: dict[str, list[str]] = {}
        for pool in pools:
            sorts.setdefault(pool.closed.fact if pool.closed else _bound_of(pool), []).append(pool.name)
        for words, names in sorts.items():
            is_closed = any(pool.closed and pool.closed.fact == words for pool in pools)
            yield words if is_closed else f"{pools[0].kind}s {words}: {listed(names, _NAMED)}"


def _bound_of(pool: Pool) -> str:
    setting = "instanceTypes" if pool.autoscaler == KARPENTER else "nodeGroups"
    if all(template.allocatable for template in pool.templates):
        return "that can be bounded" if pool.limits else "of known sizes, which have no limits"
    if any(limit.resource != NODES for limit in pool.limits):
        return f"that can be bounded only by their limits until {setting} is set"
    return f"that cannot be bounded until {setting} is set"


def learned_policy(cluster: ClusterView) -> list[str]:
    """Returns YAML for the sizes that have a live node, or no lines if none has."""
    lines = []
    for name, pools in _pools(cluster, NO_SHAPES):
        if not isinstance(pools, Unbounded):
            lines += _instance_types(cluster, pools) if name == KARPENTER else _node_groups(pools)
    return lines


def _instance_types(cluster: ClusterView, pools: Sequence[Pool]) -> list[str]:
    claims = {
        name: claim for pool in cluster.seen(NodePool) for name, claim in cluster.claims_by_type(pool).items()
    }
    entries = []
    for name, claim in sorted(claims.items()):
        labels = node.labels if (node := cluster.seen(Node).get(claim.node)) else {}
        of_type = {
            k: v for k, v in labels.items() if k == ARCH_LABEL or ("karpenter" in k and _is_of_type(k))
        }
        sizes = {"capacity": _written(claim.capacity), "allocatable": _written(claim.allocatable)}
        entries.append({"name": name, **sizes, "labels": of_type})
    unlisted = [
        pool.name for pool in pools if not any(r.operator == "In" for r in pool.rules.get(TYPE_LABEL, ()))
    ]
    warning = (
        [
            f"# First add every other type that {listed(unlisted)} may use: this is taken for the whole catalogue."
        ]
        if unlisted
        else []
    )
    return [*warning, *_yaml("instanceTypes", entries)] if entries else []


def _is_of_type(key: str) -> bool:
    return key.partition("/")[2].startswith(("instance-", "sku-"))


def _node_groups(pools: Sequence[Pool]) -> list[str]:
    entries = []
    for pool in pools:
        if not (
            pool.is_identified and all(template.unstated is Unstated.NONE for template in pool.templates)
        ):
            continue
        first, *others = pool.templates
        entries.append(
            {
                "name": pool.name,
                "allocatable": _written(first.allocatable),
                "labels": {
                    k: v[0] for k, v in first.labels.items() if all(o.labels.get(k) == v for o in others)
                },
                "taints": [taint for taint in first.taints if all(taint in other.taints for other in others)],
            }
        )
    return _yaml("nodeGroups", entries) if entries else []


def _written(resources: Resources) -> dict[str, str]:
    return {name: format_amount(name, amount) for name, amount in resources.items() if amount}


def _yaml(key: str, entries: Sequence[Mapping[str, object]]) -> list[str]:
    """JSON is YAML, and keeps each entry to one line."""
    return [
        f"{key}:",
        *(f"  - {msgspec.json.format(msgspec.json.encode(e), indent=0).decode()}" for e in entries),
    ]
