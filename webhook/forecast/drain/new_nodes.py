"""The nodes that an autoscaler starts during a scenario, for the pods that no other node takes."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from webhook.forecast.causes import Cause
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.scenario import Action
from webhook.forecast.drain.simulation import Simulation
from webhook.forecast.drain.today import Today
from webhook.forecast.scheduler.filters import Filters
from webhook.forecast.scheduler.plugins.volumes import names_a_node
from webhook.forecast.scheduler.pools.additions import Addition, merged
from webhook.forecast.scheduler.pools.explanation import explained, in_pods_of
from webhook.forecast.scheduler.pools.growth import Growth
from webhook.forecast.scheduler.pools.limits import Left, freed_in, passed_by
from webhook.forecast.scheduler.pools.offers import ENDLESS, NEW_NODE, OTHER, Offer, Size, needed_for
from webhook.forecast.scheduler.pools.pool import Limit, NodeTemplate
from webhook.forecast.scheduler.pools.spreads import planned_level
from webhook.forecast.scheduler.supply import UNDER_AUTOSCALER
from webhook.forecast.workloads.replacement import Replacement
from webhook.model.node import ZONE_LABEL, Node
from webhook.model.quantity import Resources, add_to
from webhook.model.selector import NotUnderstood

# A pod is tried on this many of the nodes that were started last. The scheduler fills the others.
_MOST_JOINED = 16


class _Started(NamedTuple):
    offer: Offer
    node: Node
    # The sizes that still hold its pods, with the one that it would be now at the head.
    sizes: Sequence[Size]
    load: Resources

    @property
    def capacity(self) -> Resources:
        return needed_for(self.offer, self.sizes[0], self.load)


class NewNodes:
    """Pods that wait together share nodes, each of the smallest size that holds its pods."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._today = simulation, simulation.today
        self._started: dict[str, _Started] = {}
        # The nodes that were on their way already.
        self._arrived: set[str] = set()
        # By the holder of a limit and its resource.
        self._spent: Counter[tuple[str, str]] = Counter()
        # Some node could be started only once an emptied one had been removed.
        self.waits_for_removal = False

    def copy(self) -> "NewNodes":
        other = NewNodes(self._simulation)
        other._started, other._arrived, other._spent = (
            dict(self._started),
            set(self._arrived),
            self._spent.copy(),
        )
        return other

    def __contains__(self, node: str) -> bool:
        return node == NEW_NODE or node in self._started or node in self._arrived

    @property
    def unsized(self) -> set[str]:
        return {name for name, started in self._started.items() if not started.sizes[0].is_known}

    @property
    def additions(self) -> list[Addition]:
        by_node = self._simulation.cluster.pods.by_node
        return merged(
            Addition(each.offer.pool, len(by_node[name]), 1 if each.sizes[0].is_known else None)
            for name, each in self._started.items()
        )

    def serve(self, moves: Sequence[Move], bind: Callable[[Move, str], None]) -> bool:
        """Gives these pending pods new nodes, as far as the pools allow. Returns whether any node came."""
        served, touched = False, set[str]()
        # Without topology, what the pools offer does not depend on where the other pods are.
        plain, freed = (
            dict[Replacement, Growth](),
            cache(lambda growth: growth.after_removals(only_empty=True)),
        )
        for move in sorted(
            filter(self._may_get_node, moves), key=lambda m: -m.replacement.cost.get("cpu", 0)
        ):
            try:
                growth = plain.get(move.replacement) or self._growth(move)
                if growth and self._arrive(growth):
                    served = True
                    break
                node = (
                    (self._join(growth, touched, freed) or self._start(growth, freed)) if growth else NEW_NODE
                )
            except NotUnderstood:
                growth, node = None, NEW_NODE
            if growth and growth.is_plain and not growth.filters.subject.has_pod_rules:
                plain[move.replacement] = growth
            if node:
                bind(move, node)
                touched.add(node)
                served = True
        for name in touched - {NEW_NODE}:
            self._launch(name)
        spread = next((move for move in moves if move.replacement.subject.has_hard_spread), None)
        if spread and not served and self._simulation.scenario.action is Action.DRAIN:
            with suppress(NotUnderstood):
                return self._remove_emptied(spread)
        return served

    def _remove_emptied(self, waiting: Move) -> bool:
        """Removes the drained nodes that the autoscaler would. Till then a spread counts each as empty."""
        simulation, cluster, removed = self._simulation, self._simulation.cluster, False
        filters, pools = simulation.filters(waiting), self._today.node_supply(waiting.replacement).pools
        by_pool = {pool: freed_in(pool, filters, self._today.now, only_empty=True) for pool in pools}
        for pool, freed in by_pool.items():
            for name in filter(freed.__contains__, simulation.scenario.nodes):
                if all(map(cluster.belongs_to_node, cluster.pods.by_node[name])):
                    for limit in pool.limits:
                        self._spent[limit.holder, limit.resource] -= freed[name].get(limit.resource, 0)
                    simulation.delete(name)
                    removed = self.waits_for_removal = True
        return removed

    def cause_for(self, move: Move, today: Cause) -> Cause:
        """Returns why the move's pod has no node, given why none of those that there are takes it."""
        simulation = self._simulation
        try:
            growth = self._growth(move) if self._may_get_node(move) else None
            if growth is None or self._needs_zone_that_is_down(growth):
                return today
            waiting = (
                simulation.moves[key].replacement.spec for key in (*simulation.pending, *simulation.missing)
            )
            nodes = (node for node in simulation.scenario.nodes if node not in simulation.dead)
            pods = (pod for node in nodes for pod in simulation.cluster.pods.by_node[node])
            specs = (*waiting, *(pod.spec for pod in pods if not simulation.cluster.belongs_to_node(pod)))
            wanted = in_pods_of(growth.cost, ((spec.node_cost, 1) for spec in specs))
            cause = explained(growth, wanted, 0, self._left(growth.left), today)
        except NotUnderstood:
            return today
        return cause.resting_on(today.basis | UNDER_AUTOSCALER) if cause else today

    def _needs_zone_that_is_down(self, growth: Growth) -> bool:
        """Returns whether no higher limit would help, though some pool suits the pod."""
        if not (self._zones_down and growth.suited()):
            return False
        return next(self._choices(growth, growth.lifted(growth.pools, growth.left)), None) is None

    def _growth(self, move: Move) -> Growth | None:
        supply = self._today.node_supply(move.replacement)
        return supply.growth(self._simulation.filters(move), turned_away=True)

    def _may_get_node(self, move: Move) -> bool:
        subject, cluster, scenario = move.replacement.subject, self._today.cluster, self._simulation.scenario
        if not self._today.node_supply(move.replacement).is_expected or subject.impossible:
            return False
        # Likely and not proven, so the drain's doubt about new nodes stays.
        if any(names_a_node(volume, cluster) for volume in subject.volumes):
            return False
        if scenario.action is not Action.OUTAGE or (
            ZONE_LABEL not in subject.fixed_labels and not subject.volumes
        ):
            return True
        # No node comes in a zone that is down.
        alive = cluster.named(Node).keys() - set(scenario.nodes)
        return any(subject.filter(cluster.named(Node)[name]) is None for name in alive)

    def _arrive(self, growth: Growth) -> bool:
        nodes = [node for pool in growth.pools for node in pool.coming if node.name not in self._arrived]
        for node in nodes:
            self._arrived.add(node.name)
            self._simulation.add(growth.offers.beside_daemons(node))
        return bool(nodes)

    def _left(self, left: Left) -> dict[Limit, int]:
        return {limit: amount - self._spent[limit.holder, limit.resource] for limit, amount in left.items()}

    def _join(self, growth: Growth, touched: set[str], freed: Callable[[Growth], Left]) -> str:
        """Puts the pod on a node that has been started for others. One that is not yet launched may grow."""
        for name, started in islice(reversed(self._started.items()), _MOST_JOINED):
            load = self._load(name, growth.cost)
            pool = next((pool for pool in growth.pools if pool.title == started.offer.pool.title), None)
            for offer in growth.offers_of(pool) if pool else ():
                labels = offer.node.labels | started.node.labels
                agrees = all(
                    value in (labels[key], OTHER, NEW_NODE) for key, value in offer.node.labels.items()
                )
                node = replace(started.node, labels=labels, allocatable=_endless(load))
                if not (agrees and growth.filters.room_beside_others(node)[0]):
                    continue
                own = {_size_of(size.template) for size in offer.sizes}
                sizes = [
                    s for s in started.sizes if _size_of(s.template) in own and _holds(s, started.offer, load)
                ]
                grown = started._replace(node=node, sizes=sizes, load=load)
                if not (sizes and (name in touched or sizes[0].is_known)):
                    continue
                more = {key: n - started.capacity.get(key, 0) for key, n in grown.capacity.items()}
                if not (any(more.values()) and passed_by(more, offer.pool, self._left(freed(growth)))):
                    self._keep(name, grown)
                    return name
        return ""

    def _load(self, node: str, cost: Resources) -> Resources:
        load = dict(cost)
        for usage in self._simulation.cluster.pods.node_usage[node].values():
            add_to(load, usage)
        return load

    def _start(self, growth: Growth, freed: Callable[[Growth], Left]) -> str:
        found = next(self._choices(growth, self._left(growth.left)), None)
        if found is None and (found := next(self._choices(growth, self._left(freed(growth))), None)):
            self.waits_for_removal = True
        if found is None:
            return ""
        offer, sizes = found
        name = f"(new {len(self._started) + 1} in {offer.pool.name})"
        labels = {
            key: name if value in (OTHER, NEW_NODE) else value for key, value in offer.node.labels.items()
        }
        self._keep(name, _Started(offer, replace(offer.node, name=name, labels=labels), sizes, growth.cost))
        return name

    def _choices(self, growth: Growth, left: Left) -> Iterator[tuple[Offer, list[Size]]]:
        """Yields the nodes that could be started for the pod, the likeliest first."""
        for pool in growth.pools:
            own: dict[int, tuple[Offer, list[Size]]] = {}
            for offer, size in growth.sizes_of(pool, left):
                own.setdefault(id(offer), (offer, []))[1].append(size)
            allowed = [entry for entry in own.values() if self._is_allowed(entry[0], growth)]
            for offer, sizes in sorted(allowed, key=lambda entry: _crowding(entry[0], growth.filters)):
                # Only Karpenter picks a size. Where a group's is in doubt, it is taken to be the largest.
                order = (
                    (lambda s: (s.is_known, _size_of(s.template)))
                    if pool.plans_spreads
                    else lambda s: -s.room
                )
                yield offer, sorted(sizes, key=order)

    def _is_allowed(self, offer: Offer, growth: Growth) -> bool:
        labels, filters = offer.node.labels, growth.filters
        if not filters.room_beside_others(offer.node)[0] or labels.get(ZONE_LABEL) in self._zones_down:
            return False
        for skew in growth.skews if offer.pool.plans_spreads else ():
            domains = growth.planned_domains(skew)
            level = planned_level(skew, {domain: skew.counts.get(domain, 0) for domain in domains})
            if skew.counts.get(labels[skew.rule.topology_key], 0) >= level:
                return False
        return True

    @cached_property
    def _zones_down(self) -> set[str | None]:
        scenario = self._simulation.scenario
        return _zones_without(scenario.nodes, self._today) if scenario.action is Action.OUTAGE else set()

    def _keep(self, name: str, started: _Started) -> None:
        before = self._started.get(name)
        for limit in started.offer.pool.limits:
            grown = started.capacity.get(limit.resource, 0) - (
                before.capacity.get(limit.resource, 0) if before else 0
            )
            self._spent[limit.holder, limit.resource] += grown
        self._started[name] = started
        if before is None or before.node.labels != started.node.labels:
            self._simulation.add(replace(started.node, allocatable=_endless(started.load)))

    def _launch(self, name: str) -> None:
        """Fixes a node's size. One whose size is not known holds no more than the pods that it was started for."""
        started = self._started[name] = self._started[name]._replace(sizes=self._started[name].sizes[:1])
        allocatable = started.load
        if started.sizes[0].is_known:
            allocatable = _endless(started.load) | {
                key: amount - started.offer.daemons.get(key, 0)
                for key, amount in started.sizes[0].template.allocatable.items()
            }
        self._simulation.add(replace(started.node, allocatable=allocatable))


def _endless(load: Resources) -> dict[str, int]:
    return dict.fromkeys(load, ENDLESS)


def _size_of(template: NodeTemplate) -> tuple[int, int, int]:
    return template.capacity.get("cpu", 0), template.capacity.get("memory", 0), len(template.capacity)


def _holds(size: Size, offer: Offer, load: Resources) -> bool:
    known = size.template.allocatable
    return all(
        amount
        <= (known[name] - offer.daemons.get(name, 0) if name in known else size.free.get(name, ENDLESS))
        for name, amount in load.items()
    )


def _crowding(offer: Offer, filters: Filters) -> tuple[bool, int]:
    """Returns a sort key by which a known domain with few of the pod's siblings comes first."""
    labels = offer.node.labels
    counts = (skew.counts.get(labels[skew.rule.topology_key], 0) for skew in filters.spreads.skews)
    return OTHER in labels.values(), sum(counts)


def _zones_without(nodes: Sequence[str], today: Today) -> set[str | None]:
    """Returns the zones that have no other node than these."""
    every, gone = today.cluster.named(Node), set(nodes)
    alive = {node.labels.get(ZONE_LABEL) for name, node in every.items() if name not in gone}
    return {every[name].labels.get(ZONE_LABEL) for name in nodes} - alive - {None}
