"""Running a command against a cluster."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from http import HTTPStatus
from typing import TypeVar

from webhook.cli.errors import ClusterError, InputError
from webhook.kube.client import Api, ApiError, ConfigError, connect

T = TypeVar("T")


def with_cluster(
    main: Callable[[Api], Awaitable[T]],
    kubeconfig: str | None,
    context: str | None,
    run: Callable[[Coroutine[None, None, T]], T] = asyncio.run,
) -> T:
    async def connected() -> T:
        async with connect(kubeconfig, context) as api:
            return await main(api)

    try:
        return run(connected())
    except ConfigError as error:
        raise InputError(str(error)) from error
    except ApiError as error:
        if error.status in (HTTPStatus.NOT_FOUND, HTTPStatus.UNPROCESSABLE_ENTITY):
            raise InputError(error.message) from error
        problem = "the API server refused" if error.status else "cannot reach the API server"
        raise ClusterError(f"{problem}: {error}") from error
