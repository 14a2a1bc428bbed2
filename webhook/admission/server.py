"""POST /validate and POST /mutate."""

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
        uid, body = await _review(request)
        # aiohttp gives each request a task, and so a context, of its own.
        structlog.contextvars.bind_contextvars(uid=uid)
        encoded = encode_answer(uid, await answer(body, started + _SHARE * _timeout(request.query_string)))
        metrics.review_seconds.observe(time.monotonic() - started)
        response = web.Response(body=encoded, content_type="application/json")
        if draining():
            # The API server would keep using this connection to the end, and lose the call that met the close.
            response.force_close()
        return response

    app = web.Application(client_max_size=MAX_BODY)
    app.router.add_post("/validate", partial(handle, reviewer.validate))
    app.router.add_post("/mutate", partial(handle, reviewer.mutate))
    return app


@lru_cache(maxsize=8)
def _timeout(query: str) -> int:
    """The API server states its own, as ?timeout=3s."""
    match = re.search(r"\btimeout=([1-9][0-9]?)s\b", query)
    return int(match[1]) if match else _DEFAULT_TIMEOUT


async def _review(request: web.Request) -> tuple[str, Json]:
    try:
        return open_review(await request.read())
    except ValueError as error:
        raise web.HTTPBadRequest(text=f"not an AdmissionReview: {error}\n") from error
