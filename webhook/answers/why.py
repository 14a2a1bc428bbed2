"""What `why` reads, and finds, for each sort of object. No policy or annotation silences a direct question."""

from webhook.answers.budget_status import blockage_of
from webhook.answers.progress import Progress
from webhook.answers.results import skipped_in
from webhook.answers.why_trees import budget_tree, schedule_tree, workload_tree
from webhook.answers.workload_status import read_status
from webhook.checks.base.finding import Finding
from webhook.cluster.index import Index
from webhook.diagnosis.diagnose import lacking
from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.workloads.job import Job
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.unscaled import UnscaledWorkload
from webhook.pipeline.answer import answer
from webhook.pipeline.report import (
    Branch,
    Report,
    Result,
    Skipped,
    Subject,
)
from webhook.pipeline.stalls import WorkloadStatus
from webhook.pipeline.wording import worded
from webhook.policy.schema import Policy
from webhook.snapshot.evidence import Reader
from webhook.snapshot.probing import When, probe
from webhook.snapshot.reading import SnapshotReader
from webhook.snapshot.snapshot import Snapshot, skipped_as_forbidden
from webhook.snapshot.source import Source


async def why(
    source: Source, kind: type[Labelled], name: str, namespace: str, probing: When, progress: Progress
) -> Report:
    record = kind.decode(await source.get(kind, namespace, name))
    if isinstance(record, PodDisruptionBudget):
        snapshot = await _snapshot(source, namespace, progress, with_room=False)
        counts, pods, findings, skipped = blockage_of(record, snapshot, source.now())
        tree = budget_tree(record, counts, pods, snapshot.cluster)
    elif isinstance(record, UnscaledWorkload) and record.runs_later:
        tree, findings, skipped = await _of_schedule(source, record, probing, progress)
    else:
        assert isinstance(record, PodOwner), "the argument takes no other kind"
        status, skipped = await _status(source, record, probing)
        tree, findings = workload_tree(status), status.findings
    subject = Subject(record)
    return Report([subject], [Result(subject, finding, "warn") for finding in findings], skipped, tree=tree)


async def _snapshot(source: Source, namespace: str, progress: Progress, *, with_room: bool) -> Snapshot:
    with progress.reading() as on_read:
        reader = SnapshotReader(source, on_read)
        await reader.read([namespace])
        if with_room:
            await reader.read_neighbours()
    return reader.snapshot


async def _status(source: Source, owner: PodOwner, probing: When) -> tuple[WorkloadStatus, list[Skipped]]:
    status = await read_status(source, Reader(source), type(owner), owner.namespace, owner.name)
    cluster = status.evidence.cluster
    assert isinstance(cluster, Index), "it was read for this question alone"
    unprobed = await probe([owner] if lacking(status.evidence.state) else [], cluster, source, probing)
    return status, [*skipped_as_forbidden(cluster), *unprobed]


async def _of_schedule(
    source: Source, owner: UnscaledWorkload, probing: When, progress: Progress
) -> tuple[Branch, list[Finding], list[Skipped]]:
    """Returns what stops a CronJob's next run, or else what is wrong with its newest Job that has yet to end."""
    snapshot = await _snapshot(source, owner.namespace, progress, with_room=True)
    cluster = snapshot.cluster
    snapshot.skipped += await probe([owner], cluster, source, probing)
    found = answer(snapshot.question(cluster, source.now(), targets=[owner]), Policy())
    findings = [ruling.finding for ruling in worded(found.rulings)]
    own = (
        job for job in cluster.seen(Job, owner.namespace).values() if job.owner and job.owner.uid == owner.uid
    )
    running = [job for job in own if job.as_workload.replicas]
    newest = max(running, key=lambda job: (job.as_workload.created, job.name), default=None)
    status = (await _status(source, newest, "never"))[0] if newest else None
    if status and not findings:
        findings += status.findings
    return schedule_tree(owner, len(running), status), findings, [*snapshot.skipped, *skipped_in(found)]
