"""The smaller indexes: of budgets, autoscalers, claims, nodes and namespaces."""

from collections.abc import MutableMapping
from typing import Any

from webhook.cluster.groups import Groups, SelectorIndex
from webhook.cluster.layer import Layered
from webhook.cluster.totals import Totals
from webhook.model.admission_objects import LimitRange, Namespace, ResourceQuota
from webhook.model.autoscalers import HorizontalPodAutoscaler, ScaleTarget
from webhook.model.budget import PodDisruptionBudget
from webhook.model.karpenter import NodeClaim
from webhook.model.node import Node
from webhook.model.quantity import UNIT
from webhook.model.storage import PersistentVolume, PersistentVolumeClaim, VolumeAttachment
from webhook.model.wire import Record
from webhook.model.workloads.scalable import split_ordinal


class Lookups(Layered):
    def __init__(self) -> None:
        self.budgets: SelectorIndex[str] = SelectorIndex()
        self.autoscalers: Groups[tuple[str, ScaleTarget], str] = Groups()
        self.claim_usage: Totals[None] = Totals()
        # Ordinals and names of claims, by namespace and by what comes before the ordinal.
        self.numbered_claims: Groups[tuple[str, str], tuple[int, str]] = Groups()
        # Names of nodes, by what adds such nodes and by what sort of virtual node they are.
        self.autoscaled_nodes: Groups[str, str] = Groups()
        self.virtual_nodes: Groups[str, str] = Groups()
        # Those that are not ready, or that use a field which is not modelled.
        self.unusual_nodes: Groups[None, str] = Groups()
        # Of the NodeClaims that are not being deleted: by pool, those that are starting and each one's capacity;
        # and the launched ones by pool and instance type, with the types of each pool and the reverse.
        self.starting_claims: Groups[str, NodeClaim] = Groups()
        self.claimed: Totals[None] = Totals()
        self.typed_claims: Groups[tuple[str, str], NodeClaim] = Groups()
        self.claimed_types: Groups[str, str] = Groups()
        self.pools_by_type: Groups[str, str] = Groups()
        # By node, the claims that have drifted or are being deleted.
        self.marked_claims: Groups[str, NodeClaim] = Groups()
        # Their names, by StorageClass.
        self.unclaimed_volumes: Groups[str, str] = Groups()
        self.attachments: Groups[str, VolumeAttachment] = Groups()
        self.deleting_namespaces: Groups[None, str] = Groups()
        # By kind and namespace, what `tightest_of` has returned since the last change to one of those objects.
        self.tightest: MutableMapping[tuple[type[Record], str], list[Any]] = {}

    def update(self, record: Record, *, present: bool) -> None:
        if isinstance(record, PodDisruptionBudget) and record.spec.selector is not None:
            self.budgets.update(record.namespace, record.spec.selector, record.name, present=present)
        elif isinstance(record, HorizontalPodAutoscaler):
            self.autoscalers.update((record.namespace, record.target), record.name, present=present)
        elif isinstance(record, PersistentVolumeClaim) and not record.deleting:
            self.claim_usage.add(record.namespace, None, record.quota_cost, 1 if present else -1)
            prefix, ordinal = split_ordinal(record.name)
            if ordinal is not None:
                entry = (ordinal, record.name)
                self.numbered_claims.update((record.namespace, prefix), entry, present=present)
        elif isinstance(record, ResourceQuota | LimitRange):
            # A layer hides only a key that it has deleted, and the mapping under it may get this one later.
            self.tightest[type(record), record.namespace] = []
            del self.tightest[type(record), record.namespace]
        elif isinstance(record, Node):
            for groups, key in (
                (self.autoscaled_nodes, record.autoscaler),
                (self.virtual_nodes, record.virtual),
            ):
                groups.update(key, record.name, present=present and bool(key))
            self.unusual_nodes.update(
                None, record.name, present=present and bool(record.lost or record.unmodelled)
            )
        elif isinstance(record, NodeClaim):
            self._update_claim(record, present=present)
        elif isinstance(record, PersistentVolume) and record.unclaimed:
            self.unclaimed_volumes.update(record.storage_class, record.name, present=present)
        elif isinstance(record, VolumeAttachment):
            self.attachments.update(record.node, record, present=present)
        elif isinstance(record, Namespace) and record.deleting:
            self.deleting_namespaces.update(None, record.name, present=present)

    def _update_claim(self, claim: NodeClaim, *, present: bool) -> None:
        if claim.node and (claim.drifted or claim.deleted):
            self.marked_claims.update(claim.node, claim, present=present)
        if claim.launch and not claim.deleted:
            self.starting_claims.update(claim.pool, claim, present=present)
        if claim.capacity and not claim.deleted:
            self.claimed.add(claim.pool, None, {**claim.capacity, "nodes": UNIT}, 1 if present else -1)
            if self.typed_claims.update((claim.pool, claim.instance_type), claim, present=present):
                self.claimed_types.update(claim.pool, claim.instance_type, present=present)
                self.pools_by_type.update(claim.instance_type, claim.pool, present=present)
