"""`whatif -f` against the same change really made, and what an upgrade's answer says of itself."""

import pytest

from tests.e2e.test_commands import has_lines
from tests.e2e.whatif import forecasts, on_first_node, report_of
from tools.sandbox import drains
from tools.sandbox import objects as o
from tools.sandbox.drains import drain

pytestmark = pytest.mark.full
ONE, GPU = o.budget(maxUnavailable=1), {"key": "gpu", "effect": "NoSchedule"}


def outcome_of(story, command, **more):
    [scenario] = report_of(story, command, **more)["scenarios"]
    return scenario["outcome"], scenario["certain"]


@pytest.mark.parametrize("kept", [{"taints": [GPU]}, {"unschedulable": True}])
def test_a_manifest_that_only_labels_a_node_leaves_its_taints_and_cordon(bare, kept):
    on_first_node(bare, o.deployment(1), others=[kept])
    label = o.manifest("Node", "node-2", metadata={"labels": {"team": "a"}})
    assert outcome_of(bare, "drain node-1", manifests=[label]) == ("degrades", True)
    lifted = label | {"spec": {"taints": [], "unschedulable": False}}
    assert outcome_of(bare, "drain node-1", manifests=[lifted]) == ("ok", True)
    bare.kubectl("apply", manifests=[label])
    assert drain(bare, ["node-1"]) == "degrades"


@pytest.mark.parametrize("change", [{"cpu": 2}, {"taints": [GPU | {"effect": "NoExecute"}]}])
def test_a_node_that_can_no_longer_keep_its_pods(bare, change):
    on_first_node(bare, o.deployment(1, cpu=3), others=[{"cpu": 1}])
    said = 'only 0 of 1 replicas may run for Deployment "web" * [pods-stranded]'
    report = forecasts(
        bare,
        "drain node-2",
        "degrades",
        said,
        certain=False,
        manifests=[o.node("node-1", "zone-a", **change)],
    )
    assert 'leave Node "node-1" with pods that it cannot keep' in report["scenarios"][0]["doubt"]


def test_a_new_node_gets_only_the_daemon_sets_that_are_meant_for_it(bare):
    on_gpus = {"nodeAffinity": {o.REQUIRED: o.node_terms("gpu", "In", "yes")}}
    on_first_node(bare, o.deployment(1, cpu=3), others=[{"cpu": 2, "labels": {"gpu": "yes"}}])
    bare.given(o.daemon_set(cpu=2, affinity=on_gpus))
    assert outcome_of(bare, "drain node-1", manifests=[o.node("node-3", labels={"gpu": "yes"})]) == (
        "degrades",
        True,
    )
    assert outcome_of(bare, "drain node-1", manifests=[o.node("node-3")]) == ("ok", True)
    bare.create(o.node("node-3"))
    assert drain(bare, ["node-1"]) == "ok"


def test_a_scale_down_removes_the_pod_that_the_controller_would(story):
    story.given(o.deployment(2, affinity=o.apart()), o.budget(minAvailable=1))
    cheap, other = story.pods()
    smaller = [o.deployment(1, affinity=o.apart())]
    cost = {"controller.kubernetes.io/pod-deletion-cost": "-1"}
    story.patch("Pod", cheap["metadata"]["name"], {"metadata": {"annotations": cost}})
    nodes = [pod["spec"]["nodeName"] for pod in (cheap, other)]
    said = [outcome_of(story, f"drain {node}", manifests=smaller) for node in nodes]
    story.patch("Deployment", "web", {"spec": {"replicas": 1}})
    assert said == [(drain(story, [node]), True) for node in nodes] == [("ok", True), ("blocks", True)]


def test_an_upgrade_of_a_full_pool_blames_its_room_and_not_the_other_pools(bare):
    bare.create(*(o.node(f"node-{n}", labels={"pool": "eks"}) for n in (1, 2)), o.node("other"))
    bare.given(o.deployment(4, cpu=2, nodeSelector={"pool": "eks"}), ONE)
    bare.recount_budgets()
    report = report_of(bare, "upgrade -l pool=eks --surge 0")
    assert report["findings"][0]["cause"].endswith("1 node has no room for another cpu=2")
    assert report["scenarios"][0]["outcome"] == drains.upgrade(bare, ["node-1", "node-2"], 0, 1) == "blocks"


def test_the_first_line_tells_of_downtime_and_the_zones_keep_their_load(bare):
    bare.create(*(o.node(f"node-{n}", "zone-a") for n in (1, 2)))
    bare.given(o.deployment(1, cpu=2), o.deployment(1, "api", cpu=2))
    has_lines(
        bare.shortfall("whatif upgrade node-1 node-2 --surge 33% -v"),
        0,
        "ok: the upgrade of 2 nodes finishes, * but 2 workloads have no ready pod for a time.",
        "zone-a *50% to 50% *",
    )
    has_lines(
        bare.shortfall("whatif drain --each node"),
        0,
        "2 drains, *: 2 ok, of which * no ready pod for a time.",
    )


def test_a_surge_node_may_be_in_another_zone(bare):
    on_first_node(bare, o.deployment(2, nodeSelector={o.ZONE: "zone-a"}), ONE, others=[{}])
    report = forecasts(bare, "upgrade node-1 node-2 --surge 1", "ok", certain=False)
    assert "a surge node is assumed to be in the zone" in report["notChecked"][0]["reason"]
    bare.create(o.node("surge", "zone-b"))
    assert drain(bare, ["node-1"]) == "blocks"
