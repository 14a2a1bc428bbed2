"""POST /validate and POST /mutate, and the same under the secret path."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from functools import lru_cache, partial

import structlog
from aiohttp import web

from webhook.admission.review import Answer, encode_answer, open_review
from webhook.admission.reviewer import Reviewer
from webhook.admission.secret_path import SecretPath
from webhook.model.wire import Json
from webhook.telemetry.metrics import Metrics

# A review holds two objects of up to 3 MiB each.
MAX_BODY = 8 * 2**20
# JSON's escapes can make that six times as much.
MAX_DISCARDED = 48 * 2**20
_UID = re.compile(rb'"request": ?\{"uid": ?"([\w-]+)"')
_UID_WITHIN = 512
_DEFAULT_TIMEOUT = 10
# Of the API server's timeout, the part that we may use; the rest is for the answer's way back.
_SHARE = 0.7

_Answering = Callable[[Json, float], Awaitable[Answer]]


def webhook_app(
    reviewer: Reviewer,
    metrics: Metrics,
    draining: Callable[[], bool] = lambda: False,
    secret: SecretPath | None = None,
) -> web.Application:
    """With a secret path, the public routes only show that we are up: they admit everything, unread."""

    async def review_at_secret(answer: _Answering, request: web.Request) -> web.Response:
        if not (secret and secret.is_at(request.match_info["secret"])):
            raise web.HTTPNotFound
        return await review(answer, request)

    async def review_in_public(answer: _Answering, request: web.Request) -> web.Response:
        if secret is None or secret.public:
            return await review(answer, request)
        start = await _body(request, time.monotonic() + _SHARE * _timeout(request.query_string), _UID_WITHIN)
        if not (uid := _UID.search(start, 0, _UID_WITHIN)):
            raise web.HTTPBadRequest(text="not an AdmissionReview from the API server\n")
        return respond(encode_answer(uid[1].decode(), Answer()))

    async def review(answer: _Answering, request: web.Request) -> web.Response:
        started = time.monotonic()
        deadline = started + _SHARE * _timeout(request.query_string)
        uid, opened = _opened(await _body(request, deadline, MAX_BODY))
        # aiohttp gives each request a task, and so a context, of its own.
        structlog.contextvars.bind_contextvars(uid=uid)
        encoded = encode_answer(
            uid, reviewer.too_large() if opened is None else await answer(opened, deadline)
        )
        metrics.review_seconds.observe(time.monotonic() - started)
        return respond(encoded)

    def respond(encoded: bytes) -> web.Response:
        response = web.Response(body=encoded, content_type="application/json")
        if draining():
            # The API server would keep using this connection to the end, and lose the call that met the close.
            response.force_close()
        return response

    app = web.Application(handler_args={"auto_decompress": False})
    for route, answer in (("/validate", reviewer.validate), ("/mutate", reviewer.mutate)):
        app.router.add_post(route, partial(review_in_public, answer))
        app.router.add_post(route + "/{secret}", partial(review_at_secret, answer))
    return app


@lru_cache(maxsize=8)
def _timeout(query: str) -> int:
    """Returns the seconds for which the API server waits, which it states as ?timeout=3s."""
    match = re.search(r"\btimeout=([1-9][0-9]?)s\b", query)
    return int(match[1]) if match else _DEFAULT_TIMEOUT


async def _body(request: web.Request, deadline: float, limit: int) -> bytes:
    """Returns the body, cut past the limit.

    The rest is still read, as a caller may not listen until it has sent all.
    """
    if request.content.is_eof():
        return request.content.read_nowait()
    chunks, size = [], 0
    try:
        async with asyncio.timeout_at(deadline):
            async for chunk in request.content.iter_any():
                chunks += [chunk] if size <= limit else []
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
        if uid := _UID.search(body, 0, _UID_WITHIN):
            return uid[1].decode(), None
        raise web.HTTPRequestEntityTooLarge(MAX_BODY, len(body))
    try:
        return open_review(body)
    except ValueError as error:
        raise web.HTTPBadRequest(text=f"not an AdmissionReview: {error}\n") from error
