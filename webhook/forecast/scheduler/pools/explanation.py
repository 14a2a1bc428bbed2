"""Why the pools add too few nodes for a pod: the limit that they reach, or the thing that none of them offers."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from webhook.forecast.causes import Cause
from webhook.forecast.scheduler.confinement import Rule
from webhook.forecast.scheduler.plugins.domains import obstacles_of
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME, ObstacleKind, summarise
from webhook.forecast.scheduler.plugins.spread import Skew
from webhook.forecast.scheduler.pools.growth import Growth
from webhook.forecast.scheduler.pools.limits import Left, most_under, passed_by
from webhook.forecast.scheduler.pools.offers import Refusal, nearness, needed_for
from webhook.forecast.scheduler.pools.pool import Limit, Pool
from webhook.forecast.wording import listed
from webhook.model.quantity import Resources

# Of the pools that have reached a limit, how many are tried to see which of them matter.
_MOST_TRIED = 8
_NO_ROOM = "has no room for another node under"
_RELAX = "set whenUnsatisfiable: ScheduleAnyway"
# What is worth saying of today's nodes beside what the pools lack.
_OF_TODAY = (
    ObstacleKind.RESOURCE,
    ObstacleKind.SLOTS,
    ObstacleKind.PORT,
    ObstacleKind.CORDON,
    ObstacleKind.UNWELL,
)
_APART = (ObstacleKind.ANTI_AFFINITY, ObstacleKind.REPELLED)


def explained(
    growth: Growth, wanted: int, fits: int, left: Left, today: Cause | None, *, untried: bool = False
) -> Cause | None:
    """Takes the cause on today's nodes, if it is known. None means that the pools have no bearing on it."""
    if not (suited := growth.suited()):
        return _unsuited(growth, today)
    raising = partial(at_limits, growth, left=left, untried=untried)
    if growth.is_plain:
        # Any one of them will do.
        cause = raising(suited[:1], wanted - growth.fits_today, named=len(suited) > 1)
        return replace(
            cause, fact=_reached([_binding(growth, pool, left, reached=False) for pool in suited[:2]])
        )
    needed = [pool for pool in suited if pool.limits]
    if len(needed) > 1 and (
        growth.evens_out(needed[0]) or growth.fits(wanted, growth.lifted(needed[:1], left)) >= wanted
    ):
        return raising(needed[:1], wanted)
    if (best := min(wanted, growth.fits(wanted, growth.lifted(needed, left)))) <= fits:
        return _by_topology(growth, suited, left) or today
    for pool in needed[::-1][:_MOST_TRIED]:
        if growth.fits(wanted, growth.lifted(fewer := [p for p in needed if p is not pool], left)) >= best:
            needed = fewer
    return raising(needed, wanted)


def at_limits(
    growth: Growth,
    pools: Sequence[Pool],
    pods: int,
    left: Left,
    *,
    reached: bool = False,
    named: bool = False,
    untried: bool = False,
) -> Cause:
    """Returns the cause where raising the limits of these pools would give that many pods new nodes.

    `reached` means that their autoscaler has said that no further node fits. With `named`, the remedy names even
    a lone pool. `untried` means that the limit also hides whether any type would hold the pod.
    """
    binding, remedies = [_binding(growth, pool, left, reached=reached) for pool in pools], {}
    for pool, (limit, _) in zip(pools, binding, strict=True):
        for each in pool.limits:
            more, is_enough = _needed(growth, pool, each, pods)
            needs = max(each.used, each.most - left[each]) + more
            if each is limit or needs > each.most:
                setting, amount = each.raising(max(needs, each.most + 1))
                is_plain = len(pools) == 1 and each.holder == limit.holder and not named
                remedy = (
                    f"its {setting} to {amount}" if is_plain else f"{setting} of {each.holder} to {amount}"
                )
                remedies[each] = remedy if is_enough else f"{remedy} or more"
    otherwise = ", or lower the request if it has no larger type" * untried
    return Cause(_reached(binding), f"raise {listed(remedies.values())}{otherwise}")


def _reached(binding: Iterable[tuple[Limit, str]]) -> str:
    return listed([f"{limit.holder} {verb} its {limit.words}" for limit, verb in dict(binding).items()], 2)


def _binding(growth: Growth, pool: Pool, left: Left, *, reached: bool) -> tuple[Limit, str]:
    if sizes := growth.sizes_of(pool, left):
        limit, *others = pool.limits
        if others:
            limit = min(pool.limits, key=lambda each: most_under(each, left[each], sizes, growth.cost))
        return limit, _NO_ROOM if reached else "will reach"
    needs = (needed_for(o, size, growth.cost) for o in growth.offers_of(pool) for size in o.sizes)
    passed = {passed_by(each, pool, left) for each in needs}
    limit = min(
        filter(passed.__contains__, pool.limits), key=lambda each: left[each] > 0, default=pool.limits[0]
    )
    return limit, _NO_ROOM if left[limit] > 0 else "is at"


def _needed(growth: Growth, pool: Pool, limit: Limit, pods: int) -> tuple[int, bool]:
    """Returns how much of a limit the pods take on the pool's smallest nodes, and whether those are known."""
    offers = growth.offers_of(pool)
    sizes = [size for offer in offers for size in offer.sizes if size.is_known]
    if not sizes:
        cost = {name: amount * pods for name, amount in growth.cost.items()}
        return needed_for(offers[0], offers[0].sizes[0], cost).get(limit.resource, 0), False
    smallest = min(sizes, key=lambda size: (size.room, size.template.capacity.get(limit.resource, 0)))
    # Each further domain may leave one more node part empty.
    nodes = min(pods, -(-pods // smallest.room) + (len(offers) - 1 if growth.skews else 0))
    nodes = min(pods, max(nodes, len(offers))) if growth.filters.affinities.anti_affinity_keys else nodes
    return nodes * smallest.template.capacity.get(limit.resource, 0), True


def _unsuited(growth: Growth, today: Cause | None) -> Cause | None:
    """Returns the cause where no pool would add a node for the pod, whatever its limits."""
    if not growth.pools:
        return today and Cause(f"{today.fact}, and Karpenter has no NodePool", "add a NodePool, or add nodes")
    answers = [(pool, growth.answer_of(pool)) for pool in growth.pools]
    if shut := next((pool for pool, found in answers if not isinstance(found, Refusal)), None):
        priority = growth.filters.subject.pod.spec.priority
        fact = f"{shut.autoscaler} adds no node for a pod of priority {priority}"
        cause = shut.closed or Cause(fact, f"give it a priority of {shut.least_priority} or more")
    else:
        refusals = sorted((found for _, found in answers if isinstance(found, Refusal)), key=nearness)
        cause = _refused(growth, refusals)
        if refusals[0].obstacle.kind in (*_APART, ObstacleKind.RESOURCE):
            return cause
    meant = [group for group in growth.today if group.obstacle.kind in _OF_TODAY]
    if today and meant:
        return Cause(f"{cause.fact}, and {summarise(obstacles_of(meant)).fact}", cause.remedy, today.basis)
    return cause


def _refused(growth: Growth, refusals: Sequence[Refusal]) -> Cause:
    pool, obstacle, by_daemons = refusals[0]
    if obstacle.kind in (ObstacleKind.RESOURCE, ObstacleKind.SLOTS):
        return too_small(pool, obstacle.detail, by_daemons=by_daemons)
    if obstacle.kind in _APART:
        return one_each(pool, obstacle.detail)
    if obstacle.kind not in (ObstacleKind.SELECTOR, ObstacleKind.TAINT):
        return Cause(obstacle.fact(1).replace("1 node", f"a new node of {pool.title}"), obstacle.remedy())
    rules = growth.filters.subject.rules
    lacked = growth.offers.lacked_by_all([refusal.pool for refusal in refusals])
    rule = next((rule for rule in rules if any(lacked in term for term in rule.terms)), None)
    # A toleration is no help where the pool lacks what the pod selects.
    if obstacle.kind is ObstacleKind.TAINT and not rule:
        return Cause(f"{pool.title} has the taint {obstacle.detail}", "tolerate or remove the taint")
    if not rules:
        return Cause(f"no instance type meets the requirements of {pool.title}", "loosen them")
    if not (lacked and rule):
        return not_offered(pool, rules)
    whose = f", which {rule.title} needs" if rule.title.startswith("claim") else ""
    return Cause(f"no {pool.kind} offers {lacked}{whose}", f"add that to a {pool.kind}, or {rule.remedy}")


def too_small(pool: Pool, requests: str, *, by_daemons: bool, which: str = "") -> Cause:
    beside = " beside its DaemonSets" * by_daemons
    fact = f"no node of {which or pool.title} has room for {requests or 'a pod'}{beside}"
    return Cause(fact, f"lower the request, or add a {pool.kind} with larger nodes")


def not_offered(pool: Pool, rules: Sequence[Rule]) -> Cause:
    needs = " together with ".join(rule.needs for rule in rules)
    return Cause(f"no {pool.kind} offers {needs}", f"add a {pool.kind} that does, or {rules[-1].remedy}")


def in_pods_of(cost: Resources, others: Iterable[tuple[Resources, int]]) -> int:
    """Returns how many pods of that cost take at least the room of these numbers of other pods."""
    return sum(pods * max(-(-other.get(name, 0) // n) for name, n in cost.items()) for other, pods in others)


def one_each(pool: Pool, key: str) -> Cause:
    fact = f"anti-affinity allows one per {key}, and no {pool.kind} offers another"
    return Cause(fact, f"offer another in a {pool.kind}, or make the anti-affinity preferred")


def lacks_domain(pool: Pool, key: str) -> Cause:
    fact = f"the spread over {key} needs a domain in which no {pool.kind} adds a node for the pod"
    return Cause(fact, f"offer every domain in {pool.title}, or {_RELAX}")


def _by_topology(growth: Growth, suited: Sequence[Pool], left: Left) -> Cause | None:
    """Returns the rule that holds the pods back however many nodes come."""
    lifted, kind = growth.lifted(suited, left), suited[0].kind
    parts = growth.parts({pool: growth.sizes_of(pool, lifted) for pool in suited}, lifted)
    apart = [key for key in growth.filters.affinities.anti_affinity_keys if key != HOSTNAME]
    for skew in growth.skews if not apart else ():
        key = skew.rule.topology_key
        offered = {growth.domain_of(offer, key) for pool in suited for offer in growth.offers_of(pool)}
        counting = growth.planned_domains(skew)
        spread = f"the spread over {key}"
        if None not in offered and len(every := {*counting, *offered}) < skew.rule.min_domains:
            fact = f"{spread} asks for minDomains {skew.rule.min_domains}, and the {kind}s offer {len(every)}"
            return Cause(fact, f"offer another in a {kind}, or {_RELAX}")
        reach = growth.reach(skew, parts)
        if stuck := min((d for d in counting if d not in offered), key=lambda d: (reach[d], d), default=None):
            return _held_back(skew, stuck, counting[stuck], suited[0])
    return one_each(suited[0], apart[0]) if apart else None


def _held_back(skew: Skew, domain: str, other: Pool | None, own: Pool) -> Cause:
    spread, remedy = (
        f"the spread over {skew.rule.topology_key}",
        f"offer {domain} in {own.title}, or {_RELAX}",
    )
    if other and domain not in skew.counts:
        return Cause(f"its spread counts {domain}, which only {other.title} offers", remedy)
    return Cause(f"{spread} is held back by {domain}, where no {own.kind} adds a node for the pod", remedy)
