"""Who may read /metrics, which names every tenant's workloads: whoever may get /metrics on the API server."""

import asyncio
import hashlib
import time
from contextlib import suppress
from http import HTTPStatus
from weakref import WeakValueDictionary

import structlog
from aiohttp import web

from webhook.kube.client import Api, ApiError
from webhook.kube.rate import RateLimit
from webhook.kube.rights import may, owner_of

log = structlog.get_logger()

_GET_METRICS = {"nonResourceAttributes": {"verb": "get", "path": "/metrics"}}
# Seconds: for which a yes stands, for which it stands while the API server is away, and that a review may take.
_FRESH, _STALE, _PATIENCE = 60, 3600, 3
_REVIEWS_PER_SECOND = 5


class Scrapers:
    def __init__(self, api: Api) -> None:
        self._api = api
        # When each token was last allowed, by its digest.
        self._allowed: dict[bytes, float] = {}
        self._limit = RateLimit(_REVIEWS_PER_SECOND)
        self._turns: WeakValueDictionary[str | None, asyncio.Lock] = WeakValueDictionary()

    async def require(self, request: web.Request) -> None:
        """Raises the answer for a caller who may not read the metrics."""
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not (token and token.isascii()):
            raise _refusal(HTTPStatus.UNAUTHORIZED)
        key, now = hashlib.sha256(token.encode()).digest(), time.monotonic()
        self._allowed = {digest: at for digest, at in self._allowed.items() if now - at < _STALE}
        if key not in self._allowed:
            await self._wait_for_turn(request.remote)
        elif now - self._allowed[key] < _FRESH:
            return
        status = await self._review(token)
        if status is HTTPStatus.OK:
            self._allowed[key] = now
        # While the API server is away, the metrics are needed most.
        elif not (status is HTTPStatus.SERVICE_UNAVAILABLE and key in self._allowed):
            self._allowed.pop(key, None)
            raise _refusal(status)

    async def _wait_for_turn(self, address: str | None) -> None:
        """Bounds what made-up tokens cost the API server. Each address has one place in the queue."""
        turn = self._turns.setdefault(address, asyncio.Lock())
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE), turn:
                return await self._limit.wait()
        raise web.HTTPTooManyRequests

    async def _review(self, token: str) -> HTTPStatus:
        try:
            async with asyncio.timeout(_PATIENCE):
                if (user := await owner_of(self._api, token)) is None:
                    return HTTPStatus.UNAUTHORIZED
                return HTTPStatus.OK if await may(self._api, user, _GET_METRICS) else HTTPStatus.FORBIDDEN
        except (ApiError, TimeoutError) as error:
            log.warning("scraper's token not reviewed", error=str(error) or "no answer in time")
            return HTTPStatus.SERVICE_UNAVAILABLE


def _refusal(status: HTTPStatus) -> web.HTTPException:
    need = "Send the bearer token of an account that may get the non-resource URL /metrics.\n"
    if status is HTTPStatus.UNAUTHORIZED:
        return web.HTTPUnauthorized(text=need, headers={"WWW-Authenticate": "Bearer"})
    if status is HTTPStatus.FORBIDDEN:
        return web.HTTPForbidden(text=need)
    return web.HTTPServiceUnavailable(text="The API server could not review the token.\n")
