"""The answer to `shortfall doctor`, whose dry run must be answered whatever the policy says."""

from webhook.admission.review import Request
from webhook.cluster.index import Cluster, Unreadable
from webhook.kube.resources import RESOURCES

PROBE_NAME = "shortfall-doctor"
HEALTHY, FAULT = "[doctor]", "[doctor-fault]"


def checkup_for(request: Request, cluster: Cluster) -> list[str]:
    if not (
        request.dry_run and request.name == PROBE_NAME and request.resource.resource == "poddisruptionbudgets"
    ):
        return []
    try:
        sign = cluster.node_autoscaler_sign()
        lines = [f"node autoscaler: {sign or 'no sign of one'} {HEALTHY}"]
    except Unreadable:
        lines = [f"node autoscaler: cannot tell {HEALTHY}"]
    faults = cluster.unreadable.items()
    return lines + [
        f"the webhook cannot read {RESOURCES[kind].plural}: {fault} {FAULT}" for kind, fault in faults
    ]
