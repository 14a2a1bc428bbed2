"""What `why` shows: from a workload or a budget down to its pods."""

from collections.abc import Sequence

from webhook.answers.budget_status import problem_text
from webhook.cluster.view import ClusterView
from webhook.diagnosis.replicas import ReplicaStage, grouped, replicas_of, revision_name
from webhook.forecast.budgets.owners import by_owner
from webhook.forecast.budgets.status import BudgetStatus
from webhook.forecast.wording import counted
from webhook.model.budget import PodDisruptionBudget
from webhook.model.pod import Pod
from webhook.model.workloads.unscaled import UnscaledWorkload
from webhook.pipeline.report import Branch, Subject
from webhook.pipeline.stalls import WorkloadStatus

_BRANCHES = 8


def workload_tree(status: WorkloadStatus) -> Branch:
    state, replicas = status.evidence.state, replicas_of(status.evidence)
    workload, revisions = state.workload, []
    for revision in reversed(state.revisions):
        if own := [entry for entry in replicas if entry.revision is revision]:
            serving = sum(entry.stage is ReplicaStage.READY for entry in own)
            unready = (entry for entry in grouped(own) if entry.stage is not ReplicaStage.READY)
            leaves = [Branch(entry.name, entry.reason, stage=entry.stage) for entry in unready]
            ready = f"{serving} of {sum(entry.number for entry in own)} ready"
            revisions.append(Branch(revision_name(revision, state), ready, _some(leaves)))
    paused = ", paused" if workload.paused else ""
    noun = "pods" if workload.runs_on_each_node or workload.runs_to_completion else "replicas"
    ready = f"{status.serving} of {workload.replicas} {noun} ready{paused}"
    idle = workload.runs_to_completion and not workload.replicas
    return Branch(str(Subject(workload)), "it has ended, or is suspended" if idle else ready, revisions)


def schedule_tree(owner: UnscaledWorkload, running: int, newest: WorkloadStatus | None) -> Branch:
    suspended = "" if owner.concurrent_pods else ", suspended"
    jobs = [workload_tree(newest)] if newest else []
    return Branch(str(Subject(owner)), f"{counted(running, 'unfinished Job')}{suspended}", jobs)


def budget_tree(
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
