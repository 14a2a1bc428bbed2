"""The one definition of a pod's health, for forecasts, the diagnosis and the annotator.

| A pod is | When | Function |
|---|---|---|
| Starting | It is not ready, and a healthy pod looks the same for a while | `may_be_starting` |
| Failing | It is placed, and its problem is permanent or has outlasted the deadline | `persistent_problem` |
| Crash-looping | A container is down after a crash, or only just up after a repeated one | `current_crash` |
"""

from collections.abc import Collection, Iterable

from webhook.model.pod import Pod
from webhook.model.pod_status import Crash, PodProblem, Reason

# A crash loop is Ready for a moment at each restart, so a pod that has crashed twice must stay up this long.
PROBATION = 30


def may_be_starting(pod: Pod) -> bool:
    """Returns whether a pod that is not ready shows nothing that a healthy one would not, as it starts."""
    problem = pod.problem
    return problem is None or (
        problem.reason is Reason.NOT_READY and not (problem.persistent or problem.was_ready)
    )


def is_failing(pod: Pod) -> bool:
    """Returns whether it has a problem that cannot pass by itself."""
    return pod.problem is not None and pod.problem.persistent


def persistent_problem(pod: Pod, deadline: float, now: float) -> PodProblem | None:
    """Returns what is wrong with a placed pod, unless it may only be starting."""
    problem = pod.problem
    if problem is None or problem.reason in (Reason.UNSCHEDULABLE, Reason.GATED):
        return None
    return problem if problem.persistent or now - pod.unready_since > deadline else None


def revision_failure(pods: Collection[Pod], deadline: float, now: float) -> PodProblem | None:
    """Returns why the template of these pods is failing, which it is when some of them fail and none is ready."""
    if any(pod.ready for pod in pods):
        return None
    problems = filter(None, (persistent_problem(pod, deadline, now) for pod in pods))
    return min(problems, key=lambda problem: (list(Reason).index(problem.reason), problem.fact), default=None)


def is_down_after_crash(pod: Pod) -> bool:
    return pod.problem is not None and pod.problem.reason is Reason.CRASH_LOOP


def current_crash(
    pod: Pod, now: float, probation: float = PROBATION, *, repeated: bool | None = None
) -> Crash | None:
    """Returns the crash that the pod has yet to get over.

    A caller that has watched the pod knows better than its status whether it has crashed more than once.
    """
    crash = pod.crash
    if crash is None or is_down_after_crash(pod):
        return crash
    again = crash.repeated if repeated is None else repeated
    return crash if now - crash.at < probation and (again or not pod.ready) else None


def crashes_among(pods: Iterable[Pod], now: float) -> dict[Pod, Crash]:
    return {pod: crash for pod in pods if (crash := current_crash(pod, now))}
