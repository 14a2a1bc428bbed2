import json
import ssl
from contextlib import AsyncExitStack
from datetime import timedelta

import pytest
from aiohttp import web

from tools.sandbox.api import kubeconfig
from webhook.kube.access.options import ConnectionOptions
from webhook.kube.client import connect
from webhook.runtime.tls.authority import issue, new_authority
from webhook.runtime.tls.files import write_directory


@pytest.fixture
async def serving(aiohttp_server, tmp_path):
    """Serves a handler over TLS, with its CA in ca.crt, and returns the port."""
    authority = new_authority(timedelta(1))
    write_directory(tmp_path, authority, issue(authority, ["127.0.0.1"], timedelta(1)))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "tls.crt", tmp_path / "tls.key")

    async def start(handler):
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", handler)
        return (await aiohttp_server(app, ssl=tls)).port

    return start


@pytest.fixture
async def api_for(serving, tmp_path):
    """Connects the real client to a handler that plays faults which a healthy API server will not."""

    async def start(handler, user=None, **options):
        config = kubeconfig(f"https://127.0.0.1:{await serving(handler)}", "ca.crt", "first")
        if user:
            config["users"][0]["user"] = user
        (tmp_path / "config").write_text(json.dumps(config))
        return await stack.enter_async_context(
            connect(ConnectionOptions(str(tmp_path / "config"), **options))
        )

    async with AsyncExitStack() as stack:
        yield start
