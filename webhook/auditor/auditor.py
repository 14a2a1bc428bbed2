"""Keeping every namespace's findings current, on the leader, and publishing them."""

import asyncio
import math
import time
from collections.abc import Callable, Collection, Coroutine, Iterator
from functools import partial
from http import HTTPStatus
from typing import NamedTuple

import structlog
from msgspec.structs import replace

from webhook.auditor.assessment import Assessment, assess
from webhook.auditor.reports import REPORTS, Reports
from webhook.auditor.schedule import CLUSTER, Schedule
from webhook.auditor.standing import Ledger, Standing
from webhook.cluster.index import Cluster
from webhook.cluster.overlay import Overlay
from webhook.kube.client import Api, ApiError
from webhook.kube.discovery import Discovery
from webhook.kube.events import EventWriter
from webhook.kube.warnings import own_events, warnings_in
from webhook.kube.watch import Reflector, Timing
from webhook.model.admission_objects import Namespace
from webhook.model.autoscalers import APIService
from webhook.model.wire import Record
from webhook.pipeline.report import SEVERITIES, Report, Result
from webhook.pipeline.running import explain
from webhook.pipeline.stalls import STALLED
from webhook.runtime.finding_events import event_for
from webhook.runtime.lease import Elector
from webhook.runtime.reloading import CurrentPolicy
from webhook.runtime.slices import run_in_background
from webhook.telemetry.metrics import Metrics, OpenFinding

log = structlog.get_logger()
MOST_SERIES = 5000
# An Event is about a finding if it is no more than this share of the recheck period older, as that of its write is.
_SAME_OCCASION = 1 / 6


class AuditSettings(NamedTuple):
    # How long a finding must stand before it opens.
    recheck: float
    skipped: Collection[str]
    timing: Timing


class Auditor:
    def __init__(
        self,
        api: Api,
        cluster: Cluster,
        current: CurrentPolicy,
        metrics: Metrics,
        settings: AuditSettings,
        leading: Callable[[], bool],
    ) -> None:
        self._api, self._cluster, self._current, self._metrics = api, cluster, current, metrics
        self._settings, self._leading, self._discovery = settings, leading, Discovery(api)
        self._schedule = Schedule(cluster, settings.recheck)
        self._ledgers: dict[str, Ledger] = {}
        self.events = EventWriter(api, metrics)
        self.reports = [Reports(api, kind, metrics, settings.timing, self._on_report) for kind in REPORTS]
        cluster.on_change, current.on_change = self._on_record, self._schedule.add_all
        metrics.report_findings(self._open_findings, self._omitted_from_reports, leading, MOST_SERIES)

    def jobs(
        self, watches: Collection[Reflector], elector: Elector | None
    ) -> list[Callable[[], Coroutine[object, object, None]]]:
        """Returns what has to run. The reports' watches are not among those that decide readiness."""

        async def when_listed() -> None:
            # A replica that is still listing must not take the Lease from one that could audit.
            while not all(watch.started for watch in watches):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            async with asyncio.TaskGroup() as group:
                group.create_task(self._follow_faults())
                if elector:
                    group.create_task(elector.run(self._on_election))
                await self._work()

        return [when_listed, self.events.run, *(reports.watch.run for reports in self.reports)]

    def _on_election(self) -> None:
        """Starts afresh, since what was known in an earlier term is out of date."""
        self._ledgers.clear()
        self._schedule.add_all()

    async def _work(self) -> None:
        """Audits for ever. No error ends it, as that would end the webhook too."""
        self._schedule.add_all()
        while True:
            namespace = await self._schedule.take()
            try:
                await self._audit(namespace)
            except Exception as error:
                expected = isinstance(error, ApiError)
                self._metrics.audits.labels("failed").inc()
                log.warning("audit failed", namespace=namespace, error=str(error), exc_info=not expected)
                self._schedule.add(namespace, time.time() + self._settings.recheck / 3)

    async def _follow_faults(self) -> None:
        """Audits everything again when a kind can be read again, or when leadership has lapsed and returned."""
        before: object = None
        while True:
            if (now := (set(self._cluster.unreadable), self._leading())) != before:
                before = now
                self._schedule.add_all()
            await asyncio.sleep(self._settings.recheck / 10)

    def _on_record(self, record: Record) -> None:
        if isinstance(record, APIService):
            for reports in (r for r in self.reports if record.name.endswith(r.watch.resource.group)):
                reports.watch.expect()
        if self._leading():
            self._schedule.note(record)

    def _on_report(self, namespace: str | None) -> None:
        for name in self._with_findings() if namespace is None else (namespace,):
            self._schedule.add(name, time.time() + self._settings.recheck / 10)

    def _with_findings(self) -> list[str]:
        return [namespace for namespace, ledger in self._ledgers.items() if ledger.entries]

    async def _audit(self, namespace: str) -> None:
        if not self._leading() or Namespace in self._cluster.unreadable:
            return
        if self._cluster.relisting:
            # Nobody waits for an audit, so it can wait for the present.
            self._schedule.add(namespace, time.time() + self._settings.recheck / 10)
            return
        record = self._cluster.seen(Namespace).get(namespace)
        if namespace != CLUSTER and (
            record is None or record.deleting or namespace in self._settings.skipped
        ):
            self._ledgers.pop(namespace, None)
            self._schedule.audited(namespace, reads_room=False)
            await self._publish(namespace, [])
            return
        now, found = time.time(), await self._assess(namespace)
        ledger = self._ledgers.setdefault(namespace, Ledger())
        ledger.update(found, self._cluster, now, undisturbed=self._schedule.unchanged == namespace)
        self._schedule.audited(namespace, reads_room=found.reads_room)
        self._schedule.add(namespace, min(found.expires, self._retry_at(namespace, found, now)))
        await self._open(namespace, ledger, now)
        results = Report(results=[entry.result for entry in ledger.open]).worst_first()
        await self._publish(namespace, results, ledger.never_run or ())
        self._metrics.audits.labels("partial" if found.failures else "complete").inc()

    async def _assess(self, namespace: str) -> Assessment:
        scalable, warnings = self._discovery.known(), None
        while True:
            view = Overlay(self._cluster, scalable)
            found = await run_in_background(
                partial(assess, namespace, view, self._current.policy, time.time(), warnings)
            )
            unread = found.needs_events and warnings is None
            try:
                learned = await self._discovery.learn((failure.error for failure in found.failures), scalable)
                warnings = await warnings_in(self._api, namespace) if unread else warnings
            except ApiError:
                return found
            if not (learned or unread):
                return found

    def _retry_at(self, namespace: str, found: Assessment, now: float) -> float:
        """Returns when to try again what failed for a passing cause. The index may change under a paused audit."""
        passing = [f for f in found.failures if explain(f.error)[0] in ("bug", "api")]
        if passing and self._schedule.unchanged == namespace:
            log.warning(
                "not audited", namespace=namespace, check=passing[0].check, error=repr(passing[0].error)
            )
        return now + self._settings.recheck if passing else math.inf

    async def _open(self, namespace: str, ledger: Ledger, now: float) -> None:
        """Opens each finding that has stood for long enough, or that an earlier leader had opened."""
        waiting = {key: entry for key, entry in ledger.entries.items() if not entry.is_open}
        reported = frozenset[str]().union(*(reports.listed_in(namespace) for reports in self.reports))
        ripe = {key for key, entry in waiting.items() if now - entry.first_seen >= self._settings.recheck}
        inherited = any(entry.inherited and entry.first_seen == now for entry in waiting.values())
        announced = await self._announced(namespace) if ripe or inherited else {}
        for key, entry in waiting.items():
            event = event_for(entry.result.finding, entry.result.subject.record)
            since = 0 if entry.inherited else entry.first_seen - _SAME_OCCASION * self._settings.recheck
            known = announced.get((event.subject.uid, event.reason), -1) >= since
            if entry.inherited and (known or key in reported):
                entry.is_open = True
            elif key in ripe:
                entry.is_open = True
                if _gets_event(entry) and not known and self._leading():
                    self.events.record(replace(event, occasion=str(entry.first_seen)))
            else:
                self._schedule.add(namespace, entry.first_seen + self._settings.recheck)

    async def _announced(self, namespace: str) -> dict[tuple[str, str], float]:
        try:
            return await own_events(self._api, namespace or "default")
        except ApiError as error:
            if error.status != HTTPStatus.FORBIDDEN:
                raise
            return {}

    async def _publish(self, namespace: str, results: list[Result], unchecked: Collection[str] = ()) -> None:
        for reports in self.reports if namespace != CLUSTER else ():
            if self._leading():
                await reports.publish(namespace, results, unchecked)

    def _open_findings(self) -> Iterator[OpenFinding]:
        """Yields the worst first, so that notes are what a cap leaves out."""
        results = [entry.result for ledger in self._ledgers.values() for entry in ledger.open]
        for subject, finding, severity in sorted(
            results, key=lambda result: -SEVERITIES.index(result.severity)
        ):
            record = subject.record
            yield OpenFinding(finding.check, record.kind, record.namespace, record.name, severity)

    def _omitted_from_reports(self) -> int:
        return max(reports.omitted for reports in self.reports)


def _gets_event(entry: Standing) -> bool:
    """Returns False for a note, and for a stall, which the annotator announces by its own clock."""
    return entry.result.severity != "note" and entry.result.finding.check != STALLED
