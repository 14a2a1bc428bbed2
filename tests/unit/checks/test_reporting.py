from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.unit.world import ask, findings, said
from tests.wording import assert_says
from tools.sandbox import objects as o
from tools.sandbox.records import NOW, cluster_of, running
from webhook.admission.review import warnings_for
from webhook.checks import registry
from webhook.checks.base.change import Writer
from webhook.checks.base.finding import Finding
from webhook.forecast.causes import Cause
from webhook.pipeline.running import _applying_to


@given(st.text(), st.text(min_size=200), st.text())
def test_a_message_is_one_short_line_that_ends_with_its_id(outcome, fact, remedy):
    message = Finding(check="quota-exceeded", outcome=outcome, cause=Cause(fact, remedy)).message
    assert (len(message) <= 256, message.isprintable(), message.endswith(" [quota-exceeded]")) == (
        True,
        True,
        True,
    )


def test_a_long_name_does_not_cost_the_remedy():
    [line] = said(cluster_of(o.quota({"pods": 1}, "q" * 253)), o.deployment(2))
    assert_says([line], ["only 1 of 2 replicas *...; raise it to 2 [quota-exceeded]"])


def test_the_worst_three_are_shown():
    cluster = cluster_of(*(o.quota({"pods": 5 - n}, f"q{n}") for n in range(5)))
    expected = [
        "only 1 of 9 *",
        "a further limit stops 7 of 9 *",
        "a further limit stops 6 of 9 *",
        "and 2 more",
    ]
    assert_says(warnings_for(findings(cluster, o.deployment(9))), expected)


def test_a_check_that_raises_costs_only_itself(monkeypatch):
    broken = replace(registry.BY_ID["quota-exceeded"], id="broken", run=lambda _: 1 / 0)
    monkeypatch.setattr(registry, "CHECKS", (broken, *registry.CHECKS))
    monkeypatch.setattr("webhook.pipeline.running._applying_to", _applying_to.__wrapped__)
    found = ask(cluster_of(o.quota({"pods": 1})), o.deployment(2))
    assert ([ruling.finding.check for ruling in found.rulings], [f.check for f in found.failures]) == (
        ["quota-exceeded"],
        ["broken"],
    )


@pytest.mark.parametrize(
    ("user", "through_scale", "warned"),
    [
        ("alice", True, True),
        ("system:serviceaccount:keda:operator", True, False),
        ("system:serviceaccount:ci:deploy", False, True),
    ],
)
def test_an_autoscaler_with_metrics_overrides_a_count_inside_its_range(user, through_scale, warned):
    active = {"status": {"conditions": [{"type": "ScalingActive", "status": "True"}]}}
    cluster = cluster_of(o.autoscaler(2, 9) | active)
    found = findings(
        cluster, o.deployment(4), o.deployment(3), writer=Writer(user), through_scale=through_scale
    )
    assert [finding.outcome for finding in found] == ["this count will not hold"] * warned


def test_a_custom_owners_count_is_taken_from_its_pods_and_is_not_certain():
    owner = o.manifest("Widget", "w", metadata={"uid": "w"})
    cluster = cluster_of(*(running(f"p{n}", "n", owner=owner) for n in range(3)))
    [finding] = findings(cluster, o.budget(minAvailable="80%"), scalable={("example.com/v1", "Widget"): True})
    assert (finding.check, finding.certain) == ("pdb-blocks-eviction", False)


@pytest.mark.parametrize(("age", "failing"), [(30, False), (700, True)])
def test_a_pod_behind_a_probe_is_only_starting_until_the_deadline(age, failing):
    def workload(replicas):
        return o.workload("ReplicaSet", replicas, containers=[o.container(readinessProbe={})])

    owner = workload(1) | {"metadata": {"name": "web", "uid": "ReplicaSet-web"}}
    pod = running("p", "n", owner=owner, containers=[o.container(readinessProbe={})])
    pod["metadata"]["creationTimestamp"] = datetime.fromtimestamp(NOW - age, UTC).isoformat()
    pod["status"] = {"phase": "Running", "containerStatuses": [{"name": "app", "state": {"running": {}}}]}
    assert_says(
        said(cluster_of(workload(1), pod), workload(3), workload(1)), ["* [replicas-unavailable]"] * failing
    )
