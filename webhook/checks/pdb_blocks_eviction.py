"""With every pod healthy the budget allows no eviction, now or at an HPA's minimum."""

from collections.abc import Iterator
from functools import partial

from webhook.checks.budget_faults import newly_caused
from webhook.checks.context import Context
from webhook.checks.finding import About, Cure, Finding
from webhook.forecast.budgets.members import Count, Member, Support, View
from webhook.forecast.budgets.status import Status, replicas_needed, status_of
from webhook.forecast.causes import Cause, counted
from webhook.model.budget import Budget, BudgetSpec
from webhook.model.node import Node
from webhook.model.runners import CronJob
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
    spec, members = budget.spec, context.members(budget, view)
    if spec.needs_scale and _miscounted(members):
        return  # That is pdb-unsupported-owner's to say.
    if Node in view.cluster.partial and any(member.unplaced for member in members):
        members = []  # Without the nodes there is no count, so only a budget that blocks at any count is wrong.
    now, floor = _status(spec, [m.now for m in members]), _status(spec, [m.floor for m in members])
    later = not floor.healthy and not spec.needs_scale
    if later:
        floor = _status(spec, [Count(m.later) for m in members])
    always = replicas_needed(spec) is None
    outcome = f"{context.name_of(budget)} will allow no eviction"
    # Such a budget is wrong whatever comes to be selected, so there is no need to wait for the workload.
    if always and context.writes_budget and not members and spec.selector is not None:
        cause = Cause(
            f"{_setting(spec)} blocks at any number of pods", _replace_with(spec, "maxUnavailable: 1")
        )
        yield Finding(check=ID, about=budget.name, outcome=outcome, cause=cause)
    blocked = next((status for status in (now, floor) if status.healthy and not status.allowed), None)
    if blocked is None:
        return
    autoscaled = next((member.autoscaler for member in members if member.autoscaler), None)
    if blocked is not now and later:
        outcome += " once the CronJob runs"
    elif blocked is not now and autoscaled:
        outcome += f" at the minimum of {autoscaled}"
    fact = f"{spec} needs {counted(blocked.desired, 'healthy pod')}, of {blocked.healthy} selected"
    if not blocked.expected:
        fact = f"{_setting(spec)} blocks at any number of pods"
    yield Finding(
        check=ID,
        about=budget.name,
        outcome=outcome,
        cause=Cause(fact, _remedy(spec, members, floor), certain=always or all(m.certain for m in members)),
        cure=Cure.NOTHING if always else _cure(context, budget, members),
    )


def _miscounted(members: list[Member]) -> bool:
    fails = any(m.support is Support.NO_SCALE and m.kind != CronJob.kind for m in members)
    return fails or (
        any(m.support is Support.NO_OWNER for m in members) and not any(m.now.scale for m in members)
    )


def _status(spec: BudgetSpec, counts: list[Count]) -> Status:
    healthy = sum(count.healthy for count in counts)
    return status_of(spec, selected=healthy, scale=sum(count.scale for count in counts), healthy=healthy)


def _setting(spec: BudgetSpec) -> str:
    return f"setting {spec}" if spec.min_available is None and spec.max_unavailable is None else str(spec)


def _replace_with(spec: BudgetSpec, setting: str) -> str:
    return (
        f"set {setting}"
        if spec.min_available is None and not setting.startswith("min")
        else f"replace it with {setting}"
    )


def _remedy(spec: BudgetSpec, members: list[Member], floor: Status) -> str:
    whole = all(m.support is Support.SCALE and m.floor.healthy == m.floor.scale for m in members)
    remedy = _replace_with(spec, "maxUnavailable: 1" if whole else f"minAvailable: {floor.healthy - 1}")
    needed = replicas_needed(spec)
    if whole and needed and len(members) == 1:
        autoscaler, more = members[0].autoscaler, f"run {needed} replicas"
        if autoscaler:
            low, high = autoscaler.range_fields
            more = f"raise {low}{f' and {high}' if autoscaler.maximum < needed else ''} to {needed}"
        return f"{remedy}, or {more}"
    return remedy


def _cure(context: Context, budget: Budget, members: list[Member]) -> Cure:
    """A workload that is created with a count of its own is final; any other write may be half of a release."""
    change, created = context.change, context.change.new
    if change.old is not None or not isinstance(created, Workload):
        # Kustomize writes the workload, then the budget, then the HPA.
        bare = (member.workload for member in members if member.workload and not member.autoscaler)
        fresh = any(w.count_defaulted and context.now - w.created < _ONE_APPLY for w in bare)
        return Cure.LIKELY_OBJECT if fresh else Cure.NEXT_OBJECT
    if change.count_stated is False:
        return Cure.LIKELY_OBJECT
    # A budget that selects more broadly than the workload is meant for its siblings too.
    assert budget.spec.selector
    shared = not set(created.selector.requirements()) <= set(budget.spec.selector.requirements())
    unknown = change.count_stated is None and created.replicas == 1
    return Cure.NEXT_OBJECT if shared or unknown else Cure.NOTHING
