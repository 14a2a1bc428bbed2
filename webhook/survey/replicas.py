"""Where each replica has got to."""

from enum import StrEnum
from typing import NamedTuple

from webhook.forecast.diagnosis import Evidence, lacking, uncreated, unready
from webhook.forecast.revisions import Revision
from webhook.model.health import Reason
from webhook.model.pod import Pod


class State(StrEnum):
    NOT_CREATED = "not created"
    PENDING = "pending"
    PULLING = "pulling"
    UNREADY = "unready"
    READY = "ready"


class Replicas(NamedTuple):
    """One pod, or all of a revision's that do not exist yet."""

    name: str
    state: State
    reason: str
    revision: Revision
    number: int = 1


def replicas_of(evidence: Evidence) -> list[Replicas]:
    diagnoses, found = unready(evidence), []
    for revision in reversed(evidence.family.revisions):
        for pod in sorted(revision.pods, key=lambda pod: (pod.created, len(pod.name), pod.name)):
            # Every pod is without a node for a moment.
            diagnosis = diagnoses.get(pod) if pod.node or pod.trouble else None
            state, reason = _state(pod, diagnosis.reason if diagnosis else None)
            found.append(Replicas(pod.name, state, diagnosis.cause.fact if diagnosis else reason, revision))
    if gap := lacking(evidence.family):
        revision, size = gap
        missing = size - len(revision.pods)
        reason = next((diagnosis.cause.fact for diagnosis in uncreated(evidence)), "waiting for its turn")
        found.append(Replicas(f"{missing} more", State.NOT_CREATED, reason, revision, missing))
    return found


def _state(pod: Pod, reason: Reason | None) -> tuple[State, str]:
    """With what to say if nothing is known to be wrong."""
    if reason is None and pod.ready:
        return State.READY, ""
    if reason is Reason.IMAGE_PULL or (reason is None and pod.node):
        return State.PULLING, "its containers are being made"
    started = reason in (Reason.CRASH_LOOP, Reason.NOT_READY) or pod.phase == "Running"
    return (State.UNREADY if started else State.PENDING), "waiting for a node"
