"""Judging pods from one look, without the history that the annotator has."""

from collections.abc import Iterable

from msgspec.structs import replace

from webhook.forecast.causes import Cause
from webhook.model.health import Crash, Reason, Trouble
from webhook.model.pod import Pod

# A crash loop is Ready for a moment at each restart, so a pod that has crashed twice must stay up this long.
_PROBATION = 30


def crashes_among(pods: Iterable[Pod], now: float) -> dict[Pod, Crash]:
    return {
        pod: crash
        for pod in pods
        if (crash := pod.crash)
        and (
            (pod.trouble and pod.trouble.reason is Reason.CRASH_LOOP)
            or (now - crash.at < _PROBATION and (crash.repeated or not pod.ready))
        )
    }


def without_flash(pod: Pod, now: float) -> Pod:
    """So that two looks at one crash loop give the same answer."""
    crash = crashes_among([pod], now).get(pod)
    return (
        replace(pod, ready=False, trouble=Trouble(Reason.CRASH_LOOP, crash.fact))
        if crash and crash.repeated
        else pod
    )


def may_be_starting(pod: Pod) -> bool:
    trouble = pod.trouble
    return trouble is None or (
        trouble.reason is Reason.NOT_READY and not (trouble.lasting or trouble.was_ready)
    )


def with_patience(cause: Cause) -> Cause:
    return replace(cause, remedy=f"wait, as it may only be starting; if this lasts, {cause.remedy}")
