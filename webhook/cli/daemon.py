"""What `serve` and `annotate` share: a connection, listening sockets, background tasks and a clean stop."""

import asyncio
import signal
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager

import click
import structlog
from aiohttp import web

from webhook.cli.options import Address
from webhook.kube.client import Api, ConfigError, connect
from webhook.kube.watch import Follower
from webhook.telemetry.logs import configure_logs

log = structlog.get_logger()

_DRAIN = 10


def run(
    main: Callable[[Api], Awaitable[None]], kubeconfig: str | None, context: str | None, log_level: str
) -> None:
    async def connected() -> None:
        async with connect(kubeconfig, context) as api:
            await main(api)

    configure_logs(log_level)
    try:
        asyncio.run(connected())
    except ConfigError as error:
        raise click.UsageError(str(error)) from error


@asynccontextmanager
async def listening(
    app: web.Application, address: Address, tls: ssl.SSLContext | None = None
) -> AsyncIterator[None]:
    """On the way out, requests in flight are answered."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_DRAIN)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, address.host or None, address.port, ssl_context=tls).start()
        except OSError as error:
            raise click.UsageError(f"cannot listen on {address}: {error.strerror}") from error
        log.info("listening", address=str(address), tls=tls is not None)
        yield
    finally:
        await runner.cleanup()


async def until_stopped(jobs: Iterable[Coroutine[object, object, None]]) -> None:
    """Runs the jobs until SIGTERM or SIGINT. One that dies ends the process rather than go unnoticed."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for job in jobs]
        await stop.wait()
        log.info("stopping")
        for task in tasks:
            task.cancel()


def still_listing(followers: Iterable[Follower]) -> str:
    waiting = [follower.resource.plural for follower in followers if not follower.started]
    return f"still listing {', '.join(waiting)}" if waiting else ""
