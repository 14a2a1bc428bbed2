"""What a budget will select once every workload has the pods that it asks for, all of them healthy."""

from collections import Counter
from collections.abc import Mapping
from enum import Enum, auto

import msgspec

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.index import Cluster
from webhook.cluster.pods import is_indexed
from webhook.forecast.budgets.owners import Scalable, by_owner, has_scale
from webhook.forecast.revisions import family_of
from webhook.model.autoscalers import Autoscaler
from webhook.model.budget import Budget
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.runners import CronJob, DaemonSet, Job, Runner
from webhook.model.sharing import Labels, shared_labels
from webhook.model.template import HASH_LABEL
from webhook.model.wire import Owner, Record
from webhook.model.workloads import Workload, owned_by_deployment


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
    workload: Workload | None = None
    autoscaler: Autoscaler | None = None
    # Of the selected pods that run, or are going to.
    label_sets: tuple[Mapping[str, str], ...]
    # False if a count had to be guessed.
    counted: bool = True
    ignored: tuple[str, ...] = ()

    @property
    def unplaced(self) -> bool:
        """A new DaemonSet, whose count is only a guess, and may be zero."""
        return self.kind == DaemonSet.kind and not self.counted

    def __str__(self) -> str:
        return f'{self.kind} "{self.name}"'


class View(msgspec.Struct, frozen=True):
    """The cluster with one object as it is before, or after, a write."""

    cluster: Cluster
    scalable: Scalable
    written: Record
    # What stands in its place; None for before its creation.
    version: Record | None
    # Whether a Job that is going to remove itself counts while its pods are there.
    with_lingering: bool = False

    def owner(self, uid: str) -> Workload | Runner | None:
        if isinstance(self.written, Workload | Runner) and self.written.uid == uid:
            return self.version if isinstance(self.version, Workload | Runner) else None
        return self.cluster.by_uid(uid)

    def autoscaler_of(self, workload: Workload) -> Autoscaler | None:
        stored = self.cluster.autoscaler_of(workload)
        if not isinstance(self.written, Autoscaler):
            return stored
        if stored and stored.name != self.written.name:
            return stored
        version = self.version
        return (
            version
            if isinstance(version, Autoscaler) and version.target == (workload.kind, workload.name)
            else None
        )

    def budgets_selecting(self, *label_sets: Mapping[str, str]) -> list[Budget]:
        namespace = self.written.namespace
        found = {
            b.name: b for labels in label_sets for b in self.cluster.budgets_selecting(namespace, labels)
        }
        if isinstance(self.version, Budget):
            found.pop(self.version.name, None)
            if any(map(self.version.selects, label_sets)):
                found[self.version.name] = self.version
        return [found[name] for name in sorted(found)]


def members_of(budget: Budget, view: View) -> list[Member]:
    cluster, selector = view.cluster, budget.spec.selector
    selected = (
        pod for pod in cluster.pods.by_labels.matching(budget.namespace, selector) if not pod.terminating
    )
    live = by_owner(selected, cluster)
    uids = {*live, *cluster.templates.matching(budget.namespace, selector)}
    if isinstance(view.version, Runner) or (
        isinstance(view.version, Workload) and not owned_by_deployment(view.version)
    ):
        uids.add(view.version.uid)
    members = []
    for uid in uids:
        checkpoint()
        owner, pods = live.get(uid, (None, []))
        record = view.owner(uid)
        if isinstance(record, Workload):
            members.append(_workload(record, budget, view))
        elif isinstance(record, Runner):
            members.append(_runner(record, pods, budget, view))
        elif pods and not (owner and is_indexed(owner)):  # A deleted workload's pods are about to follow it.
            members.append(_other(owner, pods, budget, view))
    return sorted(filter(None, members), key=str)


def resting_labels(workload: Workload, cluster: Cluster) -> Counter[Labels]:
    """Its template's labels, with whatever each live pod has been given on top of its own template's."""
    stored = cluster.by_uid(workload.uid)
    stored = stored if isinstance(stored, Workload) else workload
    counts: Counter[Labels] = Counter()
    for revision in family_of(stored, stored, cluster).revisions:
        source = (revision.template or stored.template).labels
        for labels, pods in Counter(pod.labels for pod in revision.pods).items():
            added = {key: value for key, value in labels.items() if source.get(key) != value}
            # The controller's own label is in a ReplicaSet's template but not in its Deployment's.
            hashed = {key: labels[key] for key in labels.keys() & {HASH_LABEL}}
            counts[shared_labels(hashed | workload.template.labels | added)] += pods
    return counts


def _workload(workload: Workload, budget: Budget, view: View) -> Member | None:
    live = resting_labels(workload, view.cluster)
    matched = {labels: pods for labels, pods in live.items() if budget.selects(labels)}
    from_template = budget.selects(workload.template.labels)

    def count(replicas: int) -> Count:
        if live and len(matched) in (0, len(live)):
            return Count(replicas if matched else 0, replicas)
        unmade = max(0, replicas - live.total()) if from_template else 0
        return Count(min(replicas, sum(matched.values()) + unmade), replicas)

    if workload.deleting or not (matched or (from_template and not live)):
        return None
    autoscaler = view.autoscaler_of(workload) if workload.replicas else None
    return Member(
        kind=workload.kind,
        name=workload.name,
        support=Support.SCALE,
        now=count(autoscaler.settle(workload.replicas) if autoscaler else workload.replicas),
        floor=count(max(1, autoscaler.minimum) if autoscaler else workload.replicas),
        workload=workload,
        ignored=workload.ignored,
        autoscaler=autoscaler,
        label_sets=(tuple(matched) or (workload.template.labels,)) if workload.replicas else (),
    )


def _runner(runner: Runner, pods: list[Pod], budget: Budget, view: View) -> Member | None:
    stored = view.cluster.by_uid(runner.uid)
    if isinstance(stored, Runner) and stored.pod_labels is not runner.pod_labels:
        pods = []  # Relabelled: the pods that it has are about to be replaced.
    will_run = budget.selects(runner.pod_labels) and runner.width != 0
    if (runner.removes_itself and not (pods and view.with_lingering)) or not (pods or will_run):
        return None
    running = [pod for pod in pods if pod.active]
    healthy = len(running)
    if will_run and not isinstance(runner, CronJob) and not (running and isinstance(runner, Job)):
        healthy = len(view.cluster.all(Node)) if runner.width is None else runner.width
    label_sets = {pod.labels for pod in running} | ({runner.pod_labels} if will_run else set())
    return Member(
        kind=runner.kind,
        name=runner.name,
        support=Support.NO_SCALE,
        now=Count(healthy),
        floor=Count(healthy),
        later=(runner.width or 0) if will_run and isinstance(runner, CronJob) else 0,
        label_sets=tuple(label_sets),
        counted=runner.width is not None,
        ignored=runner.ignored,
    )


def _other(owner: Owner | None, pods: list[Pod], budget: Budget, view: View) -> Member | None:
    running = [pod for pod in pods if pod.active]
    if owner is None and not running:
        return None  # Such as what `helm test` leaves behind: it adds to no count.
    support, scale = Support.NO_OWNER, 0
    if owner:
        # An integer minAvailable never looks at owners, so it needs no discovery.
        known = budget.spec.needs_scale and has_scale(owner, view.scalable)
        support = Support.SCALE if known else Support.NO_SCALE
        scale = len(view.cluster.pods.active_by_owner[owner.uid]) if known else 0
    return Member(
        kind=owner.kind if owner else "Pod",
        name=owner.name if owner else min(pod.name for pod in running),
        support=support,
        now=Count(len(running), scale),
        floor=Count(len(running), scale),
        label_sets=tuple({pod.labels for pod in running}),
        counted=owner is None or (budget.spec.needs_scale and support is Support.NO_SCALE),
    )
