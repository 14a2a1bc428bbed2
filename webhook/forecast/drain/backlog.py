"""The pods that are already waiting for a node or for quota, summed once for all the scenarios of a question."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence

from webhook.forecast.creation.quota import covers
from webhook.forecast.drain.move import Move
from webhook.model.admission_objects import ResourceQuota
from webhook.model.podspec import QuotaScope
from webhook.model.quantity import Resources, add_to

# What a move shares with others, apart from nodes and quotas.
Ties = Callable[[Move], Iterable[Hashable]]


class Load:
    """What some moves ask of nodes and quotas."""

    def __init__(self) -> None:
        self.pods = 0
        self.total: dict[str, int] = {}
        # These two stay as they are when a move is taken away, which errs on the safe side.
        self.largest: dict[str, int] = {}
        self.lowest_priority = math.inf
        # Of the pods that have yet to be created, by namespace.
        self._uncharged: dict[str, dict[QuotaScope, dict[str, int]]] = {}

    def add(self, move: Move, times: int = 1) -> None:
        spec, cost = move.replacement.spec, move.replacement.cost
        self._add(times, cost, cost, spec.priority, times)
        if move.pod is None:
            self._charge(move.key[0], spec.quota_scope, spec.quota_cost, times)

    def merge(self, other: "Load") -> None:
        self._add(other.pods, other.total, other.largest, other.lowest_priority, 1)
        for namespace, costs in other._uncharged.items():
            for scope, cost in costs.items():
                self._charge(namespace, scope, cost, 1)

    def cost_under(self, quota: ResourceQuota) -> dict[str, int]:
        """Returns what the pods that have yet to be created would add to the quota's usage."""
        total: dict[str, int] = {}
        for scope, cost in self._uncharged.get(quota.namespace, {}).items():
            if covers(quota, scope):
                add_to(total, cost)
        return total

    def _add(self, pods: int, total: Resources, largest: Resources, priority: float, times: int) -> None:
        self.pods += pods
        add_to(self.total, total, times)
        for name, amount in largest.items():
            self.largest[name] = max(amount, self.largest.get(name, 0))
        self.lowest_priority = min(priority, self.lowest_priority)

    def _charge(self, namespace: str, scope: QuotaScope, cost: Resources, times: int) -> None:
        add_to(self._uncharged.setdefault(namespace, {}).setdefault(scope, {}), cost, times)


class Backlog:
    def __init__(self, moves: Iterable[Move], ties: Ties, fits_nowhere: Callable[[Move], bool]) -> None:
        """A pod that exists and fits on no node takes nothing, so it matters only to what it has ties with."""
        self.moves, self.load = dict[Move, None](), Load()
        self.by_tie: dict[Hashable, list[Move]] = {}
        for move in moves:
            if not (move.pod and fits_nowhere(move)):
                self.moves[move] = None
                if _takes_room(move):
                    self.load.add(move)
            for tie in ties(move):
                self.by_tie.setdefault(tie, []).append(move)
        self.has_pod_rules = any(move.replacement.subject.has_pod_rules for move in self.moves)


def split(
    backlogs: Sequence[Backlog], evicted: Sequence[Move], ties: Ties, most: float
) -> tuple[list[Move], Load]:
    """Returns the waiting pods that a scenario must follow one by one, and the load of the rest.

    Past `most`, it follows only those that share a workload or a budget with an evicted pod. The others can
    do no more than take room, unless some pod has a rule about other pods.
    """
    follows_all = (
        sum(len(backlog.moves) for backlog in backlogs) <= most
        or any(backlog.has_pod_rules for backlog in backlogs)
        or any(move.replacement.subject.has_pod_rules for move in evicted)
    )
    followed = {move: None for backlog in backlogs if follows_all for move in backlog.moves}
    waiting, rest = [backlog for backlog in backlogs if backlog.by_tie], Load()
    seen, queue = set[Hashable](), [*evicted, *followed] if waiting else []
    for move in queue:
        for tie in [tie for tie in ties(move) if tie not in seen]:
            seen.add(tie)
            found = [m for backlog in waiting for m in backlog.by_tie.get(tie, ()) if m not in followed]
            followed.update(dict.fromkeys(found))
            queue += found
    for backlog in () if follows_all else waiting:
        rest.merge(backlog.load)
        for move in filter(_takes_room, followed):
            if move in backlog.moves:
                rest.add(move, -1)
    return list(followed), rest


def _takes_room(move: Move) -> bool:
    return bool(move.pod or not move.replacement.refusal)
