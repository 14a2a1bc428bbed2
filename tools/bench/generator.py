"""An API server for a generated cluster: python -m tools.bench.generator PORT APPS [POOLS [UNLIKE]]"""

import asyncio
import sys
import time
from collections import defaultdict
from contextlib import suppress
from functools import partial

from aiohttp import web

from tools.bench.shapes import PODS, VERSION, Shapes
from webhook.kube.resources import RESOURCES

_BACKLOG = 64


class Generator:
    def __init__(self, shapes: Shapes) -> None:
        self.shapes = shapes
        self.events: defaultdict[str, asyncio.Queue[str]] = defaultdict(lambda: asyncio.Queue(_BACKLOG))
        self.replaced = 0

    async def read(self, request: web.Request) -> web.StreamResponse:
        plural = request.path.rpartition("/")[2]
        return await (self.watch if "watch" in request.query else self.list)(request, plural)

    async def list(self, request: web.Request, plural: str) -> web.Response:
        # A kind is ready before its watch opens, and an expiry in between must reach it too.
        self.events.setdefault(plural, asyncio.Queue(_BACKLOG))
        count, make = self.shapes.kinds.get(plural, (0, str))
        start = int(request.query.get("continue") or 0)
        end = min(count, start + int(request.query["limit"]))
        meta = f'{{"resourceVersion":"{VERSION}","continue":"{end if end < count else ""}"}}'
        return web.Response(text=f'{{"metadata":{meta},"items":[{",".join(map(make, range(start, end)))}]}}')

    async def watch(self, request: web.Request, plural: str) -> web.StreamResponse:
        response, end = web.StreamResponse(), time.monotonic() + int(request.query["timeoutSeconds"])
        await response.prepare(request)
        with suppress(TimeoutError, ConnectionError):
            while True:
                async with asyncio.timeout(end - time.monotonic()):
                    lines = await self.events[plural].get()
                await response.write(lines.encode())
                if lines.startswith('{"type":"ERROR"'):
                    break
        return response

    async def config_maps(self, request: web.Request) -> web.Response:
        names = self.shapes.config_maps(request.match_info["namespace"])
        return web.json_response({"metadata": {}, "items": [{"metadata": {"name": name}} for name in names]})

    async def expire(self, _: web.Request) -> web.Response:
        for queue in self.events.values():
            await queue.put(event("ERROR", '{"code":410}'))
        return web.Response()

    async def churn(self, request: web.Request) -> web.Response:
        """Replaces pods by new ones, at up to so many events a second, and then sets a mark."""
        events, rate = int(request.query["events"]), float(request.query["rate"])
        started, queue = time.monotonic(), self.events["pods"]
        pod = partial(self.shapes.pod, same_owner=request.query["same_owner"] == "True")
        for sent in range(0, events, 2):
            generation, number = divmod(self.replaced, self.shapes.applications * PODS)
            await queue.put(
                event("ADDED", pod(number, generation + 1)) + event("DELETED", pod(number, generation))
            )
            self.replaced += 1
            if (early := started + sent / rate - time.monotonic()) > 0:
                await asyncio.sleep(early)
        await queue.put(event("BOOKMARK", f'{{"metadata":{{"resourceVersion":"{request.query["mark"]}"}}}}'))
        return web.Response()


async def alive(_: web.Request) -> web.Response:
    return web.Response()


async def version(_: web.Request) -> web.Response:
    return web.json_response({"major": "1", "minor": "37"})


async def review_access(request: web.Request) -> web.Response:
    """Allows reads, so that a command looks for what pods mount and tries no dry run."""
    verb = (await request.json())["spec"]["resourceAttributes"]["verb"]
    return web.json_response({"status": {"allowed": verb == "list"}}, status=201)


async def discover(request: web.Request) -> web.Response:
    """Lists the index's kinds in a group's version, so that the optional ones are watched too."""
    resources = [
        {"name": resource.plural, "kind": kind.kind}
        for kind, resource in RESOURCES.items()
        if resource.api_version == request.match_info["api_version"]
    ]
    return web.json_response({"resources": resources}, status=200 if resources else 404)


def event(kind: str, text: str) -> str:
    return f'{{"type":"{kind}","object":{text}}}\n'


if __name__ == "__main__":
    generator, app = Generator(Shapes(*map(int, sys.argv[2:]))), web.Application()
    app.router.add_post("/expire", generator.expire)
    app.router.add_post("/churn", generator.churn)
    app.router.add_post("/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", review_access)
    app.router.add_get("/api/v1/namespaces/{namespace}/configmaps", generator.config_maps)
    app.router.add_get("/livez", alive)
    app.router.add_get("/version", version)
    app.router.add_get("/apis/{api_version:[^/]+/[^/]+}", discover)
    app.router.add_get("/{path:api.*}", generator.read)
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), access_log=None)
