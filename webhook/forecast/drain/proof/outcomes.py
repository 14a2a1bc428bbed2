"""The best and the worst outcome that any order of events can have.

The moving pods fall into groups that cannot affect each other, and a scenario's outcome is that of its worst
group. Most groups are settled by bounds. Where those leave the scenario open, a search tries every order.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from webhook.forecast.drain.backlog import Load
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.proof.allowances import Allowances
from webhook.forecast.drain.proof.bounds import Bounds
from webhook.forecast.drain.proof.choices import ByBounds, ByNode, Preempts
from webhook.forecast.drain.proof.doubts import (
    doubt_about_creation,
    doubt_about_daemons,
    doubt_about_hang,
    doubt_about_return,
    doubt_about_spared,
    doubt_about_victims,
    doubt_about_webhooks,
    doubt_about_zones,
    widened_by_budgets,
)
from webhook.forecast.drain.proof.effort import Effort, Exhausted
from webhook.forecast.drain.proof.losses import not_all_fit, one_must_lose
from webhook.forecast.drain.proof.quotas import daemons_short_of_quota, short_of_quota
from webhook.forecast.drain.proof.relations import webhook_ties
from webhook.forecast.drain.proof.search import outcomes_of
from webhook.forecast.drain.scenario import Action, Outcome, Range, Scenario
from webhook.forecast.drain.simulation import Simulation
from webhook.forecast.drain.today import Today
from webhook.forecast.drain.unstoppable import doubt_about_successor
from webhook.forecast.drain.webhooks import ServedWebhook
from webhook.forecast.wording import listed
from webhook.forecast.workloads.replacement import Replacement
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.workloads.scalable import Workload

# The most pods in one search. More would not finish within any effort, and each adds to its depth.
MOST_SEARCHED = 40


class Outcomes(NamedTuple):
    range: Range
    # The uids of the workloads that end the same way in every order.
    settled: set[str]
    # Pods that leave and come back in every order, and on which no other pod's fate depends.
    bystanders: Set[Pod] = frozenset()


_FINE = Range(Outcome.OK, Outcome.OK)


def possible_outcomes(
    today: Today, scenario: Scenario, moves: Sequence[Move], allowances: Allowances, others: Load, steps: int
) -> Outcomes:
    """Takes a move for each pod that is evicted, or is already waiting for quota or a node.

    Waiting pods that share nothing but room with those may be left to `others`. No search is run where they matter.
    """
    return _Analysis(today, scenario, moves, allowances, others, steps).run()


def worst_of(ranges: Iterable[Range]) -> Range:
    """Returns the range of several things that all happen."""
    every = [_FINE, *ranges]
    best, worst = max(each.best for each in every), max(every, key=lambda each: each.worst)
    return Range(best, worst.worst, worst.doubt if worst.worst > best else "")


class _Analysis:
    def __init__(
        self,
        today: Today,
        scenario: Scenario,
        moves: Sequence[Move],
        allowances: Allowances,
        others: Load,
        steps: int,
    ) -> None:
        self._allowances = allowances
        self._today, self._scenario, self._moves, self._others = today, scenario, moves, others
        self._effort, self._bounds = Effort(steps), Bounds(today, scenario, moves, others, Effort(10 * steps))
        self._over_quota = short_of_quota(moves, others, today, scenario)
        self._dead, self._webhooks = today.dead_in(scenario), dict[Replacement, list[ServedWebhook]]()
        for webhook, tied in webhook_ties(
            dict.fromkeys(move.replacement for move in moves), today, scenario
        ).items():
            for replacement in tied:
                self._webhooks.setdefault(replacement, []).append(webhook)
        self._daemons_over_quota = daemons_short_of_quota(moves, others, today, scenario)
        self._batch_of = {node: number for number, batch in enumerate(scenario.batches) for node in batch}
        self._lost = Counter(move.replacement.uid for move in moves if move.origin)
        self._settled, self._doubts = set[str](), dict[Replacement, str]()
        self._routine: list[Move] = []

    def run(self) -> Outcomes:
        groups = _connected(self._moves, self._shared_by)
        ranges = [self._by_bounds(group) for group in groups]
        whole = self._with_preemption(worst_of(ranges), self._moves)
        if whole.best < whole.worst and self._is_searchable():
            by_move = {move.key: found for group, found in zip(groups, ranges, strict=True) for move in group}
            with suppress(Exhausted):
                whole = self._by_nodes(by_move, whole)
        if (
            whole.best is Outcome.BLOCKS
            and (doubt := self._room_of_failed_jobs() or self._quota_of_victims())
            and not self._held_for_good(self._moves)
        ):
            whole = Range(Outcome.DEGRADES, Outcome.BLOCKS, doubt)
        if self._dead.must_spare_one_of(
            move.origin.node for move in self._moves if move.would_be_missed and move.origin
        ):
            whole = Range(Outcome.DEGRADES, Outcome.DEGRADES)
        if kept := next(filter(self._may_be_kept, self._moves), None):
            whole = worst_of(
                [whole, Range(Outcome.OK, Outcome.BLOCKS, doubt_about_successor(kept.replacement))]
            )
        return Outcomes(whole, self._settled, self._bystanders() if whole.worst > Outcome.OK else frozenset())

    def _bystanders(self) -> Set[Pod]:
        """Where every pod is sure of a node, the room that a routine move takes matters to none."""
        bounds, routine = self._bounds, {move.replacement for move in self._routine}
        others = bounds.counts.keys() - routine
        if not routine or not all(r.is_never_made or bounds.is_sure(r) for r in others):
            return frozenset()
        if any(
            (r in routine) != (relation.other in routine)
            for r in bounds.counts
            for relation in bounds.relations[r]
        ):
            return frozenset()
        return {move.origin for move in self._routine if move.origin}

    def _may_be_kept(self, move: Move) -> bool:
        """Returns whether a Job may keep the evicted pod for good, as something refuses its successor."""
        r = move.replacement
        if not (r.keeps_old_pod and move.origin) or self._scenario.action is Action.OUTAGE:
            return False
        goes_on = any(min(retries.total, retries.each) >= 1 for retries in r.retries)
        return goes_on and bool(r.refusal or move.key[0] in self._over_quota or r in self._webhooks)

    def _room_of_failed_jobs(self) -> str:
        """Returns a doubt if a Job that fails would free room, with its other pods, that some pod lacks."""
        bounds, cluster, lost = self._bounds, self._today.cluster, self._lost
        for job in bounds.counts:
            may_fail = any(retries.total < lost[job.uid] for retries in job.retries)
            if may_fail and len(cluster.pods_of(job.uid)) > lost[job.uid]:
                short = any(
                    r.pod.namespace in self._over_quota or not bounds.is_sure(r) for r in bounds.counts
                )
                return f"it depends on the room that {job.title} frees when it fails" if short else ""
        return ""

    def _quota_of_victims(self) -> str:
        """Returns a doubt if a preemption may free quota that some pod lacks."""
        bounds = self._bounds
        for namespace in self._over_quota if bounds.preemptors else ():
            pods = self._today.cluster.seen(Pod, namespace).values()
            staying = (pod for pod in pods if pod.node and pod.node not in self._batch_of)
            if any(pod.spec.priority < bounds.preempted_below for pod in staying):
                return doubt_about_victims(bounds.preemptors[0])
        return ""

    @cached_property
    def _maybe_made(self) -> dict[Replacement, str]:
        """Returns those of which we cannot tell whether they are made, and why."""
        doubts = {r: doubt_about_creation(r, self._lost[r.uid], self._scenario) for r in self._bounds.counts}
        return {replacement: doubt for replacement, doubt in doubts.items() if doubt}

    def _doubt_once_made(self, move: Move) -> str:
        today, scenario, r = self._today, self._scenario, move.replacement
        if r not in self._doubts:
            sure = not r.is_never_made and self._bounds.is_sure(r)
            self._doubts[r] = (
                doubt_about_return(r, today, scenario, sure=sure)
                or doubt_about_webhooks(r, self._webhooks.get(r, ()), today, scenario)
                or doubt_about_daemons(r, self._daemons_over_quota, needs_room=not sure)
            )
        return self._doubts[r] or doubt_about_spared(move, self._dead)

    def _doubt(self, move: Move) -> str:
        return self._maybe_made.get(move.replacement) or self._doubt_once_made(move)

    def _doubt_about_zones(self, moves: Iterable[Move]) -> str:
        allowances = self._allowances
        doubts = (doubt_about_zones(b, allowances.under(b), self._today) for b in allowances.holding(moves))
        return next(filter(None, doubts), "")

    def _note(self, group: Sequence[Move], found: Range) -> None:
        uids = {move.replacement.uid for move in group}
        if found.best == found.worst and (len(uids) == 1 or found.best is Outcome.BLOCKS):
            self._settled |= uids - {move.replacement.uid for move in group if self._doubt(move)}

    def _shared_by(self, move: Move) -> Iterator[Hashable]:
        """Yields what ties the move to others besides nodes: its workload, budgets, webhooks and a short quota."""
        yield move.replacement.uid
        yield from (budget.reference for budget in self._allowances.over([move]))
        yield from self._webhooks.get(move.replacement, ())
        if move.key[0] in self._over_quota:
            yield ("quota", move.key[0])

    def _widest(self, moves: Sequence[Move]) -> Outcome:
        if self._allowances.holding(moves):
            return Outcome.BLOCKS
        at_stake = (m.would_be_missed or (m.origin and m.replacement.counts_evictions) for m in moves)
        return Outcome.DEGRADES if any(at_stake) else Outcome.OK

    def _held_for_good(self, moves: Sequence[Move]) -> list[Move]:
        """Returns moves at which the drain hangs, whatever becomes of any replacement."""
        allowances = self._allowances
        held = [allowances.under(b) for b in allowances.shut(moves) if not doubt_about_hang(b, self._today)]
        held += ([move] for move in moves if allowances.is_trapped(move))
        return [move for some in held if not self._may_be_preempted(some) for move in some]

    def _may_be_preempted(self, moves: Iterable[Move]) -> bool:
        return any(move.origin and self._bounds.may_be_preempted(move.origin) for move in moves)

    def _simulation(self, moves: Sequence[Move]) -> Simulation:
        return Simulation(self._today, self._scenario, [move for move in moves if not move.origin])

    # By bounds.

    def _by_bounds(self, group: Sequence[Move]) -> Range:
        today, bounds, allowances = self._today, self._bounds, self._allowances
        if not any(move.origin for move in group):
            return _FINE
        replacements = dict.fromkeys(move.replacement for move in group)
        unsure = [r for r in replacements if not (r.refusal or (bounds.is_sure(r) and not r.doubt))]
        doubts = {move.replacement.uid: doubt for move in group if (doubt := self._doubt(move))}
        is_routine = not unsure and all(map(self._is_routine, group))
        undoubted = (move for move in group if move.replacement.uid not in doubts)
        must_lose = not is_routine and one_must_lose(undoubted, bounds, self._dead, today)
        least = Outcome.DEGRADES if must_lose else Outcome.OK
        doubt = next(iter(doubts.values()), "") or self._doubt_about_zones(group)
        if doubt and not allowances.overlapping(group):
            found = Range(Outcome.OK, self._widest(group), doubt)
        else:
            found = _FINE if is_routine else self._searched(group, unsure, least)
        found = widened_by_budgets(found, group, allowances, today)
        if found.best is Outcome.BLOCKS and self._may_be_preempted(group):
            found = Range(Outcome.OK, Outcome.BLOCKS, doubt_about_victims(bounds.preemptors[0]))
        self._note(group, found := found._replace(best=max(found.best, least)))
        if held := self._held_for_good(group):
            self._settled.update(move.replacement.uid for move in held)
            return Range(Outcome.BLOCKS, Outcome.BLOCKS)
        self._routine += group if is_routine and not doubt and found == _FINE else ()
        return found

    def _is_routine(self, move: Move) -> bool:
        """Returns whether the pod may go today and is replaced by a ready one, which renews its budget."""
        replacement, creator, origin = move.replacement, move.replacement.creator, move.origin
        if replacement.refusal or replacement.failure or move.key[0] in self._over_quota or origin is None:
            return False
        retries, cluster = replacement.retries[0], self._today.cluster
        if retries.each < 1 or (creator and retries.total < len(cluster.pods_of(creator.uid))):
            return False
        if replacement in self._webhooks or self._dead.holds_disk_of(replacement, cluster):
            return False
        if origin.node in self._dead and (
            self._dead.keeps(origin) or (creator and creator.waits_for_termination)
        ):
            return False
        if self._scenario.action is Action.OUTAGE:
            return True
        if isinstance(creator, Workload) and creator.ordered:
            ready = sum(pod.ready for pod in self._today.cluster.pods_of(creator.uid))
            return ready >= creator.replicas and self._allowances.may_go_today(move)
        return self._allowances.may_go_today(move)

    def _searched(self, group: Sequence[Move], unsure: Sequence[Replacement], least: Outcome) -> Range:
        bounds, counts = self._bounds, self._bounds.counts
        names = listed(
            list(dict.fromkeys(replacement.title for replacement in unsure)) or [group[0].replacement.title],
            2,
        )
        doubt = f"it depends on the order of events, and on where the pods of {names} are placed"
        # On its way an upgrade has other nodes than at its end, so a pod may come back for a while.
        is_upgrade = self._scenario.action is Action.UPGRADE
        most = {r: counts[r] if is_upgrade else bounds.most(r) for r in unsure}
        found = Range(least, self._widest(group), doubt)
        races_others = self._others.pods and any(move.key[0] in self._over_quota for move in group)
        if found.best < found.worst and len(group) <= MOST_SEARCHED and not races_others:
            with suppress(Exhausted):
                outcomes = self._outcomes_by_bounds(group, most, found)
                found = Range(min(outcomes), max(outcomes), doubt)
        return found

    def _outcomes_by_bounds(
        self, group: Sequence[Move], most: Mapping[Replacement, int], span: Range
    ) -> set[Outcome]:
        def search(batches: Sequence[list[Pod]]) -> set[Outcome]:
            simulation = self._simulation(group)
            choices = ByBounds(simulation, group, self._allowances, self._over_quota, most, batches)
            return outcomes_of(simulation, choices, self._effort, span.worst - span.best + 1, span.best)

        pods = [move.origin for move in group if move.origin]
        outcomes = search([pods])
        # kubectl waits for ever on one node, even where an eviction from a later one would end the wait.
        may_wait = Outcome.BLOCKS not in outcomes and span.worst is Outcome.BLOCKS
        if may_wait and len(batches := self._in_turn(pods)) > 1:
            outcomes |= search(batches)
        return outcomes

    def _in_turn(self, pods: Iterable[Pod]) -> list[list[Pod]]:
        """Returns the pods by batch. One that manifests bring may be on any node, and so is in the first."""
        batches: dict[int, list[Pod]] = {}
        for pod in pods:
            number = 0 if pod in self._today.planned else self._batch_of[pod.node]
            batches.setdefault(number, []).append(pod)
        return [batches[number] for number in sorted(batches)]

    def _with_preemption(self, found: Range, moves: Iterable[Move]) -> Range:
        """Widens the range if a pod may preempt others, whose replacements then compete too."""
        own = {move.replacement for move in moves}
        if preemptor := next((r for r in self._bounds.preemptors if r in own), None):
            doubt = doubt_about_victims(preemptor)
            return worst_of([Range(Outcome.OK, self._worst_after_preemption, doubt), found])
        return found

    @cached_property
    def _worst_after_preemption(self) -> Outcome:
        """Preemption asks no budget, so it may spend the allowance of any that selects a pod of lower priority."""
        below, pods = self._bounds.preempted_below, self._today.cluster.pods
        for budget in self._allowances.over(move for move in self._moves if move.origin):
            if any(
                p.spec.priority < below
                for p in pods.by_labels.matching(budget.namespace, budget.spec.selector)
            ):
                return Outcome.BLOCKS
        return max(Outcome.DEGRADES, self._widest(self._moves))

    # By trying every node.

    def _is_searchable(self) -> bool:
        """Returns False where pods move more than once, or start from a place that is itself a forecast."""
        return self._scenario.action is not Action.UPGRADE and not self._today.planned

    def _by_nodes(self, by_move: dict[tuple[str, str], Range], whole: Range) -> Range:
        bounds = self._bounds
        unsure = [r for r in bounds.counts if not (r.is_never_made or bounds.is_sure(r))]
        contested: dict[str, Node] = {}
        for replacement in unsure:
            contested |= {node.name: node for node in bounds.contested_nodes(replacement, contested)}
            # Each move will be tried on each of them.
            self._effort.require(len(contested) * len(self._moves))
        gaining = set(filter(bounds.may_gain_by_preemption, unsure))

        def shared_by(move: Move) -> Iterator[Hashable]:
            replacement = move.replacement
            yield from (
                *self._shared_by(move),
                replacement,
                *(r.other for r in bounds.relations[replacement]),
            )
            if replacement in gaining:
                yield ("victims",)
            for name, node in contested.items():
                self._effort.spend()
                if name in self._scenario.nodes or not (
                    replacement.is_never_made or replacement.subject.filter(node)
                ):
                    yield ("node", name)

        ranges: list[Range] = []
        for group in sorted(_connected(self._moves, shared_by), key=len):
            parts = worst_of(by_move[move.key] for move in group)
            found = self._with_preemption(parts, group)
            least = max(found.best, whole.best, *(done.best for done in ranges))
            if found.worst > least and not self._is_beyond_search(group):
                found = self._tried(group, parts, found, least, contested.keys())
                self._note(group, found)
            ranges.append(found)
        return worst_of([*ranges, Range(whole.best, whole.best)])

    def _is_beyond_search(self, group: Sequence[Move]) -> bool:
        """Returns whether more is open than the order of events, and which pods that no budget awaits are made."""
        maybe = [move for move in group if move.replacement in self._maybe_made]
        return bool(
            any(map(self._doubt_once_made, group))
            or self._allowances.holding(maybe)
            # The search sees that a Job has failed only by the ready pod that it loses.
            or any(m.origin and not m.would_be_missed and m.replacement.counts_evictions for m in maybe)
            # A pod that has never been bound does not show whether it will get a zone's label.
            or self._doubt_about_zones(move for move in group if not move.replacement.node_labels)
        )

    def _tried(
        self, group: Sequence[Move], parts: Range, found: Range, least: Outcome, contested: Set[str]
    ) -> Range:
        """Takes in `least` what the scenario comes to in any case. Outcomes below that are not told apart."""
        bounds, allowances = self._bounds, self._allowances
        maybe = {move.replacement for move in group} & self._maybe_made.keys()
        if least is Outcome.OK and not_all_fit(group, bounds):
            found, least = found._replace(best=Outcome.DEGRADES), Outcome.DEGRADES
        if least == found.worst or len(group) > MOST_SEARCHED or self._others.pods:
            return found
        simulation = self._simulation(group)
        simulation.begin()
        choices = ByNode(
            simulation, group, allowances, self._over_quota, bounds, contested, maybe, self._effort
        )
        try:
            outcome, *others = outcomes_of(simulation, choices, self._effort, enough=2, least=least)
        except Preempts:
            return found
        except Exhausted:
            return found._replace(doubt=f"{parts.doubt or found.doubt}, and there are too many orders to try")
        if others:
            return found
        tried = Range(outcome, outcome) if outcome > least else found._replace(worst=outcome)
        tried = widened_by_budgets(tried, group, allowances, self._today)
        return tried._replace(best=max(tried.best, found.best))


def _connected(moves: Sequence[Move], shared_by: Callable[[Move], Iterable[Hashable]]) -> list[list[Move]]:
    """Returns the moves in groups, such that two which share anything are in the same one."""
    parents = list(range(len(moves)))

    def root(at: int) -> int:
        while parents[at] != at:
            parents[at] = parents[parents[at]]
            at = parents[at]
        return at

    first_with: dict[Hashable, int] = {}
    for at, move in enumerate(moves):
        for thing in shared_by(move):
            other = root(first_with.setdefault(thing, at))
            parents[root(at)] = other
    groups: dict[int, list[Move]] = {}
    for at, move in enumerate(moves):
        groups.setdefault(root(at), []).append(move)
    return list(groups.values())
