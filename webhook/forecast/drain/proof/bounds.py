"""What holds for the placement of the moving pods in every order, without trying any.

They are taken on the cluster as it would be at the end if no pod came back. A pod is sure of a node if the others,
placed as badly as possible, cannot make all its feasible nodes infeasible. docs/architecture.md has an example.
"""

import math
from collections import Counter
from collections.abc import Container, Hashable, Iterable, Iterator, Sequence, Set
from functools import cached_property
from heapq import heappush, heappushpop
from itertools import chain, filterfalse

from msgspec.structs import replace

from webhook.forecast.drain.backlog import Load
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.proof.effort import Effort, Exhausted
from webhook.forecast.drain.proof.relations import Rule, relations_among
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.forecast.drain.simulation import Simulation
from webhook.forecast.drain.today import Today
from webhook.forecast.scheduler.count import shortage
from webhook.forecast.scheduler.filters import Filters, occupancy_without
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME
from webhook.forecast.scheduler.plugins.occupancy import NodeOccupancy, preempts_below
from webhook.forecast.scheduler.schedulable import Schedulable
from webhook.forecast.scheduler.shared_room import PodGroup
from webhook.forecast.scheduler.together import proof_against
from webhook.forecast.workloads.replacement import Replacement, attachable
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.quantity import Resources
from webhook.model.scheduling import PodAffinity, Taint

# A topology's key, and a value.
_Domain = tuple[str, str | int] | None
_KEEP_OFF_THE_DEAD = [
    Taint(f"node.kubernetes.io/{state}", "NoSchedule") for state in ("not-ready", "unreachable")
]


class Bounds:
    def __init__(
        self, today: Today, scenario: Scenario, moves: Sequence[Move], others: Load, effort: Effort
    ) -> None:
        self._scenario, self._effort, self._leaving_nodes = scenario, effort, frozenset(scenario.nodes)
        self.counts = Counter(move.replacement for move in moves)
        self._evicted = dict.fromkeys(move.replacement for move in moves if move.origin)
        self.relations = relations_among(self.counts, today.cluster)
        end = Simulation(today, scenario)
        end.begin()
        surplus = (node.name for node in scenario.procedure.surplus)
        for node in (*scenario.nodes, *surplus) if scenario.action is Action.UPGRADE else ():
            end.delete(node)
        later = chain(*scenario.batches[1:]) if scenario.action is Action.UPGRADE else ()
        self._upgraded_later = {name: today.cluster.named(Node)[name] for name in later}
        self.cluster, self._leaving = end.cluster, frozenset(move.origin for move in moves if move.origin)
        # On a dead node the old pods stay Terminating for good.
        linger = scenario.action is Action.OUTAGE
        self._terminating = self._leaving if linger else frozenset()
        self._occupancy = occupancy_without(frozenset() if linger else self._leaving, self.cluster)
        self._load, self._sure = Load(), dict[Replacement, bool]()
        self._best_cases: dict[float, NodeOccupancy] = {}
        self._roomy: dict[Hashable, bool] = {}
        self._load.merge(others)
        for move in moves:
            self._load.add(move)

    def is_sure(self, replacement: Replacement) -> bool:
        """Returns whether some node is open to the pod, without preemption, wherever the others go."""
        if replacement not in self._sure:
            try:
                self._sure[replacement] = self._is_sure(replacement)
            except Exhausted:
                self._sure[replacement] = False
        return self._sure[replacement]

    def most(self, replacement: Replacement) -> int:
        """Returns the most of its pods that can be on a node at the end, even alone and with preemption."""
        return self._most_without(self.preempted_below, replacement)

    def _most_without(self, below: float, replacement: Replacement) -> int:
        if replacement.subject.impossible:
            return 0
        count, occupancy = self.counts[replacement], self._best_case(below, [replacement])
        short = shortage(Filters(self._relaxed(replacement), occupancy), count)
        return short.fits if short else count

    def cannot_all_fit(self, needed: Counter[Replacement]) -> bool:
        groups = [PodGroup(self._relaxed(replacement), count) for replacement, count in needed.items()]
        return (
            bool(groups) and proof_against(groups, self._best_case(self.preempted_below, needed)) is not None
        )

    @cached_property
    def preemptors(self) -> list[Replacement]:
        """Returns the replacements of evicted pods that may find no node, and then preempt."""
        made = (r for r in self._evicted if not r.is_never_made)
        unsure = [r for r in made if not self.is_sure(r) and self.may_preempt(r)]
        # The scheduler preempts nothing for a pod that would not fit all the same.
        highest = max((preempts_below(r.spec) for r in unsure), default=-math.inf)
        is_upgrade = self._scenario.action is Action.UPGRADE
        return [r for r in unsure if is_upgrade or self._most_without(highest, r)]

    @cached_property
    def preempted_below(self) -> float:
        return max((preempts_below(r.spec) for r in self.preemptors), default=-math.inf)

    def may_preempt(self, replacement: Replacement) -> bool:
        return self._meets_pod_below(preempts_below(replacement.spec), replacement)

    def may_gain_by_preemption(self, replacement: Replacement) -> bool:
        """Returns whether it may take what a victim leaves, as that may be more than the preemptor needs."""
        return not self.is_sure(replacement) and self._meets_pod_below(self.preempted_below, replacement)

    def may_be_preempted(self, pod: Pod) -> bool:
        """Returns whether the pod may go without an eviction, before its node is cordoned or in spite of that."""
        if pod.spec.priority >= self.preempted_below:
            return False
        tolerant = (r.subject.fit.tolerates_cordon for r in self.preemptors)
        return pod.node in self._upgraded_later or any(tolerant)

    def _meets_pod_below(self, below: float, replacement: Replacement) -> bool:
        subject, movers = replacement.subject, self._load.lowest_priority < below
        if subject.impossible or not (movers or min(self.cluster.pods.priorities, default=below) < below):
            return False
        usage = self.cluster.pods.node_usage
        nodes = chain(self.cluster.node_table.nodes, self._upgraded_later.values())
        return any(
            (movers or min(usage[n.name], default=below) < below) and not subject.filter(n) for n in nodes
        )

    def contested_nodes(self, replacement: Replacement, known: Container[str]) -> Iterator[Node]:
        """Yields the nodes with room for the pod that the others could fill, and those that leave or are dead."""
        for node in self.cluster.node_table.nodes:
            self._effort.spend()
            if node.name not in known and not replacement.subject.filter(node):
                spare = self._spare(replacement, node)
                fits = all(amount >= 0 for amount in spare.values())
                if (
                    node.name in self._leaving_nodes
                    or node.lost
                    or (fits and self._closing(replacement.cost, spare))
                ):
                    yield node

    def _relaxed(self, replacement: Replacement) -> Schedulable:
        """Returns the pod without the rules that moving pods could help it to meet."""
        spec, rules = replacement.spec, {relation.rule for relation in self.relations[replacement]}
        if Rule.AFFINITY in rules:
            spec = replace(spec, affinity=replace(spec.affinity, pod_affinity=PodAffinity()))
        # A spread does not count a terminating pod, so a workload's only moving pod cannot help itself.
        movers = {relation.other for relation in self.relations[replacement] if relation.rule is Rule.SPREAD}
        if movers and (self._others(replacement, movers) or self._scenario.action is Action.UPGRADE):
            spec = replace(spec, topology_spread_constraints=())
        return replace(replacement.subject, pod=replace(replacement.pod, spec=spec))

    def _best_case(self, below: float, replacements: Iterable[Replacement]) -> NodeOccupancy:
        highest = max(below, *(preempts_below(r.spec) for r in replacements))
        if highest not in self._best_cases:
            self._best_cases[highest] = replace(self._occupancy, safe_priority=highest, final=False)
        return self._best_cases[highest]

    def _is_sure(self, replacement: Replacement) -> bool:
        filters = Filters(replacement.subject, self._occupancy, self._terminating)
        relations = [
            r for r in self.relations[replacement] if self.counts[r.other] > (r.other is replacement)
        ]
        wide = {r.topology_key for r in self.relations[replacement] if r.rule is Rule.EXCLUSION} - {HOSTNAME}
        # While an old pod is still stopping, its replacement may find no node, and preempt where it need not.
        preempts_early = (wide or replacement.subject.exclusive_claims) and self.may_preempt(replacement)
        partnerless = filters.affinities.affinity_keys and relations
        if self._may_go_to_dead_node(replacement):
            return False
        if preempts_early or partnerless or any(relation.rule is Rule.CLAIM for relation in relations):
            return False
        excluding = {r.other for r in relations if r.rule is Rule.EXCLUSION}
        spread = [r for r in relations if r.rule is Rule.SPREAD]
        skews = filters.spreads.skews
        if self._scenario.action is Action.UPGRADE and any(skew.rule.min_domains > 1 for skew in skews):
            return False
        # Each related pod can close one domain of each topology, so enough nodes in distinct domains suffice.
        keys = wide | ({r.topology_key for r in spread} - {HOSTNAME})
        rivals = self._others(replacement, excluding | {r.other for r in spread}) * max(1, len(keys))
        # With no more domains than rivals, as is usual for zones, a pass over the nodes could prove nothing.
        if keys:
            apart = self._in_distinct_domains(filters, keys)
            if all(len(self.cluster.node_table.rows_by(key)) > rivals for key in keys) and self._stays_open(
                replacement, apart, rivals
            ):
                return True
        elif self._has_room_in(None, replacement, filters, rivals):
            return True
        # The emptiest domain always passes a spread, so it is also enough that every domain has an open node.
        hard = sum(
            rule.when_unsatisfiable == "DoNotSchedule"
            for rule in replacement.spec.topology_spread_constraints
        )
        if wide or hard != 1 or len(skews) != 1 or len(skews[0].counts) < skews[0].rule.min_domains:
            return False
        key, rivals = skews[0].rule.topology_key, self._others(replacement, excluding)
        domains: Iterable[str] = skews[0].counts
        # The domain of a node that leaves is the likeliest to have none, so it is tried first.
        leaving = self.cluster.seen(Node).get(next(iter(self._scenario.nodes), ""))
        if leaving and key in leaving.labels and (first := leaving.labels[key]) in skews[0].counts:
            domains = chain([first], (domain for domain in skews[0].counts if domain != first))
        return all(self._has_room_in((key, domain), replacement, filters, rivals) for domain in domains)

    def _has_room_in(self, domain: _Domain, replacement: Replacement, filters: Filters, rivals: int) -> bool:
        """Returns whether a node of the domain stays open whatever its skew; or, with None, any node within it."""
        subject, within_skew = replacement.subject, domain is None
        if subject.impossible or filters.claim_in_use:
            return False
        is_plain = not (subject.storage_filters or subject.volume_limits or subject.fit.reads_each_node)
        if is_plain and (shut := filters.hosts_shut(within_skew=within_skew)) is not None:
            # One proof for a larger pod with more rivals serves many workloads.
            largest = {name: self._load.largest[name] for name in replacement.cost}
            rounded = {name: _rounded_up(amount) for name, amount in replacement.cost.items()}
            most = _rounded_up(rivals + shut)
            if self._is_roomy(largest, most, filters, domain) or self._is_roomy(
                rounded, most, filters, domain
            ):
                return True
        nodes = self._open_nodes(filters, self._nodes_in(domain), within_skew=within_skew)
        return self._stays_open(replacement, nodes, rivals)

    def _is_roomy(self, cost: Resources, rivals: int, filters: Filters, domain: _Domain) -> bool:
        key = (filters.subject.fit.key, filters.spreads.labels, domain, rivals, *cost.items())
        if key not in self._roomy:
            self._roomy[key] = self._leaves_room(self._spares_of(cost, filters, domain), {}, rivals)
        return self._roomy[key]

    def _spares_of(self, cost: Resources, filters: Filters, domain: _Domain) -> Iterator[dict[str, int]]:
        """Yields what a pod of that cost would leave of each node that it fits, whatever its rules about pods."""
        for node in self._nodes_in(domain):
            self._effort.spend()
            if not (filters.subject.fit.filter(node) or filters.spreads.filter(node)):
                spare = self._left_on(node, cost)
                if min(spare.values()) >= 0:
                    yield spare

    def _nodes_in(self, domain: _Domain) -> Iterator[Node]:
        """Yields the nodes that stay, in the domain or in all."""
        table = self.cluster.node_table
        rows = table.rows_by(domain[0]).get(domain[1], ()) if domain else range(len(table.nodes))
        staying = filterfalse(self._leaving_rows.__contains__, rows)
        return map(table.nodes.__getitem__, staying)

    @cached_property
    def _leaving_rows(self) -> set[int | None]:
        return set(map(self.cluster.node_table.rows.get, self._leaving_nodes))

    def _in_distinct_domains(self, filters: Filters, keys: Set[str]) -> Iterator[Node]:
        """Yields open nodes of which no two share a domain."""
        if filters.subject.impossible or filters.claim_in_use:
            return
        widest, seen = (
            min(sorted(keys), key=lambda key: len(self.cluster.node_table.rows_by(key))),
            set[tuple[str, str]](),
        )
        for domain in self.cluster.node_table.rows_by(widest):
            self._effort.spend()
            nodes = () if filters.shuts(widest, domain) else self._nodes_in((widest, domain))
            for node in self._open_nodes(filters, nodes, within_skew=True):
                if seen.isdisjoint(own := [(key, node.labels[key]) for key in keys if key in node.labels]):
                    seen.update(own)
                    yield node
                    break

    def _may_go_to_dead_node(self, replacement: Replacement) -> bool:
        subject = replacement.subject
        if all(subject.fit.untolerated((taint,)) for taint in _KEEP_OFF_THE_DEAD):
            return False
        return any(node.lost and not subject.filter(node) for node in self.cluster.unusual_nodes)

    def _others(self, replacement: Replacement, among: Iterable[Replacement]) -> int:
        return sum(self.counts[other] - (other is replacement) for other in among)

    def _open_nodes(self, filters: Filters, nodes: Iterable[Node], *, within_skew: bool) -> Iterator[Node]:
        """Yields those that are open to a pod at the end."""
        for node in nodes:
            self._effort.spend()
            if filters.obstacle(node, within_skew=within_skew) is None:
                yield node

    def _left_on(self, node: Node, cost: Resources) -> dict[str, int]:
        held, total = self._occupancy.held_on(node.name), node.allocatable
        return {name: total.get(name, 0) - held.get(name, 0) - amount for name, amount in cost.items()}

    def _spare(self, replacement: Replacement, node: Node) -> dict[str, int]:
        """Returns what the node would have left of each resource, with the pod on it."""
        limits = replacement.subject.volume_limits
        volumes = limits.spare(node, self._occupancy) if limits else {}
        attached = {attachable(driver): left for driver, left in volumes.items()}
        return self._left_on(node, replacement.spec.node_cost) | attached

    def _closing(self, own: Resources, spare: dict[str, int]) -> dict[str, tuple[int, float]]:
        """Returns, for each resource by which the others could close a node, how many and what share that takes."""
        ways = {}
        for name, left in spare.items():
            others = self._load.total[name] - own.get(name, 0)
            if others > left:
                ways[name] = (left // self._load.largest[name] + 1, (left + 1) / others)
        return ways

    def _stays_open(self, replacement: Replacement, nodes: Iterable[Node], rivals: int) -> bool:
        return self._leaves_room((self._spare(replacement, node) for node in nodes), replacement.cost, rivals)

    def _leaves_room(self, spares: Iterable[dict[str, int]], own: Resources, rivals: int) -> bool:
        """Returns whether a node is left once `rivals` pods have each ruled out one, and the others filled some.

        `own` is the pod's part of the load.
        """
        if self._scenario.action is Action.UPGRADE:
            rivals += self._scenario.max_unavailable * (not self._scenario.procedure.cordons_all)
        # That many could rule out every node, so none needs a look.
        if rivals >= len(self.cluster.node_table.nodes):
            return False
        by_count, by_share, resources = _SumOfLeast(rivals), _SumOfLeast(rivals), set[str]()
        for spare in spares:
            ways = self._closing(own, spare)
            resources.update(ways)
            by_count.add(min((pods for pods, _ in ways.values()), default=math.inf))
            by_share.add(min((share for _, share in ways.values()), default=math.inf))
            if by_count.total >= self._load.pods or by_share.total > len(own or spare):
                return True
        return by_share.total > len(resources)


class _SumOfLeast:
    """The sum of some numbers without the few that are largest."""

    def __init__(self, dropped: int) -> None:
        self.total, self._dropped, self._largest = 0.0, dropped, list[float]()

    def add(self, number: float) -> None:
        if len(self._largest) < self._dropped:
            heappush(self._largest, number)
        else:
            self.total += heappushpop(self._largest, number)


def _rounded_up(number: int) -> int:
    """Returns it with all but its first two binary digits rounded up, which adds at most a half."""
    dropped = max(0, number.bit_length() - 2)
    return -(-number >> dropped) << dropped
