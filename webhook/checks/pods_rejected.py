"""Admission lets in no new pod at all."""

from collections.abc import Iterator

from webhook.checks.check import CREATION, CheckDoc, StateCheck
from webhook.checks.counts import ceiling_findings, held_for_release
from webhook.checks.facts import Target
from webhook.checks.finding import Finding
from webhook.forecast.causes import Stage
from webhook.model.admission import VALIDATING
from webhook.model.admission_objects import PriorityClass, RuntimeClass, ServiceAccount
from webhook.model.pod_status import Reason
from webhook.model.workloads.scalable import Workload

_DOC = CheckDoc(
    "No new pod can be created",
    "A quota requires a request or limit that the pod lacks, a LimitRange refuses it, or its ServiceAccount, "
    "PriorityClass or RuntimeClass is missing. A refusal by Pod Security or another admission policy is "
    "passed on once the ReplicaSet reports it.",
    "Set the value or create the object that it names.",
)


def _run(target: Target) -> Iterator[Finding]:
    return ceiling_findings(target, Stage.REJECTED, "created")


CHECKS = [
    StateCheck(
        id="pods-rejected",
        doc=_DOC,
        applies_to=Workload,
        reads=(*CREATION, ServiceAccount, PriorityClass, RuntimeClass, *VALIDATING),
        explains=(Reason.PODS_REJECTED,),
        run=_run,
        on_write=held_for_release,
    ),
]
