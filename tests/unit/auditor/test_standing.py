"""From one audit of a namespace to the next."""

import math

import pytest

from tests.unit.routes import at_rest
from tools.sandbox import objects as o
from tools.sandbox.records import NOW, cluster_of, record
from webhook.auditor.assessment import assess
from webhook.auditor.standing import Ledger
from webhook.model.admission_objects import ServiceAccount
from webhook.model.budget import PodDisruptionBudget
from webhook.model.workloads.deployment import Deployment
from webhook.policy.schema import Policy
from webhook.telemetry.metrics import Metrics, OpenFinding

ACCOUNT = o.manifest("ServiceAccount", "web")


@pytest.fixture
def cluster():
    return cluster_of(
        o.manifest("Namespace", "shop"), o.node("n"), *at_rest(o.deployment(2, serviceAccountName="web"))
    )


def checks_after(ledger, cluster, undisturbed=True):
    ledger.update(assess("shop", cluster, Policy(), NOW), cluster, NOW, undisturbed=undisturbed)
    for entry in ledger.entries.values():
        entry.is_open = True
    return [entry.result.finding.check for entry in ledger.open]


@pytest.mark.parametrize("kind", [ServiceAccount, Deployment])
def test_a_kind_that_cannot_be_read_clears_nothing(cluster, kind):
    ledger = Ledger()
    assert checks_after(ledger, cluster) == ["pods-irreplaceable"]
    cluster.put(record(ACCOUNT))
    cluster.unreadable[kind] = "forbidden"
    assert checks_after(ledger, cluster) == ["pods-irreplaceable"]
    cluster.unreadable.clear()
    assert checks_after(ledger, cluster) == []


def test_an_audit_under_which_the_namespace_changed_needs_a_second_to_clear(cluster):
    ledger = Ledger()
    checks_after(ledger, cluster)
    cluster.put(record(ACCOUNT))
    assert [checks_after(ledger, cluster, undisturbed=False) for _ in "12"] == [["pods-irreplaceable"], []]


def test_a_healthy_namespace_waits_for_nothing(cluster):
    cluster.put(record(ACCOUNT))
    assert assess("shop", cluster, Policy(), NOW) == ([], [], False, math.inf, False)


def test_the_cap_on_series_says_when_it_is_reached():
    metrics, findings = Metrics(), [OpenFinding("a", "Job", "shop", str(n), "warn") for n in (1, 1, 2, 3)]
    metrics.report_findings(lambda: findings, lambda: 7, lambda: True, 2)
    samples = [sample for family in metrics.registry.collect() for sample in family.samples]
    assert [s.labels["name"] for s in samples if s.name == "shortfall_open_findings"] == ["1", "2"]
    assert {s.labels["from"]: s.value for s in samples if "omitted" in s.name} == {"metrics": 1, "reports": 7}


def test_a_kind_that_is_never_readable_leaves_the_other_checks_to_this_leader(cluster):
    ledger = Ledger()
    cluster.unreadable[PodDisruptionBudget] = "forbidden"
    checks_after(ledger, cluster)
    assert (ledger.is_first_for("pdb-overlap"), ledger.is_first_for("pods-irreplaceable")) == (True, False)
