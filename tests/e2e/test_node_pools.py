"""NodePools and node groups on the real API server, with no autoscaler behind them, so that no Go is needed."""

import pytest

from tests.e2e.audits import reports
from tests.e2e.others import karpenter_api
from tests.e2e.whatif import forecasts
from tests.wording import fits
from tools.sandbox import drains
from tools.sandbox import node_pools as k
from tools.sandbox import objects as o

full = pytest.mark.full
AT_LIMIT = 'NodePool "main" is at its limit of cpu=4; raise its limits.cpu to 8'
ONE = o.budget(maxUnavailable=1)


def has_line(result, pattern):
    assert any(fits(line.strip(), pattern) for line in result.stdout.splitlines()), (
        result.stdout + result.stderr
    )


def test_a_pool_at_its_limit_while_its_crds_come_and_go(bare):
    claim, node = k.launched("node-1")
    with karpenter_api(bare):
        bare.given(k.node_pool(limits={"cpu": 4}), claim, node, o.deployment(3, cpu="1"))
        bare.scale(
            5, f'only 3 of 5 replicas can be scheduled for Deployment "web": {AT_LIMIT} [unschedulable]'
        )
        assert bare.outcome() == (5, 3)
        reports(
            bare, f"2 of 5 replicas unavailable: {AT_LIMIT} [unschedulable]", command="why deployment/web"
        )
        doctor = bare.shortfall("doctor")
        has_line(doctor, "ok    NodePools that can be bounded: main")
        has_line(doctor, '- {"name": "m-4", "capacity": {"cpu": "4", *')
        bare.patch("NodePool", "main", {"spec": {"limits": {"cpu": "8"}}})
        bare.scale(6)
        has_line(
            bare.shortfall("scale deployment/web --replicas=6 --dry-run"),
            'Karpenter will add about 1 node to NodePool "main", for 3 pods',
        )
    bare.scale(50)
    unbounded = "Not checked*Karpenter can make room, and the cluster does not serve NodePools*"
    for command, line in (("scale deployment/web --replicas=50 --dry-run", 1), ("headroom", 1), ("audit", 0)):
        lines = bare.shortfall(command).stdout.splitlines()
        assert fits(lines[line], unbounded), lines


def test_a_drifted_node_that_a_budget_holds(bare):
    claim, node = k.launched("node-1")
    claim["status"]["conditions"].append({"type": "Drifted", "status": "True"})
    with karpenter_api(bare):
        bare.given(k.node_pool(), claim, node, o.deployment(2), o.budget(minAvailable=2))
        bare.recount_budgets()
        assert bare.eviction(bare.names()[0], dry_run=True) == 429
        reports(
            bare,
            'Karpenter cannot remove drifted Node "node-1": * [disruption-blocked]',
            "* [pdb-blocks-eviction]",
        )
        bare.patch("PodDisruptionBudget", "pdb", {"spec": {"minAvailable": 1}})
        reports(bare)


@full
def test_a_node_group_at_its_maximum_and_then_a_stale_status(bare):
    bare.given(o.node("main-1"), o.deployment(4, cpu="1"))
    bare.api.create(k.autoscaler_status(("main", 1, 1)), "kube-system")
    try:
        bare.scale(
            5, 'only 4 of 5 *: node group "main" is at its maximum of 1 node; raise its maxSize to 2 *'
        )
        assert bare.outcome() == (5, 4)
        reports(bare, '*: node group "main" is at its maximum of 1 node; *', command="why deployment/web")
        stale = k.autoscaler_status(("main", 1, 9), written=1e9)
        bare.api.patch("ConfigMap", "cluster-autoscaler-status", stale, "kube-system")
        reports(
            bare,
            "*: cluster-autoscaler is not running, as its status dates from 2001-*",
            command="why deployment/web",
        )
        has_line(bare.shortfall("doctor"), "*cluster-autoscaler is not running*")
    finally:
        bare.api.delete("ConfigMap", "cluster-autoscaler-status", "kube-system")


def in_two_zones(story, label):
    story.create(*(o.node(f"node-{zone}", f"zone-{zone}", labels={label: "pool"}) for zone in "ab"))
    story.given(o.deployment(2, nodeSelector={o.ZONE: "zone-a"}), ONE)
    story.recount_budgets()


@full
@pytest.mark.parametrize(("surge_like", "outcome"), [("node-a", "ok"), ("node-b", "blocks")])
def test_on_aks_it_depends_on_the_zone_of_the_surge_node(bare, surge_like, outcome):
    in_two_zones(bare, "kubernetes.azure.com/cluster")
    forecasts(bare, "upgrade node-a node-b --provider aks --surge 33%", "blocks", "*may hang*", certain=False)
    assert drains.aks_upgrade(bare, ["node-a", "node-b"], [surge_like]) == outcome


@full
def test_on_gke_the_surge_node_is_in_the_same_zone(bare):
    in_two_zones(bare, "cloud.google.com/gke-nodepool")
    forecasts(bare, "upgrade node-a node-b", "ok")
    assert drains.gke_upgrade(bare, ["node-a", "node-b"], 1, 0) == "ok"


@full
def test_eks_adds_room_before_it_drains(bare):
    bare.create(*(o.node(name, "zone-a", labels={"eks.amazonaws.com/nodegroup": "a"}) for name in "ab"))
    bare.given(o.deployment(4, cpu=2), ONE)
    bare.recount_budgets()
    forecasts(bare, "upgrade a b", "ok", certain=False)
    has_line(bare.shortfall("whatif upgrade a b"), "EKS adds 2 nodes first and drains 1 at a time.")
    assert bare.shortfall("whatif upgrade a b --provider eks --surge 1").returncode == 2
    assert drains.eks_upgrade(bare, ["b", "a"], 1) == "ok"
