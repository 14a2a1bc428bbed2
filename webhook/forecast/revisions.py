"""Which of a workload's pods come from which template."""

import msgspec
from msgspec.structs import replace

from webhook.cluster.index import Cluster
from webhook.model.health import Reason, Trouble
from webhook.model.pod import Pod
from webhook.model.template import HASH_LABEL, Template
from webhook.model.workloads import DEFAULT_DEADLINE, Deployment, ReplicaSet, StatefulSet, Workload

REVISION_LABEL = "controller-revision-hash"
# Stands for the hash of a revision that the controller has yet to create.
_NEXT = "(next)"


class Revision(msgspec.Struct, frozen=True, eq=False):
    # None for an idle ReplicaSet and a StatefulSet's earlier revisions, whose templates we do not hold.
    template: Template | None
    pods: list[Pod]
    replica_set: ReplicaSet | None = None


class Family(msgspec.Struct, frozen=True):
    """A workload as a write would leave it, with the active pods that it has now."""

    workload: Workload
    current: Revision
    # Oldest first.
    old: list[Revision]
    # Of the next pod.
    labels: dict[str, str]

    @property
    def revisions(self) -> list[Revision]:
        return [*self.old, self.current]

    @property
    def old_pods(self) -> list[Pod]:
        return [pod for revision in self.old for pod in revision.pods]

    @property
    def pods(self) -> list[Pod]:
        return self.old_pods + self.current.pods


def family_of(workload: Workload, stored: Workload | None, cluster: Cluster) -> Family:
    """`stored` is the workload before the write, None if it is being created."""
    indexed = cluster.by_uid(workload.uid)
    if stored and isinstance(indexed, Workload) and indexed.template is stored.template is workload.template:
        # A scale, which changes nothing else about the family.
        family = cluster.remember((Family, workload.uid), lambda: _family(indexed, indexed, cluster))
        return replace(family, workload=workload)
    return _family(workload, stored, cluster)


def _family(workload: Workload, stored: Workload | None, cluster: Cluster) -> Family:
    if isinstance(workload, Deployment):
        return _deployment(workload, cluster, adopting=stored is None)
    pods = cluster.active_pods(workload.uid)
    if stored is None:
        selected = cluster.pods.by_labels.matching(workload.namespace, workload.selector)
        pods += [pod for pod in selected if pod.owner is None and pod.active]
    if isinstance(workload, StatefulSet):
        return _stateful_set(workload, stored, pods)
    # A ReplicaSet replaces no pod when its template changes.
    return Family(workload, Revision(workload.template, pods), [], workload.template.labels)


def _deployment(deployment: Deployment, cluster: Cluster, *, adopting: bool) -> Family:
    sets = cluster.revisions(deployment.uid)
    if adopting:
        orphans = (s for s in cluster.all(ReplicaSet, deployment.namespace) if s.owner is None)
        sets += [orphan for orphan in orphans if deployment.selector.matches(orphan.labels)]
    pods, labels = cluster.pods.active_by_owner, deployment.template.labels | {HASH_LABEL: _NEXT}
    revisions = [Revision(None if s.is_idle else s.template, list(pods[s.uid]), s) for s in sets]
    for revision, replica_set in zip(revisions, sets, strict=True):
        if replica_set.template.digest == deployment.template.digest:
            old = [other for other in revisions if other is not revision]
            if revision.template:
                return Family(deployment, revision, old, revision.template.labels)
            return Family(deployment, Revision(deployment.template, revision.pods, replica_set), old, labels)
    return Family(deployment, Revision(deployment.template, []), revisions, labels)


def _stateful_set(workload: StatefulSet, stored: Workload | None, pods: list[Pod]) -> Family:
    if not isinstance(stored, StatefulSet):
        return Family(workload, Revision(workload.template, pods), [], workload.template.labels)
    latest = [pod for pod in pods if pod.labels.get(REVISION_LABEL) == stored.update_revision]
    earlier = Revision(
        None, [pod for pod in pods if pod.labels.get(REVISION_LABEL) != stored.update_revision]
    )
    if stored.observed and stored.template.digest == workload.template.digest:
        labels = workload.template.labels | {REVISION_LABEL: stored.update_revision}
        return Family(workload, Revision(workload.template, latest), [earlier], labels)
    outdated = Revision(stored.template if stored.observed else None, latest)
    labels = workload.template.labels | {REVISION_LABEL: _NEXT}
    return Family(workload, Revision(workload.template, []), [earlier, outdated], labels)


def breakage(pod: Pod, workload: Workload | None, now: float) -> Trouble | None:
    """What is wrong with a placed pod, unless it may only be starting."""
    trouble = pod.trouble
    if trouble is None or trouble.reason in (Reason.UNSCHEDULABLE, Reason.GATED):
        return None
    patience = workload.deadline if isinstance(workload, Deployment) else DEFAULT_DEADLINE
    return trouble if trouble.lasting or now - pod.unready_since > patience else None


def failure_of(revision: Revision, workload: Workload, now: float) -> Trouble | None:
    """Why the revision's template is failing: some of its pods are broken, and none serves."""
    if any(pod.ready for pod in revision.pods):
        return None
    troubles = filter(None, (breakage(pod, workload, now) for pod in revision.pods))
    return min(troubles, key=lambda trouble: (list(Reason).index(trouble.reason), trouble.fact), default=None)
