"""Raw calls through kubernetes-asyncio, which supplies the kubeconfig, authentication and connections."""

import os
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path

import aiohttp
import msgspec
from kubernetes_asyncio import client, config

from webhook.model.wire import Wire, decode

PAGE_SIZE = 500
_CALL = aiohttp.ClientTimeout(total=None, connect=10, sock_read=30)


class ConfigError(Exception):
    """There is no usable kubeconfig or in-cluster account."""


class ApiError(Exception):
    """The API server refused, or, with status 0, could not be reached."""

    def __init__(self, status: int, message: str, retry_after: float = 0) -> None:
        super().__init__(f"{status} {message}" if status else message)
        self.status, self.retry_after = status, retry_after


class _Details(Wire, frozen=True):
    retry_after_seconds: int = 0


class Status(Wire, frozen=True):
    code: int = 0
    message: str = ""
    details: _Details = _Details()


class _ListMeta(Wire, frozen=True):
    resource_version: str = ""
    token: str = msgspec.field(default="", name="continue")


class Page(Wire, frozen=True):
    metadata: _ListMeta
    items: list[msgspec.Raw] | None = None


class Api:
    def __init__(self, connection: client.ApiClient, authenticate: Callable[[], Awaitable[None]]) -> None:
        self._connection, self._authenticate = connection, authenticate

    async def call(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, str] | None = None,
        body: object = None,
        content_type: str = "application/json",
    ) -> bytes:
        async with self._response(method, path, query or {}, body, content_type, _CALL) as response:
            return await response.read()

    async def dry_run(self, path: str, body: object) -> list[str]:
        """Tries a creation, and returns its warnings."""
        async with self._response(
            "POST", path, {"dryRun": "All"}, body, "application/json", _CALL
        ) as response:
            return [
                header.partition('"')[2].removesuffix('"')
                for header in response.headers.getall("Warning", [])
            ]

    async def pages(self, path: str, query: Mapping[str, str]) -> AsyncIterator[Page]:
        """Never from resourceVersion=0, which ignores the limit and sends a whole cluster in one body."""
        token = ""
        while True:
            paging = {"limit": str(PAGE_SIZE), "continue": token}
            page = decode(await self.call("GET", path, query={**query, **paging}), Page)
            yield page
            if not (token := page.metadata.token):
                return

    @asynccontextmanager
    async def stream(
        self, path: str, query: Mapping[str, str], silence: float
    ) -> AsyncIterator[AsyncIterator[bytes]]:
        """The lines of a response that stays open. It fails after `silence` seconds without a byte."""
        timeout = aiohttp.ClientTimeout(total=None, connect=_CALL.connect, sock_read=silence)
        async with self._response("GET", path, query, None, "application/json", timeout) as response:
            yield _lines(response.content)

    @asynccontextmanager
    async def _response(
        self,
        method: str,
        path: str,
        query: Mapping[str, str],
        body: object,
        content_type: str,
        limits: aiohttp.ClientTimeout,
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        async def send() -> aiohttp.ClientResponse:
            response: aiohttp.ClientResponse = await self._connection.call_api(
                path,
                method,
                query_params=list(query.items()),
                header_params={
                    "Accept": "application/json",
                    "Accept-Encoding": "identity",
                    "Content-Type": content_type,
                },
                body=body,
                auth_settings=["BearerToken"],
                _preload_content=False,
                _request_timeout=limits,
            )
            return response

        try:
            response = await send()
            if response.status == HTTPStatus.UNAUTHORIZED:
                response.release()
                await self._authenticate()
                response = await send()
            async with response:
                if not response.ok:
                    raise await _refusal(response)
                yield response
        except (aiohttp.ClientError, OSError, ConfigError, config.ConfigException) as error:
            raise ApiError(0, str(error) or type(error).__name__) from error


@asynccontextmanager
async def connect(kubeconfig: str | None, context: str | None) -> AsyncIterator[Api]:
    settings = client.Configuration()
    authenticate = partial(_load, settings, kubeconfig, context)
    await authenticate()
    async with client.ApiClient(settings) as connection:
        connection.user_agent = "shortfall"
        yield Api(connection, authenticate)


async def _load(settings: client.Configuration, kubeconfig: str | None, context: str | None) -> None:
    path = kubeconfig or os.environ.get("KUBECONFIG") or _default_kubeconfig()
    try:
        if path:
            await config.load_kube_config(path, context, settings, persist_config=False)
        else:
            config.load_incluster_config(client_configuration=settings)
    except Exception as error:  # The loader raises whatever a malformed file makes it trip over.
        source = f"kubeconfig {path}" if path else "the in-cluster account, and no kubeconfig is set"
        raise ConfigError(f"cannot use {source}: {error}") from error


def _default_kubeconfig() -> str | None:
    path = Path("~/.kube/config").expanduser()
    return str(path) if path.exists() else None


async def _refusal(response: aiohttp.ClientResponse) -> ApiError:
    message = response.reason or ""
    with suppress(ValueError):  # A proxy's error page is not a Status.
        message = decode(await response.read(), Status).message or message
    wait = response.headers.get("Retry-After", "")
    return ApiError(response.status, message, int(wait) if wait.isdecimal() else 0)


async def _lines(content: aiohttp.StreamReader) -> AsyncIterator[bytes]:
    """aiohttp's own readline gives up on a long line, and one valid pod can be a 5 MB event."""
    pending: list[bytes] = []
    async for chunk in content.iter_any():
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            yield b"".join((*pending, end))
            pending.clear()
        pending.append(rest)
