"""A percentage or maxUnavailable budget selects pods whose owner has no scale, or that have no owner."""

from collections.abc import Iterator

from msgspec.structs import replace

from webhook.checks.base.budget_faults import sparing_operators, with_lingering_jobs
from webhook.checks.base.change import Change
from webhook.checks.base.check import SELECTION, CheckDoc, Fix, StateCheck
from webhook.checks.base.finding import Audience, Finding, Hold
from webhook.checks.base.target import Target
from webhook.forecast.budgets.members import Count, Support
from webhook.forecast.budgets.remedies import keeping, with_downtime
from webhook.forecast.budgets.selection import Selection
from webhook.forecast.budgets.status import status_of
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.fixes import either
from webhook.forecast.wording import counted, titled
from webhook.model.budget import PodDisruptionBudget
from webhook.model.node import Node
from webhook.model.percent import resolve
from webhook.model.workloads.unscaled import UnscaledWorkload

_DOC = CheckDoc(
    "A budget needs a scale that its pods' owner lacks",
    "A percentage or `maxUnavailable` budget selects pods whose owner has no `/scale` (a Job, a CronJob's "
    "next run, a DaemonSet, some custom resources), or that have no owner. It is silent where pods without "
    "an owner do not change how many may be evicted. Discovery tells whether a custom "
    "kind has `/scale`. Shortfall may not read custom resources, so it takes such an owner's count from its "
    "live pods.",
    "Use the integer `minAvailable` that it gives, or stop selecting those pods. A policy's `fix` replaces a "
    "percentage.",
)
ORIGINAL_MINIMUM = "shortfall/original-min-available"


def _run(target: Target) -> list[Finding]:
    return with_lingering_jobs(_faults)(target) if target.budget.spec.needs_scale else []


def _faults(target: Target, selection: Selection) -> Iterator[Finding]:
    budget = target.budget
    if not selection.unsupported:
        return
    culprit, scaled, name = selection.unsupported[0], selection.now.scale, titled(budget.kind, budget.name)
    if culprit.support is Support.NO_OWNER:
        if scaled and not _allows_too_many(budget, selection):
            return
        outcome = f"{name} will allow too many evictions" if scaled else f"{name} will allow no eviction"
        lack = f'pod "{culprit.name}" has no owner'
    else:
        when = " once the CronJob runs" if culprit.runs_later else ""
        outcome, lack = f"{name} will allow no eviction{when}", f"{culprit} has none"
    integer = _working_integer(budget, selection)
    fix = keeping(budget, integer)
    remedy, fixes = either(with_downtime(fix) if not integer and selection.only_pods else fix)
    if Node in target.cluster.partial and selection.unplaced == len(selection.members):
        remedy, fixes = "replace it with an integer minAvailable, below the number of pods", ()
    yield Finding(
        outcome=outcome,
        cause=Cause(
            f"{budget.spec} needs an owner with a replica count, and {lack}",
            f"{remedy}, or stop selecting it" if scaled else remedy,
            Basis.POD_LABELS if culprit.counted else Basis.GUESSED_COUNT,
            fixes,
        ),
        topic="too many" if scaled and culprit.support is Support.NO_OWNER else "",
        # Finished pods can always be evicted, so an auditor is not told of those.
        audience=Audience.EVERYONE
        if selection.now.healthy or selection.later or selection.unplaced
        else Audience.WRITER,
    )


def _allows_too_many(budget: PodDisruptionBudget, selection: Selection) -> bool:
    """Returns whether it would allow fewer evictions if the pods without an owner were counted."""
    bare = sum(member.now.healthy for member in selection.unsupported)

    def allowed(count: Count, scale: int) -> int:
        return status_of(budget.spec, selected=count.healthy, scale=scale, healthy=count.healthy).allowed

    return any(allowed(c, c.scale) > allowed(c, c.scale + bare) for c in (selection.now, selection.floor))


def _on_write(finding: Finding, change: Change, _: Target) -> Finding:
    final = isinstance(change.new, UnscaledWorkload) and change.old is None
    return finding if final else replace(finding, hold=Hold.FOR_RELEASE_TOOLS)


def _fix(change: Change, target: Target) -> Fix | None:
    spec = target.budget.spec
    if not isinstance(spec.min_available, str) or spec.max_unavailable is not None:
        return None
    selection = target.selection.without_lingering
    pods = selection.now.healthy
    count = resolve(spec.min_available, pods, round_up=True)
    # An integer that needs every pod would block as the percentage does.
    if count >= pods or not selection.unsupported:
        return None
    today = counted(pods, "pod")
    fact = f"a percentage cannot work for these owners, and that is what it means for today's {today}"
    finding = Finding(
        outcome=f"minAvailable was changed from {spec.min_available} to {count}",
        cause=Cause(fact, f"set minAvailable: {count} in your manifest"),
    )
    repeated = isinstance(change.old, PodDisruptionBudget) and change.old.spec.min_available == count
    return Fix("minAvailable", count, ORIGINAL_MINIMUM, spec.min_available, None if repeated else finding)


def _working_integer(budget: PodDisruptionBudget, selection: Selection) -> int:
    """Returns the integer minAvailable that means the same for the pods that stay, and lets one of them go."""
    total = selection.lasting or selection.floor.healthy
    return max(0, min(total - 1, status_of(budget.spec, selected=total, scale=total, healthy=total).desired))


CHECKS = [
    StateCheck(
        id="pdb-unsupported-owner",
        doc=_DOC,
        denied_by_mode=True,
        applies_to=PodDisruptionBudget,
        reads=SELECTION,
        fault="no eviction",
        run=sparing_operators(_run),
        on_write=_on_write,
        fix=_fix,
    ),
]
