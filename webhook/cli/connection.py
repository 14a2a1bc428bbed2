"""Running a command against a cluster."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import TypeVar

import click
import msgspec

from webhook.cli.errors import ClusterError, InputError
from webhook.cli.render.displays import displays_paused
from webhook.cli.render.spinner import spinner
from webhook.cluster.view import Unreadable
from webhook.forecast.wording import CLUSTER_FLAGS
from webhook.kube.access.options import ConfigError, ConnectionOptions
from webhook.kube.client import Api, ApiError, connect
from webhook.pipeline.report import Report, Skipped
from webhook.snapshot.live import LiveSource
from webhook.snapshot.reading import NotThere
from webhook.snapshot.source import Source

T = TypeVar("T")


def with_cluster(
    main: Callable[[Api], Awaitable[T]],
    connection: ConnectionOptions,
    run: Callable[[Coroutine[None, None, T]], T] | None = None,
    on_retry: Callable[[ApiError], object] = lambda _: None,
) -> T:
    """Returns what `main` does. Only a daemon brings its own `run`, and its words are read on other machines."""
    if run is None:
        chosen = {"--kubeconfig": connection.kubeconfig, "--context": connection.context}
        token = CLUSTER_FLAGS.set(tuple(f"{flag}={value}" for flag, value in chosen.items() if value))
        click.get_current_context().call_on_close(lambda: CLUSTER_FLAGS.reset(token))

    async def connected() -> T:
        async with connect(connection, displays_paused, on_retry) as api:
            return await main(api)

    with _worded_errors():
        return (run or asyncio.run)(connected())


@contextmanager
def _worded_errors(snapshot: str = "") -> Iterator[None]:
    try:
        yield
    except msgspec.DecodeError as error:
        if snapshot:
            raise InputError(f"cannot read the snapshot {snapshot}: {error}") from error
        raise ClusterError(f"cannot read the API server's answer: {error}") from error
    except Unreadable as error:
        raise (InputError if snapshot else ClusterError)(f"cannot answer, as {error}") from error
    except (ConfigError, NotThere) as error:
        raise InputError(str(error)) from error
    except ApiError as error:
        if snapshot or error.status in (HTTPStatus.NOT_FOUND, HTTPStatus.UNPROCESSABLE_ENTITY):
            raise InputError(error.message) from error
        problem = "the API server refused" if error.status else "cannot reach the API server"
        raise ClusterError(f"{problem}: {error}") from error


def with_source(
    main: Callable[[Source, str], Coroutine[None, None, T]],
    namespace: str | None,
    connection: ConnectionOptions,
) -> T:
    """Returns the answer to a question. `main` is given the namespace that was named, or else the context's."""
    with spinner() as on_progress:
        if connection.snapshot:
            return _from_file(main, namespace, connection.snapshot, on_progress)
        return with_cluster(
            lambda api: main(LiveSource(api, on_progress), namespace or api.namespace), connection
        )


def _from_file(
    main: Callable[[Source, str], Coroutine[None, None, T]],
    namespace: str | None,
    path: str,
    on_progress: Callable[[str], None],
) -> T:
    from webhook.snapshot.saved.dumps import opened
    from webhook.snapshot.saved.format import BadSnapshot
    from webhook.snapshot.saved.source import SavedSource

    try:
        saved = opened(path)
    except BadSnapshot as error:
        raise InputError(f"cannot read the snapshot {error}") from error
    source = SavedSource(saved, on_progress)
    with _worded_errors(path):
        answer = asyncio.run(main(source, namespace or saved.namespace))
    if isinstance(answer, Report):
        answer.skipped = [*(Skipped((), caveat) for caveat in source.caveats(time.time())), *answer.skipped]
    return answer
