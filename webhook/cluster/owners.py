"""Every way in which forecasts look workloads up."""

from collections.abc import MutableMapping

from webhook.cluster.groups import Groups, LabelIndex
from webhook.cluster.layer import Layered
from webhook.cluster.pods import PodIndex
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.replica_set import ReplicaSet
from webhook.model.workloads.scalable import Workload


class OwnerIndex(Layered):
    def __init__(self) -> None:
        self.by_uid: MutableMapping[str, PodOwner] = {}
        self.by_template: LabelIndex[str] = LabelIndex()
        self.revisions: Groups[str, str] = Groups()
        # The rest is by namespace.
        self.unsettled: Groups[str, str] = Groups()
        self.cluster_autoscalers: Groups[str, str] = Groups()
        self.custom_revisions: Groups[str, str] = Groups()

    def update(self, old: PodOwner | None, new: PodOwner | None, pods: PodIndex) -> None:
        """Replaces one version of a workload with another. None stands for no workload."""
        # Most writes leave the labels alone, and those are the costly part.
        same = old and new and _identity(old) == _identity(new)
        if old and new and same and _is_filed_alike(old, new):
            self.by_uid[new.uid] = new
            self.settle(new.namespace, new.uid, pods)
            return
        for record, present in ((old, False), (new, True)):
            if record:
                if not (same or record.revision_of):
                    self.by_template.update(record.namespace, record.pod_labels, record.uid, present=present)
                self._account(record, present=present)
                if present or not same:
                    for uid in {record.uid, (record.revision_of or record).uid}:
                        self.settle(record.namespace, uid, pods)

    def _account(self, record: PodOwner, *, present: bool) -> None:
        if present:
            self.by_uid[record.uid] = record
        else:
            self.by_uid.pop(record.uid, None)
        if parent := record.revision_of:
            self.revisions.update(parent.uid, record.uid, present=present)
            self.unsettled.update(record.namespace, record.uid, present=False)
        elif isinstance(record, Workload):
            if isinstance(record, ReplicaSet) and record.owner:
                self.custom_revisions.update(record.namespace, record.uid, present=present)
                self.revisions.update(record.owner.uid, record.uid, present=present)
            if record.replicas and (record.template.autoscaler_flags or "cluster-autoscaler" in record.name):
                self.cluster_autoscalers.update(record.namespace, record.uid, present=present)

    def settle(self, namespace: str, uid: str, pods: PodIndex) -> None:
        """Notes whether a workload, or the one that it is a revision of, has the pods that it asks for."""
        workload = self.by_uid.get(uid)
        if workload and (parent := workload.revision_of):
            uid, workload = parent.uid, self.by_uid.get(parent.uid)
        sets = (owner for owner in self.revisions[uid] if workload or self.by_uid[owner].revision_of)
        counts = [len(pods.active_by_owner[owner]) for owner in (uid, *sets)]
        if isinstance(workload, Workload) and not workload.deleting:
            settled = (
                workload.observed and sum(counts) == max(counts) == workload.replicas and not workload.rolling
            )
        else:
            settled = not any(counts) or (workload is not None and not workload.deleting)
        self.unsettled.update(namespace, uid, present=not settled)


def _identity(record: PodOwner) -> object:
    return record.uid, record.pod_labels, record.owner, record.revision_of


def _is_filed_alike(old: PodOwner, new: PodOwner) -> bool:
    """Returns whether only `by_uid` and `unsettled` can tell two versions apart, as after a scale."""
    if not (isinstance(old, Workload) and isinstance(new, Workload)):
        return False
    return bool(old.replicas) == bool(new.replicas) and old.template.digest == new.template.digest
