"""Our own Events, which are written off the caller's path."""

import asyncio
import re
import socket
import time
from datetime import UTC, datetime
from http import HTTPStatus

import msgspec
import structlog

from webhook.kube.client import Api, ApiError
from webhook.kube.rate import RateLimit
from webhook.kube.resources import RESOURCES, Resource
from webhook.model.sharing import fingerprint
from webhook.model.wire import Record, Wire
from webhook.model.workloads.owner import PodOwner
from webhook.telemetry.metrics import Metrics

log = structlog.get_logger()

EVENTS = Resource("events.k8s.io/v1", "events")
_API_VERSIONS = {kind.kind: resource.api_version for kind, resource in RESOURCES.items()}
_MAX_NOTE_BYTES = 1024
_MAX_QUEUED = 1000
_ATTEMPTS = 3
_PAUSE = 1


class ObjectReference(Wire, frozen=True):
    api_version: str
    kind: str
    namespace: str
    name: str
    uid: str


def reference_to(record: Record) -> ObjectReference:
    api_version = record.api_version if isinstance(record, PodOwner) else _API_VERSIONS[record.kind]
    return ObjectReference(api_version, record.kind, record.namespace, record.name, record.uid)


class Event(msgspec.Struct, frozen=True, kw_only=True):
    subject: ObjectReference
    reason: str
    note: str
    warning: bool = True
    # Equal Events are one Event, unless they are about different occasions.
    occasion: str = ""


class EventWriter:
    """An Event's name is a digest of its content and of the current window, so replicas agree on duplicates."""

    def __init__(self, api: Api, metrics: Metrics, *, per_second: float = 10, window: float = 600) -> None:
        self._api, self._metrics, self._window = api, metrics, window
        self._limit = RateLimit(per_second)
        self._queue: asyncio.Queue[tuple[str, Event, int]] = asyncio.Queue(_MAX_QUEUED)
        self._seen: set[str] = set()
        self._seen_in = 0

    def record(self, event: Event) -> None:
        window = int(time.time() // self._window)
        if window != self._seen_in:
            self._seen, self._seen_in = set(), window
        name = f"{_as_subdomain(event.subject.name)}.{fingerprint((event, window)).hex()[:16]}"
        if name in self._seen:
            self._metrics.events.labels("duplicate").inc()
        else:
            self._enqueue(name, event, 1)

    def _enqueue(self, name: str, event: Event, attempt: int) -> None:
        if self._queue.full():
            self._metrics.events.labels("dropped").inc()
        else:
            self._seen.add(name)
            self._queue.put_nowait((name, event, attempt))
            self._metrics.events_queued.inc()

    async def run(self) -> None:
        while True:
            entry = await self._queue.get()
            await self._limit.wait()
            await self._write(*entry)
            self._metrics.events_queued.dec()

    async def _write(self, name: str, event: Event, attempt: int) -> None:
        try:
            # A node has no namespace, and its Events are kept in the default one.
            await self._api.call(
                "POST", EVENTS.path(event.subject.namespace or "default"), body=_body(name, event)
            )
            self._metrics.events.labels("written").inc()
        except ApiError as error:
            if error.status == HTTPStatus.CONFLICT:
                self._metrics.events.labels("duplicate").inc()
            elif error.is_passing and attempt < _ATTEMPTS:
                await asyncio.sleep(error.retry_after or _PAUSE)
                self._enqueue(name, event, attempt + 1)
            else:
                self._seen.discard(name)
                self._metrics.events.labels("failed").inc()
                log.warning(
                    "event not written", namespace=event.subject.namespace, name=name, error=str(error)
                )


def _as_subdomain(name: str) -> str:
    """Returns the name as an Event's may start. A budget's own can hold almost any character."""
    labels = (re.sub(r"[^a-z0-9]", "-", label).strip("-") for label in name.lower()[:200].split("."))
    return ".".join(filter(None, labels)) or "object"


def micro_time(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def _body(name: str, event: Event) -> dict[str, object]:
    return {
        "metadata": {"name": name},
        "eventTime": micro_time(time.time()),
        "type": "Warning" if event.warning else "Normal",
        "reportingController": "shortfall",
        "reportingInstance": socket.gethostname()[:128],
        "action": "Check",
        "reason": event.reason,
        "regarding": msgspec.to_builtins(event.subject),
        "note": event.note.encode()[:_MAX_NOTE_BYTES].decode(errors="ignore"),
    }
