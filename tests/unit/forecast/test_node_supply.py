"""A scale and a drain agree on whether a new node would help."""

import pytest

from tests.unit.forecast.test_untidy_drains import disk, drain_of
from tests.unit.routes import at_rest
from tests.unit.world import ask, findings, said
from tests.wording import assert_says
from tools.sandbox import objects as o
from tools.sandbox.node_pools import node_pool
from tools.sandbox.records import cluster_of, record
from webhook.forecast.drain.scenario import Outcome

KARPENTER = node_pool(types=(), zones=())
WEAK_SIGN = record(o.manifest("ConfigMap", "cluster-autoscaler-status"), "tenant")
BY_FIELD = {
    "nodeSelectorTerms": [{"matchFields": [{"key": "metadata.name", "operator": "In", "values": ["a"]}]}]
}
LOCAL_DISK = disk("data", nodeAffinity={"required": o.node_terms(o.HOSTNAME, "In", "a")})
TIED = {
    "selector": {"nodeSelector": {o.HOSTNAME: "a"}},
    "affinity": {"affinity": {"nodeAffinity": {o.REQUIRED: o.node_terms(o.HOSTNAME, "In", "a")}}},
    "field": {"affinity": {"nodeAffinity": {o.REQUIRED: BY_FIELD}}},
    "volume": {"volumes": o.mounts()},
}


@pytest.mark.parametrize("pod", TIED.values(), ids=TIED)
@pytest.mark.parametrize(
    ("signs", "policy"),
    [([KARPENTER], ""), ([WEAK_SIGN], ""), ([], "nodeAutoscaler: true")],
    ids=["karpenter", "weak sign", "policy"],
)
def test_no_new_node_helps_a_pod_that_names_its_node(pod, signs, policy):
    cluster, web = cluster_of(o.node("a", cpu=2), *LOCAL_DISK, *signs), o.deployment(3, cpu="1", **pod)
    [finding] = findings(cluster, web, policy=policy)
    assert_says([finding.message], ["only 2 of 3 *; make room there or lower the request [unschedulable]"])
    assert "may move pods" in finding.doubt
    assert ask(cluster, web, policy=policy).omissions == []


@pytest.mark.parametrize(
    ("pod", "outcome"),
    [({}, Outcome.OK), *((pod, Outcome.DEGRADES) for pod in TIED.values())],
    ids=["free", *TIED],
)
def test_a_drain_gives_new_nodes_to_the_same_pods(pod, outcome):
    web = at_rest(o.deployment(1, **pod), "a")
    assert drain_of(*web, *LOCAL_DISK, KARPENTER, nodes=["a"]).outcome is outcome


@pytest.mark.parametrize(
    "workload",
    [
        o.deployment(3, cpu="1"),
        o.deployment(
            3, cpu="1", affinity={"nodeAffinity": {o.REQUIRED: o.node_terms(o.HOSTNAME, "NotIn", "b")}}
        ),
        o.stateful_set(3, cpu="1", volumes=o.mounts(), claim=o.claim("data", None)),
    ],
    ids=["free", "kept off a node", "volume that a claim template replaces"],
)
def test_a_new_node_helps_any_other_pod(workload):
    default = o.manifest(
        "StorageClass",
        "disk",
        provisioner="disk.example.com",
        metadata={"annotations": {"storageclass.kubernetes.io/is-default-class": "true"}},
    )
    things = [o.node("a", cpu=2), default, *LOCAL_DISK]
    assert_says(said(cluster_of(*things), workload), ["only 2 of 3 *"])
    assert said(cluster_of(*things, KARPENTER), workload) == []


@pytest.mark.parametrize(("region", "outcome"), [("east", Outcome.OK), ("all", Outcome.DEGRADES)])
def test_a_drivers_own_label_for_a_region_is_not_taken_for_a_node(region, outcome):
    key = "disk.example.com/location"
    pool = node_pool(labels={key: "east"})
    node = o.node("a", labels={key: "east", "topology.kubernetes.io/region": region})
    volume = disk("data", nodeAffinity={"required": o.node_terms(key, "In", "east")})
    web = at_rest(o.deployment(1, volumes=o.mounts()), "a")
    assert drain_of(*web, *volume, pool, nodes=[node]).outcome is outcome
