"""What `why` draws: from a workload or a budget down to its pods."""

from collections.abc import Iterable, Sequence

from rich.text import Text
from rich.tree import Tree

from webhook.cli.terminal import labelled, styled
from webhook.cluster.index import Cluster
from webhook.forecast.budgets.owners import by_owner
from webhook.forecast.budgets.status import Status
from webhook.forecast.causes import counted, listed
from webhook.forecast.revisions import Family, Revision
from webhook.model.budget import Budget
from webhook.model.pod import Pod
from webhook.model.workloads import Deployment
from webhook.survey.blockage import trouble_text
from webhook.survey.replicas import Replicas, State, replicas_of
from webhook.survey.results import Subject
from webhook.survey.shortage import Look

STYLES = {State.READY: "green", State.PULLING: "cyan", State.PENDING: "yellow"}
_BRANCHES = 8


def state_text(state: State) -> Text:
    return styled(state, STYLES.get(state, "red"))


def grouped(replicas: Iterable[Replicas]) -> list[Replicas]:
    """Those that are alike, as one entry each. Ready ones come last."""
    groups: dict[tuple[State, str], list[Replicas]] = {}
    for entry in replicas:
        groups.setdefault((entry.state, entry.reason), []).append(entry)
    merged = [
        alike[0]._replace(
            name=listed((entry.name for entry in alike), 2), number=sum(entry.number for entry in alike)
        )
        for alike in groups.values()
    ]
    return sorted(merged, key=lambda entry: entry.state is State.READY)


def revision_name(revision: Revision, family: Family) -> str:
    current = revision is family.current
    if revision.replica_set and revision.replica_set.revision:
        return f"revision {revision.replica_set.revision}{' (current)' if current else ''}"
    return "the current revision" if current else "earlier revisions"


def workload_tree(look: Look) -> Tree:
    family, replicas = look.evidence.family, replicas_of(look.evidence)
    workload = family.workload
    paused = ", paused" if isinstance(workload, Deployment) and workload.paused else ""
    tree = Tree(
        labelled(
            str(Subject(workload)), "bold", f"{look.serving} of {workload.replicas} replicas ready{paused}"
        )
    )
    for revision in reversed(family.revisions):
        if own := [entry for entry in replicas if entry.revision is revision]:
            ready, size = sum(entry.state is State.READY for entry in own), sum(entry.number for entry in own)
            branch = tree.add(styled(f"{revision_name(revision, family)}: {ready} of {size} ready"))
            leaves = [
                Text.assemble(
                    styled(f"{entry.name}: "),
                    state_text(entry.state),
                    styled(entry.reason and f", {entry.reason}"),
                )
                for entry in grouped(own)
                if entry.state is not State.READY
            ]
            _add_some(branch, leaves)
    return tree


def budget_tree(budget: Budget, status: Status | None, pods: Sequence[Pod], cluster: Cluster) -> Tree:
    allows = counted(status.allowed, "eviction") if status and status.allowed else "no eviction"
    counts = f" ({status.healthy} healthy, {status.desired} needed)" if status else ""
    tree = Tree(labelled(str(Subject(budget)), "bold", f"{budget.spec} allows {allows} now{counts}"))
    owners = []
    for owner, own in by_owner(pods, cluster).values():
        name = f"{owner.kind.lower()}/{owner.name}" if owner else "no owner"
        owners.append(Tree(styled(f"{name}: {sum(pod.ready for pod in own)} of {len(own)} ready")))
        _add_some(owners[-1], [styled(f"{pod.name}: {trouble_text(pod)}") for pod in own if not pod.ready])
    _add_some(tree, owners)
    return tree


def _add_some(tree: Tree, branches: Sequence[Text | Tree]) -> None:
    tree.children += [branch if isinstance(branch, Tree) else Tree(branch) for branch in branches[:_BRANCHES]]
    if len(branches) > _BRANCHES:
        tree.add(styled(f"and {len(branches) - _BRANCHES} more"))
