"""Pods are Terminating for good. That is about the present, so no write is ever asked about it."""

from collections.abc import Sequence

from webhook.checks.base.check import Check, CheckDoc
from webhook.checks.base.finding import Finding
from webhook.forecast.causes import Cause
from webhook.forecast.wording import counted
from webhook.model.pod import Pod
from webhook.model.workloads.owner import PodOwner

_DOC = CheckDoc(
    "A pod is Terminating for good",
    "A finalizer holds a pod that has stopped, its node is not ready, or its kubelet has not stopped it two "
    "minutes after its grace period. A drain waits for such a pod, and a StatefulSet does not replace it. "
    "`why` and `audit --now` report it, even if its workload has all its replicas.",
    "Repair the finalizer's controller, or bring the node back. Once it is off, taint it out of service.",
)


def finding_for(causes: Sequence[Cause]) -> Finding:
    """Returns the one finding for a subject's stuck pods, which gives the cause of the first."""
    return Finding(
        check=CHECK.id,
        outcome=f"{counted(len(causes), 'pod')} will not go away",
        cause=causes[0],
        magnitude=len(causes),
    )


CHECK = Check(id="pods-terminating", doc=_DOC, applies_to=PodOwner, reads=(Pod,))
CHECKS = [CHECK]
