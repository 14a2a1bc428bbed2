"""A scale-down does harm that the number does not show."""

from collections.abc import Iterator

from webhook.checks.base.change import Change
from webhook.checks.base.check import ChangeCheck, CheckDoc
from webhook.checks.base.finding import Finding
from webhook.checks.base.target import Target
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.controllers.deployment import way_back
from webhook.forecast.controllers.replica_set import Victims
from webhook.forecast.wording import counted, listed
from webhook.forecast.workloads.ordinals import claims_by_ordinal
from webhook.model.node import ZONE_LABEL, Node
from webhook.model.pod import Pod
from webhook.model.pod_health import persistent_problem
from webhook.model.workloads.scalable import Workload, ordinal_of

_DOC = CheckDoc(
    "A scale-down does harm that the number hides",
    "Serving pods go while broken ones stay; a zone is certain to empty though enough replicas remain to "
    "cover it; claims are deleted; or an apply lowers a count that another field manager set, or drops "
    "`replicas` so that it falls to 1.",
    "Take the step that it gives before scaling down.",
)


def _run(change: Change, target: Target) -> Iterator[Finding]:
    if change.added >= 0:
        return
    harms = {"claims": _claims_deleted(target), "count": _count_overwritten(change, target)}
    if target.workload.replicas and not change.new_template:
        victims = target.plan.victims(target.now)
        harms |= {
            "serving": _serving_pods_go(target, victims),
            "zone": _zone_emptied(change, target, victims),
        }
    yield from (Finding(outcome=harm[0], cause=harm[1], topic=topic) for topic, harm in harms.items() if harm)


def _claims_deleted(target: Target) -> tuple[str, Cause] | None:
    workload = target.workload
    if not workload.deletes_claims:
        return None
    # The claims go with their pod, so those that an earlier scale-down left behind are safe.
    running = {ordinal_of(pod.name, workload.name) for pod in target.state.pods}
    names = [
        f'"{claim.name}"'
        for ordinal, claims in sorted(claims_by_ordinal(workload, target.cluster).items())
        if ordinal in running and ordinal not in workload.ordinals
        for claim in claims.values()
    ]
    if not names:
        return None
    return f"{counted(len(names), 'claim')} will be deleted", Cause(
        f"whenScaled: Delete removes {listed(names)}",
        "set whenScaled: Retain before scaling down to keep the data",
        Basis.SPECS,
    )


def _count_overwritten(change: Change, target: Target) -> tuple[str, Cause] | None:
    replicas = target.workload.replicas
    outcome = f"replicas fall from {replicas - change.added} to {replicas}"
    keep = f"set replicas: {replicas - change.added} in the manifest"
    if change.applied and change.count_stated is False and replicas == 1:
        return outcome, Cause("the manifest no longer sets replicas, which resets it to 1", keep, Basis.SPECS)
    if change.applied and change.count_set_by and replicas:
        return outcome, Cause(
            f'the manifest overwrites the count that "{change.count_set_by}" set', keep, Basis.SPECS
        )
    return None


def _serving_pods_go(target: Target, victims: list[Victims]) -> tuple[str, Cause] | None:
    state, workload = target.state, target.workload
    # An OrderedReady set removes nothing while a pod that it keeps is unready.
    if workload.ordered:
        return None
    lost = _serving_lost(victims)
    broken = {pod for pod in state.pods if persistent_problem(pod, workload.deadline, target.now)}
    staying = len(broken) - sum(
        len(broken.intersection(entry.certain)) + min(entry.of_tied, len(broken.intersection(entry.tied)))
        for entry in victims
    )
    if not (lost and staying):
        return None
    remedy = "fix the broken pods first"
    if target.split:
        remedy = f"first {way_back(target.split, workload)}"
    serving = [entry for entry in victims if any(pod.ready for pod in entry.certain + entry.tied)]
    outcome = (
        f"the scale-down removes {counted(lost, 'serving pod')} and keeps {counted(staying, 'broken one')}"
    )
    return outcome, Cause(f"it takes {_named(serving[0])}", remedy, Basis.HEALTH)


def _serving_lost(victims: list[Victims]) -> int:
    return sum(
        sum(pod.ready for pod in entry.certain)
        + (entry.of_tied if all(pod.ready for pod in entry.tied) else 0)
        for entry in victims
    )


def _named(victims: Victims) -> str:
    parts = (
        [listed(pod.name for pod in victims.certain if pod.ready)]
        if any(p.ready for p in victims.certain)
        else []
    )
    if victims.of_tied:
        parts.append(
            f"{'one' if victims.of_tied == 1 else victims.of_tied} of {listed(pod.name for pod in victims.tied)}"
        )
    return ", and ".join(parts)


def _zone_emptied(change: Change, target: Target, victims: list[Victims]) -> tuple[str, Cause] | None:
    state, workload = target.state, target.workload
    # The ranking of pods that are still starting changes from one moment to the next.
    if len(state.pods) != workload.replicas - change.added or any(
        not (pod.ready or persistent_problem(pod, workload.deadline, target.now)) for pod in state.pods
    ):
        return None
    nodes = target.cluster.named(Node)
    zones: dict[str, list[Pod]] = {}
    for pod in state.pods:
        if pod.ready and (node := nodes.get(pod.node)) and ZONE_LABEL in node.labels:
            zones.setdefault(node.labels[ZONE_LABEL], []).append(pod)
    certain = {pod for entry in victims for pod in entry.certain}
    emptied = sorted(zone for zone, pods in zones.items() if certain.issuperset(pods))
    # The replicas that a failing revision gets cover no zone, and no deletion cost moves one between revisions.
    left = (
        sum(pod.ready for pod in state.pods) - _serving_lost(victims) if target.split else workload.replicas
    )
    if not emptied or min(left, workload.replicas) < len(zones):
        return None
    remedy = "first raise controller.kubernetes.io/pod-deletion-cost on one pod in each zone"
    if workload.has_ordinals:
        last = max(min(ordinal_of(pod.name, workload.name) or 0 for pod in pods) for pods in zones.values())
        remedy = f"keep {last - workload.ordinals.start + 1} replicas"
    names = sorted(pod.name for zone in emptied for pod in zones[zone])
    return f"no replica will be left in zone {listed(emptied)}", Cause(
        f"the scale-down removes {listed(names)}", remedy, Basis.CHOICE
    )


CHECKS = [
    ChangeCheck(
        id="scale-down-risk", doc=_DOC, denied_by_mode=True, applies_to=Workload, reads=(Pod,), run=_run
    )
]
