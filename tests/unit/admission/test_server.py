import asyncio
import io
import json

import pytest

from tests.wording import assert_says
from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of
from webhook.admission.reviewer import Reviewer
from webhook.admission.server import MAX_BODY, MAX_DISCARDED, webhook_app
from webhook.model.admission_objects import ResourceQuota
from webhook.model.node import Node
from webhook.model.workloads.deployment import Deployment
from webhook.runtime.reloading import CurrentPolicy
from webhook.telemetry.metrics import Metrics

SHORT = "only 1 of 2 replicas * [quota-exceeded]"


class HangingApi:
    calls = 0

    async def call(self, *_):
        self.calls += 1
        await asyncio.Event().wait()


@pytest.fixture
async def client(aiohttp_client):
    stored = o.deployment(1, metadata={"resourceVersion": "7"})
    cluster, metrics, api = cluster_of(o.quota({"pods": 1}), stored), Metrics(), HangingApi()
    policy = CurrentPolicy()
    started = await aiohttp_client(webhook_app(Reviewer(api, cluster, policy, metrics, 30), metrics))
    started.cluster, started.metrics, started.api, started.policy = cluster, metrics, api, policy
    return started


async def warnings(client, path="/validate", **request):
    defaults = {
        "uid": "u",
        "operation": "CREATE",
        "namespace": "shop",
        "name": "web",
        "object": o.deployment(2, "api"),
    }
    defaults["resource"] = {"group": "apps", "resource": "deployments"}
    body = json.dumps({"kind": "AdmissionReview", "request": defaults | request}).encode()
    response = await client.post(path, data=io.BytesIO(body))
    review = await response.json()
    assert (response.status, review["apiVersion"], review["kind"]) == (
        200,
        "admission.k8s.io/v1",
        "AdmissionReview",
    )
    assert (review["response"]["uid"], review["response"]["allowed"]) == ("u", True)
    return review["response"].get("warnings", [])


def scale(replicas, version="7"):
    old, new = (
        {"metadata": {"resourceVersion": version}, "spec": {"replicas": n} if n else {}}
        for n in (1, replicas)
    )
    return {"operation": "UPDATE", "subResource": "scale", "oldObject": old, "object": new}


@pytest.mark.parametrize("path", ["/validate", "/mutate"])
@pytest.mark.parametrize(
    "body",
    [b"", b"\xff\xfe", b"[]", b"{}", b'{"kind": "Pod", "request": {"uid": "u"}}', b'{"kind": "AdmissionReview"}',
     b'{"kind": "AdmissionReview", "request": null}', b'{"kind": "AdmissionReview", "request": {"uid": "\xff"}}',
     b'{"kind": "AdmissionReview", "x": ' + b"[" * 100_000],
    ids=lambda body: repr(body[:50]),
)  # fmt: skip
async def test_what_is_not_a_review_gets_400(client, path, body):
    response = await client.post(path, data=body)
    assert (response.status, (await response.text()).startswith("not an AdmissionReview: ")) == (400, True)


@pytest.mark.parametrize(
    "nonsense",
    [
        {"object": None},
        {"object": {"spec": 7}},
        {"object": o.deployment(2, cpu="lots")},
        {"resource": 3},
        {"operation": "UPDATE"},
    ],
    ids=str,
)
async def test_a_review_that_makes_no_sense_is_admitted_and_says_so(client, nonsense):
    assert_says(
        await warnings(client, **nonsense), ["Shortfall could not check this change*: * [not-checked]"]
    )
    assert client.metrics.registry.get_sample_value("shortfall_not_checked_total", {"cause": "input"}) == 1


@pytest.mark.parametrize(
    "other",
    [
        {"operation": "DELETE"},
        {"subResource": "status"},
        {"resource": {"group": "x.io", "resource": "deployments"}},
    ],
    ids=str,
)
async def test_a_write_that_is_not_ours_is_silent(client, other):
    assert await warnings(client, **other) == []


async def test_a_scale_is_answered_from_the_index(client):
    assert_says(await warnings(client, **scale(2)), [SHORT])
    assert (await warnings(client, **scale(0)), await warnings(client, **scale(1)), client.api.calls) == (
        [],
        [],
        0,
    )


async def test_a_parent_of_the_right_version_is_used_even_while_its_kind_is_listed_again(client):
    client.cluster.unreadable[Deployment] = "being listed again"
    assert_says(await warnings(client, **scale(2)), ["* [not-checked]"])
    assert client.api.calls == 0


async def test_a_parent_that_must_be_fetched_is_bounded_by_the_deadline(client):
    assert_says(
        await warnings(client, "/validate?timeout=1s", **scale(2, version="8")),
        ["*ran out of time* [not-checked]"],
    )


async def test_a_namespace_in_audit_mode_is_not_told_either(client):
    client.policy.load(b"overrides: [{namespaces: [shop], mode: audit}]")
    assert await warnings(client, object=None) == []
    assert_says(await warnings(client, object=None, namespace="other"), ["* [not-checked]"])


async def test_an_unreadable_kind_costs_only_the_checks_that_need_it(client):
    client.cluster.unreadable[Node] = "forbidden"
    assert_says(
        await warnings(client, **scale(2)),
        [SHORT, "Shortfall could not check unschedulable for *: Node objects *(forbidden)*"],
    )
    client.cluster.unreadable[ResourceQuota] = "not listed yet"
    assert_says(await warnings(client, **scale(2)), ["* [not-checked]"])
    assert await warnings(client, operation="UPDATE", oldObject=o.deployment(2, "api")) == []


async def test_the_largest_review_is_read_and_a_larger_one_refused(client):
    assert_says(await warnings(client, padding="x" * 7 * 2**20, **scale(2)), [SHORT])
    assert_says(await warnings(client, padding="x" * MAX_BODY), ["*too large*[not-checked]"])
    for size in (MAX_BODY, MAX_DISCARDED):
        assert (await client.post("/validate", data=io.BytesIO(b" " * (size + 1)))).status == 413


async def test_a_body_is_never_unpacked(client):
    assert (await client.post("/validate", data=b"{}", headers={"Content-Encoding": "gzip"})).status == 400
