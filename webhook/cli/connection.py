"""Running a command against a cluster."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import click

from webhook.checks.finding import shorten
from webhook.kube.client import Api, ApiError, ConfigError, connect

T = TypeVar("T")


class ClusterError(click.ClickException):
    exit_code = 3


def with_cluster(main: Callable[[Api], Awaitable[T]], kubeconfig: str | None, context: str | None) -> T:
    async def connected() -> T:
        async with connect(kubeconfig, context) as api:
            return await main(api)

    try:
        return asyncio.run(connected())
    except ConfigError as error:
        raise click.UsageError(str(error)) from error
    except ApiError as error:
        problem = "the API server refused" if error.status else "cannot reach the API server"
        raise ClusterError(f"{problem}: {shorten(str(error), 1000)}") from error
