"""Will the pods be created?"""

from bisect import bisect_left
from collections.abc import Iterator

from msgspec.structs import replace

from webhook.cluster.index import Cluster
from webhook.forecast.causes import Cause, Ceiling, Stage, listed
from webhook.forecast.demand import Demand
from webhook.forecast.ordinals import Vacancies
from webhook.forecast.quota import Ledger, cost_under, exceeded
from webhook.forecast.refusals import claim_refusal, refusal_of, reported_refusal
from webhook.model.gates import Quota
from webhook.model.quantity import UNIT, add_to
from webhook.model.workloads import Deployment, ReplicaSet, StatefulSet, Workload

_REPLICA_SETS = "count/replicasets.apps"


def creation_ceilings(demand: Demand, cluster: Cluster) -> Iterator[Ceiling]:
    have, workload = len(demand.own), demand.family.workload
    if demand.wanted <= have:
        return
    vacancies = Vacancies(workload, demand.own, cluster) if isinstance(workload, StatefulSet) else None
    if refusal := cluster.remember(
        (refusal_of, demand.pod), lambda: refusal_of(demand.pod, cluster)
    ) or reported_refusal(_last_failure(demand)):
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
    """A quota's cause, with what it assumes about the pod and about other workloads."""
    if not demand.ahead:
        return replace(cause, certain=demand.pod.certain)
    others = listed(demand.ahead)
    return replace(cause, fact=f"{cause.fact}, counting the pods still to come for {others}", certain=False)


def _last_failure(demand: Demand) -> str:
    source: Workload | None = demand.family.workload
    if isinstance(source, Deployment):
        source = demand.family.current.replica_set
    return source.failure if source else ""


def _replica_set_ceiling(quota: Quota, demand: Demand, cluster: Cluster) -> Ceiling | None:
    family = demand.family
    if quota.scopes or _REPLICA_SETS not in quota.hard:
        return None
    if not isinstance(family.workload, Deployment) or family.current.replica_set:
        return None
    needed = (len(cluster.all(ReplicaSet, family.workload.namespace)) + 1) * UNIT
    if needed <= quota.hard[_REPLICA_SETS]:
        return None
    return Ceiling(Stage.QUOTA, 0, exceeded(quota, {_REPLICA_SETS: needed}))


def _pod_ceiling(
    quota: Quota, ledger: Ledger, demand: Demand, vacancies: Vacancies | None, cluster: Cluster
) -> Ceiling | None:
    cost, missing = cost_under(quota, demand.pod.spec), demand.wanted - len(demand.own)

    def overdraft(pods: int) -> dict[str, int]:
        extra = vacancies.claim_cost(pods) if vacancies and not quota.scopes else {}
        if extra:
            stored = cluster.claim_usage(quota.namespace)
            extra = {key: amount + stored.get(key, 0) for key, amount in extra.items()}
        add_to(extra, cost, pods)
        return ledger.overdraft(quota, extra)

    needs = overdraft(missing)
    if not needs:
        return None
    fits = bisect_left(range(1, missing + 1), True, key=lambda pods: bool(overdraft(pods)))
    if demand.surge:
        # A quota that only just holds the result would still stop the rollout on its way there.
        costs = [
            cost,
            *(cost_under(quota, spec) for spec in {id(p.spec): p.spec for p in demand.going}.values()),
        ]
        peak = {key: cost[key] * missing + max(c.get(key, 0) for c in costs) * demand.surge for key in cost}
        needs = ledger.overdraft(quota, peak)
    return Ceiling(Stage.QUOTA, len(demand.own) + fits, qualified(exceeded(quota, needs), demand))
