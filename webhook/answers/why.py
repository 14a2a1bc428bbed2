"""What `why` reads, and finds, for each sort of object. No policy or annotation silences a direct question."""

from collections.abc import Sequence

from msgspec.structs import replace

from webhook.answers.budget_status import blockage_of, problem_text
from webhook.answers.results import skipped_in
from webhook.checks.base.finding import Finding
from webhook.cluster.index import Index
from webhook.cluster.view import ClusterView, Unreadable
from webhook.diagnosis.diagnose import lacking, uncreated
from webhook.diagnosis.replicas import ReplicaStage, grouped, replicas_of, revision_name
from webhook.forecast.budgets.owners import by_owner
from webhook.forecast.budgets.status import BudgetStatus
from webhook.forecast.drain.exposure import Exposure, exposures_in
from webhook.forecast.wording import counted
from webhook.forecast.workloads.neighbours import Neighbours
from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.pod import Pod
from webhook.model.pod_status import Reason
from webhook.model.workloads.job import Job
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.unscaled import UnscaledWorkload
from webhook.pipeline.answer import answer
from webhook.pipeline.report import Branch, Report, Result, Skipped, Subject
from webhook.pipeline.scenarios import today_in
from webhook.pipeline.stalls import WorkloadStatus
from webhook.pipeline.wording import worded
from webhook.policy.schema import Policy
from webhook.snapshot.evidence import Reader
from webhook.snapshot.probing import When, probe
from webhook.snapshot.reading import SnapshotReader
from webhook.snapshot.snapshot import skipped_as_forbidden
from webhook.snapshot.source import Source

_BRANCHES = 8


async def why(
    source: Source, kind: type[Labelled], name: str, namespace: str, probing: When, policy: Policy
) -> Report:
    """Takes from the policy only what it says about node autoscalers."""
    record, exposures = kind.decode(await source.get(kind, namespace, name)), list[Exposure]()
    if isinstance(record, PodDisruptionBudget):
        snapshot = await SnapshotReader(source).read([namespace])
        counts, pods, findings, skipped = blockage_of(record, snapshot, source.now())
        tree = _budget_tree(record, counts, pods, snapshot.cluster)
    elif isinstance(record, UnscaledWorkload) and record.runs_later:
        tree, findings, skipped = await _of_schedule(source, record, probing, policy)
    else:
        assert isinstance(record, PodOwner), "the argument takes no other kind"
        status, skipped = await status_of(source, record, probing, policy)
        is_exposed = status.serving and not (record.runs_on_each_node or record.runs_to_completion)
        by_quota = any(each.reason is Reason.QUOTA_EXCEEDED for each in uncreated(status.evidence))
        if is_exposed or by_quota:
            cluster = (await SnapshotReader(source).read_locally(namespace)).cluster
        if by_quota:
            status = _beside_neighbours(status, cluster)
        tree, findings = _workload_tree(status), status.findings
        if is_exposed:
            exposures = exposures_in(namespace, today_in(cluster, source.now(), policy), record.uid)
    subject = Subject(record)
    results = [Result(subject, finding, "warn") for finding in findings]
    return Report([subject], results, skipped, tree=tree, exposures=exposures)


def _beside_neighbours(status: WorkloadStatus, cluster: ClusterView) -> WorkloadStatus:
    try:
        share = Neighbours(cluster).quota_share(status.evidence.state.workload).usage
    except Unreadable:
        return status
    return status._replace(evidence=replace(status.evidence, quota_share=share))


async def status_of(
    source: Source, owner: PodOwner, probing: When, policy: Policy
) -> tuple[WorkloadStatus, list[Skipped]]:
    status = await Reader(source, lambda: policy).status(owner)
    cluster = status.evidence.cluster
    assert isinstance(cluster, Index), "it was read for this question alone"
    unprobed = await probe([owner] if lacking(status.evidence.state) else [], cluster, source, probing)
    return status, [*skipped_as_forbidden(cluster, source.lacks), *unprobed]


async def _of_schedule(
    source: Source, owner: UnscaledWorkload, probing: When, policy: Policy
) -> tuple[Branch, list[Finding], list[Skipped]]:
    """Returns what stops a CronJob's next run, or else what is wrong with its newest Job that has yet to end."""
    snapshot = await (reader := SnapshotReader(source)).read([owner.namespace])
    await reader.read_neighbours()
    cluster = snapshot.cluster
    snapshot.skipped += await probe([owner], cluster, source, probing)
    unsilenced = Policy(
        node_autoscaler=policy.node_autoscaler,
        instance_types=policy.instance_types,
        node_groups=policy.node_groups,
    )
    found = answer(snapshot.question(cluster, source.now(), targets=[owner]), unsilenced)
    findings = [ruling.finding for ruling in worded(found.rulings)]
    own = (
        job for job in cluster.seen(Job, owner.namespace).values() if job.owner and job.owner.uid == owner.uid
    )
    running = [job for job in own if job.as_workload.replicas]
    newest = max(running, key=lambda job: (job.as_workload.created, job.name), default=None)
    status = (await status_of(source, newest, "never", policy))[0] if newest else None
    if status and not findings:
        findings += status.findings
    return _schedule_tree(owner, len(running), status), findings, [*snapshot.skipped, *skipped_in(found)]


def _workload_tree(status: WorkloadStatus) -> Branch:
    state, replicas = status.evidence.state, replicas_of(status.evidence)
    workload, revisions = state.workload, []
    for revision in reversed(state.revisions):
        if own := [entry for entry in replicas if entry.revision is revision]:
            serving = sum(entry.stage is ReplicaStage.READY for entry in own)
            unready = (entry for entry in grouped(own) if entry.stage is not ReplicaStage.READY)
            leaves = [Branch(entry.name, entry.reason, stage=entry.stage) for entry in unready]
            ready = f"{serving} of {sum(entry.number for entry in own)} ready"
            revisions.append(Branch(revision_name(revision, state), ready, _some(leaves)))
    paused = ", paused" if workload.paused or workload.awaits_promotion else ""
    noun = "pods" if workload.runs_on_each_node or workload.runs_to_completion else "replicas"
    ready = f"{status.serving} of {workload.replicas} {noun} ready{paused}"
    idle = workload.runs_to_completion and not workload.replicas
    return Branch(str(Subject(workload)), "it has ended, or is suspended" if idle else ready, revisions)


def _schedule_tree(owner: UnscaledWorkload, running: int, newest: WorkloadStatus | None) -> Branch:
    suspended = "" if owner.concurrent_pods else ", suspended"
    jobs = [_workload_tree(newest)] if newest else []
    return Branch(str(Subject(owner)), f"{counted(running, 'unfinished Job')}{suspended}", jobs)


def _budget_tree(
    budget: PodDisruptionBudget, status: BudgetStatus | None, pods: Sequence[Pod], cluster: ClusterView
) -> Branch:
    allows = counted(status.allowed, "eviction") if status and status.allowed else "no eviction"
    counts = f" ({status.healthy} healthy, {status.desired} needed)" if status else ""
    owners = []
    for owner, own in by_owner(pods, cluster).values():
        name = f"{owner.kind.lower()}/{owner.name}" if owner else "no owner"
        unready = [Branch(pod.name, problem_text(pod)) for pod in own if not pod.ready]
        owners.append(Branch(name, f"{len(own) - len(unready)} of {len(own)} ready", _some(unready)))
    return Branch(str(Subject(budget)), f"{budget.spec} allows {allows} now{counts}", _some(owners))


def _some(branches: list[Branch]) -> list[Branch]:
    more = len(branches) - _BRANCHES
    return [*branches[:_BRANCHES], Branch(f"and {more} more")] if more > 0 else branches
