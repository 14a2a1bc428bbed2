"""The cause of pods that are pending under an autoscaler, and of nodes that Karpenter cannot replace."""

import time
from datetime import UTC, datetime

import pytest

from tests.unit.autoscalers.pools import CATALOGUE, WEB, grouped, karpenter, said, scaled
from tests.unit.routes import at_rest
from tests.wording import assert_says, fits
from tools.sandbox import node_pools as k
from tools.sandbox import objects as o
from webhook.auditor.assessment import assess
from webhook.diagnosis.diagnose import Evidence, diagnose
from webhook.forecast.scheduler.pools.pool import Autoscaling
from webhook.model.workloads.deployment import Deployment

NO_ROOM = {
    "type": "PodScheduled",
    "status": "False",
    "reason": "Unschedulable",
    "message": "0/2 nodes are available: 2 Insufficient cpu.",
}
NO_EVICTION = o.budget(maxUnavailable=0)
KEPT = {k.DO_NOT_DISRUPT: "true"}


def pending(count, nodes=(), **pod):
    """Three pods on each node, and the rest without one."""
    things = at_rest(o.deployment(count + 3 * len(nodes), **({"cpu": "1"} | pod)), nodes or "n")
    for thing in things[-count:]:
        del thing["spec"]["nodeName"]
        thing["status"] = {"phase": "Pending", "conditions": [NO_ROOM]}
    return things


def cause(routes, *messages):
    cluster = routes.cluster
    state = cluster.seen(Deployment, "shop")["web"].state(cluster)
    events = {pod.uid: [("Refused", message) for message in messages] for pod in state.pods}
    autoscaling = Autoscaling(shapes=routes.policy.shapes)
    found = diagnose(
        Evidence(
            state=state,
            cluster=cluster,
            crashes={},
            warnings=events,
            now=time.time(),
            autoscaling=autoscaling,
        )
    ).cause
    return f"{found.fact}; {found.remedy}"


def too_small(pool):
    return f"no instance type has enough resources, requirements=karpenter.sh/nodepool In [{pool}]"


def test_a_full_pool_is_named_and_one_that_the_pod_could_never_use_is_not():
    other = k.node_pool("batch", limits={"cpu": 0}, taints=[{"key": "batch", "effect": "NoSchedule"}])
    routes = karpenter(*pending(3, "ab"), other, limits={"cpu": 8})
    assert cause(routes) == 'NodePool "main" is at its limit of cpu=8; raise its limits.cpu to 12'


def test_a_node_on_its_way():
    coming, _ = k.launched("c")
    coming["status"] |= {"nodeName": "", "conditions": []}
    assert (
        cause(karpenter(*pending(3, "ab"), coming))
        == 'the pod waits for a node of NodePool "main", which is on its way; wait'
    )
    assert fits(
        cause(grouped(*pending(3, ["main-a", "main-b"]), maximum=3, coming=1)),
        '*node group "main", which is on its way; wait',
    )
    assert fits(
        cause(karpenter(*pending(3, "ab"))), '*, and Karpenter has yet to add a node to NodePool "main"; *'
    )


@pytest.mark.parametrize(
    ("limits", "clause", "expected"),
    [
        ({}, too_small("main"), 'no node of NodePool "main" has room for cpu=6; *'),
        ({"cpu": 16}, too_small("main"), 'no node of NodePool "main" has room for cpu=6; *'),
        (
            {"cpu": 7},
            too_small("main"),
            'NodePool "main" has no room for another node under its limit of cpu=7; *',
        ),
        (
            {"cpu": 7},
            "all available instance types exceed limits for nodepool (NodePool=main)",
            "* limit of cpu=7; *",
        ),
        ({}, "something new", "Karpenter adds no node to *, and reports: something new; *"),
    ],
)
def test_what_only_karpenters_event_tells(limits, clause, expected):
    routes = karpenter(*pending(1, cpu="6"), nodes="", types=(), limits=limits)
    assert fits(found := cause(routes, f"Failed to schedule pod, {clause}"), expected), found


def test_a_limit_that_may_hide_larger_types_is_not_blamed_alone():
    routes = karpenter(*pending(7, cpu="20"), nodes="", types=(), limits={"cpu": 24})
    found = cause(routes, f"Failed to schedule pod, {too_small('main')}")
    assert fits(
        found, "* has no room for another node under *, or lower the request if it has no larger type"
    )


@pytest.mark.parametrize("limits", [{"memory": "32Gi"}, {}])
def test_nor_is_a_size_where_a_limit_on_another_resource_may_hide_them(limits):
    routes = karpenter(*pending(1, cpu="4"), nodes="", types=(), limits=limits)
    found = cause(routes, f"Failed to schedule pod, {too_small('main')}")
    assert (fits(found, "no node of * has room for cpu=4; *"), "raise its limits" in found) == (
        True,
        bool(limits),
    )


@pytest.mark.parametrize(
    ("limits", "requests"), [({"memory": "24Gi"}, {"cpu": "4"}), ({"cpu": 4}, {"cpu": "1", k.GPU: "1"})]
)
def test_a_limit_hides_the_usual_type_for_such_a_pod(limits, requests):
    pod = pending(1, containers=[o.container(requests=requests)])
    found = cause(
        karpenter(*pod, nodes="", types=(), limits=limits), f"Failed to schedule pod, {too_small('main')}"
    )
    assert fits(found, "* has no room for another node under *; raise *"), found


async def test_the_names_of_types_choose_the_cause_and_raise_no_warning():
    settings = {"nodes": "", "types": ("n2-standard-4", "n2-standard-8")}
    routes = karpenter(*pending(1, cpu="20"), limits={"cpu": 0}, **settings)
    assert fits(cause(routes), 'no node of NodePool "main" has room for cpu=20; *')
    routes = karpenter(*pending(1, cpu="6"), limits={"cpu": 0}, **settings)
    assert fits(cause(routes), 'NodePool "main" is at its limit of cpu=0; *')
    assert said(await scaled(karpenter(o.deployment(0, cpu="20"), **settings), 1)) == []


def test_the_limit_to_raise_is_that_of_a_pool_which_is_known_to_suit():
    routes = karpenter(
        *pending(3, "ab"), k.node_pool("first", types=("other",), limits={"cpu": 0}), limits={"cpu": 8}
    )
    assert fits(cause(routes), '*; raise limits.cpu of NodePool "main" to 12')


def test_no_limit_or_taint_is_blamed_where_the_zone_is_not_sold():
    pod, event = pending(9, nodeSelector={o.ZONE: "zone-d"}), "no instance type has the required offering"
    routes = karpenter(*pod, nodes="", zones=(), limits={"cpu": 4})
    found = cause(routes, f"Failed to schedule pod, {event}, requirements=karpenter.sh/nodepool In [main]")
    assert fits(found, "no NodePool offers *zone-d*"), found
    tainted = karpenter(
        *pod, nodes="", zones=(), taints=[{"key": "batch", "effect": "NoSchedule"}], policy=CATALOGUE
    )
    assert fits(found := cause(tainted), "no NodePool offers *zone-d*"), found


@pytest.mark.parametrize(
    ("words", "too_large"),
    [
        ("had enough resources or had a required offering", False),
        ("met the scheduling requirements or had enough resources or had a required offering", False),
        ("which had enough resources and the required offering met the scheduling requirements", False),
        ("which met the scheduling requirements and had enough resources, had a required offering", False),
        ("which met the scheduling requirements and the required offering had the required resources", True),
        ("met the scheduling requirements or had enough resources", True),
    ],
)
def test_a_zone_without_an_offering_is_told_from_a_pod_that_is_too_large(words, too_large):
    routes = karpenter(*pending(1, nodeSelector={o.ZONE: "zone-d"}), nodes="", types=(), zones=())
    said = f"Failed to schedule pod, no instance type {words}, requirements=karpenter.sh/nodepool In [main]"
    expected = "no node of * has room for cpu=1; *" if too_large else "no NodePool offers *zone-d*"
    assert fits(found := cause(routes, said), expected), found


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("1 Insufficient cpu", 'no node of node group "zero" has room for cpu=6; *'),
        (
            "1 max cluster cpu limit reached",
            "cluster-autoscaler is at its --cores-total; raise --cores-total",
        ),
        (
            "1 node(s) had untolerated taint {dedicated: batch}",
            'node group "zero" has the taint dedicated=batch; *',
        ),
        ("1 node(s) didn't match Pod's node affinity/selector", "no node group offers team=x; *"),
    ],
)
def test_what_only_cluster_autoscalers_event_tells(clause, expected):
    routes = grouped(
        *pending(2, cpu="6", nodeSelector={"team": "x"}), groups=[("main", 2, 2), ("zero", 0, 5)]
    )
    found = cause(routes, f"pod didn't trigger scale-up: 1 max node group size reached, {clause}")
    assert fits(found, expected), found


def marked(how, ago=3600, annotations=None, **spec):
    claim, node = k.launched("a")
    moment = datetime.fromtimestamp(time.time() - ago, UTC).isoformat()
    if how == "drifted":
        claim["status"]["conditions"].append(
            {"type": "Drifted", "status": "True", "lastTransitionTime": moment}
        )
    elif how:
        claim["metadata"]["deletionTimestamp"] = moment
    claim["spec"] |= spec | ({"expireAfter": "720h"} if how == "expired" else {})
    node["metadata"]["annotations"] = annotations or {}
    return claim, node


def annotated(value="true", **pod):
    things = at_rest(o.deployment(1, **pod), "a")
    things[-1]["metadata"]["annotations"] = {k.DO_NOT_DISRUPT: value}
    return things


async def blocked(node, *things, **pool):
    routes = karpenter(*things, nodes=[node, "b"], **pool)
    found = [line for line in said(await routes.audit(None)) if line.endswith("[disruption-blocked]")]
    results = [
        r for name in ("shop", "") for r in assess(name, routes.cluster, routes.policy, time.time()).results
    ]
    assert sorted(r.finding.message for r in results if r.finding.check == "disruption-blocked") == sorted(
        found
    )
    return found


@pytest.mark.parametrize("how", ["drifted", "expired", "deleted"])
async def test_a_budget_or_an_annotated_pod_holds_a_marked_node(how):
    outcome = f'Karpenter cannot remove {how} Node "a": '
    assert_says(
        await blocked(marked(how), *WEB, NO_EVICTION),
        [f"{outcome}*maxUnavailable: 0, which allows no eviction; *"],
    )
    assert_says(await blocked(marked(how), *annotated()), [f'{outcome}pod "web-0" has the annotation *'])
    assert await blocked(marked(how, terminationGracePeriod="1h"), *annotated(), NO_EVICTION) == []
    assert await blocked(marked(how), *annotated("30m")) == []
    assert await blocked(marked(how), *WEB, o.budget(maxUnavailable=1)) == []


async def test_nothing_is_said_of_a_node_that_need_not_go():
    assert await blocked(marked("", annotations=KEPT), *annotated(), NO_EVICTION) == []


@pytest.mark.parametrize(("how", "holds"), [("drifted", True), ("expired", False)])
async def test_a_nodes_annotation_and_a_pools_budget_hold_only_drift(how, holds):
    assert_says(
        await blocked(marked(how, annotations=KEPT)),
        ["*it has the annotation*kubectl annotate node a *"] * holds,
    )
    for budget, is_shut in (({}, True), ({"reasons": ["Empty"]}, False), ({"schedule": "@daily"}, False)):
        found = await blocked(marked(how), disruption={"budgets": [{"nodes": "0"} | budget]})
        assert_says(found, ['*NodePool "main" has a disruption budget of 0 nodes*'] * (holds and is_shut))


@pytest.mark.parametrize(("unready_for", "holds"), [(30, False), (1800, True)])
async def test_a_budget_that_waits_for_a_pod_holds_a_node_only_once_that_is_late(unready_for, holds):
    *web, last = pending(1, "ab")
    last["metadata"]["creationTimestamp"] = datetime.fromtimestamp(time.time() - unready_for, UTC).isoformat()
    found = await blocked(marked("deleted"), *web, last, o.budget(maxUnavailable=1))
    assert_says(found, ["*allows no eviction, as only 6 of 7 pods are ready; *"] * holds)


async def test_a_pod_that_no_pool_takes_any_longer_holds_a_drifted_node():
    claim, node = marked("drifted")
    node["metadata"]["labels"]["team"] = "x"
    web = at_rest(o.deployment(1, nodeSelector={"team": "x"}), "a")
    assert_says(
        await blocked((claim, node), *web),
        ['*no other node takes pod "web-0", and no NodePool offers team=x; *'],
    )
    assert await blocked((claim, node), *web, labels={"team": "x"}) == []


@pytest.mark.parametrize(
    ("cpu", "expected"), [(4, "no node of * has room for *"), (2, "* under its limit of cpu=2; *")]
)
def test_a_limit_that_lets_in_every_listed_type_hides_none(cpu, expected):
    pod = pending(1, containers=[o.container(requests={"cpu": "1", k.GPU: "1"})])
    routes = karpenter(*pod, nodes="", types=("n2-standard-2", "n2-standard-4"), limits={"cpu": cpu})
    assert fits(found := cause(routes, f"Failed to schedule pod, {too_small('main')}"), expected), found


def test_a_limit_under_which_no_type_was_ever_tried_is_not_blamed_alone():
    found = cause(karpenter(*pending(1, cpu="20"), nodes="", types=(), limits={"cpu": 4}))
    assert fits(found, "* limit of cpu=4; raise *, or lower the request if it has no larger type"), found


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("pod anti-affinity", f"anti-affinity allows one per {o.ZONE}, and no NodePool offers another; *"),
        ("topology spread", f"the spread over {o.ZONE} needs a domain *; offer every domain in *"),
    ],
)
def test_a_topology_that_only_karpenter_knows_the_domains_of(rule, expected):
    event = (
        "Failed to schedule pod, incompatible requirements, key of another pool; "
        f"unsatisfiable topology constraint for {rule}, key={o.ZONE} (counts = zone-a: 1)"
    )
    assert fits(found := cause(karpenter(*pending(1), nodes="", zones=()), event), expected), found
