"""POST /validate and POST /mutate."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from functools import lru_cache, partial

import structlog
from aiohttp import web

from webhook.admission.review import Answer, encode_answer, open_review
from webhook.admission.reviewer import Reviewer
from webhook.model.wire import Json
from webhook.telemetry.metrics import Metrics

# A review holds two objects of up to 3 MiB each.
MAX_BODY = 8 * 2**20
# JSON's escapes can make that six times as much.
MAX_DISCARDED = 48 * 2**20
_UID = re.compile(rb'"request": ?\{"uid": ?"([\w-]+)"')
_DEFAULT_TIMEOUT = 10
# Of the API server's timeout, the part that we may use; the rest is for the answer's way back.
_SHARE = 0.7


def webhook_app(
    reviewer: Reviewer, metrics: Metrics, draining: Callable[[], bool] = lambda: False
) -> web.Application:
    async def handle(
        answer: Callable[[Json, float], Awaitable[Answer]], request: web.Request
    ) -> web.Response:
        started = time.monotonic()
        deadline = started + _SHARE * _timeout(request.query_string)
        body = await _body(request, deadline)
        uid, review = _opened(body)
        # aiohttp gives each request a task, and so a context, of its own.
        structlog.contextvars.bind_contextvars(uid=uid)
        encoded = encode_answer(
            uid, reviewer.too_large() if review is None else await answer(review, deadline)
        )
        metrics.review_seconds.observe(time.monotonic() - started)
        response = web.Response(body=encoded, content_type="application/json")
        if draining():
            # The API server would keep using this connection to the end, and lose the call that met the close.
            response.force_close()
        return response

    app = web.Application(handler_args={"auto_decompress": False})
    app.router.add_post("/validate", partial(handle, reviewer.validate))
    app.router.add_post("/mutate", partial(handle, reviewer.mutate))
    return app


@lru_cache(maxsize=8)
def _timeout(query: str) -> int:
    """Returns the seconds for which the API server waits, which it states as ?timeout=3s."""
    match = re.search(r"\btimeout=([1-9][0-9]?)s\b", query)
    return int(match[1]) if match else _DEFAULT_TIMEOUT


async def _body(request: web.Request, deadline: float) -> bytes:
    """Returns the body, cut past the limit.

    The rest is still read, as a caller may not listen until it has sent all.
    """
    if request.content.is_eof():
        return request.content.read_nowait()
    chunks, size = [], 0
    try:
        async with asyncio.timeout_at(deadline):
            async for chunk in request.content.iter_any():
                chunks += [chunk] if size <= MAX_BODY else []
                if (size := size + len(chunk)) > MAX_DISCARDED:
                    raise web.HTTPRequestEntityTooLarge(MAX_DISCARDED, size)
    except (TimeoutError, ConnectionError) as error:
        raise web.HTTPRequestTimeout from error
    return b"".join(chunks)


def _opened(body: bytes) -> tuple[str, Json | None]:
    """Returns the uid and the request, which is None if it is too large.

    An error status would fail that write under failurePolicy: Fail.
    """
    if len(body) > MAX_BODY:
        if uid := _UID.search(body, 0, 512):
            return uid[1].decode(), None
        raise web.HTTPRequestEntityTooLarge(MAX_BODY, len(body))
    try:
        return open_review(body)
    except ValueError as error:
        raise web.HTTPBadRequest(text=f"not an AdmissionReview: {error}\n") from error
