"""A new template cannot roll out."""

from collections.abc import Iterator

from webhook.checks.context import Context
from webhook.checks.finding import About, Finding
from webhook.forecast.causes import Cause
from webhook.forecast.ordered import awaited_pod
from webhook.model.workloads import StatefulSet

ID = "rollout-blocked"
ABOUT = About(
    "A new template cannot replace the old pods",
    "There is no quota or node for the surge, anti-affinity keeps the new pods away from the old, a volume "
    "attaches to only one node, or a StatefulSet waits on a broken pod that only deletion replaces.",
    "Use the strategy that it gives, make room, or delete the pod that it names.",
)


def run(context: Context) -> Iterator[Finding]:
    if cause := _broken_pod(context) or context.outlook.blocked:
        outcome = (
            "the rollout cannot finish" if cause.certain or cause.awaited else "the rollout may never finish"
        )
        yield Finding(check=ID, outcome=outcome, cause=cause, cure=context.cure_for(cause))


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
        certain=False,
    )
