"""Whether a controller's next pod is known to pass the webhooks and policies that we cannot model."""

from collections.abc import Collection

from webhook.cluster.view import ClusterView
from webhook.forecast.creation.admitters import admitters, predates
from webhook.forecast.creation.new_pod import NewPod
from webhook.forecast.creation.reported import refuser_in
from webhook.model.admission import MUTATING, PODS, VALIDATING
from webhook.model.pod import Pod


def admission_doubt(new: NewPod, siblings: Collection[Pod], title: str, cluster: ClusterView) -> str:
    """Returns why a pod for which we see no refusal may still get one; empty if it is known to pass.

    `siblings` are the live pods of its template, and `title` names their workload.
    """
    if new.probed:
        return ""
    probe = new.probe
    passed, refuser = bool(probe and not probe.refusal), refuser_in(probe.refusal) if probe else ""
    if unread := next((kind for kind in VALIDATING if not cluster.is_complete(kind)), None):
        return f"{unread.kind} objects could not be read, and may refuse the pods of {title}"
    for phase in (VALIDATING, MUTATING):
        for admitter in admitters(phase, PODS, new.namespace, new.labels, cluster):
            policy, refused = admitter.policy, bool(refuser) and admitter.name == refuser
            if refused and not policy:
                return f"{admitter.title} refused a dry run, and may refuse the pods of {title}"
            if (phase is MUTATING and (passed or policy)) or (passed and not admitter.may_read_user):
                continue
            # A webhook's rules, and a policy's parameters, can change with no trace on the objects that we read.
            is_current = passed or phase is MUTATING or (policy and not policy.has_params)
            if not (is_current and predates(admitter, siblings, cluster)):
                how = (
                    "refused a dry run"
                    if refused
                    else "passed a dry run as you"
                    if passed
                    else "was not tried"
                )
                return f"{admitter.title} {how}, and may refuse the pods of {title}"
    return ""
