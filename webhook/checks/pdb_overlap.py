"""Two budgets select one pod."""

from collections.abc import Iterator
from functools import partial

from webhook.checks.budget_faults import newly_caused
from webhook.checks.context import Context
from webhook.checks.finding import About, Cure, Finding
from webhook.forecast.budgets.members import View
from webhook.forecast.causes import Cause
from webhook.model.budget import Budget

ID = "pdb-overlap"
ABOUT = About(
    "Two budgets select one pod",
    "The eviction API refuses every eviction of a pod that has more than one PodDisruptionBudget, whatever "
    "they allow.",
    "Delete one of them, or narrow its selector.",
)


def run(context: Context) -> Iterator[Finding]:
    return newly_caused(context, partial(_faults, context))


def _faults(context: Context, budget: Budget, view: View) -> Iterator[Finding]:
    for shared in context.members(budget, view):
        for other in view.budgets_selecting(*shared.label_sets):
            if other.name == budget.name:
                continue
            first, second = sorted((budget.name, other.name))
            yield Finding(
                check=ID,
                about=f"{first}/{second}",
                outcome=f"every eviction of {shared} will fail",
                cause=Cause(
                    f'PodDisruptionBudgets "{first}" and "{second}" both select it, and a pod may have only one',
                    "delete one of them, or narrow its selector",
                ),
                cure=Cure.NEXT_OBJECT,
            )
