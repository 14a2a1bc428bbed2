from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sandbox import objects as o
from tests.unit.world import NOW, cluster_of, findings, record, running, said
from tests.wording import assert_says
from webhook.admission.review import warnings_for
from webhook.checks import registry
from webhook.checks.change import Change, Writer
from webhook.checks.context import Context
from webhook.checks.finding import Finding
from webhook.forecast.causes import Cause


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


def context(cluster):
    return Context(Change(old=None, new=record(o.deployment(2))), cluster, NOW, {})


def test_a_check_that_raises_costs_only_itself(monkeypatch):
    broken = SimpleNamespace(ID="broken", run=lambda _: 1 / 0)
    monkeypatch.setattr(registry, "CHECKS", (broken, *registry.CHECKS))
    report = registry.run_checks(context(cluster_of(o.quota({"pods": 1}))))
    assert ([finding.check for finding in report.findings], list(report.failures)) == (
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
    change = Change(
        old=record(o.deployment(3)),
        new=record(o.deployment(4)),
        writer=Writer(user),
        through_scale=through_scale,
    )
    report = registry.run_checks(Context(change, cluster_of(o.autoscaler(2, 9) | active), NOW, {}))
    assert [finding.outcome for finding in report.findings] == ["this count will not hold"] * warned


def test_a_custom_owners_count_is_taken_from_its_pods_and_is_not_certain():
    owner = o.manifest("Widget", "w", metadata={"uid": "w"})
    change = Change(old=None, new=record(o.budget(minAvailable="80%")))
    cluster = cluster_of(*(running(f"p{n}", "n", owner=owner) for n in range(3)))
    [finding] = registry.run_checks(
        Context(change, cluster, NOW, {("example.com/v1", "Widget"): True})
    ).findings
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
