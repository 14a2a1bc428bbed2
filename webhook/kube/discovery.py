"""Whether a kind of owner has /scale. Discovery is open to every account, so this needs no permission."""

import time
from http import HTTPStatus

from webhook.kube.client import Api, ApiError
from webhook.kube.resources import api_root
from webhook.model.wire import Wire, decode

_REMEMBER = 600.0


class _Entry(Wire, frozen=True):
    name: str
    kind: str


class _Resources(Wire, frozen=True):
    resources: tuple[_Entry, ...] = ()


class Discovery:
    """Remembers only the kinds that have one. A remembered "no" would be a false alarm once a CRD gains it."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._expiry: dict[tuple[str, str], float] = {}

    def known(self) -> dict[tuple[str, str], bool]:
        now = time.monotonic()
        return {key: True for key, expiry in self._expiry.items() if expiry > now}

    async def has_scale(self, api_version: str, kind: str) -> bool:
        try:
            entries = decode(await self._api.call("GET", api_root(api_version)), _Resources).resources
        except ApiError as error:
            if error.status == HTTPStatus.NOT_FOUND:
                return False
            raise
        names = {entry.name for entry in entries}
        found = any(entry.kind == kind and f"{entry.name}/scale" in names for entry in entries)
        if found:
            self._expiry[api_version, kind] = time.monotonic() + _REMEMBER
        return found
