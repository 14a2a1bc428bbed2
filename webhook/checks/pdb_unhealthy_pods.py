"""Failing pods hold up a drain, and AlwaysAllow would free them."""

from collections.abc import Iterator
from http import HTTPStatus

from webhook.checks.base.budget_faults import sparing_operators
from webhook.checks.base.change import Change
from webhook.checks.base.check import SELECTION, CheckDoc, Fix, StateCheck
from webhook.checks.base.finding import Finding
from webhook.checks.base.target import Target
from webhook.forecast.budgets.eviction import eviction_of, status_today
from webhook.forecast.budgets.remedies import letting_unhealthy_go
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.fixes import either
from webhook.forecast.wording import counted
from webhook.model.budget import PodDisruptionBudget
from webhook.model.pod import Pod

_DOC = CheckDoc(
    "Failing pods hold up a drain",
    "Pods that are already failing cannot be evicted, because the budget protects them too. At admission it "
    "fires only when the budget is written.",
    "Set `unhealthyPodEvictionPolicy: AlwaysAllow`. A policy's `fix` does so.",
)
ORIGINAL_POLICY = "shortfall/original-unhealthy-pod-eviction-policy"
_FIELD, _ALWAYS_ALLOW = "unhealthyPodEvictionPolicy", "AlwaysAllow"


def _run(target: Target) -> Iterator[Finding]:
    budget, cluster = target.budget.settled, target.cluster
    if budget.spec.unhealthy_pod_eviction_policy not in (None, "IfHealthyBudget"):
        return
    failing = target.facts.selections(budget.namespace).failing(budget, target.now)
    status = status_today(budget, cluster) if failing else None
    if held := [
        entry for entry in failing if eviction_of(entry[0], [(budget, status)]) is not HTTPStatus.CREATED
    ]:
        pod, problem = held[0]
        yield Finding(
            outcome=f"{counted(len(held), 'failing pod')} will hold up a drain",
            cause=Cause.of(
                f'{target.title} also protects "{pod.name}", whose {problem.fact}',
                either(letting_unhealthy_go(budget)),
                Basis.HEALTH,
            ),
            magnitude=len(held),
        )


def _fix(change: Change, target: Target) -> Fix | None:
    if target.budget.spec.unhealthy_pod_eviction_policy is not None:
        return None
    finding = Finding(
        outcome=f"{_FIELD} was set to {_ALWAYS_ALLOW}",
        cause=Cause("failing pods would hold up a drain", f"set {_FIELD} in your manifest"),
    )
    old = change.old
    repeated = (
        isinstance(old, PodDisruptionBudget) and old.spec.unhealthy_pod_eviction_policy == _ALWAYS_ALLOW
    )
    return Fix(_FIELD, _ALWAYS_ALLOW, ORIGINAL_POLICY, "unset", None if repeated else finding)


CHECKS = [
    StateCheck(
        id="pdb-unhealthy-pods",
        doc=_DOC,
        denied_by_mode=True,
        applies_to=PodDisruptionBudget,
        reads=(Pod, *SELECTION),
        run=sparing_operators(_run, as_note=True),
        # No other write makes a budget's pods fail.
        caused_by_others=False,
        fix=_fix,
    ),
]
