"""Reading all that any command would, to save it."""

from collections.abc import Awaitable
from contextlib import suppress
from datetime import UTC, datetime
from http import HTTPStatus
from typing import TypeVar

import msgspec

from webhook.kube.resources import RESOURCES
from webhook.model.cluster_autoscaler import AutoscalerStatus
from webhook.model.mounts import Mounted, mounted_by
from webhook.model.pod import Pod
from webhook.model.wire import Json, Record
from webhook.snapshot.probing import for_each
from webhook.snapshot.saved.format import FORMAT, VERSION, Saved
from webhook.snapshot.saved.reduction import Object, reduced, reduced_warnings
from webhook.snapshot.saved.source import SavedSource
from webhook.snapshot.source import ApiError, Source

T = TypeVar("T")


async def take(source: Source, namespace: str) -> Saved:
    """Raises ApiError if the pods of every namespace may not be listed. Any other such kind is left out."""
    taken, needed = datetime.fromtimestamp(source.now(), UTC), set[tuple[str, Mounted]]()

    async def of_kind(kind: type[Record], within: str = "") -> list[msgspec.Raw]:
        kept = []
        async for items in source.pages(kind, within):
            for thing in (_reduced(kind.kind, item) for item in items):
                kept.append(msgspec.Raw(msgspec.json.encode(thing)))
                spec = thing.get("spec") or {}
                if pod := spec.get("jobTemplate", thing).get("spec", {}).get("template", {}).get("spec"):
                    own = mounted_by(msgspec.json.encode(pod))
                    needed.update((thing["metadata"].get("namespace", ""), each) for each in own)
        return kept

    async def if_allowed(kind: type[Record]) -> list[msgspec.Raw] | None:
        found = await (of_kind(kind) if kind is Pod else _unless_refused(of_kind(kind)))
        if found is None and kind is AutoscalerStatus:
            return await _unless_refused(of_kind(kind, "kube-system"))
        return found

    lists = await for_each(RESOURCES, if_allowed)
    warnings = await _unless_refused(source.warnings(""))
    return Saved(
        format=FORMAT,
        version=VERSION,
        taken=taken,
        dumped=isinstance(source, SavedSource) and source.is_dump,
        namespace=namespace,
        minor_version=await source.minor_version(),
        served=await _served(source),
        mounted=await _mounted(needed, source),
        warnings=warnings and reduced_warnings(warnings),
        objects={RESOURCES[kind].plural: found for kind, found in lists if found is not None},
    )


def _reduced(kind: str, item: Json) -> Object:
    try:
        return reduced(kind, msgspec.json.decode(item))
    except (AttributeError, KeyError, TypeError) as error:
        raise msgspec.ValidationError(
            f"a {kind} has a shape that Kubernetes never gives it ({error!r})"
        ) from error


async def _unless_refused(reading: Awaitable[T]) -> T | None:
    try:
        return await reading
    except ApiError as error:
        if error.status not in (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
            raise
        return None


async def _served(source: Source) -> dict[str, dict[str, bool] | None] | None:
    async def kinds_in(api_version: str) -> dict[str, bool] | None:
        # An aggregated API may be down.
        with suppress(ApiError):
            return await source.served_kinds(api_version)
        return None

    versions = await _unless_refused(source.api_versions())
    return None if versions is None else dict(await for_each(versions, kinds_in))


async def _mounted(needed: set[tuple[str, Mounted]], source: Source) -> dict[str, dict[str, dict[str, bool]]]:
    places: dict[tuple[str, str], set[str]] = {}
    for namespace, mounted in sorted(needed):
        places.setdefault((mounted.plural, namespace), set()).add(mounted.name)
    found: dict[str, dict[str, dict[str, bool]]] = {}
    for place, there in await for_each(places, lambda place: source.existing(*place, places[place])):
        if there is not None:
            found.setdefault(place[0], {})[place[1]] = {name: name in there for name in sorted(places[place])}
    return found
