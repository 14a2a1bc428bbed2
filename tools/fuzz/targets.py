"""Each takes any bytes, and raises only if the product mishandles them. The property tests use them too."""

import asyncio
import json
from contextlib import suppress
from typing import cast
from xml.etree import ElementTree

import yaml

from tools.fuzz import access, commands, stored
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from tools.sandbox.node_pools import CATALOGUE
from tools.sandbox.records import NOW, cluster_of, running
from webhook.admission.review import encode_answer, open_review
from webhook.admission.reviewer import Reviewer
from webhook.answers.baseline import as_text, parse_baseline
from webhook.answers.check_offline import check_offline
from webhook.cli.render.formats import as_json, as_junit
from webhook.cli.render.sarif import as_sarif
from webhook.kube.client import Api
from webhook.manifests.errors import ManifestError, ManifestErrors
from webhook.manifests.files import parse_manifests
from webhook.manifests.release import release_of
from webhook.model.percent import resolve
from webhook.model.quantity import format_amount, parse_amount
from webhook.model.selector import parse_selector
from webhook.policy.parse import PolicyError, parse_policy
from webhook.policy.schema import Policy
from webhook.runtime.reloading import CurrentPolicy
from webhook.telemetry.metrics import Metrics

WEB = o.deployment(
    3, cpu="500m", surge=1, unavailable="25%", affinity=o.apart(), topologySpreadConstraints=[o.spread()]
)
BUDGET = o.budget(minAvailable="50%")
RELEASE = [
    *(
        WEB,
        BUDGET,
        o.autoscaler(1, 3),
        o.quota({"cpu": 1}),
        o.job(),
        o.stateful_set(1, "db", claim=o.claim()),
    ),
    o.limit_range(max={"cpu": "1"}, maxLimitRequestRatio={"cpu": 2}),
]
POLICY = {
    "mode": "deny",
    "checks": {"pdb-unhealthy-pods": "fix"},
    "instanceTypes": CATALOGUE[:1],
    "nodeGroups": [{"name": "main-*", "allocatable": {"cpu": "4"}}],
    "overrides": [
        {"namespaces": ["a*"], "objectSelector": {"matchExpressions": [{"key": "a", "operator": "Exists"}]}}
    ],
}
REVIEWS: list[Manifest] = [
    {
        "kind": "AdmissionReview",
        "request": {
            "uid": "u",
            "operation": "UPDATE",
            "namespace": "shop",
            "dryRun": True,
            "resource": resource,
        }
        | {"object": new, "oldObject": old},
    }
    for resource, new, old in (
        ({"group": "apps", "resource": "deployments"}, WEB, o.deployment(1)),
        ({"group": "policy", "resource": "poddisruptionbudgets"}, BUDGET, o.budget()),
    )
]
_CLUSTER = cluster_of(*o.three_nodes(), o.quota({"pods": 2}), o.deployment(1), running("p", "node-1"), BUDGET)
_METRICS = Metrics()
# A dry run with no /scale and no custom owner makes no call.
_REVIEWER = Reviewer(
    cast("Api", None), _CLUSTER, CurrentPolicy(parse_policy(json.dumps(POLICY).encode())), _METRICS, 30
)


def quantity(data: bytes) -> None:
    try:
        amount = parse_amount(data.decode("latin-1"))
    except ValueError:
        return
    if abs(amount) < 2**62:
        assert parse_amount(format_amount("memory", amount)) == amount


def percent(data: bytes) -> None:
    with suppress(ValueError):
        down, up = (resolve(data.decode("latin-1"), 7, round_up=up) for up in (False, True))
        assert 0 <= down <= up <= down + 1


def policy(data: bytes) -> None:
    with suppress(PolicyError):
        parse_policy(data)


def selector(data: bytes) -> None:
    with suppress(ValueError):
        parsed = parse_selector(data.decode("latin-1"))
        assert parse_selector(parsed.as_query()) == parsed


def baseline(data: bytes) -> None:
    try:
        entries = parse_baseline(data, "input")
    except ManifestError:
        return
    assert parse_baseline(as_text(entries).encode(), "output") == entries


def manifests(data: bytes) -> None:
    try:
        release = release_of(parse_manifests(data, "input"), "shop")
    except (ManifestError, ManifestErrors):
        return
    report = check_offline(release, Policy(), NOW)
    assert not any("bug" in entry.reason for entry in report.skipped), report.skipped
    assert len(json.loads(as_json(report))["findings"]) == len(
        json.loads(as_sarif(report))["runs"][0]["results"]
    )
    ElementTree.fromstring(as_junit(report, "warn"))


def review(data: bytes) -> None:
    try:
        uid, request = open_review(data)
    except ValueError:
        return
    for route in (_REVIEWER.validate, _REVIEWER.mutate):
        response = json.loads(encode_answer(uid, asyncio.run(route(request, 1e12))))["response"]
        assert response["uid"] == uid
        for warning in response.get("warnings", ()):
            assert warning.isprintable(), warning
            assert len(warning) <= 256, warning


SEEDS = {
    quantity: [b"1.5Gi", b"250m", b"1e3"],
    percent: [b"25%"],
    selector: [b"a=b,c in (d, e),!f"],
    baseline: [b"version: 1\naccepted:\n- {namespace: shop, kind: Job, name: '1', check: a}"],
    policy: [yaml.safe_dump(POLICY).encode()],
    manifests: [yaml.safe_dump_all(RELEASE).encode(), json.dumps(WEB).encode(), b"a: &a {<<: {b: 1}}\nc: *a"],
    review: [json.dumps(sample).encode() for sample in REVIEWS],
    **access.SEEDS,
    **commands.SEEDS,
    **stored.SEEDS,
}
