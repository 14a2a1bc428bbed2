"""The steps that kubectl, the controllers and the scheduler can take, on an overlay. It takes none by itself."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from copy import copy
from http import HTTPStatus
from typing import Any

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.overlay import Overlay
from webhook.forecast.budgets.eviction import eviction_of, status_today
from webhook.forecast.budgets.status import BudgetStatus
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.controllers.terminating import stuck_terminating
from webhook.forecast.creation.quota import STORED_PODS, QuotaUsage, cost_under, exceeded, freed_while_stored
from webhook.forecast.drain.backlog import Load
from webhook.forecast.drain.dead_nodes import freeing
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.scenario import (
    Action,
    Scenario,
    cordoned,
    fresh_like,
    unreachable,
)
from webhook.forecast.drain.today import Today
from webhook.forecast.drain.upgrades import Join, marked
from webhook.forecast.scheduler.filters import Filters, occupancy_without
from webhook.forecast.workloads.replacement import Replacement
from webhook.model.admission_objects import ResourceQuota
from webhook.model.budget import PodDisruptionBudget
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.quantity import Resources, add_to
from webhook.model.storage import CSINode
from webhook.model.wire import Record, Reference
from webhook.model.workloads.scalable import Workload, ordinal_of

# Stands for a node that is not forecast.
ELSEWHERE = "(another node)"
Key = tuple[str, str]
_STATE = ("moves", "missing", "pending", "terminating", "_losses", "_keeping")


def key_of(pod: Pod) -> Key:
    return pod.namespace, pod.own_name


class Simulation:
    def __init__(
        self, today: Today, scenario: Scenario, competitors: Iterable[Move] = (), others: Load | None = None
    ) -> None:
        """Takes in `others` the waiting pods that it does not move, which a raised quota must hold as well."""
        self._others = others or Load()
        # The charges of the terminating pods, and of the missing ones; each is dropped when those change.
        self._stopping: dict[Reference, Resources] = {}
        self._wanted: dict[Reference, Resources] = {}
        self.today, self.scenario, self.cluster = today, scenario, Overlay(today.cluster)
        self.dead = today.dead_in(scenario)
        self.moves: dict[Key, Move] = {}
        # The moves whose pod has yet to be created, and yet to be placed, in order.
        self.missing: dict[Key, None] = {}
        self.pending: dict[Key, None] = {}
        # These stay active in the overlay, since they hold room until they have gone.
        self.terminating: dict[Pod, Move] = {}
        self._losses: Counter[str] = Counter()
        # The missing moves whose Job may keep the old pod.
        self._keeping: set[Key] = set()
        self._undo: list[tuple[Reference, Record | None]] = []
        for move in competitors:
            self.moves[move.key] = move
            (self.pending if move.pod else self.missing)[move.key] = None

    def save(self) -> tuple[int, list[Any]]:
        """Returns what `restore` needs to undo every later step."""
        return len(self._undo), [copy(getattr(self, name)) for name in _STATE]

    def restore(self, saved: tuple[int, list[Any]]) -> None:
        while len(self._undo) > saved[0]:
            reference, old = self._undo.pop()
            self.cluster.put(old) if old else self.cluster.remove(*reference)
        for name, value in zip(_STATE, saved[1], strict=True):
            setattr(self, name, copy(value))
        self._stopping.clear()
        self._wanted.clear()

    # Nodes.

    def begin(self) -> None:
        """Does what comes before the first eviction."""
        scenario = self.scenario
        if scenario.action is Action.UPGRADE:
            for node in scenario.procedure.first:
                self.join(node)
        else:
            self.close(scenario.nodes)

    def close(self, names: Sequence[str]) -> None:
        """Cordons the nodes, or in an outage makes them unreachable."""
        change = unreachable if self.scenario.action is Action.OUTAGE else cordoned
        for name in names:
            self._put(change(self.cluster.named(Node)[name]))

    def add(self, node: Node) -> None:
        self._put(node)

    def join(self, joining: Join) -> None:
        """Adds a node like one of today's, with the same DaemonSet and static pods."""
        like, mark = joining
        node = fresh_like(self.today.cluster.named(Node)[like], mark, self.today.labels_of_one_node)
        self._put(node)
        if drivers := self.today.cluster.seen(CSINode).get(like):
            self._put(replace(drivers, name=node.name))
        for pod in self.today.cluster.pods.by_node[like]:
            if self.today.cluster.belongs_to_node(pod):
                self._put(replace(pod, name=marked(pod.name, mark), node=node.name))

    def delete(self, name: str) -> None:
        """Removes a node with the pods that belong to it, and adds any that take its place."""
        stopping = (pod for pod in self.cluster.pods.stopping_by_node[name] if not pod.finalizers)
        for pod in (*self.cluster.pods.by_node[name], *stopping):
            self._remove(pod)
        self._remove(self.cluster.named(Node)[name])
        for successor in self.scenario.procedure.after.get(name, ()):
            self.join(successor)

    # Evictions.

    def budgets_over(self, pod: Pod) -> list[tuple[PodDisruptionBudget, BudgetStatus | None]]:
        today = self.today
        budgets = today.budgets_over(pod.namespace, pod.labels)
        return [(budget, status_today(budget, self.cluster, today.expected_scale)) for budget in budgets]

    def may_evict(self, pod: Pod) -> bool:
        return (
            self.scenario.action is Action.OUTAGE
            or eviction_of(pod, self.budgets_over(pod)) == HTTPStatus.CREATED
            or self.has_failed(self.move_of(pod).replacement)
        )

    def eviction_sort(self, pod: Pod) -> Hashable:
        """Returns a value that is equal for pods of which `may_evict` says the same at any one moment."""
        replacement, budgets = (
            self.move_of(pod).replacement,
            self.today.budgets_over(pod.namespace, pod.labels),
        )
        job = replacement.uid if replacement.counts_evictions else ""
        return job, pod.phase, pod.active, pod.ready, *(budget.reference for budget in budgets)

    def has_failed(self, replacement: Replacement) -> bool:
        """Returns whether evictions have ended a Job, which then deletes its other pods without asking a budget."""
        return self._losses[replacement.uid] > max(0, replacement.retries[0].total)

    def move_of(self, pod: Pod) -> Move:
        return self.moves.get(key_of(pod)) or Move.of(self.today.replacement_for(pod), pod)

    def evict(self, pod: Pod) -> Pod:
        """Makes the pod terminate, and its controller want another. Returns it as it now is."""
        move, stopping = self.move_of(pod), replace(pod, ready=False)
        self._put(stopping)
        self.terminating[stopping] = move
        self._stopping.clear()
        self._wanted.clear()
        if move.replacement.wanted:
            self.moves[move.key] = move._replace(pod=None, generation=move.generation + 1)
            self.missing[move.key] = None
            self._losses[move.replacement.uid] += 1
            if move.replacement.keeps_old_pod:
                self._keeping.add(move.key)
        return stopping

    def finish(self, pod: Pod) -> None:
        """Removes a terminating pod, as its kubelet does once it has stopped."""
        del self.terminating[pod]
        self._stopping.clear()
        self._remove(pod)

    # Replacements.

    def refusal(self, move: Move) -> Cause | None:
        """Returns why the move's pod cannot be created now."""
        checkpoint()
        return (
            move.replacement.refusal
            or self._unwilling(move)
            or self._out_of_order(move)
            or self._without_webhook(move)
            or self._over_quota(move)
        )

    def create(self, key: Key) -> None:
        move = self.moves[key]
        self._put(pod := move.replacement.planned(move.name_in_index()))
        self.moves[key] = move._replace(pod=pod)
        del self.missing[key]
        if key in self._keeping:
            self._keeping.remove(key)
            self._stopping.clear()
        self._wanted.clear()
        self.pending[key] = None

    def filters(self, move: Move) -> Filters:
        return Filters(
            move.replacement.subject, occupancy_without(frozenset(), self.cluster), self.terminating.keys()
        )

    def bind(self, key: Key, node: str, *, starts: bool = True) -> None:
        """Puts the move's pod on a node, where it becomes ready unless something is known to stop it."""
        move = self.moves[key]
        assert move.pod, "only a pod that exists can be bound"
        replacement, starts = move.replacement, starts and not self.never_starts(move, node)
        labels = (
            replacement.labels_on(self.cluster.seen(Node).get(node))
            if replacement.node_labels
            else move.pod.labels
        )
        ready, phase = starts and not replacement.failure, "Running" if starts else "Pending"
        self._put(pod := replace(move.pod, node=node, labels=labels, ready=ready, phase=phase))
        self.moves[key] = move._replace(pod=pod)
        self.pending.pop(key, None)

    def never_starts(self, move: Move, node: str) -> Cause | None:
        if node in self.dead:
            fact = f'it tolerates the taints of Node "{node}", which is not ready, and is placed there'
            return Cause(fact, "tolerate only the taints that it must", Basis.POD_SHAPE)
        return self.dead.holds_disk_of(move.replacement, self.cluster)

    def losses(self, may_go_on: Callable[[Replacement], bool] = lambda _: False) -> dict[str, int]:
        """Returns, by uid, how many ready pods each workload has fewer than at the start.

        A Job that fails is a loss even if the pod that was evicted was not ready, unless it `may_go_on`.
        """
        lost: Counter[str] = Counter()
        for move in self.moves.values():
            lost[move.replacement.uid] += move.lost
        replacements = {move.replacement for move in self.moves.values()}
        return +lost | Counter({r.uid for r in replacements if self.has_failed(r) and not may_go_on(r)})

    def is_kept(self, move: Move) -> bool:
        """Returns whether the evicted pod has stopped, and its Job keeps it until the missing one is made."""
        if not (move.replacement.keeps_old_pod and move.origin and move.pod is None):
            return False
        has_stopped = move.name_in_index(of_predecessor=True) not in self.cluster.seen(Pod, move.key[0])
        return has_stopped and not self._unwilling(move)

    def _unwilling(self, move: Move) -> Cause | None:
        """Returns why the controller does not even try."""
        replacement, retries = move.replacement, move.replacement.retries[0]
        old = self.cluster.seen(Pod, replacement.pod.namespace).get(move.name_in_index(of_predecessor=True))
        waits = old and replacement.creator and replacement.creator.waits_for_termination
        if old and old.lingers:
            return stuck_terminating(old, self.cluster, self.today.now) if waits else None
        if old and move.origin and (kept := self.dead.keeps(old)):
            return kept
        if old and move.origin and waits and replacement.creator:
            kind = replacement.creator.kind
            fact = f'pod "{move.name}" stays Terminating, and a {kind} waits for it to go'
            return Cause(fact, freeing(old.node), Basis.SPECS)
        if self.has_failed(replacement) or move.evictions > max(0, retries.each):
            remedy = "let it finish, or ignore DisruptionTarget first in a podFailurePolicy"
            return Cause(
                retries.total_rule if self.has_failed(replacement) else retries.each_rule, remedy, Basis.SPECS
            )
        return None

    def _without_webhook(self, move: Move) -> Cause | None:
        cluster, pod = self.cluster, move.replacement.pod
        for webhook in self.today.webhooks_over(move.replacement):
            if not any(webhook.ready_pods(cluster, self.dead)):
                return webhook.refusal(of_own_pod=webhook.is_served_by(pod.namespace, pod.labels, cluster))
        return None

    def _out_of_order(self, move: Move) -> Cause | None:
        creator, ordinal = move.replacement.creator, move.replacement.ordinal
        if not (isinstance(creator, Workload) and creator.ordered and ordinal is not None):
            return None
        ready = {ordinal_of(p.own_name, creator.name) for p in self.cluster.pods_of(creator.uid) if p.ready}
        awaited = next(
            (lower for lower in range(creator.ordinals.start, ordinal) if lower not in ready), None
        )
        if awaited is None:
            return None
        fact = f'OrderedReady creates no pod until "{creator.name}-{awaited}" is ready'
        return Cause(fact, "fix that pod first", Basis.HEALTH)

    def _over_quota(self, move: Move) -> Cause | None:
        replacement = move.replacement
        if not self.today.quota_usage(replacement.pod.namespace).quotas:
            return None
        usage = QuotaUsage(replacement.pod.namespace, self.cluster)
        for quota in usage.quotas:
            usage.release(quota, self._stopping_under(quota))
        for quota in usage.quotas:
            if usage.exceeded_keys(quota, cost_under(quota, replacement.spec)):
                needs = usage.exceeded_keys(quota, self._wanted_under(quota))
                return exceeded(quota, needs, usage.needs_of_all(self._wanted_under))
        return None

    def _stopping_under(self, quota: ResourceQuota) -> Resources:
        """Returns what the pods that are terminating on dead nodes give back, less what kept pods still hold."""
        if quota.reference not in self._stopping:
            total: dict[str, int] = {}
            for pod in self.terminating:
                if pod.namespace == quota.namespace and pod.node in self.dead and not self.dead.keeps(pod):
                    add_to(total, freed_while_stored(cost_under(quota, pod.spec)))
            for move in (self.moves[key] for key in self._keeping if key[0] == quota.namespace):
                if self.is_kept(move) and STORED_PODS in (cost := cost_under(quota, move.replacement.spec)):
                    add_to(total, {STORED_PODS: cost[STORED_PODS]}, -1)
            self._stopping[quota.reference] = total
        return self._stopping[quota.reference]

    def _wanted_under(self, quota: ResourceQuota) -> Resources:
        """Returns what all the namespace's missing pods cost, since any of them may come first."""
        if quota.reference not in self._wanted:
            wanted = self._wanted[quota.reference] = self._others.cost_under(quota)
            for key in self.missing:
                if key[0] == quota.namespace and not self.moves[key].replacement.refusal:
                    add_to(wanted, cost_under(quota, self.moves[key].replacement.spec))
        return self._wanted[quota.reference]

    def _put(self, record: Record) -> None:
        self._undo.append(
            (record.reference, self.cluster.seen(type(record), record.namespace).get(record.name))
        )
        self.cluster.put(record)

    def _remove(self, record: Record) -> None:
        self._undo.append((record.reference, record))
        self.cluster.remove(*record.reference)
