"""What the budget checks share: a fault is reported by the write that completes it, and by no other."""

from collections.abc import Callable, Iterable, Iterator

from webhook.checks.context import Context
from webhook.checks.finding import Finding
from webhook.forecast.budgets.members import View
from webhook.model.budget import Budget


def newly_caused(context: Context, faults: Callable[[Budget, View], Iterable[Finding]]) -> Iterator[Finding]:
    reported: set[str] = set()
    for budget in context.budgets:
        found = [finding for finding in faults(budget, context.after) if finding.about not in reported]
        if found and not (context.writes_budget or context.change.standing or context.resumes_relabelled):
            reported.update(finding.about for finding in faults(budget, context.before))
        for finding in found:
            if finding.about not in reported:
                reported.add(finding.about)
                yield finding
