"""A percentage or maxUnavailable budget selects pods whose owner has no scale, or that have no owner."""

from collections.abc import Iterator
from functools import partial

from webhook.checks.budget_faults import newly_caused
from webhook.checks.context import Context
from webhook.checks.finding import About, Cure, Finding
from webhook.forecast.budgets.members import Support, View
from webhook.forecast.budgets.selection import Selection
from webhook.forecast.budgets.status import status_of
from webhook.forecast.causes import Basis, Cause, titled
from webhook.model.budget import Budget
from webhook.model.node import Node
from webhook.model.runners import CronJob, Runner

ID = "pdb-unsupported-owner"
ABOUT = About(
    "A budget needs a scale that its pods' owner lacks",
    "A percentage or `maxUnavailable` budget selects pods whose owner has no `/scale` (a Job, a CronJob's "
    "next run, a DaemonSet, some custom resources), or that have no owner. Discovery tells whether a custom "
    "kind has `/scale`. Shortfall may not read custom resources, so it takes such an owner's count from its "
    "live pods.",
    "Use the integer `minAvailable` that it gives, or stop selecting those pods. A policy's `fix` replaces a "
    "percentage.",
)


def run(context: Context) -> Iterator[Finding]:
    return newly_caused(context, partial(_faults, context))


def _faults(context: Context, budget: Budget, view: View) -> Iterator[Finding]:
    selection = context.selection(budget, view) if budget.spec.needs_scale else Selection([])
    # Finished pods can always be evicted.
    idle = context.change.audited and not (selection.now.healthy or selection.later or selection.unplaced)
    if idle or not selection.unsupported:
        return
    culprit, scaled, name = selection.unsupported[0], selection.now.scale, titled(budget.kind, budget.name)
    if culprit.support is Support.NO_OWNER:
        outcome = f"{name} will allow too many evictions" if scaled else f"{name} will allow no eviction"
        lack = f'pod "{culprit.name}" has no owner'
    else:
        when = " once the CronJob runs" if culprit.kind == CronJob.kind else ""
        outcome, lack = f"{name} will allow no eviction{when}", f"{culprit} has none"
    remedy = f"replace it with minAvailable: {_working_integer(budget, selection)}"
    if Node in view.cluster.partial and selection.unplaced == len(selection.members):
        remedy = "replace it with an integer minAvailable, below the number of pods"
    yield Finding(
        check=ID,
        about=budget.name,
        outcome=outcome,
        cause=Cause(
            f"{budget.spec} needs an owner's scale, and {lack}",
            f"{remedy}, or stop selecting it" if scaled else remedy,
            Basis.POD_LABELS if culprit.counted else Basis.GUESSED_COUNT,
        ),
        cure=Cure.NOTHING
        if isinstance(context.change.new, Runner) and context.change.old is None
        else Cure.NEXT_OBJECT,
    )


def _working_integer(budget: Budget, selection: Selection) -> int:
    """What the budget means for the pods that stay, as long as that lets one of them go."""
    total = selection.lasting or selection.floor.healthy
    return max(0, min(total - 1, status_of(budget.spec, selected=total, scale=total, healthy=total).desired))
