import asyncio
import json
import ssl
import sys
import time

import pytest
from aiohttp import web
from kubernetes_asyncio.config import incluster_config

from tools.sandbox.api import kubeconfig
from webhook.kube.access import credentials
from webhook.kube.access.kubeconfig import Cluster
from webhook.kube.access.options import ConnectionOptions
from webhook.kube.access.transport import _tls_context
from webhook.kube.client import ApiError, connect

VERSION = "client.authentication.k8s.io/v1"


def busy(wait):
    return web.Response(status=429, headers={"Retry-After": str(wait)})


async def who(request):
    names = ("Authorization", "Impersonate-User")
    return web.Response(text=" ".join(filter(None, map(request.headers.get, names))))


async def test_a_throttled_page_is_asked_for_again_and_not_the_whole_list(api_for):
    asked, times = [], []

    async def handler(request):
        asked.append(request.query["continue"])
        times.append(time.monotonic())
        if len(asked) == 2:
            return busy(1)
        return web.json_response({"metadata": {"continue": "" if asked[-1] else "next"}, "items": [{}]})

    api = await api_for(handler)
    assert [len(page.items) async for page in api.pages("/api", {})] == [1, 1]
    assert (asked, times[2] - times[1] >= 0.99) == (["", "next", "next"], True)


async def test_a_throttled_write_is_sent_again_whole(api_for):
    bodies = []

    async def handler(request):
        bodies.append(await request.json())
        return busy(0) if len(bodies) == 1 else web.Response(headers={"Warning": '299 - "mind"'})

    api = await api_for(handler)
    assert (await api.write("PATCH", "/api", {"a": 1}), bodies) == (["mind"], [{"a": 1}] * 2)


async def test_a_callers_deadline_ends_the_wait_for_a_retry(api_for):
    async def handler(_):
        return busy(3600)

    api = await api_for(handler)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(api.call("GET", "/api"), 0.3)


async def test_a_watch_outlives_the_request_timeout(api_for):
    timed_out, queries = asyncio.Event(), {}

    async def handler(request):
        queries[request.path] = dict(request.query)
        response = web.StreamResponse()
        await response.prepare(request)
        await timed_out.wait()
        await response.write(b"event\n")
        return response

    api = await api_for(handler, request_timeout=0.3)
    async with api.stream("/watch", {}, 60) as lines:
        with pytest.raises(ApiError, match=r"--request-timeout of 0\.3s"):
            await api.call("GET", "/call")
        timed_out.set()
        assert [line async for line in lines] == [b"event"]
    assert queries["/watch"] == {}


async def test_the_server_is_told_the_request_timeout(api_for):
    async def handler(request):
        return web.Response(text=request.query["timeout"])

    assert await (await api_for(handler, request_timeout=90)).call("GET", "/api") == b"90000ms"


async def test_requests_share_one_run_of_a_plugin_which_a_deadline_does_not_end(api_for, tmp_path):
    script = f"""
import json, pathlib, time
runs = pathlib.Path({str(tmp_path)!r}, "runs")
with runs.open("a") as file:
    file.write("x")
while runs.read_text() != "x" and not runs.with_name("go").exists():
    time.sleep(0.01)
status = {{"token": runs.read_text()}}
print(json.dumps({{"apiVersion": {VERSION!r}, "kind": "ExecCredential", "status": status}}))
"""

    async def handler(request):
        return (
            web.Response(status=401) if request.headers["Authorization"] == "Bearer x" else await who(request)
        )

    plugin = {"apiVersion": VERSION, "command": sys.executable, "args": ["-c", script]}
    api = await api_for(handler, {"exec": plugin | {"interactiveMode": "Never"}})
    calls = [asyncio.create_task(api.call("GET", "/api")) for _ in range(5)]
    async with asyncio.timeout(60):
        while (tmp_path / "runs").read_text() == "x":  # noqa: ASYNC110 - another process writes it
            await asyncio.sleep(0.01)
    for call in calls:
        call.cancel()
    (tmp_path / "go").touch()
    assert await asyncio.gather(*(api.call("GET", "/api") for _ in range(5))) == [b"Bearer xx"] * 5


async def test_a_token_file_is_read_again_before_any_401(api_for, tmp_path, monkeypatch):
    monkeypatch.setattr(credentials, "_REREAD_FILES", 0)
    (tmp_path / "token").write_text("first")
    api = await api_for(who, {"tokenFile": "token"})
    (tmp_path / "token").write_text("second")
    assert await api.call("GET", "/api") == b"Bearer second"


@pytest.mark.parametrize(
    ("edit", "second_try"),
    [
        (lambda text: text.replace('"first"', '"second", "as": "reader"'), "Bearer second reader"),
        (lambda text: text.replace("first", "second").replace("127.0.0.1", "127.0.0.2"), "Bearer first"),
        (lambda text: text.replace("first", "second").replace("sandbox", "other"), "Bearer first"),
        (lambda text: text[:20], "Bearer first"),
    ],
    ids=["the same user", "another server", "another context", "half written"],
)
async def test_a_401_takes_new_credentials_only_if_they_are_for_this_cluster(
    api_for, tmp_path, edit, second_try
):
    tries = []

    async def handler(request):
        tries.append((await who(request)).text)
        return web.Response(status=401)

    api, config = await api_for(handler), tmp_path / "config"
    config.write_text(edit(config.read_text()))
    with pytest.raises(ApiError, match="401"):
        await api.call("GET", "/api")
    assert tries == ["Bearer first", second_try]


@pytest.fixture
async def pod(serving, tmp_path, monkeypatch):
    """The files and variables of a pod in the namespace `own`."""
    (tmp_path / "token").write_text("account")
    (tmp_path / "namespace").write_text("own\n")
    monkeypatch.setattr(incluster_config, "SERVICE_TOKEN_FILENAME", str(tmp_path / "token"))
    monkeypatch.setattr(incluster_config, "SERVICE_CERT_FILENAME", str(tmp_path / "ca.crt"))
    monkeypatch.setenv("KUBERNETES_SERVICE_HOST", "127.0.0.1")
    monkeypatch.setenv("KUBERNETES_SERVICE_PORT", str(await serving(who)))
    monkeypatch.setenv("KUBECONFIG", str(tmp_path / "config"))
    monkeypatch.delenv("POD_NAMESPACE", raising=False)


async def test_the_in_cluster_account_can_impersonate(pod):
    async with connect(ConnectionOptions(as_user="reader")) as api:
        assert (api.namespace, await api.call("GET", "/api")) == ("own", b"Bearer account reader")


async def test_in_a_pod_a_context_without_a_namespace_takes_the_pods(pod, tmp_path, monkeypatch):
    (tmp_path / "config").write_text(json.dumps(kubeconfig("http://127.0.0.1:1", "", "")))
    async with connect(ConnectionOptions()) as api:
        assert api.namespace == "own"
    monkeypatch.setenv("POD_NAMESPACE", "stated")
    async with connect(ConnectionOptions()) as api:
        assert api.namespace == "stated"


def test_verification_is_not_the_strict_kind_of_python_3_13():
    context = _tls_context(Cluster(), b"")
    assert (context.verify_mode, context.verify_flags & ssl.VERIFY_X509_STRICT) == (ssl.CERT_REQUIRED, 0)
