"""The template being scaled up is failing now, or a StatefulSet waits behind an unready pod."""

from collections.abc import Iterator

from webhook.checks.context import Context
from webhook.checks.finding import About, Finding
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.ordered import awaited_pod
from webhook.forecast.remedies import REMEDIES
from webhook.forecast.revisions import failure_of

ID = "replicas-unavailable"
ABOUT = About(
    "New replicas will fail as today's do",
    "The template being scaled up is failing now, or an OrderedReady StatefulSet waits behind an unready pod. "
    "A template is failing when none of its pods is ready and one cannot pull its image, cannot be "
    "configured, is in a crash loop, or has been unready for longer than the progress deadline (600 s for "
    "kinds that have none). A pod that may only be starting does not count. At zero replicas there is no pod "
    "to tell, so the first scale from zero is silent.",
    "Mend the template or the pod that it names, then scale.",
)


def run(context: Context) -> Iterator[Finding]:
    if not context.added or context.new_template:
        return
    family = context.family
    wanted, have = family.workload.replicas, len(family.pods)
    if wanted != have and (awaited := awaited_pod(family, context.now)):
        pod, trouble = awaited
        yield Finding(
            check=ID,
            outcome=f"only {have} of {wanted} replicas will be created"
            if wanted > have
            else "the scale-down will not finish",
            cause=Cause(
                f'OrderedReady waits for pod "{pod.name}", whose {trouble.fact}',
                "mend that pod, or delete it so that it is made afresh",
                Basis.HEALTH,
            ),
        )
    elif context.added > 0 and context.split is None:
        trouble_now = failure_of(family.current, family.workload, context.now)
        if trouble_now:
            serving = min(wanted, sum(pod.ready for pod in family.old_pods))
            yield Finding(
                check=ID,
                outcome=f"only {serving} of {wanted} replicas will serve",
                cause=Cause(
                    f"the template is failing now, as {trouble_now.fact}",
                    REMEDIES[trouble_now.reason],
                    Basis.HEALTH,
                ),
            )
