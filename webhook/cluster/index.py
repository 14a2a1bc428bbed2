"""The cluster as we last saw it."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from msgspec.structs import astuple

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.groups import Groups, LabelIndex, SelectorIndex
from webhook.cluster.nodes import NodeTable
from webhook.cluster.pods import PodIndex, is_indexed
from webhook.cluster.totals import Totals
from webhook.model.autoscalers import Autoscaler
from webhook.model.budget import Budget
from webhook.model.gates import Namespace
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.quantity import Resources
from webhook.model.runners import CronJob, DaemonSet, Job, Runner
from webhook.model.storage import Claim
from webhook.model.wire import Record
from webhook.model.workloads import Deployment, ReplicaSet, StatefulSet, Workload, owned_by_deployment

T = TypeVar("T")
R = TypeVar("R", bound=Record)

WORKLOADS = (Deployment, StatefulSet, ReplicaSet)
RUNNERS = (Job, CronJob, DaemonSet)
_MOST_REMEMBERED = 64


class Unreadable(Exception):
    """The index cannot vouch for a kind. Raised rather than answering as if there were no such objects."""


class Cluster:
    def __init__(self) -> None:
        # Why each of these kinds is cold or stale.
        self.unreadable: dict[type[Record], str] = {}
        # Kinds of which there may be more than it holds, so that a missing one proves nothing.
        self.partial: set[type[Record]] = set()
        # By kind and namespace, the names of objects that exist and could not be read.
        self.undecodable: Groups[tuple[type[Record], str], str] = Groups()
        # Of the API server, such as 34; None if it is not known.
        self.minor_version: int | None = None
        self._records: dict[type[Record], dict[str, dict[str, Record]]] = {}
        self._pods = PodIndex()
        self._by_uid: dict[str, Workload | Runner] = {}
        self._by_template: LabelIndex[str] = LabelIndex()
        self._budgets: SelectorIndex[str] = SelectorIndex()
        self._revisions: Groups[str, str] = Groups()
        self._autoscalers: Groups[tuple[str, str, str], str] = Groups()
        self._unsettled: Groups[str, str] = Groups()
        self._claim_usage: Totals[None] = Totals()
        # Names of nodes, by what adds such nodes and by what sort of virtual node they are.
        self.autoscaled_nodes: Groups[str, str] = Groups()
        self.virtual_nodes: Groups[str, str] = Groups()
        # By namespace: the Deployments that run cluster-autoscaler, and the ReplicaSets that a custom kind owns.
        self.cluster_autoscalers: Groups[str, str] = Groups()
        self.custom_revisions: Groups[str, str] = Groups()
        self.deleting_namespaces: set[str] = set()
        self._node_table: NodeTable | None = None
        self._remembered: dict[Hashable, Any] = {}
        self._observers: list[set[str]] = []

    def put(self, record: Record) -> None:
        if isinstance(record, ReplicaSet):
            record = record.stripped()
        names = self._records.setdefault(type(record), {}).setdefault(record.namespace, {})
        if old := names.get(record.name):
            if astuple(old) == astuple(record):
                return  # Such as a node's heartbeat, or most of a relist.
            self._account(names.pop(record.name), present=False)
        names[record.name] = record
        self._account(record, present=True)

    def remove(self, kind: type[Record], namespace: str, name: str) -> None:
        namespaces = self._records.get(kind, {})
        if old := namespaces.get(namespace, {}).pop(name, None):
            self._account(old, present=False)
            if not namespaces[namespace]:
                del namespaces[namespace]

    def set_minor_version(self, minor: int | None) -> None:
        if minor != self.minor_version:
            self.minor_version, self._remembered = minor, {}

    def keys(self, kind: type[Record]) -> Iterator[tuple[str, str]]:
        return (
            (namespace, name) for namespace, names in self._records.get(kind, {}).items() for name in names
        )

    def namespaces(self, kind: type[Record]) -> Collection[str]:
        return self._records.get(kind, {}).keys()

    def count(self, kind: type[Record]) -> int:
        return sum(map(len, self._records.get(kind, {}).values()))

    def require(self, *kinds: type[Record]) -> None:
        if self.unreadable:
            for kind in kinds:
                if kind in self.unreadable:
                    raise Unreadable(f"{kind.kind} objects cannot be read ({self.unreadable[kind]})")

    def is_complete(self, kind: type[Record], namespace: str = "") -> bool:
        """Returns whether the absence of such an object from the index proves that there is none."""
        return not (kind in self.unreadable or kind in self.partial or self.undecodable[kind, namespace])

    def seen(self, kind: type[R], namespace: str = "") -> Mapping[str, R]:
        """Returns what the index holds, however stale or partial that is."""
        return cast("Mapping[str, R]", self._records.get(kind, {}).get(namespace, {}))

    def named(self, kind: type[R], namespace: str = "") -> Mapping[str, R]:
        checkpoint()
        self.require(kind)
        if names := self.undecodable[kind, namespace]:
            raise Unreadable(f'{kind.kind} "{min(names)}" cannot be decoded')
        return self.seen(kind, namespace)

    def all(self, kind: type[R], namespace: str = "") -> Collection[R]:
        return self.named(kind, namespace).values()

    @property
    def pods(self) -> PodIndex:
        self.require(Pod)
        return self._pods

    @property
    def node_table(self) -> NodeTable:
        nodes, usage = self.all(Node), self.pods.node_usage
        if self._node_table is None:
            self._node_table = NodeTable(nodes, usage)
        return self._node_table

    def by_uid(self, uid: str) -> Workload | Runner | None:
        return self._by_uid.get(uid)

    def revisions(self, uid: str) -> list[ReplicaSet]:
        """A Deployment's ReplicaSets, oldest first."""
        checkpoint()
        self.require(ReplicaSet)
        sets = (cast("ReplicaSet", self._by_uid[child]) for child in self._revisions[uid])
        return sorted(sets, key=lambda replica_set: (replica_set.created, replica_set.name))

    def active_pods(self, uid: str) -> list[Pod]:
        """Those of a workload, through its ReplicaSets if it is a Deployment."""
        checkpoint()
        self.require(ReplicaSet)
        return [pod for owner in (uid, *self._revisions[uid]) for pod in self.pods.active_by_owner[owner]]

    @property
    def templates(self) -> LabelIndex[str]:
        """Uids of workloads and runners by their template's labels. A Deployment stands for its sets."""
        self.require(*WORKLOADS, *RUNNERS)
        return self._by_template

    def budgets_selecting(self, namespace: str, labels: Mapping[str, str]) -> list[Budget]:
        budgets = self.named(Budget, namespace)
        candidates = (budgets[name] for name in self._budgets.candidates(namespace, labels))
        return [budget for budget in candidates if budget.selects(labels)]

    def autoscaler_of(self, workload: Workload) -> Autoscaler | None:
        """None also when there are several, since each of them then refuses to act."""
        found = self.autoscalers_on(workload.namespace, (workload.kind, workload.name))
        return found[0] if len(found) == 1 else None

    def autoscalers_on(self, namespace: str, target: tuple[str, str] | None) -> list[Autoscaler]:
        autoscalers = self.named(Autoscaler, namespace)
        return [autoscalers[name] for name in self._autoscalers[namespace, *target]] if target else []

    def target_of(self, autoscaler: Autoscaler) -> Workload | None:
        for kind in WORKLOADS:
            if autoscaler.target and autoscaler.target[0] == kind.kind:
                return self.named(kind, autoscaler.namespace).get(autoscaler.target[1])
        return None

    @property
    def unsettled(self) -> Groups[str, str]:
        """By namespace, the uids of workloads, and of deleted owners, whose pods are not the ones they ask for."""
        self.require(Pod, *WORKLOADS)
        return self._unsettled

    def claim_usage(self, namespace: str) -> Resources:
        self.require(Claim)
        return self._claim_usage[namespace].get(None, {})

    @contextmanager
    def observed(self) -> Iterator[set[str]]:
        """Yields a set that gathers the namespaces in which something changes."""
        changed: set[str] = set()
        self._observers.append(changed)
        try:
            yield changed
        finally:
            self._observers = [observer for observer in self._observers if observer is not changed]

    def remember(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """Until anything at all changes in the index. Whatever else the result rests on belongs in the key."""
        if self.unreadable or self.undecodable:
            return work_out()
        # A change while the work is paused replaces the table, so that what is stored here is not found again.
        table = self._remembered
        if key not in table:
            if len(table) >= _MOST_REMEMBERED:
                table.clear()
            table[key] = work_out()
        return cast("T", table[key])

    def _account(self, record: Record, *, present: bool) -> None:
        self._remembered = {}
        for changed in self._observers:
            changed.add(record.namespace)
        if isinstance(record, Pod):
            self._account_pod(record, present=present)
        elif isinstance(record, Workload | Runner):
            self._account_owner(record, present=present)
        elif isinstance(record, Budget) and record.spec.selector is not None:
            self._budgets.update(record.namespace, record.spec.selector, record.name, present=present)
        elif isinstance(record, Autoscaler) and record.target:
            self._autoscalers.update((record.namespace, *record.target), record.name, present=present)
        elif isinstance(record, Claim) and not record.deleting:
            self._claim_usage.add(record.namespace, None, record.quota_cost, 1 if present else -1)
        elif isinstance(record, Node):
            self._node_table = None
            for groups, key in (
                (self.autoscaled_nodes, record.autoscaler),
                (self.virtual_nodes, record.virtual),
            ):
                groups.update(key, record.name, present=present and bool(key))
        elif isinstance(record, Namespace) and record.deleting:
            (self.deleting_namespaces.add if present else self.deleting_namespaces.discard)(record.name)

    def _account_pod(self, pod: Pod, *, present: bool) -> None:
        self._pods.update(pod, present=present)
        if self._node_table and pod.active:
            self._node_table.charge(pod.node, pod.spec.node_cost, 1 if present else -1)
        if pod.owner and is_indexed(pod.owner):
            self._settle(pod.namespace, pod.owner.uid)

    def _account_owner(self, record: Workload | Runner, *, present: bool) -> None:
        if present:
            self._by_uid[record.uid] = record
        else:
            self._by_uid.pop(record.uid, None)
        if isinstance(record, Runner):
            self._by_template.update(record.namespace, record.pod_labels, record.uid, present=present)
        elif record.owner and owned_by_deployment(record):
            self._revisions.update(record.owner.uid, record.uid, present=present)
            self._unsettled.update(record.namespace, record.uid, present=False)
            self._settle(record.namespace, record.owner.uid)
        else:
            self._by_template.update(record.namespace, record.template.labels, record.uid, present=present)
            if isinstance(record, ReplicaSet) and record.owner:
                self.custom_revisions.update(record.namespace, record.uid, present=present)
            if record.replicas and (
                record.template.runs_cluster_autoscaler or "cluster-autoscaler" in record.name
            ):
                self.cluster_autoscalers.update(record.namespace, record.uid, present=present)
        self._settle(record.namespace, record.uid)

    def _settle(self, namespace: str, uid: str) -> None:
        workload = self._by_uid.get(uid)
        if isinstance(workload, ReplicaSet) and workload.owner and owned_by_deployment(workload):
            uid = workload.owner.uid
            workload = self._by_uid.get(uid)
        counts = [len(self._pods.active_by_owner[owner]) for owner in (uid, *self._revisions[uid])]
        if isinstance(workload, Workload) and not workload.deleting:
            settled = workload.observed and sum(counts) == max(counts) == workload.replicas
            settled &= not (isinstance(workload, StatefulSet) and workload.rolling)
        else:
            settled = not any(counts) or (isinstance(workload, Runner) and not workload.deleting)
        self._unsettled.update(namespace, uid, present=not settled)
