"""What to do about a pod's problem, where nothing more exact is known."""

from msgspec.structs import replace

from webhook.forecast.causes import Cause
from webhook.model.pod_status import Reason

REMEDIES = {
    Reason.IMAGE_PULL: "correct the image name or its pull secret",
    Reason.CONFIG_ERROR: "create what is missing, or correct the template",
    Reason.CRASH_LOOP: "read kubectl logs --previous, and fix or roll back the template",
    Reason.VOLUME: "see the pod's Events, and fix the volume",
    Reason.UNSCHEDULABLE: "add nodes, or relax the pod's requests and rules",
    Reason.NODE_LOST: "bring the node back, or delete the pod so that it is recreated elsewhere",
    Reason.GATED: "see the controller that should remove the gate",
    Reason.NOT_READY: "read kubectl logs, and fix the application or its probe",
}


def add_wait_hint(cause: Cause) -> Cause:
    return replace(cause, remedy=f"wait, as it may only be starting; if this lasts, {cause.remedy}")
