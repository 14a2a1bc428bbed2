"""Will the pods be created?"""

from bisect import bisect_left
from collections.abc import Iterator

from msgspec.structs import replace

from webhook.cluster.index import Cluster
from webhook.forecast.causes import Basis, Cause, Ceiling, Stage, listed
from webhook.forecast.demand import Demand
from webhook.forecast.ordinals import Vacancies
from webhook.forecast.quota import REPLICA_SETS, Ledger, cost_under, exceeded
from webhook.forecast.refusals import claim_refusal, refusal_of
from webhook.forecast.reported import Standing, reported_refusal, standing_of
from webhook.model.gates import Quota
from webhook.model.quantity import UNIT, Resources, add_to
from webhook.model.storage import Claim
from webhook.model.workloads import Deployment, ReplicaSet, StatefulSet, Workload, owned_by_deployment


def creation_ceilings(demand: Demand, cluster: Cluster) -> Iterator[Ceiling]:
    have, workload = len(demand.own), demand.family.workload
    if demand.wanted <= have:
        return
    vacancies = Vacancies(workload, demand.own, cluster) if isinstance(workload, StatefulSet) else None
    if refusal := cluster.remember(
        (refusal_of, demand.pod), lambda: refusal_of(demand.pod, cluster)
    ) or _last_refusal(demand, cluster):
        yield Ceiling(Stage.REJECTED, have, refusal)
    elif vacancies:
        for template in vacancies.templates:
            refusal = claim_refusal(template, workload.namespace, cluster)
            if refusal and (more := vacancies.fillable_without(template)) < vacancies.count:
                yield Ceiling(Stage.REJECTED, have + more, refusal)
    ledger = demand.ledger.without(demand.gone + demand.going)
    for quota in ledger.quotas:
        ceiling = _replica_set_ceiling(quota, demand, cluster) or _pod_ceiling(
            quota, ledger, demand, vacancies, cluster
        )
        if ceiling:
            yield ceiling


def qualified(cause: Cause, demand: Demand) -> Cause:
    """Returns a quota's cause with what it assumes about other workloads."""
    if not demand.ahead:
        return cause
    fact = f"{cause.fact}, counting the pods still to come for {listed(demand.ahead)}"
    return replace(cause, fact=fact).resting_on(Basis.UNMADE_PODS)


def _last_refusal(demand: Demand, cluster: Cluster) -> Cause | None:
    source: Workload | None = demand.family.workload
    if isinstance(source, Deployment):
        source = demand.family.current.replica_set
    if not (source and source.failure):
        return None
    standing = standing_of(source.failure, source.failing_since, source.namespace, cluster)
    return reported_refusal(source.failure) if standing is Standing.STANDS else None


def _replica_set_ceiling(quota: Quota, demand: Demand, cluster: Cluster) -> Ceiling | None:
    family = demand.family
    if quota.scopes or REPLICA_SETS not in quota.hard:
        return None
    if not isinstance(family.workload, Deployment) or family.current.replica_set:
        return None
    sets = cluster.all(ReplicaSet, family.workload.namespace)
    needed = (sum(_stays(replica_set, demand, cluster) for replica_set in sets) + 1) * UNIT
    if needed <= quota.hard[REPLICA_SETS]:
        return None
    return Ceiling(Stage.QUOTA, 0, exceeded(quota, {REPLICA_SETS: needed}))


def _stays(replica_set: ReplicaSet, demand: Demand, cluster: Cluster) -> bool:
    """Returns False for a set that follows its deleted Deployment, or that the end of a rollout may prune."""
    if replica_set.deleting or not (replica_set.owner and owned_by_deployment(replica_set)):
        return not replica_set.deleting
    uid = replica_set.owner.uid
    if uid == demand.family.workload.uid:
        return True
    owner = cluster.by_uid(uid)
    deleted = owner.deleting if owner else Deployment not in cluster.partial
    return not (deleted or (demand.assumed.best_case and uid in cluster.unsettled[replica_set.namespace]))


def _claim_usage(demand: Demand, cluster: Cluster) -> Resources:
    """Returns what the namespace's claims use. At best, the claims of pods that make way go with them."""
    namespace = demand.pod.namespace
    usage, claims = dict(cluster.claim_usage(namespace)), cluster.seen(Claim, namespace)
    pods = demand.assumed.vacating if demand.assumed.best_case else ()
    for name in {name for pod in pods if pod.namespace == namespace for name in pod.claims} & claims.keys():
        add_to(usage, claims[name].quota_cost, 0 if claims[name].deleting else -1)
    return usage


def _pod_ceiling(
    quota: Quota, ledger: Ledger, demand: Demand, vacancies: Vacancies | None, cluster: Cluster
) -> Ceiling | None:
    cost, missing = cost_under(quota, demand.pod.spec), demand.wanted - len(demand.own)
    stored = _claim_usage(demand, cluster) if vacancies and vacancies.templates else {}

    def overdraft(pods: int) -> dict[str, int]:
        extra = vacancies.claim_cost(pods) if vacancies and not quota.scopes else {}
        if extra:
            extra = {key: amount + stored.get(key, 0) for key, amount in extra.items()}
        add_to(extra, cost, pods)
        return ledger.overdraft(quota, extra)

    needs = overdraft(missing)
    if not needs:
        return None
    most = ledger.copies(quota, demand.pod.spec, missing)
    fits = bisect_left(range(1, most + 1), True, key=lambda pods: bool(overdraft(pods)))
    if demand.surge:
        # A quota that only just holds the result would still stop the rollout on its way there.
        costs = [
            cost,
            *(cost_under(quota, spec) for spec in {id(p.spec): p.spec for p in demand.going}.values()),
        ]
        peak = {key: cost[key] * missing + max(c.get(key, 0) for c in costs) * demand.surge for key in cost}
        needs = ledger.overdraft(quota, peak)
    return Ceiling(Stage.QUOTA, len(demand.own) + fits, qualified(exceeded(quota, needs), demand))
