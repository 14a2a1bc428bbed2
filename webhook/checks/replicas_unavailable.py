"""The template being scaled up is failing now, or a StatefulSet waits behind an unready pod."""

from collections.abc import Iterator

from webhook.checks.base.change import Change
from webhook.checks.base.check import ChangeCheck, CheckDoc
from webhook.checks.base.finding import Finding
from webhook.checks.base.target import Target
from webhook.diagnosis.remedies import REMEDIES
from webhook.forecast.causes import Basis, Cause
from webhook.model.pod import Pod
from webhook.model.pod_health import revision_failure
from webhook.model.pod_status import Reason
from webhook.model.workloads.scalable import Workload

_DOC = CheckDoc(
    "New replicas will fail as today's do",
    "The template being scaled up is failing now, or an OrderedReady StatefulSet waits behind an unready pod. "
    "A template is failing when none of its pods is ready and one cannot pull its image, cannot be "
    "configured, is in a crash loop, or has been unready for longer than the progress deadline (600 s for "
    "kinds that have none). A pod that may only be starting does not count. At zero replicas there is no pod "
    "to tell, so the first scale from zero is silent.",
    "Fix the template or the pod that it names, then scale.",
)


def _run(change: Change, target: Target) -> Iterator[Finding]:
    if not change.added or change.new_template:
        return
    state = target.state
    wanted, have = state.workload.replicas, len(state.pods)
    if wanted != have and (awaited := target.plan.awaited(target.now)):
        pod, problem = awaited
        yield Finding(
            outcome=f"only {have} of {wanted} replicas will be created"
            if wanted > have
            else "the scale-down will not finish",
            cause=Cause(
                f'OrderedReady waits for pod "{pod.name}", whose {problem.fact}',
                "fix that pod, or delete it so that it is recreated",
                Basis.HEALTH,
            ),
        )
    # A stable revision grows with the count, whatever becomes of the new one beside it.
    elif change.added > 0 and target.split is None and not state.workload.stable_among(state.old):
        problem_now = revision_failure(state.current.pods, state.workload.deadline, target.now)
        if problem_now:
            serving = min(wanted, sum(pod.ready for pod in state.old_pods))
            yield Finding(
                outcome=f"only {serving} of {wanted} replicas will serve",
                cause=Cause(
                    f"the template is failing now, as {problem_now.fact}",
                    problem_now.remedy or REMEDIES[problem_now.reason],
                    Basis.HEALTH,
                ),
            )


CHECKS = [
    ChangeCheck(
        id="replicas-unavailable",
        doc=_DOC,
        denied_by_mode=True,
        applies_to=Workload,
        reads=(Pod,),
        explains=tuple(Reason),
        run=_run,
    ),
]
