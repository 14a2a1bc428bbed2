"""How many more copies of a pod today's nodes can take."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from webhook.forecast.causes import Cause, counted
from webhook.forecast.new_pod import NewPod
from webhook.forecast.placement.affinity import PodAffinities
from webhook.forecast.placement.alike import alike
from webhook.forecast.placement.caps import Cap, Slot, most, obstacles_of
from webhook.forecast.placement.node_fit import NodeFit
from webhook.forecast.placement.obstacles import HOSTNAME, Kind, Obstacle, summarise
from webhook.forecast.placement.scene import Scene
from webhook.forecast.placement.spread import Skew, Spreads
from webhook.model.node import Node

Bar = Callable[[Node], Obstacle | None]


class Shortage(NamedTuple):
    fits: int
    cause: Cause


def shortage(pod: NewPod, owner: str, wanted: int, scene: Scene, bars: Sequence[Bar]) -> Shortage | None:
    """None if all `wanted` may fit. The work is bounded by the nodes, whatever the number wanted."""
    fit, table = NodeFit(pod.spec), scene.cluster.node_table
    affinities, spreads = PodAffinities(pod, owner, scene), Spreads(pod, fit, scene)
    apart = [Cap(key, {}, 1, per_node=table.names_each_node(key)) for key in affinities.apart]
    slots_among = partial(_slots, fit, affinities, spreads, scene, bars)
    # Most changes fit with room to spare, which a few nodes are enough to show.
    few = 16 + 4 * wanted
    glance = 4 * few < len(table.nodes) and not (affinities.together or spreads.skews)
    if glance and most(slots_among(few), apart) >= wanted:
        return None
    slots = slots_among(len(table.nodes))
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
        cause = _one_each(key, slots)
    elif fits < most(slots, []):
        fact = f"pod affinity keeps all replicas in one {affinities.together[0]}"
        cause = Cause(fact, "make room there, or make the affinity preferred")
    else:
        cause = summarise(obstacles_of(slots))
    if affinities.awaits_partner:
        cause = replace(cause, certain=False, awaited=True)
    return Shortage(fits, cause)


def _slots(
    fit: NodeFit, affinities: PodAffinities, spreads: Spreads, scene: Scene, bars: Sequence[Bar], among: int
) -> list[Slot]:
    table, peaceful = scene.cluster.node_table, replace(scene, safe_priority=-math.inf)
    # Whatever a filter reads of a node must be among these traits.
    traits: list[Iterable[Hashable]] = [
        table.classes(fit.labels | spreads.labels | affinities.labels).of_each
    ]
    traits += [map(domains.get, table.domains(key)) for key, domains in affinities.forbidden.items()]
    traits += [map(bar, table.nodes) for bar in bars]
    if fit.reads_each_node:
        traits.append(table.names)
    elif special := {name: name for name in (*scene.making_room, *affinities.no_preemption_on)}:
        traits.append(map(special.get, table.names))
    every = (fit.bar, *bars, spreads.bar, affinities.bar)
    return [
        _slot(node, copies, every, fit, peaceful if node.name in affinities.no_preemption_on else scene)
        for node, copies in alike(table, fit.cost, traits, among)
    ]


def _slot(node: Node, copies: int, bars: Sequence[Bar], fit: NodeFit, scene: Scene) -> Slot:
    for bar in bars:
        if obstacle := bar(node):
            return Slot(node, copies, 0, obstacle)
    return Slot(node, copies, *fit.room(node, scene))


def _one_each(key: str, slots: Sequence[Slot]) -> Cause:
    fact = f"anti-affinity allows one per {'node' if key == HOSTNAME else key}"
    barred = obstacles_of(
        s for s in slots if not (s.room or s.obstacle.by_design or s.obstacle.kind is Kind.ANTI_AFFINITY)
    )
    return Cause(
        f"{fact}, and {summarise(barred).fact}" if barred else fact, Obstacle(Kind.ANTI_AFFINITY, key).remedy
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
        return Cause(fact, f"add nodes with a new {key}, or {relax}")
    reach = dict(skew.counts)
    for slot in open_slots:
        reach[slot.node.labels[key]] += slot.room * slot.copies
    lowest = min(reach, key=lambda domain: (reach[domain], domain))
    if skew.best_lowest(open_slots, [cap for cap in caps if cap.key != key]) < reach[lowest]:
        return Cause(f"{spread} conflicts with the pod's other rules on today's nodes", relax)
    why = summarise(obstacles_of(slot for slot in slots if slot.node.labels.get(key) == lowest))
    return Cause(f"{spread} is held back by {lowest}, where {why.fact}", f"make room there, or {relax}")
