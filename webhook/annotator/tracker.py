"""Every Deployment's progress, fed by the watch. Followers track too, so a new leader's clocks are running."""

import time
from collections.abc import Iterable

import msgspec

from webhook.annotator import clock
from webhook.annotator.clock import Episode
from webhook.annotator.progress import Progress
from webhook.annotator.schedule import Schedule
from webhook.kube.watch import Key
from webhook.model.health import Crash
from webhook.model.wire import Json


class Tracked(msgspec.Struct):
    progress: Progress
    episode: Episode | None
    # A pod's status sometimes forgets how its container last ended.
    known_crash: Crash | None = None


class Tracker:
    def __init__(self, schedule: Schedule) -> None:
        self.deployments: dict[Key, Tracked] = {}
        self.fault = ""
        self._schedule = schedule

    def put(self, data: Json) -> Key:
        progress = Progress.decode(data)
        key = (progress.deployment.namespace, progress.deployment.name)
        old = self.deployments.get(key)
        if old and old.progress.deployment.uid == progress.deployment.uid:
            old.episode = clock.observe(old.episode, old.progress, progress, time.time())
            old.progress = progress
        else:
            self.deployments[key] = Tracked(progress, clock.observe(None, None, progress, time.time()))
        self.plan(key)
        return key

    def plan(self, key: Key) -> None:
        tracked = self.deployments[key]
        moment = clock.next_look(tracked.episode, tracked.progress) if tracked.episode else None
        if not tracked.progress.marks.show(None):
            moment = 0
        if moment is None:
            self._schedule.cancel(key)
        else:
            self._schedule.look_at(key, moment)

    def plan_all(self) -> None:
        for key in self.deployments:
            self.plan(key)

    def remove(self, key: Key) -> None:
        self.deployments.pop(key, None)
        self._schedule.cancel(key)

    def keys(self) -> Iterable[Key]:
        return self.deployments.keys()

    def count(self) -> int:
        return len(self.deployments)

    def set_fault(self, fault: str) -> None:
        mended, self.fault = bool(self.fault) and not fault, fault
        if mended:
            self.plan_all()
