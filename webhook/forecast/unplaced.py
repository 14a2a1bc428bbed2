"""Why a pod that exists has no node."""

import re
from collections import Counter
from contextlib import suppress

from webhook.cluster.index import Cluster, Unreadable
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.demand import Assumptions, Demand
from webhook.forecast.new_pod import NewPod
from webhook.forecast.placement.ceilings import placement_ceiling
from webhook.forecast.placement.confinement import contradiction, fixed_labels, rules_of
from webhook.forecast.placement.node_fit import NodeFit
from webhook.forecast.placement.obstacles import HOSTNAME, Kind, Obstacle, summarise
from webhook.forecast.placement.volumes import pin_of
from webhook.forecast.quota import Ledger
from webhook.forecast.remedies import REMEDIES
from webhook.forecast.revisions import Family
from webhook.model.health import Reason
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.selector import NotUnderstood
from webhook.model.storage import Claim

# The scheduler's words for what other workloads' pods cause, the likeliest nodes' first.
_WORDS = {
    "Insufficient ": Kind.RESOURCE,
    "Too many pods": Kind.SLOTS,
    "free ports": Kind.PORT,
    "existing pods anti-affinity": Kind.REPELLED,
    "pod anti-affinity": Kind.ANTI_AFFINITY,
    "pod affinity": Kind.AFFINITY,
    "topology spread": Kind.SKEWED,
}


def awaited_volume(pod: Pod, cluster: Cluster) -> Cause | None:
    """Returns the provisioner that has been asked for one of the pod's volumes, and has not made it."""
    for claim in _claims_of(pod, cluster):
        if claim.provisioner:
            return Cause(
                f'claim "{claim.name}" waits for provisioner "{claim.provisioner}" to make its volume',
                f"see that this provisioner is running, and run kubectl describe pvc {claim.name}",
            )
    return None


def unschedulable(pod: Pod, message: str, family: Family, cluster: Cluster) -> Cause:
    """Returns the scheduler's own words, but for taints, selectors and volumes, which it does not name."""
    pins = [pin for claim in _claims_of(pod, cluster) if (pin := pin_of(claim, cluster))]
    rules, fit = rules_of(pod.spec, pins), NodeFit(pod.spec)
    if cause := contradiction(rules):
        return cause
    bars: list[Obstacle | None] = []
    with suppress(NotUnderstood):
        tests = [fit.bar, *(pin.bar for pin in pins)]
        bars = [next(filter(None, (test(node) for test in tests)), None) for node in cluster.all(Node)]
    if bars and all(bars):
        return summarise(Counter(filter(None, bars)), fixed_labels(rules))
    fact = (
        re.split(r"\.? (no new claims to deallocate|preemption:)", message)[0].rstrip(".") or "no node fits"
    )
    taints = sorted({bar.detail for bar in bars if bar and bar.kind is Kind.TAINT and not bar.by_design})
    if taints:
        fact += f"; the pod does not tolerate {', '.join(taints[:3])}"
    if "persistentvolumeclaim" in fact.lower():
        return Cause(fact, "create the claim, or see why it is not bound")
    named = (Obstacle(kind, HOSTNAME) for words, kind in _WORDS.items() if words in message)
    general = next(
        (obstacle.remedy(fixed_labels(rules)) for obstacle in named), REMEDIES[Reason.UNSCHEDULABLE]
    )
    return Cause(fact, _forecast_remedy(pod, family, cluster) or general)


def _claims_of(pod: Pod, cluster: Cluster) -> list[Claim]:
    claims = cluster.seen(Claim, pod.namespace)
    return [claims[name] for name in pod.claims if name in claims]


def _forecast_remedy(pod: Pod, family: Family, cluster: Cluster) -> str:
    """Returns the remedy that a warning would give, if the pods in the index are enough to show the shortage."""
    placed = [other for other in family.pods if other.node]
    demand = Demand(
        family=family,
        pod=NewPod(pod.namespace, pod.labels, pod.spec, ambiguous=False, unmodelled="", learned=True),
        wanted=len(placed) + 1,
        own=placed,
        assumed=Assumptions(node_autoscaler=False),
        ledger=Ledger(pod.namespace, cluster),
        ahead=[],
    )
    with suppress(Unreadable):
        ceiling = placement_ceiling(demand, cluster)
        if ceiling and not ceiling.cause.basis & (Basis.ABSENCE | Basis.PREEMPTION):
            return ceiling.cause.remedy
    return ""
