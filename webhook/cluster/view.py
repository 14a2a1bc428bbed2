"""All that forecasts and checks may ask of a cluster, be it the real one or one with changes laid over it."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, MutableMapping, Set
from itertools import chain, islice
from types import MappingProxyType
from typing import Any, TypeVar, cast

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.groups import Groups, LabelIndex
from webhook.cluster.lookups import Lookups
from webhook.cluster.nodes import NodeTable
from webhook.cluster.owners import OwnerIndex
from webhook.cluster.pods import PodIndex
from webhook.cluster.selections import FEW, Selection, Selections
from webhook.cluster.tightest import KEPT, L, tightest_of
from webhook.model.autoscalers import HorizontalPodAutoscaler, ScaleTarget
from webhook.model.budget import PodDisruptionBudget
from webhook.model.karpenter import NodeClaim, NodePool
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.quantity import Resources
from webhook.model.selector import Selector
from webhook.model.storage import PersistentVolume, PersistentVolumeClaim, VolumeAttachment
from webhook.model.wire import Owner, Record
from webhook.model.workloads.custom import CUSTOM_WORKLOADS
from webhook.model.workloads.daemon_set import DaemonSet
from webhook.model.workloads.kinds import BUILT_IN_OWNERS, BUILT_IN_WORKLOADS, WORKLOADS
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.replica_set import ReplicaSet
from webhook.model.workloads.scalable import Workload

R = TypeVar("R", bound=Record)
T = TypeVar("T")

# By kind, namespace and name.
Records = dict[type[Record], MutableMapping[str, MutableMapping[str, Record]]]

NODE_KINDS = (Node, NodePool, NodeClaim)
_NONE: Any = MappingProxyType({})
# By group and kind.
SCALED_KINDS = {
    (kind.api_version.partition("/")[0], kind.kind): kind for kind in (*WORKLOADS, *CUSTOM_WORKLOADS)
}


class Unreadable(Exception):
    """The index cannot vouch for a kind. Raised rather than answering as if there were no such objects."""


class ClusterView:
    # Why each of these kinds is cold or stale.
    unreadable: dict[type[Record], str]
    # Kinds whose watch has expired. They still answer, and may have missed the last changes.
    relisting: set[type[Record]]
    # Kinds of which there may be more than it holds, so that a missing one proves nothing.
    partial: set[type[Record]]
    # By kind and namespace, the names of objects that exist and could not be read.
    undecodable: Groups[tuple[type[Record], str], str]
    # Of the API server, such as 34; None if it is not known.
    minor_version: int | None
    # By API version and kind, whether discovery has shown a custom kind to have /scale.
    scalable: dict[tuple[str, str], bool]

    _records: Records
    _pods: PodIndex
    _owners: OwnerIndex
    _lookups: Lookups
    _selections: Selections
    _node_table: NodeTable | None
    # The nodes that have come, changed or gone since the table was made.
    _outdated: dict[str, None]
    # It is replaced and never cleared, so that work which a change has interrupted is not kept.
    _of_nodes: dict[Hashable, Any]

    def keys(self, kind: type[Record]) -> Iterator[tuple[str, str]]:
        return (
            (namespace, name) for namespace, names in self._records.get(kind, {}).items() for name in names
        )

    def namespaces(self, kind: type[Record]) -> Collection[str]:
        return self._records.get(kind, {}).keys()

    def count(self, kind: type[Record]) -> int:
        return sum(map(len, self._records.get(kind, {}).values()))

    def require(self, *kinds: type[Record]) -> None:
        """Raises Unreadable if any of these kinds is cold or stale."""
        if self.unreadable:
            for kind in kinds:
                if kind in self.unreadable:
                    raise Unreadable(f"{kind.kind} objects cannot be read ({self.unreadable[kind]})")

    def is_complete(self, kind: type[Record], namespace: str = "") -> bool:
        """Returns whether the absence of such an object from the index proves that there is none."""
        return not (kind in self.unreadable or kind in self.partial or self.undecodable[kind, namespace])

    def seen(self, kind: type[R], namespace: str = "") -> Mapping[str, R]:
        """Returns what the index holds, however stale or partial that is."""
        return self._records.get(kind, _NONE).get(namespace, _NONE)  # type: ignore[return-value]

    def named(self, kind: type[R], namespace: str = "") -> Mapping[str, R]:
        """Returns the objects by name, or raises Unreadable if some may be wrong or missing."""
        checkpoint()
        if self.unreadable:
            self.require(kind)
        if names := self.undecodable[kind, namespace]:
            raise Unreadable(f'{kind.kind} "{min(names)}" cannot be decoded')
        return self.seen(kind, namespace)

    def all(self, kind: type[R], namespace: str = "") -> Collection[R]:
        return self.named(kind, namespace).values()

    def tightest(self, kind: type[L], namespace: str) -> Collection[L]:
        """Returns the namespace's quotas or LimitRanges. Where there are many, only the tightest are returned."""
        records = self.named(kind, namespace)
        if (kept := self._lookups.tightest.get((kind, namespace))) is not None:
            return kept
        if len(records) <= KEPT:
            return records.values()
        kept = self._lookups.tightest[kind, namespace] = tightest_of(records.values())
        return kept

    @property
    def pods(self) -> PodIndex:
        self.require(Pod)
        return self._pods

    @property
    def node_table(self) -> NodeTable:
        nodes, usage = self.named(Node), self.pods.node_usage
        if self._node_table is None:
            self._node_table = NodeTable(nodes.values(), usage)
        elif self._outdated:
            self._node_table = self._node_table.patched({name: nodes.get(name) for name in self._outdated})
            self._outdated = {}
        return self._node_table

    def selection(
        self, namespace: str, selector: Selector | None, without: Set[Pod] = frozenset()
    ) -> Selection:
        """Returns the counts of the pods that are selected. They may change at the next checkpoint."""
        if selector is None:
            return Selection()
        pods = self.pods.by_labels
        if (found := self._selections.get(namespace, selector)) is None:
            if len(few := list(islice(pods.matching(namespace, selector), FEW + 1))) <= FEW:
                return Selection(pod for pod in few if pod not in without)
            before, found = self._selections.changes, self._count(namespace, selector)
            # A change at a checkpoint in the count may be missing from it.
            if self._selections.changes == before:
                self._selections.keep(namespace, selector, found)
        held = self.seen(Pod, namespace)
        if gone := [pod for pod in without if held.get(pod.name) is pod and selector.matches(pod.labels)]:
            found = found.copy()
            for pod in gone:
                found.add(pod, -1)
        return found

    def _count(self, namespace: str, selector: Selector) -> Selection:
        return Selection(self.pods.by_labels.matching(namespace, selector))

    def of_nodes(self, key: Hashable, work: Callable[["ClusterView"], T]) -> T:
        """Returns the result of work that reads only the NODE_KINDS. It is kept until one of those changes."""
        if key not in (kept := self._of_nodes):
            kept[key] = work(self)
        return cast("T", kept[key])

    def by_uid(self, uid: str) -> PodOwner | None:
        return self._owners.by_uid.get(uid)

    def revisions(self, uid: str) -> list[ReplicaSet]:
        """Returns a Deployment's ReplicaSets, oldest first."""
        checkpoint()
        self.require(ReplicaSet)
        sets = (cast("ReplicaSet", self._owners.by_uid[child]) for child in self._owners.revisions[uid])
        return sorted(sets, key=lambda replica_set: (replica_set.created, replica_set.name))

    def serves_apart(self, workload: PodOwner) -> bool:
        """Returns whether it is a custom kind with several running ReplicaSets, which may not all get traffic."""
        sets = self._owners.revisions[workload.uid] if workload.is_custom else ()
        return sum(bool(self.pods_of(uid)) for uid in sets) > 1

    def pods_of(self, uid: str) -> Collection[Pod]:
        """Returns the active pods that an object owns directly."""
        return self.pods.active_by_owner[uid]

    def active_pods(self, uid: str) -> list[Pod]:
        """Returns a workload's active pods, through its ReplicaSets if it has any."""
        return list(self._each_active_pod(uid))

    def count_ready(self, uid: str, at_most: int) -> int:
        """Returns how many of a workload's active pods are ready, and stops counting at `at_most`."""
        return len(list(islice((pod for pod in self._each_active_pod(uid) if pod.ready), at_most)))

    def _each_active_pod(self, uid: str) -> Iterator[Pod]:
        checkpoint()
        self.require(ReplicaSet)
        return chain.from_iterable(map(self.pods_of, (uid, *self._owners.revisions[uid])))

    def orphan_pods(self, namespace: str, selector: Selector) -> list[Pod]:
        return [
            pod
            for pod in self.pods.by_labels.matching(namespace, selector)
            if pod.owner is None and pod.active
        ]

    def orphan_replica_sets(self, namespace: str, selector: Selector) -> list[ReplicaSet]:
        return [s for s in self.all(ReplicaSet, namespace) if s.owner is None and selector.matches(s.labels)]

    @property
    def templates(self) -> LabelIndex[str]:
        """Returns the uids of workloads by their template's labels. A Deployment stands for its ReplicaSets."""
        self.require(*BUILT_IN_OWNERS)
        return self._owners.by_template

    @property
    def unsettled(self) -> Groups[str, str]:
        """Returns, by namespace, the uids of workloads and deleted owners that lack pods or have others."""
        self.require(Pod, *BUILT_IN_WORKLOADS)
        return self._owners.unsettled

    @property
    def custom_revisions(self) -> Groups[str, str]:
        """Returns, by namespace, the uids of the ReplicaSets that a custom kind owns."""
        return self._owners.custom_revisions

    @property
    def cluster_autoscalers(self) -> Groups[str, str]:
        """Returns, by namespace, the uids of the workloads that run cluster-autoscaler."""
        return self._owners.cluster_autoscalers

    @property
    def autoscaled_nodes(self) -> Groups[str, str]:
        return self._lookups.autoscaled_nodes

    @property
    def virtual_nodes(self) -> Groups[str, str]:
        return self._lookups.virtual_nodes

    @property
    def unusual_nodes(self) -> list[Node]:
        """Returns the nodes that are not ready, or that use a field which is not modelled."""
        nodes = self.named(Node)
        return [nodes[name] for name in sorted(self._lookups.unusual_nodes[None])]

    def unclaimed_volumes(self, storage_class: str) -> Iterator[PersistentVolume]:
        return map(self.named(PersistentVolume).__getitem__, self._lookups.unclaimed_volumes[storage_class])

    def claimed_by(self, pool: str) -> Resources:
        """Returns what counts against a NodePool's limits. Its own status lags, so its claims are added up."""
        return self._lookups.claimed[pool].get(None, {})

    def claims_of(self, pool: str) -> list[NodeClaim]:
        """Returns the launched claims that are not being deleted."""
        lookups = self._lookups
        return [claim for name in lookups.claimed_types[pool] for claim in lookups.typed_claims[pool, name]]

    def claims_by_type(self, pool: str) -> dict[str, NodeClaim]:
        """Returns, for each instance type, a launched claim that is as the pool would make one today."""
        lookups = self._lookups
        each = (
            (c for c in lookups.typed_claims[pool, name] if not c.drifted)
            for name in lookups.claimed_types[pool]
        )
        return {
            claim.instance_type: claim
            for claims in each
            if (claim := next(claims, None)) and claim.instance_type
        }

    @property
    def claimed_types(self) -> Iterable[str]:
        return self._lookups.pools_by_type

    def claim_of_type(self, name: str) -> NodeClaim | None:
        """Returns a launched claim of that instance type, in any pool."""
        pool = next(iter(self._lookups.pools_by_type[name]), None)
        return None if pool is None else next(iter(self._lookups.typed_claims[pool, name]))

    def starting_claims(self, pool: str) -> Collection[NodeClaim]:
        return self._lookups.starting_claims[pool]

    @property
    def marked_claims(self) -> Groups[str, NodeClaim]:
        """Returns, by node, the claims that Karpenter has to replace."""
        return self._lookups.marked_claims

    def belongs_to_node(self, pod: Pod) -> bool:
        """Returns whether it is a static pod or a DaemonSet's, which has no other node to go to."""
        owner = self.by_uid(pod.owner.uid) if pod.owner else None
        if owner is None and pod.owner and not self.is_complete(DaemonSet, pod.namespace):
            return pod.annotated.mirror or (pod.owner.api_version, pod.owner.kind) == (
                DaemonSet.api_version,
                DaemonSet.kind,
            )
        return pod.annotated.mirror or (owner is not None and owner.runs_on_each_node)

    def attachments_on(self, node: str) -> Collection[VolumeAttachment]:
        return self._lookups.attachments[node]

    @property
    def deleting_namespaces(self) -> Collection[str]:
        return self._lookups.deleting_namespaces[None]

    def budgets_selecting(self, namespace: str, labels: Mapping[str, str]) -> list[PodDisruptionBudget]:
        budgets = self.named(PodDisruptionBudget, namespace)
        candidates = (budgets[name] for name in sorted(self._lookups.budgets.candidates(namespace, labels)))
        return [budget for budget in candidates if budget.selects(labels)]

    def autoscaler_of(self, workload: Workload) -> HorizontalPodAutoscaler | None:
        """Returns the workload's HPA. Where there are several, each refuses to act, and this returns None."""
        found = self.autoscalers_on(workload.namespace, workload.scale_target)
        return found[0] if len(found) == 1 else None

    def autoscaler_of_owner(self, namespace: str, owner: Owner) -> HorizontalPodAutoscaler | None:
        found = self.autoscalers_on(namespace, ScaleTarget(owner.group, owner.kind, owner.name))
        return found[0] if len(found) == 1 else None

    def autoscalers_on(self, namespace: str, target: ScaleTarget) -> list[HorizontalPodAutoscaler]:
        autoscalers = self.named(HorizontalPodAutoscaler, namespace)
        return [autoscalers[name] for name in self._lookups.autoscalers[namespace, target]]

    def target_of(self, autoscaler: HorizontalPodAutoscaler) -> Workload | None:
        kind = SCALED_KINDS.get(autoscaler.target[:2])
        return self.named(kind, autoscaler.namespace).get(autoscaler.target.name) if kind else None

    def numbered_claims(self, namespace: str, prefix: str) -> dict[int, PersistentVolumeClaim]:
        """Returns, by ordinal, the claims that are named PREFIX-ORDINAL and are not being deleted."""
        claims = self.named(PersistentVolumeClaim, namespace)
        numbered = sorted(self._lookups.numbered_claims[namespace, prefix])
        return {ordinal: claims[name] for ordinal, name in numbered}

    def claim_usage(self, namespace: str) -> Resources:
        """Returns what the claims in the index cost a quota."""
        return self._lookups.claim_usage[namespace].get(None, {})
