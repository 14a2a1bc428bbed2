"""The nodes that one pool could make for one pod, were it not for its limits."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, product
from typing import NamedTuple

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.forecast.scheduler.daemon_nodes import is_meant_for
from webhook.forecast.scheduler.filters import Filters
from webhook.forecast.scheduler.plugins.node_fit import NodeFit
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME, Obstacle, ObstacleKind, lack_of
from webhook.forecast.scheduler.pools.pool import (
    NODES,
    NodeTemplate,
    Pool,
    by_label,
    canonical,
)
from webhook.forecast.scheduler.pools.sorts import SIZE_LABELS, alike
from webhook.model.node import Node
from webhook.model.quantity import UNIT, Resources, add_to
from webhook.model.scheduling import Taint
from webhook.model.selector import NotUnderstood, Requirement
from webhook.model.workloads.kinds import UNSCALED_WORKLOADS

NEW_NODE = "(a new node)"
# The value of a label that may have any. As a domain, it stands for as many new ones as are needed.
OTHER = "(another)"
ENDLESS = 2**80
_MOST_TERMS, _MOST_DOMAINS = 64, 256
_OWN_NAME = (HOSTNAME, "metadata.name")
_ANY_TYPE, _MISMATCH = NodeTemplate(), Obstacle(ObstacleKind.SELECTOR)
_Wanted = Mapping[str, Sequence[Requirement]]
# A node with no end of room, the copies that it takes, what stops one more, and what its DaemonSets take.
_Trial = tuple[Node, int, Obstacle, Resources]


class Size(NamedTuple):
    template: NodeTemplate
    # What is left for pods once its DaemonSets run. Of a resource that is not known there is ENDLESS.
    free: Resources
    # How many copies of the pod it holds.
    room: int

    @property
    def is_known(self) -> bool:
        return bool(self.template.allocatable)


class Offer(NamedTuple):
    """Nodes of one pool that differ, for this pod, only in their size."""

    pool: Pool
    # It has the labels that the pod's rules read, and no end of room.
    node: Node
    sizes: Sequence[Size]
    # What its DaemonSets take, and that with the least that a node of an unknown size keeps for itself.
    daemons: Resources
    overhead: Resources


class Refusal(NamedTuple):
    pool: Pool
    obstacle: Obstacle
    # Whether the DaemonSets are what leaves too little room.
    by_daemons: bool = False


def copies(free: Resources, cost: Resources) -> int:
    return max(0, min(free.get(name, 0) // amount for name, amount in cost.items()))


class Offers:
    """Works the pod out once, for any number of pools. `likeliest` gives up the bound for the likeliest sizes."""

    def __init__(self, filters: Filters, *, likeliest: bool = False) -> None:
        self._likeliest = likeliest
        self._filters, self._subject, self._cluster = filters, filters.subject, filters.occupancy.cluster
        self.cost, rules = self._subject.pod.spec.node_cost, self._subject.rules
        if math.prod(len(rule.terms) for rule in rules) > _MOST_TERMS:
            raise NotUnderstood("new nodes for a node affinity of so many terms")
        # A node has to meet one of these.
        self.choices = [by_label(chain(*terms)) for terms in product(*(rule.terms for rule in rules))]
        affinities = filters.affinities
        keys = {
            *filters.spreads.labels,
            *affinities.labels,
            *affinities.forbidden,
            *affinities.anti_affinity_keys,
        }
        self.topology = frozenset(keys - {HOSTNAME})
        self._topology = set(map(canonical, self.topology))
        self._endless, self._trials = dict.fromkeys(self.cost, ENDLESS), dict[object, _Trial]()

    @cached_property
    def _daemons(self) -> list[tuple[NodeFit, Resources, Callable[[Node], bool]]]:
        cluster, found = self._cluster, []
        for kind in (kind for kind in UNSCALED_WORKLOADS if kind.runs_on_each_node):
            for owner in [o for name in cluster.namespaces(kind) for o in cluster.seen(kind, name).values()]:
                checkpoint()
                spec, live = owner.template.spec, next(iter(cluster.pods_of(owner.uid)), None)
                if not owner.deleting:
                    found.append((NodeFit(spec), (live.spec if live else spec).node_cost, is_meant_for(spec)))
        return found

    @cached_property
    def _read(self) -> set[str]:
        """Returns the labels that the pod or a DaemonSet reads, as they spell them."""
        own = (r.key for choice in self.choices for requirements in choice.values() for r in requirements)
        return {*own, *self.topology, *(key for fit, *_ in self._daemons for key in fit.labels)} - {
            *_OWN_NAME
        }

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(map(canonical, self._read))

    @cached_property
    def _parting(self) -> set[str]:
        """Returns the labels that decide which DaemonSets a node has."""
        return {canonical(key) for fit, *_ in self._daemons for key in fit.labels}

    def _daemons_on(self, node: Node) -> dict[str, int]:
        total: dict[str, int] = {}
        for _, cost, is_meant in self._daemons:
            if is_meant(node):
                add_to(total, cost)
        return total

    def beside_daemons(self, node: Node) -> Node:
        """Returns a new node with only the room that its DaemonSets leave."""
        taken = self._daemons_on(node)
        return replace(
            node, allocatable={name: n - taken.get(name, 0) for name, n in node.allocatable.items()}
        )

    def of(self, pool: Pool) -> list[Offer] | Refusal:
        """Returns what the pool has for the pod, or else what comes nearest to taking it."""
        checkpoint()
        if refusal := self.outright_refusal(pool):
            return refusal
        offers, refusals = list[Offer](), list[Refusal]()
        for templates in alike(pool.templates, self.keys):
            for wanted in self.choices:
                for found in self._of_class(pool, templates, wanted):
                    refusals.append(found) if isinstance(found, Refusal) else offers.append(found)
        return offers or min(refusals, key=nearness, default=Refusal(pool, _MISMATCH))

    def outright_refusal(self, pool: Pool) -> Refusal | None:
        """Returns what the pool's own spec has against the pod, whatever nodes its cloud has."""
        if pool.rules and not any(self._meets(pool, _ANY_TYPE, wanted) for wanted in self.choices):
            return Refusal(pool, _MISMATCH)
        taint = self._subject.fit.untolerated(pool.taints)
        return Refusal(pool, Obstacle(ObstacleKind.TAINT, str(taint))) if taint else None

    def lacked_by_all(self, pools: Sequence[Pool]) -> Requirement | None:
        """Returns a requirement that the pod has in any case, and that no node of these pools meets."""
        for key, requirements in self.choices[0].items():
            for rule in (r for r in requirements if all(r in choice.get(key, ()) for choice in self.choices)):
                sorts = (
                    (pool, each[0]) for pool in pools for each in alike(pool.templates, frozenset([key]))
                )
                if not any(self._values(pool, template, key, [rule]) for pool, template in sorts):
                    return rule
        return None

    def _meets(self, pool: Pool, template: NodeTemplate, wanted: _Wanted) -> bool:
        return all(self._values(pool, template, key, requirements) for key, requirements in wanted.items())

    def _of_class(
        self, pool: Pool, templates: Sequence[NodeTemplate], wanted: _Wanted
    ) -> Iterator[Offer | Refusal]:
        example = templates[0]
        if not self._meets(pool, example, wanted):
            yield Refusal(pool, _MISMATCH)
            return
        if taint := self._subject.fit.untolerated(example.taints):
            yield Refusal(pool, Obstacle(ObstacleKind.TAINT, str(taint)))
            return
        largest = _stated_size([*chain(*pool.rules.values(), *wanted.values())])
        last: tuple[int, Resources] | None = None
        for labels in self._labellings(pool, example, wanted):
            node, most, obstacle, daemons = self._tried(labels, (*pool.taints, *example.taints))
            if not most:
                yield Refusal(pool, obstacle)
                continue
            # The nodes of each domain usually have the same room.
            if (most, daemons) != last:
                last, is_reserved = (
                    (most, daemons),
                    not all(t.allocatable for t in templates) and pool.reserves(),
                )
                taken = _with_reserve(daemons) if is_reserved else daemons
                frees = [(t, self._free(t, largest, daemons if t.allocatable else taken)) for t in templates]
                sizes = [Size(t, free, min(most, n)) for t, free in frees if (n := copies(free, self.cost))]
            if sizes:
                yield Offer(pool, node, sizes, daemons, taken)
            else:
                yield self._too_small(pool, [free for _, free in frees], daemons)

    def _tried(self, labels: dict[str, str], taints: tuple[Taint, ...]) -> _Trial:
        checkpoint()
        if (key := (*labels.items(), taints)) not in self._trials:
            node = Node.planned(NEW_NODE, labels, self._endless, taints)
            most, obstacle = self._filters.room_beside_others(node, within_skew=False)
            self._trials[key] = node, most, obstacle, self._daemons_on(node)
        return self._trials[key]

    def _free(self, template: NodeTemplate, largest: Resources, daemons: Resources) -> Resources:
        """A known size has none of an extended resource that it leaves out, and any amount of another."""
        known, free = template.allocatable, {}
        at_most = template.at_most or (template.likely if self._likeliest else {})
        for name in self.cost:
            if (has := known.get(name, 0 if known and "/" in name else None)) is None:
                has = min(largest.get(name, ENDLESS), at_most.get(name, ENDLESS))
            free[name] = has - daemons.get(name, 0)
        return free

    def _too_small(self, pool: Pool, frees: Sequence[Resources], daemons: Resources) -> Refusal:
        lacking = {name: sum(free[name] < amount for free in frees) for name, amount in self.cost.items()}
        name = max(lacking, key=lacking.__getitem__)
        by_daemons = any(free[name] < self.cost[name] <= free[name] + daemons.get(name, 0) for free in frees)
        return Refusal(pool, lack_of(name, self.cost[name]), by_daemons=by_daemons)

    def _labellings(self, pool: Pool, template: NodeTemplate, wanted: _Wanted) -> Iterator[dict[str, str]]:
        """Yields labels that meet the pod's rules: once for each domain, and for each set of DaemonSets."""
        options = {}
        for key in sorted(self.keys):
            found = self._values(pool, template, key, wanted.get(key, ())) or [None]
            is_tried = key in self._topology or (key in self._parting and OTHER not in found)
            options[key] = found if is_tried else found[:1]
        if math.prod(map(len, options.values())) > _MOST_DOMAINS:
            raise NotUnderstood(f"many sorts of node that {pool.title} has")
        for values in product(*options.values()):
            chosen = dict(zip(options, values, strict=True))
            labels = {key: value for key in self._read if (value := chosen[canonical(key)]) is not None}
            yield labels | {HOSTNAME: NEW_NODE}

    def _values(
        self, pool: Pool, template: NodeTemplate, key: str, wanted: Sequence[Requirement]
    ) -> list[str | None]:
        """Returns values of one label that suit the pool and the pod. None stands for its absence."""
        rules = [*pool.rules.get(key, ()), *wanted]
        values: Sequence[str | None] | None = (NEW_NODE,) if key in _OWN_NAME else listed(pool, template, key)
        if values is None and pool.may_have(key, template):
            named = (value for rule in rules for value in _witnesses(rule))
            if key in self._topology:
                values = (*sorted(filter(None, set(self._cluster.node_table.domains(key)))), *named, OTHER)
            else:
                values = (None, *named, OTHER)
        return [v for v in dict.fromkeys(values or (None,)) if all(rule.accepts(v) for rule in rules)]


def listed(pool: Pool, template: NodeTemplate, key: str) -> Sequence[str] | None:
    """Returns the values that a label is confined to, before the pool's other requirements; None if it is not."""
    return template.labels.get(key) or next(
        (r.values for r in pool.rules.get(key, ()) if r.operator == "In"), None
    )


def nearness(refusal: Refusal) -> tuple[int, bool]:
    """Returns a sort key by which a pool that the pod was never meant for comes last."""
    return list(ObstacleKind).index(refusal.obstacle.kind), refusal.pool.closed is not None


def _with_reserve(daemons: Resources) -> Resources:
    total = dict(daemons)
    add_to(total, {"cpu": 1, "memory": UNIT})
    return total


def _witnesses(rule: Requirement) -> Sequence[str]:
    """Returns values that the rule accepts, among which is one that all of some such rules do, if any does."""
    if rule.operator in ("Gt", "Lt") and rule.values and rule.values[0].isdecimal():
        return (str(int(rule.values[0]) + (1 if rule.operator == "Gt" else -1)),)
    return rule.values if rule.operator == "In" else ()


def _stated_size(requirements: Sequence[Requirement]) -> Resources:
    """Returns the most that requirements on a cloud's labels let a node have."""
    largest: dict[str, int] = {}
    for rule in requirements:
        for endings, (name, unit) in SIZE_LABELS.items():
            values = _witnesses(rule) if rule.key.endswith(endings) and rule.operator != "Gt" else ()
            if values and all(map(str.isdecimal, values)):
                largest[name] = min(largest.get(name, ENDLESS), unit * max(map(int, values)))
    return largest


def needed_for(offer: Offer, size: Size, pods: Resources) -> Resources:
    """Returns what a node for these pods counts against limits. One of an unknown size is at least that large."""
    if size.is_known:
        return size.template.capacity
    total = dict(pods)
    add_to(total, offer.overhead)
    return total | {NODES: UNIT}
