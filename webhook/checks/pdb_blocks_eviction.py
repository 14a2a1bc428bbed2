"""With every pod healthy the budget allows no eviction, now or at an HPA's minimum."""

import math
from collections.abc import Iterator
from functools import partial

from webhook.checks.budget_faults import newly_caused
from webhook.checks.context import Context
from webhook.checks.finding import About, Cure, Finding
from webhook.forecast.budgets.members import Count, View
from webhook.forecast.budgets.selection import Selection
from webhook.forecast.budgets.status import Status, replicas_needed, status_of
from webhook.forecast.causes import Basis, Cause, counted, titled
from webhook.model.budget import Budget, BudgetSpec
from webhook.model.node import Node
from webhook.model.workloads import Workload

ID = "pdb-blocks-eviction"
ABOUT = About(
    "A budget allows no eviction",
    "With every pod healthy the budget allows no eviction, now or at an autoscaler's minimum, so a drain "
    "never ends. A budget that blocks at any count is reported even before it selects anything.",
    "Use `maxUnavailable: 1`, or run the number of replicas that it gives.",
)

# Seconds within which two objects are taken to come from one command.
_ONE_APPLY = 5


def run(context: Context) -> Iterator[Finding]:
    return newly_caused(context, partial(_faults, context))


def _faults(context: Context, budget: Budget, view: View) -> Iterator[Finding]:
    spec, selection = budget.spec, context.selection(budget, view)
    if spec.needs_scale and selection.miscounted:
        return  # That is pdb-unsupported-owner's to say.
    if Node in view.cluster.partial and selection.unplaced:
        # Without the nodes there is no count, so only a budget that blocks at any count is wrong.
        selection = Selection([])
    now, floor = _status(spec, selection.now), _status(spec, selection.floor)
    later = not floor.healthy and not spec.needs_scale
    if later:
        floor = _status(spec, Count(selection.later))
    always = replicas_needed(spec) is None
    outcome = f"{titled(budget.kind, budget.name)} will allow no eviction"
    # Such a budget is wrong whatever comes to be selected, so there is no need to wait for the workload.
    if always and context.writes_budget and not selection.members and spec.selector is not None:
        cause = Cause(
            f"{_setting(spec)} blocks at any number of pods",
            _replace_with(spec, "maxUnavailable: 1"),
            Basis.SPECS,
        )
        yield Finding(check=ID, about=budget.name, outcome=outcome, cause=cause)
    blocked = next((status for status in (now, floor) if status.healthy and not status.allowed), None)
    if blocked is None:
        return
    if blocked is not now and later:
        outcome += " once the CronJob runs"
    elif blocked is not now and selection.autoscaler:
        outcome += f" at the minimum of {selection.autoscaler}"
    fact = f"{spec} needs {counted(blocked.desired, 'healthy pod')}, of {blocked.healthy} selected"
    if not blocked.expected:
        fact = f"{_setting(spec)} blocks at any number of pods"
    basis = Basis.POD_LABELS if always or selection.counted else Basis.GUESSED_COUNT
    yield Finding(
        check=ID,
        about=budget.name,
        outcome=outcome,
        cause=Cause(
            fact, _remedy(spec, selection, floor), Basis.SPECS if always and context.writes_budget else basis
        ),
        cure=Cure.NOTHING if always else _cure(context, budget, selection),
    )


def _status(spec: BudgetSpec, count: Count) -> Status:
    return status_of(spec, selected=count.healthy, scale=count.scale, healthy=count.healthy)


def _setting(spec: BudgetSpec) -> str:
    return f"setting {spec}" if spec.min_available is None and spec.max_unavailable is None else str(spec)


def _replace_with(spec: BudgetSpec, setting: str) -> str:
    return (
        f"set {setting}"
        if spec.min_available is None and not setting.startswith("min")
        else f"replace it with {setting}"
    )


def _remedy(spec: BudgetSpec, selection: Selection, floor: Status) -> str:
    whole = selection.whole
    remedy = _replace_with(spec, "maxUnavailable: 1" if whole else f"minAvailable: {floor.healthy - 1}")
    needed = replicas_needed(spec)
    if whole and needed and len(selection.members) == 1:
        autoscaler, more = selection.autoscaler, f"run {needed} replicas"
        if autoscaler:
            low, high = autoscaler.range_fields
            more = f"raise {low}{f' and {high}' if autoscaler.maximum < needed else ''} to {needed}"
        return f"{remedy}, or {more}"
    return remedy


def _cure(context: Context, budget: Budget, selection: Selection) -> Cure:
    """A workload that is created with a count of its own is final; any other write may be half of a release."""
    change, created = context.change, context.change.new
    if change.old is not None or not isinstance(created, Workload):
        # Kustomize writes the workload, then the budget, then the HPA.
        newest = selection.remember(ID, lambda: _newest_without_count(selection))
        return Cure.LIKELY_OBJECT if context.now - newest < _ONE_APPLY else Cure.NEXT_OBJECT
    if change.count_stated is False:
        return Cure.LIKELY_OBJECT
    # A budget that selects more broadly than the workload is meant for its siblings too.
    assert budget.spec.selector
    shared = not set(created.selector.requirements()) <= set(budget.spec.selector.requirements())
    unknown = change.count_stated is None and created.replicas == 1
    return Cure.NEXT_OBJECT if shared or unknown else Cure.NOTHING


def _newest_without_count(selection: Selection) -> float:
    """Returns when the last workload was created that has neither a count of its own nor an autoscaler."""
    bare = (member.workload for member in selection.members if member.workload and not member.autoscaler)
    return max((workload.created for workload in bare if workload.count_defaulted), default=-math.inf)
