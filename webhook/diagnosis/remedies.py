"""What to do about a pod's problem, where nothing more exact is known."""

from msgspec.structs import replace

from webhook.forecast.causes import Cause
from webhook.forecast.wording import kubectl
from webhook.model.pod import Pod
from webhook.model.pod_status import PodProblem, Reason
from webhook.model.wire import Record

_LOGS = " after you read "
REMEDIES = {
    Reason.IMAGE_PULL: "correct the image name or its pull secret",
    Reason.CONFIG_ERROR: "create what is missing, or correct the template",
    Reason.CRASH_LOOP: "fix or roll back the template",
    Reason.VOLUME: "see the pod's Events, and fix the volume",
    Reason.UNSCHEDULABLE: "add nodes, or relax the pod's requests and rules",
    Reason.NODE_LOST: "bring the node back, or delete the pod so that it is recreated elsewhere",
    Reason.GATED: "see the controller that should remove the gate",
    Reason.NOT_READY: "fix the application or its probe",
}


def remedy_for(problem: PodProblem, pod: Pod) -> str:
    remedy = problem.remedy or REMEDIES[problem.reason]
    if not problem.container:
        return remedy
    previous = ["--previous"] if problem.reason is Reason.CRASH_LOOP else []
    logs = kubectl("logs", pod.name, "-c", problem.container, *previous, namespace=pod.namespace)
    return f"{remedy}{_LOGS}{logs}"


def describe(record: Record) -> str:
    return f"run {kubectl('describe', record.kind.lower(), record.name, namespace=record.namespace)}"


def add_wait_hint(cause: Cause) -> Cause:
    """Returns the cause without the command for its logs, which would leave a line no room for the fact."""
    remedy = cause.remedy.partition(_LOGS)[0]
    return replace(cause, remedy=f"wait, as it may only be starting; if this lasts, {remedy}")
