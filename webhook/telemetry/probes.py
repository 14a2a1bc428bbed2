"""/livez, /readyz and /metrics."""

from collections.abc import Awaitable, Callable

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from webhook.telemetry.metrics import Metrics


def probe_app(
    metrics: Metrics,
    unready: Callable[[], str],
    require_scraper: Callable[[web.Request], Awaitable[None]] | None = None,
) -> web.Application:
    """Returns the app for probes and metrics. `unready` gives the reason, or nothing once the process is ready."""
    exposition = make_aiohttp_handler(metrics.registry)

    async def scrape(request: web.Request) -> web.StreamResponse:
        if require_scraper:
            await require_scraper(request)
        return await exposition(request)

    async def live(_: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def ready(_: web.Request) -> web.Response:
        reason = unready()
        return web.Response(text=f"{reason or 'ok'}\n", status=503 if reason else 200)

    app = web.Application()
    app.router.add_get("/livez", live)
    app.router.add_get("/readyz", ready)
    app.router.add_get("/metrics", scrape)
    return app
