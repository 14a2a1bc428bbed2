"""Refusals that we do not model and can only pass on, and whether what made them still stands."""

import re
from enum import Enum, auto

from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.creation.admitters import admitters, pod_security_level
from webhook.model.admission import MUTATING, PODS, VALIDATING
from webhook.model.admission_objects import (
    LimitRange,
    Namespace,
    PriorityClass,
    ResourceQuota,
    RuntimeClass,
    ServiceAccount,
)

# How the API server words them.
_REFUSAL = re.compile(
    r'violates PodSecurity(?: "(?P<level>\w+))?'
    r"|ValidatingAdmissionPolicy(?: '[^']*' with binding '(?P<binding>[^']*)')?"
    r'|admission webhook(?: "(?P<webhook>[^"]*)")?'
)
_UNANSWERED = re.compile(r'failed calling webhook "(?P<webhook>[^"]*)"')

# And how it words those that we can test against the present, given these objects.
_MODELLED = {
    ResourceQuota: "exceeded quota|failed quota|status unknown for quota",
    LimitRange: r"usage per (Container|Pod)|limit to request ratio|must be less than or equal to \S+ limit",
    ServiceAccount: "service account",
    PriorityClass: "PriorityClass",
    RuntimeClass: "RuntimeClass",
}


class RefusalState(Enum):
    STANDS = auto()
    # It has been edited since, or is a default of the cluster that we cannot see.
    UNKNOWN = auto()
    GONE = auto()


def is_modelled_refusal(failure: str, cluster: ClusterView) -> bool:
    """Returns whether a forecast would find the refusal by itself, if it still stood."""
    readable = (words for kind, words in _MODELLED.items() if kind not in cluster.partial)
    return not _REFUSAL.search(failure) and any(re.search(words, failure) for words in readable)


def refuser_in(message: str) -> str:
    """Returns the name of the webhook, or of the policy's binding, that a refusal names; empty if there is none."""
    found = _REFUSAL.search(message) or _UNANSWERED.search(message)
    return (found and (found["webhook"] or found.groupdict().get("binding"))) or ""


def reported_refusal(failure: str) -> Cause | None:
    """Returns the cause in a ReplicaFailure, whose message is frozen at the first error."""
    found = _REFUSAL.search(failure)
    if found is None:
        return None
    fact = f"its last pod was refused: {failure[found.start() :]}"
    return Cause(fact, "make the template meet that policy", Basis.REPORT)


def refusal_state(failure: str, since: float, namespace: str, cluster: ClusterView) -> RefusalState:
    """Returns what has become of the policy that a refusal names. One that we may not read is taken to stand."""
    found = _REFUSAL.search(failure)
    if found and found["level"] and namespace in cluster.seen(Namespace):
        level = pod_security_level(namespace, cluster)
        return (
            RefusalState.STANDS
            if level == found["level"]
            else RefusalState.GONE
            if level
            else RefusalState.UNKNOWN
        )
    name = found and (found["binding"] or found["webhook"])
    if not name or not all(map(cluster.is_complete, (*VALIDATING, MUTATING[0]))):
        return RefusalState.STANDS
    changes = [
        admitter.changed
        for phase in (VALIDATING, MUTATING)
        for admitter in admitters(phase, PODS, namespace, None, cluster)
        if admitter.name == name
    ]
    return (
        RefusalState.GONE
        if not changes
        else RefusalState.UNKNOWN
        if min(changes) > since
        else RefusalState.STANDS
    )
