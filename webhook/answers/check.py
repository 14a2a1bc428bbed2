"""What would a set of manifests do to a cluster?"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from webhook.answers.caused import keep_what_is_caused
from webhook.answers.check_offline import excuse_unseen_pods, findings_in
from webhook.answers.proof import Fixing, adds_pods, proposed_in, prove
from webhook.answers.results import reported
from webhook.checks.base.change import is_judged
from webhook.checks.base.target import Facts, Target
from webhook.forecast.fixes import Edit
from webhook.forecast.scheduler.pools.additions import Addition
from webhook.manifests.release import Release
from webhook.model.workloads.scalable import Workload
from webhook.pipeline.new_nodes import additions_for
from webhook.pipeline.report import Report, owners_among
from webhook.policy.schema import Policy
from webhook.policy.scope import scope_in
from webhook.snapshot.apply import Applied, lay_over
from webhook.snapshot.edits import with_edits
from webhook.snapshot.live import LiveSource
from webhook.snapshot.partial import stored
from webhook.snapshot.probing import When, probe
from webhook.snapshot.reading import SnapshotReader, needs_room
from webhook.snapshot.rollbacks import without_refused_rollbacks
from webhook.snapshot.served import require_served
from webhook.snapshot.snapshot import Snapshot
from webhook.snapshot.source import ApiError, Source


async def check(
    source: Source, release: Release, policy: Policy, probing: When = "never", fixing: Fixing | None = None
) -> Report:
    unserved = await require_served(release, source)
    reader = SnapshotReader(source, keep=release.objects)
    snapshot = await reader.read(release.namespaces if isinstance(source, LiveSource) else None)
    snapshot.skipped += unserved
    await reader.discover_targets(authored.record for authored in release.objects.values())
    applied = lay_over(release, snapshot)
    if needs_room(owners_among(applied.subjects), applied.cluster) or (
        fixing and any(map(adds_pods, proposed_in(await _judged(applied, snapshot, release, source, policy))))
    ):
        await reader.read_neighbours()
        applied = lay_over(release, snapshot)
    snapshot.skipped += await probe(owners_among(applied.subjects), applied.cluster, source, probing, release)

    async def ask(edits: Sequence[Edit]) -> Report:
        return await _judged(with_edits(applied, edits), snapshot, release, source, policy)

    report = await _judged(applied, snapshot, release, source, policy)
    if fixing:
        await prove(report, ask, applied.cluster, fixing, partial(stored, source=source), release)
    return report


async def _judged(
    applied: Applied, snapshot: Snapshot, release: Release, source: Source, policy: Policy
) -> Report:
    found = findings_in(applied, snapshot, policy, source.now())
    # Someone who may not read a StatefulSet's history is told what would happen if it were no rollback.
    with suppress(ApiError):
        found = found._replace(rulings=await without_refused_rollbacks(found.rulings, source))
    report = reported(found, applied.subjects, snapshot)
    report.new_nodes = _new_nodes(applied, snapshot, policy, source.now())
    excuse_unseen_pods(report, release, applied.cluster, offline=False)
    if not isinstance(source, LiveSource):
        await keep_what_is_caused(report, applied, snapshot, source, policy)
    return report


def _new_nodes(applied: Applied, snapshot: Snapshot, policy: Policy, now: float) -> list[Addition]:
    cluster, written = applied.cluster, [change.new for change in applied.changes]
    facts, workloads = (
        Facts(cluster, now, written),
        (r for r in written if isinstance(r, Workload) and is_judged(r)),
    )
    return additions_for(
        [
            Target(
                each,
                facts,
                scope_in(cluster, policy, each).assumptions(now, knows_nodes=snapshot.knows_nodes),
            )
            for each in workloads
        ]
    )
