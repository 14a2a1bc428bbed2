"""An API server that lists and watches a generated cluster: python -m tests.bench.generator PORT APPLICATIONS"""

import asyncio
import sys
import time
from collections import defaultdict
from contextlib import suppress

from aiohttp import web

from tests.bench.shapes import PODS, VERSION, Shapes


class Generator:
    def __init__(self, shapes):
        self.shapes = shapes
        self.events = defaultdict(lambda: asyncio.Queue(64))
        self.replaced = 0

    async def read(self, request):
        plural = request.path.rpartition("/")[2]
        return await (self.watch if "watch" in request.query else self.list)(request, plural)

    async def list(self, request, plural):
        count, make = self.shapes.kinds.get(plural, (0, None))
        start = int(request.query["continue"] or 0)
        end = min(count, start + int(request.query["limit"]))
        meta = f'{{"resourceVersion":"{VERSION}","continue":"{end if end < count else ""}"}}'
        return web.Response(text=f'{{"metadata":{meta},"items":[{",".join(map(make, range(start, end)))}]}}')

    async def watch(self, request, plural):
        response, end = web.StreamResponse(), time.monotonic() + int(request.query["timeoutSeconds"])
        await response.prepare(request)
        with suppress(TimeoutError, ConnectionError):
            while True:
                lines = await asyncio.wait_for(self.events[plural].get(), end - time.monotonic())
                await response.write(lines.encode())
                if lines.startswith('{"type":"ERROR"'):
                    break
        return response

    async def expire(self, _):
        for queue in self.events.values():
            await queue.put(event("ERROR", '{"code":410}'))
        return web.Response()

    async def churn(self, request):
        """Replaces pods by new ones, at up to so many events a second, and then sets a mark."""
        events, rate = int(request.query["events"]), float(request.query["rate"])
        started, queue = time.monotonic(), self.events["pods"]
        for sent in range(0, events, 2):
            generation, number = divmod(self.replaced, self.shapes.applications * PODS)
            await queue.put(
                event("ADDED", self.shapes.pod(number, generation + 1))
                + event("DELETED", self.shapes.pod(number, generation))
            )
            self.replaced += 1
            if (early := started + sent / rate - time.monotonic()) > 0:
                await asyncio.sleep(early)
        await queue.put(event("BOOKMARK", f'{{"metadata":{{"resourceVersion":"{request.query["mark"]}"}}}}'))
        return web.Response()


def event(kind, text):
    return f'{{"type":"{kind}","object":{text}}}\n'


if __name__ == "__main__":
    generator, app = Generator(Shapes(int(sys.argv[2]))), web.Application()
    app.router.add_post("/expire", generator.expire)
    app.router.add_post("/churn", generator.churn)
    app.router.add_get("/livez", lambda _: web.Response())
    app.router.add_get("/{path:api.*}", generator.read)
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), access_log=None)
