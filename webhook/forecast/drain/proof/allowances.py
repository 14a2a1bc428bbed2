"""What the budgets' allowances of today decide, whatever becomes of the replacements."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from http import HTTPStatus

from webhook.forecast.budgets.eviction import eviction_of
from webhook.forecast.drain.move import Move
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.forecast.drain.today import Today
from webhook.model.budget import PodDisruptionBudget
from webhook.model.pod import Pod
from webhook.model.wire import Reference
from webhook.model.workloads.scalable import Workload


class Allowances:
    def __init__(self, today: Today, scenario: Scenario, moves: Sequence[Move]) -> None:
        self._today, self._scenario, self._moves = today, scenario, moves
        self._moves_under: dict[Reference, list[Move]] = {}
        self._may_hold: dict[Reference, bool] = {}
        for move in moves:
            for budget in self.over([move]):
                self._moves_under.setdefault(budget.reference, []).append(move)

    def over(self, moves: Iterable[Move]) -> list[PodDisruptionBudget]:
        """Returns the budgets that select these pods or may select their replacements. An outage asks none."""
        if self._scenario.action is Action.OUTAGE:
            return []
        return list({b.reference: b for move in moves for b in self._today.budgets_of(move)}.values())

    def under(self, budget: PodDisruptionBudget) -> list[Move]:
        return self._moves_under[budget.reference]

    def holding(self, moves: Iterable[Move]) -> list[PodDisruptionBudget]:
        """Returns those of their budgets at which an eviction may have to wait."""
        return list(filter(self._holds, self.over(moves)))

    def shut(self, moves: Iterable[Move]) -> list[PodDisruptionBudget]:
        """Returns those of their budgets that allow no first eviction, and whose workloads stay as they are."""
        return [
            budget
            for budget in self.holding(moves)
            if self._stirring.isdisjoint(move.replacement.uid for move in self.under(budget))
            and any(move.origin and budget.selects(move.origin.labels) for move in self.under(budget))
        ]

    @cached_property
    def _stirring(self) -> set[str]:
        """Returns the uids of the workloads that may gain or lose a pod though their budgets stay shut."""
        today = self._today
        return {
            move.replacement.uid
            for move in self._moves
            if self.may_go_today(move) or move.origin in today.planned or today.is_changing(move.replacement)
        }

    def overlapping(self, moves: Iterable[Move]) -> list[PodDisruptionBudget]:
        """Returns the budgets of each pod that has several, and whose eviction asks them."""
        pods = (move.origin for move in moves if move.origin and self.over([move]))
        over = (self._today.budgets_over(p.namespace, p.labels) for p in pods if p.phase != "Pending")
        return [budget for budgets in over if len(budgets) > 1 for budget in budgets]

    def is_trapped(self, move: Move) -> bool:
        """Returns whether the pod has several budgets for good, and only an eviction could remove it."""
        today, replacement, budgets = self._today, move.replacement, self.overlapping([move])
        if not (budgets and move.origin and move.origin.active) or any(map(today.operator_of, budgets)):
            return False
        # A Job that fails deletes its other pods, and so may any controller that we do not know.
        if replacement.owner and not (isinstance(replacement.creator, Workload) and replacement.wanted):
            return False
        return not (move.origin in today.planned or today.is_changing(replacement))

    def may_go_today(self, move: Move) -> bool:
        if move.origin is None or self._scenario.action is Action.OUTAGE:
            return True
        budgets = self._today.budgets_over(move.origin.namespace, move.origin.labels)
        statuses = [(budget, self._today.status_of(budget)) for budget in budgets]
        return eviction_of(move.origin, statuses) == HTTPStatus.CREATED

    def _holds(self, budget: PodDisruptionBudget) -> bool:
        if budget.reference not in self._may_hold:
            moves = self.under(budget)
            evicts = any(move.origin for move in moves)
            self._may_hold[budget.reference] = evicts and not self._needs_no_replacement(budget, moves)
        return self._may_hold[budget.reference]

    def _needs_no_replacement(self, budget: PodDisruptionBudget, moves: Sequence[Move]) -> bool:
        """Returns whether it lets all its pods go at once, and nothing else can spend it or add to its total."""
        replacements = {move.replacement for move in moves}
        if self._scenario.action is Action.UPGRADE or len({r.uid for r in replacements}) > 1:
            return False
        for replacement in replacements:
            may_return = replacement.subject.fit.tolerates_cordon
            total_is_guessed = budget.spec.needs_scale and not isinstance(replacement.creator, Workload)
            if may_return or total_is_guessed or self._today.is_changing(replacement):
                return False
        origins = (move.origin for move in moves if move.origin and budget.selects(move.origin.labels))
        return may_all_go(origins, self._today)


def may_all_go(pods: Iterable[Pod], today: Today) -> bool:
    """Returns whether their budgets let all these pods be evicted at once."""
    over = [today.budgets_over(pod.namespace, pod.labels) for pod in pods]
    spent = Counter(budget.name for budgets in over for budget in budgets)
    statuses = ((budget, today.status_of(budget)) for budgets in over for budget in budgets)
    return all(len(budgets) < 2 for budgets in over) and all(
        s and s.allowed >= spent[b.name] for b, s in statuses
    )
