"""Judging what a cluster holds, and a set of manifests over that."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from webhook.audit.apply import lay_over
from webhook.audit.current import reported, subjects_in
from webhook.audit.manifests import excuse_unseen_pods, findings_in
from webhook.audit.probing import When, probe
from webhook.audit.reading import SnapshotReader, needs_room
from webhook.audit.results import Audit, Skipped, Subject, owners_among, severity_of
from webhook.audit.served import require_served
from webhook.audit.snapshot import Snapshot
from webhook.forecast.wording import counted
from webhook.kube.client import Api, ApiError
from webhook.kube.events import Warnings
from webhook.kube.evidence import warnings_on
from webhook.kube.rollbacks import without_refused_rollbacks
from webhook.manifests.release import Release
from webhook.model.pod import Pod
from webhook.policy.pipeline import Findings, answer
from webhook.policy.schema import Policy
from webhook.policy.stalls import STALLED, TERMINATING, Stalls


async def audit_cluster(
    reader: SnapshotReader,
    policy: Policy,
    api: Api,
    probing: When = "never",
    *,
    before_deadline: bool = False,
) -> Audit:
    """Returns all that stands in the namespaces that the reader has read."""
    snapshot = reader.snapshot
    subjects = subjects_in(snapshot)
    snapshot.skipped += await probe(owners_among(subjects), snapshot.cluster, api, probing)
    if needs_room(owners_among(subjects), snapshot.cluster):
        await reader.read_neighbours()
    found = await _standing(subjects, snapshot, policy, api, time.time(), before_deadline=before_deadline)
    found.namespace = min(snapshot.namespaces) if snapshot.namespaces else None
    return found


async def _standing(
    subjects: Sequence[Subject],
    snapshot: Snapshot,
    policy: Policy,
    api: Api,
    now: float,
    *,
    before_deadline: bool,
) -> Audit:
    """Returns what stands on these objects of the snapshot. What only `--now` would list is otherwise counted."""
    cluster, targets = snapshot.cluster, [subject.record for subject in subjects]
    found = answer(snapshot.question(snapshot.between_crashes(now), now, targets=targets), policy)
    stalls = Stalls(snapshot.question(cluster, now, targets=targets), policy, before_deadline=before_deadline)
    warnings: Warnings = {}
    for namespace, uids in stalls.events_needed.items():
        warnings |= await warnings_on(api, namespace, uids)
    short, failures, _ = stalls.findings(warnings)
    told = {(r.record.reference, r.finding.check) for r in found.rulings if severity_of(r.verdict)}
    short = [ruling for ruling in short if (ruling.record.reference, ruling.finding.check) not in told]
    namespaces = cluster.namespaces(Pod) if snapshot.namespaces is None else snapshot.namespaces
    stuck = stalls.on_stuck_pods(namespaces, short)
    rulings = [*found.rulings, *short, *(stuck if before_deadline else ())]
    report = reported(Findings(rulings, [*found.failures, *failures], found.omissions), subjects, snapshot)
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


async def check_over_cluster(
    release: Release, policy: Policy, api: Api, on_read: Callable[[int], None], probing: When = "never"
) -> Audit:
    unserved = await require_served(release, api)
    reader = SnapshotReader(api, on_read, keep=release.objects)
    snapshot = await reader.read(release.namespaces)
    snapshot.skipped += unserved
    await reader.discover_targets(authored.record for authored in release.objects.values())
    applied = lay_over(release, snapshot)
    if needs_room(owners_among(applied.subjects), applied.cluster):
        await reader.read_neighbours()
        applied = lay_over(release, snapshot)
    snapshot.skipped += await probe(owners_among(applied.subjects), applied.cluster, api, probing, release)
    found = findings_in(applied, snapshot, policy, time.time())
    # Someone who may not read a StatefulSet's history is told what would happen if it were no rollback.
    with suppress(ApiError):
        found = found._replace(rulings=await without_refused_rollbacks(found.rulings, api))
    report = reported(found, applied.subjects, snapshot)
    excuse_unseen_pods(report, release, applied.cluster, offline=False)
    return report
