"""Looking at a Deployment, and bringing its marks into line with what is found."""

import time
from collections.abc import Callable, Iterator
from http import HTTPStatus

import msgspec
import structlog

from webhook.annotator.coverage import Coverage
from webhook.annotator.tracker import Tracked, Tracker
from webhook.checks import progress_stalled
from webhook.cluster.view import Unreadable
from webhook.diagnosis import clock
from webhook.diagnosis.marks import CONDITION, Stall, status_patch
from webhook.diagnosis.progress import Progress
from webhook.kube.client import Api, ApiError
from webhook.kube.events import Event, EventWriter, reference_to
from webhook.kube.evidence import Reader
from webhook.kube.rate import RateLimit
from webhook.kube.resources import RESOURCES
from webhook.kube.watch import Key
from webhook.kube.workqueue import WorkQueue
from webhook.model.workloads.deployment import Deployment
from webhook.telemetry.metrics import Metrics

log = structlog.get_logger()

DEPLOYMENTS = RESOURCES[Deployment]
_RETRY = 3.0


class ReconcilerSettings(msgspec.Struct, frozen=True):
    # How often a stalled Deployment's cause is looked at again.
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
    ) -> None:
        self._api, self._settings, self._leading, self._metrics = api, settings, leading, metrics
        self._queue = WorkQueue()
        self._reader = Reader(api)
        self._limit = RateLimit(settings.writes_per_second)
        self.tracker = Tracker(self._queue)
        self.events = EventWriter(api, metrics, per_second=settings.writes_per_second)
        self._coverage, coverage.on_change = coverage, self.tracker.plan_all
        metrics.leader.set_function(leading)
        metrics.report_stalls(self._stalls)

    async def work(self) -> None:
        """Reconciles queued Deployments for ever.

        No error ends it, since a crashed sidecar would take its webhook out of service.
        """
        while True:
            key = await self._queue.take()
            try:
                await self._reconcile(key)
            except Exception as error:
                expected = isinstance(error, ApiError | Unreadable)
                log.warning(
                    "look failed", namespace=key[0], name=key[1], error=str(error), exc_info=not expected
                )
                wait = error.retry_after if isinstance(error, ApiError) else self._settings.recheck
                self._queue.add_at(key, time.time() + max(wait, min(_RETRY, self._settings.recheck)))
            finally:
                self._queue.done(key)

    async def _reconcile(self, key: Key) -> None:
        tracked = self.tracker.deployments.get(key)
        if tracked is None or self.tracker.fault or tracked.progress.deployment.deleting:
            return
        progress, stall = tracked.progress, None
        if tracked.episode and not self._coverage.skips(progress.deployment):
            progress, stall = await self._assess(key, tracked)
        if not progress.marks.show(stall):
            await self._write(key, progress, stall)

    async def _assess(self, key: Key, tracked: Tracked) -> tuple[Progress, Stall | None]:
        """Returns the Deployment's progress and the mark that it should have.

        A follower reads the clock too, so that it is right when it takes over, but makes no diagnosis.
        """
        state, cluster = await self._reader.state(tracked.progress.deployment)
        progress, now = tracked.progress, time.time()
        reading, marked = tracked.read(state.pods, state.current.pods, now), progress.marks.stall
        if reading.look_again is not None:
            self._queue.add_at(key, reading.look_again)
        if reading.stalled_since is None:
            if tracked.episode and (due := clock.next_look(tracked.episode, progress)) and due > now:
                self._queue.add_at(key, due)
            return progress, None
        self._queue.add_at(key, now + self._settings.recheck)
        if not self._leading() or (marked and not progress.short):
            return progress, marked
        evidence = await self._reader.evidence(state, cluster, tracked.crashes(state.pods, now))
        return progress, tracked.stall_for(reading.stalled_since, evidence, now)

    async def _write(self, key: Key, progress: Progress, stall: Stall | None) -> None:
        deployment, marked = progress.deployment, progress.marks.stall
        if self._leading():
            await self._limit.wait()
        if not self._leading():
            # Leadership can lapse and return between two rounds of the election, which then sees no change.
            self._queue.add_at(key, time.time() + self._settings.recheck)
            return
        try:
            await self._api.call(
                "PATCH",
                f"{DEPLOYMENTS.path(*key)}/status",
                query={"fieldManager": "shortfall"},
                body=status_patch(deployment.version, progress.marks, stall, time.time()),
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
        log.info(
            "marked" if stall else "cleared", namespace=key[0], name=key[1], message=stall and stall.message
        )
        self._announce(progress, marked, stall)

    def _announce(self, progress: Progress, before: Stall | None, after: Stall | None) -> None:
        deployment = progress.deployment
        subject = reference_to(deployment)
        if after and not (before and before.reason == after.reason):
            note = f"{after.message} [{progress_stalled.CHECK.id}]"
            self.events.record(Event(subject=subject, reason=CONDITION, note=note, occasion=str(after.since)))
        elif before and not after and not (progress.exempt or self._coverage.skips(deployment)):
            note = f"no longer stalled: {progress.available} of {deployment.replicas} replicas available"
            self.events.record(
                Event(
                    subject=subject,
                    reason="ProgressResumed",
                    note=note,
                    warning=False,
                    occasion=str(before.since),
                )
            )

    def _stalls(self) -> Iterator[tuple[str, str, str, float]]:
        for (namespace, name), tracked in self.tracker.deployments.items() if self._leading() else ():
            if stall := tracked.progress.marks.stall:
                yield namespace, name, stall.reason, stall.since
