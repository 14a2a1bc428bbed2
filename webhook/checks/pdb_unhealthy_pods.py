"""Failing pods hold up a drain, and AlwaysAllow would free them."""

from collections.abc import Iterator
from http import HTTPStatus

from webhook.checks.context import Context
from webhook.checks.finding import About, Finding
from webhook.forecast.budgets.eviction import eviction_of, status_today
from webhook.forecast.budgets.owners import staying
from webhook.forecast.causes import Basis, Cause, counted, titled
from webhook.forecast.revisions import breakage

ID = "pdb-unhealthy-pods"
ABOUT = About(
    "Failing pods hold up a drain",
    "Pods that are already failing cannot be evicted, because the budget protects them too. At admission it "
    "fires only when the budget is written.",
    "Set `unhealthyPodEvictionPolicy: AlwaysAllow`. A policy's `fix` does so.",
)


def run(context: Context) -> Iterator[Finding]:
    cluster = context.cluster
    # A workload's write does not make its pods fail, so it is never the one that causes this.
    for budget in context.budgets if context.writes_budget else ():
        selected = staying(cluster.pods.by_labels.matching(budget.namespace, budget.spec.selector), cluster)
        failing = [(pod, trouble) for pod in selected if (trouble := breakage(pod, None, context.now))]
        if not failing or budget.spec.unhealthy_pod_eviction_policy not in (None, "IfHealthyBudget"):
            continue
        status = status_today(budget, cluster, context.after.scalable)
        held = [
            entry for entry in failing if eviction_of(entry[0], [(budget, status)]) is not HTTPStatus.CREATED
        ]
        if held:
            pod, trouble = min(held, key=lambda entry: entry[0].name)
            yield Finding(
                check=ID,
                about=budget.name,
                outcome=f"{counted(len(held), 'failing pod')} will hold up a drain",
                cause=Cause(
                    f'{titled(budget.kind, budget.name)} also protects "{pod.name}", whose {trouble.fact}',
                    "set unhealthyPodEvictionPolicy: AlwaysAllow",
                    Basis.HEALTH,
                ),
            )
