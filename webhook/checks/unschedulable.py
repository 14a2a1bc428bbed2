"""Today's nodes cannot take all the pods, or only by preempting others."""

from collections.abc import Iterator

from msgspec.structs import replace

from webhook.checks.context import Context
from webhook.checks.counts import ceiling_findings
from webhook.checks.finding import About, Finding
from webhook.forecast.causes import Stage

ID = "unschedulable"
ABOUT = About(
    "Today's nodes cannot take all the pods",
    "The pods do not all fit, or only by preempting others; or a claim or its StorageClass is missing. It "
    "names the resource, taint, selector, port, rule or zone. Where a node autoscaler runs, it is silent "
    "about whatever a new node could cure.",
    "Add nodes, or relax the request or rule that it names.",
)


def run(context: Context) -> Iterator[Finding]:
    outlook = context.outlook
    if outlook.unreadable:
        raise outlook.unreadable
    yield from ceiling_findings(context, ID, Stage.PLACEMENT, "scheduled")
    for ceiling in outlook.ceilings:
        if ceiling.stage is Stage.PREEMPTION:
            wanted = context.family.workload.replicas
            yield Finding(
                check=ID,
                outcome=f"{wanted - ceiling.count} of {wanted} replicas will preempt pods of lower priority",
                cause=replace(ceiling.cause, remedy="add nodes first"),
                secondary=ceiling is not outlook.ceilings[0],
            )
