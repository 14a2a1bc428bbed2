"""The disruption controller's arithmetic."""

from typing import NamedTuple

from webhook.model.budget import BudgetSpec
from webhook.model.percent import resolve


class BudgetStatus(NamedTuple):
    expected: int
    healthy: int
    desired: int

    @property
    def allowed(self) -> int:
        return max(0, self.healthy - self.desired) if self.expected else 0


def status_of(spec: BudgetSpec, *, selected: int, scale: int, healthy: int) -> BudgetStatus:
    """Returns the counters that the disruption controller would write, as in `getExpectedPodCount`.

    `scale` is the sum of the replicas of the selected pods' owners. Percentages round up in both fields.
    """
    if spec.max_unavailable is not None:
        return BudgetStatus(
            scale, healthy, max(0, scale - resolve(spec.max_unavailable, scale, round_up=True))
        )
    if isinstance(spec.min_available, str):
        return BudgetStatus(scale, healthy, resolve(spec.min_available, scale, round_up=True))
    if spec.min_available is not None:
        return BudgetStatus(selected, healthy, spec.min_available)
    return BudgetStatus(0, healthy, 0)


def replicas_needed(spec: BudgetSpec) -> int | None:
    """Returns the fewest healthy replicas with which one may be evicted; None if the budget blocks at any count."""
    if spec.max_unavailable is not None:
        return 1 if resolve(spec.max_unavailable, 100, round_up=True) else None
    if isinstance(spec.min_available, str):
        spare = 100 - resolve(spec.min_available, 100, round_up=True)
        return -(-100 // spare) if spare > 0 else None
    return None if spec.min_available is None else spec.min_available + 1
