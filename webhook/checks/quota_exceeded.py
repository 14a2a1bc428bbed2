"""A ResourceQuota stops some of the pods, or a StatefulSet's claims."""

from collections.abc import Iterator

from webhook.checks.base.check import ABOUT_PODS, CREATION, LIMITS, CheckDoc, StateCheck
from webhook.checks.base.counts import ceiling_findings, held_for_release
from webhook.checks.base.finding import Finding
from webhook.checks.base.target import Target
from webhook.forecast.causes import Stage
from webhook.model.pod_status import Reason
from webhook.model.workloads.owner import PodOwner

_DOC = CheckDoc(
    "A ResourceQuota stops some of the pods",
    "The quota stops pods, a StatefulSet's claims, or a Deployment's first ReplicaSet. Pods that other "
    "workloads have already asked for are counted first. A Job or CronJob is reported only if it could not "
    "start one pod even after every other Job had ended.",
    "Raise the quota to the value that it gives for each key.",
)


def _run(target: Target) -> Iterator[Finding]:
    return ceiling_findings(target, Stage.QUOTA, "created")


CHECKS = [
    StateCheck(
        id="quota-exceeded",
        doc=_DOC,
        denied_by_mode=True,
        applies_to=PodOwner,
        reads=CREATION,
        explains=(Reason.QUOTA_EXCEEDED,),
        run=_run,
        caused_by=(*ABOUT_PODS, *LIMITS),
        on_write=held_for_release,
    ),
]
