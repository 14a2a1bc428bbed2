"""What the checks of a budget's pods share."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from webhook.checks.base.finding import Audience, Finding
from webhook.checks.base.target import Target
from webhook.forecast.budgets.operators import Operator, operator_of
from webhook.forecast.budgets.selection import Selection
from webhook.forecast.causes import Basis
from webhook.forecast.workloads.demand import Assumptions
from webhook.model.budget import PodDisruptionBudget


def operator_behind(target: Target, assumed: Assumptions) -> Operator | None:
    """Returns the operator that manages the target, if that is a budget."""
    if not isinstance(target.record, PodDisruptionBudget):
        return None
    known = target.facts.selections(target.record.namespace).known_selectors
    return operator_of(target.record, target.cluster, assumed, known)


def sparing_operators(
    check: Callable[[Target], Iterable[Finding]], *, as_note: bool = False
) -> Callable[[Target], list[Finding]]:
    """Returns a check that tells only an auditor of an operator's budget, and advises no edit of it."""

    def run(target: Target) -> list[Finding]:
        found = list(check(target))
        operator = operator_behind(target, target.assumed) if found else None
        if operator is None:
            return found
        remedy = f"see what {operator.title} needs" if as_note else operator.remedy
        basis = Basis.OTHER_CONTROLLER if operator.doubt(target.budget) else Basis.UNDECLARED
        # The remedy for several budgets already says which of them to keep.
        return [
            replace(
                finding,
                cause=finding.cause
                if finding.related
                else replace(finding.cause, remedy=remedy, fixes=()).resting_on(basis),
                audience=Audience.AUDITOR,
                note=finding.note or as_note,
            )
            for finding in found
            if Audience.AUDITOR in finding.audience
        ]

    return run


def with_lingering_jobs(
    faults: Callable[[Target, Selection], Iterable[Finding]],
) -> Callable[[Target], list[Finding]]:
    """Returns a check that leaves out Jobs which remove themselves, except for an auditor while they are there."""

    def run(target: Target) -> list[Finding]:
        selection = target.selection
        found = list(faults(target, selection.without_lingering))
        if selection.without_lingering is selection:
            return found
        lasting = {finding.related for finding in found if Audience.AUDITOR in finding.audience}
        lingering = (
            f
            for f in faults(target, selection)
            if Audience.AUDITOR in f.audience and f.related not in lasting
        )
        return [*found, *(replace(finding, audience=Audience.AUDITOR) for finding in lingering)]

    return run
