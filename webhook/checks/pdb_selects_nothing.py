"""The selector matches no pod and no template, and was plainly meant for a workload that exists."""

from collections.abc import Iterator

from webhook.checks.context import Context
from webhook.checks.finding import About, Cure, Finding
from webhook.cluster.index import WORKLOADS
from webhook.forecast.budgets.members import View
from webhook.forecast.budgets.near_miss import corrections, could_be_sibling
from webhook.forecast.budgets.owners import staying
from webhook.forecast.causes import Basis, Cause, listed, titled
from webhook.model.budget import Budget
from webhook.model.selector import Selector
from webhook.model.workloads import Workload, owned_by_deployment

ID = "pdb-selects-nothing"
ABOUT = About(
    "A budget selects no pod",
    "The selector matches no pod and no template. `audit` and `check` always report that. At admission it "
    "takes a near miss for a workload that has no budget: the selector matches the workload's own labels but "
    "not its pods', or differs by case, separators or one slip.",
    "Correct the selector, or delete the budget.",
)


# An audit compares every idle budget with every workload only in a namespace with so few.
_COMPARED = 100


def run(context: Context) -> Iterator[Finding]:
    for budget in _suspects(context):
        cause = _near_miss(context, budget, context.after)
        if context.change.audited and _matches_nothing(budget, context):
            cause = cause or _unexplained(budget)
        if cause and (context.writes_budget or not _near_miss(context, budget, context.before)):
            outcome = f"{titled(budget.kind, budget.name)} protects nothing"
            cure = Cure.LIKELY_OBJECT if cause.awaited else Cure.NEXT_OBJECT
            yield Finding(check=ID, about=budget.name, outcome=outcome, cause=cause, cure=cure)


def _suspects(context: Context) -> list[Budget]:
    if context.writes_budget or context.change.audited:
        return context.budgets
    workload, stored = context.workload, context.stored
    if workload is None or (stored and stored.template.labels is workload.template.labels):
        return []
    budgets = sorted(context.cluster.all(Budget, workload.namespace), key=lambda budget: budget.name)
    return [budget for budget in budgets if not (budget.owner or budget.selects(workload.template.labels))]


def _matches_nothing(budget: Budget, context: Context) -> bool:
    cluster, where = context.cluster, (budget.namespace, budget.spec.selector)
    return not (
        any(cluster.templates.matching(*where))
        or context.members(budget, context.after)
        or any(staying(cluster.pods.by_labels.matching(*where), cluster))
    )


def _unexplained(budget: Budget) -> Cause:
    selector = budget.spec.selector
    if selector is None:
        return Cause("it has no selector", "give it one, or delete it", Basis.SPECS)
    fact = f"no pod or template has {selector}" if str(selector) else "its namespace has no pod or template"
    return Cause(fact, "correct its selector, or delete it", Basis.ABSENCE)


def _near_miss(context: Context, budget: Budget, view: View) -> Cause | None:
    selector = budget.spec.selector
    if selector is None or (context.writes_budget and context.members(budget, view)):
        return None
    for workload in sorted(_candidates(context, budget, view), key=lambda workload: workload.name):
        cause = _meant_for(selector, workload)
        # One that has a budget already is a sibling of the workload that this budget waits for.
        if cause and not context.selections(view).budgets_over(workload.template.labels):
            return None if context.members(budget, view) else cause
    return None


def _candidates(context: Context, budget: Budget, view: View) -> list[Workload]:
    if not context.writes_budget:
        return [view.version] if isinstance(view.version, Workload) else []
    found: list[Workload] = []
    for kind in WORKLOADS:
        named = view.cluster.named(kind, budget.namespace)
        few = len(named) <= _COMPARED or not context.change.audited
        found += named.values() if few else filter(None, [named.get(budget.name)])
    return [workload for workload in found if not owned_by_deployment(workload)]


def _meant_for(selector: Selector, workload: Workload) -> Cause | None:
    name = f'{workload.kind} "{workload.name}"'
    if mended := corrections(selector, workload.template.labels):
        fact = f"it selects {listed(mended)}, and the pods of {name} have {listed(mended.values())}"
        return Cause(
            fact,
            f"select {listed(mended.values())}",
            Basis.ABSENCE if any(could_be_sibling(*pair) for pair in mended.items()) else Basis.INTENT,
        )
    unmet = [r for r in selector.requirements() if not r.accepts(workload.template.labels.get(r.key))]
    # A selector that shuts these pods out by NotIn or DoesNotExist means to.
    if unmet and all(r.operator in ("In", "Exists") for r in unmet) and selector.matches(workload.labels):
        fact = f"it selects {selector}, which is on {name} but not on its pods"
        return Cause(fact, f"select {workload.selector}", Basis.INTENT)
    return None
