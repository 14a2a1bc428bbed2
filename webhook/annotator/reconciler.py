"""Looking at a workload, and bringing its marks into line with what is found."""

import time
from collections.abc import Callable, Iterator
from http import HTTPStatus

import msgspec
import structlog

from webhook.annotator.coverage import Coverage
from webhook.annotator.namespaces import NamespaceWatches
from webhook.annotator.tracker import Tracked, Tracker
from webhook.cluster.index import Index
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import Unreadable
from webhook.diagnosis import clock
from webhook.diagnosis.marks import status_patch
from webhook.diagnosis.progress import MARKED_KINDS, Progress
from webhook.kube.client import Api, ApiError
from webhook.kube.events import Event, EventWriter, reference_to
from webhook.kube.rate import RateLimit
from webhook.kube.resources import RESOURCES
from webhook.kube.watch import Timing
from webhook.model.marks import CONDITION, Stall
from webhook.model.wire import Record, Reference
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.state import WorkloadState
from webhook.pipeline.stalls import STALLED
from webhook.runtime.workqueue import WorkQueue
from webhook.snapshot.evidence import Reader
from webhook.snapshot.live import LiveSource
from webhook.telemetry.metrics import Metrics, StalledWorkload

log = structlog.get_logger()

_RETRY = 3.0
_IDLE_RECHECKS = 3


class ReconcilerSettings(msgspec.Struct, frozen=True):
    # How often a stalled workload's cause is looked at again.
    recheck: float
    writes_per_second: float


class StallReconciler:
    def __init__(
        self,
        api: Api,
        settings: ReconcilerSettings,
        coverage: Coverage,
        leading: Callable[[], bool],
        metrics: Metrics,
        timing: Timing,
    ) -> None:
        self._api, self._settings, self._leading, self._metrics = api, settings, leading, metrics
        self._queue = WorkQueue()
        self._reader = Reader(LiveSource(api), lambda: coverage.current.policy, reuse=settings.recheck / 2)
        self.namespaces = NamespaceWatches(api, timing, idle=_IDLE_RECHECKS * max(settings.recheck, _RETRY))
        self._limit = RateLimit(settings.writes_per_second)
        self.trackers: dict[type[Record], Tracker] = {
            kind: Tracker(kind, self._queue) for kind in MARKED_KINDS
        }
        self.events = EventWriter(api, metrics, per_second=settings.writes_per_second)
        self._coverage, coverage.on_change = coverage, self.plan_all
        metrics.leader.set_function(leading)
        metrics.report_stalls(self._stalls)

    def plan_all(self, namespace: str | None = None) -> None:
        for tracker in self.trackers.values():
            tracker.plan_all(namespace)

    async def work(self) -> None:
        """Reconciles queued workloads for ever.

        No error ends it, since a crashed sidecar would take its webhook out of service.
        """
        while True:
            key = await self._queue.take()
            try:
                await self._reconcile(key)
            except Exception as error:
                expected = isinstance(error, ApiError | Unreadable)
                log.warning("look failed", **_fields(key), error=str(error), exc_info=not expected)
                wait = error.retry_after if isinstance(error, ApiError) else self._settings.recheck
                self._queue.add_at(key, time.time() + max(wait, min(_RETRY, self._settings.recheck)))
            finally:
                self._queue.done(key)

    async def _reconcile(self, key: Reference) -> None:
        tracker = self.trackers[key.kind]
        tracked = tracker.workloads.get((key.namespace, key.name))
        if tracked is None or tracker.fault or tracked.progress.workload.deleting:
            return
        progress, stall = tracked.progress, None
        if not self._leading():
            tracked.follow(time.time())
            if tracked.episode or not progress.marks.show(None):
                self._queue.add_at(key, time.time() + self._settings.recheck)
            return
        if tracked.episode and not self._coverage.skips(progress.workload):
            progress, stall = await self._assess(key, tracked)
        if not progress.marks.show(stall):
            await self._write(key, progress, stall)

    async def _assess(self, key: Reference, tracked: Tracked) -> tuple[Progress, Stall | None]:
        """Returns the workload's progress and the mark that it should have."""
        # The watch of pods may lag behind the workload's, and the first look at a recovery can end an episode.
        decisive = not (tracked.progress.short or (tracked.episode and tracked.episode.on_probation))
        watched = None if decisive else self._watched(tracked.progress.workload)
        state, cluster = watched or await self._reader.state(tracked.progress.workload)
        progress, now = tracked.progress, time.time()
        reading, marked = tracked.read(state.pods, state.current.pods, now), progress.marks.stall
        if reading.look_again is not None:
            self._queue.add_at(key, reading.look_again)
        if reading.stalled_since is None:
            if tracked.episode and (due := clock.next_look(tracked.episode, progress)) and due > now:
                self._queue.add_at(key, due)
            return progress, None
        self._queue.add_at(key, now + self._settings.recheck)
        if await self.namespaces.open(key.namespace) and not (watched or decisive):
            watched = self._watched(progress.workload)
        if marked and not progress.short:
            return progress, marked
        state, cluster = watched or (state, cluster)
        crashes = tracked.crashes(state.pods, now)
        evidence = await self._reader.evidence(state, cluster, crashes, watched=bool(watched))
        return progress, tracked.stall_for(reading.stalled_since, evidence, now)

    def _watched(self, workload: Workload) -> tuple[WorkloadState, Index] | None:
        """Returns its state, and a view that one diagnosis may add to, if its namespace is watched."""
        if (cluster := self.namespaces.current(workload.namespace)) is None:
            return None
        view = Overlay(cluster)
        view.partial, view.undecodable = set(), cluster.undecodable.layer()
        return workload.state(view), view

    async def _write(self, key: Reference, progress: Progress, stall: Stall | None) -> None:
        workload, marked = progress.workload, progress.marks.stall
        if self._leading():
            await self._limit.wait()
        if not self._leading():
            # Leadership can lapse and return between two rounds of the election, which then sees no change.
            self._queue.add_at(key, time.time() + self._settings.recheck)
            return
        try:
            await self._api.call(
                "PATCH",
                f"{RESOURCES[key.kind].path(key.namespace, key.name)}/status",
                query={"fieldManager": "shortfall"},
                body=status_patch(workload.version, progress.marks, stall, time.time()),
                content_type="application/strategic-merge-patch+json",
            )
        except ApiError as error:
            # The watch is about to bring the newer version, and another look with it.
            overtaken = error.status in (HTTPStatus.CONFLICT, HTTPStatus.NOT_FOUND)
            self._metrics.mark_writes.labels("conflict" if overtaken else "failed").inc()
            if overtaken:
                return
            raise
        self._metrics.mark_writes.labels("marked" if stall else "cleared").inc()
        log.info("marked" if stall else "cleared", **_fields(key), message=stall and stall.message)
        self._announce(progress, marked, stall)

    def _announce(self, progress: Progress, before: Stall | None, after: Stall | None) -> None:
        workload = progress.workload
        subject = reference_to(workload)
        if after and not (before and before.reason == after.reason):
            note = f"{after.message} [{STALLED}]"
            self.events.record(Event(subject=subject, reason=CONDITION, note=note, occasion=str(after.since)))
        elif before and not after and not (progress.exempt or self._coverage.skips(workload)):
            note = f"no longer stalled: {progress.available} of {workload.replicas} replicas available"
            self.events.record(
                Event(
                    subject=subject,
                    reason="ProgressResumed",
                    note=note,
                    warning=False,
                    occasion=str(before.since),
                )
            )

    def _stalls(self) -> Iterator[StalledWorkload]:
        for kind, tracker in self.trackers.items() if self._leading() else ():
            for (namespace, name), tracked in tracker.workloads.items():
                if stall := tracked.progress.marks.stall:
                    yield StalledWorkload(kind.kind, namespace, name, stall.reason, stall.since)


def _fields(key: Reference) -> dict[str, str]:
    return {"kind": key.kind.kind, "namespace": key.namespace, "name": key.name}
