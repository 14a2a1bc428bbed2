"""Two budgets select one pod."""

from collections.abc import Iterator
from functools import partial

from webhook.checks.budget_faults import newly_caused
from webhook.checks.context import Context
from webhook.checks.finding import Cure, Finding
from webhook.forecast.budgets.members import View
from webhook.forecast.causes import Cause
from webhook.model.budget import Budget

ID = "pdb-overlap"


def run(context: Context) -> Iterator[Finding]:
    return newly_caused(context, partial(_faults, context))


def _faults(context: Context, budget: Budget, view: View) -> Iterator[Finding]:
    for other in view.budgets():
        if other.name == budget.name:
            continue
        shared = next(
            (m for m in context.members(budget, view) if any(map(other.selects, m.label_sets))), None
        )
        if shared:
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
