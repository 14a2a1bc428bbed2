"""Admission lets in no new pod at all."""

from collections.abc import Iterator

from webhook.checks.base.change import Change
from webhook.checks.base.check import ABOUT_PODS, CREATION, LIMITS, CheckDoc, StateCheck
from webhook.checks.base.counts import ceiling_findings, held_for_release
from webhook.checks.base.finding import Finding
from webhook.checks.base.target import Target
from webhook.forecast.causes import Basis, Stage
from webhook.forecast.creation.template_refusals import is_warned_by_api_server
from webhook.model.admission import VALIDATING
from webhook.model.admission_objects import PriorityClass, RuntimeClass, ServiceAccount
from webhook.model.pod_status import Reason
from webhook.model.workloads.owner import PodOwner

_DOC = CheckDoc(
    "No new pod can be created",
    "A quota requires a request or limit that the pod lacks, a LimitRange refuses it, or its ServiceAccount, "
    "PriorityClass or RuntimeClass is missing; the template breaks the namespace's Pod Security level; or a "
    "StatefulSet's name is too long for its pods' labels. A refusal by another admission policy is found by "
    "`--probe`, or passed on once a ReplicaSet reports it.",
    "Set the value or create the object that it names.",
)


def _run(target: Target) -> Iterator[Finding]:
    return ceiling_findings(target, Stage.REJECTED, "created")


def _on_write(finding: Finding, change: Change, target: Target) -> Finding | None:
    repeats = (
        Basis.POD_SECURITY in finding.cause.basis and target.record is change.new and not change.through_scale
    )
    if repeats and is_warned_by_api_server(target.workload, target.cluster):
        return None
    return held_for_release(finding, change, target)


CHECKS = [
    StateCheck(
        id="pods-rejected",
        doc=_DOC,
        denied_by_mode=True,
        applies_to=PodOwner,
        reads=(*CREATION, ServiceAccount, PriorityClass, RuntimeClass, *VALIDATING),
        explains=(Reason.PODS_REJECTED,),
        run=_run,
        caused_by=(*ABOUT_PODS, *LIMITS),
        on_write=_on_write,
    ),
]
