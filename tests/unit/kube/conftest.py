import json
from contextlib import AsyncExitStack

import pytest
from aiohttp import web

from webhook.kube.client import connect


@pytest.fixture
async def api_for(aiohttp_server, tmp_path):
    """Connects the real client to a handler that plays faults which a healthy API server will not."""

    async def start(handler):
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", handler)
        server = await aiohttp_server(app)
        config = {
            "current-context": "c",
            "contexts": [{"name": "c", "context": {"cluster": "c", "user": "u"}}],
            "clusters": [{"name": "c", "cluster": {"server": f"http://127.0.0.1:{server.port}"}}],
            "users": [{"name": "u", "user": {"token": "first"}}],
        }
        (tmp_path / "config").write_text(json.dumps(config))
        return await stack.enter_async_context(connect(str(tmp_path / "config"), None))

    async with AsyncExitStack() as stack:
        yield start
