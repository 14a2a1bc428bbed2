"""Every workload's progress, fed by the watch. Followers track too, so that a new leader's clocks run."""

import time
from collections.abc import Iterable, Sequence

import msgspec

from webhook.diagnosis import clock
from webhook.diagnosis.clock import Episode, Reading
from webhook.diagnosis.diagnose import Evidence, diagnose, message_of
from webhook.diagnosis.progress import Progress
from webhook.kube.watch import Key
from webhook.model.marks import Stall
from webhook.model.pod import Pod
from webhook.model.pod_health import current_crash, is_failing
from webhook.model.pod_status import Crash, Reason
from webhook.model.wire import Json, Reference
from webhook.model.workloads.owner import PodOwner
from webhook.runtime.workqueue import WorkQueue


class Tracked(msgspec.Struct):
    progress: Progress
    episode: Episode | None
    # A pod's status sometimes forgets how its container last ended.
    known_crash: Crash | None = None

    def update(self, progress: Progress, now: float) -> None:
        self.episode = clock.observe(self.episode, self.progress, progress, now)
        self.progress = progress

    def read(self, pods: Sequence[Pod], updated: Sequence[Pod], now: float) -> Reading:
        if self.episode is None:
            return Reading(None)
        reading = clock.read(self.episode, self.progress, pods, updated, now)
        if reading.over:
            self.episode = self.known_crash = None
        return reading

    def follow(self, now: float) -> None:
        """Does what a follower can without the pods. They alone tell a recovery from a moment between crashes.

        So an episode with a recovery is later dated from the cluster, as after a restart, and is never too old.
        """
        if self.episode and self.episode.recovered:
            self.episode.inherited = True
            if not self.progress.marks.stall and now - self.episode.recovered >= self.progress.probation:
                self.episode = None
        elif self.episode and self.episode.falls > 1:
            self.episode.inherited = True

    def stalled_since(self, since: float) -> int:
        """Returns the time for the mark.

        Two annotators' clocks differ by moments, which is no cause to rewrite it.
        """
        marked = self.progress.marks.stall
        return (
            marked.since if marked and since < marked.since + self.progress.workload.deadline else int(since)
        )

    def crashes(self, pods: Sequence[Pod], now: float) -> dict[Pod, Crash]:
        crashes = {}
        for pod in pods:
            if pod.crash and self._crashing(pod, now):
                known = self.known_crash
                forgotten = pod.crash.exit_code is None and known and known.container == pod.crash.container
                crashes[pod] = self.known_crash = known if known and forgotten else pod.crash
        return crashes

    def _crashing(self, pod: Pod, now: float) -> bool:
        """Returns whether the pod has restarted during this episode and has yet to get over it."""
        if self.episode is None or not clock.has_restarted(pod, self.episode):
            return False
        looping = clock.is_looping(pod, self.episode)
        return current_crash(pod, now, self.progress.probation, repeated=looping) is not None

    def stall_for(self, since: float, evidence: Evidence, now: float) -> Stall | None:
        """Returns the mark for a workload that has been stalled since then."""
        reason, cause, _ = diagnose(evidence)
        if self.is_recovering(reason, evidence.state.pods, now):
            return self.progress.marks.stall
        return Stall(self.stalled_since(since), str(reason), message_of(evidence, cause))

    def is_recovering(self, reason: Reason, pods: Sequence[Pod], now: float) -> bool:
        """Returns whether a marked workload's pods have only just begun to start.

        Its mark then stays as it is until they succeed or fail.
        """
        unready = [pod for pod in pods if not pod.ready]
        return (
            self.progress.marks.stall is not None
            and reason in (Reason.UNKNOWN, Reason.NOT_READY)
            and not any(map(is_failing, unready))
            and all(now - pod.unready_since < self.progress.workload.deadline for pod in unready)
        )


class Tracker:
    """The sink for one kind."""

    def __init__(self, kind: type[PodOwner], queue: WorkQueue) -> None:
        self.workloads: dict[Key, Tracked] = {}
        self.fault = ""
        self._kind, self._queue = kind, queue

    def put(self, data: Json) -> Key:
        progress = Progress.decode(data, self._kind)
        key = (progress.workload.namespace, progress.workload.name)
        old = self.workloads.get(key)
        if old and old.progress.workload.uid == progress.workload.uid:
            old.update(progress, time.time())
        else:
            self.workloads[key] = Tracked(progress, clock.observe(None, None, progress, time.time()))
        self.plan(key)
        return key

    def plan(self, key: Key) -> None:
        tracked = self.workloads[key]
        moment = clock.next_look(tracked.episode, tracked.progress) if tracked.episode else None
        if not tracked.progress.marks.show(None):
            moment = 0
        if moment is None:
            self._queue.cancel(Reference(self._kind, *key))
        else:
            self._queue.add_at(Reference(self._kind, *key), moment)

    def plan_all(self, namespace: str | None = None) -> None:
        for key in self.workloads:
            if namespace in (None, key[0]):
                self.plan(key)

    def remove(self, key: Key) -> None:
        self.workloads.pop(key, None)
        self._queue.cancel(Reference(self._kind, *key))

    def skip(self, key: Key) -> None:
        self.remove(key)

    def keys(self) -> Iterable[Key]:
        return self.workloads.keys()

    def count(self) -> int:
        return len(self.workloads)

    def set_fault(self, fault: str) -> None:
        fixed, self.fault = bool(self.fault) and not fault, fault
        if fixed:
            self.plan_all()
