"""Judging what a cluster holds, and a set of manifests over that."""

import time
from collections.abc import Callable
from contextlib import suppress

from webhook.audit.apply import lay_over
from webhook.audit.current import audit_of, reported, subjects_in
from webhook.audit.manifests import excuse_unseen_pods, findings_in
from webhook.audit.reading import SnapshotReader, needs_room
from webhook.audit.results import Audit
from webhook.audit.workload_status import add_stalls
from webhook.kube.client import Api, ApiError
from webhook.kube.rollbacks import without_refused_rollbacks
from webhook.manifests.release import Release
from webhook.policy.schema import Policy


async def audit_cluster(reader: SnapshotReader, policy: Policy, api: Api) -> Audit:
    """Returns all that stands in the namespaces that the reader has read."""
    snapshot = reader.snapshot
    subjects = subjects_in(snapshot)
    if needs_room((subject.record for subject in subjects), snapshot.cluster):
        await reader.read_neighbours()
    found = audit_of(subjects, snapshot, policy, time.time())
    await add_stalls(found, snapshot, policy, api, time.time())
    return found


async def check_over_cluster(
    release: Release, policy: Policy, api: Api, on_read: Callable[[int], None]
) -> Audit:
    reader = SnapshotReader(api, on_read, keep=release.objects)
    snapshot = await reader.read(release.namespaces)
    applied = lay_over(release, snapshot)
    if needs_room((subject.record for subject in applied.subjects), applied.cluster):
        await reader.read_neighbours()
        applied = lay_over(release, snapshot)
    found = findings_in(applied, snapshot, policy, time.time())
    # Someone who may not read a StatefulSet's history is told what would happen if it were no rollback.
    with suppress(ApiError):
        found = found._replace(rulings=await without_refused_rollbacks(found.rulings, api))
    report = reported(found, applied.subjects, snapshot)
    excuse_unseen_pods(report, release, applied.cluster, offline=False)
    return report
