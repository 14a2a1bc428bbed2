"""The stall clock.

A crash-looping pod without a readiness probe is Ready for a moment at every restart, so neither a rise in
availability nor a recovery can be taken at its word. The clock notes them from the workload's status, which
is free, and reads the pods at a recovery and at the deadline to see which of them were real.

| State | The episode | Leaves it when | For |
|---|---|---|---|
| Healthy | is None | the workload falls short, or gets a new template | Short |
| Short | has `recovered` None | a deadline passes without real progress | Stalled |
| | | all replicas are available | Recovered |
| Recovered | has `recovered` set | the pods show no recent restart | Healthy |
| | | they show one | On probation |
| On probation | has `on_probation` | it falls short again, which keeps `began` | Short or Stalled |
| | | no pod has restarted for `probation` seconds | Healthy |
| Stalled | has a mark, which probation keeps | real progress is made | Short |
| | | all replicas are available | Recovered |

One crash-looping replica, with a deadline of 60 s:

      0 s  It crashes. Short: `began` is 0.
     10 s  It restarts and is Ready. Recovered; the pod shows a restart, so on probation.
     12 s  It crashes. Short: `began` is still 0, and the same happens at 32 s and 34 s.
     60 s  The deadline. The pod is looping, so those rises were no progress. Stalled since 0.
     74 s  It restarts, and this time stays up. On probation, and still marked.
    134 s  It has not restarted for 60 s. Healthy, and the mark goes.
"""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from webhook.diagnosis.progress import Progress
from webhook.model.pod import Pod
from webhook.model.pod_health import is_down_after_crash, is_failing

# A pod's times are whole seconds, from its node's clock.
_SLACK = 2.0
_FALLS_OF_A_LOOP = 3


class Episode(msgspec.Struct, kw_only=True):
    """A workload's time of being short, with any recoveries that have yet to prove themselves."""

    # The earliest that the last progress can have been.
    began: float
    # When it last fell short, and when it then reached its best availability.
    short_since: float
    best_at: float
    best: int
    # The furthest that its rollout has got, if it is in one, and when it last shed an old pod.
    rolling: bool
    updated: int
    outdated: int
    old_pod_removed_at: float = 0
    falls: int = 1
    recovered: float | None = None
    # The pods have shown that this recovery followed a restart.
    on_probation: bool = False
    longest_recovery: float = 0
    # The uids of pods that have been seen in a crash loop.
    crash_looping_uids: set[str] = set()
    # It was under way when we first saw the workload, so only the cluster can date it.
    inherited: bool = False


class Reading(NamedTuple):
    # The last progress, if the workload is stalled.
    stalled_since: float | None
    # When that could change without the workload changing.
    look_again: float | None = None
    # The recovery is real, and the episode can be forgotten.
    over: bool = False


def observe(episode: Episode | None, before: Progress | None, after: Progress, now: float) -> Episode | None:
    """Returns the episode, brought up to date with one event on the workload."""
    if after.exempt:
        return None
    new_start = before is not None and before.workload.template.digest != after.workload.template.digest
    if episode and episode.recovered and not after.marks.stall and now - episode.recovered >= after.probation:
        episode = None
    if episode is None or before is None or new_start:
        inherited = before is None
        if not (new_start or after.short or (inherited and after.marks.stall)):
            return None
        episode = Episode(
            began=now,
            short_since=now,
            best_at=now,
            best=after.available,
            rolling=new_start or after.outdated > 0,
            updated=after.updated if after.workload.observed else 0,
            outdated=after.outdated,
            inherited=inherited,
        )
    elif after.short:
        _note_availability(episode, before, after, now)
        _note_rollout(episode, after, now)
    if not after.short and episode.recovered is None:
        episode.recovered, episode.on_probation = now, False
    if not after.short and after.workload.observed:
        episode.rolling = False
    return episode


def _note_availability(episode: Episode, before: Progress, after: Progress, now: float) -> None:
    if episode.recovered is not None:
        episode.longest_recovery = max(episode.longest_recovery, now - episode.recovered)
        episode.short_since, episode.recovered, episode.best = now, None, after.available
        episode.falls += 1
    elif after.available > episode.best:
        episode.best_at, episode.best = now, after.available
    elif after.workload.replicas < before.workload.replicas:
        episode.best = after.available


def _note_rollout(episode: Episode, after: Progress, now: float) -> None:
    episode.rolling |= after.outdated > 0
    if episode.rolling and after.updated > episode.updated and after.workload.observed:
        episode.began, episode.updated = now, after.updated
    # An old pod also goes when it is evicted, so this counts only if a new pod became ready.
    if after.outdated < episode.outdated:
        episode.old_pod_removed_at = now
    episode.outdated = after.outdated


def next_look(episode: Episode, progress: Progress) -> float | None:
    """Returns when the pods must next be read; None while only a further fall could call for that."""
    if progress.marks.stall or episode.inherited or (episode.recovered and not episode.on_probation):
        return 0
    if episode.recovered and episode.falls < _FALLS_OF_A_LOOP:
        return None
    return episode.began + progress.workload.deadline


def has_restarted(pod: Pod, episode: Episode) -> bool:
    """Returns whether the pod has restarted since the workload fell short."""
    return (
        pod.crash is not None
        and pod.crash.restarts > 0
        and (pod.crash.at >= episode.began - _SLACK or _backs_off(pod))
    )


def is_looping(pod: Pod, episode: Episode) -> bool:
    """Returns whether the pod has crashed again after a restart. Its restart count alone covers its whole life."""
    crash = pod.crash
    if crash is None or not has_restarted(pod, episode):
        return _backs_off(pod)
    again = crash.repeated and (crash.run_began is None or crash.run_began >= episode.began - _SLACK)
    return again or _backs_off(pod) or pod.uid in episode.crash_looping_uids


def _backs_off(pod: Pod) -> bool:
    return is_down_after_crash(pod) and is_failing(pod)


def read(
    episode: Episode, progress: Progress, pods: Sequence[Pod], updated: Sequence[Pod], now: float
) -> Reading:
    """Returns whether the workload is stalled, and moves the episode's start up to whatever the pods prove.

    `updated` are the pods of the current template.
    """
    if episode.inherited:
        _date(episode, progress, pods, now)
    looping = [pod for pod in pods if is_looping(pod, episode)]
    episode.crash_looping_uids = {pod.uid for pod in looping}
    if not progress.short:
        return _while_available(episode, progress, pods, looping, now)
    stall, steady = progress.marks.stall, _last_steady_start(pods, looping)
    episode.began = max(episode.began, min(episode.old_pod_removed_at, _last_steady_start(updated, looping)))
    # A marked stall outlives the recoveries that its restarts have put on probation.
    restarted = stall and any(has_restarted(pod, episode) for pod in pods)
    if restarted or any(not pod.ready for pod in looping):
        since = max(
            episode.began,
            min(episode.best_at, _last_steady_start(pods, [p for p in pods if has_restarted(p, episode)])),
        )
    else:
        since = max(episode.began, episode.short_since, episode.best_at)
        # Pods that come and go healthily keep it short without any of them being stuck.
        if not (stall and any(pod.problem for pod in pods)):
            since = max(since, min(steady, _short_since(progress, pods, now)))
        if not looping:
            episode.began, episode.falls = since, 1
            since = max(since, _warming_until(progress, pods))
    due = since + progress.workload.deadline
    return Reading(since) if now >= due else Reading(None, due)


def _warming_until(progress: Progress, pods: Sequence[Pod]) -> float:
    """Returns until when `minReadySeconds` alone explains the shortage. Waiting that out is progress."""
    wait = progress.workload.min_ready
    available = _last_steady_start(pods, ()) + wait
    return min(available, _short_since(progress, pods, available)) if wait else 0


def _while_available(
    episode: Episode, progress: Progress, pods: Sequence[Pod], looping: Sequence[Pod], now: float
) -> Reading:
    restarts = [
        max(pod.crash.at, pod.ready_changed) for pod in pods if pod.crash and has_restarted(pod, episode)
    ]
    proven = max(restarts, default=0) + progress.probation
    if now >= proven:
        # The status of a template that has only just been written still describes the one before it.
        return Reading(None, over=progress.workload.observed)
    episode.on_probation = True
    if progress.marks.stall:
        return Reading(episode.began, proven)
    # The deadline can fall in one of a crash loop's moments of readiness.
    in_a_flash = (
        now - (episode.recovered or now) <= episode.longest_recovery and episode.falls >= _FALLS_OF_A_LOOP
    )
    just_crashed = any(pod.crash and pod.crash.at >= episode.short_since - _SLACK for pod in looping)
    overdue = now >= episode.began + progress.workload.deadline
    return Reading(episode.began if in_a_flash and just_crashed and overdue else None)


def _date(episode: Episode, progress: Progress, pods: Sequence[Pod], now: float) -> None:
    """Dates an inherited episode from the marks, or else from the latest time that the cluster vouches for."""
    stall, marked_at = progress.marks.stall, progress.marks.marked_at
    gap = _short_since(progress, pods, now)
    episode.inherited = False
    episode.began = stall.since if stall else gap
    restarted = [pod for pod in pods if has_restarted(pod, episode)]
    moved = max(_last_steady_start(pods, restarted), progress.rolled_at)
    # A mark stands unless all that was wrong then has been fixed since, while nobody was watching.
    fixed = marked_at is not None and not restarted and min(gap, moved) > marked_at.timestamp()
    if not stall or (fixed and progress.short):
        episode.began = max(gap, moved)
    episode.short_since = episode.best_at = episode.began


def _last_steady_start(pods: Sequence[Pod], unsteady: Sequence[Pod]) -> float:
    return max((pod.ready_changed for pod in set(pods).difference(unsteady) if pod.ready), default=0)


def _short_since(progress: Progress, pods: Sequence[Pod], now: float) -> float:
    """Returns when the oldest of the replicas that are missing now went missing."""
    gaps = [pod.unready_since for pod in pods if not pod.ready]
    return min([*gaps, progress.missing_since or now])
