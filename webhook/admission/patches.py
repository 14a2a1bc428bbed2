"""Fixes as a JSON patch."""

from collections.abc import Sequence

from webhook.checks.base.check import Fix
from webhook.model.wire import Json, Present, Wire, decode


class _Meta(Wire, frozen=True):
    annotations: Present | None = None


class _Object(Wire, frozen=True):
    metadata: _Meta = _Meta()
    spec: Present | None = None


def patch_for(data: Json, fixes: Sequence[Fix]) -> list[dict[str, object]]:
    if not fixes:
        return []
    thing = decode(data, _Object)
    # A patch cannot add to a map that is not there.
    parents = {"/metadata/annotations": thing.metadata.annotations, "/spec": thing.spec}
    values: dict[str, object] = {path: {} for path, present in parents.items() if present is None}
    for fix in fixes:
        values[f"/spec/{fix.field}"] = fix.value
        values[f"/metadata/annotations/{fix.annotation.replace('/', '~1')}"] = fix.original
    return [{"op": "add", "path": path, "value": value} for path, value in values.items()]
