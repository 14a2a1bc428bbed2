"""Held findings: asked about again once their release has arrived, and recorded as Events if they stand."""

import asyncio
import time
from collections.abc import Collection, Hashable, Sequence
from contextlib import suppress

import msgspec
import structlog
from msgspec.structs import replace

from webhook.admission.judge import Judge
from webhook.checks.base.change import Change
from webhook.checks.base.finding import Finding
from webhook.checks.registry import fault_of
from webhook.cluster.index import Cluster
from webhook.cluster.view import Unreadable
from webhook.forecast.causes import ROOM, Basis
from webhook.kube.events import EventWriter
from webhook.model.labelled import Labelled
from webhook.model.wire import Reference
from webhook.model.workloads.scalable import Workload
from webhook.pipeline.verdict import Verdict
from webhook.pipeline.wording import worded
from webhook.runtime.finding_events import event_for
from webhook.runtime.reloading import CurrentPolicy
from webhook.telemetry.metrics import Metrics

log = structlog.get_logger()

_MAX_HELD = 10_000
_TIME_ALLOWED = 10.0
_STORED_WITHIN = 3.0


class _Held(msgspec.Struct):
    due: float
    findings: dict[Hashable, Finding]
    # The object as its author last wrote it.
    written: Labelled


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
        self._held: dict[Reference, _Held] = {}
        self._added = asyncio.Event()
        metrics.held.set_function(lambda: len(self._held))

    def hold(self, written: Labelled, findings: list[Finding]) -> None:
        """Keeps findings for a recheck. A further write to the same object starts the wait again."""
        earlier = self._held.pop(written.reference, None)
        if len(self._held) >= _MAX_HELD:
            self._metrics.events.labels("dropped").inc()
            return
        held = (earlier.findings if earlier else {}) | {finding.key: finding for finding in findings}
        self._held[written.reference] = _Held(asyncio.get_running_loop().time() + self._delay, held, written)
        self._added.set()

    def note(self, change: Change) -> None:
        """Takes note of an admitted write to an object that has held findings, unless an autoscaler made it."""
        entry = self._held.get(change.new.reference)
        if entry and not (change.through_scale and change.writer.is_machine):
            entry.written = change.new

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
            await asyncio.sleep(entry.due - clock())
            if self._cluster.relisting:
                # Its cure may be among the changes that were missed.
                await asyncio.sleep(self._delay / 10)
            elif self._held.get(key) is entry:
                try:
                    await self._recheck(entry, time.monotonic() + _TIME_ALLOWED)
                except (Unreadable, TimeoutError) as error:
                    self._judge.not_checked("a held finding", error)
                if self._held.get(key) is entry:
                    del self._held[key]

    async def _recheck(self, entry: _Held, deadline: float) -> None:
        """Records, on the written object, each held finding that stands on its target now or has come true."""
        held, written, record = entry.findings.values(), entry.written, self._stored(entry.written.reference)
        references = dict.fromkeys(finding.target for finding in held if finding.target)
        targets = [stored for reference in references if (stored := self._stored(reference))]
        if record is None or not targets:
            return
        await self._record(held, targets, record, deadline)
        # An autoscaler undoes a count sooner than it is asked about again, and the state then shows nothing.
        undone = [f for f in held if f.target == record.reference and Basis.OTHER_CONTROLLER in f.cause.basis]
        if undone and isinstance(record, Workload) and isinstance(written, Workload):
            await self._record(undone, [replace(record, replicas=written.replicas)], record, deadline)

    async def _record(
        self, held: Collection[Finding], targets: Sequence[Labelled], record: Labelled, deadline: float
    ) -> None:
        for ruling in worded(await self._judge.on_state(targets, self._current.policy, deadline)):
            if ruling.verdict is not Verdict.SILENT and any(
                _continues(ruling.finding, earlier) for earlier in held
            ):
                self._events.record(event_for(ruling.finding, record))
                log.info(
                    "held finding stands",
                    kind=record.kind,
                    namespace=record.namespace,
                    name=record.name,
                    check=ruling.finding.check,
                )

    def _stored(self, reference: Reference) -> Labelled | None:
        record = self._cluster.named(reference.kind, reference.namespace).get(reference.name)
        return record if isinstance(record, Labelled) else None


def _continues(finding: Finding, held: Finding) -> bool:
    """Returns whether it is the held finding, or what that has become: a blocked rollout can end as a count."""
    if not (
        finding.target
        and held.target
        and finding.target.kind is held.target.kind
        and finding.names & held.names
    ):
        return False
    return fault_of(finding.check) == fault_of(held.check) or bool(
        finding.cause.basis & held.cause.basis & ROOM
    )
