"""How many more copies of a pod today's nodes can take."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from webhook.forecast.causes import Basis, Cause, counted
from webhook.forecast.new_pod import NewPod
from webhook.forecast.placement.caps import Cap, Slot, most, obstacles_of
from webhook.forecast.placement.obstacles import HOSTNAME, Kind, Obstacle, summarise
from webhook.forecast.placement.scene import Scene
from webhook.forecast.placement.slots import Bar, NodesFor
from webhook.forecast.placement.spread import Skew


class Shortage(NamedTuple):
    fits: int
    cause: Cause


def shortage(
    pod: NewPod, owner: str, wanted: int, scene: Scene, bars: Sequence[Bar], fixed: Collection[str]
) -> Shortage | None:
    """None if all `wanted` may fit. The work is bounded by the nodes, whatever the number wanted."""
    nodes = scene.cluster.remember(
        (NodesFor, pod, owner, scene, *bars), lambda: NodesFor(pod, owner, scene, bars)
    )
    affinities, spreads, apart = nodes.affinities, nodes.spreads, nodes.apart
    if nodes.plainly_take(wanted):
        return None
    slots = nodes.slots
    # The first copy picks the domain that all must share; assume that it picks the best.
    choices: dict[tuple[str, ...], list[Slot]] = {}
    for slot in slots:
        if slot.room:
            choices.setdefault(tuple(slot.node.labels[key] for key in affinities.together), []).append(slot)
    options = [(chosen, spreads.caps(chosen, apart, wanted)) for chosen in choices.values() or [[]]]
    fits, chosen, caps = max(
        ((most(o, apart + caps), o, caps) for o, caps in options), key=lambda option: option[0]
    )
    if fits >= wanted:
        return None
    if fits < most(chosen, apart):
        _, skew = min(zip(caps, spreads.skews, strict=True), key=lambda pair: most(chosen, [*apart, pair[0]]))
        cause = _held_back(skew, slots, chosen, [*apart, *caps])
    elif fits < most(chosen, []):
        key = min(apart, key=lambda cap: most(chosen, [cap])).key
        cause = _one_each(key, slots, fixed)
    elif fits < most(slots, []):
        fact = f"pod affinity keeps all replicas in one {affinities.together[0]}"
        cause = Cause(fact, "make room there, or make the affinity preferred")
    else:
        cause = summarise(obstacles_of(slots), fixed)
    if affinities.awaits_partner:
        cause = cause.resting_on(Basis.ABSENCE)
    return Shortage(fits, cause.resting_on(Basis.NODE_ROOM))


def _one_each(key: str, slots: Sequence[Slot], fixed: Collection[str]) -> Cause:
    fact = f"anti-affinity allows one per {'node' if key == HOSTNAME else key}"
    barred = obstacles_of(
        s for s in slots if not (s.room or s.obstacle.by_design or s.obstacle.kind is Kind.ANTI_AFFINITY)
    )
    return Cause(
        f"{fact}, and {summarise(barred).fact}" if barred else fact,
        Obstacle(Kind.ANTI_AFFINITY, key).remedy(fixed),
    )


def _held_back(skew: Skew, slots: Sequence[Slot], open_slots: Sequence[Slot], caps: Sequence[Cap]) -> Cause:
    """Names the domain that pins the minimum, and what is wrong with it."""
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
    reach = dict(skew.counts)
    for slot in open_slots:
        reach[slot.node.labels[key]] += slot.room * slot.copies
    lowest = min(reach, key=lambda domain: (reach[domain], domain))
    if skew.best_lowest(open_slots, [cap for cap in caps if cap.key != key]) < reach[lowest]:
        return Cause(f"{spread} conflicts with the pod's other rules on today's nodes", relax)
    there = [slot for slot in slots if slot.node.labels.get(key) == lowest]
    why = summarise(obstacles_of(there))
    meant = [slot for slot in there if slot.obstacle.kind is not Kind.SELECTOR]
    shut = meant and all(slot.obstacle.kind in (Kind.TAINT, Kind.CORDON) for slot in meant)
    # Under Honor, a domain without a node that the pod could use no longer counts.
    can_drop = len(skew.counts) > rule.min_domains
    if can_drop and not meant:
        remedy = "set nodeAffinityPolicy: Honor"
    elif can_drop and shut and rule.node_taints_policy != "Honor" and all(s.node.taints for s in meant):
        remedy = "set nodeTaintsPolicy: Honor"
    else:
        remedy = f"{why.remedy if shut else 'make room there'}, or {relax}"
    return Cause(f"{spread} is held back by {lowest}, where {why.fact}", remedy)
