"""Running a command against a cluster."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from http import HTTPStatus
from typing import TypeVar

import click
import msgspec

from webhook.cli.errors import ClusterError, InputError
from webhook.cli.render.displays import displays_paused
from webhook.cluster.view import Unreadable
from webhook.forecast.wording import CLUSTER_FLAGS
from webhook.kube.access.options import ConfigError, ConnectionOptions
from webhook.kube.client import Api, ApiError, connect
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

    try:
        return (run or asyncio.run)(connected())
    except msgspec.DecodeError as error:
        raise ClusterError(f"cannot read the API server's answer: {error}") from error
    except Unreadable as error:
        raise ClusterError(f"cannot answer, as {error}") from error
    except (ConfigError, NotThere) as error:
        raise InputError(str(error)) from error
    except ApiError as error:
        if error.status in (HTTPStatus.NOT_FOUND, HTTPStatus.UNPROCESSABLE_ENTITY):
            raise InputError(error.message) from error
        problem = "the API server refused" if error.status else "cannot reach the API server"
        raise ClusterError(f"{problem}: {error}") from error


def with_source(
    main: Callable[[Source, str], Awaitable[T]], namespace: str | None, connection: ConnectionOptions
) -> T:
    """Returns the answer to a question. `main` is given the namespace that was named, or else the context's."""
    from webhook.cli.render.terminal import spinner  # The daemons need not load rich.

    with spinner() as on_progress:
        return with_cluster(
            lambda api: main(Source(api, on_progress), namespace or api.namespace), connection
        )
