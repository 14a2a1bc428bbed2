"""The selector matches no pod and no template, and was plainly meant for a workload that exists."""

from collections.abc import Iterator

from webhook.checks.context import Context
from webhook.checks.finding import Cure, Finding
from webhook.cluster.index import WORKLOADS
from webhook.forecast.budgets.members import View
from webhook.forecast.budgets.near_miss import corrections, could_be_sibling
from webhook.forecast.causes import Cause, listed
from webhook.model.budget import Budget
from webhook.model.selector import Selector
from webhook.model.workloads import Workload, owned_by_deployment

ID = "pdb-selects-nothing"


def run(context: Context) -> Iterator[Finding]:
    for budget in _suspects(context):
        cause = _near_miss(context, budget, context.after)
        if cause and (context.writes_budget or not _near_miss(context, budget, context.before)):
            outcome = f"{context.name_of(budget)} protects nothing"
            cure = Cure.LIKELY_OBJECT if cause.awaited else Cure.NEXT_OBJECT
            yield Finding(check=ID, about=budget.name, outcome=outcome, cause=cause, cure=cure)


def _suspects(context: Context) -> list[Budget]:
    if context.writes_budget:
        return context.budgets
    workload, stored = context.workload, context.stored
    if workload is None or (stored and stored.template.labels is workload.template.labels):
        return []
    return [
        budget
        for budget in context.after.budgets()
        if not (budget.owner or budget.selects(workload.template.labels))
    ]


def _near_miss(context: Context, budget: Budget, view: View) -> Cause | None:
    selector = budget.spec.selector
    if selector is None:
        return None
    if context.writes_budget:
        candidates = [
            w
            for kind in WORKLOADS
            for w in view.cluster.all(kind, budget.namespace)
            if not owned_by_deployment(w)
        ]
    else:
        candidates = [view.version] if isinstance(view.version, Workload) else []
    for workload in sorted(candidates, key=lambda workload: workload.name):
        cause = _meant_for(selector, workload)
        # One that has a budget already is a sibling of the workload that this budget waits for.
        if cause and not any(other.selects(workload.template.labels) for other in view.budgets()):
            return None if context.members(budget, view) else cause
    return None


def _meant_for(selector: Selector, workload: Workload) -> Cause | None:
    name = f'{workload.kind} "{workload.name}"'
    if mended := corrections(selector, workload.template.labels):
        fact = f"it selects {listed(mended)}, and the pods of {name} have {listed(mended.values())}"
        return Cause(
            fact,
            f"select {listed(mended.values())}",
            certain=False,
            awaited=any(could_be_sibling(*pair) for pair in mended.items()),
        )
    unmet = [r for r in selector.requirements() if not r.accepts(workload.template.labels.get(r.key))]
    # A selector that shuts these pods out by NotIn or DoesNotExist means to.
    if unmet and all(r.operator in ("In", "Exists") for r in unmet) and selector.matches(workload.labels):
        fact = f"it selects {selector}, which is on {name} but not on its pods"
        return Cause(fact, f"select {workload.selector}", certain=False)
    return None
