"""Judging what a cluster holds, and a set of manifests over that."""

import time
from collections.abc import Callable
from contextlib import suppress

from webhook.audit.apply import lay_over
from webhook.audit.current import audit_of, reported, subjects_in
from webhook.audit.manifests import excuse_unseen_pods, findings_in
from webhook.audit.probing import When, probe
from webhook.audit.reading import SnapshotReader, needs_room
from webhook.audit.results import Audit, owners_among
from webhook.audit.served import require_served
from webhook.audit.stalls import add_stalls
from webhook.kube.client import Api, ApiError
from webhook.kube.rollbacks import without_refused_rollbacks
from webhook.manifests.release import Release
from webhook.policy.schema import Policy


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
    found = audit_of(subjects, snapshot, policy, time.time())
    found.namespace = min(snapshot.namespaces) if snapshot.namespaces else None
    await add_stalls(found, snapshot, policy, api, time.time(), before_deadline=before_deadline)
    return found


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
