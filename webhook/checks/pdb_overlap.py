"""Two budgets select one pod."""

from functools import lru_cache
from heapq import nsmallest

from webhook.checks.base.budget_faults import sparing_operators, with_lingering_jobs
from webhook.checks.base.check import SELECTION, CheckDoc, StateCheck
from webhook.checks.base.finding import Finding, Hold
from webhook.checks.base.target import Target
from webhook.forecast.budgets.members import Member
from webhook.forecast.budgets.remedies import overlap_remedy
from webhook.forecast.budgets.selection import Selection
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.fixes import Remedy
from webhook.forecast.wording import listed
from webhook.model.budget import PodDisruptionBudget

_DOC = CheckDoc(
    "Two budgets select one pod",
    "The eviction API refuses every eviction of a pod that has more than one PodDisruptionBudget, whatever "
    "they allow.",
    "Delete one of them, or narrow its selector.",
)


def _faults(target: Target, selection: Selection) -> list[Finding]:
    """Returns one finding for each set of budgets that share a pod."""
    selections = target.facts.selections(target.record.namespace)
    overlaps, stored = (
        selections.overlaps(selection),
        target.cluster.seen(PodDisruptionBudget, target.record.namespace),
    )
    for names in (names for names in overlaps if names not in selections.overlap_remedies):
        selections.overlap_remedies[names] = overlap_remedy(
            [stored[name] for name in names], target.cluster, target.assumed
        )
    return [_finding(member, names, selections.overlap_remedies[names]) for names, member in overlaps.items()]


def _finding(shared: Member, names: frozenset[str], remedy: Remedy) -> Finding:
    each = "all" if len(names) > 2 else "both"
    fact = f"PodDisruptionBudgets {_listed(names)} {each} select it, and a pod may have only one"
    return Finding(
        related=names,
        outcome=f"every eviction of {shared} will fail",
        cause=Cause.of(fact, remedy, Basis.POD_LABELS),
        hold=Hold.FOR_RELEASE_TOOLS,
    )


# Each of the budgets has the same finding, so without the cache their cost would be quadratic.
@lru_cache(maxsize=16)
def _listed(names: frozenset[str]) -> str:
    return listed([f'"{name}"' for name in nsmallest(3, names)], total=len(names))


CHECKS = [
    StateCheck(
        id="pdb-overlap",
        doc=_DOC,
        denied_by_mode=True,
        applies_to=PodDisruptionBudget,
        reads=SELECTION,
        run=sparing_operators(with_lingering_jobs(_faults)),
    ),
]
