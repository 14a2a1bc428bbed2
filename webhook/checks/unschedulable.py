"""The nodes cannot take all the pods, or only by preempting others."""

from collections.abc import Iterator

from msgspec.structs import replace

from webhook.checks.base.change import Change
from webhook.checks.base.check import PLACEMENT, CheckDoc, StateCheck
from webhook.checks.base.counts import ceiling_findings, held_for_release
from webhook.checks.base.finding import Finding
from webhook.checks.base.target import Target
from webhook.forecast.causes import Stage
from webhook.model.pod_status import Reason
from webhook.model.workloads.owner import PodOwner

_DOC = CheckDoc(
    "Today's nodes cannot take all the pods",
    "The pods do not all fit, or only by preempting others; or a claim or its StorageClass is missing. It "
    "names the resource, taint, selector, port, rule or zone. Workloads that each fit alone are also "
    "fitted together, "
    "and it fires only on a proof that they cannot all be placed. It counts the nodes that Karpenter or "
    "cluster-autoscaler can still add, and names the pool's limit or what no pool offers. Under another "
    "autoscaler, it is silent about whatever a new node could cure.",
    "Add nodes, raise the pool's limit, or relax the request or rule that it names.",
)
_PREEMPTION = "preemption"


def _run(target: Target) -> Iterator[Finding]:
    forecast = target.forecast
    if forecast.unreadable:
        raise forecast.unreadable
    yield from ceiling_findings(target, Stage.PLACEMENT, "scheduled")
    for ceiling in forecast.ceilings:
        if ceiling.stage is Stage.PREEMPTION:
            wanted = target.workload.replicas
            yield Finding(
                outcome=f"{wanted - ceiling.count} of {wanted} replicas will preempt pods of lower priority",
                cause=replace(ceiling.cause, remedy="add nodes first"),
                topic=_PREEMPTION,
                magnitude=wanted - ceiling.count,
                secondary=ceiling is not forecast.ceilings[0],
            )


def _on_write(finding: Finding, change: Change, target: Target) -> Finding:
    """Returns the finding with its hold. A preemption is never held, since it is over before the recheck."""
    return finding if finding.topic == _PREEMPTION else held_for_release(finding, change, target)


CHECKS = [
    StateCheck(
        id="unschedulable",
        doc=_DOC,
        denied_by_mode=True,
        applies_to=PodOwner,
        reads=PLACEMENT,
        explains=(Reason.UNSCHEDULABLE,),
        run=_run,
        on_write=_on_write,
    ),
]
