"""The forecast for one scenario: its likeliest outcome, which others it may have, and what happens on the way."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from webhook.forecast.causes import Basis, Cause
from webhook.forecast.drain.backlog import split
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.playthrough import Playthrough
from webhook.forecast.drain.proof.allowances import Allowances, may_all_go
from webhook.forecast.drain.proof.outcomes import Outcomes, possible_outcomes, worst_of
from webhook.forecast.drain.proof.unmodelled import Unmodelled, left_to_chance, provider_behind, unmodelled_in
from webhook.forecast.drain.scenario import Action, Disposition, Outcome, Range, Scenario
from webhook.forecast.drain.today import Today
from webhook.forecast.drain.unstoppable import unstoppable_among
from webhook.forecast.drain.upgrades import Provider
from webhook.forecast.scheduler.scoring import NODES_SCORED
from webhook.forecast.workloads.replacement import Replacement
from webhook.model.workloads.scalable import Workload

# For the search of one scenario. It is about two seconds' work.
STEPS = 200_000
# An outcome that is not certain is the commonest of up to this many orders, with no more pods than this in all.
_MOST_PLAYS, _MOST_PODS_PLAYED = 15, 600
# For all the pods of a scenario whose outcome is settled, since the scores then only show where pods may go.
_MOST_SCORES = 2500
# And for those of one that is open, where a large pool's many pods even out what each would have preferred.
_MOST_OPEN_SCORES = 15_000
_RECOUNT = Unmodelled("a recount of a ResourceQuota can let in one pod too many", "", Outcome.OK, Outcome.OK)


class Stranded(NamedTuple):
    """A workload that ends with fewer ready pods."""

    replacement: Replacement
    pod: str
    ready: int
    wanted: int
    lost: int
    cause: Cause
    # The workload for which its pod is preempted, if it is.
    preempted_for: Replacement | None


class Interrupted(NamedTuple):
    """A workload whose ready pods all go before any replacement can be ready."""

    replacement: Replacement
    pods: int


class ScenarioForecast:
    def __init__(
        self,
        today: Today,
        scenario: Scenario,
        steps: int = STEPS,
        unread: str = "",
        most_waiting: float = math.inf,
        *,
        plays_all: bool = True,
    ) -> None:
        """Takes in `unread` what part of the cluster is missing from the view, if any is.

        Past `most_waiting`, the pods that were waiting already count in the bounds as one load. Without
        `plays_all`, a large playthrough may leave out the pods that are proven to do no harm.
        """
        self.today, self.scenario, self._steps, cluster = today, scenario, steps, today.cluster
        self._plays_all = plays_all
        namespaces = {pod.namespace for node in scenario.nodes for pod in cluster.pods.by_node[node]}
        today.settle_health(namespaces)
        self._refused = list(scenario.pods(Disposition.REFUSE, scenario.nodes, cluster))
        self._evicted = list(scenario.pods(Disposition.EVICT, scenario.nodes, cluster))
        self.moves = [Move.of(today.replacement_for(pod), pod) for pod in self._evicted]
        # A pod that manifests bring may land on any node, and so on one of these.
        anywhere = sorted(today.planned.difference(self._evicted), key=lambda pod: (pod.namespace, pod.name))
        self._planned = [Move.of(today.replacement_for(pod), pod) for pod in anywhere]
        backlogs = today.backlogs(namespaces, nodes_join=scenario.action is Action.UPGRADE)
        self._competitors, self._others = split(
            backlogs, [*self.moves, *self._planned], today.ties_of, most_waiting
        )
        self._every = [*self.moves, *self._planned, *self._competitors]
        self._allowances, self._unread = Allowances(today, scenario, self._every), unread

    @property
    def range(self) -> Range:
        """Returns the outcomes that the order of events leaves open."""
        return self.proof.range

    @cached_property
    def proof(self) -> Outcomes:
        today, scenario = self.today, self.scenario
        found, settled, bystanders = possible_outcomes(
            today, scenario, self._every, self._allowances, self._others, self._steps
        )
        displaced = (why for pod, why in today.displaced.items() if pod.node not in scenario.nodes)
        if doubt := self._unread or next(displaced, ""):
            found, settled = Range(Outcome.OK, scenario.worst_outcome, doubt), set()
        blocks = Range(Outcome.BLOCKS, Outcome.BLOCKS)
        staying = (
            Range(Outcome.OK, Outcome.BLOCKS, each.doubt) if each.doubt else blocks
            for each in unstoppable_among(self._evicted, scenario.nodes, today, scenario)
        )
        luck = left_to_chance(scenario, self.moves, self._allowances) or self._refused_later()
        chance = Range(Outcome.OK, Outcome.BLOCKS, luck) if luck else found
        whole = worst_of([*[blocks] * bool(self._refused), *staying, found, chance])
        # An outage is played for the load of each zone.
        is_large = len(self.moves) > _MOST_PODS_PLAYED and scenario.action is not Action.OUTAGE
        skips = is_large and not (self._plays_all or doubt or today.displaced or today.planned)
        return Outcomes(whole, settled, bystanders if skips and whole == found else frozenset())

    def _refused_later(self) -> str:
        """Returns a doubt if a Pending pod that kubectl would refuse may land on a node before that is drained."""
        scenario, cluster = self.scenario, self.today.cluster
        for pod in (move.pod for move in self._competitors) if scenario.action is Action.UPGRADE else ():
            if pod and scenario.disposition(pod, cluster) is Disposition.REFUSE:
                return (
                    f'it depends on where pod "{pod.name}" in {pod.namespace} goes, as it has no controller'
                )
        return ""

    @cached_property
    def unmodelled(self) -> list[Unmodelled]:
        """Returns all that `range` leaves out. pipeline/certainty.py weighs the two."""
        moves = [*self.moves, *self._planned]
        found = list(dict.fromkeys(unmodelled_in(self.today, self.scenario, moves, self._allowances)))
        has_quota = any(self.today.quota_usage(move.key[0]).quotas for move in self.moves)
        may_race = has_quota and self.scenario.action is not Action.OUTAGE and self.range.best > Outcome.OK
        return found + [_RECOUNT] * (may_race and self._races_a_recount(self.playthrough))

    def _races_a_recount(self, play: Playthrough) -> bool:
        """Returns whether only quotas do the harm, and refuse no more pods than they admit while old ones go."""
        moves = play.simulation.moves.values()
        made = Counter(move.key[0] for move in moves if move.generation and move.pod)
        made.subtract(move.key[0] for move in moves if move.lost > 0)
        causes = [stuck.cause for stuck in play.stuck] or [play.cause_of(m) for m in moves if m.lost > 0]
        by_quota = bool(causes) and all(cause and Basis.QUOTA_USAGE in cause.basis for cause in causes)
        return by_quota and not (play.refused or play.unstoppable or -made)

    @cached_property
    def playthrough(self) -> Playthrough:
        """Returns one order of events that has the likeliest outcome."""
        is_open = self.range.best < self.range.worst
        plays = _MOST_PODS_PLAYED // (len(self.moves) or 1) if is_open else 1
        plays = max(1, min(plays, _MOST_PLAYS, self._steps * _MOST_PLAYS // STEPS))
        # Where the outcome is settled, the scheduler's preferences are worth only a full effort.
        shared = max(2, _MOST_SCORES // (len(self.moves) or 1)) if self._steps >= STEPS else 1
        scored = min(NODES_SCORED, max(4, _MOST_OPEN_SCORES // (len(self.moves) or 1)) if is_open else shared)
        played = [
            Playthrough(
                self.today,
                replace(self.scenario, draw=seed) if self.scenario.provider else self.scenario,
                self._competitors,
                seed,
                nodes_scored=scored,
                others=self._others,
                left_out=self.proof.bystanders,
            ).play()
            for seed in range(plays)
        ]
        if self.scenario.provider is Provider.AKS:
            # Each zone gets the surge node equally often, and where it is an even chance the harm is told.
            played = sorted(
                played[: plays - plays % len(self.scenario.zones)] or played, key=lambda p: -p.outcome
            )
        [(likeliest, _)] = Counter(play.outcome for play in played).most_common(1)
        return next(play for play in played if play.outcome is likeliest)

    @cached_property
    def outcome(self) -> Outcome:
        return Outcome.OK if self.range.worst is Outcome.OK else self.playthrough.outcome

    @cached_property
    def stranded(self) -> list[Stranded]:
        if self.outcome is Outcome.OK:
            return []
        playthrough = self.playthrough
        losses, first = playthrough.losses(), dict[str, Move]()
        # An ordered set waits for its lowest pod, so that one has the cause.
        for move in sorted(
            playthrough.simulation.moves.values(), key=lambda m: (m.replacement.ordinal or 0, m.key)
        ):
            has_failed = move.pod is None and playthrough.simulation.has_failed(move.replacement)
            if (move.lost > 0 or has_failed) and move.replacement.uid in losses:
                first.setdefault(move.replacement.uid, move)
        found = []
        for uid, move in first.items():
            workload, (pods, ready) = move.replacement.workload, self.today.once(_active_and_ready, uid)
            ready = ready or losses[uid]
            wanted = workload.replicas if isinstance(workload, Workload) else pods or 1
            cause = playthrough.cause_of(move)
            assert cause, "a move that has come to rest without a ready pod has a cause"
            taker = playthrough.preempted.get(move.key)
            lost = ready if playthrough.simulation.has_failed(move.replacement) else losses[uid]
            found.append(Stranded(move.replacement, move.key[1], ready - lost, wanted, lost, cause, taker))
        return found

    @cached_property
    def nodes_of(self) -> Mapping[str, frozenset[str]]:
        """Returns, by a workload's uid, those of the scenario's nodes on which it has pods to move."""
        found = defaultdict[str, set[str]](set)
        for move in self.moves:
            found[move.replacement.uid].add(move.origin.node if move.origin else "")
        return defaultdict(frozenset, {uid: frozenset(nodes) for uid, nodes in found.items()})

    @cached_property
    def returning(self) -> list[Replacement]:
        """Returns the workloads whose pods a cordon does not keep away."""
        moved = {move.replacement.uid: move.replacement for move in self.moves}.values()
        return (
            [] if self.scenario.action is Action.OUTAGE else [r for r in moved if r.wanted and r.may_return]
        )

    @cached_property
    def interrupted(self) -> list[Interrupted]:
        return interrupted_among(self.moves, self.scenario, self.today)


def interrupted_among(moves: Sequence[Move], scenario: Scenario, today: Today) -> list[Interrupted]:
    """Returns the services whose ready pods all go at once. kubectl never waits for a replacement."""
    cluster = today.cluster
    if (
        scenario.action is Action.UPGRADE
        and not scenario.provider
        and provider_behind(scenario, cluster) is Provider.EKS
    ):
        # However many nodes it adds, it drains no more than this at a time.
        scenario = replace(scenario, surge=0, max_unavailable=max(1, scenario.max_unavailable))
    together = scenario.batches if scenario.action is Action.UPGRADE else [scenario.nodes]
    batch_of = {node: number for number, batch in enumerate(together) for node in batch}
    is_drain = scenario.action is not Action.OUTAGE
    going: dict[tuple[str, int], list[Move]] = {}
    for move in moves:
        pod = move.origin
        if (
            pod
            and pod.ready
            and move.replacement.serves
            and not (is_drain and today.eviction_admission(pod).cause)
        ):
            going.setdefault((move.replacement.uid, batch_of[pod.node]), []).append(move)
    return [
        Interrupted(own[0].replacement, len(own))
        for (uid, _), own in going.items()
        if len(own) == cluster.count_ready(uid, at_most=len(own) + 1)
        and (not is_drain or may_all_go([move.origin for move in own if move.origin], today))
    ]


def _active_and_ready(uid: str, today: Today) -> tuple[int, int]:
    pods = today.cluster.active_pods(uid)
    return len(pods), sum(pod.ready for pod in pods)
