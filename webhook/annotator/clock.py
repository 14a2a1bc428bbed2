"""The stall clock.

A crash-looping pod without a readiness probe is Ready for a moment at every restart, so neither a rise in
availability nor a recovery can be taken at its word. The clock notes them all from the Deployment's status,
which is free, and reads the pods only when a mark is at stake, to see which of them were real.
"""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from webhook.annotator.progress import Progress
from webhook.model.health import Reason
from webhook.model.pod import Pod

# A pod's times are whole seconds, from its node's clock.
_SLACK = 2.0
_FALLS_OF_A_LOOP = 3


class Episode(msgspec.Struct, kw_only=True):
    """A Deployment's time of being short, with any recoveries that have yet to prove themselves."""

    # The earliest that the last progress can have been.
    began: float
    # When it last fell short, and when it then reached its best availability.
    fell: float
    rose: float
    best: int
    # The furthest that this rollout has got.
    updated: int
    outdated: int
    falls: int = 1
    recovered: float | None = None
    longest_recovery: float = 0
    # It was under way when we first saw the Deployment, so only the cluster can date it.
    inherited: bool = False


class Reading(NamedTuple):
    # The last progress, if the Deployment is stalled.
    stalled_since: float | None
    # When that could change without the Deployment changing.
    look_again: float | None


def observe(episode: Episode | None, before: Progress | None, after: Progress, now: float) -> Episode | None:
    """The episode, brought up to date with one event on the Deployment."""
    if after.exempt:
        return None
    new_start = before is not None and before.deployment.template.digest != after.deployment.template.digest
    if episode and episode.recovered and not after.marks.stall and now - episode.recovered >= after.probation:
        episode = None
    if episode is None or before is None or new_start:
        inherited = before is None
        if not (new_start or after.short or (inherited and after.marks.stall)):
            return None
        episode = _begin(after, now, inherited=inherited)
    elif after.short:
        _note_progress(episode, before, after, now)
    if not after.short and episode.recovered is None:
        episode.recovered = now
    return episode


def _begin(progress: Progress, now: float, *, inherited: bool) -> Episode:
    return Episode(
        began=now,
        fell=now,
        rose=now,
        best=progress.available,
        updated=progress.updated,
        outdated=progress.outdated,
        inherited=inherited,
    )


def _note_progress(episode: Episode, before: Progress, after: Progress, now: float) -> None:
    if episode.recovered is not None:
        episode.longest_recovery = max(episode.longest_recovery, now - episode.recovered)
        episode.fell, episode.recovered, episode.best = now, None, after.available
        episode.falls += 1
    elif after.available > episode.best:
        episode.rose, episode.best = now, after.available
    elif after.deployment.replicas < before.deployment.replicas:
        episode.best = min(after.available, after.deployment.replicas)
    rescaled = after.deployment.replicas != before.deployment.replicas or not before.deployment.observed
    if after.outdated > episode.outdated and (rescaled or not episode.outdated):
        episode.updated, episode.outdated = after.updated, after.outdated
    elif episode.outdated and (after.updated > episode.updated or after.outdated < episode.outdated):
        episode.began = now
        episode.updated, episode.outdated = (
            max(episode.updated, after.updated),
            min(episode.outdated, after.outdated),
        )


def next_look(episode: Episode, progress: Progress) -> float | None:
    """The earliest time at which a mark could be at stake; None while only a further fall could bring one."""
    if progress.marks.stall or episode.inherited:
        return 0
    if episode.recovered and episode.falls < _FALLS_OF_A_LOOP:
        return None
    return episode.began + progress.deployment.deadline


def restarting(pod: Pod, episode: Episode, *, times: int = 1) -> bool:
    """Whether it has restarted since the Deployment fell short, and at least so often in its life."""
    crash = pod.crash
    if crash is None or crash.restarts < times:
        return False
    return crash.at >= episode.began - _SLACK or (
        pod.trouble is not None and pod.trouble.reason is Reason.CRASH_LOOP
    )


def crash_looping(pod: Pod, episode: Episode, progress: Progress, now: float) -> bool:
    """As opposed to a pod that restarted earlier in the stall and has been running for long enough since."""
    if pod.crash is None or not restarting(pod, episode):
        return False
    return now - pod.crash.at < progress.probation or (
        pod.trouble is not None and pod.trouble.reason is Reason.CRASH_LOOP
    )


def read(episode: Episode, progress: Progress, pods: Sequence[Pod], now: float) -> Reading:
    """Also moves the episode's start up to whatever the pods prove, so that they need not be read again."""
    if episode.inherited:
        _date(episode, progress, pods, now)
    if not progress.short:
        return _while_available(episode, progress, pods, now)
    stall = progress.marks.stall
    looping = [pod for pod in pods if restarting(pod, episode, times=1 if stall else 2)]
    steady = _last_steady_start(pods, looping)
    if any(stall or not pod.ready for pod in looping):
        since = max(episode.began, min(episode.rose, steady))
    else:
        since = max(episode.began, episode.fell, episode.rose)
        # Pods that come and go healthily keep it short without any of them being stuck.
        if not (stall and any(pod.trouble for pod in pods)):
            since = max(since, min(steady, _short_since(progress, pods, now)))
    if not looping:
        episode.began, episode.falls = since, 1
    due = since + progress.deployment.deadline
    return Reading(since, None) if now >= due else Reading(None, due)


def _while_available(episode: Episode, progress: Progress, pods: Sequence[Pod], now: float) -> Reading:
    if progress.marks.stall:
        restarts = [
            max(pod.crash.at, pod.ready_changed) for pod in pods if pod.crash and restarting(pod, episode)
        ]
        proven = max(restarts, default=0) + progress.probation
        return Reading(episode.began, proven) if now < proven else Reading(None, None)
    # The deadline can fall in one of a crash loop's moments of readiness.
    in_a_flash = (
        now - (episode.recovered or now) <= episode.longest_recovery and episode.falls >= _FALLS_OF_A_LOOP
    )
    overdue = now >= episode.began + progress.deployment.deadline
    if in_a_flash and overdue and any(restarting(pod, episode, times=2) for pod in pods):
        return Reading(episode.began, None)
    if not any(restarting(pod, episode) for pod in pods):
        episode.began, episode.falls = now, 0
    return Reading(None, None)


def _date(episode: Episode, progress: Progress, pods: Sequence[Pod], now: float) -> None:
    """From the marks if there are any, and otherwise from the latest time that the cluster can vouch for."""
    stall = progress.marks.stall
    episode.inherited = False
    episode.began = stall.since if stall else _short_since(progress, pods, now)
    looping = [pod for pod in pods if restarting(pod, episode)]
    steady = _last_steady_start(pods, looping)
    if not stall:
        episode.began = max(episode.began, steady, progress.rolled_at)
    elif not looping and progress.short:
        # It may have recovered, or been rolled out again, while nobody was watching.
        moved = max(progress.rolled_at, min(steady, _short_since(progress, pods, now)))
        marked_at = progress.marks.marked_at
        if marked_at and moved > marked_at.timestamp():
            episode.began = max(moved, _short_since(progress, pods, now))
    episode.fell = episode.rose = episode.began


def _last_steady_start(pods: Sequence[Pod], looping: Sequence[Pod]) -> float:
    return max((pod.ready_changed for pod in set(pods).difference(looping) if pod.ready), default=0)


def _short_since(progress: Progress, pods: Sequence[Pod], now: float) -> float:
    """Since when the oldest of today's gaps has been open."""
    gaps = [max(pod.created, pod.ready_changed) for pod in pods if not pod.ready]
    return min([*gaps, progress.refused_since or now])
