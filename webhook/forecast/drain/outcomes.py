"""The best and the worst outcome that any order of events can have.

The moving pods fall into groups that cannot affect each other, and a scenario's outcome is that of its worst
group. Most groups are settled by bounds. Where those leave the scenario open, a search tries every order.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from http import HTTPStatus
from typing import NamedTuple

from webhook.forecast.budgets.eviction import eviction_of
from webhook.forecast.drain.backlog import Load
from webhook.forecast.drain.bounds import Bounds
from webhook.forecast.drain.choices import ByBounds, ByNode, Preempts
from webhook.forecast.drain.doubts import (
    doubt_about_budgets,
    doubt_about_daemons,
    doubt_about_retries,
    doubt_about_return,
    doubt_about_spared,
    doubt_about_webhooks,
)
from webhook.forecast.drain.effort import Effort, Exhausted
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.quotas import daemons_short_of_quota, short_of_quota
from webhook.forecast.drain.relations import webhook_ties
from webhook.forecast.drain.replacement import Replacement
from webhook.forecast.drain.scenario import Action, Outcome, Range, Scenario
from webhook.forecast.drain.search import outcomes_of
from webhook.forecast.drain.simulation import Simulation
from webhook.forecast.drain.today import Today
from webhook.forecast.drain.webhooks import ServedWebhook
from webhook.forecast.wording import listed
from webhook.model.budget import PodDisruptionBudget
from webhook.model.pod import Pod
from webhook.model.workloads.scalable import Workload

# The most pods in one search. More would not finish within any effort, and each adds to its depth.
MOST_SEARCHED = 40


class Outcomes(NamedTuple):
    range: Range
    # The uids of the workloads that end the same way in every order.
    settled: set[str]


_FINE = Range(Outcome.OK, Outcome.OK)


def possible_outcomes(
    today: Today, scenario: Scenario, moves: Sequence[Move], others: Load, steps: int
) -> Outcomes:
    """Takes a move for each pod that is evicted, or is already waiting for quota or a node.

    Waiting pods that share nothing but room with those may be left to `others`. No search is run where they matter.
    """
    return _Analysis(today, scenario, moves, others, steps).run()


def worst_of(ranges: Iterable[Range]) -> Range:
    """Returns the range of several things that all happen."""
    every = [_FINE, *ranges]
    best, worst = max(each.best for each in every), max(every, key=lambda each: each.worst)
    return Range(best, worst.worst, worst.doubt if worst.worst > best else "")


class _Analysis:
    def __init__(
        self, today: Today, scenario: Scenario, moves: Sequence[Move], others: Load, steps: int
    ) -> None:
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
        self._settled: set[str] = set()

    def run(self) -> Outcomes:
        groups = _connected(self._moves, self._shared_by)
        ranges = [self._by_bounds(group) for group in groups]
        for group, found in zip(groups, ranges, strict=True):
            self._note(group, found)
        whole = self._with_preemption(worst_of(ranges), self._moves)
        if whole.best < whole.worst and self._is_searchable():
            by_move = {move.key: found for group, found in zip(groups, ranges, strict=True) for move in group}
            with suppress(Exhausted):
                whole = self._by_nodes(by_move, whole)
        if whole.best is Outcome.BLOCKS and (doubt := self._room_of_failed_jobs()):
            whole = Range(Outcome.DEGRADES, Outcome.BLOCKS, doubt)
        if self._dead.must_spare_one_of(
            move.origin.node for move in self._moves if _would_be_missed(move) and move.origin
        ):
            whole = Range(Outcome.DEGRADES, Outcome.DEGRADES)
        return Outcomes(whole, self._settled)

    def _room_of_failed_jobs(self) -> str:
        """Returns a doubt if a Job that fails would free room, with its other pods, that some pod lacks."""
        bounds, cluster, lost = self._bounds, self._today.cluster, Counter[str]()
        for move in self._moves:
            lost[move.replacement.uid] += move.origin is not None
        for job in bounds.counts:
            may_fail = any(retries.total < lost[job.uid] for retries in job.retries)
            if may_fail and len(cluster.pods_of(job.uid)) > lost[job.uid]:
                short = any(
                    r.pod.namespace in self._over_quota or not bounds.is_sure(r) for r in bounds.counts
                )
                return f"it depends on the room that {job.title} frees when it fails" if short else ""
        return ""

    def _doubt_about_return(self, group: Sequence[Move], is_sure: Callable[[Replacement], bool]) -> str:
        today, scenario = self._today, self._scenario
        lost = Counter(move.replacement.uid for move in group if move.origin)
        doubts = (
            doubt_about_return(r, today, scenario, sure=is_sure(r))
            or doubt_about_retries(r, lost[r.uid], scenario)
            or doubt_about_webhooks(r, self._webhooks.get(r, ()), today, scenario)
            for r in dict.fromkeys(move.replacement for move in group)
        )
        return next(filter(None, doubts), "") or doubt_about_spared(group, self._dead)

    def _note(self, group: Sequence[Move], found: Range) -> None:
        uids = {move.replacement.uid for move in group}
        if found.best == found.worst and (len(uids) == 1 or found.best is Outcome.BLOCKS):
            self._settled |= uids

    def _budgets(self, move: Move) -> list[PodDisruptionBudget]:
        if self._scenario.action is Action.OUTAGE:
            return []
        labels = {move.replacement.labels, *([move.origin.labels] if move.origin else [])}
        return list(
            {b.name: b for each in labels for b in self._today.budgets_over(move.key[0], each)}.values()
        )

    def _shared_by(self, move: Move) -> Iterator[Hashable]:
        """Yields what ties the move to others besides nodes: its workload, budgets, webhooks and a short quota."""
        yield move.replacement.uid
        yield from (budget.reference for budget in self._budgets(move))
        yield from self._webhooks.get(move.replacement, ())
        if move.key[0] in self._over_quota:
            yield ("quota", move.key[0])

    def _widest(self, moves: Iterable[Move]) -> Outcome:
        return (
            Outcome.BLOCKS if any(move.origin and self._budgets(move) for move in moves) else Outcome.DEGRADES
        )

    def _simulation(self, moves: Sequence[Move]) -> Simulation:
        return Simulation(self._today, self._scenario, [move for move in moves if not move.origin])

    # By bounds.

    def _by_bounds(self, group: Sequence[Move]) -> Range:
        today, bounds = self._today, self._bounds
        if not any(move.origin for move in group):
            return _FINE
        replacements = dict.fromkeys(move.replacement for move in group)
        budgets = {budget.name: budget for move in group for budget in self._budgets(move)}.values()
        unsure = [r for r in replacements if not (r.refusal or (bounds.is_sure(r) and not r.doubt))]
        found = _FINE if not unsure and all(map(self._is_routine, group)) else self._searched(group, unsure)
        doubts = (
            doubt_about_daemons(r, self._daemons_over_quota, needs_room=r in unsure) for r in replacements
        )
        if any(
            len(self._budgets(move)) > 1 and move.origin and move.origin.phase != "Pending" for move in group
        ):
            # Nothing lets a pod out of two budgets, but an operator may take one away.
            return doubt_about_budgets(found, filter(today.operator_of, budgets), today)
        doubt = self._doubt_about_return(group, lambda r: r not in unsure and not r.refusal)
        if doubt := doubt or next(filter(None, doubts), ""):
            # Whatever becomes of the replacements, a budget that allows no first eviction blocks.
            stuck = found.best is Outcome.BLOCKS and not any(map(self._may_go_today, group))
            found = found if stuck else Range(Outcome.OK, self._widest(group), doubt)
        return doubt_about_budgets(found, budgets, today)

    def _may_go_today(self, move: Move) -> bool:
        statuses = [(budget, self._today.status_of(budget)) for budget in self._budgets(move)]
        return move.origin is None or eviction_of(move.origin, statuses) == HTTPStatus.CREATED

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
            return ready >= creator.replicas and self._may_go_today(move)
        return self._may_go_today(move)

    def _searched(self, group: Sequence[Move], unsure: Sequence[Replacement]) -> Range:
        bounds, counts = self._bounds, self._bounds.counts
        names = listed(
            list(dict.fromkeys(replacement.title for replacement in unsure)) or [group[0].replacement.title],
            2,
        )
        doubt = f"it depends on the order of events, and on where the pods of {names} are placed"
        most = {replacement: bounds.most(replacement) for replacement in unsure}
        # On its way an upgrade has other nodes than at its end, so a pod may come back for a while.
        meanwhile = {r: counts[r] for r in most} if self._scenario.action is Action.UPGRADE else most
        found = Range(Outcome.OK, self._widest(group), doubt)
        races_others = self._others.pods and any(move.key[0] in self._over_quota for move in group)
        if len(group) <= MOST_SEARCHED and not races_others:
            with suppress(Exhausted):
                outcomes = self._outcomes_by_bounds(group, meanwhile)
                found = Range(min(outcomes), max(outcomes), doubt)
        short = any(
            r.refusal
            or r.failure
            or most.get(r, count) < count
            or self._dead.holds_disk_of(r, self._today.cluster)
            for r, count in _needed(group).items()
        )
        return found._replace(best=max(found.best, Outcome.DEGRADES)) if short else found

    def _outcomes_by_bounds(self, group: Sequence[Move], most: Mapping[Replacement, int]) -> set[Outcome]:
        def search(batches: Sequence[list[Pod]]) -> set[Outcome]:
            simulation = self._simulation(group)
            choices = ByBounds(simulation, group, self._over_quota, most, batches)
            return outcomes_of(simulation, choices, self._effort)

        pods = [move.origin for move in group if move.origin]
        outcomes = search([pods])
        # kubectl waits for ever on one node, even where an eviction from a later one would end the wait.
        may_wait = Outcome.BLOCKS not in outcomes and self._widest(group) is Outcome.BLOCKS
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
        bounds = self._bounds
        for replacement in dict.fromkeys(move.replacement for move in moves if move.origin):
            if not (replacement.refusal or bounds.is_sure(replacement)) and bounds.may_preempt(replacement):
                doubt = f"it depends on which pods the scheduler preempts for {replacement.title}"
                return worst_of([Range(Outcome.OK, self._widest(self._moves), doubt), found])
        return found

    # By trying every node.

    def _is_searchable(self) -> bool:
        """Returns False where pods move more than once, or start from a place that is itself a forecast."""
        return self._scenario.action is not Action.UPGRADE and not self._today.planned

    def _by_nodes(self, by_move: dict[tuple[str, str], Range], whole: Range) -> Range:
        bounds = self._bounds
        unsure = [r for r in bounds.counts if not (r.refusal or bounds.is_sure(r))]
        contested = {
            node.name: node for replacement in unsure for node in bounds.contested_nodes(replacement)
        }

        def shared_by(move: Move) -> Iterator[Hashable]:
            replacement = move.replacement
            yield from (
                *self._shared_by(move),
                replacement,
                *(r.other for r in bounds.relations[replacement]),
            )
            for name, node in contested.items():
                self._effort.spend()
                if name in self._scenario.nodes or not (
                    replacement.refusal or replacement.subject.filter(node)
                ):
                    yield ("node", name)

        ranges: list[Range] = []
        for group in sorted(_connected(self._moves, shared_by), key=len):
            parts = worst_of(by_move[move.key] for move in group)
            found = self._with_preemption(parts, group)
            if found.worst > max(found.best, whole.best, *(done.best for done in ranges)):
                found = self._tried(group, parts, found, contested.keys())
                self._note(group, found)
            ranges.append(found)
        return worst_of([*ranges, Range(whole.best, whole.best)])

    def _tried(self, group: Sequence[Move], parts: Range, found: Range, contested: Set[str]) -> Range:
        bounds, today = self._bounds, self._today
        budgets = {budget.reference: budget for move in group for budget in self._budgets(move)}.values()
        if self._doubt_about_return(group, lambda r: not r.refusal and bounds.is_sure(r)):
            return found
        if found.best is Outcome.OK and bounds.cannot_all_fit(_needed(group)):
            found = found._replace(best=Outcome.DEGRADES)
        if found.best < found.worst and len(group) <= MOST_SEARCHED and not self._others.pods:
            simulation = self._simulation(group)
            simulation.begin()
            choices = ByNode(simulation, group, self._over_quota, bounds, contested, self._effort)
            try:
                outcomes = outcomes_of(simulation, choices, self._effort, enough=2)
            except Preempts:
                return found
            except Exhausted:
                found = found._replace(
                    doubt=f"{parts.doubt or found.doubt}, and there are too many orders to try"
                )
            else:
                found = Range(min(outcomes), min(outcomes)) if len(outcomes) == 1 else found
        return doubt_about_budgets(found, budgets, today)


def _would_be_missed(move: Move) -> bool:
    return bool(move.origin and move.origin.ready and move.replacement.wanted)


def _needed(moves: Sequence[Move]) -> Counter[Replacement]:
    """Returns the pods that must come back for no workload to lose one, where no other could take their place."""
    spare = {move.replacement.uid for move in moves if not (move.origin and move.origin.ready)}
    return Counter(m.replacement for m in moves if m.replacement.wanted and m.replacement.uid not in spare)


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
