"""The two changes that a policy can ask for when a budget is written."""

from collections.abc import Iterator
from typing import NamedTuple

from webhook.checks import pdb_unhealthy_pods, pdb_unsupported_owner
from webhook.checks.context import Context
from webhook.checks.finding import Finding
from webhook.forecast.budgets.members import Support
from webhook.forecast.causes import Cause, counted
from webhook.model.budget import Budget
from webhook.model.percent import resolve
from webhook.policy.scope import Scope

ORIGINAL_POLICY = "shortfall/original-unhealthy-pod-eviction-policy"
ORIGINAL_MINIMUM = "shortfall/original-min-available"


class Fix(NamedTuple):
    field: str
    value: int | str
    annotation: str
    original: str
    # None if the stored budget already has this value, as when GitOps applies the same file again.
    finding: Finding | None


def fixes_for(context: Context, scope: Scope) -> Iterator[Fix]:
    budget, old = context.change.new, context.change.old
    # An operator would only write its own version back.
    if not isinstance(budget, Budget) or budget.owner:
        return
    spec, stored = budget.spec, old.spec if isinstance(old, Budget) else None
    if scope.fixes(pdb_unhealthy_pods.ID) and spec.unhealthy_pod_eviction_policy is None:
        field, value = "unhealthyPodEvictionPolicy", "AlwaysAllow"
        said = _said(
            context,
            pdb_unhealthy_pods.ID,
            f"{field} was set to {value}",
            "failing pods would hold up a drain",
            field,
        )
        repeated = stored is not None and stored.unhealthy_pod_eviction_policy == value
        yield Fix(field, value, ORIGINAL_POLICY, "unset", None if repeated else said)
    if (
        scope.fixes(pdb_unsupported_owner.ID)
        and isinstance(spec.min_available, str)
        and spec.max_unavailable is None
    ):
        members = context.members(budget, context.after)
        pods = sum(member.now.healthy for member in members)
        count = resolve(spec.min_available, pods, round_up=True)
        # An integer that needs every pod would block as the percentage does.
        if count < pods and any(member.support is not Support.SCALE for member in members):
            outcome = f"minAvailable was changed from {spec.min_available} to {count}"
            fact = (
                "a percentage cannot work for these owners, and that is what "
                f"it means for today's {counted(pods, 'pod')}"
            )
            repeated = stored is not None and stored.min_available == count
            said = _said(context, pdb_unsupported_owner.ID, outcome, fact, f"minAvailable: {count}")
            yield Fix("minAvailable", count, ORIGINAL_MINIMUM, spec.min_available, None if repeated else said)


def _said(context: Context, check: str, outcome: str, fact: str, setting: str) -> Finding:
    return Finding(
        check=check,
        outcome=outcome,
        cause=Cause(fact, f"set {setting} in your manifest"),
        subject=context.title,
    )
