"""Whether a controller's next pod is known to pass the webhooks and policies that we cannot model."""

from collections.abc import Iterable

from webhook.cluster.view import ClusterView
from webhook.forecast.admitters import admitters, predates
from webhook.forecast.new_pod import NewPod
from webhook.forecast.reported import refuser_in
from webhook.model.admission import MUTATING, PODS, VALIDATING
from webhook.model.pod import Pod


def admission_doubt(new: NewPod, siblings: Iterable[Pod], title: str, cluster: ClusterView) -> str:
    """Returns why a pod for which we see no refusal may still get one; empty if it is known to pass.

    `siblings` are the live pods of its template, and `title` names their workload.
    """
    probe, namespace = new.probe, new.namespace
    if probe and probe.refusal:
        name = refuser_in(probe.refusal)
        return f"""{f'"{name}"' if name else "admission"} refused a dry run, and may refuse the pods of {title}"""
    if new.probed:
        return ""
    if unread := next((kind for kind in VALIDATING if not cluster.is_complete(kind)), None):
        return f"{unread.kind} objects could not be read, and may refuse the pods of {title}"
    for phase in (VALIDATING, MUTATING):
        for admitter in admitters(phase, PODS, namespace, new.labels, cluster):
            policy = admitter.policy
            if phase is MUTATING and (probe or policy):
                continue
            if probe and not admitter.may_read_user:
                continue
            # A webhook's rules, and a policy's parameters, can change with no trace on the objects that we read.
            is_current = probe or phase is MUTATING or (policy and not policy.has_params)
            siblings = tuple(siblings)
            if not (is_current and predates(admitter, siblings, cluster)):
                how = "passed a dry run as you, and may refuse" if probe else "was not tried, and may refuse"
                return f"{admitter.title} {how} the pods of {title}"
    return ""
