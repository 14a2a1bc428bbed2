"""A scale through the real API server. Each arm is a namespace, and all webhooks have the chart's rules."""

import asyncio
import json
import random
import ssl
import sys
import time
from collections.abc import Iterator, Sequence
from functools import partial

import aiohttp
from urllib3 import BaseHTTPResponse

from tools.bench.figures import against, percentile
from tools.bench.gatekeeper import start_gatekeeper
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of
from tools.sandbox.control_plane import ROOT, ControlPlane
from tools.sandbox.processes import free_port, wait_for
from tools.sandbox.session import Sandbox, running
from tools.sandbox.shortfall import Webhook, configurations
from tools.sandbox.space import SandboxNamespace

NODES, ROUNDS, CLIENTS = 200, 1000, 50
ARMS = ("none", "cel", "aiohttp", "gatekeeper", "shortfall")
# The namespace of the pods that change, one for each client.
_CHANGING = "changing"
_BATCH, _BATCHES = 500, 9
_SILENT = ("none", "aiohttp")


def _only(arm: str) -> Manifest:
    return {"matchLabels": {"kubernetes.io/metadata.name": arm}}


def register(plane: ControlPlane, arm: str, url: str, path: str = "") -> None:
    configuration = configurations(plane, url, arm)["ValidatingWebhookConfiguration"]
    if path:
        configuration["webhooks"][0]["clientConfig"]["url"] = url + path
    configuration["webhooks"][0]["namespaceSelector"] = _only(arm)
    plane.api.create(configuration)


def _start_idle(plane: ControlPlane, arm: str) -> None:
    port, environment = free_port(), {"PYTHONPATH": str(ROOT)}
    plane.supervisor.start(arm, sys.executable, "-m", "tools.bench.idle", port, plane.pki, env=environment)
    register(plane, arm, f"https://127.0.0.1:{port}")


def _create_policy(plane: ControlPlane) -> None:
    rule = {
        "apiGroups": ["apps"],
        "apiVersions": ["v1"],
        "operations": ["UPDATE"],
        "resources": ["deployments/scale"],
    }
    specs: dict[str, Manifest] = {
        "ValidatingAdmissionPolicy": {
            "matchConstraints": {"resourceRules": [rule], "namespaceSelector": _only("cel")},
            "validations": [{"expression": f"object.spec.replicas <= {NODES}", "message": "too many"}],
        },
        "ValidatingAdmissionPolicyBinding": {"policyName": "cel", "validationActions": ["Warn"]},
    }
    group = {"apiVersion": "admissionregistration.k8s.io/v1"}
    for kind, spec in specs.items():
        plane.run("kubectl", "create", "-f", "-", stdin=json.dumps(o.manifest(kind, "cel", spec) | group))


def populate(sandbox: Sandbox, arms: Sequence[str]) -> None:
    """Creates the nodes and each arm's namespace, and leaves no webhook registered."""
    sandbox.local.unregister()
    for number in range(NODES):
        sandbox.plane.api.create(o.node(f"node-{number}", f"zone-{number % 3}"))
    pods = (o.pod(f"pod-{n}", nodeName=f"node-{n}", cpu="100m") for n in range(CLIENTS))
    SandboxNamespace(sandbox, _CHANGING).given(*pods)
    for arm in arms:
        SandboxNamespace(sandbox, arm).given(
            o.quota({"pods": 300, "requests.cpu": 100}),
            o.deployment(10, cpu="100m", affinity=o.apart()),
            o.budget(maxUnavailable=1),
        )


def _set_up(sandbox: Sandbox) -> None:
    plane = sandbox.plane
    populate(sandbox, ARMS)
    _create_policy(plane)
    register(plane, "shortfall", sandbox.local.url)
    _start_idle(plane, "aiohttp")
    register(plane, "gatekeeper", start_gatekeeper(plane, NODES), "/v1/admit")
    sandbox.webhook.catch_up()


def _count(number: int) -> int:
    """Returns a round's replicas. Every other count is past the nodes, and half of those past the quota too."""
    return random.randint(NODES + 1, 2 * NODES) if number % 2 else random.randint(11, NODES)


def timed_scale(plane: ControlPlane, arm: str, replicas: int) -> tuple[BaseHTTPResponse, float]:
    """Returns the response to a dry-run scale, and the seconds that it took."""
    body, started = {"spec": {"replicas": replicas}}, time.perf_counter()
    response = plane.api.send(
        "PATCH", path_of("Deployment", arm, "web/scale"), body, "application/merge-patch+json", dryRun="All"
    )
    return response, time.perf_counter() - started


def _scale(plane: ControlPlane, arm: str, replicas: int) -> float | None:
    """Returns the seconds that a dry-run scale took, or None if it failed or was not warned of as it should be."""
    response, took = timed_scale(plane, arm, replicas)
    warned = "Warning" in response.headers
    return took if (response.status, warned) == (200, arm not in _SILENT and replicas > NODES) else None


def _relabelled() -> Manifest:
    """Returns a patch that changes what the index holds of a pod."""
    return {"metadata": {"labels": {"change": f"{random.getrandbits(64):x}"}}}


def _await_version(webhook: Webhook, version: int) -> None:
    wait_for(
        lambda: webhook.metric("shortfall_watch_resource_version", resource="pods") >= version,
        "the change",
    )


def latencies(
    plane: ControlPlane, arms: Sequence[str], webhooks: Sequence[Webhook]
) -> dict[str, list[float]]:
    """Returns each arm's milliseconds. The webhooks see a pod change before every request, as in a busy cluster."""
    for arm in arms:
        wait_for(partial(_scale, plane, arm, NODES + 1), f"the {arm} arm to answer")
    times: dict[str, list[float]] = {arm: [] for arm in arms}
    for number in range(ROUNDS):
        replicas = _count(number)
        for arm in random.sample(arms, len(arms)):
            stored = plane.api.patch("Pod", f"pod-{number % CLIENTS}", _relabelled(), _CHANGING)
            for webhook in random.sample(webhooks, len(webhooks)):
                _await_version(webhook, int(stored["metadata"]["resourceVersion"]))
            took = _scale(plane, arm, replicas)
            assert took is not None, f"the {arm} arm gave the wrong answer to {replicas} replicas"
            times[arm].append(1000 * took)
    return times


async def _throughputs(plane: ControlPlane) -> tuple[dict[str, float], list[str]]:
    headers = {"Authorization": f"Bearer {plane.api.token}", "Content-Type": "application/merge-patch+json"}
    trust = ssl.create_default_context(cafile=plane.pki / "ca.crt")
    rates: dict[str, list[float]] = {arm: [] for arm in ARMS}
    failed: list[str] = []

    async def client(arm: str, pod: str, numbers: Iterator[int]) -> None:
        url = f"{plane.api.url}{path_of('Deployment', arm, 'web/scale')}?dryRun=All"
        for number in numbers:
            changed = plane.api.url + path_of("Pod", _CHANGING, pod)
            async with session.patch(
                changed, json=_relabelled(), ssl=trust, raise_for_status=True
            ) as response:
                await response.read()
            async with session.patch(url, json={"spec": {"replicas": _count(number)}}, ssl=trust) as response:
                await response.read()
                if response.status != 200 or "[not-checked]" in str(response.headers.getall("Warning", "")):
                    failed.append(arm)

    async with aiohttp.ClientSession(headers=headers) as session:
        for _ in range(_BATCHES):
            for arm in random.sample(ARMS, len(ARMS)):
                numbers, started = iter(range(_BATCH)), time.perf_counter()
                await asyncio.gather(*(client(arm, f"pod-{n}", numbers) for n in range(CLIENTS)))
                rates[arm].append(_BATCH / (time.perf_counter() - started))
    return {arm: percentile(found, 0.5) for arm, found in rates.items()}, failed


def main() -> None:
    random.seed(0)
    with running() as sandbox:
        _set_up(sandbox)
        times = latencies(sandbox.plane, ARMS, [sandbox.local])
        rates, failed = asyncio.run(_throughputs(sandbox.plane))
    p50 = {arm: percentile(found, 0.5) for arm, found in times.items()}
    print(f"A scale through the API server, {NODES} nodes, and a pod changing before every request")
    for arm in ARMS:
        print(
            f"  {arm:10} p50 {p50[arm]:.2f} ms, p99 {percentile(times[arm], 0.99):.2f} ms; "
            f"{rates[arm]:.0f}/s with {CLIENTS} clients"
        )
    against("p50 against aiohttp", p50["shortfall"] / p50["aiohttp"], at_most=1.15)
    against("p50 against Gatekeeper", p50["shortfall"] / p50["gatekeeper"], at_most=1)
    against("throughput against aiohttp", rates["shortfall"] / rates["aiohttp"], at_least=0.9)
    against("failed calls", failed.count("shortfall"), at_most=0, unit="")
