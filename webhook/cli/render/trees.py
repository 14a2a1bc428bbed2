"""What `why` draws: from a workload or a budget down to its pods."""

from collections.abc import Iterable, Sequence

from rich.text import Text
from rich.tree import Tree

from webhook.audit.budget_status import problem_text
from webhook.audit.results import Subject
from webhook.cli.render.terminal import labelled, styled
from webhook.cluster.view import ClusterView
from webhook.diagnosis.replicas import Replicas, ReplicaStage, replicas_of
from webhook.forecast.budgets.owners import by_owner
from webhook.forecast.budgets.status import BudgetStatus
from webhook.forecast.wording import counted, listed
from webhook.model.budget import PodDisruptionBudget
from webhook.model.pod import Pod
from webhook.model.workloads.state import Revision, WorkloadState
from webhook.model.workloads.unscaled import UnscaledWorkload
from webhook.policy.stalls import WorkloadStatus

STYLES = {ReplicaStage.READY: "green", ReplicaStage.PULLING: "cyan", ReplicaStage.PENDING: "yellow"}
_BRANCHES = 8


def state_text(stage: ReplicaStage) -> Text:
    return styled(stage, STYLES.get(stage, "red"))


def grouped(replicas: Iterable[Replicas]) -> list[Replicas]:
    """Returns one entry for each group of replicas that are alike. Ready ones come last."""
    groups: dict[tuple[ReplicaStage, str], list[Replicas]] = {}
    for entry in replicas:
        groups.setdefault((entry.stage, entry.reason), []).append(entry)
    merged = [
        alike[0]._replace(
            name=listed((entry.name for entry in alike), 2), number=sum(entry.number for entry in alike)
        )
        for alike in groups.values()
    ]
    return sorted(merged, key=lambda entry: entry.stage is ReplicaStage.READY)


def revision_name(revision: Revision, state: WorkloadState) -> str:
    current = revision is state.current
    if revision.replica_set and revision.replica_set.revision:
        return f"revision {revision.replica_set.revision}{' (current)' if current else ''}"
    return "the current revision" if current else "earlier revisions"


def workload_tree(status: WorkloadStatus) -> Tree:
    state, replicas = status.evidence.state, replicas_of(status.evidence)
    workload = state.workload
    paused = ", paused" if workload.paused else ""
    noun = "pods" if workload.runs_on_each_node or workload.runs_to_completion else "replicas"
    ready = f"{status.serving} of {workload.replicas} {noun} ready{paused}"
    idle = workload.runs_to_completion and not workload.replicas
    tree = Tree(labelled(str(Subject(workload)), "bold", "it has ended, or is suspended" if idle else ready))
    for revision in reversed(state.revisions):
        if own := [entry for entry in replicas if entry.revision is revision]:
            serving, size = (
                sum(entry.stage is ReplicaStage.READY for entry in own),
                sum(entry.number for entry in own),
            )
            branch = tree.add(styled(f"{revision_name(revision, state)}: {serving} of {size} ready"))
            leaves = [
                Text.assemble(
                    styled(f"{entry.name}: "),
                    state_text(entry.stage),
                    styled(entry.reason and f", {entry.reason}"),
                )
                for entry in grouped(own)
                if entry.stage is not ReplicaStage.READY
            ]
            _add_some(branch, leaves)
    return tree


def schedule_tree(owner: UnscaledWorkload, running: int, newest: WorkloadStatus | None) -> Tree:
    suspended = "" if owner.concurrent_pods else ", suspended"
    tree = Tree(labelled(str(Subject(owner)), "bold", f"{counted(running, 'unfinished Job')}{suspended}"))
    tree.children += [workload_tree(newest)] if newest else []
    return tree


def budget_tree(
    budget: PodDisruptionBudget, status: BudgetStatus | None, pods: Sequence[Pod], cluster: ClusterView
) -> Tree:
    allows = counted(status.allowed, "eviction") if status and status.allowed else "no eviction"
    counts = f" ({status.healthy} healthy, {status.desired} needed)" if status else ""
    tree = Tree(labelled(str(Subject(budget)), "bold", f"{budget.spec} allows {allows} now{counts}"))
    owners = []
    for owner, own in by_owner(pods, cluster).values():
        name = f"{owner.kind.lower()}/{owner.name}" if owner else "no owner"
        owners.append(Tree(styled(f"{name}: {sum(pod.ready for pod in own)} of {len(own)} ready")))
        _add_some(owners[-1], [styled(f"{pod.name}: {problem_text(pod)}") for pod in own if not pod.ready])
    _add_some(tree, owners)
    return tree


def _add_some(tree: Tree, branches: Sequence[Text | Tree]) -> None:
    tree.children += [branch if isinstance(branch, Tree) else Tree(branch) for branch in branches[:_BRANCHES]]
    if len(branches) > _BRANCHES:
        tree.add(styled(f"and {len(branches) - _BRANCHES} more"))
