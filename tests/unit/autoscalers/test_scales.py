"""What a person, and the author of a write, are told about new pods under a node autoscaler."""

import json

import pytest

from tests.unit.autoscalers.pools import (
    CATALOGUE,
    CONSOLIDATING,
    SIZE,
    WEB,
    group_node,
    grouped,
    karpenter,
    said,
    scaled,
)
from tests.unit.routes import Routes, at_rest
from tests.unit.world import said as told
from tests.wording import assert_says, fits
from tools.bench.steps import steps_taken
from tools.sandbox import node_pools as k
from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of, record
from webhook.answers.headroom import headroom
from webhook.answers.peak import peak
from webhook.answers.pools import bounds_in, learned_policy
from webhook.cli.render.formats import as_json
from webhook.cluster.overlay import Overlay
from webhook.forecast.scheduler.pools.pool import NO_SHAPES
from webhook.forecast.scheduler.supply import pools_of
from webhook.model.cluster_autoscaler import AutoscalerFlags, read_flags
from webhook.model.karpenter import NodeClaim, NodePool
from webhook.policy.parse import PolicyError, parse_policy
from webhook.snapshot.live import LiveSource

AT_LIMIT = (
    'only 6 of 9 *: NodePool "main" is at its limit of cpu=8; raise its limits.cpu to 12 [unschedulable]'
)
GROUPED = at_rest(o.deployment(6, cpu="1"), ["main-a", "main-b"])
UNSEEN = o.node("unseen", cpu=0, labels={"provisioner.cast.ai/managed-by": "cast.ai"})


def claim(name, *conditions, zone="zone-a", pool="main", size="m-4", **status):
    made, node = k.launched(name, pool, size, zone)
    made["status"] |= status
    made["status"]["conditions"] += conditions
    return made, node


async def test_a_person_is_told_how_many_nodes_come_and_in_which_pool():
    report = await scaled(karpenter(*WEB), 13)
    assert (said(report), report.skipped) == ([], [])
    assert [line.name for line in report.tree.children] == [
        'Karpenter will add about 3 nodes to NodePool "main", for 7 pods'
    ]


def test_the_pools_are_read_again_once_a_pool_a_claim_or_a_node_changes():
    def pool(view):
        [found] = pools_of("Karpenter", view, NO_SHAPES)()
        return found

    def state(view):
        return pool(view).limits[0].most, pool(view).limits[0].used, len(pool(view).coming)

    cluster, (made, node) = cluster_of(k.node_pool(limits={"cpu": 8})), k.launched("a")
    made["status"]["conditions"] = []
    assert pool(cluster) is pool(Overlay(cluster))
    for change, after in (
        (made, (8000, 4000, 1)),
        (node, (8000, 4000, 0)),
        (k.node_pool(limits={"cpu": 12}), (12000, 4000, 0)),
    ):
        before, overlay = state(cluster), Overlay(cluster)
        assert state(overlay) == before != after
        overlay.put(record(change))
        assert (state(overlay), state(cluster)) == (after, before)
        cluster.put(record(change))
        assert state(cluster) == after


async def test_the_heavier_pool_is_used_first():
    routes = karpenter(*WEB, k.node_pool("first", weight=10, limits={"cpu": 4}), policy=CATALOGUE)
    assert [(each.pool.name, each.whole_nodes) for each in (await scaled(routes, 14)).new_nodes] == [
        ("first", 1),
        ("main", 2),
    ]


async def test_a_pool_of_unknown_sizes_is_said_to_be():
    report = await scaled(karpenter(*at_rest(o.deployment(0, cpu="1")), nodes="", types=()), 5)
    [gap] = report.skipped
    assert said(report) == []
    assert fits(
        gap.reason, 'the nodes of NodePool "main" are assumed to suit and hold the pods, *instanceTypes*'
    )


@pytest.mark.parametrize("kind", [NodePool, NodeClaim])
def test_pools_that_cannot_be_read_bound_nothing(kind):
    cluster = cluster_of(k.node_pool(limits={"cpu": 0}), *k.launched("a"))
    assert told(cluster, o.deployment(9, cpu="1"))
    cluster.unreadable[kind] = "forbidden"
    assert told(cluster, o.deployment(9, cpu="1")) == []


async def test_another_autoscaler_beside_karpenter_may_make_any_room():
    report = await scaled(karpenter(*WEB, UNSEEN, limits={"cpu": 8}), 9)
    assert (said(report), [fits(gap.reason, "*CAST AI can make room*") for gap in report.skipped]) == (
        [],
        [True],
    )


async def test_karpenter_without_a_pool_adds_nothing():
    routes = Routes(o.manifest("APIService", "v1.karpenter.sh"), group_node("a"), group_node("b"), *WEB)
    [result] = (await scaled(routes, 9)).results
    assert_says([result.finding.message], ["only 6 of 9 *, and Karpenter has no NodePool; add a NodePool, *"])
    assert not result.finding.certain


@pytest.mark.parametrize(
    ("policy", "disruption", "denied"),
    [
        ("mode: deny", None, False),
        ("checks: {unschedulable: deny}", None, True),
        ("checks: {unschedulable: deny}", CONSOLIDATING, False),
    ],
)
async def test_a_full_pool_denies_only_by_name_and_only_if_no_node_can_go(policy, disruption, denied):
    more = {"disruption": disruption} if disruption else {}
    answer = await karpenter(*WEB, limits={"cpu": 8}, policy=policy, **more).write(o.deployment(9, cpu="1"))
    assert bool(answer.denial) == denied
    assert_says(answer.warnings, [] if denied else [AT_LIMIT])


async def test_a_node_that_is_being_deleted_does_not_count_against_the_limit():
    going = claim("b")
    going[0]["metadata"]["deletionTimestamp"] = "2020-01-01T00:00:00Z"
    routes = karpenter(*WEB, nodes=["a", going], limits={"cpu": 8})
    assert said(await scaled(routes, 9)) == []
    assert_says(said(await scaled(routes, 10)), ["only 9 of 10 *"])


async def test_a_node_on_its_way_counts_against_the_limit_and_as_room():
    coming, _ = claim("c", nodeName="")
    coming["status"]["conditions"] = [{"type": "Launched", "status": "True"}]
    routes = karpenter(*WEB, coming, limits={"cpu": 12})
    assert said(await scaled(routes, 9)) == []
    assert_says(said(await scaled(routes, 10)), ["only 9 of 10 *"])


LONG_AGO = {"type": "Consolidatable", "status": "True", "lastTransitionTime": "2020-01-01T00:00:00Z"}


@pytest.mark.parametrize(
    ("disruption", "others", "conditions", "frees"),
    [
        (CONSOLIDATING, 0, (), True),
        (CONSOLIDATING, 0, (LONG_AGO,), True),
        (CONSOLIDATING, 2, (), True),
        (CONSOLIDATING, 2, (LONG_AGO,), False),
        (CONSOLIDATING, 6, (), False),
        (CONSOLIDATING | {"consolidationPolicy": "WhenEmpty"}, 2, (), False),
        (CONSOLIDATING | {"budgets": [{"nodes": "0"}]}, 0, (), False),
        (CONSOLIDATING | {"budgets": [{"nodes": "0", "schedule": "@daily", "duration": "8h"}]}, 0, (), True),
        ({"consolidateAfter": "Never"}, 0, (), False),
    ],
)
async def test_room_that_consolidation_may_free_counts(disruption, others, conditions, frees):
    web = at_rest(o.deployment(0, cpu="1", nodeSelector={o.ZONE: "zone-b"}))
    nodes, other = (
        [claim(name, *conditions) for name in "ab"],
        at_rest(o.deployment(others, "other", cpu="1"), "ab"),
    )
    report = await scaled(karpenter(*web, *other, nodes=nodes, limits={"cpu": 8}, disruption=disruption), 3)
    assert_says(said(report), [] if frees else ["only 0 of 3 * is at its limit of cpu=8; *"])


@pytest.mark.parametrize(
    ("selector", "offered"),
    [
        ({"beta.kubernetes.io/os": "linux"}, True),
        ({"topology.ebs.csi.aws.com/zone": "zone-b"}, True),
        ({"topology.ebs.csi.aws.com/zone": "zone-d"}, False),
        ({"karpenter.k8s.aws/instance-generation": "6"}, True),
        ({"karpenter.k8s.aws/instance-generation": "4"}, False),
        ({"karpenter.k8s.aws/instance-hypervisor": "nitro"}, True),
        ({"node-role.kubernetes.io/web": ""}, False),
    ],
)
async def test_the_labels_that_a_pool_offers(selector, offered):
    pool = k.node_pool("main", k.requirement("karpenter.k8s.aws/instance-generation", "Gte", "5"))
    report = await scaled(karpenter(*at_rest(o.deployment(0, nodeSelector=selector)), nodes="", pool=pool), 2)
    assert_says(
        said(report), [] if offered else [f"only 0 of 2 *: no NodePool offers {next(iter(selector))}=*"]
    )


@pytest.mark.parametrize(
    ("listed", "live", "cpu", "holds"),
    [
        ("m5.2xlarge", "", "7", True),
        ("m5.2xlarge", "", "8", False),
        ("t3.medium", "", "3", False),
        ("m5.metal", "", "90", True),
        ("n2-standard-8", "n2-standard-4", "9", False),
        ("n2-standard-8", "e2-standard-4", "9", True),
        ("cx-8", "cx-2", "9", True),
        ("Standard_D8s_v5", "Standard_D4s_v5", "9", False),
        ("Standard_D3_v2", "Standard_D4_v2", "3", True),
    ],
)
async def test_a_types_name_bounds_its_cpu_only_where_names_are_known_to(listed, live, cpu, holds):
    sibling = claim("a", pool="other")
    sibling[0]["metadata"]["labels"][k.TYPE] = live
    routes = karpenter(
        *at_rest(o.deployment(0, cpu=cpu, nodeSelector={k.POOL: "main"})), nodes=[sibling], types=[listed]
    )
    assert_says(
        said(await scaled(routes, 1)), [] if holds else ['*no node of NodePool "main" has room for cpu=*']
    )


async def test_a_catalogue_that_lacks_a_live_type_is_not_taken_for_the_whole():
    web, some = at_rest(o.deployment(0, cpu="6")), json.dumps({"instanceTypes": k.CATALOGUE[:1]})
    assert said(await scaled(karpenter(*web, nodes="", types=(), policy=some), 1))
    assert said(await scaled(karpenter(*web, types=(), policy=some), 1)) == []


async def test_a_rollout_that_needs_a_surge_is_blocked_at_the_limit():
    routes = karpenter(*at_rest(o.deployment(6, cpu="1", surge=1, unavailable=0), "ab"), limits={"cpu": 8})
    answer = await routes.write(o.deployment(6, cpu="1", surge=1, unavailable=0, image="nginx:2"))
    assert_says(
        answer.warnings, ['*NodePool "main" is at its limit of cpu=8; set maxSurge: 0 * [rollout-blocked]']
    )


async def test_headroom_ends_at_the_limit():
    routes = karpenter(*WEB, limits={"cpu": 16})
    [row] = (await headroom(LiveSource(routes), "shop", None, routes.policy)).workloads
    assert (row.capacity, row.limited_by) == (
        12,
        'NodePool "main" will reach its limit of cpu=16 [unschedulable]',
    )


@pytest.mark.parametrize(("limit", "outcome"), [(20, "degrades"), (24, "ok")])
async def test_at_a_peak_workloads_share_a_limit(limit, outcome):
    both = [
        thing
        for name in ("web", "api")
        for thing in (*at_rest(o.deployment(3, name, cpu="1"), name[0]), o.autoscaler(1, 9, name))
    ]
    routes = karpenter(*both, nodes="wa", limits={"cpu": limit})
    [result] = (await peak(routes.trial(), "shop", routes.policy)).scenarios
    assert (str(result.outcome), [each.whole_nodes for each in result.waiting.additions]) == (
        outcome,
        [limit // 4 - 2],
    )
    shared = (
        "only 6 of 9 *will reach its limit of cpu=20, counting the pods still to come *to 24 [unschedulable]"
    )
    assert_says(said(result), [shared] * (outcome != "ok"))


async def test_check_lays_a_higher_limit_over_the_cluster():
    routes, web = karpenter(*WEB, limits={"cpu": 8}), o.deployment(9, cpu="1")
    assert_says(said(await routes.check(web)), [AT_LIMIT])
    report = await routes.check(web, k.node_pool(limits={"cpu": 12}))
    assert said(report) == []
    assert json.loads(as_json(report))["newNodes"] == [
        {"autoscaler": "Karpenter", "pool": "main", "nodes": 1, "pods": 3}
    ]


@pytest.mark.parametrize(
    ("limit", "expected"), [(8, ["*could not be placed again*is at its limit of cpu=8*"]), (12, [])]
)
async def test_a_pod_on_a_cordoned_node_is_irreplaceable_only_at_the_limit(limit, expected):
    closed = claim("a")
    closed[1]["spec"]["unschedulable"] = True
    assert_says(said(await karpenter(*WEB, nodes=[closed, "b"], limits={"cpu": limit}).audit()), expected)


def test_the_work_goes_with_the_pools_and_not_with_the_pods():
    def steps(pools, replicas):
        cluster = cluster_of(
            *k.launched("a"), *(k.node_pool(f"p{n}", limits={"cpu": 8}) for n in range(pools))
        )
        return steps_taken(lambda: told(cluster, o.deployment(replicas, cpu="1")))

    assert steps(200, 10**4) <= 13 * steps(20, 10**4)
    assert steps(20, 10**8) == steps(20, 10**4)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, 'only 6 of 9 *: node group "main" is at its maximum of 2 nodes; raise its maxSize to 3 *'),
        ({"maximum": 3}, None),
        (
            {"maximum": 9, "flags": ["--cores-total=0:8"]},
            "only 6 of 9 *is at its --cores-total of 8; raise its --cores-total to 12 *",
        ),
        ({"maximum": 9, "flags": ["--max-nodes-total", "3"]}, None),
        (
            {"maximum": 9, "flags": ["--expendable-pods-priority-cutoff=1"]},
            "only 6 of 9 *adds no node for a pod of priority 0*",
        ),
        ({"flags": ["--node-autoprovisioning-enabled"]}, None),
        ({"groups": [("main", 2, 2), ("other", 0, 1)]}, None),
        ({"groups": [("https://www.googleapis.com/compute/main-grp", 2, 2)]}, None),
        ({"groups": [("asg-1", 2, 2)]}, 'only 6 of 9 *node group "asg-1" is at its maximum*'),
        (
            {"maximum": 9, "written": 1e9},
            "only 6 of 9 *cluster-autoscaler is not running, as its status dates from 2001-09-09 01:46 UTC*",
        ),
    ],
)
async def test_cluster_autoscaler(settings, expected):
    assert_says(said(await scaled(grouped(*GROUPED, **settings), 9)), [expected] if expected else [])


async def test_a_declared_group_at_zero_is_bounded_by_a_pattern():
    groups, policy = (
        [("main", 2, 2), ("eks-spare-12", 0, 1)],
        json.dumps({"nodeGroups": [{"name": "eks-spare-*", "allocatable": SIZE}]}),
    )
    routes = grouped(*GROUPED, groups=groups, policy=policy)
    assert [str(each) for each in (await scaled(routes, 9)).new_nodes] == [
        'cluster-autoscaler will add about 1 node to node group "eks-spare-12", for 3 pods'
    ]
    assert_says(said(await scaled(routes, 10)), ["only 9 of 10 *"])


def test_flags_as_charts_write_them():
    words = [
        "/bin/sh",
        "-c",
        "exec cluster-autoscaler --scale-down-enabled=false --memory-total 0:64 --v=4",
        "--cores-total=$(CORES)",
        "--scan-interval=1m",
        "--expendable-pods-priority-cutoff",
        "-1",
    ]
    assert read_flags(words) == AutoscalerFlags(
        memory_total=64, scales_down=False, scan_interval=60, priority_cutoff=-1
    )


@pytest.mark.parametrize(
    "text", ["", "Cluster-autoscaler status at 2023-01-01:\nHealth: a: b", "[", "nodeGroups: 3"]
)
async def test_a_status_that_cannot_be_read_bounds_nothing(text):
    report = await scaled(grouped(*GROUPED, k.autoscaler_status() | {"data": {"status": text}}), 9)
    assert (
        said(report),
        [fits(gap.reason, "*its status lists no node groups*") for gap in report.skipped],
    ) == ([], [True])


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("instanceTypes: [{name: a}]", "instanceTypes[0]: it needs a capacity"),
        (
            "instanceTypes: [{name: a, capacity: {cpu: four}}]",
            "instanceTypes[0].capacity*'four' is not a quantity*",
        ),
        (
            "instanceTypes: [{name: a, capacity: {cpu: 4}, zone: [a]}]",
            "instanceTypes[0].zone: unknown key; *`zones`",
        ),
        (
            "instanceTypes: [{name: a, capacity: {cpu: 4}}, {name: a, capacity: {cpu: 8}}]",
            "*`a` is listed twice",
        ),
        (
            "nodeGroups: [{name: a, allocatable: {cpu: 4}, taints: [{key: a, effect: Never}]}]",
            "nodeGroups[0]: a taint's*",
        ),
    ],
)
def test_a_bad_shape_names_its_place(text, error):
    with pytest.raises(PolicyError) as raised:
        parse_policy(text.encode())
    assert fits(str(raised.value), error), raised.value


def test_doctor_tells_the_pools_apart_and_learns_lines_that_the_policy_takes():
    pools = [k.node_pool("open", types=()), k.node_pool("capped", types=(), limits={"cpu": 8})]
    cluster = karpenter(
        *pools, k.autoscaler_status(("x", 1, 2), ("y", 0, 2)), group_node("x-1"), limits={"cpu": 8}
    ).cluster
    assert sorted(bounds_in(cluster, parse_policy(b"").shapes)) == [
        "NodePools that can be bounded only by their limits until instanceTypes is set: capped",
        "NodePools that can be bounded: main",
        "NodePools that cannot be bounded until instanceTypes is set: open",
        "node groups that can be bounded: x",
        "node groups that cannot be bounded until nodeGroups is set: y",
    ]
    lines = learned_policy(cluster)
    policy = parse_policy("\n".join(lines).encode())
    assert any(line.startswith("# First add every other type that capped and open may use") for line in lines)
    assert [(t.name, t.allocatable["cpu"], t.labels[k.CPU_LABEL]) for t in policy.instance_types] == [
        ("m-4", 3900, "4")
    ]
    assert [(g.name, g.labels[o.ZONE], o.HOSTNAME in g.labels) for g in policy.node_groups] == [
        ("x", "zone-a", False)
    ]
