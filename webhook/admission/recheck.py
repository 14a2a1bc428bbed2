"""Held findings: asked about again once their release has arrived, and recorded as Events if they stand."""

import asyncio
import time
from contextlib import suppress

import structlog

from webhook.admission.judge import Judge
from webhook.admission.records import event_for
from webhook.checks.change import Change
from webhook.checks.finding import Finding
from webhook.cluster.index import Cluster, Unreadable
from webhook.kube.events import EventWriter
from webhook.model.labelled import Labelled
from webhook.reloading.policy import CurrentPolicy
from webhook.telemetry.metrics import Metrics

log = structlog.get_logger()

_MAX_HELD = 10_000
_TIME_ALLOWED = 10.0
_STORED_WITHIN = 3.0

_Key = tuple[type[Labelled], str, str]


class Rechecks:
    def __init__(
        self,
        cluster: Cluster,
        judge: Judge,
        current: CurrentPolicy,
        events: EventWriter,
        metrics: Metrics,
        delay: float,
    ) -> None:
        self._cluster, self._judge, self._current = cluster, judge, current
        self._events, self._metrics, self._delay = events, metrics, delay
        # In the order in which they fall due, since all wait equally long.
        self._held: dict[_Key, tuple[float, set[tuple[str, str]]]] = {}
        self._added = asyncio.Event()
        metrics.held.set_function(lambda: len(self._held))

    def hold(self, written: Labelled, findings: list[Finding]) -> None:
        """A further write to the same object starts the wait afresh."""
        key = (type(written), written.namespace, written.name)
        _, topics = self._held.pop(key, (0, set()))
        if len(self._held) >= _MAX_HELD:
            self._metrics.events.labels("dropped").inc()
            return
        topics.update((finding.check, finding.about) for finding in findings)
        self._held[key] = (asyncio.get_running_loop().time() + self._delay, topics)
        self._added.set()

    def announce(self, written: Labelled, findings: list[Finding]) -> None:
        """Records findings once the object is stored. A new one has no uid yet while it is being mutated."""

        def record() -> None:
            with suppress(Unreadable):
                if stored := self._cluster.named(type(written), written.namespace).get(written.name):
                    for finding in findings:
                        self._events.record(event_for(finding, stored))

        asyncio.get_running_loop().call_later(min(self._delay, _STORED_WITHIN), record)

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
                    await self._recheck(*key, entry[1], time.monotonic() + _TIME_ALLOWED)
                except Unreadable as error:
                    self._judge.not_checked("a held finding", error)
                if self._held.get(key) is entry:
                    del self._held[key]

    async def _recheck(
        self, kind: type[Labelled], namespace: str, name: str, topics: set[tuple[str, str]], deadline: float
    ) -> None:
        record = self._cluster.named(kind, namespace).get(name)
        if record is None:
            return
        scope = self._judge.scope(self._current.policy, record)
        for finding in await self._judge.findings(
            Change(old=None, new=record, standing=True), scope, deadline
        ):
            if (finding.check, finding.about) in topics:
                self._events.record(event_for(finding, record))
                log.info(
                    "held finding stands", kind=kind.kind, namespace=namespace, name=name, check=finding.check
                )
