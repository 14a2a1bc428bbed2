"""Which kinds are served, and which have /scale. Discovery needs no permission."""

import asyncio
import re
import time
from collections.abc import Iterable
from http import HTTPStatus
from urllib.parse import quote

from webhook.forecast.budgets.owners import UnknownOwner
from webhook.kube.client import Api, ApiError
from webhook.kube.resources import Resource, api_root
from webhook.model.autoscalers import ANY_VERSION
from webhook.model.wire import Wire, decode

_REMEMBER = 600.0


class _Entry(Wire, frozen=True):
    name: str
    kind: str


class _Resources(Wire, frozen=True):
    resources: tuple[_Entry, ...] = ()


class _Version(Wire, frozen=True):
    group_version: str


class _Group(Wire, frozen=True):
    versions: tuple[_Version, ...] = ()


class _Groups(Wire, frozen=True):
    groups: tuple[_Group, ...] = ()


async def _entries(api: Api, api_version: str) -> tuple[_Entry, ...]:
    try:
        if api_version.endswith(ANY_VERSION):
            path = f"/apis/{quote(api_version.removesuffix(ANY_VERSION), safe='')}"
            versions = decode(await api.call("GET", path), _Group).versions
            return tuple(
                [entry for version in versions for entry in await _entries(api, version.group_version)]
            )
        return decode(await api.call("GET", api_root(api_version)), _Resources).resources
    except ApiError as error:
        if error.status == HTTPStatus.NOT_FOUND:
            return ()
        raise


async def api_versions(api: Api) -> list[str]:
    groups = decode(await api.call("GET", "/apis"), _Groups).groups
    return ["v1", *(version.group_version for group in groups for version in group.versions)]


async def served_kinds(api: Api, api_version: str) -> dict[str, bool]:
    """Returns each kind, and whether it has /scale."""
    # The text may come from a file, and must not become some other path.
    valid = re.fullmatch(r"([a-z0-9][a-z0-9.-]*/)?([a-z0-9]+|(?<=/)\*)", api_version)
    entries = await _entries(api, api_version) if valid else ()
    names = {entry.name for entry in entries}
    scalable = {entry.kind for entry in entries if f"{entry.name}/scale" in names}
    return {entry.kind: entry.kind in scalable for entry in entries}


async def kind_of(api: Api, api_version: str, plural: str) -> str:
    """Returns the plural itself for a kind that is too new to be listed."""
    return next((entry.kind for entry in await _entries(api, api_version) if entry.name == plural), plural)


async def as_served(api: Api, resource: Resource) -> Resource | None:
    """Returns the resource in a version that the cluster serves; None for an optional one that it lacks."""
    for version in resource.optional_versions:
        api_version = f"{resource.group}/{version}"
        if any(entry.name == resource.plural for entry in await _entries(api, api_version)):
            return resource._replace(api_version=api_version)
    return None if resource.optional_versions else resource


class Discovery:
    """Remembers only the kinds that have one. A remembered "no" would be a false alarm once a CRD gains it."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._expiry: dict[tuple[str, str], float] = {}

    def known(self) -> dict[tuple[str, str], bool]:
        now = time.monotonic()
        return {key: True for key, expiry in self._expiry.items() if expiry > now}

    async def has_scale(self, api_version: str, kind: str) -> bool:
        found = (await served_kinds(self._api, api_version)).get(kind, False)
        if found:
            self._expiry[api_version, kind] = time.monotonic() + _REMEMBER
        return found

    async def learn(
        self,
        errors: Iterable[Exception],
        scalable: dict[tuple[str, str], bool],
        deadline: float | None = None,
    ) -> bool:
        """Adds to `scalable` the kinds whose lack caused these errors. Returns whether to ask the engine again."""
        unknown = {error.key for error in errors if isinstance(error, UnknownOwner)}
        async with asyncio.timeout_at(deadline):
            for key in unknown:
                scalable[key] = await self.has_scale(*key)
        return bool(unknown)
