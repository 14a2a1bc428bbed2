"""A drain has left a stand-in. That is about the present, so no write is ever asked about it."""

from webhook.checks.base.check import Check, CheckDoc
from webhook.checks.base.finding import Finding
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.wording import kubectl
from webhook.model.pod import Pod
from webhook.model.stand_in import StandIn
from webhook.model.workloads.owner import PodOwner

_DOC = CheckDoc(
    "A drain has left a stand-in pod",
    "`shortfall drain` started the pod so that a Deployment would keep serving, and was killed or gave up before "
    "it could remove it. No controller looks after it, and `kubectl drain` refuses its node. `audit` reports "
    "it once no drain holds it.",
    "Run the drain again, or run `shortfall cleanup --stand-ins`. Neither removes a pod that is still needed.",
)


def finding_for(stand_in: StandIn, *, needed: bool) -> Finding:
    pod = stand_in.pod
    command = kubectl("shortfall", "cleanup", "--stand-ins", namespace=pod.namespace)
    cause = Cause("its Deployment no longer needs it", f"run {command}", Basis.HEALTH)
    if needed:
        cause = Cause(
            "its Deployment lacks a pod of its own", f"bring that back, and then run {command}", Basis.HEALTH
        )
    outcome = f'a drain of Node "{stand_in.from_node}" has left the stand-in Pod "{pod.name}"'
    return Finding(check=CHECK.id, outcome=outcome, cause=cause, topic=pod.name)


CHECK = Check(id="stand-in-left", doc=_DOC, applies_to=PodOwner, reads=(Pod,))
CHECKS = [CHECK]
