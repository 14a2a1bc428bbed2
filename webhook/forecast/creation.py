"""Will the pods be created?"""

from collections.abc import Iterator

from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Cause, Ceiling, Stage, counting_others
from webhook.forecast.demand import Demand
from webhook.forecast.neighbours import lacks_replica_set
from webhook.forecast.ordinals import MissingOrdinals
from webhook.forecast.quota import REPLICA_SETS, PodRequest, QuotaUsage, cost_of, cost_under, exceeded
from webhook.forecast.refusals import claim_refusal, refusal_of
from webhook.forecast.reported import RefusalState, refusal_state, reported_refusal
from webhook.model.admission_objects import ResourceQuota
from webhook.model.quantity import UNIT
from webhook.model.workloads.scalable import Workload


def creation_ceilings(demand: Demand, cluster: ClusterView) -> Iterator[Ceiling]:
    have, workload = len(demand.own), demand.state.workload
    if demand.wanted <= have:
        return
    missing_ordinals = MissingOrdinals(workload, demand.own, cluster) if workload.has_ordinals else None
    creator = None if demand.pod.probed else demand.state.creator_of(demand.state.current)
    if refusal := refusal_of(demand.pod, cluster) or last_refusal(creator, cluster):
        yield Ceiling(Stage.REJECTED, have, refusal)
    elif missing_ordinals:
        for template in missing_ordinals.templates:
            refusal = claim_refusal(template, workload.namespace, cluster)
            if refusal and (more := missing_ordinals.fillable_without(template)) < missing_ordinals.count:
                yield Ceiling(Stage.REJECTED, have + more, refusal)
    usage = demand.usage.without(demand.removed_first + demand.removed_during)
    for quota in usage.quotas:
        # Such objects come and go, so only a quota that allows none is a lasting stop.
        if quota.hard.get(workload.creates_first) == 0:
            yield Ceiling(Stage.QUOTA, have, exceeded(quota, {workload.creates_first: UNIT}), quota.name)
            continue
        ceiling = _replica_set_ceiling(quota, demand, cluster) or _pod_ceiling(
            quota, usage, demand, missing_ordinals
        )
        if ceiling:
            yield ceiling


def last_refusal(source: Workload | None, cluster: ClusterView) -> Cause | None:
    """Returns the policy that refused a workload's last pod, if that still stands."""
    if not (source and source.failure):
        return None
    standing = refusal_state(source.failure, source.failing_since, source.namespace, cluster)
    return reported_refusal(source.failure) if standing is RefusalState.STANDS else None


def _replica_set_ceiling(quota: ResourceQuota, demand: Demand, cluster: ClusterView) -> Ceiling | None:
    if quota.scopes or REPLICA_SETS not in quota.hard or not lacks_replica_set(demand.state):
        return None
    workload = demand.state.workload
    staying = demand.neighbours.staying_replica_sets(workload.namespace, best_case=demand.assumed.best_case)
    own = {replica_set.uid for replica_set in cluster.revisions(workload.uid) if not replica_set.deleting}
    stored = (len(staying) + len(own - staying)) * UNIT
    needs = demand.usage.exceeded_keys(quota, {REPLICA_SETS: stored + UNIT})
    if not needs:
        return None
    cause = counting_others(exceeded(quota, needs), demand.ahead if stored < quota.hard[REPLICA_SETS] else "")
    return Ceiling(Stage.QUOTA, 0, cause, quota.name)


def _pod_ceiling(
    quota: ResourceQuota, usage: QuotaUsage, demand: Demand, missing_ordinals: MissingOrdinals | None
) -> Ceiling | None:
    missing, spec = demand.wanted - len(demand.own), demand.pod.spec
    request = (
        PodRequest(spec, missing, missing_ordinals.claim_cost)
        if missing_ordinals
        else PodRequest(spec, missing)
    )
    needs = usage.exceeded_keys(quota, cost_of(request, missing, quota))
    if not needs:
        return None
    if demand.surge:
        # A quota that only just holds the result would still stop the rollout on its way there.
        cost = cost_under(quota, spec)
        costs = [cost, *(cost_under(quota, old.spec) for old in demand.removed_during)]
        peak = {key: cost[key] * missing + max(c.get(key, 0) for c in costs) * demand.surge for key in cost}
        needs = usage.exceeded_keys(quota, peak)
    cause = counting_others(exceeded(quota, needs), demand.ahead)
    return Ceiling(Stage.QUOTA, len(demand.own) + usage.fitting(quota, request), cause, quota.name)
