"""A scale through the real API server. Each arm is a namespace, and all webhooks have the chart's rules."""

import asyncio
import json
import random
import ssl
import sys
import time

import aiohttp

from tests.bench.figures import against, percentile
from tests.sandbox import objects as o
from tests.sandbox.api import path_of
from tests.sandbox.control_plane import ROOT
from tests.sandbox.processes import free_port, wait_for
from tests.sandbox.session import running
from tests.sandbox.shortfall import configurations
from tests.sandbox.space import Space

NODES, ROUNDS, CLIENTS = 200, 1500, 50
ARMS = ("none", "cel", "aiohttp", "kopf", "shortfall")


def _only(arm):
    return {"matchLabels": {"kubernetes.io/metadata.name": arm}}


def _register(plane, arm, url):
    configuration = configurations(plane, url, arm)["ValidatingWebhookConfiguration"]
    configuration["webhooks"][0]["namespaceSelector"] = _only(arm)
    plane.api.create(configuration)


def _start_peer(plane, arm):
    port, environment = free_port(), {"PYTHONPATH": str(ROOT), "KUBECONFIG": str(plane.kubeconfig)}
    plane.supervisor.start(
        arm, sys.executable, "-m", "tests.bench.peers", arm, port, plane.pki, env=environment
    )
    _register(plane, arm, f"https://127.0.0.1:{port}")


def _create_policy(plane):
    rule = {
        "apiGroups": ["apps"],
        "apiVersions": ["v1"],
        "operations": ["UPDATE"],
        "resources": ["deployments/scale"],
    }
    specs = {
        "ValidatingAdmissionPolicy": {
            "matchConstraints": {"resourceRules": [rule], "namespaceSelector": _only("cel")},
            "validations": [{"expression": f"object.spec.replicas <= {NODES}", "message": "too many"}],
        },
        "ValidatingAdmissionPolicyBinding": {"policyName": "cel", "validationActions": ["Warn"]},
    }
    group = {"apiVersion": "admissionregistration.k8s.io/v1"}
    for kind, spec in specs.items():
        plane.run("kubectl", "create", "-f", "-", stdin=json.dumps(o.manifest(kind, "cel", spec) | group))


def _set_up(sandbox):
    plane = sandbox.plane
    sandbox.webhook.unregister()
    for number in range(NODES):
        plane.api.create(o.node(f"node-{number}", f"zone-{number % 3}"))
    for arm in ARMS:
        Space(sandbox, arm).given(
            o.quota({"pods": 300, "requests.cpu": 100}),
            o.deployment(10, cpu="100m", affinity=o.apart()),
            o.budget(maxUnavailable=1),
        )
    _create_policy(plane)
    _register(plane, "shortfall", sandbox.webhook.url)
    for peer in ("aiohttp", "kopf"):
        _start_peer(plane, peer)
    sandbox.webhook.catch_up()
    for arm in ARMS:
        wait_for(lambda arm=arm: _scale(plane, arm, NODES + 1) is not None, f"the {arm} arm to answer")


def _count(number):
    """Every other one asks for more than fits: past the nodes, and half of those past the quota too."""
    return random.randint(NODES + 1, 2 * NODES) if number % 2 else random.randint(11, NODES)


def _scale(plane, arm, replicas):
    """The time that it took, or None if it failed or was not warned of as it should be."""
    body, started = {"spec": {"replicas": replicas}}, time.perf_counter()
    response = plane.api.send(
        "PATCH", path_of("Deployment", arm, "web/scale"), body, "application/merge-patch+json", dryRun="All"
    )
    took, warned = time.perf_counter() - started, "Warning" in response.headers
    return (
        took if (response.status, warned) == (200, arm in ("cel", "shortfall") and replicas > NODES) else None
    )


def _await_version(webhook, version):
    wait_for(
        lambda: webhook.metric("shortfall_watch_resource_version", resource="namespaces") >= version,
        "the change",
    )


def _latencies(sandbox, *, changing):
    """Any change to the cluster makes Shortfall forget what it has worked out."""
    plane, times = sandbox.plane, {arm: [] for arm in ARMS}
    for number in range(ROUNDS):
        replicas = _count(number)
        if changing:
            stored = plane.api.patch("Namespace", "default", {"metadata": {"labels": {"round": str(number)}}})
            _await_version(sandbox.webhook, int(stored["metadata"]["resourceVersion"]))
        for arm in random.sample(ARMS, len(ARMS)):
            times[arm].append(1000 * _scale(plane, arm, replicas))
    return times


async def _throughputs(plane):
    headers = {"Authorization": f"Bearer {plane.api.token}", "Content-Type": "application/merge-patch+json"}
    trust, rates, failed = (
        ssl.create_default_context(cafile=plane.pki / "ca.crt"),
        {arm: [] for arm in ARMS},
        [],
    )

    async def client(arm, numbers):
        url = f"{plane.api.url}{path_of('Deployment', arm, 'web/scale')}?dryRun=All"
        for number in numbers:
            async with session.patch(url, json={"spec": {"replicas": _count(number)}}, ssl=trust) as response:
                await response.read()
                if response.status != 200 or "[not-checked]" in str(response.headers.getall("Warning", "")):
                    failed.append(arm)

    async with aiohttp.ClientSession(headers=headers) as session:
        for _ in range(9):
            for arm in random.sample(ARMS, len(ARMS)):
                numbers, started = iter(range(1000)), time.perf_counter()
                await asyncio.gather(*(client(arm, numbers) for _ in range(CLIENTS)))
                rates[arm].append(1000 / (time.perf_counter() - started))
    return {arm: percentile(found, 0.5) for arm, found in rates.items()}, failed


def main():
    random.seed(0)
    with running() as sandbox:
        _set_up(sandbox)
        times, afresh = (_latencies(sandbox, changing=changing) for changing in (False, True))
        rates, failed = asyncio.run(_throughputs(sandbox.plane))
    p50 = {arm: percentile(found, 0.5) for arm, found in times.items()}
    print(f"A scale through the API server, {NODES} nodes")
    for arm in ARMS:
        print(
            f"  {arm:10} p50 {p50[arm]:.2f} ms, p99 {percentile(times[arm], 0.99):.2f} ms; "
            f"{rates[arm]:.0f}/s with {CLIENTS} clients"
        )
    against("p50 against aiohttp", p50["shortfall"] / p50["aiohttp"], at_most=1.15)
    against("p50 against kopf", p50["shortfall"] / p50["kopf"], at_most=1)
    ours, floor = (percentile(afresh[arm], 0.5) for arm in ("shortfall", "aiohttp"))
    print(f"          with the cluster changed before every request: {ours / floor:.2f}x aiohttp")
    against("throughput against aiohttp", rates["shortfall"] / rates["aiohttp"], at_least=0.85)
    against("failed calls", failed.count("shortfall"), at_most=0, unit="")
