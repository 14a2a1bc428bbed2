"""Whether an operator manages a budget, and whether it can be expected to open it."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from fnmatch import fnmatchcase
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.budgets.known_operators import Known, Opens, known_by_budget
from webhook.forecast.budgets.owners import by_owner
from webhook.forecast.budgets.status import replicas_needed
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.wording import titled
from webhook.forecast.workloads.demand import Assumptions
from webhook.model.admission import ValidatingWebhookConfiguration
from webhook.model.budget import BudgetSpec, PodDisruptionBudget
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.provenance import RELEASE_MANAGERS, is_custom
from webhook.model.selector import Selector
from webhook.model.wire import Owner
from webhook.model.workloads.owner import PodOwner

# A longer selector that matches nothing is not tried without each of its labels.
_MOST_LABELS = 8


class Operator(NamedTuple):
    # The object through which a person directs it, such as `Cluster "db"`.
    title: str
    # It is assumed to move the pods, or change the budget, once their node is cordoned.
    opens: bool
    # What to do about a budget that allows no eviction. It is never an edit of the budget.
    remedy: str
    # Nothing suggests that it blocks on purpose, so an audit warns of it too.
    is_fault: bool = False
    known: Known | None = None
    # Returns its pods, where it opens only for one that has a peer.
    peers: Callable[[ClusterView], Iterable[Pod]] | None = None

    def cause(self, budget: PodDisruptionBudget, fact: str = "") -> Cause:
        """Returns why a pod cannot leave. `fact` is what would be said if the budget were a person's."""
        if self.opens or not fact:
            fact = f"{titled(budget.kind, budget.name)} is blocked until its operator acts"
        return Cause(fact, self.remedy, Basis.OTHER_CONTROLLER)

    def lets_go(self, pod: Pod, cluster: ClusterView) -> bool:
        """Returns whether it is assumed to, in a cluster whose nodes are cordoned as the drain leaves them."""
        if not (self.opens and self.peers):
            return self.opens
        nodes = cluster.seen(Node)
        homes = (nodes.get(peer.node) for peer in self.peers(cluster) if peer.ready and peer.node != pod.node)
        return any(node and not (node.cordoned or node.lost) for node in homes)

    def doubt(self, budget: PodDisruptionBudget) -> str:
        """Returns why a drain that the budget blocks may finish after all; empty if nothing suggests that."""
        title = f"{titled(budget.kind, budget.name)} in {budget.namespace}"
        if self.opens:
            return f"{title} is blocked only until its operator acts"
        if self.known:
            return f"what {self.known.name} does about {title} is assumed from its source"
        return "" if _is_standing_rule(budget.spec) else f"its operator may change {title}"


class _Maker(NamedTuple):
    """The owner of some of a budget's pods."""

    # None for one of a kind that the index does not hold.
    workload: PodOwner | None
    # The custom resource that controls the pods, itself or through that workload.
    resource: Owner | None


class _Selected(NamedTuple):
    """What the owners of one selector's pods show."""

    resource: Owner | None
    # The operator looks after single pods, or there is none for the budget to hold.
    is_steered: bool
    # The pods of its workload, if it has only one.
    pods: int | None


# By selector, for one namespace of one view. Many budgets may share a selector.
KnownSelectors = dict[Hashable, _Selected]


def operator_of(
    budget: PodDisruptionBudget,
    cluster: ClusterView,
    assumed: Assumptions,
    known: KnownSelectors | None = None,
) -> Operator | None:
    """Returns the operator that manages the budget, if one does.

    Without an owner reference it takes two signs: a program that is no release tool wrote the budget, and a
    custom resource controls its pods.
    """
    checkpoint()
    programs = [name for name in budget.managers if not _is_release_tool(name, assumed.release_managers)]
    row = known_by_budget(budget, budget.owner)
    # A release tool installs Agones's budget, and a person's own may select any operator's pods.
    if not (
        budget.owner
        or programs
        or (row and row.opens is Opens.NEVER and row.labels and "*" not in row.labels.values())
    ):
        return None
    selector, known = budget.spec.selector, {} if known is None else known
    if (key := budget.spec.selector_key) not in known:
        known[key] = _selected_by(selector, budget.namespace, cluster)
    selected = known[key]
    owner = budget.owner or selected.resource
    if row := row or known_by_budget(budget, owner):
        # By default, Zalando's operator sets no owner reference at all.
        return _as_known(row, owner, budget, cluster)
    if owner is None:
        return None
    title = titled(owner.kind, owner.name)
    if selected.is_steered:
        return Operator(title, True, f"see what {title} needs")
    needed = replicas_needed(budget.spec)
    more = (
        f"run {needed} replicas or "
        if needed and selected.pods is not None and needed > selected.pods
        else ""
    )
    # An owner that has no part in the workload may exist only to open and close its budget.
    is_fault = selected.resource is not None or _is_standing_rule(budget.spec)
    return Operator(title, False, f"configure {title} to {more}allow an eviction", is_fault)


def _as_known(row: Known, owner: Owner | None, budget: PodDisruptionBudget, cluster: ClusterView) -> Operator:
    title = titled(owner.kind, owner.name) if owner else row.name
    stated = budget.spec.selector.match_labels if budget.spec.selector else {}

    def peers(view: ClusterView) -> Iterable[Pod]:
        if row.group and owner:
            return view.pods_of(owner.uid)
        return view.pods.by_labels.matching(
            budget.namespace, Selector({key: stated.get(key, "") for key in row.labels})
        )

    opens, needs_peer = row.opens is Opens.ALWAYS, row.opens is Opens.WITH_A_PEER
    if needs_peer:
        opens = len(list(islice(peers(cluster), 2))) != 1
    elif row.opens is Opens.WITH_ITS_WEBHOOK:
        opens = any(
            row.webhook in each.webhooks for each in cluster.seen(ValidatingWebhookConfiguration).values()
        )
    return Operator(
        title,
        opens,
        row.remedy.format(title),
        not (opens or row.on_purpose),
        row,
        peers if needs_peer else None,
    )


@lru_cache(maxsize=256)
def _is_release_tool(manager: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(manager, glob) for glob in (*RELEASE_MANAGERS, *patterns))


def _selected_by(selector: Selector | None, namespace: str, cluster: ClusterView) -> _Selected:
    if selector is None:
        return _Selected(None, is_steered=True, pods=None)
    selected = list(_makers(namespace, selector, cluster))
    makers = selected or list(_nearly_selected(namespace, selector, cluster))
    resources = (maker.resource for maker in makers if maker.resource)
    only = selected[0].workload if len(selected) == 1 else None
    return _Selected(
        resource=min(resources, key=lambda owner: (owner.kind, owner.name), default=None),
        is_steered=not selected or any(_is_steered(maker, selector) for maker in selected),
        pods=len(cluster.active_pods(only.uid)) if only else None,
    )


def _is_standing_rule(spec: BudgetSpec) -> bool:
    """Returns whether it is a percentage that some count meets. Operators set a number to suit the moment."""
    return isinstance(spec.min_available or spec.max_unavailable, str) and replicas_needed(spec) is not None


def _is_steered(maker: _Maker, selector: Selector) -> bool:
    """Returns whether the operator looks after single pods, and does not just leave them to a workload."""
    if maker.workload is None:
        return maker.resource is not None
    # A label that is not in the template, such as a role, is one that the operator moves from pod to pod.
    return not selector.matches(maker.workload.pod_labels)


def _makers(namespace: str, selector: Selector, cluster: ClusterView) -> Iterator[_Maker]:
    live = by_owner(cluster.pods.by_labels.matching(namespace, selector), cluster)
    for uid in {*live, *cluster.templates.matching(namespace, selector)}:
        checkpoint()
        workload = cluster.by_uid(uid)
        owner = workload.owner if workload else live[uid][0]
        yield _Maker(workload, owner if owner and is_custom(owner) else None)


def _nearly_selected(namespace: str, selector: Selector, cluster: ClusterView) -> Iterator[_Maker]:
    """Yields the owners of pods that lack one label, as between two primaries or until a critical operation."""
    labels = selector.match_labels
    for left_out in labels if 1 < len(labels) <= _MOST_LABELS else ():
        rest = {key: value for key, value in labels.items() if key != left_out}
        makers = _makers(namespace, Selector(rest, selector.match_expressions), cluster)
        yield from (m for m in makers if not (m.workload and left_out in m.workload.pod_labels))
