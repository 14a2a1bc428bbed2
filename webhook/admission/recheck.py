"""Held findings: asked about again once their release has arrived, and recorded as Events if they stand."""

import asyncio

import structlog

from webhook.admission.judge import Judge
from webhook.checks.change import Change
from webhook.checks.finding import Finding
from webhook.cluster.index import Cluster, Unreadable
from webhook.kube.events import Event, EventWriter, Subject
from webhook.kube.resources import RESOURCES
from webhook.model.wire import Record
from webhook.telemetry.metrics import Metrics

log = structlog.get_logger()

_MAX_HELD = 10_000
_TIME_ALLOWED = 10.0

_Key = tuple[type[Record], str, str]


class Rechecks:
    def __init__(
        self, cluster: Cluster, judge: Judge, events: EventWriter, metrics: Metrics, delay: float
    ) -> None:
        self._cluster, self._judge, self._events, self._metrics, self._delay = (
            cluster,
            judge,
            events,
            metrics,
            delay,
        )
        # In the order in which they fall due, since all wait equally long.
        self._held: dict[_Key, tuple[float, set[tuple[str, str]]]] = {}
        self._added = asyncio.Event()
        metrics.held.set_function(lambda: len(self._held))

    def hold(self, written: Record, findings: list[Finding]) -> None:
        """A further write to the same object starts the wait afresh."""
        key = (type(written), written.namespace, written.name)
        _, topics = self._held.pop(key, (0, set()))
        if len(self._held) >= _MAX_HELD:
            self._metrics.events.labels("dropped").inc()
            return
        topics.update((finding.check, finding.about) for finding in findings)
        self._held[key] = (asyncio.get_running_loop().time() + self._delay, topics)
        self._added.set()

    async def run(self) -> None:
        clock = asyncio.get_running_loop().time
        while True:
            if not self._held:
                self._added.clear()
                await self._added.wait()
                continue
            key, entry = next(iter(self._held.items()))
            await asyncio.sleep(entry[0] - clock())
            if self._held.get(key) is entry:
                try:
                    await self._recheck(*key, entry[1], clock() + _TIME_ALLOWED)
                except Unreadable as error:
                    self._judge.not_checked("a held finding", error)
                if self._held.get(key) is entry:
                    del self._held[key]

    async def _recheck(
        self, kind: type[Record], namespace: str, name: str, topics: set[tuple[str, str]], deadline: float
    ) -> None:
        record = self._cluster.named(kind, namespace).get(name)
        if record is None:
            return
        subject = Subject(
            api_version=RESOURCES[kind].api_version,
            kind=kind.kind,
            namespace=namespace,
            name=name,
            uid=record.uid,
        )
        for finding in await self._judge.findings(Change(old=None, new=record, standing=True), deadline):
            if (finding.check, finding.about) in topics:
                reason = finding.check.title().replace("-", "")
                self._events.record(Event(subject=subject, reason=reason, note=finding.message))
                log.info(
                    "held finding stands", kind=kind.kind, namespace=namespace, name=name, check=finding.check
                )
