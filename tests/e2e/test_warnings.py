"""Warnings that would be wrong, silence that would mislead, and remedies that have to work."""

import json
import re

import pytest

from tests.e2e.others import api_group, forbid_pods, trial_pod
from tests.wording import assert_says, fits
from tools.sandbox import objects as o
from tools.sandbox.api import path_of
from tools.sandbox.rest import condition, is_ready
from tools.sandbox.space import warnings_in

full = pytest.mark.full
THREE_FIT = "only 3 of * can be scheduled*cpu=3* [unschedulable]"


def scale_at_once(story, name, replicas):
    """Returns the warnings, without first letting the index catch up."""
    path, body = path_of("Deployment", story.name, f"{name}/scale"), {"spec": {"replicas": replicas}}
    response = story.api.send("PATCH", path, body, "application/merge-patch+json")
    assert response.status == 200, response.data
    return warnings_in(response)


def why(story, target):
    """Returns the one finding."""
    result = story.shortfall(f"why {target} -o json")
    assert (result.returncode, result.stderr) == (1, ""), result.stdout
    [finding] = json.loads(result.stdout)["findings"]
    return finding


@full
@pytest.mark.parametrize(("trades", "pods_follow"), [(20, True), (100, False)], ids=["at-rest", "in-a-rush"])
def test_one_workload_takes_the_quota_that_another_has_just_given_up(story, trades, pods_follow):
    story.given(o.quota({"pods": 4}), o.deployment(3, "a"), o.deployment(1, "b"))
    story.sandbox.webhook.catch_up()
    said, (large, small) = [], "ab"
    for _ in range(trades):
        said += scale_at_once(story, large, 1) + scale_at_once(story, small, 3)
        large, small = small, large
        if pods_follow:
            story.rest()
    assert (story.outcome(large), story.outcome(small)) == ((3, 3), (1, 1))
    assert said == []


@full
def test_a_refusal_by_a_policy_counts_only_while_its_binding_stands(story):
    forbid_pods(story)
    story.create(o.deployment(1))
    story.rest()
    said = story.warnings("PATCH", path_of("Deployment", story.name, "web/scale"), {"spec": {"replicas": 2}})
    assert_says(said, ["only 0 of 2 * [pods-rejected]"])
    assert story.outcome() == (0, 0)

    # Each failure doubles the controller's pause, and the condition stays until its next try.
    [replica_set] = story.list("ReplicaSet")
    for attempt in range(20):
        story.patch(
            "ReplicaSet",
            replica_set["metadata"]["name"],
            {"metadata": {"annotations": {"try": str(attempt)}}},
        )
    story.delete("ValidatingAdmissionPolicyBinding", story.name)
    story.until(lambda: trial_pod(story).status == 201)
    story.sandbox.webhook.catch_up()
    said = scale_at_once(story, "web", 3)
    assert (story.outcome(), said) == ((3, 3), [])


def test_each_of_three_budgets_in_one_apply_gets_its_warning(story):
    names = ("api", "db", "web")
    story.create(*(o.deployment(1, name) for name in names))
    story.rest()
    story.expect_warnings(
        "apply",
        *(f'*PodDisruptionBudget "{name}"* [pdb-blocks-eviction]' for name in names),
        manifests=[o.budget(name, labels={"app": name}, maxUnavailable=0) for name in names],
    )
    story.recount_budgets()
    assert [story.eviction(pod, dry_run=True) for pod in story.names(None)] == [429] * 3


@full
@pytest.mark.parametrize("command", ["scale deploy/web --replicas=500 --dry-run", "check", "audit"])
def test_a_person_is_told_that_placement_was_left_out(story, command):
    story.given(o.deployment(4, cpu="3"))
    story.patch("Node", "node-1", {"metadata": {"labels": {"karpenter.sh/nodepool": "default"}}})
    story.sandbox.webhook.catch_up()
    manifests = [o.deployment(500, cpu="3")] if command == "check" else []
    screen = story.shortfall(command, manifests=manifests).stdout
    assert any(fits(line, "Not checked*unschedulable*Karpenter*") for line in screen.splitlines()), screen
    if not command.startswith("scale"):
        gaps = json.loads(story.shortfall(f"{command} -o json", manifests=manifests).stdout)["notChecked"]
        assert any("unschedulable" in gap["checks"] and "Karpenter" in gap["reason"] for gap in gaps), gaps


@full
def test_a_virtual_node_silences_placement_only_for_pods_that_tolerate_it(story):
    taint = {"key": "virtual-kubelet.io/provider", "value": "azure", "effect": "NoSchedule"}
    story.given(
        o.node("virtual", labels={"type": "virtual-kubelet"}, taints=[taint]), o.deployment(1, cpu="3")
    )
    said = story.warnings("PATCH", path_of("Deployment", story.name, "web/scale"), {"spec": {"replicas": 5}})
    assert story.outcome() == (5, 3)
    story.apply(o.deployment(5, "burst", cpu="3", tolerations=[{"key": taint["key"], "operator": "Exists"}]))
    story.rest()
    assert "virtual" in [pod["spec"].get("nodeName") for pod in story.pods("burst")]
    assert_says(said, [THREE_FIT])


@full
def test_the_api_group_that_every_gke_cluster_has_silences_nothing(story):
    story.given(o.deployment(1, cpu="3"))
    with api_group(story, "auto.gke.io", "AllowlistedWorkload"):
        story.scale(5, THREE_FIT)
        assert story.outcome() == (5, 3)


@full
@pytest.mark.parametrize("binding", ["Immediate", "WaitForFirstConsumer"])
def test_why_names_the_provisioner_that_a_claim_waits_for(story, binding):
    story.create(
        o.manifest("StorageClass", "disk", provisioner="disk.example.com", volumeBindingMode=binding),
        o.stateful_set(1, claim=o.claim()),
    )
    story.until(lambda: story.list("Event", fieldSelector="reason=ExternalProvisioning"))
    story.until(
        lambda: story.pods() and (binding != "Immediate" or condition(story.pods()[0], "PodScheduled"))
    )
    finding = why(story, "sts/web")

    # What the provisioner would do.
    claim = story.get("PersistentVolumeClaim", "data-web-0")["metadata"]
    story.create(o.volume("disk", claimRef={key: claim[key] for key in ("namespace", "name", "uid")}))
    story.until(lambda: is_ready(story.pods()[0]))
    assert "disk.example.com" in finding["cause"], finding
    assert "scheduler" not in finding["message"], finding


@full
def test_no_new_node_is_advised_where_a_selector_contradicts_a_volume(story):
    story.bind(o.volume("disk", zone="zone-b"), o.claim())
    [line] = story.apply(
        o.deployment(1, nodeSelector={o.ZONE: "zone-a"}, volumes=o.mounts()),
        "only 0 of 1 * [unschedulable]",
    )
    story.create(o.node("added-a", "zone-a"), o.node("added-b", "zone-b"))
    assert story.outcome() == (1, 0)
    finding = why(story, "deploy/web")
    story.kubectl(
        "patch",
        "deployment/web",
        "--patch",
        json.dumps({"spec": {"template": {"spec": {"nodeSelector": None}}}}),
    )
    assert story.outcome() == (1, 1)
    for advice in (line, finding["remedy"]):
        assert not re.search(r"add (a node|nodes)", advice), advice
    assert line.endswith(f"; {finding['remedy']} [unschedulable]"), finding


@full
def test_a_tainted_node_that_is_an_empty_spread_domain(story):
    story.patch("Node", "node-3", {"spec": {"taints": [{"key": "reserved", "effect": "NoSchedule"}]}})
    [line] = story.apply(
        o.deployment(4, topologySpreadConstraints=[o.spread()]), "only 2 of 4 * [unschedulable]"
    )
    assert story.outcome() == (4, 2)
    story.apply(o.deployment(4, topologySpreadConstraints=[o.spread(nodeTaintsPolicy="Honor")]))
    assert story.outcome() == (4, 4)
    assert "nodeTaintsPolicy: Honor" in line


def test_a_budget_whose_name_is_no_dns_name(story):
    story.given(o.deployment(1))
    story.apply(o.budget("My_PDB", maxUnavailable=0), "* [pdb-blocks-eviction]")
    story.until(lambda: not story.sandbox.webhook.metric("shortfall_events_queued"))
    assert story.evict() == 429
    assert why(story, "pdb/My_PDB")["name"] == "My_PDB"
    assert [event["involvedObject"]["name"] for event in story.events()] == ["My_PDB"]


@full
def test_a_controller_manager_with_one_identity_is_judged_only_when_it_scales(story):
    """Without --use-service-account-credentials, every controller writes as this user, the HPA's too."""
    story.given(o.quota({"pods": 3}), o.deployment(3))
    user = "--as=system:kube-controller-manager --as-group=system:masters --dry-run=server"
    patch = 'patch deployment/web --patch={"spec":{"replicas":5}}'
    short = "only 3 of 5 * [quota-exceeded]"
    story.expect_warnings(f"{patch} --dry-run=server", short)
    story.expect_warnings(f"{patch} --subresource=scale {user}", short)
    story.expect_warnings(f"{patch} {user}")
