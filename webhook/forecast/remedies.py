"""What to do about a pod's trouble, where nothing more exact is known."""

from webhook.model.health import Reason

REMEDIES = {
    Reason.IMAGE_PULL: "correct the image name or its pull secret",
    Reason.CONFIG_ERROR: "create what is missing, or correct the template",
    Reason.CRASH_LOOP: "read kubectl logs --previous, and mend or roll back the template",
    Reason.VOLUME: "see the pod's Events, and mend the volume",
    Reason.UNSCHEDULABLE: "add nodes, or relax the pod's requests and rules",
    Reason.NODE_LOST: "bring the node back, or delete the pod so that it is made elsewhere",
    Reason.GATED: "see the controller that should remove the gate",
    Reason.NOT_READY: "read kubectl logs, and mend the application or its probe",
}
