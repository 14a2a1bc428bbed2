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
            earlier = list(faults(budget, context.before))
            reported.update(f.about for f in found if any(f.budgets <= other.budgets for other in earlier))
        for finding in found:
            if finding.about not in reported:
                reported.add(finding.about)
                yield finding
