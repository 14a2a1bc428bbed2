"""What `whatif peak` may call room, and HPAs that stop each other, judged by the real controllers."""

import pytest

from tests.e2e.audits import left_out, reports
from tests.e2e.test_commands import has_lines
from tests.e2e.test_denials import autoscaler_status
from tests.e2e.whatif import forecasts
from tools.sandbox import drains
from tools.sandbox import objects as o
from tools.sandbox.observing import autoscaler_fault

pytestmark = pytest.mark.full
CLASH = '* cannot scale: the HPAs "canary" and "web" select the same pods* [hpa-ineffective]'


def at_maximum(story):
    """Returns how many pods are ready, and how many are not, once each workload has its HPA's maximum."""
    for autoscaler in story.list("HorizontalPodAutoscaler"):
        story.patch(
            "Deployment",
            autoscaler["metadata"]["name"],
            {"spec": {"replicas": autoscaler["spec"]["maxReplicas"]}},
        )
    story.rest()
    ready = drains.ready_pods(story).total()
    return ready, len(story.pods(None)) - ready


@pytest.mark.parametrize(
    ("annotations", "policy"),
    [
        ({"shortfall/ignore": "unschedulable"}, "{}"),
        ({}, "checks: {unschedulable: disabled}"),
        ({}, "overrides: [{namespaces: ['*'], mode: disabled}]"),
    ],
    ids=["annotation", "check", "mode"],
)
def test_hiding_a_finding_changes_no_outcome(bare, tmp_path, annotations, policy):
    (tmp_path / "policy.yaml").write_text(policy)
    flag = f"--policy {tmp_path}/policy.yaml"
    bare.given(
        o.node("node-1"), o.deployment(1, cpu=1, metadata={"annotations": annotations}), o.autoscaler(1, 8)
    )
    report = forecasts(bare, f"peak {flag}", "degrades")
    assert "hides what it found (for deployment/web)" in left_out(report)
    has_lines(
        bare.shortfall(f"whatif peak {flag}"), 1, "degrades: *, 1 of 1 autoscaled workload would fall short."
    )
    has_lines(bare.shortfall(f"headroom {flag}"), 0, "*deployment/web  1         8        4 *")
    scaled = bare.shortfall(f"scale deploy/web --replicas=8 {flag}").stdout
    assert ("No problems" in scaled, "hides what it found" in scaled) == (False, True)
    assert at_maximum(bare) == (4, 4)


def test_the_pods_that_would_wait_for_a_node_autoscaler(story):
    sized = {"containers": [o.container(requests={"cpu": "1", "memory": "1Gi"})]}
    for name, most in (("api", 8), ("db", 9), ("web", 14)):
        story.given(o.deployment(1, name, **sized), o.autoscaler(1, most, name))
    with autoscaler_status(story, "kube-system"):
        [scenario] = forecasts(story, "peak", "ok", certain=False)["scenarios"]
        assert (scenario["podsWaitingForNodes"], scenario["requestsWaitingForNodes"]) == (
            19,
            {"cpu": "19", "memory": "19Gi"},
        )
        has_lines(
            story.shortfall("whatif peak"),
            0,
            "ok: *, 2 of 3 autoscaled workloads would wait for new nodes.",
            "At least 19 pods (cpu=19, memory=19Gi) would wait for cluster-autoscaler to add nodes.",
        )
    assert at_maximum(story) == (12, 19)


def test_pods_that_a_quota_refuses_wait_for_no_node(story):
    story.given(o.deployment(1, cpu=1), o.autoscaler(1, 20), o.quota({"pods": 15}))
    with autoscaler_status(story, "kube-system"):
        report = forecasts(story, "peak", "degrades", "only 15 of 20 * [quota-exceeded]")
    assert (report["scenarios"][0]["podsWaitingForNodes"], at_maximum(story)) == (3, (12, 3))


def test_room_that_rests_on_the_order_of_placement_is_not_certain(story):
    story.given(o.deployment(1, "small", cpu=1), o.autoscaler(1, 2, "small"))
    story.given(o.deployment(1, cpu="1500m"), o.autoscaler(1, 2))
    forecasts(story, "peak", "ok")
    story.patch("HorizontalPodAutoscaler", "small", {"spec": {"maxReplicas": 4}})
    story.patch("HorizontalPodAutoscaler", "web", {"spec": {"maxReplicas": 4}})
    assert "the order" in left_out(forecasts(story, "peak", "ok", certain=False))


def test_a_field_that_is_not_modelled_is_named(story):
    story.given(
        o.deployment(1, volumes=[{"name": "host", "hostPath": {"path": "/data"}}]), o.autoscaler(1, 2)
    )
    assert "its pods use volumes.hostPath" in left_out(forecasts(story, "peak", "ok", certain=False))
    assert "would have room" not in story.shortfall("whatif peak").stdout


def canary(replicas, app="web"):
    labels = {"app": app, "track": "canary"}
    return o.deployment(replicas, "canary", labels=labels, spec={"selector": {"matchLabels": labels}})


def test_autoscalers_whose_selectors_reach_the_same_pods(story):
    story.given(o.deployment(1), canary(1), o.autoscaler(1, 3))
    forecasts(story, "peak", "ok")
    try:
        story.sandbox.webhook.set_policy("mode: deny")
        story.apply(o.autoscaler(1, 3, "canary"), CLASH)
    finally:
        story.sandbox.webhook.set_policy("")
    assert [autoscaler_fault(story, name)[:17] for name in ("web", "canary")] == ["AmbiguousSelector"] * 2
    reports(story, CLASH)
    forecasts(story, "peak", "degrades", CLASH)
    story.delete("HorizontalPodAutoscaler", "canary")
    reports(story)
    assert autoscaler_fault(story) == ""


def test_a_new_workload_brings_two_autoscalers_together(story):
    story.given(o.deployment(1), o.autoscaler(1, 3), o.autoscaler(1, 3, "canary"))
    story.apply(canary(1), CLASH)
    story.rest()
    assert autoscaler_fault(story, "canary").startswith("AmbiguousSelector")


@pytest.mark.parametrize("other", [canary(0), canary(1, "preview")], ids=["at zero", "apart"])
def test_autoscalers_that_share_no_pod(story, other):
    story.given(o.deployment(1), other, o.autoscaler(1, 3))
    story.apply(o.autoscaler(1, 3, "canary"))
    reports(story)
    assert autoscaler_fault(story) == ""


def test_a_metric_that_nothing_serves(story):
    autoscaler = o.autoscaler(1, 3)
    source = {"metric": {"name": "queue"}, "target": {"type": "Value", "value": "5"}}
    autoscaler["spec"]["metrics"] = [{"type": "External", "external": source}]
    story.given(o.deployment(1), autoscaler)
    assert autoscaler_fault(story).startswith("FailedGetExternalMetric")
    reports(story, "* cannot scale: its controller reports FailedGetExternalMetric: * [hpa-ineffective]")
    forecasts(story, "peak", "ok", certain=False)
