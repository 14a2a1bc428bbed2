"""What `serve` and `annotate` share: a connection, listening sockets, background tasks and a clean stop."""

import asyncio
import ctypes
import gc
import signal
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

import structlog
import uvloop
from aiohttp import web

from webhook.cli.connection import with_cluster
from webhook.cli.errors import InputError
from webhook.cli.options import Address, DaemonOptions
from webhook.kube.client import Api, ApiError
from webhook.kube.watch import Reflector, Timing
from webhook.runtime.lease import Elector
from webhook.runtime.reloading import CurrentPolicy, Reloader
from webhook.runtime.scrapers import Scrapers
from webhook.telemetry.logs import configure_logs
from webhook.telemetry.metrics import Metrics
from webhook.telemetry.probes import probe_app

log = structlog.get_logger()

Task = Callable[[], Coroutine[object, object, None]]

_LONGEST_REQUEST = 10
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _OVER_A_TLS_READ = -1, -3, 300 * 2**10


class Daemon:
    """Reads the policy at once, so that a bad one stops the process before it connects to anything."""

    def __init__(self, options: DaemonOptions) -> None:
        configure_logs(options.log_level)
        self.options, self.metrics, self.policy = options, Metrics(), CurrentPolicy()
        self.timing = Timing(silence=options.watch_silence)
        self.stopping = False
        self._reloaders: list[Reloader] = []
        if options.policy:
            self.keep_loaded("policy", [options.policy], self.policy.load)

    def keep_loaded(self, what: str, paths: list[Path], load: Callable[..., None]) -> None:
        try:
            self._reloaders.append(Reloader(what, paths, load, self.metrics))
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise InputError(
                f"cannot load the {what} from {' and '.join(map(str, paths))}: {cause}"
            ) from error

    def elector(self, api: Api) -> tuple[Elector | None, Callable[[], bool]]:
        """Returns the elector, and what tells whether this replica leads. Without a Lease it always does."""
        namespace, _, name = (self.options.lease or "").partition("/")
        elector = Elector(api, namespace, name, self.options.lease_duration) if name else None
        return elector, elector.leading if elector else lambda: True

    def connect(self, main: Callable[[Api], Awaitable[None]]) -> None:
        def on_retry(error: ApiError) -> None:
            log.warning("request will be retried", error=str(error), seconds=error.retry_after)

        _keep_pages_off_the_heap()
        with_cluster(main, self.options.connection, uvloop.run, on_retry)

    async def run(
        self,
        api: Api,
        watches: list[Reflector],
        jobs: Iterable[Task],
        unready: Callable[[], str] = lambda: "",
        drain: float = 0,
    ) -> None:
        """Runs the jobs until SIGTERM or SIGINT, and then for `drain` seconds more while unready.

        A job that dies ends the process.
        """

        def why_unready() -> str:
            waiting = [watch.resource.plural for watch in watches if not watch.started]
            if self.stopping:
                return "stopping"
            return f"still listing {', '.join(waiting)}" if waiting else unready()

        async def freeze_when_listed() -> None:
            """Hides the index from the garbage collector, which would stop requests to walk it in vain."""
            while not all(watch.started for watch in watches):  # noqa: ASYNC110 - once, and in no hurry
                await asyncio.sleep(0.5)
            gc.freeze()

        stop = asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        every: list[Task] = [*jobs, freeze_when_listed, *(watch.run for watch in watches)]
        every += [partial(reloader.run, self.options.reload_interval) for reloader in self._reloaders]
        require_scraper = Scrapers(api).require if self.options.authorize_metrics else None
        async with (
            listening(probe_app(self.metrics, why_unready, require_scraper), self.options.probe_listen),
            asyncio.TaskGroup() as group,
        ):
            tasks = [group.create_task(job()) for job in every]
            await stop.wait()
            log.info("stopping")
            self.stopping = True
            stop.clear()
            # A second signal cuts the drain short.
            with suppress(TimeoutError):
                async with asyncio.timeout(drain):
                    await stop.wait()
            for task in tasks:
                task.cancel()


def _keep_pages_off_the_heap() -> None:
    """glibc would come to put each page of a list among the records, and the holes would cost 20 MiB."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_MMAP_THRESHOLD, _OVER_A_TLS_READ)
        mallopt(_M_TRIM_THRESHOLD, 4 * _OVER_A_TLS_READ)


@asynccontextmanager
async def listening(
    app: web.Application, address: Address, tls: ssl.SSLContext | None = None
) -> AsyncIterator[None]:
    """Serves the app for as long as it is entered. On the way out, requests in flight are answered."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_LONGEST_REQUEST)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, address.host or None, address.port, ssl_context=tls).start()
        except (OSError, ValueError) as error:
            raise InputError(f"cannot listen on {address}: {getattr(error, 'strerror', error)}") from error
        log.info("listening", address=str(address), tls=tls is not None)
        yield
    finally:
        await runner.cleanup()
