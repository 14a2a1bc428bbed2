"""Stories under the real Karpenter, which is built with Go."""

import json
from contextlib import ExitStack, closing

import pytest

from tests.e2e.audits import report_of
from tests.e2e.stalls import DEADLINE, cleared, stalled
from tests.e2e.whatif import forecasts
from tests.wording import assert_says, fits
from tools.sandbox import drains
from tools.sandbox import node_pools as k
from tools.sandbox import objects as o
from tools.sandbox.api import path_of
from tools.sandbox.karpenter import KarpenterSpace, running_karpenter
from tools.sandbox.rest import condition
from tools.sandbox.shortfall import Annotator

pytestmark = pytest.mark.full
AT_LIMIT = 'NodePool "main" is at its limit of cpu=8; raise its limits.cpu to 12'
HANGS = ["* hang on *; raise its limits.cpu to 12 [drain-blocked]", "only 5 of 6 * [pods-stranded]"]


@pytest.fixture(scope="module")
def cluster():
    with running_karpenter("--audit", "--recheck=2") as sandbox:
        yield sandbox


@pytest.fixture
def space(cluster):
    with closing(KarpenterSpace(cluster)) as own:
        yield own
    assert cluster.local.metric("shortfall_not_checked_total", cause="bug") == 0, cluster.local.tracebacks
    assert cluster.local.metric("shortfall_undecodable_objects_total") == 0, cluster.local.log[-3000:]


def scale(space, replicas):
    return space.warnings(
        "PATCH", path_of("Deployment", space.name, "web/scale"), {"spec": {"replicas": replicas}}
    )


def said(space, command, check=""):
    return [f["message"] for f in report_of(space, command)["findings"] if check in ("", f["check"])]


def test_from_a_pool_at_its_limit_to_the_fix(space):
    space.add_pools(k.node_pool(limits={"cpu": 8}))
    space.given(o.deployment(6, cpu="1", deadline=DEADLINE))
    assert_says(scale(space, 9), [f"only 6 of 9 *: {AT_LIMIT} [unschedulable]"])
    assert space.outcome() == (9, 6)
    with ExitStack() as stack:
        stack.callback(Annotator(space.sandbox.plane, "--recheck=1").stop)
        stalled(space, "Unschedulable", f"3 of 9 replicas unavailable: {AT_LIMIT}")
        assert any(AT_LIMIT in line for line in said(space, "audit", "progress-stalled"))
        space.patch("NodePool", "main", {"spec": {"limits": {"cpu": "12"}}})
        assert space.outcome() == (9, 9)
        cleared(space)


def test_a_pod_larger_than_any_type_is_explained_from_the_event(space):
    space.add_pools(k.node_pool(types=()))
    space.given(o.deployment(0, cpu="20"))
    assert (scale(space, 1), space.outcome()) == ([], (1, 0))
    [line] = said(space, "why deployment/web")
    assert fits(line, '*: no node of NodePool "main" has room for cpu=20; lower the request, *')


def test_pods_wait_for_a_node_that_is_on_its_way(space):
    space.create(
        o.manifest("KWOKNodeClass", "slow", {"nodeRegistrationDelay": "1h"}), k.node_pool(node_class="slow")
    )
    space.create(o.deployment(2, cpu="1"))
    space.until(lambda: any(claim.get("status", {}).get("allocatable") for claim in space.list("NodeClaim")))
    [line] = said(space, "why deployment/web")
    assert fits(line, '*: the pod waits for a node of NodePool "main", which is on its way; wait *')


def test_a_drain_hangs_at_the_limit_until_it_is_raised(space):
    space.add_pools(k.node_pool(limits={"cpu": 8}))
    space.given(o.deployment(6, cpu="1"), o.budget(maxUnavailable=1))
    space.recount_budgets()
    node = space.list("Node")[0]["metadata"]["name"]
    forecasts(space, f"drain {node}", "blocks", *HANGS)
    assert_says(drains.cordon(space, [node]), HANGS)
    assert drains.drain(space, [node]) == "blocks"
    space.patch("NodePool", "main", {"spec": {"limits": {"cpu": "12"}}})
    assert (drains.drain(space, [node]), space.outcome()) == ("ok", (6, 6))


@pytest.mark.parametrize("blocker", ["budget", "pod", "node", "pool"])
def test_a_drifted_node_is_replaced_once_what_was_reported_is_lifted(space, blocker):
    nodes = {"budgets": [{"nodes": "0" if blocker == "pool" else "1"}], "consolidateAfter": "Never"}
    space.add_pools(k.node_pool(disruption=nodes))
    space.given(o.deployment(2), o.budget(maxUnavailable=int(blocker != "budget")))
    [node] = (node["metadata"]["name"] for node in space.list("Node"))
    kept = {"pod": ("Pod", space.names()[0]), "node": ("Node", node)}.get(blocker)
    if kept:
        space.patch(*kept, {"metadata": {"annotations": {k.DO_NOT_DISRUPT: "true"}}})
    assert said(space, "audit -A", "disruption-blocked") == []
    space.patch("NodePool", "main", {"spec": {"template": {"metadata": {"labels": {"version": "2"}}}}})
    space.until(lambda: condition(space.list("NodeClaim")[0], "Drifted").get("status") == "True")
    [line] = said(space, "audit -A", "disruption-blocked")
    assert line.startswith(f'Karpenter cannot remove drifted Node "{node}": ')
    space.until(
        lambda: space.sandbox.local.metric("shortfall_open_findings", check="disruption-blocked") == 1
    )
    # Karpenter's own word that it has looked, and will not. It says nothing for 2 minutes after another such Event.
    held = f"involvedObject.name={'main' if blocker == 'pool' else node},reason=DisruptionBlocked,source=karpenter"
    words = {"budget": "Pdb prevents", "pod": "Pod has", "node": "blocked through", "pool": "No allowed"}[
        blocker
    ]
    space.until(
        lambda: any(words in e["message"] for e in space.api.list("Event", "default", fieldSelector=held)),
        240,
    )
    if kept:
        space.patch(*kept, {"metadata": {"annotations": {k.DO_NOT_DISRUPT: None}}})
    space.patch("PodDisruptionBudget", "pdb", {"spec": {"maxUnavailable": 1}})
    space.patch("NodePool", "main", {"spec": {"disruption": {"budgets": [{"nodes": "1"}]}}})

    def is_replaced():
        assert said(space, "audit -A", "disruption-blocked") == []
        return node not in json.dumps(space.list("Node"))

    space.until(is_replaced, 120)
    assert space.outcome() == (2, 2)
