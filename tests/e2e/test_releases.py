"""Releases that arrive one object at a time, made with the real Helm."""

import pytest

from tests.wording import assert_says
from tools.sandbox import objects as o
from tools.sandbox.rest import is_ready

full = pytest.mark.full
BLOCKS = "* [pdb-blocks-eviction]"


def rechecked(story):
    """Shortfall's Events, once no finding is held any more and all are written."""
    webhook = story.sandbox.webhook
    story.until(
        lambda: not webhook.metric("shortfall_held_objects") and not webhook.metric("shortfall_events_queued")
    )
    return story.events()


def held(story):
    return story.sandbox.webhook.metric("shortfall_findings_total", verdict="hold")


def test_a_budget_then_a_workload_then_its_autoscaler(story):
    before = held(story)
    story.helm("install", manifests=[o.budget(minAvailable=1), o.deployment(None), o.autoscaler(2, 5)])
    assert held(story) > before
    assert rechecked(story) == []
    story.until(lambda: sum(map(is_ready, story.pods())) == 2)
    assert story.evict() == 201


def test_a_held_finding_that_stands_becomes_one_event(story):
    story.helm("install", manifests=[o.budget(minAvailable=1), o.deployment(None)])
    [event] = rechecked(story)
    assert (event["type"], event["involvedObject"]["uid"]) == (
        "Warning",
        story.get("Deployment")["metadata"]["uid"],
    )
    assert_says(
        [event["message"]], ['PodDisruptionBudget "pdb" will allow no eviction: * [pdb-blocks-eviction]']
    )
    assert event["message"] in story.kubectl("describe", "deployment/web").stdout
    story.rest()
    assert story.evict() == 429


@full
def test_a_stated_count_is_judged_at_once(story):
    story.helm("install", BLOCKS, manifests=[o.budget(minAvailable=1), o.deployment(1)])
    assert len(rechecked(story)) == 1
    story.rest()
    assert story.evict() == 429


@full
def test_a_budget_that_blocks_at_any_count_is_judged_at_once(story):
    story.helm("install", manifests=[o.budget(maxUnavailable=1), o.deployment(2)])
    story.helm("upgrade", BLOCKS, manifests=[o.budget(maxUnavailable=0), o.deployment(2)])
    story.rest()
    assert story.evict() == 429


@full
def test_upgrades_and_rollbacks_pass_through_faults_in_silence(story):
    story.only_on("node-1")
    story.helm("install", manifests=[o.budget(minAvailable=1), o.deployment(2)])
    story.rest()
    for command, manifests in (
        ("upgrade", [o.budget(minAvailable=3), o.deployment(4)]),
        ("upgrade", [o.budget("renamed", minAvailable=3), o.deployment(4)]),
        ("upgrade", [o.deployment(3)]),
        ("rollback 2", []),
    ):
        before = held(story)
        story.helm(command, manifests=manifests)
        assert held(story) > before
        assert rechecked(story) == []
        story.rest()
        assert story.evict() == 201


@full
def test_an_upgrade_that_leaves_a_fault_is_recorded_on_the_budget(story):
    story.helm("install", manifests=[o.budget(minAvailable=1), o.deployment(2)])
    story.rest()
    story.helm("upgrade", manifests=[o.budget(minAvailable=2), o.deployment(2)])
    [event] = rechecked(story)
    assert event["involvedObject"]["kind"] == "PodDisruptionBudget"
    assert story.evict() == 429
    story.helm("rollback")
    assert story.evict() == 201


@full
def test_two_workloads_that_share_a_budget_and_then_trade_their_quota(story):
    def release(api, web):
        shared = {"labels": {"tier": "x"}}
        parts = [o.deployment(api, "api", **shared), o.deployment(web, **shared)]
        return [o.quota({"pods": 4}), o.budget(minAvailable=2, **shared), *parts]

    story.only_on("node-1")
    story.helm("install", manifests=release(1, 3))
    story.rest()
    story.helm("upgrade", manifests=release(3, 1))
    assert (rechecked(story), story.outcome("api"), story.evict()) == ([], (3, 3), 201)


@full
def test_a_class_that_helm_writes_after_the_workload(story):
    runtime = o.manifest("RuntimeClass", "late", handler="late")
    story.helm("install", manifests=[o.deployment(1, runtimeClassName="late"), runtime])
    try:
        assert rechecked(story) == []
        assert story.outcome() == (1, 1)
    finally:
        story.delete("RuntimeClass", "late")


@full
def test_a_count_left_out_is_held_whoever_writes_and_a_dry_run_leaves_nothing(story):
    story.given(
        o.deployment(2), o.budget(minAvailable=1), o.budget("api", labels={"app": "api"}, minAvailable=1)
    )
    before = held(story)
    story.expect_warnings(
        "apply --server-side --field-manager=helm --force-conflicts --dry-run=server",
        manifests=[o.budget(minAvailable=2)],
    )
    assert (held(story), story.sandbox.webhook.metric("shortfall_held_objects")) == (before + 1, 0)
    story.apply(o.deployment(None, "api"))
    assert [event["involvedObject"]["name"] for event in rechecked(story)] == ["api"]


@full
def test_a_repeated_apply_is_silent_and_writes_nothing(story):
    release = [o.quota({"pods": 1}), o.budget(maxUnavailable=0), o.deployment(2)]
    command = "apply --server-side --field-manager=kustomize-controller"
    story.kubectl(*command.split(), manifests=release)
    story.rest()
    before = story.sandbox.webhook.metric("shortfall_findings_total"), rechecked(story)
    story.expect_warnings(command, manifests=release)
    assert (story.sandbox.webhook.metric("shortfall_findings_total"), rechecked(story)) == before


@full
def test_a_held_rollout_of_a_stateful_set_that_stays_blocked(story):
    def release(cpu):
        return [o.quota({"requests.cpu": 6}), o.deployment(3, "api", cpu="1"), o.stateful_set(3, cpu=cpu)]

    story.helm("install", manifests=release("1"))
    story.rest()
    story.helm("upgrade", manifests=release("2"))
    assert_says([event["message"] for event in rechecked(story)], ["* raise it to 9 [*]"])
    assert story.outcome() == (2, 2)
    story.raise_quota({"requests.cpu": "9"})
    assert story.outcome() == (3, 3)


@full
def test_a_broken_pod_is_not_held_for_a_sibling(story):
    story.helm("install", manifests=[o.deployment(1, "api"), o.stateful_set(1, image="sandbox/missing")])
    story.rest()
    told = "*; after this change, run kubectl delete pod web-0 -n * [rollout-blocked]"
    story.helm("upgrade", told, manifests=[o.deployment(1, "api"), o.stateful_set(1)])
    assert story.outcome() == (1, 0)
    story.delete("Pod", "web-0")
    assert story.outcome() == (1, 1)


@full
def test_a_held_count_that_its_autoscaler_undoes_before_the_recheck(story):
    story.helm("install", manifests=[o.deployment(2), o.autoscaler(1, 3)])
    story.rest()
    story.helm("upgrade", manifests=[o.deployment(5), o.autoscaler(1, 3)])
    story.until(lambda: story.get("Deployment")["spec"]["replicas"] == 3)
    assert_says(
        [event["message"] for event in rechecked(story)], ["replicas will go to 3 * [scale-overridden]"]
    )
