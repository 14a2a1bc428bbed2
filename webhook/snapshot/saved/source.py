"""Answering from a saved cluster."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from http import HTTPStatus

from webhook.forecast.wording import SAVED_CLUSTER, counted
from webhook.kube.resources import RESOURCES
from webhook.model.autoscalers import ANY_VERSION
from webhook.model.selector import Selector
from webhook.model.wire import Identity, Json, Record, Wire, decode
from webhook.snapshot.saved.format import Saved
from webhook.snapshot.source import ApiError, Source, Warnings

_PAGE, _DAY = 2000, 86_400


class _Meta(Identity, frozen=True):
    labels: dict[str, str] | None = None


class _Object(Wire, frozen=True):
    metadata: _Meta


class SavedSource(Source):
    """What the file lacks is refused as RBAC would refuse it, so it is unknown and never empty."""

    lacks = "the snapshot holds no"

    def __init__(self, saved: Saved, on_progress: Callable[[str], None] = lambda _: None) -> None:
        super().__init__(on_progress)
        self.is_dump = saved.dumped
        self._saved, self._indexes = saved, dict[type[Record], dict[str, dict[str, tuple[_Meta, Json]]]]()

    def caveats(self, now: float) -> list[str]:
        found = []
        if days := int(max(0, now - self.now()) // _DAY):
            when = f"{self._saved.taken:%Y-%m-%d %H:%M %Z}"
            found.append(
                f"{SAVED_CLUSTER} is {counted(days, 'day')} old, from {when}, and may have changed since"
            )
        if self.is_dump:
            found.append(
                f"{SAVED_CLUSTER} is assumed to hold every namespace, as kubectl's output does not say"
            )
        return found

    def now(self) -> float:
        return self._saved.taken.timestamp()

    def _refusal(self, what: str) -> ApiError:
        return ApiError(HTTPStatus.FORBIDDEN, f"{self.lacks} {what}")

    def _all(self, kind: type[Record]) -> Sequence[Json]:
        if (plural := RESOURCES[kind].plural) not in self._saved.objects:
            raise self._refusal(plural)
        return self._saved.objects[plural]

    def _index(self, kind: type[Record]) -> dict[str, dict[str, tuple[_Meta, Json]]]:
        """Returns the objects by namespace and name."""
        if kind not in self._indexes:
            index: dict[str, dict[str, tuple[_Meta, Json]]] = {}
            for item in self._all(kind):
                meta = decode(item, _Object).metadata
                index.setdefault(meta.namespace, {})[meta.name] = meta, item
            self._indexes[kind] = index
        return self._indexes[kind]

    def _chosen(self, kind: type[Record], namespace: str, selector: Selector | None) -> Sequence[Json]:
        if not namespace and selector is None:
            return self._all(kind)
        index = self._index(kind)
        return [
            item
            for own in ([index.get(namespace, {})] if namespace else index.values())
            for meta, item in own.values()
            if selector is None or selector.matches(meta.labels or {})
        ]

    async def pages(
        self, kind: type[Record], namespace: str = "", selector: Selector | None = None
    ) -> AsyncIterator[Sequence[Json]]:
        items = self._chosen(kind, namespace, selector)
        for start in range(0, len(items), _PAGE):
            await asyncio.sleep(0)  # Ctrl-C takes effect only at an await.
            yield self._counted(items[start : start + _PAGE])

    async def count(self, kind: type[Record], namespace: str = "") -> int:
        return len(self._chosen(kind, namespace, None))

    async def get(self, kind: type[Record], namespace: str, name: str) -> bytes:
        if not (found := self._index(kind).get(namespace, {}).get(name)):
            where = f" in {namespace}" if namespace else ""
            raise ApiError(HTTPStatus.NOT_FOUND, f'{self.lacks} {kind.kind} "{name}"{where}')
        return bytes(found[1])

    async def existing(self, plural: str, namespace: str, names: Collection[str]) -> set[str] | None:
        known = self._saved.mounted.get(plural, {}).get(namespace, {})
        return {name for name in names if known[name]} if all(name in known for name in names) else None

    async def warnings(self, namespace: str, uid: str = "") -> Warnings:
        if self._saved.warnings is None:
            raise self._refusal("events")
        return self._saved.warnings

    async def minor_version(self) -> int | None:
        return self._saved.minor_version

    async def api_versions(self) -> list[str]:
        if self._saved.served is None:
            raise self._refusal("list of the kinds that are served")
        return list(self._saved.served)

    async def served_kinds(self, api_version: str) -> dict[str, bool]:
        group, found = api_version.removesuffix(ANY_VERSION), dict[str, bool]()
        for version in await self.api_versions():
            if version == api_version or (group != api_version and version.rpartition("/")[0] == group):
                if (kinds := (self._saved.served or {})[version]) is None:
                    raise self._refusal(f"list of the kinds in {version}")
                found |= {kind: scales or found.get(kind, False) for kind, scales in kinds.items()}
        return found
