"""Two budgets select one pod."""

from functools import lru_cache
from heapq import nsmallest

from webhook.checks.budget_faults import with_lingering_jobs
from webhook.checks.check import SELECTION, CheckDoc, StateCheck
from webhook.checks.facts import Target
from webhook.checks.finding import Finding, Hold
from webhook.forecast.budgets.members import Member
from webhook.forecast.budgets.selection import Selection
from webhook.forecast.causes import Basis, Cause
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
    overlaps = target.facts.selections(target.record.namespace).overlaps(selection)
    return [_finding(member, names) for names, member in overlaps.items()]


def _finding(shared: Member, names: frozenset[str]) -> Finding:
    each, remedy = "both", "delete one of them, or narrow its selector"
    if len(names) > 2:
        each, remedy = "all", "keep one of them, and delete the others or narrow their selectors"
    fact = f"PodDisruptionBudgets {_listed(names)} {each} select it, and a pod may have only one"
    return Finding(
        related=names,
        outcome=f"every eviction of {shared} will fail",
        cause=Cause(fact, remedy, Basis.POD_LABELS),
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
        run=with_lingering_jobs(_faults),
    ),
]
