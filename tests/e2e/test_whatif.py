"""Upgrades, outages, peaks and headroom, each played for real, and what `whatif` prints."""

import json

import pytest

from tests.e2e.test_commands import has_lines, tenant
from tests.e2e.whatif import forecasts, on_first_node, report_of
from tools.sandbox import drains
from tools.sandbox import objects as o
from tools.sandbox.drains import SHORT_WAIT

full = pytest.mark.full
NODES = ["node-1", "node-2", "node-3"]
ALL = "-l kubernetes.io/os=linux"


def outcomes(report):
    return {scenario["name"]: scenario["outcome"] for scenario in report["scenarios"]}


def headroom(story, command=""):
    result = story.shortfall(f"headroom {command} -o json")
    assert (result.returncode, result.stderr) == (0, "")
    return {row["name"]: row for row in json.loads(result.stdout)["workloads"]}


def test_an_upgrade_needs_its_surge(story):
    story.given(o.deployment(3, affinity=o.apart()), o.budget(maxUnavailable=1), o.daemon_set())
    forecasts(story, f"upgrade {ALL}", "ok")
    assert drains.upgrade(story, NODES, 1, 0) == "ok"


@full
def test_an_upgrade_of_a_pod_that_is_tied_to_its_node(story):
    story.given(o.deployment(2, nodeSelector={o.HOSTNAME: "node-1"}), o.budget(maxUnavailable=1))
    [scenario] = report_of(story, f"upgrade {ALL}")["scenarios"]
    assert scenario["outcome"] == drains.upgrade(story, NODES, 1, 0) == "blocks"


@full
def test_an_upgrade_without_a_surge_waits_for_room_that_never_comes(bare):
    on_first_node(bare, o.deployment(2, cpu=2), o.budget(maxUnavailable=1), others=[{"cpu": 1}])
    assert outcomes(report_of(bare, "upgrade node-1")) == {"node-1": "ok"}
    assert outcomes(report_of(bare, "upgrade node-1 --surge 0")) == {"node-1": "blocks"}
    assert drains.upgrade(bare, ["node-1"], 0, 1) == "blocks"


def test_a_dead_zone_still_counts_for_a_spread(story):
    story.given(o.deployment(6, topologySpreadConstraints=[o.spread()], **SHORT_WAIT))
    assert outcomes(report_of(story, f"outage --each {o.ZONE}")) == {f"zone-{z}": "degrades" for z in "abc"}
    forecasts(
        story, "outage node-1", "degrades", "only 4 of 6 replicas will run * spread over * [pods-stranded]"
    )
    assert drains.outage(story, ["node-1"]) == "degrades"
    assert story.outcome() == (6, 4)


@full
def test_a_spread_that_honours_taints_survives_a_dead_zone(story):
    story.given(o.deployment(6, topologySpreadConstraints=[o.spread(nodeTaintsPolicy="Honor")], **SHORT_WAIT))
    forecasts(story, "outage node-1", "ok")
    assert drains.outage(story, ["node-1"]) == "ok"


@full
def test_a_stateful_set_waits_until_its_dead_node_is_deleted(bare):
    on_first_node(bare, o.stateful_set(1, **SHORT_WAIT))
    forecasts(
        bare, "outage node-1", "degrades", '*stays Terminating*; delete Node "node-1", * [pods-stranded]'
    )
    assert drains.outage(bare, ["node-1"]) == "degrades"
    bare.delete("Node", "node-1")
    # The pod garbage collector waits 40 s, and looks every 20.
    bare.until(lambda: drains.ready_pods(bare)["web"], timeout=150)


def test_each_node_worst_first(story):
    story.given(
        o.deployment(1, "held", nodeSelector={o.HOSTNAME: "node-3"}),
        o.budget("My_*pdb*|<b>", labels={"app": "held"}, maxUnavailable=0),
        o.deployment(1, "tied", nodeSelector={o.HOSTNAME: "node-2"}),
    )
    report = report_of(story, "drain --each node")
    assert list(outcomes(report).items()) == [("node-1", "ok"), ("node-2", "degrades"), ("node-3", "blocks")]
    assert [(f["scenario"], f["check"]) for f in report["findings"] if f["severity"] == "warn"] == [
        ("node-3", "drain-blocked"),
        ("node-2", "pods-stranded"),
    ]
    has_lines(
        story.shortfall("whatif drain --each node"),
        1,
        "3 drains, each from today's state: 1 blocks, 1 degrades, 1 ok.",
        "blocks *yes *node-3 *drain-blocked",
        "degrades *yes *node-2 *pods-stranded",
        "ok *yes *node-1 *",
        "This assumes that a replacement that is placed becomes Ready*",
    )
    has_lines(
        story.shortfall("whatif drain node/node-3 -o markdown --fail-on never"),
        0,
        '## blocks: the drain of Node "node-3" does not finish.',
        "### What stays behind",
        r'| 1 | held by PodDisruptionBudget "My\_\*pdb\*\|\<b\>" | *',
    )
    statuses = [
        story.shortfall(f"whatif drain node-2 --fail-on {level}").returncode
        for level in ("blocks", "degrades")
    ]
    assert statuses == [0, 1]


@full
def test_one_scenario_shows_what_moves_what_stays_and_how_full_the_rest_is(bare):
    on_first_node(bare, o.daemon_set(), o.deployment(2, cpu=1), o.budget(maxUnavailable=1), others=[{}])
    has_lines(
        bare.shortfall("whatif drain node-1 --ignore-daemonsets --delete-emptydir-data -v"),
        0,
        'ok: the drain of Node "node-1" finishes, *',
        "This is certain.",
        'Deployment "web" in * node-1 (2) *node-2 (2)',
        "1 *DaemonSet or static pod *agent-*",
        "node-2 *0% to 50% *",
    )


@full
@pytest.mark.parametrize(
    ("command", "error"),
    [
        ("drain node-1 node-9", "there is no node named node-9"),
        ("outage -l pool=none", "no node matches pool=none"),
        ("upgrade -l pool=none", "no node matches pool=none"),
        ("drain --each rack", "none of the nodes has the label rack"),
    ],
)
def test_nodes_that_do_not_exist(story, command, error):
    result = story.shortfall(f"whatif {command}")
    assert (result.returncode, result.stdout, error in result.stderr) == (2, "", True), result.stderr


@full
def test_a_new_node_needs_a_size(story):
    result = story.shortfall("whatif drain node-1", manifests=[o.manifest("Node", "new")])
    assert (result.returncode, "needs status.allocatable" in result.stderr) == (2, True), result.stderr


@full
def test_someone_who_may_read_one_namespace_gets_a_partial_answer(bare):
    on_first_node(bare, o.deployment(1))
    kubeconfig = tenant(bare)
    result = bare.shortfall("whatif drain node-1", kubeconfig=kubeconfig)
    assert (result.returncode, "you may not list nodes" in result.stderr) == (3, True), result.stderr
    bare.kubectl("create", "clusterrole", bare.name, "--verb=list", "--resource=nodes")
    bare.kubectl(
        "create",
        "clusterrolebinding",
        bare.name,
        f"--clusterrole={bare.name}",
        f"--serviceaccount={bare.name}:tenant",
    )
    bare.until(lambda: not bare.kubectl("get", "nodes", f"--kubeconfig={kubeconfig}", check=False).returncode)
    report = forecasts(bare, "drain node-1", "ok", certain=False, kubeconfig=kubeconfig)
    assert report["scenarios"][0]["pods"] == 1
    partial = f"the answer is partial, as you may list pods and workloads only in {bare.name}"
    assert report["notChecked"][0]["reason"].startswith(partial)


def test_hpas_that_each_fit_and_not_together(story):
    story.given(
        o.deployment(1, cpu=1), o.deployment(1, "api", cpu=1), o.autoscaler(1, 8), o.autoscaler(1, 8, "api")
    )
    said = 'only 4 of 8 replicas can be scheduled for Deployment "*": * [unschedulable]'
    assert [row["capacity"] for row in headroom(story).values()] == [11, 11]
    forecasts(story, "peak", "degrades", said, certain=False)
    forecasts(story, "peak", "ok", manifests=[o.node("node-4")])
    has_lines(
        story.shortfall("whatif peak"),
        1,
        "degrades: * adds 14 pods, 1 of 2 autoscaled workloads would fall short.",
    )
    for name in ("api", "web"):
        story.patch("Deployment", name, {"spec": {"replicas": 8}})
    story.rest()
    assert drains.ready_pods(story).total() == 12


@full
def test_a_peak_past_a_quota(story):
    story.given(o.deployment(1), o.autoscaler(1, 5), o.quota({"pods": 3}), o.autoscaler(1, 2, "absent"))
    report = forecasts(story, "peak", "degrades", "only 3 of 5 *; raise it to 5 [quota-exceeded]")
    assert 'HorizontalPodAutoscaler "absent"' in str(report["notChecked"])
    story.patch("Deployment", "web", {"spec": {"replicas": 5}})
    assert story.outcome() == (3, 3)


@full
@pytest.mark.parametrize(
    ("things", "capacity", "check"),
    [
        ([o.deployment(1, cpu=1), o.quota({"pods": 5})], 5, "quota-exceeded"),
        ([o.deployment(1, cpu="1500m")], 6, "unschedulable"),
        ([o.stateful_set(1, parallel=True, affinity=o.apart())], 3, "unschedulable"),
        ([o.deployment(2), o.quota({"cpu": 5})], 2, "pods-rejected"),
    ],
)
def test_headroom_is_what_really_runs(story, things, capacity, check):
    story.given(*things)
    kind = things[0]["kind"]
    row = headroom(story, f"{kind}/web")["web"]
    assert (row["kind"], row["capacity"], row["limitedBy"].endswith(f"[{check}]")) == (
        kind,
        capacity,
        True,
    ), row
    story.patch(kind, "web", {"spec": {"replicas": capacity + 2}})
    assert story.outcome()[1] == capacity


@full
def test_headroom_under_a_node_autoscaler_is_not_known(bare):
    bare.given(o.node("node-1", labels={"karpenter.sh/nodepool": "a"}), o.deployment(1, cpu=1))
    row = headroom(bare)["web"]
    assert (row["capacity"], row["limitedBy"]) == (None, None)
    has_lines(bare.shortfall("headroom"), 0, "Not checked*Karpenter*", "*deployment/web *nothing known")
    assert bare.shortfall("headroom deploy/absent").returncode == 2
