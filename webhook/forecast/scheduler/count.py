"""How many more copies of a pod today's nodes can take."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from webhook.forecast.causes import Basis, Cause
from webhook.forecast.scheduler.filters import Filters
from webhook.forecast.scheduler.node_groups import PreFilterState
from webhook.forecast.scheduler.plugins.domains import DomainLimit, NodeGroup, max_placeable, obstacles_of
from webhook.forecast.scheduler.plugins.obstacles import (
    HOSTNAME,
    Obstacle,
    ObstacleKind,
    as_newer_limit,
    summarise,
)
from webhook.forecast.scheduler.plugins.spread import Skew, Spreads
from webhook.forecast.wording import counted

_SHUT = (ObstacleKind.TAINT, ObstacleKind.UNWELL, ObstacleKind.CORDON)


class Shortage(NamedTuple):
    fits: int
    cause: Cause


class Count(NamedTuple):
    fits: int
    # The nodes that they are on, and the limit that each spread then has.
    chosen: list[NodeGroup]
    limits: list[DomainLimit]


def shortage(filters: Filters, wanted: int) -> Shortage | None:
    """Returns how many copies of the pod fit and why no more do; None if all `wanted` may fit.

    The work is bounded by the nodes, whatever the number wanted.
    """
    return shortage_on(PreFilterState(filters), wanted)


def shortage_on(nodes: PreFilterState, wanted: int) -> Shortage | None:
    filters = nodes.filters
    affinities, spreads, one_per_domain = nodes.affinities, nodes.spreads, nodes.one_per_domain
    if nodes.fits_on_sample(wanted):
        return None
    groups = nodes.groups
    if not (affinities.affinity_keys or spreads.skews) and max_placeable(groups, one_per_domain) >= wanted:
        return None
    fits, chosen, limits = most_placed(groups, nodes, spreads, wanted)
    if fits >= wanted:
        return None
    if fits < max_placeable(chosen, one_per_domain):
        _, skew = min(
            zip(limits, spreads.skews, strict=True),
            key=lambda pair: max_placeable(chosen, [*one_per_domain, pair[0]]),
        )
        cause = _held_back(skew, groups, chosen, [*one_per_domain, *limits])
    elif fits < max_placeable(chosen, []):
        key = min(one_per_domain, key=lambda limit: max_placeable(chosen, [limit])).key
        cause = _one_each(key, groups, filters.subject.fixed_labels)
    elif fits < max_placeable(groups, []):
        fact = f"pod affinity keeps all replicas in one {affinities.affinity_keys[0]}"
        cause = Cause(fact, "make room there, or make the affinity preferred")
    else:
        cause = summarise(obstacles_of(groups), filters.subject.fixed_labels)
    if affinities.awaits_partner:
        cause = cause.resting_on(Basis.ABSENCE)
    return Shortage(fits, as_newer_limit(cause, obstacles_of(groups)).resting_on(Basis.NODE_ROOM))


def most_placed(groups: Sequence[NodeGroup], nodes: PreFilterState, spreads: Spreads, wanted: int) -> Count:
    # The first copy picks the domain that all must share; assume that it picks the best.
    choices: dict[tuple[str | None, ...], list[NodeGroup]] = {}
    for group in groups:
        if group.pods_per_node:
            choices.setdefault(tuple(map(group.node.labels.get, nodes.affinities.affinity_keys)), []).append(
                group
            )
    options = [(own, spreads.limits(own, nodes.one_per_domain, wanted)) for own in choices.values() or [[]]]
    counts = (
        Count(max_placeable(own, nodes.one_per_domain + limits), own, limits) for own, limits in options
    )
    return max(counts, key=lambda count: count.fits)


def _one_each(key: str, groups: Sequence[NodeGroup], fixed: Collection[str]) -> Cause:
    fact = f"anti-affinity allows one per {'node' if key == HOSTNAME else key}"
    barred = obstacles_of(
        s
        for s in groups
        if not (s.pods_per_node or s.obstacle.by_design or s.obstacle.kind is ObstacleKind.ANTI_AFFINITY)
    )
    return Cause(
        f"{fact}, and {summarise(barred).fact}" if barred else fact,
        Obstacle(ObstacleKind.ANTI_AFFINITY, key).remedy(fixed),
    )


def _held_back(
    skew: Skew, groups: Sequence[NodeGroup], open_groups: Sequence[NodeGroup], limits: Sequence[DomainLimit]
) -> Cause:
    """Returns a cause that names the domain which pins the spread's minimum, and what is wrong with it."""
    rule, key = skew.rule, skew.rule.topology_key
    spread, relax = (
        f"the spread over {key} (maxSkew {rule.max_skew})",
        "set whenUnsatisfiable: ScheduleAnyway",
    )
    if len(skew.counts) < rule.min_domains:
        fact = (
            f"{spread} asks for minDomains {rule.min_domains} and finds {counted(len(skew.counts), 'domain')}"
        )
        return Cause(fact, f"add nodes in a new domain, or {relax}")
    if skew.per_node:
        # One node stands for its group.
        groups = [group._replace(node_count=1) for group in groups]
        named = (group.node.labels[key] for group in groups)
        reach = {name: skew.counts[name] for name in named if name in skew.counts}
    else:
        reach = dict(skew.counts)
    for group in open_groups:
        reach[group.node.labels[key]] += group.pods_per_node * (1 if skew.per_node else group.node_count)
    lowest = min(reach, key=lambda domain: (reach[domain], domain))
    if skew.best_lowest(open_groups, [limit for limit in limits if limit.key != key]) < reach[lowest]:
        return Cause(f"{spread} conflicts with the pod's other rules on today's nodes", relax)
    there = [group for group in groups if group.node.labels.get(key) == lowest]
    why = summarise(obstacles_of(there))
    meant = [group for group in there if group.obstacle.kind is not ObstacleKind.SELECTOR]
    shut = meant and all(group.obstacle.kind in _SHUT for group in meant)
    # Under Honor, a domain without a node that the pod could use no longer counts.
    can_drop = len(skew.counts) > rule.min_domains
    if can_drop and not meant:
        remedy = "set nodeAffinityPolicy: Honor"
    elif can_drop and shut and rule.node_taints_policy != "Honor" and all(s.node.taints for s in meant):
        remedy = "set nodeTaintsPolicy: Honor"
    else:
        remedy = f"{why.remedy if shut else 'make room there'}, or {relax}"
    return Cause(f"{spread} is held back by {lowest}, where {why.fact}", remedy)
