"""Raw calls to the API server, with kubectl's retries and time limits."""

import asyncio
import math
import re
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, nullcontext, suppress
from http import HTTPStatus
from typing import TYPE_CHECKING

import msgspec

from webhook.kube.access.options import ConfigError, ConnectionOptions
from webhook.model.wire import Wire, decode

# These take half a second to load, which a command that reads a snapshot need not wait for.
if TYPE_CHECKING:
    import aiohttp

    from webhook.kube.access.session import Login, Prompting, Session

# A page is parsed in one go, while requests wait.
PAGE_SIZE = 200
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"')
# The seconds to connect, and those without a byte.
_CONNECT, _SILENCE = 10, 30
_RETRIES = 10
_JSON = "application/json"
_HEADERS = (("Accept-Encoding", "identity"), ("User-Agent", "shortfall"))


class ApiError(Exception):
    """The API server refused, or, with status 0, could not be reached."""

    def __init__(self, status: int, message: str, retry_after: float = 0) -> None:
        super().__init__(f"{status} {message}" if status else message)
        self.status, self.message, self.retry_after = status, message, retry_after

    @property
    def is_passing(self) -> bool:
        """Returns whether the same call may work in a moment."""
        return self.status in (0, HTTPStatus.TOO_MANY_REQUESTS) or self.status >= 500


class _RetryLater(ApiError):
    """The server is busy, and has said when to ask again."""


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
        self, session: "Session", request_timeout: float | None, on_retry: Callable[[ApiError], object]
    ) -> None:
        self._session, self._request_timeout, self._on_retry = session, request_timeout, on_retry
        # That of the kubeconfig's context, or of the in-cluster account.
        self.namespace = session.namespace

    async def call(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, str] | None = None,
        body: object = None,
        content_type: str = "application/json",
        retries: int = _RETRIES,
        as_user: str = "",
        accept: str = _JSON,
    ) -> bytes:
        """Returns the body. `as_user` is impersonated in place of whomever the connection impersonates."""
        _, data = await self._request(method, path, query or {}, body, content_type, retries, as_user, accept)
        return data

    async def write(
        self, method: str, path: str, body: object, query: Mapping[str, str] | None = None
    ) -> list[str]:
        """Sends a POST or a merge PATCH, and returns its warnings."""
        content_type = "application/merge-patch+json" if method == "PATCH" else "application/json"
        warnings, _ = await self._request(method, path, query or {}, body, content_type)
        quoted = (_QUOTED.findall(header) for header in warnings)
        return [re.sub(r"\\(.)", r"\1", text) for texts in quoted for text in texts]

    async def pages(self, path: str, query: Mapping[str, str], accept: str = _JSON) -> AsyncIterator[Page]:
        """Yields a list a page at a time.

        It never asks for resourceVersion=0, which ignores the limit and sends a whole cluster in one body.
        """
        token = ""
        while True:
            paging = {"limit": str(PAGE_SIZE), "continue": token}
            page = decode(await self.call("GET", path, query={**query, **paging}, accept=accept), Page)
            yield page
            if page.items:
                page.items.clear()  # They hold the whole body, which would stay while the next arrives.
            if not (token := page.metadata.token):
                return

    @asynccontextmanager
    async def stream(
        self, path: str, query: Mapping[str, str], silence: float
    ) -> AsyncIterator[AsyncIterator[bytes]]:
        """Yields the lines of a response that stays open, and fails after `silence` seconds without a byte.

        The request timeout does not apply, and nothing is retried: the caller must know that it is not watching.
        """
        login = await self._login()
        async with self._response(login, "GET", path, query, None, "application/json", silence) as response:
            yield _lines(response.content)

    async def _request(
        self,
        method: str,
        path: str,
        query: Mapping[str, str],
        body: object,
        content_type: str,
        retries: int = _RETRIES,
        as_user: str = "",
        accept: str = _JSON,
    ) -> tuple[list[str], bytes]:
        """Returns the Warning headers and the body. The request timeout covers every retry."""
        seconds = self._request_timeout
        silence = _SILENCE if seconds is None else None
        if seconds:
            query = {**query, "timeout": f"{math.ceil(seconds * 1000)}ms"}
        # Before the clock starts, since a person may be answering a plugin's prompt.
        login = await self._login()
        try:
            async with asyncio.timeout(seconds or None):
                while True:
                    try:
                        async with self._response(
                            login, method, path, query, body, content_type, silence, as_user, accept
                        ) as response:
                            return response.headers.getall("Warning", []), await response.read()
                    except _RetryLater as error:
                        if (retries := retries - 1) < 0:
                            raise
                        self._on_retry(error)
                        await asyncio.sleep(error.retry_after)
                        login = await self._login()
        except TimeoutError as error:
            raise ApiError(0, f"no answer within the --request-timeout of {seconds:g}s") from error

    async def _login(self, rejected: "Login | None" = None) -> "Login":
        try:
            return await self._session.login(rejected)
        except ConfigError as error:
            raise ApiError(0, str(error)) from error

    @asynccontextmanager
    async def _response(
        self,
        login: "Login",
        method: str,
        path: str,
        query: Mapping[str, str],
        body: object,
        content_type: str,
        silence: float | None,
        as_user: str = "",
        accept: str = _JSON,
    ) -> "AsyncIterator[aiohttp.ClientResponse]":
        import aiohttp
        from multidict import CIMultiDict

        limits = aiohttp.ClientTimeout(total=None, connect=silence and _CONNECT, sock_read=silence)

        async def send(login: "Login") -> aiohttp.ClientResponse:
            headers = list(login.headers)
            if as_user:
                headers = [h for h in headers if not h[0].startswith("Impersonate-")]
                headers.append(("Impersonate-User", as_user))
            response: aiohttp.ClientResponse = await login.transport.request(
                method,
                self._session.url + path,
                query_params=dict(query),
                # Each impersonated group is a header of the same name.
                headers=CIMultiDict(
                    [*_HEADERS, ("Accept", accept), ("Content-Type", content_type), *headers]
                ),  # type: ignore[arg-type]
                body=body,
                _preload_content=False,
                _request_timeout=limits,
            )
            return response

        try:
            response = await send(login)
            if response.status == HTTPStatus.UNAUTHORIZED:
                response.release()
                response = await send(await self._login(rejected=login))
            async with response:
                if not response.ok:
                    raise await _refusal(response)
                yield response
        except aiohttp.ClientHttpProxyError as error:  # Its own text has the proxy's password.
            raise ApiError(0, f"the proxy answered {error.status} {error.message}") from error
        except aiohttp.ClientResponseError as error:
            raise ApiError(0, error.message or type(error).__name__) from error
        except (aiohttp.ClientError, OSError) as error:
            raise ApiError(0, str(error) or type(error).__name__) from error


@asynccontextmanager
async def connect(
    options: ConnectionOptions,
    prompting: "Prompting" = nullcontext,
    on_retry: Callable[[ApiError], object] = lambda _: None,
) -> AsyncIterator[Api]:
    """Yields the API of the chosen cluster, or raises ConfigError before any request."""
    from webhook.kube.access.session import Session

    session = Session(options, prompting)
    try:
        await session.login()
        yield Api(session, options.request_timeout, on_retry)
    finally:
        await session.close()


async def _refusal(response: "aiohttp.ClientResponse") -> ApiError:
    status, message = response.status, response.reason or ""
    with suppress(ValueError):  # A proxy's error page is not a Status.
        message = decode(await response.read(), Status).message or message
    wait = response.headers.get("Retry-After", "")
    if re.fullmatch("[0-9]{1,9}", wait) and (status == HTTPStatus.TOO_MANY_REQUESTS or status >= 500):
        return _RetryLater(status, message, int(wait))
    return ApiError(status, message)


async def _lines(content: "aiohttp.StreamReader") -> AsyncIterator[bytes]:
    """Yields the stream's lines.

    aiohttp's own readline gives up on a long one, and one valid pod can be a 5 MB event.
    """
    pending: list[bytes] = []
    async for chunk in content.iter_any():
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            yield b"".join((*pending, end))
            pending.clear()
        pending.append(rest)
