"""Why its budgets hold a pod on a node that is drained."""

from msgspec.structs import replace

from webhook.forecast.budgets.remedies import (
    blocking_remedy,
    keeping,
    letting_unhealthy_go,
    overlap_remedy,
    with_downtime,
)
from webhook.forecast.budgets.selection import Selections
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.drain.playthrough import Stuck
from webhook.forecast.drain.today import Today
from webhook.forecast.fixes import Fix, either
from webhook.forecast.wording import counted, listed, titled


def why_held(stuck: Stuck, today: Today) -> Cause:
    budgets = [budget for budget, _ in stuck.budgets]
    title = titled(budgets[0].kind, budgets[0].name)
    if len(budgets) > 1:
        names = listed([f'"{each.name}"' for each in budgets])
        fact = f"PodDisruptionBudgets {names} select it, and a pod may have only one"
        remedy = overlap_remedy(budgets, today.cluster, today.assumed_for(budgets[0]))
        if not any(map(today.operator_of, budgets)):
            remedy = remedy._replace(text="keep one, and delete the rest or narrow their selectors")
        return Cause.of(fact, remedy, Basis.POD_LABELS)
    if stuck.cause and stuck.budgets[0][1]:
        return replace(stuck.cause, fact=f"{title} waits for a replacement, and {stuck.cause.fact}")
    cause, operator = _of_own_terms(stuck, today), today.operator_of(budgets[0])
    if operator and operator.known and operator.opens and not stuck.is_released:
        fact = f"{operator.known.name} opens {title} only while such a pod is ready on a node that stays"
        return Cause(fact, f"drain their nodes one at a time, or {operator.remedy}", Basis.CHOICE)
    return operator.cause(budgets[0], cause.fact) if operator else cause


def _of_own_terms(stuck: Stuck, today: Today) -> Cause:
    [(budget, status)] = stuck.budgets
    title, spec = titled(budget.kind, budget.name), budget.spec
    if status is None:
        fact = f"{title} has {spec}, which needs an owner with a replica count"
        healthy = sum(
            pod.ready for pod in today.cluster.pods.by_labels.matching(budget.namespace, spec.selector)
        )
        fix = keeping(budget, healthy - 1)._replace(words="replace it with an integer minAvailable")
        return Cause.of(fact, either(fix._replace(downtime=healthy < 2)), Basis.POD_LABELS)
    if not stuck.pod.ready:
        fact = f"it is not ready, and {title} keeps such a pod while it has too few healthy ones"
        return Cause.of(fact, either(letting_unhealthy_go(budget)), Basis.HEALTH)
    allow_one = keeping(budget, status.healthy - 1)
    allow_one = with_downtime(allow_one) if status.healthy < 2 else allow_one
    if stuck.awaited and status.expected > status.desired:
        fact = (
            f'{title} requires {counted(status.desired, "healthy pod")}, and "{stuck.awaited}" is not ready'
        )
        return Cause.of(fact, either(Fix("fix that pod"), allow_one), Basis.HEALTH)
    remedy = either(allow_one)
    if status.healthy >= status.expected:
        selection = Selections(budget.namespace, today.cluster).of(budget)
        remedy = blocking_remedy(budget, selection, today.cluster, today.assumed_for(budget))
    fact = f"{title} has {spec}, which lets none of {counted(status.healthy, 'healthy pod')} go"
    return Cause.of(fact, remedy, Basis.POD_LABELS)
