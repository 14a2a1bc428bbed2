"""Other workloads that are on the move. A forecast is about where they will have come to rest."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from webhook.cluster.index import RUNNERS, Cluster
from webhook.forecast.new_pod import new_pod
from webhook.forecast.quota import Ledger
from webhook.forecast.refusals import refusal_of
from webhook.forecast.revisions import Family, family_of
from webhook.model.health import Reason
from webhook.model.pod import Pod
from webhook.model.workloads import Deployment, StatefulSet, Workload, ordinal_of


class Turn(NamedTuple):
    """What one of many workloads finds, once those before it have had their pods."""

    ledger: Ledger
    ahead: list[str]
    leaving: frozenset[Pod]


def settled_ledger(workload: Workload, cluster: Cluster) -> tuple[Ledger, list[str]]:
    """Usage once the others have shed and made their pods, and those that were charged for unmade ones."""
    ledger = Ledger(workload.namespace, cluster)
    if not ledger.quotas:
        return ledger, []
    growing: list[tuple[Family, int]] = []
    for uid in cluster.unsettled[workload.namespace]:
        if uid != workload.uid:
            family, leaving = _departures(uid, cluster)
            ledger = ledger.without(leaving)
            _resize_rolling_set(ledger, family, leaving, cluster)
            if family and _creates_at_once(family):
                growing.append((family, family.workload.replicas - len(family.pods) + len(leaving)))
    charged = []
    for family, missing in sorted(growing, key=lambda entry: entry[0].workload.name):
        if missing > 0 and refusal_of(pod := new_pod(family, cluster), cluster) is None:
            coming = ledger.copies_under_all(pod.spec, missing)
            ledger.charge(pod.spec, coming)
            charged += [f'"{family.workload.name}"'] if coming else []
    return ledger, charged


def in_turn(workloads: Sequence[Workload], cluster: Cluster, leaving: frozenset[Pod]) -> Iterator[Turn]:
    """A turn for each of these workloads of one namespace, in one pass. Each is good until the next is taken."""
    ledger = Ledger(workloads[0].namespace, cluster)
    moving = {uid: _departures(uid, cluster) for uid in cluster.unsettled[workloads[0].namespace]}
    ledger = ledger.without(pod for _, pods in moving.values() for pod in pods)
    judged = {workload.uid for workload in workloads}
    for uid, (family, shed) in moving.items():
        if uid not in judged:
            _resize_rolling_set(ledger, family, shed, cluster)
    wants = {}
    for uid, (family, shed) in moving.items() if ledger.quotas else ():
        missing = family.workload.replicas - len(family.pods) + len(shed) if family else 0
        if family and missing > 0 and refusal_of(pod := new_pod(family, cluster), cluster) is None:
            wants[uid] = (pod.spec, missing)
    # A quota that is raised must hold all of them, whichever is asked about.
    for spec, missing in wants.values():
        ledger.promise(spec, missing)
    ahead: list[str] = []
    for workload in workloads:
        family, shed = moving.get(workload.uid, (None, []))
        spec, missing = wants.get(workload.uid, (workload.template.spec, 0))
        ledger.promise(spec, -missing)
        own = ledger.without(())
        for other in shed:
            own.charge(other.spec, 1)
        yield Turn(own, ahead, leaving.difference(family.pods) if family and shed else leaving)
        made = ledger.copies_under_all(spec, missing) if family and not _stuck(family) else 0
        ledger.charge(spec, made)
        ledger.promise(spec, missing - made)
        ahead += [f'"{workload.name}"'] if made else []


def leaving_nodes(cluster: Cluster, but: str = "") -> Iterator[Pod]:
    """Pods in any namespace that may be about to give up their place, but for those of one workload."""
    yield from in_deleted_namespaces(cluster)
    for uid in [uid for namespace in cluster.unsettled for uid in cluster.unsettled[namespace] if uid != but]:
        family, leaving = _departures(uid, cluster)
        if family is None:
            yield from leaving
        elif leaving or _to_be_replaced(family):
            # Which pods a controller picks can be a tie, so any of them may go.
            yield from family.pods


def in_deleted_namespaces(cluster: Cluster) -> list[Pod]:
    return [
        pod
        for namespace in cluster.deleting_namespaces
        for pod in cluster.seen(Pod, namespace).values()
        if pod.active
    ]


def may_add_pods(workload: Workload, cluster: Cluster) -> bool:
    return not (workload.deleting or _stuck(family_of(workload, workload, cluster)))


def _departures(uid: str, cluster: Cluster) -> tuple[Family | None, list[Pod]]:
    """A neighbour, unless it has been deleted, and as many of its pods as it is going to remove."""
    workload = cluster.by_uid(uid)
    if not isinstance(workload, Workload) or workload.deleting:
        # An owner of a kind that we could not read may well be there.
        unread = () if workload else [kind.kind for kind in RUNNERS if not cluster.is_complete(kind)]
        return None, [pod for pod in cluster.active_pods(uid) if pod.owner and pod.owner.kind not in unread]
    family = family_of(workload, workload, cluster)
    if not isinstance(workload, Deployment):
        waits = isinstance(workload, StatefulSet) and workload.ordered and _stuck(family)
        return family, [] if waits else family.pods[workload.replicas :]
    if _stuck(family):
        sized = [(revision.pods, revision.replica_set) for revision in family.revisions]
        return family, [pod for pods, owner in sized if owner for pod in pods[owner.replicas :]]
    return family, family.old_pods + family.current.pods[workload.replicas :]


def _to_be_replaced(family: Family) -> list[Pod]:
    """Returns the old pods that a StatefulSet is going to replace, one for one."""
    workload = family.workload
    if not isinstance(workload, StatefulSet) or workload.strategy.type == "OnDelete" or _stuck(family):
        return []
    first = workload.first_ordinal + workload.strategy.rolling_update.partition
    return [pod for pod in family.old_pods if (ordinal_of(pod.name, workload.name) or 0) >= first]


def _resize_rolling_set(ledger: Ledger, family: Family | None, shed: list[Pod], cluster: Cluster) -> None:
    """Charges new pods in place of old ones where that frees something. A set that only grows is overtaken."""
    if family and ledger.quotas and (old := set(_to_be_replaced(family)).difference(shed)):
        spec = new_pod(family, cluster).spec
        for pod in old:
            if any(spec.quota_cost.get(key, 0) < amount for key, amount in pod.spec.quota_cost.items()):
                ledger.charge(pod.spec, -1)
                ledger.charge(spec, 1)


def _stuck(family: Family) -> bool:
    workload = family.workload
    troubles = [pod.trouble for pod in family.current.pods if pod.trouble]
    return workload.observed and (
        bool(workload.failure)
        or (isinstance(workload, Deployment) and workload.paused)
        or any(trouble.lasting or trouble.reason is Reason.UNSCHEDULABLE for trouble in troubles)
    )


def _creates_at_once(family: Family) -> bool:
    """One that goes pod by pod, or is backing off from a refusal, is overtaken by the write at hand."""
    workload = family.workload
    if isinstance(workload, StatefulSet) and (workload.ordered or workload.claim_templates):
        return False
    return not (workload.failure or _stuck(family) or (isinstance(workload, Deployment) and workload.paused))
