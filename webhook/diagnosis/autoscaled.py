"""Why a node autoscaler has given a pending pod no node, or that one is on its way."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from webhook.forecast.causes import Cause
from webhook.forecast.scheduler.pools.explanation import (
    at_limits,
    explained,
    lacks_domain,
    not_offered,
    one_each,
    too_small,
)
from webhook.forecast.scheduler.pools.growth import Growth
from webhook.forecast.scheduler.pools.offers import ENDLESS
from webhook.forecast.scheduler.pools.pool import Pool
from webhook.forecast.wording import listed, shorten
from webhook.model.quantity import UNIT, Resources, format_amount

_OF_KARPENTER, _OF_CLUSTER_AUTOSCALER = "Failed to schedule pod", "pod didn't trigger scale-up"
_FULL_POOL = re.compile(r"(?:exceed limits|limits have been exhausted) for nodepool \(NodePool=([^)]+)\)")
_TOO_LARGE = re.compile(
    r"(type|or) ha[sd] enough resources|type satisfied resources|had the required resources"
)
_POOL_OF_CLAUSE = re.compile(r"karpenter\.sh/nodepool In \[([^\] ]+)\]")
_NO_TYPE = re.compile(r"no instance type (met|has the required offering|which|had enough resources or)")
_UNSOLD = re.compile(r"(had a|has the) required offering")
_TOPOLOGY = re.compile(
    r"unsatisfiable topology constraint for (pod anti-affinity|topology spread), key=(\S+)"
)
_LONGEST_QUOTE = 200
# Of a type of general purpose; and the cpus that one with a device may have at the least.
_MEMORY_PER_CPU, _CPUS_WITH_DEVICE = 4 * 2**30, 8


def autoscaler_cause(
    growth: Growth, pods: int, events: Sequence[tuple[str, str]], today: Cause
) -> Cause | None:
    """Takes how many such pods are pending, and the Events of one. None means that the pools have no bearing."""
    suited, said = growth.suited(), next((m for _, m in events if m.startswith(_OF_KARPENTER)), "")
    if ruled_out := _too_small_by_report(said, growth, suited):
        return _reported_too_small(ruled_out, growth)
    rules = growth.filters.subject.rules
    if suited and rules and growth.is_plain and _found_unsold(said, suited) == suited:
        return not_offered(suited[0], rules)
    open_pools = [pool for pool in suited if growth.sizes_of(pool, growth.left)]
    # The bound would count nodes of an unknown size, where Karpenter has said that it has none.
    is_refuted = any(not growth.has_known_size(pool) for pool in _found_too_small(said, growth, open_pools))
    if not is_refuted and (fits := growth.fits(pods, growth.left)) < pods:
        is_tried = open_pools or any(map(growth.has_known_size, suited))
        untried = bool(suited) and suited[0].plans_spreads and not is_tried
        return explained(growth, pods, fits, growth.left, today, untried=untried)
    if starting := [*growth.coming, *(pool for pool in suited if pool.is_starting)]:
        return Cause(f"the pod waits for a node of {starting[0].title}, which is on its way", "wait")
    if failed := next((pool for pool in suited if pool.backoff), None):
        fact = f"the cloud gave {failed.title} no node: {shorten(failed.backoff, _LONGEST_QUOTE)}"
        return Cause(fact, "remove that cause, and it tries again within half an hour")
    # What cannot be read of the pools shows only in what their autoscaler has said.
    for _, message in events if open_pools else ():
        if message.startswith(_OF_KARPENTER):
            return _said_by_karpenter(message, growth, pods, suited, open_pools)
        if message.startswith(_OF_CLUSTER_AUTOSCALER):
            return _said_by_cluster_autoscaler(message, growth, pods, suited, open_pools)
    if not open_pools:
        return None
    fact = f"{today.fact}, and {open_pools[0].autoscaler} has yet to add a node to {open_pools[0].title}"
    return Cause(fact, f"wait, or see that {open_pools[0].autoscaler} is running")


def _too_small_by_report(message: str, growth: Growth, suited: Sequence[Pool]) -> Pool | None:
    """Returns a pool that Karpenter has found too small, if no pool's limit is the likelier cause."""
    small = [
        pool for pool in _found_too_small(message, growth, suited) if not _hides_larger_types(pool, growth)
    ]
    # What is too large for a pool that may use any type is too large for all.
    unrestricted = (
        pool for pool in small if not any("instance" in key or "sku" in key for key in pool.rules)
    )
    return next(unrestricted, small[0] if small and len(small) == len(suited) else None)


def _reported_too_small(pool: Pool, growth: Growth) -> Cause:
    """A type may take more of a limit than the pod suggests, as one with a GPU does of cpu."""
    cause = too_small(pool, _requests(growth), by_daemons=False)
    if pool.limits and not growth.has_known_size(pool):
        return replace(cause, remedy=f"{cause.remedy}, or raise its limits if they rule out a larger type")
    return cause


def _found_too_small(message: str, growth: Growth, pools: Sequence[Pool]) -> list[Pool]:
    clauses = [clause for clause in message.split("; ") if _TOO_LARGE.search(clause)]
    if growth.filters.subject.rules:
        # A type that is not sold where the pod wants it may also be said to lack the resources.
        clauses = [clause for clause in clauses if "had a required offering" not in clause]
    return _named_in(clauses, pools)


def _found_unsold(message: str, pools: Sequence[Pool]) -> list[Pool]:
    """Returns the pools that Karpenter has found to have no type in the zone or capacity type wanted."""
    return _named_in([clause for clause in message.split("; ") if _UNSOLD.search(clause)], pools)


def _named_in(clauses: Sequence[str], pools: Sequence[Pool]) -> list[Pool]:
    names = {name for clause in clauses for name in _POOL_OF_CLAUSE.findall(clause)}
    return [pool for pool in pools if pool.name in names]


def _hides_larger_types(pool: Pool, growth: Growth) -> bool:
    """Karpenter leaves out the types that would pass a limit, and then reports that the others are too small."""
    if growth.has_known_size(pool):
        return True
    if len(pool.templates) == 1 and pool.templates[0].name:
        return False
    # The names of the types that it lists may show that Karpenter has seen them all.
    largest = max((each.at_most or each.likely).get("cpu", ENDLESS) for each in pool.templates)
    needed = _likely_type(growth.cost, largest)
    return any(growth.left[limit] < needed.get(limit.resource, 0) for limit in pool.limits)


def _likely_type(cost: Resources, largest: int) -> Resources:
    """Returns the capacity of the smallest type that would hold the pod, as sizes mostly double."""
    cores = max(cost.get("cpu", 0), cost.get("memory", 0) // _MEMORY_PER_CPU) // UNIT
    cpus = UNIT * max(2, 1 << cores.bit_length(), _CPUS_WITH_DEVICE * any("/" in name for name in cost))
    cpus = min(cpus, largest)
    return {**cost, "cpu": cpus, "memory": cpus * _MEMORY_PER_CPU}


def _said_by_karpenter(
    message: str, growth: Growth, pods: int, suited: Sequence[Pool], open_pools: Sequence[Pool]
) -> Cause:
    """It reports a full pool even if the pod could never use it, and most of its clauses name no pool."""
    full, small, pool = (
        set(_FULL_POOL.findall(message)),
        _found_too_small(message, growth, suited),
        open_pools[0],
    )
    hiding = [each for each in small if _hides_larger_types(each, growth)]
    if limited := [each for each in suited if each.limits and (each.name in full or each in hiding)]:
        untried = limited[0] in hiding and not growth.has_known_size(limited[0])
        return at_limits(growth, limited[:1], pods, growth.left, reached=True, untried=untried)
    if small:
        return _reported_too_small(small[0], growth)
    if held := _TOPOLOGY.search(message):
        return one_each(pool, held[2]) if "anti" in held[1] else lacks_domain(pool, held[2])
    rules = growth.filters.subject.rules
    return not_offered(pool, rules) if rules and _NO_TYPE.search(message) else _quoted(message, pool)


def _said_by_cluster_autoscaler(
    message: str, growth: Growth, pods: int, suited: Sequence[Pool], open_pools: Sequence[Pool]
) -> Cause:
    """Its clauses count groups and name none. One is known to be about this pod only if no other group is full."""
    pool, full = open_pools[0], [pool for pool in suited if pool not in open_pools]
    which = listed([each.title for each in open_pools], 2)
    if cap := re.search(r"max cluster (\S+) limit reached|max total nodes", message):
        flag = {"cpu": "--cores-total", "memory": "--memory-total"}.get(cap[1], "--max-nodes-total")
        return Cause(f"{pool.autoscaler} is at its {flag}", f"raise {flag}")
    # A full group that is known to suit the pod comes before one that may.
    known = [each for each in full if growth.has_known_size(each)]
    if known:
        return at_limits(growth, known[:1], pods, growth.left)
    if lacking := re.findall(r"Insufficient ([\w./-]+)", message):
        return too_small(pool, _requests(growth, lacking), by_daemons=False, which=which)
    if taint := re.search(r"untolerated taint(?:\(s\))? ?(?:\{(.*?)\})?", message):
        named = (
            f"the taint {taint[1].replace(': ', '=')}"
            if taint[1]
            else "a taint that the pod does not tolerate"
        )
        return Cause(
            f"{which if len(open_pools) == 1 else f'a {pool.kind}'} has {named}",
            "tolerate or remove the taint",
        )
    if full:
        return at_limits(growth, full[:1], pods, growth.left)
    mismatched = "node affinity" in message and "pod anti-affinity" not in message and "spread" not in message
    rules = growth.filters.subject.rules
    return not_offered(pool, rules) if rules and mismatched else _quoted(message, pool)


def _requests(growth: Growth, names: Sequence[str] = ()) -> str:
    shown = [name for name in growth.cost if name != "pods" and (name in names or not names)]
    return ",".join(f"{name}={format_amount(name, growth.cost[name])}" for name in shown)


def _quoted(message: str, pool: Pool) -> Cause:
    said = shorten(re.split(r"[:,] ", message, maxsplit=1)[-1], _LONGEST_QUOTE)
    return Cause(
        f"{pool.autoscaler} adds no node to {pool.title}, and reports: {said}",
        "change the pod's rules, or the pool",
    )
