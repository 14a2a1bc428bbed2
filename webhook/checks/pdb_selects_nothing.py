"""The selector matches no pod and no template, and was plainly meant for a workload that exists."""

from collections.abc import Iterator, Mapping

from webhook.checks.base.budget_faults import sparing_operators
from webhook.checks.base.change import Change, is_judged
from webhook.checks.base.check import SELECTION, CheckDoc, StateCheck
from webhook.checks.base.finding import Audience, Finding, Hold
from webhook.checks.base.target import Facts, Target
from webhook.cluster.view import ClusterView, R
from webhook.forecast.budgets.near_miss import corrections, could_be_sibling
from webhook.forecast.budgets.owners import staying
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.wording import listed
from webhook.model.budget import PodDisruptionBudget
from webhook.model.selector import Selector
from webhook.model.workloads.kinds import WORKLOADS
from webhook.model.workloads.scalable import Workload

_DOC = CheckDoc(
    "A budget selects no pod",
    "The selector matches no pod and no template. `audit` and `check` always report that. At admission it "
    "takes a near miss for a workload that has no budget: the selector matches the workload's own labels but "
    "not its pods', or differs by case, separators or one slip.",
    "Correct the selector, or delete the budget.",
)


# Except for a single write, every idle budget is compared with every workload only where there are so few.
_COMPARED = 100


def _run(target: Target) -> Iterator[Finding]:
    budget, outcome = target.budget, f"{target.title} protects nothing"
    if target.selection.members or _selects_a_role(budget, target.cluster):
        return
    if cause := _near_miss(target):
        yield Finding(
            outcome=outcome,
            cause=cause,
            hold=Hold.ALWAYS if cause.missing_dependency else Hold.FOR_RELEASE_TOOLS,
        )
    elif _matches_nothing(budget, target.cluster):
        # A budget is often written before its workload.
        yield Finding(outcome=outcome, cause=_unexplained(budget), magnitude=0, audience=Audience.AUDITOR)


def _nearly_selecting(change: Change, facts: Facts) -> list[PodDisruptionBudget]:
    """Returns the budgets that look as if they were meant for a workload whose labels are new."""
    new, old = change.new, change.stored
    if not (isinstance(new, Workload) and is_judged(new)) or (old and old.pod_labels == new.pod_labels):
        return []
    named = facts.cluster.named(PodDisruptionBudget, new.namespace)
    budgets = sorted(_compared(named, new.name, facts), key=lambda budget: budget.name)
    return [b for b in budgets if b.spec.selector and _meant_for(b.spec.selector, new)]


def _selects_a_role(budget: PodDisruptionBudget, cluster: ClusterView) -> bool:
    """Returns whether it is for pods that a workload has only at times, such as its canaries."""
    workloads = (
        w for kind in WORKLOADS if kind.is_custom for w in cluster.seen(kind, budget.namespace).values()
    )
    return any(budget.selects(w.pod_labels | role) for w in workloads for role in w.role_labels)


def _matches_nothing(budget: PodDisruptionBudget, cluster: ClusterView) -> bool:
    where = (budget.namespace, budget.spec.selector)
    return not (
        any(cluster.templates.matching(*where))
        or any(staying(cluster.pods.by_labels.matching(*where), cluster))
    )


def _unexplained(budget: PodDisruptionBudget) -> Cause:
    selector = budget.spec.selector
    if selector is None:
        return Cause("it has no selector", "give it one, or delete it", Basis.SPECS)
    fact = f"no pod or template has {selector}" if str(selector) else "its namespace has no pod or template"
    return Cause(fact, "correct its selector, or delete it", Basis.ABSENCE)


def _near_miss(target: Target) -> Cause | None:
    selector, selections = target.budget.spec.selector, target.facts.selections(target.record.namespace)
    for workload in sorted(_candidates(target), key=lambda workload: workload.name):
        cause = _meant_for(selector, workload) if selector else None
        # One that has a budget already is a sibling of the workload that this budget waits for.
        if cause and not selections.budgets_over(workload.pod_labels):
            return cause
    return None


def _candidates(target: Target) -> list[Workload]:
    found: list[Workload] = []
    for kind in WORKLOADS:
        named = target.cluster.named(kind, target.record.namespace)
        found += _compared(named, target.record.name, target.facts)
    return [workload for workload in found if not workload.revision_of]


def _compared(named: Mapping[str, R], name: str, facts: Facts) -> list[R]:
    """Returns all the objects if they are few or the write is single, and otherwise the one with that name."""
    if len(facts.neighbours.written) == 1 or len(named) <= _COMPARED:
        return list(named.values())
    return [named[name]] if name in named else []


def _meant_for(selector: Selector, workload: Workload) -> Cause | None:
    name = f'{workload.kind} "{workload.name}"'
    if corrected := corrections(selector, workload.template.labels):
        fact = f"it selects {listed(corrected)}, and the pods of {name} have {listed(corrected.values())}"
        return Cause(
            fact,
            f"select {listed(corrected.values())}",
            Basis.ABSENCE if any(could_be_sibling(*pair) for pair in corrected.items()) else Basis.INTENT,
        )
    unmet = [r for r in selector.requirements() if not r.accepts(workload.template.labels.get(r.key))]
    # A selector that shuts these pods out by NotIn or DoesNotExist means to.
    if unmet and all(r.operator in ("In", "Exists") for r in unmet) and selector.matches(workload.labels):
        fact = f"it selects {selector}, which is on {name} but not on its pods"
        return Cause(fact, f"select {workload.selector}", Basis.INTENT)
    return None


CHECKS = [
    StateCheck(
        id="pdb-selects-nothing",
        doc=_DOC,
        denied_by_mode=True,
        applies_to=PodDisruptionBudget,
        reads=SELECTION,
        run=sparing_operators(_run),
        also_affected=_nearly_selecting,
    ),
]
