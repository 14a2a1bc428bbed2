"""A percentage or maxUnavailable budget selects pods whose owner has no scale, or that have no owner."""

from collections.abc import Iterator
from functools import partial

from webhook.checks.budget_faults import newly_caused
from webhook.checks.context import Context
from webhook.checks.finding import About, Cure, Finding
from webhook.forecast.budgets.members import Member, Support, View
from webhook.forecast.budgets.status import status_of
from webhook.forecast.causes import Cause
from webhook.model.budget import Budget
from webhook.model.node import Node
from webhook.model.runners import CronJob, Job, Runner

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
    members = context.members(budget, view) if budget.spec.needs_scale else []
    unsupported = [member for member in members if member.support is not Support.SCALE]
    # Finished pods can always be evicted.
    idle = context.change.audited and not any(m.now.healthy or m.later or m.unplaced for m in members)
    if idle or not unsupported:
        return
    # An owner without a scale does more harm than a pod without an owner; a CronJob's harm comes later.
    culprit = min(
        unsupported, key=lambda member: (member.support is Support.NO_OWNER, member.kind == CronJob.kind)
    )
    scaled = any(member.now.scale for member in members)
    name = context.name_of(budget)
    if culprit.support is Support.NO_OWNER:
        outcome = f"{name} will allow too many evictions" if scaled else f"{name} will allow no eviction"
        lack = f'pod "{culprit.name}" has no owner'
    else:
        when = " once the CronJob runs" if culprit.kind == CronJob.kind else ""
        outcome, lack = f"{name} will allow no eviction{when}", f"{culprit} has none"
    remedy = f"replace it with minAvailable: {_working_integer(budget, members)}"
    if Node in view.cluster.partial and all(member.unplaced for member in members):
        remedy = "replace it with an integer minAvailable, below the number of pods"
    yield Finding(
        check=ID,
        about=budget.name,
        outcome=outcome,
        cause=Cause(
            f"{budget.spec} needs an owner's scale, and {lack}",
            f"{remedy}, or stop selecting it" if scaled else remedy,
            certain=culprit.certain,
        ),
        cure=Cure.NOTHING
        if isinstance(context.change.new, Runner) and context.change.old is None
        else Cure.NEXT_OBJECT,
    )


def _working_integer(budget: Budget, members: list[Member]) -> int:
    """What the budget means for the pods that stay, as long as that lets one of them go."""
    lasting = sum(m.floor.healthy for m in members if m.kind != Job.kind and not m.unplaced)
    total = lasting or sum(member.floor.healthy for member in members)
    return max(0, min(total - 1, status_of(budget.spec, selected=total, scale=total, healthy=total).desired))
