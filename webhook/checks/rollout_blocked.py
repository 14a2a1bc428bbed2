"""A new template cannot roll out."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from webhook.checks.context import Context
from webhook.checks.finding import About, Finding
from webhook.cluster.index import Unreadable
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.deployment_controller import pace_of
from webhook.forecast.ordered import awaited_pod
from webhook.forecast.surge import late_deadlock
from webhook.model.selector import NotUnderstood
from webhook.model.workloads import Deployment, StatefulSet

ID = "rollout-blocked"
ABOUT = About(
    "A new template cannot replace the old pods",
    "There is no quota or node for the surge, anti-affinity keeps the new pods away from the old, a volume "
    "attaches to only one node, or a StatefulSet waits on a broken pod that only deletion replaces.",
    "Use the strategy that it gives, make room, or delete the pod that it names.",
)
# With any of these the rollout could still get through as things stand.
_OPEN = Basis.HEALTH | Basis.CHOICE | Basis.PREEMPTION | Basis.UNMADE_PODS


def run(context: Context) -> Iterator[Finding]:
    if cause := _broken_pod(context) or context.outlook.blocked or _late_deadlock(context):
        outcome = "the rollout may never finish" if cause.basis & _OPEN else "the rollout cannot finish"
        yield Finding(check=ID, outcome=outcome, cause=cause, cure=context.cure_for(cause))


def _late_deadlock(context: Context) -> Cause | None:
    workload = context.workload
    if not (
        isinstance(workload, Deployment) and workload.strategy.type == "RollingUpdate" and workload.replicas
    ):
        return None
    old = context.family.old_pods
    if old and context.split is None and not context.outlook.ceilings:
        pace = pace_of(workload.strategy, workload.replicas)
        with suppress(Unreadable, NotUnderstood):  # `unschedulable` reports these.
            return late_deadlock(replace(context.demand, going=old), pace, context.cluster, context.now)
    return None


def _broken_pod(context: Context) -> Cause | None:
    """An OrderedReady set replaces nothing while a pod is unready, not even that pod."""
    workload = context.workload
    if not (
        isinstance(workload, StatefulSet)
        and context.new_template
        and workload.strategy.type == "RollingUpdate"
    ):
        return None
    awaited = awaited_pod(context.family, context.now)
    if awaited is None:
        return None
    pod, trouble = awaited
    return Cause(
        f'OrderedReady replaces no pod until "{pod.name}" is ready, and its {trouble.fact}',
        f"run kubectl delete pod {pod.name} after this change",
        Basis.HEALTH,
    )
