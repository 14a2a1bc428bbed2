"""Spread constraints once new nodes bring new domains, as the scheduler sees them and as Karpenter does."""

from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.forecast.scheduler.filters import Filters
from webhook.forecast.scheduler.plugins.domains import NodeGroup, by_domain, max_placeable
from webhook.forecast.scheduler.plugins.spread import Skew
from webhook.forecast.scheduler.pools.offers import Offers, Size, listed
from webhook.forecast.scheduler.pools.pool import Pool, canonical
from webhook.model.karpenter import CAPACITY_TYPE


def with_new_domains(skew: Skew, new: Sequence[NodeGroup]) -> Skew | None:
    """Returns the spread with as few new domains as it needs; None if it then holds nothing back.

    A domain counts only once it has a node, so at best one that would hold the others back never gets one.
    """
    lacking = skew.rule.min_domains - len(skew.counts)
    domains = {
        d: groups for d, groups in by_domain(new, skew.rule.topology_key).items() if d not in skew.counts
    }
    if lacking <= 0 or not domains:
        return skew
    if None in domains:
        return replace(skew, rule=replace(skew.rule, min_domains=1)) if skew.counts else None
    best = nlargest(lacking, filter(None, domains), key=lambda domain: max_placeable(domains[domain], []))
    return replace(skew, counts=skew.counts | dict.fromkeys(best, 0))


def planned_domains(
    skew: Skew, pools: Iterable[Pool], offers: Offers, filters: Filters
) -> dict[str, Pool | None]:
    """Returns the domains that Karpenter counts, each with its first pool, which need not suit the pod."""
    key, found = canonical(skew.rule.topology_key), dict[str, Pool | None].fromkeys(skew.counts)
    for pool in pools:
        checkpoint()
        barred = skew.rule.node_taints_policy == "Honor" and filters.subject.fit.untolerated(pool.taints)
        if pool.plans_spreads and not (pool.closed or barred):
            values = {value for template in pool.templates for value in listed(pool, template, key) or ()}
            allowed = (v for v in sorted(values) if all(r.accepts(v) for r in pool.rules.get(key, ())))
            found |= {value: found.get(value) or pool for value in allowed}
    own = [rule for choice in offers.choices for rule in choice.get(key, ())]
    return {domain: pool for domain, pool in found.items() if all(rule.accepts(domain) for rule in own)}


def planned_level(skew: Skew, reach: Mapping[str, int]) -> int:
    """Returns the count in a domain at which Karpenter starts no more nodes there, given what each can reach."""
    return skew.rule.max_skew + (min(reach.values()) if len(reach) >= skew.rule.min_domains else 0)


def largest_started(pool: Pool, sizes: Sequence[Size], pods: int) -> int:
    """Returns the most room on a node that Karpenter starts for up to that many pods.

    It takes the cheapest, and within a family that is the smallest. A spot price follows no such rule.
    """
    enough: dict[object, int] = {}
    on_demand = not all(rule.accepts("spot") for rule in pool.rules.get(CAPACITY_TYPE, ()))
    for size in sizes:
        template, is_priced = size.template, on_demand and size.is_known
        family = (template.name.replace(".", "-").rpartition("-")[0] or template) if is_priced else template
        if size.room >= pods:
            enough[family] = min(size.room, enough.get(family, size.room))
    return max([*enough.values(), *(size.room for size in sizes if size.room < pods)])
