"""The API server's version, on which a pod's defaults depend."""

import asyncio
import re
from contextlib import suppress

from webhook.cluster.index import Cluster
from webhook.kube.client import Api, ApiError
from webhook.model.wire import Wire, decode


class _Version(Wire, frozen=True):
    # Providers add to it, as in "34+".
    minor: str = ""
    emulation_minor: str = ""


async def minor_version_of(api: Api) -> int | None:
    """Returns the API server's minor version; None if it does not tell."""
    minor = None
    with suppress(ApiError, ValueError):
        version = decode(await api.call("GET", "/version"), _Version)
        minor = re.match(r"\d+", version.emulation_minor or version.minor)
    return int(minor[0]) if minor else None


async def read_version(api: Api, cluster: Cluster) -> None:
    cluster.minor_version = await minor_version_of(api)


async def follow_version(api: Api, cluster: Cluster, interval: float) -> None:
    while True:
        await read_version(api, cluster)
        await asyncio.sleep(interval)
