"""An API server that lists given objects, and does nothing else."""

import json
from collections import defaultdict
from collections.abc import Iterable

from aiohttp import web

from tools.bench.generator import discover, version
from tools.sandbox.api import Manifest
from webhook.kube.resources import RESOURCES

_PLURALS = {kind.kind: resource.plural for kind, resource in RESOURCES.items()}


def lister(objects: Iterable[Manifest]) -> web.Application:
    lists: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for each in list(objects):
        text = json.dumps(each)
        for namespace in {"", each["metadata"].get("namespace", "")}:
            lists[_PLURALS[each["kind"]], namespace].append(text)

    async def page(request: web.Request) -> web.Response:
        *_, namespace, plural = request.path.split("/")
        items = lists[plural, namespace if "/namespaces/" in request.path else ""]
        start = int(request.query.get("continue") or 0)
        end = start + int(request.query.get("limit", len(items)))
        meta = json.dumps({"resourceVersion": "1000", "continue": str(end) if end < len(items) else ""})
        return web.Response(text=f'{{"metadata":{meta},"items":[{",".join(items[start:end])}]}}')

    app = web.Application()
    app.router.add_get("/version", version)
    app.router.add_get("/api/{api_version:v1}", discover)
    app.router.add_get("/apis/{api_version:[^/]+/[^/]+}", discover)
    app.router.add_get("/{path:api.*}", page)
    return app
