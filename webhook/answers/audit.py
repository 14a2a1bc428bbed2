"""What is wrong in a cluster now?"""

from collections.abc import Sequence
from functools import partial

from webhook.answers.proof import Fixing, adds_pods, proposed_in, prove
from webhook.answers.results import audited_in, reported
from webhook.answers.stand_ins import left_behind
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.forecast.drain.exposure import exposures_in
from webhook.forecast.fixes import Edit
from webhook.forecast.wording import counted
from webhook.model.pod import Pod
from webhook.pipeline.answer import Findings, answer
from webhook.pipeline.disruptions import blocked_disruptions
from webhook.pipeline.report import Report, Skipped, Subject, owners_among, severity_of
from webhook.pipeline.scenarios import today_in
from webhook.pipeline.stalls import STALLED, TERMINATING, Stalls
from webhook.policy.schema import Policy
from webhook.snapshot.apply import Applied
from webhook.snapshot.edits import with_edits
from webhook.snapshot.evidence import warnings_on
from webhook.snapshot.partial import stored
from webhook.snapshot.probing import When, probe
from webhook.snapshot.reading import SnapshotReader, needs_room
from webhook.snapshot.snapshot import Snapshot
from webhook.snapshot.source import Source, Warnings


async def audit(
    source: Source,
    namespace: str | None,
    policy: Policy,
    probing: When = "never",
    *,
    before_deadline: bool = False,
    fixing: Fixing | None = None,
) -> Report:
    """Returns all that stands in one namespace, or with None in all. What only `--now` lists is else counted."""
    reader = SnapshotReader(source)
    snapshot = await reader.read_namespace(namespace)
    subjects = list(map(Subject, audited_in(snapshot.cluster, snapshot.namespaces)))
    snapshot.skipped += await probe(owners_among(subjects), snapshot.cluster, source, probing)
    if read_all := needs_room(owners_among(subjects), snapshot.cluster):
        await reader.read_neighbours()
    judge = partial(judged, snapshot, source, namespace, policy, before_deadline)
    report = await judge(snapshot.cluster, subjects)
    if fixing:
        if not (read_all or snapshot.knows_nodes) and any(map(adds_pods, proposed_in(report))):
            await reader.read_neighbours()
            report = await judge(snapshot.cluster, subjects)

        async def ask(edits: Sequence[Edit]) -> Report:
            cluster = with_edits(Applied(Overlay(snapshot.cluster), [], []), edits).cluster
            after = await judge(cluster, list(map(Subject, audited_in(cluster, snapshot.namespaces))))
            return without_cured_stalls(after, report)

        await prove(report, ask, snapshot.cluster, fixing, partial(stored, source=source))
    return report


def without_cured_stalls(after: Report, before: Report) -> Report:
    """A stall is what has happened, so no forecast ends one. It is taken to end with the fault that it names."""
    stalls = {r.finding.key: r for r in before.results if r.finding.check == STALLED}
    faulty = {r.finding.target for r in after.results if r.finding.check != STALLED}
    after.results = [
        result
        for result in after.results
        if result.finding.check != STALLED
        or (
            (stall := stalls.get(result.finding.key))
            and not (stall.finding.cause.fixes and stall.finding.target not in faulty)
        )
    ]
    return after


async def judged(
    snapshot: Snapshot,
    source: Source,
    namespace: str | None,
    policy: Policy,
    before_deadline: bool,
    cluster: ClusterView,
    subjects: list[Subject],
) -> Report:
    now, targets = source.now(), [subject.record for subject in subjects]
    found = answer(snapshot.question(snapshot.between_crashes(now, cluster), now, targets=targets), policy)
    stalls = Stalls(snapshot.question(cluster, now, targets=targets), policy, before_deadline=before_deadline)
    warnings: Warnings = {}
    for name, uids in stalls.events_needed.items():
        warnings |= await warnings_on(uids, partial(source.warnings, name))
    short, failures, _ = stalls.findings(warnings)
    told = {(r.record.reference, r.finding.check) for r in found.rulings if severity_of(r.verdict)}
    short = [ruling for ruling in short if (ruling.record.reference, ruling.finding.check) not in told]
    namespaces = cluster.namespaces(Pod) if snapshot.namespaces is None else snapshot.namespaces
    stuck = stalls.on_stuck_pods(namespaces, short)
    held = blocked_disruptions(
        snapshot.question(cluster, now), policy, [*namespaces, *[""] * (namespace is None)]
    )
    rulings = [*found.rulings, *short, *(stuck if before_deadline else ()), *held.rulings]
    failures = [*found.failures, *failures, *held.failures]
    report = reported(Findings(rulings, failures, found.omissions), subjects, snapshot)
    report.namespace = namespace
    report.results += await left_behind(cluster, namespace, source, policy)
    if namespace:
        report.exposures = exposures_in(namespace, today_in(cluster, now, policy))
    if stalls.early:
        are, them = ("is", "it") if stalls.early == 1 else ("are", "them")
        reason = (
            f"{counted(stalls.early, 'workload')} {are} short of ready pods, and not yet past the deadline"
        )
        report.skipped.append(Skipped((STALLED,), f"{reason}; --now lists {them}"))
    unlisted = sum(ruling.finding.magnitude for ruling in stuck if severity_of(ruling.verdict))
    if unlisted and not before_deadline:
        reason = f"{counted(unlisted, 'pod')} will not go away; --now says why"
        report.skipped.append(Skipped((TERMINATING,), reason))
    return report
