"""Will the pods be created?"""

from collections.abc import Iterator

from msgspec.structs import replace

from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Cause, Ceiling, Stage, counting_others
from webhook.forecast.creation.quota import (
    REPLICA_SETS,
    PodRequest,
    QuotaUsage,
    also_raising,
    cost_of,
    cost_under,
    exceeded,
)
from webhook.forecast.creation.refusals import claim_refusal, refusal_of
from webhook.forecast.creation.reported import RefusalState, refusal_state, reported_refusal
from webhook.forecast.workloads.demand import Demand
from webhook.forecast.workloads.neighbours import lacks_replica_set
from webhook.forecast.workloads.ordinals import MissingOrdinals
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
    if not usage.quotas:
        return
    missing, spec = demand.wanted - have, demand.pod.spec
    request = (
        PodRequest(spec, missing, missing_ordinals.claim_cost)
        if missing_ordinals
        else PodRequest(spec, missing)
    )
    stops = [
        stop for quota in usage.quotas if (stop := _quota_ceiling(quota, usage, demand, request, cluster))
    ]
    if stops:
        # A quota that has room now may not have once the others are raised, and let waiting neighbours in.
        told = {stop.topic for stop in stops}
        every = usage.needs_of_all(lambda quota: cost_of(request, missing, quota))
        further = {name: needs for name, needs in every.items() if name not in told}
        yield from (replace(stop, cause=also_raising(stop.cause, further, stop.topic)) for stop in stops)


def _quota_ceiling(
    quota: ResourceQuota, usage: QuotaUsage, demand: Demand, request: PodRequest, cluster: ClusterView
) -> Ceiling | None:
    # Such objects come and go, so only a quota that allows none is a lasting stop.
    if quota.hard.get(key := demand.state.workload.creates_first) == 0:
        count, needs, ahead = len(demand.own), {key: UNIT}, ""
    elif first := _replica_set_needs(quota, demand, cluster):
        count, (needs, ahead) = 0, first
    elif needs := _pod_needs(quota, usage, demand, request):
        count, ahead = len(demand.own) + usage.fitting(quota, request), demand.ahead
    else:
        return None
    # The key that stops it first may not be the last.
    needs = usage.needs(quota, cost_of(request, request.pods, quota)) | needs
    return Ceiling(Stage.QUOTA, count, counting_others(exceeded(quota, needs), ahead), quota.name, needs)


def last_refusal(source: Workload | None, cluster: ClusterView) -> Cause | None:
    """Returns the policy that refused a workload's last pod, if that still stands."""
    if not (source and source.failure):
        return None
    standing = refusal_state(source.failure, source.failing_since, source.namespace, cluster)
    return reported_refusal(source.failure) if standing is RefusalState.STANDS else None


def _replica_set_needs(
    quota: ResourceQuota, demand: Demand, cluster: ClusterView
) -> tuple[dict[str, int], str] | None:
    """Returns what the quota lacks for a Deployment's next ReplicaSet, and the workloads that take it first."""
    if quota.scopes or REPLICA_SETS not in quota.hard or not lacks_replica_set(demand.state):
        return None
    workload = demand.state.workload
    staying = demand.neighbours.staying_replica_sets(workload.namespace, best_case=demand.assumed.best_case)
    own = {replica_set.uid for replica_set in cluster.revisions(workload.uid) if not replica_set.deleting}
    stored = (len(staying) + len(own - staying)) * UNIT
    needs = demand.usage.exceeded_keys(quota, {REPLICA_SETS: stored + UNIT})
    return (needs, demand.ahead if stored < quota.hard[REPLICA_SETS] else "") if needs else None


def _pod_needs(
    quota: ResourceQuota, usage: QuotaUsage, demand: Demand, request: PodRequest
) -> dict[str, int]:
    missing, spec = request.pods, request.spec
    needs = usage.exceeded_keys(quota, cost_of(request, missing, quota))
    if needs and demand.surge:
        # A quota that only just holds the result would still stop the rollout on its way there.
        cost = cost_under(quota, spec)
        costs = [cost, *(cost_under(quota, old.spec) for old in demand.removed_during)]
        peak = {key: cost[key] * missing + max(c.get(key, 0) for c in costs) * demand.surge for key in cost}
        needs = usage.exceeded_keys(quota, peak)
    return needs
