"""Electing one writer with a Lease."""

import asyncio
import math
import secrets
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

import msgspec
import structlog

from webhook.kube.client import Api, ApiError
from webhook.kube.events import micro_time
from webhook.kube.resources import Resource
from webhook.model.wire import Identity, Wire, decode

log = structlog.get_logger()

LEASES = Resource("coordination.k8s.io/v1", "leases")


class _Spec(Wire, frozen=True):
    holder_identity: str = ""
    lease_duration_seconds: int = 0
    acquire_time: str | None = None
    renew_time: str | None = None
    lease_transitions: int = 0


class _Lease(Wire, frozen=True):
    metadata: Identity
    spec: _Spec = _Spec()


class Elector:
    """Judges expiry by its own monotonic clock, from when it last saw the Lease change."""

    def __init__(self, api: Api, namespace: str, name: str, duration: float) -> None:
        self._api, self._namespace, self._name, self._duration = api, namespace, name, duration
        self.identity = f"{socket.gethostname()}_{secrets.token_hex(4)}"
        self._period = duration / 7.5
        self._seen: _Lease | None = None
        self._seen_at = 0.0
        self._safe_until = 0.0

    def leading(self) -> bool:
        """Turns False a third of the lease before another may take over, even if this process was frozen."""
        return time.monotonic() < self._safe_until

    async def run(self, on_change: Callable[[], None]) -> None:
        led = False
        try:
            while True:
                try:
                    async with asyncio.timeout(self._duration / 3):
                        await self._contend()
                except (ApiError, TimeoutError, ValueError) as error:
                    if not (isinstance(error, ApiError) and error.status == HTTPStatus.CONFLICT):
                        log.warning("lease not reached", error=str(error) or "timed out")
                if led != self.leading():
                    led = not led
                    log.info("leading" if led else "no longer leading", identity=self.identity)
                    on_change()
                await asyncio.sleep(self._period)
        finally:
            await self._release()

    async def _contend(self) -> None:
        try:
            self._observe(await self._api.call("GET", LEASES.path(self._namespace, self._name)))
        except ApiError as error:
            if error.status != HTTPStatus.NOT_FOUND:
                raise
            # A holder does not know that its Lease was deleted, so its time must still run out.
            if self._seen:
                self._seen = _Lease(metadata=Identity(), spec=self._seen.spec)
        spec = self._seen.spec if self._seen else _Spec()
        ours = spec.holder_identity == self.identity
        if (
            not ours
            and spec.holder_identity
            and time.monotonic() - self._seen_at < spec.lease_duration_seconds
        ):
            self._safe_until = 0
            return
        started, now = time.monotonic(), micro_time(time.time())
        await self._write(
            _Spec(
                holder_identity=self.identity,
                lease_duration_seconds=math.ceil(self._duration),
                acquire_time=spec.acquire_time if ours else now,
                renew_time=now,
                lease_transitions=spec.lease_transitions + (self._seen is not None and not ours),
            )
        )
        self._safe_until = started + self._duration * 2 / 3

    def _observe(self, data: bytes) -> None:
        lease = decode(data, _Lease)
        if self._seen is None or lease.spec != self._seen.spec:
            self._seen_at = time.monotonic()
        self._seen = lease

    async def _write(self, spec: _Spec) -> None:
        version = self._seen.metadata.resource_version if self._seen else ""
        body = {
            "metadata": {"name": self._name, "resourceVersion": version},
            "spec": msgspec.to_builtins(spec),
        }
        method, name = ("PUT", self._name) if version else ("POST", "")
        self._observe(await self._api.call(method, LEASES.path(self._namespace, name), body=body))

    async def _release(self) -> None:
        was_leading, self._safe_until = self.leading(), 0
        with suppress(ApiError, TimeoutError):
            async with asyncio.timeout(self._duration / 3):
                if was_leading:
                    # A renewal that was cancelled in flight may still have been stored.
                    self._observe(await self._api.call("GET", LEASES.path(self._namespace, self._name)))
                if was_leading and self._seen and self._seen.spec.holder_identity == self.identity:
                    await self._write(
                        msgspec.structs.replace(self._seen.spec, holder_identity="", lease_duration_seconds=1)
                    )
