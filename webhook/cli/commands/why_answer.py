"""What `why` reads, and finds, for each sort of object. No policy or annotation silences a direct question."""

import time

from rich.tree import Tree

from webhook.audit.budget_status import blockage_of
from webhook.audit.current import skipped_in
from webhook.audit.probing import When, probe
from webhook.audit.reading import SnapshotReader
from webhook.audit.results import Audit, Result, Skipped, Subject
from webhook.audit.snapshot import Snapshot, skipped_as_forbidden
from webhook.audit.workload_status import read_status
from webhook.checks.finding import Finding
from webhook.cli.render.terminal import reading
from webhook.cli.render.trees import budget_tree, schedule_tree, workload_tree
from webhook.cluster.index import Index
from webhook.diagnosis.diagnose import lacking
from webhook.kube.client import Api
from webhook.kube.evidence import Reader
from webhook.kube.resources import RESOURCES
from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.workloads.job import Job
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.unscaled import UnscaledWorkload
from webhook.policy.pipeline import answer as ask
from webhook.policy.schema import Policy
from webhook.policy.stalls import WorkloadStatus
from webhook.policy.wording import worded


async def answer(
    api: Api, kind: type[Labelled], name: str, namespace: str, probing: When
) -> tuple[Tree, Audit]:
    record = kind.decode(await api.call("GET", RESOURCES[kind].path(namespace, name)))
    if isinstance(record, PodDisruptionBudget):
        snapshot = await _snapshot(api, namespace, with_room=False)
        counts, pods, findings, skipped = blockage_of(record, snapshot, time.time())
        tree = budget_tree(record, counts, pods, snapshot.cluster)
    elif isinstance(record, UnscaledWorkload) and record.runs_later:
        tree, findings, skipped = await _of_schedule(api, record, probing)
    else:
        assert isinstance(record, PodOwner), "the argument takes no other kind"
        status, skipped = await _status(api, record, probing)
        tree, findings = workload_tree(status), status.findings
    subject = Subject(record)
    return tree, Audit([subject], [Result(subject, finding, "warn") for finding in findings], skipped)


async def _snapshot(api: Api, namespace: str, *, with_room: bool) -> Snapshot:
    with reading() as on_read:
        reader = SnapshotReader(api, on_read)
        await reader.read([namespace])
        if with_room:
            await reader.read_neighbours()
    return reader.snapshot


async def _status(api: Api, owner: PodOwner, probing: When) -> tuple[WorkloadStatus, list[Skipped]]:
    status = await read_status(api, Reader(api), type(owner), owner.namespace, owner.name, time.time())
    cluster = status.evidence.cluster
    assert isinstance(cluster, Index), "it was read for this question alone"
    unprobed = await probe([owner] if lacking(status.evidence.state) else [], cluster, api, probing)
    return status, [*skipped_as_forbidden(cluster), *unprobed]


async def _of_schedule(
    api: Api, owner: UnscaledWorkload, probing: When
) -> tuple[Tree, list[Finding], list[Skipped]]:
    """Returns what stops a CronJob's next run, or else what is wrong with its newest Job that has yet to end."""
    snapshot = await _snapshot(api, owner.namespace, with_room=True)
    cluster = snapshot.cluster
    snapshot.skipped += await probe([owner], cluster, api, probing)
    found = ask(snapshot.question(cluster, time.time(), targets=[owner]), Policy())
    findings = [ruling.finding for ruling in worded(found.rulings)]
    own = (
        job for job in cluster.seen(Job, owner.namespace).values() if job.owner and job.owner.uid == owner.uid
    )
    running = [job for job in own if job.as_workload.replicas]
    newest = max(running, key=lambda job: (job.as_workload.created, job.name), default=None)
    status = (await _status(api, newest, "never"))[0] if newest else None
    if status and not findings:
        findings += status.findings
    return schedule_tree(owner, len(running), status), findings, [*snapshot.skipped, *skipped_in(found)]
