"""HPAs that cannot scale, judged by the real controller's conditions."""

import pytest

from tests.e2e.audits import reports
from tests.e2e.others import mutating_webhook
from tests.e2e.test_releases import rechecked
from tests.wording import assert_says
from tools.sandbox import objects as o
from tools.sandbox.observing import autoscaler_fault

full = pytest.mark.full
CANNOT = 'HorizontalPodAutoscaler "*" cannot scale: '
CPU = o.autoscaler(1, 3, "web", o.metric())
SIDECAR = {"op": "add", "path": "/spec/containers/-", "value": o.container("proxy")}


def test_utilization_without_a_request(story):
    story.given(o.deployment(2))
    said = f'{CANNOT}*container "app" of Deployment "web" requests no cpu; set requests.cpu on it [hpa-ineffective]'
    story.apply(CPU, said)
    reports(story, said)
    assert "missing request for cpu" in autoscaler_fault(story)
    story.edit_pod({"containers": [o.container(cpu="100m")]})
    story.rest()
    assert autoscaler_fault(story) == ""
    reports(story)
    story.edit_pod({"containers": [o.container()]}, said)


@full
@pytest.mark.parametrize(
    ("things", "metric"),
    [
        ([o.deployment(1)], o.metric(utilization=False)),
        ([o.deployment(1, containers=[o.container(limits={"cpu": "1"})])], o.metric()),
        ([o.limit_range(defaultRequest={"cpu": "50m"}), o.deployment(1)], o.metric()),
        ([o.deployment(1, cpu="1", initContainers=[o.container("setup")])], o.metric()),
        ([o.deployment(1, containers=[o.container(cpu="1"), o.container("log")])], o.metric(container="app")),
    ],
    ids=["amount", "limit", "default", "init container", "one container"],
)
def test_what_needs_no_request_in_the_template(story, things, metric):
    story.given(*things)
    story.apply(o.autoscaler(1, 3, "web", metric))
    reports(story)
    assert autoscaler_fault(story) == ""


@full
def test_an_injected_container_without_a_request(story):
    with mutating_webhook(story, SIDECAR):
        story.given(o.deployment(1, cpu="100m"))
        story.apply(CPU, f'{CANNOT}*container "proxy"*use a ContainerResource metric [hpa-ineffective]')
        assert "missing request for cpu" in autoscaler_fault(story)
        story.apply(o.autoscaler(1, 3, "web", o.metric(container="app")))
        assert autoscaler_fault(story) == ""


@full
def test_a_default_that_came_after_the_pods(story):
    story.given(o.deployment(1), o.limit_range(defaultRequest={"cpu": "50m"}))
    story.apply(
        CPU,
        f'{CANNOT}* of Pod "web-*" requests no cpu; * kubectl rollout restart * [hpa-ineffective]',
    )
    assert "missing request for cpu" in autoscaler_fault(story)
    story.kubectl("rollout", "restart", "deploy/web")
    story.rest()
    assert autoscaler_fault(story) == ""
    reports(story)


@full
def test_a_misspelt_target_is_held_and_then_recorded(story):
    story.given(o.deployment(1))
    story.apply(o.autoscaler(1, 3, target="wbe"))
    said = f'{CANNOT}Deployment "wbe" does not exist; * [hpa-ineffective]'
    assert_says([event["message"] for event in rechecked(story)], [said])
    reports(story, said)
    assert autoscaler_fault(story).startswith("FailedGetScale")
    story.apply(o.autoscaler(1, 3))
    assert autoscaler_fault(story) == ""


@full
def test_a_target_that_comes_next(story):
    story.expect_warnings("apply", manifests=[CPU, o.deployment(1, cpu="100m")])
    assert rechecked(story) == []


@full
@pytest.mark.parametrize(
    ("kind", "cause"), [("DaemonSet", "has no replica count"), ("Gadget", "with /scale")]
)
def test_a_target_without_a_scale(story, kind, cause):
    story.create(
        o.daemon_set("web"), o.manifest("Gadget", "web", {"replicas": 1}), o.autoscaler(1, 3, kind=kind)
    )
    reports(story, f"{CANNOT}*{cause}* [hpa-ineffective]")
    assert autoscaler_fault(story).startswith("FailedGetScale")


@full
def test_two_on_one_target_are_denied_only_by_name(story):
    story.given(o.deployment(1), o.autoscaler(1, 3))
    second, said = (
        o.autoscaler(1, 3, "again", target="web"),
        f'{CANNOT}the HPAs "again" and "web" * [hpa-ineffective]',
    )
    webhook = story.sandbox.webhook
    try:
        webhook.set_policy("checks: {hpa-ineffective: deny}")
        webhook.catch_up()
        assert (
            "checks.hpa-ineffective: deny" in story.kubectl("apply", manifests=[second], check=False).stderr
        )
        webhook.set_policy("mode: deny")
        story.apply(second, said)
    finally:
        webhook.set_policy("")
    reports(story, said)
    assert autoscaler_fault(story, "again").startswith("AmbiguousSelector")
    assert autoscaler_fault(story).startswith("AmbiguousSelector")
    story.delete("HorizontalPodAutoscaler", "again")
    assert autoscaler_fault(story) == ""


def test_a_minimum_past_a_quota(story):
    story.given(o.quota({"pods": 12}), o.deployment(2))
    said = '* can reach only 12 of its minReplicas of 14: ResourceQuota "q" allows pods=12; raise it to 14, *'
    story.apply(o.autoscaler(14, 14), f"{said} [hpa-unreachable]")
    story.until(lambda: story.get("Deployment")["spec"]["replicas"] == 14)
    assert story.outcome() == (12, 12)
    reports(story, "only 12 of 14 * [quota-exceeded]", f"{said} [hpa-unreachable]")
    story.raise_quota({"pods": "14"})
    assert story.outcome() == (14, 14)
    reports(story)


@full
def test_a_maximum_past_a_quota_is_a_note_in_an_audit(story):
    story.given(o.quota({"pods": 4}), o.deployment(2))
    story.apply(o.autoscaler(1, 4))
    said = "* can reach only 4 of its maxReplicas of 100: *, or lower maxReplicas to 4 [hpa-unreachable]"
    story.apply(o.autoscaler(1, 100), said)
    for command, files in (("audit", []), ("check", [o.autoscaler(1, 100)])):
        assert reports(story, said, command=command, manifests=files)["findings"][0]["severity"] == "note"
    story.patch("Deployment", "web", {"spec": {"replicas": 100}})
    assert story.outcome() == (4, 4)


@full
def test_kedas_default_maximum_and_its_scale_to_zero(story):
    story.given(o.quota({"pods": 4}), o.deployment(1, cpu="100m"))
    owner = story.create(o.manifest("Widget", "scaler"))
    owned = o.autoscaler(1, 100)
    story.apply(owned | {"metadata": owned["metadata"] | o.owned_by(owner)})
    reports(story)
    story.patch("Deployment", "web", {"spec": {"replicas": 0}})
    story.rest()
    reports(story)


@full
@pytest.mark.parametrize("through_replica_set", [False, True])
def test_the_floor_of_a_custom_kind(story, through_replica_set):
    widget = story.create(o.manifest("Widget", "web", {"replicas": 2}))
    pods = [o.pod(f"web-{number}", owner=widget) for number in range(2)]
    story.given(
        *([o.workload("ReplicaSet", 2, metadata=o.owned_by(widget))] if through_replica_set else pods)
    )
    story.apply(o.budget(minAvailable=1))
    story.apply(o.autoscaler(2, 3, kind="Widget"))
    said = '*no eviction at the minimum of HorizontalPodAutoscaler "web": * [pdb-blocks-eviction]'
    story.apply(o.autoscaler(1, 3, kind="Widget"), said)
    assert story.evict() == 201
    # Its controller's part, once the HPA has scaled it down.
    if through_replica_set:
        story.patch("ReplicaSet", "web", {"spec": {"replicas": 1}})
    else:
        story.delete("Pod", "web-1")
    story.rest()
    assert story.evict() == 429
