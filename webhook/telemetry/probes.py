"""/livez, /readyz and /metrics."""

from collections.abc import Callable

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from webhook.telemetry.metrics import Metrics


def probe_app(metrics: Metrics, unready: Callable[[], str]) -> web.Application:
    """Returns the app for probes and metrics. `unready` gives the reason, or nothing once the process is ready."""

    async def live(_: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def ready(_: web.Request) -> web.Response:
        reason = unready()
        return web.Response(text=f"{reason or 'ok'}\n", status=503 if reason else 200)

    app = web.Application()
    app.router.add_get("/livez", live)
    app.router.add_get("/readyz", ready)
    app.router.add_get("/metrics", make_aiohttp_handler(metrics.registry))
    return app
