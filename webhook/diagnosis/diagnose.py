"""Why a workload is short of replicas right now."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import msgspec

from webhook.cluster.view import ClusterView
from webhook.diagnosis.lingering import holds_up, terminating_pods
from webhook.diagnosis.remedies import REMEDIES, describe, remedy_for
from webhook.diagnosis.unschedulable import awaited_volume, unschedulable
from webhook.forecast.causes import Basis, Cause, Ceiling, Stage
from webhook.forecast.controllers.deployment import resumption
from webhook.forecast.controllers.terminating import lost_node_remedy, on_lost_node, stuck_terminating
from webhook.forecast.creation.new_pod import new_pod
from webhook.forecast.creation.quota import QuotaUsage, cause_among
from webhook.forecast.creation.reported import (
    RefusalState,
    is_modelled_refusal,
    refusal_state,
    refuser_in,
    reported_refusal,
)
from webhook.forecast.scheduler.pools.pool import Autoscaling
from webhook.forecast.wording import kubectl, shorten, shorten_remedy
from webhook.forecast.workloads.creation import creation_ceilings
from webhook.forecast.workloads.demand import Demand
from webhook.forecast.workloads.neighbours import Neighbours
from webhook.model.cluster_autoscaler import AutoscalerStatus
from webhook.model.karpenter import NodePool
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.pod_health import is_failing
from webhook.model.pod_status import Crash, PodProblem, Reason
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.state import Revision, WorkloadState

MAX_FACT = 400
# The longest names that a command can have fit in this.
_MAX_COMMAND = 560
_MISSING_CONFIG = re.compile(r'(configmap|secret) "[^"]+" not found|references non-existent \w+ key: \S+')
_PODS_ASKED_ABOUT = 3
_PROBE = re.compile(r"(Liveness|Startup|Readiness) probe")


class Evidence(msgspec.Struct, frozen=True, kw_only=True):
    state: WorkloadState
    cluster: ClusterView
    # Pods that have restarted during the stall, with what is known of their last crash.
    crashes: Mapping[Pod, Crash]
    # By uid: reason and message, the latest first.
    warnings: Mapping[str, Sequence[tuple[str, str]]]
    now: float
    autoscaling: Autoscaling = Autoscaling()
    # With the other workloads' missing pods, which may take a raised quota first. None if those were not read.
    quota_share: QuotaUsage | None = None


class Diagnosis(NamedTuple):
    reason: Reason
    cause: Cause
    pods: int = 1


def is_unschedulable(pod: Pod) -> bool:
    return pod.problem is not None and pod.problem.reason is Reason.UNSCHEDULABLE


def _by_name(pods: Sequence[Pod]) -> list[Pod]:
    return sorted(pods, key=lambda pod: pod.name)


def told_only_by_events(
    state: WorkloadState, cluster: ClusterView, crashes: Mapping[Pod, Crash]
) -> list[str]:
    """Returns the uids of the objects whose Events the diagnosis needs."""
    silent = [
        pod
        for pod in _by_name(state.pods)
        if pod.node and (crashes[pod].killed if pod in crashes else not (pod.ready or pod.problem))
    ]
    uids, gap = [pod.uid for pod in silent[:_PODS_ASKED_ABOUT]], lacking(state)
    if cluster.seen(NodePool) or cluster.namespaces(AutoscalerStatus):
        unplaced = {id(pod.spec): pod.uid for pod in _by_name(state.pods)[::-1] if is_unschedulable(pod)}
        uids += list(unplaced.values())[:_PODS_ASKED_ABOUT]
    if gap and (creator := state.creator_of(gap[0])) and not reached_ceilings(state, *gap, cluster):
        uids.append(creator.uid)
    return uids


def diagnose(evidence: Evidence) -> Diagnosis:
    """Returns the most actionable cause.

    The same state always gives the same words, so that nothing is rewritten.
    """
    found = [*uncreated(evidence), *unready(evidence).values()]
    if not found or (holds_up(evidence.state.workload) and lacking(evidence.state)):
        found += _lingering(evidence, only_stuck=bool(found))
    order = list(Reason)
    # Within a reason the longer fact has more detail, since Events are read for only a few pods.
    found.sort(
        key=lambda entry: (
            order.index(entry.reason),
            -len(entry.cause.fact),
            entry.cause.fact,
            entry.cause.remedy,
        )
    )
    first = found[0] if found else _of_workload(evidence)
    counts: dict[Reason, int] = {}
    for entry in found:
        counts[entry.reason] = counts.get(entry.reason, 0) + entry.pods
    fact = shorten(first.cause.fact, MAX_FACT)
    if len(counts) > 1:
        fact += f" ({', '.join(f'{pods} {reason}' for reason, pods in counts.items())})"
    return Diagnosis(
        first.reason, Cause(fact, shorten_remedy(first.cause.remedy, MAX_FACT, _MAX_COMMAND), Basis.HEALTH)
    )


def _of_workload(evidence: Evidence) -> Diagnosis:
    """Returns what the workload itself shows, where none of its pods is at fault."""
    workload = evidence.state.workload
    if workload.paused:
        return Diagnosis(Reason.UNKNOWN, Cause(f"the {workload.kind} is paused", resumption(workload)))
    if workload.stated:
        cause = Cause(f"its controller reports: {workload.stated}", "lift what refuses it")
        return Diagnosis(Reason.PODS_REJECTED, cause)
    if workload.min_ready and any(
        evidence.now < pod.ready_changed + workload.min_ready for pod in evidence.state.pods
    ):
        cause = Cause(f"a pod has yet to be ready for its minReadySeconds of {workload.min_ready}", "wait")
        return Diagnosis(Reason.UNKNOWN, cause)
    return Diagnosis(
        Reason.UNKNOWN, Cause("no cause shows", f"see the Events of the {workload.kind} and its pods")
    )


def lacking(state: WorkloadState) -> tuple[Revision, int] | None:
    """Returns the revision whose pods have not all been created, and how many it should have."""
    if not state.workload.has_replica_sets:
        size = state.workload.replicas - len(state.old_pods)
        return (state.current, size) if size > len(state.current.pods) else None
    # A paused Deployment makes no ReplicaSet.
    unmade = 0 if state.workload.paused else state.workload.replicas
    for revision in reversed(state.revisions):
        size = revision.replica_set.replicas if revision.replica_set else unmade
        if size > len(revision.pods):
            return revision, size
    return None


def message_of(evidence: Evidence, cause: Cause) -> str:
    return f"{outcome_of(evidence)}: {cause.fact}; {cause.remedy}"


def outcome_of(evidence: Evidence) -> str:
    workload = evidence.state.workload
    wanted = workload.replicas
    if workload.runs_on_each_node:
        wanted = max(wanted, len({pod.node for pod in evidence.state.pods if pod.ready or is_failing(pod)}))
    noun = "pods" if workload.runs_on_each_node or workload.runs_to_completion else "replicas"

    def serving(pods: list[Pod]) -> int:
        return sum(pod.ready and pod not in evidence.crashes for pod in pods)

    if (missing := wanted - serving(evidence.state.pods)) > 0:
        return f"{missing} of {wanted} {noun} unavailable"
    if (missing := wanted - serving(evidence.state.current.pods)) > 0:
        return f"rollout stuck: {wanted - missing} of {wanted} {noun} updated"
    return f"{max(0, wanted - workload.available)} of {wanted} {noun} unavailable"


def uncreated(evidence: Evidence) -> Iterator[Diagnosis]:
    """Yields why pods are not being created.

    ReplicaFailure is frozen at the first error, so this is worked out from the present.
    """
    gap = lacking(evidence.state)
    if gap is None:
        return
    revision, size = gap
    cluster, workload, replica_set = evidence.cluster, evidence.state.workload, revision.replica_set
    if workload.ordered and not all(p.ready for p in evidence.state.pods):
        return  # It is not trying: it waits for the pod that is not ready.
    missing = size - len(revision.pods)
    creator = evidence.state.creator_of(revision)
    latest = _latest_refusal(creator, evidence) if creator else ""
    stops = reached_ceilings(evidence.state, revision, size, cluster)
    if stops:
        reason = Reason.QUOTA_EXCEEDED if stops[0].stage is Stage.QUOTA else Reason.PODS_REJECTED
        # Today's usage tells what stops it, and its share among its neighbours how much it needs.
        every = list(_ceilings(evidence.state, revision, size, cluster, evidence.quota_share))
        stop = next((each for each in every if stops[0].needs and each.topic == stops[0].topic), stops[0])
        yield Diagnosis(reason, _unanswered(stop.cause.fact) or cause_among(stop, every), missing)
    elif latest and not _is_testable(latest, workload.namespace, cluster):
        yield Diagnosis(
            Reason.PODS_REJECTED,
            reported_refusal(latest) or _unanswered(latest) or _other_refusal(latest),
            missing,
        )
    elif latest and replica_set:
        # Any change makes it try at once, and each refusal has a date of its own.
        nudge = f"retry={replica_set.failing_since:.0f}"
        hurry = kubectl(
            "annotate", "--overwrite", "replicaset", replica_set.name, nudge, namespace=workload.namespace
        )
        cause = Cause(
            "what refused its pods is gone, and the ReplicaSet is backing off",
            f"wait, or hurry it with {hurry}",
        )
        yield Diagnosis(Reason.WAITING_TO_RETRY, cause, missing)


def _unanswered(message: str) -> Cause | None:
    """Returns the cause if a webhook is down. The error's URL is left out, as it may hold a secret."""
    if "failed calling webhook" not in message:
        return None
    error = message.rpartition(": ")[2]
    fact = f'the API server failed calling webhook "{refuser_in(message)}" for its pods ({error})'
    return Cause(fact, "bring back what serves that webhook, or remove it")


def _other_refusal(message: str) -> Cause:
    detail = re.sub(r'^(Error creating: |create Pod .* failed error: )?([Pp]ods? "[^"]*" is )?', "", message)
    return Cause(f"its last pod was {detail}", "fix the template")


def reached_ceilings(
    state: WorkloadState, revision: Revision, size: int, cluster: ClusterView
) -> list[Ceiling]:
    """Returns what refuses the revision's next pod, as far as the cluster's objects tell without any Event."""
    # A ceiling above today's pods is not what is stopping the next one.
    return [
        ceiling
        for ceiling in _ceilings(state, revision, size, cluster)
        if ceiling.count <= len(revision.pods) and Basis.REPORT not in ceiling.cause.basis
    ]


def _ceilings(
    state: WorkloadState, revision: Revision, size: int, cluster: ClusterView, usage: QuotaUsage | None = None
) -> Iterator[Ceiling]:
    others = [other for other in state.revisions if other is not revision]
    state = WorkloadState(state.workload, revision, others, state.labels)
    demand = Demand(
        state=state,
        pod=new_pod(state, cluster),
        wanted=size,
        own=revision.pods,
        neighbours=Neighbours(cluster),
        usage=usage or QuotaUsage(state.workload.namespace, cluster),
    )
    return creation_ceilings(demand, cluster)


def _is_testable(refusal: str, namespace: str, cluster: ClusterView) -> bool:
    if reported_refusal(refusal):
        return refusal_state(refusal, 0, namespace, cluster) is RefusalState.GONE
    return is_modelled_refusal(refusal, cluster)


def _latest_refusal(creator: Workload, evidence: Evidence) -> str:
    """Returns the message of the last FailedCreate Event.

    Events outlive a refusal, so they count only while the status has one, where it reports refusals at all.
    """
    if creator.reports_refusals and not creator.failure:
        return ""
    events = evidence.warnings.get(creator.uid, ())
    return next((message for reason, message in events if reason == "FailedCreate"), creator.failure)


def unready(evidence: Evidence) -> dict[Pod, Diagnosis]:
    """Returns why each pod is not ready. A pod of which nothing is known yet is left out."""
    nodes = evidence.cluster.named(Node)
    unplaced: dict[object, Cause] = {}
    found = {}
    for pod in _by_name(evidence.state.pods):
        crash, problem, node = evidence.crashes.get(pod), pod.problem, nodes.get(pod.node)
        warnings = evidence.warnings.get(pod.uid, ())
        if pod.ready and not crash:
            continue
        # A lost node leaves its pods' statuses as they were, so they say nothing.
        if node and node.lost:
            found[pod] = _on_lost_node(pod, evidence.state.workload)
        elif crash and (problem is None or problem.reason in (Reason.CRASH_LOOP, Reason.NOT_READY)):
            found[pod] = _crashing(pod, crash, warnings)
        elif not pod.node and (awaited := awaited_volume(pod, evidence.cluster)):
            found[pod] = Diagnosis(Reason.VOLUME, awaited)
        elif problem is None:
            found.update((pod, diagnosis) for diagnosis in _not_started(pod, warnings))
        elif problem.reason is Reason.UNSCHEDULABLE:
            if (key := (id(pod.spec), pod.claims)) not in unplaced:
                unplaced[key] = unschedulable(
                    pod, problem.fact, evidence.state, evidence.cluster, evidence.autoscaling, warnings
                )
            found[pod] = Diagnosis(problem.reason, unplaced[key])
        else:
            found[pod] = _of_problem(problem, pod)
    return found


def _on_lost_node(pod: Pod, workload: Workload) -> Diagnosis:
    """Deleting the pod helps only if its replacement waits neither for it nor for its disks."""
    remedy = REMEDIES[Reason.NODE_LOST]
    if workload.runs_on_each_node:
        remedy = "bring the node back, or delete the Node if it is gone for good"
    elif workload.waits_for_termination or pod.claims:
        remedy = lost_node_remedy(pod.node)
    return Diagnosis(Reason.NODE_LOST, Cause(f'node "{pod.node}" is not ready', remedy))


def _lingering(evidence: Evidence, *, only_stuck: bool) -> Iterator[Diagnosis]:
    """Yields the pods that are terminating, for which a controller may wait."""
    for pod in terminating_pods(evidence.state, evidence.cluster):
        if cause := stuck_terminating(pod, evidence.cluster, evidence.now):
            if cause == on_lost_node(pod):
                fact = f'pod "{pod.name}" is still terminating on node "{pod.node}", which is not ready'
                yield Diagnosis(Reason.NODE_LOST, Cause(fact, cause.remedy))
            else:
                yield Diagnosis(Reason.TERMINATING, cause)
        elif not (only_stuck or pod.finished):
            yield Diagnosis(Reason.UNKNOWN, Cause(f'pod "{pod.name}" is still terminating', describe(pod)))


def _said(reason: Reason, fact: str) -> Diagnosis:
    return Diagnosis(reason, Cause(fact, REMEDIES[reason]))


def _of_problem(problem: PodProblem, pod: Pod) -> Diagnosis:
    return Diagnosis(problem.reason, Cause(problem.fact, remedy_for(problem, pod)))


def _crashing(pod: Pod, crash: Crash, warnings: Sequence[tuple[str, str]]) -> Diagnosis:
    if crash.reason == "OOMKilled":
        return Diagnosis(Reason.CRASH_LOOP, Cause(crash.fact, "raise its memory limit, or have it use less"))
    probes = {
        match[1] for reason, text in warnings if reason == "Unhealthy" and (match := _PROBE.match(text))
    }
    if crash.killed and (fatal := sorted(probes - {"Readiness"})):
        fact = f"{crash.fact}, as its {fatal[0].lower()} probe fails"
        return Diagnosis(Reason.CRASH_LOOP, Cause(fact, "fix the application, or loosen the probe"))
    return _of_problem(crash.problem, pod)


def _not_started(pod: Pod, warnings: Sequence[tuple[str, str]]) -> Iterator[Diagnosis]:
    """Yields why a placed pod has not started. A volume that will not mount shows only in an Event."""
    mounts = sorted(
        (reason, text) for reason, text in warnings if reason in ("FailedAttachVolume", "FailedMount")
    )
    if missing := next(filter(None, (_MISSING_CONFIG.search(text) for _, text in mounts)), None):
        yield _said(Reason.CONFIG_ERROR, f"a volume cannot be mounted: {missing[0]}")
    elif mounts:
        yield _said(Reason.VOLUME, mounts[0][1])
    elif not pod.node:
        fact = f'scheduler "{pod.spec.scheduler_name}" has not placed the pod'
        yield Diagnosis(Reason.UNKNOWN, Cause(fact, "see that this scheduler is running"))
    elif warnings:
        fact = f"its containers have not started, and the kubelet reports {min(reason for reason, _ in warnings)}"
        yield Diagnosis(Reason.UNKNOWN, Cause(fact, describe(pod)))
