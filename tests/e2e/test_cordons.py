"""What a write to a node gets from the webhook."""

import pytest

from tests.e2e.others import only
from tests.e2e.whatif import on_first_node
from tests.wording import assert_says
from tools.sandbox import drains
from tools.sandbox import objects as o
from tools.sandbox.api import path_of
from tools.sandbox.processes import free_port
from tools.sandbox.shortfall import configurations

full = pytest.mark.full
BLOCKED = 'the drain of Node "node-1" will hang on Pod "web-*" in *maxUnavailable: 0* [drain-blocked]'


def node_events(story):
    uid = story.get("Node", "node-1")["metadata"]["uid"]
    return story.api.list(
        "Event", "default", fieldSelector=f"involvedObject.uid={uid},reportingComponent=shortfall"
    )


@pytest.fixture
def blocked(bare):
    on_first_node(bare, o.deployment(1), o.budget(maxUnavailable=0))
    return bare


def test_a_cordon_is_warned_about_and_recorded_but_never_refused(blocked):
    webhook = blocked.sandbox.webhook
    webhook.set_policy("mode: deny\nchecks: {drain-blocked: deny}")
    try:
        blocked.expect_warnings("cordon node-1 --dry-run=server", BLOCKED)
        blocked.until(lambda: not webhook.metric("shortfall_events_queued"))
        assert node_events(blocked) == []
        # As a controller does it.
        assert_says(
            blocked.warnings("PATCH", path_of("Node", "", "node-1"), {"spec": {"unschedulable": True}}),
            [BLOCKED],
        )
    finally:
        webhook.set_policy("")
    assert blocked.get("Node", "node-1")["spec"]["unschedulable"]
    [event] = blocked.until(lambda: node_events(blocked))
    assert (event["reason"], event["type"]) == ("DrainBlocked", "Warning")
    assert "[drain-blocked]" in blocked.kubectl("describe", "node", "node-1").stdout


@full
def test_kubectl_drain_prints_the_warning_before_its_first_eviction(blocked):
    blocked.sandbox.webhook.catch_up()
    with drains.draining(blocked, ["node-1"]) as drain:
        blocked.until(lambda: drain.retried)
        assert 0 <= drain.output.index("[drain-blocked]") < drain.output.index("evicting pod")


@full
def test_no_other_write_to_a_node_reaches_the_webhook(blocked):
    def reviews():
        return blocked.sandbox.webhook.metric("shortfall_review_duration_seconds_count")

    before = reviews()
    for command in (
        "label node node-1 a=b",
        "cordon node-1",
        "taint node node-1 a=b:NoSchedule",
        "uncordon node-1",
    ):
        blocked.kubectl(*command.split())
    blocked.patch("Node", "node-1/status", {"status": {"allocatable": {"cpu": "3"}}})
    blocked.delete("Node", "node-2")
    assert reviews() == before + 1


@full
def test_the_nodes_of_one_drain_are_forecast_together(bare):
    bare.given(o.node("node-1"), o.node("node-2"), o.deployment(1, cpu=3), o.deployment(1, "api", cpu=3))
    bare.create(o.node("node-3"))
    assert_says(
        drains.cordon(bare, ["node-1", "node-2"]), ["only 0 of 1 replicas may run * the drain of 2 nodes: *"]
    )
    bare.cordon("node-1", "node-2", on=False)
    for name in ("node-1", "node-2"):
        bare.patch("Node", name, {"spec": {"taints": None}})
    # An uncordoned node is no longer part of it.
    assert drains.cordon(bare, ["node-2"]) == []
    assert drains.drain(bare, ["node-1", "node-2"]) == "degrades"


@full
def test_a_webhook_that_is_down_blocks_no_cordon_even_under_fail(bare):
    bare.create(o.node("node-1"))
    down = configurations(bare.sandbox.plane, f"https://127.0.0.1:{free_port()}", "down")
    down = down["ValidatingWebhookConfiguration"]
    down["webhooks"][0]["namespaceSelector"] = only(bare)
    bare.create(down)
    refused = path_of("PodDisruptionBudget", bare.name), o.budget(maxUnavailable=1)
    bare.until(lambda: bare.api.send("POST", *refused, dryRun="All").status == 500)
    bare.kubectl("cordon", "node-1")
    assert bare.get("Node", "node-1")["spec"]["unschedulable"]
