"""The one list-and-watch loop."""

import asyncio
import random
import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from http import HTTPStatus
from typing import Protocol

import msgspec
import structlog

from webhook.kube.client import Api, ApiError, Status
from webhook.kube.discovery import as_served
from webhook.kube.liveness import WatchLiveness
from webhook.kube.resources import Resource
from webhook.kube.yielder import Yielder
from webhook.model.wire import Identity, Json, Named, Wire, decode
from webhook.telemetry.metrics import Metrics

log = structlog.get_logger()

Key = tuple[str, str]
_NO_ANSWER = "the API server is not answering"
# The one fault under which what is held still answers: it was whole a short while ago.
RELISTING = "being listed again"
_USUAL_START = re.compile(rb'\{"type":"(?:ADDED|MODIFIED)","object":')


class Timing(msgspec.Struct, frozen=True):
    # A connection that has sent nothing for this long is taken for dead.
    silence: float = 90
    # How long a watch may be broken before its objects are no longer trusted.
    stale_after: float = 5
    open_within: float = 10
    # How long after a watch broke its objects still answer, while the list that replaces them is arriving.
    held_for: float = 300
    first_retry: float = 0.5
    longest_retry: float = 15


class Sink(Protocol):
    def put(self, data: Json) -> Key:
        """Raises ValueError for an object that it cannot read."""

    def remove(self, key: Key) -> None: ...

    def skip(self, key: Key) -> None:
        """Forgets an object that exists and could not be read, since its earlier version is no longer true."""

    def keys(self) -> Iterable[Key]: ...

    def count(self) -> int: ...

    def set_fault(self, fault: str) -> None:
        """Notes why the objects cannot be trusted. The text is empty once they can."""


class _Event(Wire, frozen=True):
    type: str
    object: msgspec.Raw


class _Unseen:
    """Keys that a list has yet to show. It goes through one namespace at a time, so only that one needs a set."""

    def __init__(self) -> None:
        self._waiting: dict[str, list[str]] = {}
        self._begun: dict[str, set[str]] = {}

    def add(self, key: Key) -> None:
        self._waiting.setdefault(key[0], []).append(key[1])

    def discard(self, key: Key) -> None:
        namespace, name = key
        if namespace in self._waiting:
            self._begun[namespace] = set(self._waiting.pop(namespace))
        if names := self._begun.get(namespace):
            names.discard(name)
            if not names:
                del self._begun[namespace]

    def __iter__(self) -> Iterator[Key]:
        left = {**self._waiting, **self._begun}
        return ((namespace, name) for namespace, names in left.items() for name in names)


class Reflector:
    """Keeps a sink equal to one resource, through any fault, until it is cancelled."""

    def __init__(
        self, api: Api, resource: Resource, sink: Sink, metrics: Metrics, timing: Timing, namespace: str = ""
    ) -> None:
        self._api, self.resource, self._namespace = api, resource, namespace
        self._sink, self._metrics, self._timing = sink, metrics, timing
        self._was_listed = False
        # The last object or list that was applied. Its version is seldom needed, and costs a scan to find.
        self._latest: Json = b""
        self._broken_since: float | None = None
        self._retry, self._yielder, self._liveness = timing.first_retry, Yielder(), WatchLiveness()
        self._stale_timer: asyncio.TimerHandle | None = None
        # The cluster does not serve this optional kind, which is the same as having none of it.
        self.absent, self._appeared = False, asyncio.Event()
        self._expected_until = 0.0
        # Listed once, or refused in a way that waiting will not fix.
        self.started = False
        self.fault = ""
        name = resource.plural
        metrics.objects.labels(name).set_function(sink.count)
        metrics.watch_version.labels(name).set_function(lambda: _number(self._version))
        self._set_fault("not listed yet")

    @property
    def _version(self) -> str:
        return decode(self._latest, Named).metadata.resource_version if self._latest else ""

    async def run(self) -> None:
        while True:
            try:
                if not self._latest:
                    await self._wait_until_served()
                    await self._list()
                async with self._liveness.attempt(self._timing.open_within):
                    await self._watch()
                self._broken_since, self._retry = None, self._timing.first_retry
            except Exception as error:
                await self._recover(error)

    def expect(self) -> None:
        """Has a kind that was not served looked for now and for a while, as discovery lags behind an APIService."""
        self._expected_until = time.monotonic() + self._timing.open_within
        if self.absent:
            self._set_fault("not listed yet")
            self._appeared.set()

    async def confirm(self) -> None:
        """Returns once the sink has all that was stored a second ago. The caller bounds the wait."""
        if self.absent:
            if await as_served(self._api, self.resource) is None:
                return
            self._appeared.set()
        if self._liveness.reopen_if_quiet():
            self._start_stale_timer()
        newest = 0
        # On a busy kind the events never pause, and only the version tells a backlog from the present.
        while not await self._liveness.pauses():
            if not newest:
                first = await self._api.call(
                    "GET", self.resource.path(), query=self.resource.query | {"limit": "1"}
                )
                newest = _number(decode(first, Named).metadata.resource_version)
            if _number(self._version) >= newest > 0:
                return

    async def read_ahead(self, namespace: str, name: str) -> None:
        """Puts in one object as it is stored now, if the watch has yet to reach it and so cannot undo it."""
        escaped = re.sub(r"[\\,=]", r"\\\g<0>", name)
        query = {"fieldSelector": f"metadata.name={escaped}"}
        async for page in self._api.pages(self.resource.path(namespace), query):
            for item in page.items or ():
                if _number(decode(item, Named).metadata.resource_version) > _number(self._version) > 0:
                    self._put(item)

    async def _wait_until_served(self) -> None:
        while (served := await as_served(self._api, self.resource)) is None:
            for key in list(self._sink.keys()):
                self._sink.remove(key)
            self.absent, self.started, self._broken_since, self._was_listed = True, True, None, False
            expected = time.monotonic() < self._expected_until
            self._set_fault("not listed yet" if expected else "")
            with suppress(TimeoutError):
                async with asyncio.timeout(self._timing.first_retry if expected else self._timing.silence):
                    await self._appeared.wait()
            self._appeared.clear()
        if self.absent:
            self._set_fault("not listed yet")
        self.resource, self.absent = served, False

    async def _list(self) -> None:
        unseen = _Unseen()
        for key in self._sink.keys():  # noqa: SIM118 - not a dict
            unseen.add(key)
            if self._yielder.is_due():
                await self._yielder.give_way()
        version = ""
        async for page in self._api.pages(self.resource.path(self._namespace), self.resource.query):
            version = page.metadata.resource_version
            self._note_relisting()
            for item in page.items or ():
                if self._yielder.is_due():
                    await self._yielder.give_way()
                unseen.discard(self._put(item))
        for key in unseen:
            self._sink.remove(key)
        self._latest, self.started = msgspec.json.encode(Named(Identity(resource_version=version))), True
        self._was_listed = True
        if not self._namespace:
            log.info("listed", resource=self.resource.plural, objects=self._sink.count())
        if self._broken_since is None:
            self._set_fault("")

    async def _watch(self) -> None:
        # A healthy server closes first, so silence past that means that the connection was dropped.
        lifetime = max(1, int(self._timing.silence * random.uniform(0.6, 0.8)))
        query = {
            **self.resource.query,
            "watch": "true",
            "resourceVersion": self._version,
            "allowWatchBookmarks": "true",
            "timeoutSeconds": str(lifetime),
        }
        opened, received = time.monotonic(), 0
        path = self.resource.path(self._namespace)
        async with self._api.stream(path, query, self._timing.silence) as lines:
            self._set_fault("")
            self._liveness.beat()
            async for line in lines:
                if self._yielder.is_due():
                    await self._yielder.give_way()
                self.apply(line)
                self._broken_since, self._retry = None, self._timing.first_retry
                received += 1
                self._liveness.beat()
        if not received and time.monotonic() - opened < lifetime / 2:
            raise ApiError(0, "the watch was closed early")

    def apply(self, line: bytes) -> None:
        if start := _USUAL_START.match(line):
            # Spares a scan of the whole object, only to find its end.
            self._put(data := line[start.end() : line.rindex(b"}")])
            self._latest = data
            return
        event = decode(line, _Event)
        if event.type == "ERROR":
            status = decode(event.object, Status)
            raise ApiError(status.code, status.message, status.details.retry_after_seconds)
        if event.type == "DELETED":
            meta = decode(event.object, Named).metadata
            self._sink.remove((meta.namespace, meta.name))
        elif event.type != "BOOKMARK":
            self._put(event.object)
        self._latest = event.object

    def _put(self, data: Json) -> Key:
        try:
            return self._sink.put(data)
        except Exception as error:  # Even a bug must cost only this object, and not its whole kind.
            meta = decode(data, Named).metadata
            log.warning(
                "object skipped",
                resource=self.resource.plural,
                namespace=meta.namespace,
                name=meta.name,
                error=str(error),
                exc_info=not isinstance(error, ValueError),
            )
            self._metrics.undecodable.labels(self.resource.plural).inc()
            self._sink.skip((meta.namespace, meta.name))
            return meta.namespace, meta.name

    async def _recover(self, error: Exception) -> None:
        name, now = self.resource.plural, time.monotonic()
        status, wait = (error.status, error.retry_after) if isinstance(error, ApiError) else (0, 0)
        # 504 is a version from the future, as after a restore of etcd. A bug may have lost an event.
        unserved = status == HTTPStatus.NOT_FOUND and self.resource.optional_versions
        if (
            status in (HTTPStatus.GONE, HTTPStatus.GATEWAY_TIMEOUT)
            or unserved
            or not isinstance(error, ApiError)
        ):
            self._latest = b""
        first = self._broken_since is None
        if self._broken_since is None:
            self._broken_since = now
        self._start_stale_timer()
        if status == HTTPStatus.GONE and first:
            log.info("watch expired; listing again", resource=name)
            self._note_relisting()
            return
        log.warning("watch failed", resource=name, error=str(error), exc_info=not isinstance(error, ApiError))
        self._metrics.watch_errors.labels(name).inc()
        refused = status in (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
        self.started |= refused
        if refused:
            self._set_fault(HTTPStatus(status).phrase.lower())
        elif self._stale():
            self._set_fault(_NO_ANSWER)
        await asyncio.sleep(max(wait, self._retry * random.uniform(0.5, 1)))
        self._retry = min(2 * self._retry, self._timing.longest_retry)

    def _note_relisting(self) -> None:
        """Lets what is held go on answering, if it was whole not long ago and the next page comes in time."""
        if self._broken_since is None:
            return
        if not self._was_listed or time.monotonic() - self._broken_since > self._timing.held_for:
            self._set_fault("out of date, and being listed again")
            return
        self._set_fault(RELISTING)
        later = asyncio.get_running_loop().call_later
        self._stale_timer = later(self._timing.open_within, self._set_fault, _NO_ANSWER)

    def _start_stale_timer(self) -> None:
        """Arranges for the kind to be marked as stale, since the next attempt may hang rather than fail."""
        if not (self._stale_timer or self.fault):
            later = asyncio.get_running_loop().call_later
            self._stale_timer = later(self._timing.stale_after, self._set_fault, _NO_ANSWER)

    def _stale(self) -> bool:
        return (
            self._broken_since is not None
            and time.monotonic() - self._broken_since >= self._timing.stale_after
        )

    def _set_fault(self, fault: str) -> None:
        if self._stale_timer:
            self._stale_timer.cancel()
        self._stale_timer, self.fault = None, fault
        self._sink.set_fault(fault)
        self._metrics.watch_current.labels(self.resource.plural).set(not fault)


def _number(version: str) -> int:
    return int(version) if version.isdecimal() else 0
