"""The scheduler's and the attach controller's rules about volumes and ports, in drains and in scales."""

import pytest

from tests.e2e.whatif import forecasts, on_first_node, report_of
from tools.sandbox import drains, nodes
from tools.sandbox import objects as o
from tools.sandbox.csi import DRIVER
from tools.sandbox.drains import SHORT_WAIT, drain

pytestmark = pytest.mark.full
ONE = o.budget(maxUnavailable=1)
STRANDED = "only * replicas * run for *: {} [pods-stranded]"
CLASS = o.manifest("StorageClass", "disk", provisioner=DRIVER, volumeBindingMode="WaitForFirstConsumer")
SCRATCH = [{"name": "scratch", "ephemeral": {"volumeClaimTemplate": {"spec": o.claim()["spec"]}}}]
SIDECAR = o.container("proxy", restartPolicy="Always", ports=[{"containerPort": 80, "hostPort": 8080}])
BETA_ZONE = "failure-domain.beta.kubernetes.io/zone"


def with_driver(story, count, limit=None):
    names = [f"node-{number}" for number in range(1, count + 1)]
    story.create(*(o.node(name, "zone-a") for name in names))
    nodes.install_driver(story, names, limit)


def bound(name, volume):
    claim = o.claim(name)
    claim["spec"]["volumeName"] = volume["metadata"]["name"]
    return volume, claim


def labelled(volume, labels):
    return volume | {"metadata": volume["metadata"] | {"labels": labels}}


@pytest.mark.parametrize(("limit", "outcome"), [(2, "blocks"), (4, "ok")])
def test_a_drain_meets_the_attach_limit(bare, limit, outcome):
    with_driver(bare, 2, limit)
    spread = [o.spread(o.HOSTNAME, nodeTaintsPolicy="Honor")]
    bare.given(CLASS, o.stateful_set(4, claim=o.claim(), topologySpreadConstraints=spread), ONE)
    bare.recount_budgets()
    cause = f"1 node is at the limit on volumes of {DRIVER}; add nodes"
    said = [f"*waits for a replacement, and {cause} [drain-blocked]", STRANDED.format(cause)] * (limit == 2)
    forecasts(bare, "drain node-1", outcome, *said)
    bare.expect_warnings("cordon node-1", *said)
    assert drain(bare, ["node-1"]) == outcome


def test_the_new_nodes_of_an_upgrade_have_the_same_limit(bare):
    with_driver(bare, 2, 1)
    bare.given(CLASS, o.stateful_set(2, claim=o.claim(), parallel=True), ONE)
    bare.recount_budgets()
    assert report_of(bare, "upgrade node-1 node-2")["scenarios"][0]["outcome"] == "ok"
    assert drains.upgrade(bare, ["node-1", "node-2"], 1, 0) == "ok"


def test_a_volume_that_pods_share_counts_once(bare):
    with_driver(bare, 1, 1)
    bare.bind(o.volume("shared", driver=DRIVER, mode="ReadWriteMany"), o.claim(mode="ReadWriteMany"))
    bare.given(o.deployment(2, volumes=o.mounts()), ONE, o.node("node-2"))
    nodes.install_driver(bare, ["node-2"], 1)
    bare.scale(3)
    bare.rest()
    bare.recount_budgets()
    assert report_of(bare, "drain node-1")["scenarios"][0]["outcome"] == drain(bare, ["node-1"]) == "ok"


@pytest.mark.parametrize("kind", ["statefulset", "deployment"])
def test_a_scale_meets_the_attach_limit(bare, kind):
    with_driver(bare, 2, 2)
    made = o.stateful_set(1, claim=o.claim()) if kind == "statefulset" else o.deployment(1, volumes=SCRATCH)
    bare.given(CLASS, made)
    bare.scale(4, target=f"{kind}/web")
    assert bare.outcome() == (4, 4)
    said = (
        f"only 4 of 5 replicas can be scheduled*2 nodes are at the limit on volumes of {DRIVER}; add nodes*"
    )
    bare.scale(5, said, target=f"{kind}/web")
    assert bare.outcome() == (5, 4)


def test_a_driver_has_storage_left_for_only_some_nodes(bare):
    bare.create(*o.three_nodes(), o.manifest("CSIDriver", "small.example.com", {"storageCapacity": True}))
    topology = {"nodeTopology": {"matchLabels": {o.HOSTNAME: "node-1"}}, "storageClassName": "disk"}
    bare.create(
        CLASS | {"provisioner": "small.example.com"},
        o.manifest("CSIStorageCapacity", "one", capacity="500Mi", **topology),
    )
    said = 'only 0 of 1 replicas can be scheduled*3 nodes have too little storage left for claim "data"*'
    bare.apply(o.stateful_set(1, claim=o.claim()), said)
    bare.until(lambda: "enough free storage" in str(bare.pods()))


def test_an_ephemeral_volume_has_no_free_volume_to_take(bare):
    static = CLASS | {"provisioner": "kubernetes.io/no-provisioner"}
    on_first_node(bare, static, o.volume("only"), o.deployment(1, volumes=SCRATCH))
    said = STRANDED.format('StorageClass "disk" has no provisioner, and 0 free volumes; create*')
    report = forecasts(bare, "drain node-1", "degrades", said)
    assert "volumes.ephemeral" in report["notChecked"][0]["reason"]
    bare.kubectl("drain", "node-1")
    bare.until(lambda: "didn't find available persistent volumes" in str(bare.pods()))


@pytest.mark.parametrize(
    ("labels", "outcome"),
    [
        ({o.ZONE: "zone-a"}, "degrades"),
        ({BETA_ZONE: "zone-a"}, "degrades"),
        ({BETA_ZONE: "zone-a__zone-c"}, "ok"),
    ],
)
def test_a_volume_is_tied_to_a_zone_by_its_labels(bare, labels, outcome):
    on_first_node(
        bare, *bound("data-web-0", labelled(o.volume("old"), labels)), o.stateful_set(1, claim=o.claim())
    )
    said = [STRANDED.format(f'claim "data-web-0" is tied to {o.ZONE}=zone-a, *')] * (outcome != "ok")
    forecasts(bare, "drain node-1", outcome, *said)
    assert drain(bare, ["node-1"]) == outcome


def test_a_taint_elsewhere_is_not_blamed_for_a_volumes_zone(bare):
    taints = {"taints": [{"key": "gpu", "effect": "NoSchedule"}]}
    things = (*bound("data-web-0", o.volume("zonal", zone="zone-a")), o.stateful_set(1, claim=o.claim()))
    on_first_node(bare, *things, others=[taints, {}])
    said = STRANDED.format(
        f'claim "data-web-0" is tied to {o.ZONE}=zone-a, and no such node is left; add a node there'
    )
    forecasts(bare, "drain node-1", "degrades", said)
    assert drain(bare, ["node-1"]) == "degrades"
    bare.create(o.node("node-4", "zone-a"))
    assert bare.outcome() == (1, 1)


@pytest.mark.parametrize(
    ("key", "value"), [("topology.topolvm.io/node", "node-{}"), ("openebs.io/nodeid", "7f3a-{}")]
)
def test_an_upgrade_leaves_a_local_volume_behind_under_any_key(bare, key, value):
    bare.create(*(o.node(f"node-{n}", "zone-a", labels={key: value.format(n)}) for n in (1, 2)))
    for n in (1, 2):
        volume = o.volume(f"local-{n}", nodeAffinity={"required": o.node_terms(key, "In", value.format(n))})
        bare.bind(*bound(f"data-web-{n - 1}", volume))
    bare.given(o.stateful_set(2, claim=o.claim(), parallel=True), ONE)
    bare.recount_budgets()
    report = report_of(bare, "upgrade node-1 node-2")
    assert 'claim "data-web-0"' in report["findings"][0]["message"]
    assert report["scenarios"][0]["outcome"] == drains.upgrade(bare, ["node-1", "node-2"], 1, 0) == "blocks"


@pytest.mark.parametrize(("mode", "outcome"), [("ReadWriteOnce", "degrades"), ("ReadWriteMany", "ok")])
def test_a_disk_stays_on_a_dead_node(bare, mode, outcome):
    with_driver(bare, 2)
    bare.bind(o.volume("disk", driver=DRIVER, mode=mode), o.claim(mode=mode))
    bare.given(o.deployment(1, volumes=o.mounts(), **SHORT_WAIT))
    node = bare.pods()[0]["spec"]["nodeName"]
    said = [STRANDED.format(f'claim "data" stays attached to Node "{node}"*out-of-service*')] * (
        outcome != "ok"
    )
    forecasts(bare, f"outage {node}", outcome, *said)
    assert drains.outage(bare, [node]) == outcome
    bare.kubectl("taint", "node", node, "node.kubernetes.io/out-of-service=nodeshutdown:NoExecute")
    # The pod garbage collector looks every 20 s.
    bare.until(lambda: drains.ready_pods(bare)["web"], timeout=90)


def test_a_sidecars_host_port(story):
    story.given(o.deployment(1, initContainers=[SIDECAR]))
    counted = story.sandbox.minor >= 34
    story.scale(4, *["only 3 of 4 replicas can be scheduled*3 nodes have host port 8080 taken*"] * counted)
    assert story.outcome() == (4, 3 if counted else 4)
    story.patch("Deployment", "web", {"spec": {"replicas": 3}})
    story.rest()
    [scenario] = report_of(story, "drain node-1")["scenarios"]
    assert scenario["outcome"] == drain(story, ["node-1"]) == ("degrades" if counted else "ok")


def test_a_stateful_set_makes_a_deleted_claim_again(bare):
    with_driver(bare, 2)
    bare.given(CLASS, o.stateful_set(1, claim=o.claim()))
    bare.kubectl("delete", "pvc", "data-web-0", "--wait=false")
    node = bare.pods()[0]["spec"]["nodeName"]
    forecasts(bare, f"drain {node}", "ok", certain=False)
    bare.kubectl("drain", node)
    bare.until(lambda: drains.ready_pods(bare)["web"])
