"""A new template cannot roll out."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from webhook.checks.base.change import Change
from webhook.checks.base.check import CREATION, PLACEMENT, CheckDoc, StateCheck
from webhook.checks.base.counts import held_for_release
from webhook.checks.base.finding import Finding
from webhook.checks.base.target import Target
from webhook.cluster.view import Unreadable
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.wording import kubectl
from webhook.forecast.workloads.surge import late_deadlock
from webhook.model.selector import NotUnderstood
from webhook.model.workloads.scalable import Workload

_DOC = CheckDoc(
    "A new template cannot replace the old pods",
    "There is no quota or node for the surge, anti-affinity keeps the new pods away from the old, a volume "
    "attaches to only one node, or a StatefulSet waits on a broken pod that only deletion replaces.",
    "Use the strategy that it gives, make room, or delete the pod that it names.",
)
# With any of these the rollout could still get through as things stand.
_OPEN = Basis.HEALTH | Basis.CHOICE | Basis.PREEMPTION | Basis.UNMADE_PODS


def _run(target: Target) -> Iterator[Finding]:
    blocked = _broken_pod(target) or target.forecast.blocked or _late_deadlock(target)
    for topic, cause in (("quota", target.forecast.blocked_first), ("", blocked)):
        if cause:
            outcome = "the rollout may never finish" if cause.basis & _OPEN else "the rollout cannot finish"
            yield Finding(outcome=outcome, cause=cause, topic=topic, magnitude=target.workload.replicas)


def _on_write(finding: Finding, change: Change, target: Target) -> Finding | None:
    if Basis.HEALTH in finding.cause.basis and not change.new_template:
        return None  # What a broken pod does to a scale is another check's to say.
    return held_for_release(finding, change, target)


def _late_deadlock(target: Target) -> Cause | None:
    workload = target.workload
    if not (workload.has_replica_sets and workload.strategy.type == "RollingUpdate" and workload.replicas):
        return None
    old = target.state.old_pods
    if old and target.split is None and not target.forecast.ceilings:
        limits = workload.rolling_limits
        with suppress(Unreadable, NotUnderstood):  # The check of placement reports these.
            return late_deadlock(
                replace(target.demand, removed_during=old), limits, target.cluster, target.now
            )
    return None


def _broken_pod(target: Target) -> Cause | None:
    """Returns the old pod for which an OrderedReady set waits. It replaces nothing meanwhile, not even that pod."""
    awaited = target.plan.awaited(target.now) if target.plan.replaced else None
    if awaited is None or awaited[0] in target.state.current.pods:
        return None
    pod, problem = awaited
    return Cause(
        f'OrderedReady replaces no pod until "{pod.name}" is ready, and its {problem.fact}',
        f"after this change, run {kubectl('delete', 'pod', pod.name, namespace=pod.namespace)}",
        Basis.HEALTH,
    )


CHECKS = [
    StateCheck(
        id="rollout-blocked",
        doc=_DOC,
        denied_by_mode=True,
        applies_to=Workload,
        reads=(*CREATION, *PLACEMENT),
        run=_run,
        on_write=_on_write,
    )
]
