"""Every HorizontalPodAutoscaler at its maximum, all together."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from webhook.audit.apply import Applied
from webhook.audit.current import reported
from webhook.audit.results import Skipped, Subject
from webhook.audit.snapshot import Snapshot
from webhook.audit.whatif import ScenarioResult, WhatIf
from webhook.checks.change import Change
from webhook.checks.registry import reading_any
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.forecast.drain.scenario import Outcome
from webhook.forecast.wording import listed
from webhook.model.admission_objects import ResourceQuota
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.node import Node
from webhook.model.workloads.scalable import Workload
from webhook.policy.pipeline import answer
from webhook.policy.schema import Policy


class Growth(NamedTuple):
    workload: Workload
    maximum: int


class Peak(NamedTuple):
    report: WhatIf
    growths: list[Growth]


def peak_of(applied: Applied, snapshot: Snapshot, policy: Policy, now: float) -> Peak:
    """Returns what would stop the autoscaled workloads of the snapshot's namespaces."""
    cluster, changes = Overlay(applied.cluster), {change.new.reference: change for change in applied.changes}
    growths, unknown = _growths(snapshot, cluster)
    for workload, maximum in growths:
        grown = replace(workload, replicas=maximum)
        cluster.put(grown)
        changes[grown.reference] = replace(
            changes.get(grown.reference) or Change(old=workload, new=grown), new=grown
        )
    subjects = [Subject(changes[workload.reference].new) for workload, _ in growths]
    targets = {subject.record.reference: subject.record for subject in subjects}
    question = snapshot.question(cluster, now, list(changes.values()), list(targets.values()))
    found, wanted = answer(question, policy), reading_any(ResourceQuota, Node)
    rulings = [r for r in found.rulings if r.record.reference in targets and r.finding.check in wanted]
    audit = reported(found._replace(rulings=rulings), subjects, snapshot)
    if unknown:
        reason = f"{listed(unknown)} scales no Deployment, StatefulSet or ReplicaSet that exists"
        audit.skipped.append(Skipped(wanted, reason if len(unknown) == 1 else f"each of {reason}"))
    results = audit.worst_first()
    if results:
        doubt = min((result.finding.doubt for result in results), key=bool)
    else:
        doubt = audit.skipped[0].reason if audit.skipped else ""
    added = sum(max(0, maximum - workload.replicas) for workload, maximum in growths)
    outcome = Outcome.DEGRADES if results else Outcome.OK
    return Peak(WhatIf([ScenarioResult("peak", (), outcome, doubt, results, added)], audit.skipped), growths)


def autoscaled_in(applied: Applied, snapshot: Snapshot) -> list[Workload]:
    """Returns the workloads that would grow, each at its maximum."""
    return [replace(workload, replicas=most) for workload, most in _growths(snapshot, applied.cluster)[0]]


def _growths(snapshot: Snapshot, cluster: ClusterView) -> tuple[list[Growth], Sequence[str]]:
    """Returns the workloads that an HPA can grow, and the HPAs whose target we do not hold."""
    growths, unknown = {}, []
    everywhere = cluster.namespaces(HorizontalPodAutoscaler)
    for namespace in sorted(everywhere if snapshot.namespaces is None else snapshot.namespaces):
        for autoscaler in sorted(cluster.all(HorizontalPodAutoscaler, namespace), key=lambda hpa: hpa.name):
            target = cluster.target_of(autoscaler)
            if target is None:
                unknown.append(f"{autoscaler} in {namespace}")
            # An HPA leaves a count of zero alone, which KEDA does not.
            elif target.replicas or autoscaler.scaled_object or not autoscaler.minimum:
                growths[target.reference] = Growth(target, autoscaler.maximum)
    return list(growths.values()), unknown
