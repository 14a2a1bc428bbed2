"""One likely order of events: kubectl's timing, and the scheduler's own preferences with ties broken at random."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from copy import copy
from functools import cache
from itertools import islice
from random import Random
from typing import NamedTuple

from webhook.forecast.budgets.status import BudgetStatus
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.drain.backlog import Load
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.new_nodes import NewNodes
from webhook.forecast.drain.scenario import Action, Disposition, Outcome, Scenario
from webhook.forecast.drain.simulation import ELSEWHERE, Key, Simulation, key_of
from webhook.forecast.drain.today import Today
from webhook.forecast.drain.unstoppable import Unstoppable, kept_by_job, returns_to_node, unstoppable_among
from webhook.forecast.drain.upgrades import Provider
from webhook.forecast.scheduler.preemption import preemptions
from webhook.forecast.scheduler.schedulable import Schedulable
from webhook.forecast.scheduler.schedule import schedule
from webhook.forecast.scheduler.scoring import NODES_SCORED, best_node
from webhook.forecast.scheduler.unplaced import why_unplaced
from webhook.forecast.workloads.replacement import Replacement, shared_attachments
from webhook.model.budget import PodDisruptionBudget
from webhook.model.pod import Pod
from webhook.model.wire import Reference


class Stuck(NamedTuple):
    """A pod that does not leave its node, with its budgets as they stood when the drain gave up."""

    pod: Pod
    budgets: list[tuple[PodDisruptionBudget, BudgetStatus | None]]
    # A pod under its budget that is not ready, and why if it is a replacement.
    awaited: str = ""
    cause: Cause | None = None
    # Its operator is assumed to let it go.
    is_released: bool = False


class Playthrough:
    def __init__(
        self,
        today: Today,
        scenario: Scenario,
        competitors: Iterable[Move],
        seed: int = 0,
        *,
        nodes_scored: int = NODES_SCORED,
        others: Load | None = None,
        left_out: Set[Pod] = frozenset(),
    ) -> None:
        """A pod goes to the best of `nodes_scored` nodes that pass the filters. Fewer is much quicker.

        The pods that are `left_out` stay on their nodes, and go with them.
        """
        self._nodes_scored, self._left_out = nodes_scored, left_out
        self.simulation = Simulation(today, scenario, competitors, others)
        self.new_nodes, self._eviction_sort = NewNodes(self.simulation), cache(self.simulation.eviction_sort)
        self._today, self._scenario, self._random = today, scenario, Random(seed)
        self._leaving = frozenset(scenario.nodes)
        # The nodes that it has cordoned or lost so far, and those that were dead already.
        self._closed = {node.name for node in today.cluster.unusual_nodes if node.lost}
        # The pods that kubectl refuses, that a budget holds, and that stay for any other reason.
        self.refused: list[Pod] = []
        self.stuck: list[Stuck] = []
        self.unstoppable: list[Unstoppable] = []
        # Those that a budget holds until its operator opens it, which it is assumed to.
        self.released: list[Stuck] = []
        # By the move that lost its pod: the workload that took its place.
        self.preempted: dict[Key, Replacement] = {}
        self._unattached: set[Key] = set()
        # Those for which no node passed, and since when nothing has changed that could help them.
        self._turned_away: set[Schedulable] = set()

    def play(self) -> "Playthrough":
        simulation, scenario = self.simulation, self._scenario
        for pod in self._today.displaced:
            if pod.node not in self._leaving:
                simulation.evict(pod)
        if simulation.terminating:
            self.come_to_rest()
        self.close_nodes()
        surplus = [[node.name] for node in scenario.procedure.surplus]
        for number, batch in enumerate([*scenario.batches, *surplus]):
            if scenario.action is Action.UPGRADE:
                simulation.close(
                    closing := scenario.nodes if scenario.procedure.cordons_all and not number else batch
                )
                self._closed.update(closing)
            self._drain(batch)
        self.come_to_rest()
        for move in simulation.moves.values() if scenario.action is not Action.OUTAGE else ():
            if move.origin and move.origin.node in self._leaving and simulation.is_kept(move):
                self.unstoppable.append(kept_by_job(move.origin, move.replacement, simulation.refusal(move)))
        return self

    def close_nodes(self) -> None:
        """Does what comes before the first eviction."""
        self.simulation.begin()
        self._closed.update(() if self._scenario.action is Action.UPGRADE else self._scenario.nodes)

    @property
    def outcome(self) -> Outcome:
        if self.refused or self.stuck or self.unstoppable:
            return Outcome.BLOCKS
        return Outcome.DEGRADES if self.losses() else Outcome.OK

    def losses(self) -> dict[str, int]:
        """Returns the ready pods that each workload has lost. Pods of negative priority exist to be preempted."""
        moves = self.simulation.moves
        spare = {
            moves[key].replacement.uid
            for key in self.preempted
            if key in moves and moves[key].replacement.spec.priority < 0
        }
        return {uid: lost for uid, lost in self.simulation.losses().items() if uid not in spare}

    def cause_of(self, move: Move) -> Cause | None:
        """Returns why the move has not ended in a ready pod."""
        simulation, replacement = self.simulation, move.replacement
        if move.pod is None:
            return simulation.refusal(move)
        if not move.pod.node:
            return self.new_nodes.cause_for(move, why_unplaced(simulation.filters(move), self._closed))
        if cause := simulation.never_starts(move, move.pod.node):
            return cause
        if claim := self._attached_elsewhere(move, move.pod.node):
            fact = f'claim "{claim}" attaches to one node at a time, and another pod still uses it'
            return Cause(
                fact, "give each replica its own claim, or use a ReadWriteMany volume", Basis.CLAIM_USE
            )
        return replacement.failure

    def _drain(self, batch: Sequence[str]) -> None:
        simulation, scenario = self.simulation, self._scenario
        refused = list(scenario.pods(Disposition.REFUSE, batch, simulation.cluster))
        self.refused += refused
        # kubectl would evict nothing from such a node. The rest is played all the same, to show the next blocker.
        waiting = [
            p
            for p in scenario.pods(Disposition.EVICT, batch, simulation.cluster)
            if p not in simulation.terminating and p not in self._left_out
        ]
        self.unstoppable += unstoppable_among(waiting, batch, self._today, scenario)
        left = list(batch)
        # A Job replaces a pod only after a back-off, so it comes last unless a budget waits for it.
        patient = False
        while True:
            evicted = self._evict_all(waiting)
            self._settle(with_jobs=patient)
            waiting = [pod for pod in waiting if pod not in evicted and self._is_there(pod)]
            emptied = [node for node in left if all(pod.node != node for pod in waiting)]
            left = [node for node in left if node not in emptied]
            replaced = self._replace(emptied)
            at_rest = patient and not (evicted or replaced or any(map(simulation.may_evict, waiting)))
            if not waiting or (at_rest and not self._release_one(waiting)):
                break
            patient = not evicted
        self.stuck += self._stuck(waiting)
        # So that the rest of an upgrade is forecast too, these nodes go as they would at a provider's deadline.
        if scenario.action is Action.UPGRADE and (left):
            self._replace(left)

    def _release_one(self, waiting: list[Pod]) -> bool:
        """Evicts a pod whose budget an operator is assumed to open, and takes it off the list."""
        for pod in waiting:
            budget, *others = self._today.budgets_over(pod.namespace, pod.labels)
            operator = None if others else self._today.operator_of(budget)
            # No operator gives up a second pod while the first has not come back.
            if (
                operator
                and operator.lets_go(pod, self.simulation.cluster)
                and not (stuck := self._stuck([pod])[0]).cause
            ):
                self.released.append(stuck._replace(is_released=True))
                self.simulation.evict(pod)
                waiting.remove(pod)
                return True
        return False

    def causes_behind(self, pods: Iterable[Pod]) -> dict[Pod, Cause]:
        """Returns why the replacements of these stuck pods would not run, if their budgets let them go."""
        later, simulation = copy(self), self.simulation
        later.preempted, later._unattached, later._turned_away = {}, set(self._unattached), set()
        later.new_nodes = self.new_nodes.copy()
        saved, gone = simulation.save(), [pod for pod in pods if self._is_there(pod)]
        for pod in gone:
            simulation.evict(pod)
        later.come_to_rest()
        moves = {pod: simulation.moves.get(key_of(pod)) for pod in gone}
        causes = {pod: later.cause_of(move) for pod, move in moves.items() if move and move.lost > 0}
        simulation.restore(saved)
        return {pod: cause for pod, cause in causes.items() if cause}

    def _is_there(self, pod: Pod) -> bool:
        return self.simulation.cluster.seen(Pod, pod.namespace).get(pod.name) is pod

    def _evict_all(self, pods: list[Pod]) -> set[Pod]:
        """Tries every eviction at once, as kubectl does, and returns the pods that went."""
        simulation, evicted, refused = self.simulation, set(), set[object]()
        for pod in self._random.sample(pods, len(pods)):
            # A refusal stands until some pod goes.
            if (sort := self._eviction_sort(pod)) in refused:
                continue
            if simulation.may_evict(pod):
                simulation.evict(pod)
                evicted.add(pod)
                refused.clear()
            else:
                refused.add(sort)
        return evicted

    def _replace(self, nodes: list[str]) -> bool:
        """Deletes drained nodes and adds fresh ones, in an upgrade. Returns whether there were any."""
        simulation = self.simulation
        if self._scenario.action is not Action.UPGRADE or not nodes:
            return False
        for node in nodes:
            # Every old node is cordoned from the start, so a replacement that is on one tolerates that.
            returned = {
                pod
                for pod in simulation.cluster.pods.by_node[node]
                if node in self._leaving and pod.name != pod.own_name
            }
            for pod in [
                p
                for p in simulation.cluster.pods.by_node[node]
                if not (p in self._left_out or simulation.cluster.belongs_to_node(p))
            ]:
                if self._scenario.provider is Provider.EKS and pod in returned:
                    self.unstoppable.append(returns_to_node(pod))
                simulation.finish(pod if pod in simulation.terminating else simulation.evict(pod))
            simulation.delete(node)
        self._settle(with_jobs=False)
        return True

    def come_to_rest(self) -> None:
        self._settle(with_jobs=True)

    def _settle(self, *, with_jobs: bool) -> None:
        """Lets controllers and the scheduler act. Most replacements are placed while the old pods still stop."""
        simulation = self.simulation
        self._turned_away.clear()
        while True:
            while self._create(with_jobs=with_jobs) | self._schedule() | self._attach():
                pass
            stopping = [pod for pod in simulation.terminating if pod.node not in simulation.dead]
            pending = [simulation.moves[key] for key in simulation.pending]
            if not (stopping or self.new_nodes.serve(pending, self._bind)):
                return
            for pod in stopping:
                simulation.finish(pod)
            self._turned_away.clear()

    def _create(self, *, with_jobs: bool) -> bool:
        simulation, created, over_quota = self.simulation, False, set[object]()
        # A controller that has been refused before is backing off, and loses the race for a quota.
        for move in sorted(
            map(simulation.moves.__getitem__, simulation.missing), key=lambda m: m.origin is None
        ):
            # Until some pod is made, a quota that has refused one refuses all that cost the same.
            if (replacement := move.replacement).charge in over_quota:
                continue
            if with_jobs or not (replacement.creator and replacement.creator.runs_to_completion):
                if not (cause := simulation.refusal(move)):
                    simulation.create(move.key)
                    created, over_quota = True, set()
                elif Basis.QUOTA_USAGE in cause.basis and not replacement.refusal:
                    over_quota.add(replacement.charge)
        return created

    def _schedule(self) -> bool:
        moves = self.simulation.moves
        keys = sorted(self.simulation.pending, key=lambda key: -moves[key].replacement.spec.priority)
        return schedule(
            ((moves[key].replacement.subject, key) for key in keys), self._try_to_bind, self._turned_away
        )

    def _try_to_bind(self, key: Key) -> bool:
        move = self.simulation.moves[key]
        node = ELSEWHERE if move.replacement.pod.unmodelled else self._best_node(move) or self._preempt(move)
        if node:
            self._bind(move, node)
        return bool(node)

    def _best_node(self, move: Move) -> str:
        filters, creator = self.simulation.filters(move), move.replacement.creator
        nodes = list(islice(filters.feasible(self._random.randrange(2**20)), self._nodes_scored))
        return best_node(nodes, filters, creator, self._random).name if nodes else ""

    def _preempt(self, move: Move) -> str:
        """Removes the victims that the scheduler would pick, and returns their node; empty if there are none."""
        simulation = self.simulation
        # A pod that was waiting before the drain has preempted all that it can.
        if move.origin is None and not move.generation:
            return ""
        options = preemptions(
            move.replacement.subject, simulation.cluster, simulation.terminating.keys(), self._violating
        )
        candidates = list(islice(options, NODES_SCORED))
        if not candidates:
            return ""
        self._random.shuffle(candidates)
        node, victims, _ = min(candidates, key=lambda candidate: candidate.harm)
        for victim in victims:
            if victim not in simulation.terminating:
                self.preempted[key_of(victim)] = move.replacement
                victim = simulation.evict(victim)
            simulation.finish(victim)
        self._turned_away.clear()
        return node.name

    def _violating(self, pods: list[Pod]) -> set[Pod]:
        """Returns those past their budget's allowance, as in `filterPodsWithPDBViolation`."""
        spent: Counter[str] = Counter()
        violating = set()
        for pod in pods:
            for budget, status in self.simulation.budgets_over(pod):
                spent[budget.uid] += 1
                if spent[budget.uid] > (status.allowed if status else 0):
                    violating.add(pod)
        return violating

    def _bind(self, move: Move, node: str) -> None:
        waits = bool(self._attached_elsewhere(move, node))
        self.simulation.bind(move.key, node, starts=not waits)
        (self._unattached.add if waits else self._unattached.discard)(move.key)

    def _attach(self) -> bool:
        before = len(self._unattached)
        for move in [self.simulation.moves[key] for key in sorted(self._unattached)]:
            if move.pod and move.pod.node:
                self._bind(move, move.pod.node)
        return len(self._unattached) < before

    def _attached_elsewhere(self, move: Move, node: str) -> str:
        cluster, namespace = self.simulation.cluster, move.replacement.pod.namespace
        for name in shared_attachments(move.replacement, self._today.cluster):
            if any(pod.ready and pod.node != node for pod in cluster.pods.by_claim[namespace, name]):
                return name
        return ""

    def _stuck(self, pods: Sequence[Pod]) -> list[Stuck]:
        """Goes through the moves once for all the pods, to find what each one's budget waits for."""
        simulation, over = self.simulation, self._today.budgets_over
        short, relabelled = dict[Reference, list[Move]](), dict[Reference, Move]()
        for move in simulation.moves.values() if pods else ():
            if not (move.pod and move.pod.ready):
                for budget in over(move.key[0], move.replacement.labels):
                    short.setdefault(budget.reference, []).append(move)
            if move.replacement.node_labels and move.origin and move.pod:
                for budget in over(move.key[0], move.origin.labels):
                    if not budget.selects(move.pod.labels):
                        relabelled.setdefault(budget.reference, move)
        stuck, alike = [], dict[tuple[Reference, ...], Stuck]()
        for pod in pods:
            budgets = over(pod.namespace, pod.labels)
            if (key := tuple(budget.reference for budget in budgets)) not in alike:
                awaited = self._awaited(budgets[0], short.get(key[0], []), relabelled.get(key[0]))
                alike[key] = Stuck(pod, simulation.budgets_over(pod), *awaited)
            stuck.append(alike[key]._replace(pod=pod))
        return stuck

    def _awaited(
        self, budget: PodDisruptionBudget, short: list[Move], relabelled: Move | None
    ) -> tuple[str, Cause | None]:
        for move in sorted(short, key=lambda m: (m.origin is None, m.replacement.ordinal or 0, m.key)):
            if cause := self.cause_of(move):
                return move.key[1], cause
        if relabelled and relabelled.pod:
            fact = (
                f'a pod on Node "{relabelled.pod.node}" gets that zone as a label, which it does not select'
            )
            return relabelled.key[1], Cause(fact, "add room in the zone that it selects", Basis.CHOICE)
        selected = self.simulation.cluster.pods.by_labels.matching(budget.namespace, budget.spec.selector)
        return min((p.own_name for p in selected if p.active and not p.ready), default=""), None
