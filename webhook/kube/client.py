"""Raw calls through kubernetes-asyncio, which supplies the kubeconfig, authentication and connections."""

import logging
import os
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path

import aiohttp
import msgspec
from kubernetes_asyncio import client, config
from kubernetes_asyncio.config import incluster_config, kube_config

from webhook.model.wire import Wire, decode

# A page is parsed in one go, while requests wait.
PAGE_SIZE = 200
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"')
_CALL = aiohttp.ClientTimeout(total=None, connect=10, sock_read=30)


class ConfigError(Exception):
    """There is no usable kubeconfig or in-cluster account."""


class ApiError(Exception):
    """The API server refused, or, with status 0, could not be reached."""

    def __init__(self, status: int, message: str, retry_after: float = 0) -> None:
        super().__init__(f"{status} {message}" if status else message)
        self.status, self.message, self.retry_after = status, message, retry_after

    @property
    def is_passing(self) -> bool:
        """The same call may work in a moment."""
        return self.status in (0, HTTPStatus.TOO_MANY_REQUESTS) or self.status >= 500


class _Details(Wire, frozen=True):
    retry_after_seconds: int = 0


class Status(Wire, frozen=True):
    code: int = 0
    message: str = ""
    details: _Details = _Details()


class _ListMeta(Wire, frozen=True):
    resource_version: str = ""
    token: str = msgspec.field(default="", name="continue")
    remaining_item_count: int = 0


class Page(Wire, frozen=True):
    metadata: _ListMeta
    items: list[msgspec.Raw] | None = None


class Api:
    def __init__(
        self, connection: client.ApiClient, authenticate: Callable[[], Awaitable[object]], namespace: str
    ) -> None:
        self._connection, self._authenticate = connection, authenticate
        # That of the kubeconfig's context, or of the in-cluster account.
        self.namespace = namespace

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

    async def write(
        self, method: str, path: str, body: object, query: Mapping[str, str] | None = None
    ) -> list[str]:
        """A POST or a merge PATCH, for its warnings."""
        content_type = "application/merge-patch+json" if method == "PATCH" else "application/json"
        async with self._response(method, path, query or {}, body, content_type, _CALL) as response:
            quoted = (_QUOTED.findall(header) for header in response.headers.getall("Warning", []))
            return [re.sub(r"\\(.)", r"\1", text) for texts in quoted for text in texts]

    async def pages(self, path: str, query: Mapping[str, str]) -> AsyncIterator[Page]:
        """Never from resourceVersion=0, which ignores the limit and sends a whole cluster in one body."""
        token = ""
        while True:
            paging = {"limit": str(PAGE_SIZE), "continue": token}
            page = decode(await self.call("GET", path, query={**query, **paging}), Page)
            yield page
            if page.items:
                page.items.clear()  # They hold the whole body, which would stay while the next arrives.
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
    # What it logs, it also raises.
    logging.getLogger("kubernetes_asyncio").setLevel(logging.CRITICAL)
    namespace = await authenticate()
    async with client.ApiClient(settings) as connection:
        connection.user_agent = "shortfall"
        yield Api(connection, authenticate, namespace)


async def _load(settings: client.Configuration, kubeconfig: str | None, context: str | None) -> str:
    """Returns the namespace that goes with the credentials."""
    path = kubeconfig or os.environ.get("KUBECONFIG") or _default_kubeconfig()
    try:
        return await _load_files(settings, path, context) if path else _load_account(settings)
    except Exception as error:  # The loader raises whatever a malformed file makes it trip over.
        source = f"kubeconfig {path}" if path else "the in-cluster account, and no kubeconfig is set"
        raise ConfigError(f"cannot use {source}: {error}") from error


async def _load_files(settings: client.Configuration, paths: str, context: str | None) -> str:
    merged = kube_config.KubeConfigMerger(paths)
    if merged.config is None:
        raise ConfigError("no such file")
    # kubectl takes the first file's current context. The library takes the last, which may be another cluster.
    current = next(filter(None, (file.get("current-context") for file in merged.config_files.values())), None)
    loader = kube_config.KubeConfigLoader(merged.config, context or current, config_base_path=None)
    await loader.load_and_set(settings)
    assert loader.current_context
    return str(loader.current_context["context"].get("namespace") or "default")


def _load_account(settings: client.Configuration) -> str:
    config.load_incluster_config(client_configuration=settings)
    beside_token = Path(incluster_config.SERVICE_TOKEN_FILENAME).with_name("namespace")
    return beside_token.read_text() if beside_token.exists() else "default"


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
