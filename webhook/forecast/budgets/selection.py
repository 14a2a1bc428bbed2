"""What one selector selects, summed up once for all the budgets that share it."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar, cast

from webhook.cluster.checkpoint import checkpoint
from webhook.forecast.budgets.members import Count, Member, Support, View, members_of
from webhook.model.budget import Budget
from webhook.model.runners import CronJob, Job

T = TypeVar("T")


class Selection:
    def __init__(self, members: list[Member]) -> None:
        self.members = members
        self.now, self.floor = _total(m.now for m in members), _total(m.floor for m in members)
        self.later = sum(member.later for member in members)
        # The pods that stay for good.
        self.lasting = sum(m.floor.healthy for m in members if m.kind != Job.kind and not m.unplaced)
        self.unplaced = sum(member.unplaced for member in members)
        self.counted = all(member.counted for member in members)
        # Every owner has a scale, and all its pods are selected.
        self.whole = all(m.support is Support.SCALE and m.floor.healthy == m.floor.scale for m in members)
        self.autoscaler = next((member.autoscaler for member in members if member.autoscaler), None)
        # An owner without a scale does more harm than a pod without an owner; a CronJob's harm comes later.
        self.unsupported = sorted(
            (member for member in members if member.support is not Support.SCALE),
            key=lambda member: (member.support is Support.NO_OWNER, member.kind == CronJob.kind),
        )
        self._remembered: dict[Hashable, Any] = {}

    @cached_property
    def miscounted(self) -> bool:
        """Returns whether a budget that needs its owners' scale fails, or counts no pod at all."""
        fails = any(m.support is Support.NO_SCALE and m.kind != CronJob.kind for m in self.unsupported)
        return fails or (any(m.support is Support.NO_OWNER for m in self.unsupported) and not self.now.scale)

    def remember(self, key: Hashable, work_out: Callable[[], T]) -> T:
        if key not in self._remembered:
            self._remembered[key] = work_out()
        return cast("T", self._remembered[key])


class Selections:
    """The selections in one view, each worked out when it is first asked for."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._by_selector: dict[Hashable, Selection] = {}
        self._by_labels: dict[Hashable, frozenset[str]] = {}

    def of(self, budget: Budget) -> Selection:
        checkpoint()
        selector = budget.spec.selector
        key = (None if selector is None else tuple(selector.requirements()), budget.spec.needs_scale)
        if key not in self._by_selector:
            self._by_selector[key] = Selection(members_of(budget, self.view))
        return self._by_selector[key]

    def budgets_over(self, labels: Mapping[str, str]) -> frozenset[str]:
        """Returns the names of the budgets that select such a pod."""
        checkpoint()
        key = frozenset(item for item in labels.items() if item[0] in self._keys_in_selectors)
        if key not in self._by_labels:
            self._by_labels[key] = frozenset(budget.name for budget in self.view.budgets_selecting(labels))
        return self._by_labels[key]

    @cached_property
    def _keys_in_selectors(self) -> set[str]:
        view = self.view
        budgets = [*view.cluster.all(Budget, view.written.namespace), view.version]
        selectors = (budget.spec.selector for budget in budgets if isinstance(budget, Budget))
        return {r.key for selector in selectors if selector for r in selector.requirements()}


def _total(counts: Iterable[Count]) -> Count:
    pairs = [(count.healthy, count.scale) for count in counts]
    return Count(sum(healthy for healthy, _ in pairs), sum(scale for _, scale in pairs))
