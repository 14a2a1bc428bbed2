"""Two budgets select one pod."""

from collections.abc import Iterator
from functools import partial

from webhook.checks.budget_faults import newly_caused
from webhook.checks.context import Context
from webhook.checks.finding import About, Cure, Finding
from webhook.forecast.budgets.members import Member, View
from webhook.forecast.budgets.selection import Selections
from webhook.forecast.causes import Basis, Cause, listed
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


def _faults(context: Context, budget: Budget, view: View) -> list[Finding]:
    selection = context.selection(budget, view)
    return selection.remember(ID, lambda: _overlaps(selection.members, context.selections(view)))


def _overlaps(members: list[Member], selections: Selections) -> list[Finding]:
    """Returns one finding for each set of budgets that share a pod."""
    found: dict[frozenset[str], Finding] = {}
    for member in members:
        for names in map(selections.budgets_over, member.label_sets):
            if len(names) > 1 and names not in found:
                found[names] = _finding(member, sorted(names))
    return list(found.values())


def _finding(shared: Member, names: list[str]) -> Finding:
    budgets = listed(f'"{name}"' for name in names)
    each, remedy = "both", "delete one of them, or narrow its selector"
    if len(names) > 2:
        each, remedy = "all", "keep one of them, and delete the others or narrow their selectors"
    fact = f"PodDisruptionBudgets {budgets} {each} select it, and a pod may have only one"
    return Finding(
        check=ID,
        about="/".join(names),
        outcome=f"every eviction of {shared} will fail",
        cause=Cause(fact, remedy, Basis.POD_LABELS),
        cure=Cure.NEXT_OBJECT,
    )
