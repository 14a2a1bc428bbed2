"""What a budget will select once every workload has the pods that it asks for, all of them healthy."""

from collections import Counter
from collections.abc import Mapping
from enum import Enum, auto

import msgspec

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.budgets.owners import by_owner, has_scale
from webhook.forecast.scheduler.daemon_nodes import nodes_for
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.budget import PodDisruptionBudget
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.selector import NotUnderstood
from webhook.model.sharing import Labels, shared_labels
from webhook.model.stand_in import STANDS_IN_FOR
from webhook.model.wire import Owner
from webhook.model.workloads.kinds import is_indexed
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.unscaled import UnscaledWorkload


class Support(Enum):
    SCALE = auto()
    NO_SCALE = auto()
    NO_OWNER = auto()


class Count(msgspec.Struct, frozen=True):
    healthy: int
    scale: int = 0


class Member(msgspec.Struct, frozen=True, kw_only=True):
    """The selected pods of one owner."""

    kind: str
    name: str
    support: Support
    now: Count
    # At its autoscaler's minimum.
    floor: Count
    # The pods of a CronJob's next run.
    later: int = 0
    # None for an owner of a kind that the index does not hold, and for pods without one.
    owner: PodOwner | None = None
    autoscaler: HorizontalPodAutoscaler | None = None
    # Of the selected pods that run, or are going to.
    label_sets: tuple[Mapping[str, str], ...]
    # False if a count had to be guessed.
    counted: bool = True

    @property
    def unplaced(self) -> bool:
        """Returns whether it is a new DaemonSet, whose count is only a guess and may be zero."""
        return isinstance(self.owner, UnscaledWorkload) and self.owner.concurrent_pods is None

    @property
    def runs_later(self) -> bool:
        return isinstance(self.owner, UnscaledWorkload) and self.owner.runs_later

    @property
    def ends(self) -> bool:
        return isinstance(self.owner, UnscaledWorkload) and self.owner.runs_to_completion

    @property
    def serves(self) -> bool:
        """Returns False for a Job, whose evicted pod only starts again, and a DaemonSet, which a drain leaves."""
        return not isinstance(self.owner, UnscaledWorkload)

    @property
    def lingers(self) -> bool:
        """Returns whether it is a Job that still has pods, and is going to remove itself."""
        return isinstance(self.owner, UnscaledWorkload) and self.owner.removes_itself

    def __str__(self) -> str:
        return f'{self.kind} "{self.name}"'


def members_of(budget: PodDisruptionBudget, cluster: ClusterView) -> list[Member]:
    selector = budget.spec.selector
    selected = (
        pod
        for pod in cluster.pods.by_labels.matching(budget.namespace, selector)
        if not (pod.terminating or STANDS_IN_FOR in pod.labels)
    )
    live = by_owner(selected, cluster)
    members = []
    for uid in {*live, *cluster.templates.matching(budget.namespace, selector)}:
        checkpoint()
        owner, pods = live.get(uid, (None, []))
        record = cluster.by_uid(uid)
        if isinstance(record, Workload):
            members.append(_workload(record, budget, cluster))
        elif isinstance(record, UnscaledWorkload):
            members.append(_unscaled(record, pods, budget, cluster))
        elif pods and not (owner and is_indexed(owner)):  # A deleted workload's pods are about to follow it.
            members.append(_other(owner, pods, budget, cluster))
    return sorted(filter(None, members), key=str)


def resting_labels(workload: Workload, cluster: ClusterView) -> Counter[Labels]:
    """Returns the labels that its pods will have: the template's, and what live pods were given besides."""
    revisions = workload.state(cluster).revisions
    # A revision whose template we do not hold is taken to be like the last that the controller saw.
    seen = next((r.template for r in reversed(revisions) if r.template and r.pods), workload.template)
    counts: Counter[Labels] = Counter()
    for revision in revisions:
        source = (revision.template or seen).labels
        for labels, pods in Counter(pod.labels for pod in revision.pods).items():
            added = {key: value for key, value in labels.items() if source.get(key) != value}
            # The controller's own labels are in a ReplicaSet's template but not in its Deployment's.
            hashed = {key: labels[key] for key in labels.keys() & workload.controller_labels}
            counts[shared_labels(hashed | workload.template.labels | added)] += pods
    return counts


def _workload(workload: Workload, budget: PodDisruptionBudget, cluster: ClusterView) -> Member | None:
    live = resting_labels(workload, cluster)
    matched = {labels: pods for labels, pods in live.items() if budget.selects(labels)}
    from_template = budget.selects(workload.template.labels)

    def count(replicas: int) -> Count:
        if live and len(matched) in (0, len(live)):
            return Count(replicas if matched else 0, replicas)
        unmade = max(0, replicas - live.total()) if from_template else 0
        return Count(min(replicas, sum(matched.values()) + unmade), replicas)

    if workload.deleting or not (matched or (from_template and not live)):
        return None
    autoscaler = _autoscaler_over(workload, cluster) if workload.replicas else None
    return Member(
        kind=workload.kind,
        name=workload.name,
        support=Support.SCALE,
        now=count(autoscaler.settle(workload.replicas) if autoscaler else workload.replicas),
        floor=count(max(1, autoscaler.minimum) if autoscaler else workload.replicas),
        owner=workload,
        autoscaler=autoscaler,
        label_sets=(tuple(matched) or (workload.template.labels,)) if workload.replicas else (),
    )


def _autoscaler_over(workload: Workload, cluster: ClusterView) -> HorizontalPodAutoscaler | None:
    """Returns its own HPA, or else that of a custom kind, such as a Rollout, whose only running revision it is."""
    owner, namespace = workload.owner, workload.namespace
    if (own := cluster.autoscaler_of(workload)) or owner is None:
        return own
    if (autoscaler := cluster.autoscaler_of_owner(namespace, owner)) is None:
        return None
    others = (other for other in cluster.all(type(workload), namespace) if other.uid != workload.uid)
    return None if any(other.owner == owner and other.replicas for other in others) else autoscaler


def _unscaled(
    workload: UnscaledWorkload, pods: list[Pod], budget: PodDisruptionBudget, cluster: ClusterView
) -> Member | None:
    if workload.rolling and not budget.selects(workload.pod_labels):
        pods = []  # Relabelled: the pods that it has are about to be replaced.
    will_run = budget.selects(workload.pod_labels) and workload.concurrent_pods != 0
    if (workload.removes_itself and not pods) or not (pods or will_run):
        return None
    running = [pod for pod in pods if pod.active]
    healthy = len(running)
    if will_run and not workload.runs_later and not (running and workload.runs_to_completion):
        healthy = (
            _nodes_meant(workload, cluster) if workload.concurrent_pods is None else workload.concurrent_pods
        )
    label_sets = {pod.labels for pod in running} | ({workload.pod_labels} if will_run else set())
    return Member(
        kind=workload.kind,
        name=workload.name,
        support=Support.NO_SCALE,
        now=Count(healthy),
        floor=Count(healthy),
        later=(workload.concurrent_pods or 0) if will_run and workload.runs_later else 0,
        label_sets=tuple(label_sets),
        counted=workload.concurrent_pods is not None,
        owner=workload,
    )


def _nodes_meant(daemon_set: UnscaledWorkload, cluster: ClusterView) -> int:
    try:
        return len(nodes_for(daemon_set.template.spec, cluster))
    except NotUnderstood:
        return len(cluster.all(Node))


def _other(
    owner: Owner | None,
    pods: list[Pod],
    budget: PodDisruptionBudget,
    cluster: ClusterView,
) -> Member | None:
    running = [pod for pod in pods if pod.active]
    if owner is None and not running:
        return None  # Such as what `helm test` leaves behind: it adds to no count.
    support, scale = Support.NO_OWNER, 0
    if owner:
        # An integer minAvailable never looks at owners, so it needs no discovery.
        known = budget.spec.needs_scale and has_scale(owner, cluster)
        support = Support.SCALE if known else Support.NO_SCALE
        scale = len(cluster.pods.active_by_owner[owner.uid]) if known else 0
    now = floor = Count(len(running), scale)
    autoscaler = cluster.autoscaler_of_owner(budget.namespace, owner) if owner and running else None
    if owner and autoscaler and len(running) == len(cluster.pods.active_by_owner[owner.uid]):
        now, floor = (
            Count(n, scale and n) for n in (autoscaler.settle(len(running)), max(1, autoscaler.minimum))
        )
    else:
        autoscaler = None
    return Member(
        kind=owner.kind if owner else "Pod",
        name=owner.name if owner else min(pod.name for pod in running),
        support=support,
        now=now,
        floor=floor,
        autoscaler=autoscaler,
        label_sets=tuple({pod.labels for pod in running}),
        counted=owner is None or (budget.spec.needs_scale and support is Support.NO_SCALE),
    )
