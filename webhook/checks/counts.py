"""The wording of a forecast count, which several checks share."""

from collections.abc import Iterator

from webhook.checks.context import Context
from webhook.checks.finding import Finding
from webhook.forecast.causes import Stage


def ceiling_findings(context: Context, check: str, stage: Stage, verb: str) -> Iterator[Finding]:
    """Only the lowest ceiling says "only N of M", so that N is always the number that will run."""
    outlook = context.outlook
    for ceiling in outlook.ceilings:
        if ceiling.stage is stage:
            wanted, lowest = context.family.workload.replicas, outlook.ceilings[0].count
            if outlook.keeps_old_pods:
                outcome = "the new template cannot roll out"
            elif ceiling.count == lowest:
                outcome = f"only {ceiling.count} of {wanted} replicas can be {verb}"
            else:
                outcome = f"a further limit stops {wanted - ceiling.count} of {wanted} replicas"
            cause = ceiling.cause
            yield Finding(
                check=check,
                outcome=outcome,
                cause=cause,
                cure=context.cure_for(cause),
                secondary=ceiling.count > lowest,
            )
