"""Every HorizontalPodAutoscaler at its maximum, all together."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from webhook.answers.proof import prove
from webhook.answers.results import hidden_in, reported
from webhook.answers.whatif import Trial
from webhook.answers.whatif_pages import of_peak
from webhook.checks import hpa_ineffective
from webhook.checks.base.change import Change
from webhook.checks.base.target import Facts, Target
from webhook.checks.registry import explaining, reading_any
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView, Unreadable
from webhook.diagnosis.lingering import stuck_pods
from webhook.forecast.drain.aftermath import Waiting
from webhook.forecast.drain.scenario import Outcome
from webhook.forecast.fixes import Edit
from webhook.forecast.wording import listed, titled
from webhook.forecast.workloads.growth import placement_doubt
from webhook.model.admission_objects import ResourceQuota
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.limits import is_within_limits
from webhook.model.node import Node
from webhook.model.pod_status import Reason
from webhook.model.quantity import add_to
from webhook.model.selector import NotUnderstood
from webhook.model.storage import PersistentVolume, PersistentVolumeClaim
from webhook.model.wire import Reference
from webhook.model.workloads.scalable import Workload
from webhook.pipeline.certainty import doubt_about_peak
from webhook.pipeline.new_nodes import new_nodes_for, placeable
from webhook.pipeline.omissions import Omission
from webhook.pipeline.report import Report, ScenarioResult, Skipped, Subject
from webhook.pipeline.unmuted import answer_unmuted
from webhook.pipeline.verdict import Ruling
from webhook.policy.schema import Policy
from webhook.policy.scope import scope_in
from webhook.snapshot.apply import Applied
from webhook.snapshot.edits import with_edits
from webhook.snapshot.fixes import with_fixes
from webhook.snapshot.reading import SnapshotReader
from webhook.snapshot.snapshot import Snapshot


class Growth(NamedTuple):
    workload: Workload
    maximum: int
    autoscalers: list[HorizontalPodAutoscaler]


async def peak(trial: Trial, namespace: str | None, policy: Policy) -> Report:
    """Returns what would stop the autoscaled workloads of one namespace, or with None of all."""
    reader = SnapshotReader(trial.source, keep=trial.release.objects)
    snapshot = await reader.read_namespace(namespace)
    await reader.read_neighbours()
    applied = with_fixes(trial.release, snapshot)
    growths, _ = growths_in(snapshot, applied.cluster)
    await trial.probe(applied, snapshot, [replace(workload, replicas=most) for workload, most, _ in growths])

    async def ask(edits: Sequence[Edit]) -> Report:
        return forecast_peak(with_edits(applied, edits), snapshot, policy, trial.source.now())

    report = await ask(())
    if trial.fixing:
        await prove(report, ask, applied.cluster, trial.fixing, trial.stored, trial.release)
    return report


def forecast_peak(applied: Applied, snapshot: Snapshot, policy: Policy, now: float) -> Report:
    cluster, changes = Overlay(applied.cluster), {change.new.reference: change for change in applied.changes}
    growths, unknown = growths_in(snapshot, cluster)
    grown = [replace(growth.workload, replicas=growth.maximum) for growth in growths]
    for growth, workload in zip(growths, grown, strict=True):
        cluster.put(workload)
        change = changes.get(workload.reference) or Change(old=growth.workload, new=workload)
        changes[workload.reference] = replace(change, new=workload)
    autoscalers = [autoscaler for growth in growths for autoscaler in growth.autoscalers]
    found = answer_unmuted(
        snapshot.question(cluster, now, list(changes.values()), [*grown, *autoscalers]), policy
    )
    checks = reading_any(ResourceQuota, Node)
    stopped = _stopped(found.rulings, growths, (*checks, explaining(Reason.NOT_READY)))
    rulings = [ruling for ruling, _ in stopped]
    facts = Facts(cluster, now, [change.new for change in changes.values()])
    targets = [
        Target(
            workload,
            facts,
            scope_in(cluster, policy, workload).assumptions(now, knows_nodes=snapshot.knows_nodes),
        )
        for workload in grown
        if is_within_limits(workload.template.spec)
    ]
    found.omissions.extend((t.record, Omission(checks, reason)) for t in targets for reason in _left_out(t))
    audit = reported(found._replace(rulings=rulings), list(map(Subject, grown)), snapshot)
    if unknown:
        reason = f"{listed(unknown)} scales no Deployment, StatefulSet or ReplicaSet that exists"
        audit.skipped.append(Skipped(checks, reason if len(unknown) == 1 else f"each of {reason}"))
    faults = [ruling.finding for ruling in rulings if not ruling.finding.note]
    waiting, by_workload = None, dict[Reference, int]()
    try:
        waiting, by_workload = _waiting(targets, cluster) if snapshot.knows_nodes else (waiting, by_workload)
        if not (faults or audit.skipped or waiting) and (
            reason := placement_doubt(list(map(placeable, targets)), cluster)
        ):
            audit.skipped.append(Skipped(reading_any(Node), reason))
    except (Unreadable, NotUnderstood) as error:
        audit.skipped.append(Skipped(reading_any(Node), f"the pods were not fitted to the nodes: {error}"))
    if waiting:
        audit.skipped[:0] = [Skipped(reading_any(Node), reason) for reason in waiting.assumptions]
    left_out = [entry.reason for entry in audit.skipped]
    left_out += [f"it depends on the nodes that {waiting.autoscaler} adds"] if waiting else []
    sees_all = (
        snapshot.namespaces is None
        and cluster.is_complete(HorizontalPodAutoscaler)
        and not cluster.undecodable
    )
    # Where nothing can grow, what was left out of other checks has no bearing.
    is_flat = sees_all and not (growths or unknown)
    doubt = "" if is_flat else doubt_about_peak([r.finding for r in rulings], left_out)
    added = sum(max(0, growth.maximum - growth.workload.replicas) for growth in growths)
    outcome = Outcome.DEGRADES if faults else Outcome.OK
    result = ScenarioResult("peak", (), outcome, doubt, audit.worst_first(), added, waiting)
    short = {name for ruling, names in stopped if not ruling.finding.note for name in names}
    report = of_peak(
        result, [(growth.workload, growth.maximum) for growth in growths], len(short), by_workload
    )
    report.skipped = [*hidden_in(rulings), *audit.skipped]
    return report


def _stopped(
    rulings: Sequence[Ruling], growths: Sequence[Growth], checks: Sequence[str]
) -> list[tuple[Ruling, list[Reference]]]:
    """Returns the rulings that keep workloads from their maximum, each with those workloads."""
    workloads = {growth.workload.reference for growth in growths}
    scaled = {
        (hpa.namespace, hpa.name): growth.workload.reference
        for growth in growths
        for hpa in growth.autoscalers
    }
    stopped = []
    for ruling in rulings:
        record, finding = ruling.record, ruling.finding
        if record.reference in workloads and finding.check in checks:
            stopped.append((ruling, [record.reference]))
        elif hpa_ineffective.stops_growth(finding):
            keys = [(record.namespace, name) for name in finding.names]
            if own := [scaled[key] for key in keys if key in scaled]:
                stopped.append((ruling, own))
    return stopped


def _left_out(target: Target) -> Iterator[str]:
    """Yields what could keep a workload's new pods from running, and is not in its forecast."""
    cluster, workload = target.cluster, target.workload
    with suppress(Unreadable):  # The checks report these.
        state = target.state
        fields = [workload.template.unmodelled, *(pod.unmodelled for pod in state.current.pods)]
        yield from (f"its pods use {field}" for field in dict.fromkeys(chain.from_iterable(fields)))
        claims, volumes = (
            cluster.seen(PersistentVolumeClaim, workload.namespace),
            cluster.seen(PersistentVolume),
        )
        for claim in filter(None, map(claims.get, target.demand.pod.spec.claims)):
            yield from (f"{titled(claim.kind, claim.name)} uses {field}" for field in claim.unmodelled)
            if volume := volumes.get(claim.volume):
                yield from (f"{titled(volume.kind, volume.name)} uses {field}" for field in volume.unmodelled)
        if target.split is not None:
            yield "its replicas would be shared among revisions, as its rollout is paused or failing"
        if stuck_pods(state, cluster, target.now):
            yield "a pod that stays Terminating may keep its name, its quota or its room"


def _waiting(targets: Sequence[Target], cluster: ClusterView) -> tuple[Waiting | None, dict[Reference, int]]:
    """Returns the pods for which a node autoscaler would have to add nodes, in all and by workload."""
    (beyond, additions), requests = new_nodes_for(targets), dict[str, int]()
    if not beyond:
        return None, {}
    for demand, left in beyond:
        add_to(requests, demand.pod.spec.node_cost, left)
    requests.pop("pods", None)
    pods, autoscaler = (
        {d.state.workload.reference: n for d, n in beyond},
        beyond[0][0].node_supply(cluster).autoscaler,
    )
    return Waiting(autoscaler, sum(pods.values()), requests, additions), pods


def growths_in(snapshot: Snapshot, cluster: ClusterView) -> tuple[list[Growth], Sequence[str]]:
    """Returns the workloads that an HPA can grow, and the HPAs whose target we do not hold."""
    growths, unknown = dict[Reference, Growth](), []
    everywhere = cluster.namespaces(HorizontalPodAutoscaler)
    for namespace in sorted(everywhere if snapshot.namespaces is None else snapshot.namespaces):
        for autoscaler in sorted(cluster.all(HorizontalPodAutoscaler, namespace), key=lambda hpa: hpa.name):
            target = cluster.target_of(autoscaler)
            if target is None:
                unknown.append(f"{autoscaler} in {namespace}")
            # An HPA leaves a count of zero alone, which KEDA does not.
            elif target.replicas or autoscaler.scaled_object or not autoscaler.minimum:
                growths[target.reference] = Growth(
                    target, autoscaler.maximum, cluster.autoscalers_on(namespace, autoscaler.target)
                )
    return list(growths.values()), unknown
