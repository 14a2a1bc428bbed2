"""Where each replica has got to."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from webhook.diagnosis.diagnose import Evidence, lacking, uncreated, unready
from webhook.forecast.wording import listed
from webhook.model.pod import Pod
from webhook.model.pod_status import Reason
from webhook.model.workloads.state import Revision, WorkloadState


class ReplicaStage(StrEnum):
    NOT_CREATED = "not created"
    PENDING = "pending"
    PULLING = "pulling"
    UNREADY = "unready"
    READY = "ready"


class Replicas(NamedTuple):
    """One pod, or all of a revision's that do not exist yet."""

    name: str
    stage: ReplicaStage
    reason: str
    revision: Revision
    number: int = 1


def replicas_of(evidence: Evidence) -> list[Replicas]:
    diagnoses, found = unready(evidence), []
    for revision in reversed(evidence.state.revisions):
        for pod in sorted(revision.pods, key=lambda pod: (pod.created, len(pod.name), pod.name)):
            # Every pod is without a node for a moment.
            diagnosis = diagnoses.get(pod) if pod.node or pod.problem else None
            stage, reason = _state(pod, diagnosis.reason if diagnosis else None)
            found.append(Replicas(pod.name, stage, diagnosis.cause.fact if diagnosis else reason, revision))
    if gap := lacking(evidence.state):
        revision, size = gap
        missing = size - len(revision.pods)
        reason = next((diagnosis.cause.fact for diagnosis in uncreated(evidence)), "waiting for its turn")
        found.append(Replicas(f"{missing} more", ReplicaStage.NOT_CREATED, reason, revision, missing))
    return found


def _state(pod: Pod, reason: Reason | None) -> tuple[ReplicaStage, str]:
    """Returns the stage that a pod has reached, and what to say of it if nothing is known to be wrong."""
    if reason is None and pod.ready:
        return ReplicaStage.READY, ""
    if reason is Reason.IMAGE_PULL or (reason is None and pod.node):
        return ReplicaStage.PULLING, "its containers are being made"
    started = reason in (Reason.CRASH_LOOP, Reason.NOT_READY) or pod.phase == "Running"
    return (ReplicaStage.UNREADY if started else ReplicaStage.PENDING), "waiting for a node"


def grouped(replicas: Iterable[Replicas]) -> list[Replicas]:
    """Returns one entry for each group of replicas that are alike. Ready ones come last."""
    groups: dict[tuple[ReplicaStage, str], list[Replicas]] = {}
    for entry in replicas:
        groups.setdefault((entry.stage, entry.reason), []).append(entry)
    merged = [
        alike[0]._replace(
            name=listed((entry.name for entry in alike), 2), number=sum(entry.number for entry in alike)
        )
        for alike in groups.values()
    ]
    return sorted(merged, key=lambda entry: entry.stage is ReplicaStage.READY)


def revision_name(revision: Revision, state: WorkloadState) -> str:
    current = revision is state.current
    if revision.replica_set and revision.replica_set.revision:
        return f"revision {revision.replica_set.revision}{' (current)' if current else ''}"
    return "the current revision" if current else "earlier revisions"
