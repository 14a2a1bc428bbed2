"""When the public routes review, and what a cordon's findings keep once their names are gone."""

from msgspec.structs import replace

from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of, record
from webhook.admission import secret_path
from webhook.admission.cordons import without_names
from webhook.admission.secret_path import LABEL, SecretPath
from webhook.checks.finding import NOT_CHECKED, Finding
from webhook.checks.registry import SCENARIO_CHECKS
from webhook.forecast.causes import Cause
from webhook.model.labelled import NodeSubject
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


def test_no_word_of_a_cordons_findings_is_left_but_their_checks():
    checks = [*(check.id for check in SCENARIO_CHECKS), NOT_CHECKED]
    findings = [
        Finding(check=check, outcome="payroll", cause=Cause("payroll", "payroll"), subject="payroll")
        for check in checks * 2
    ]
    messages = [finding.message for finding in without_names(findings, NodeSubject.named("node-1", "uid"))]
    assert [message.rpartition(" ")[2] for message in messages] == [f"[{check}]" for check in checks]
    assert ("payroll" in str(messages), "has 2 findings" in messages[0]) == (False, True)
