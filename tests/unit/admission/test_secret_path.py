"""When the public routes review, and what a cordon's findings keep once their names are gone."""

from msgspec.structs import replace

from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of, record
from webhook.admission import secret_path
from webhook.admission.cordons import without_names
from webhook.admission.reviewer import Reviewer
from webhook.admission.secret_path import LABEL, SecretPath
from webhook.admission.server import webhook_app
from webhook.checks.base.finding import NOT_CHECKED, Finding
from webhook.checks.registry import SCENARIO_CHECKS
from webhook.forecast.causes import Cause
from webhook.model.labelled import NodeSubject
from webhook.runtime.reloading import CurrentPolicy
from webhook.telemetry.metrics import Metrics

OURS = {"app.kubernetes.io/name": "shortfall", "app.kubernetes.io/instance": "shortfall"}


def replica(name, namespace, labels):
    pod = o.pod(name)
    pod["metadata"]["labels"] = labels
    return record(pod, namespace)


def test_only_an_earlier_replica_of_this_release_opens_the_public_routes(monkeypatch):
    cluster = cluster_of()
    path = SecretPath(None, cluster, "shortfall", Metrics(), drain=0)
    path._home = "system"
    old = replica("old", "system", OURS)
    for pod in (
        replica("new", "system", OURS | {LABEL: "true"}),
        replica("lookalike", "shop", OURS),
        replica("second", "system", OURS | {"app.kubernetes.io/instance": "second"}),
        replace(replica("stuck", "system", OURS), terminating=True),
    ):
        cluster.put(pod)
    assert not path._has_other_replicas()
    for pod in (old, replace(old, terminating=True)):
        cluster.put(pod)
        assert path._has_other_replicas()
    monkeypatch.setattr(secret_path, "_ENDING", 0)
    assert not path._has_other_replicas()


async def test_a_review_is_answered_only_at_the_secret_path(aiohttp_client):
    cluster, metrics = cluster_of(o.quota({"pods": 1})), Metrics()
    path = SecretPath(None, cluster, "shortfall", metrics, drain=0)
    path._secret = "a" * 32
    reviewer = Reviewer(None, cluster, CurrentPolicy(), metrics, 30)
    client = await aiohttp_client(webhook_app(reviewer, metrics, secret=path))
    request = {"uid": "u", "operation": "CREATE", "namespace": "shop", "object": o.deployment(2)}
    request["resource"] = {"group": "apps", "resource": "deployments"}

    async def ask(route):
        answer = await client.post(route, json={"kind": "AdmissionReview", "request": request})
        return answer.status, "ResourceQuota" in await answer.text()

    routes = ("/validate", f"/validate/{'b' * 32}", f"/validate/{'a' * 32}")
    assert [await ask(route) for route in routes] == [(200, False), (404, False), (200, True)]


def test_no_word_of_a_cordons_findings_is_left_but_their_checks():
    checks = [*(check.id for check in SCENARIO_CHECKS), NOT_CHECKED]
    findings = [
        Finding(check=check, outcome="payroll", cause=Cause("payroll", "payroll"), subject="payroll")
        for check in checks * 2
    ]
    messages = [finding.message for finding in without_names(findings, NodeSubject.named("node-1", "uid"))]
    assert [message.rpartition(" ")[2] for message in messages] == [f"[{check}]" for check in checks]
    assert ("payroll" in str(messages), "has 2 findings" in messages[0]) == (False, True)
