"""Drains under a node autoscaler, and the clouds' upgrades."""

import pytest

from tests.unit.autoscalers.pools import CONSOLIDATING, WEB, grouped, karpenter, said
from tests.unit.routes import Routes, at_rest
from tests.wording import assert_says
from tools.sandbox import node_pools as k
from tools.sandbox import objects as o
from tools.sandbox.records import record
from webhook.answers.node_choice import NodeChoice, Pace, as_upgrade
from webhook.answers.whatif import whatif
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.forecast.drain.upgrades import DEFAULTS, Provider

ONE = o.budget(maxUnavailable=1) | {"status": {"observedGeneration": 1}}
EKS, GKE, AKS = Provider
UPGRADE = Scenario(action=Action.UPGRADE, name="", nodes=())
STRANDED = 'only * of 6 replicas * after the drain of Node "*": *is at its *; raise its * [pods-stranded]'
HANGS = "the drain of * hang on *waits for a replacement, and *is at its *; raise its * [drain-blocked]"


def under(autoscaler, *things, nodes, removes):
    if autoscaler == "karpenter":
        return karpenter(
            *WEB, *things, limits={"cpu": 4 * nodes}, **({"disruption": CONSOLIDATING} if removes else {})
        ), "a"
    web = at_rest(o.deployment(6, cpu="1"), ["main-a", "main-b"])
    return grouped(*web, *things, maximum=nodes, flags=[f"--scale-down-enabled={removes}"]), "main-a"


# Each row is what both real autoscalers did with two full nodes, of which kubectl drained one.
@pytest.mark.parametrize("autoscaler", ["karpenter", "cluster-autoscaler"])
@pytest.mark.parametrize(
    ("nodes", "budgets", "removes", "outcome", "expected"),
    [
        (3, [ONE], False, "ok", []),
        (2, [], False, "degrades", [STRANDED]),
        (2, [], True, "ok", []),
        (2, [ONE], False, "blocks", [HANGS, STRANDED]),
        (2, [ONE], True, "blocks", [HANGS, STRANDED]),
    ],
)
async def test_a_drain_of_a_full_node(autoscaler, nodes, budgets, removes, outcome, expected):
    routes, node = under(autoscaler, *budgets, nodes=nodes, removes=removes)
    result = await routes.drain(node)
    assert str(result.outcome) == outcome
    assert_says(said(result), expected)
    assert bool(result.doubt) == (nodes == 3 or removes)
    if outcome == "ok":
        assert [(each.whole_nodes, each.pods) for each in result.waiting.additions] == [(1, 3)]
        assert result.waiting.after_removal == removes


async def test_the_limit_that_is_advised_lets_the_drain_finish():
    routes = karpenter(*WEB, ONE, limits={"cpu": 8})
    assert said(await routes.drain("a"))[0].endswith("raise its limits.cpu to 12 [drain-blocked]")
    assert str((await routes.drain("a", k.node_pool(limits={"cpu": 12}))).outcome) == "ok"


async def test_a_node_that_is_on_its_way_takes_the_pods_at_the_limit():
    coming, _ = k.launched("c")
    coming["status"] |= {"nodeName": "", "conditions": [{"type": "Launched", "status": "True"}]}
    assert str((await karpenter(*WEB, ONE, coming, limits={"cpu": 12}).drain("a")).outcome) == "ok"


def pool(provider, zones):
    return [
        o.node(name, f"zone-{zone}", labels={DEFAULTS[provider].label: "x"})
        for name, zone in zip("abcdef", zones, strict=False)
    ]


async def upgraded(*things, pace=Pace()):  # noqa: B008
    routes = Routes(*things)
    [result] = (await whatif(routes.trial(), NodeChoice(), UPGRADE, pace, routes.policy)).scenarios
    return result


@pytest.mark.parametrize(
    ("provider", "pace", "first", "batches"),
    [
        (EKS, Pace(), "abab", "a c e b d f"),
        (EKS, Pace(EKS, None, "50%"), "abab", "ace bdf"),
        (GKE, Pace(), "a", "a c e b d f"),
        (GKE, Pace(GKE, 2), "ac", "ac e bd f"),
        (AKS, Pace(), "a", "a b c d e f"),
        (AKS, Pace(AKS, "33%"), "ab", "ab cd ef"),
        (AKS, Pace(AKS, None, 2), "", "ab cd ef"),
        (EKS, Pace(None, 2), "ab", "ab cd ef"),
    ],
)
def test_each_clouds_order(provider, pace, first, batches):
    nodes = {node.name: node for node in map(record, pool(provider, "xyxyxy"))}
    plan = as_upgrade(Scenario(action=Action.UPGRADE, name="", nodes=list(nodes)), pace, nodes).procedure
    assert ("".join(join.like for join in plan.first), " ".join(map("".join, plan.batches))) == (
        first,
        batches,
    )
    joined = len(plan.first) + sum(map(len, plan.after.values())) - len(plan.surplus)
    assert joined == len(nodes), "the pool ends at its own size"


@pytest.mark.parametrize(
    ("provider", "outcome", "doubt"),
    [(GKE, "ok", ""), (AKS, "blocks", "it depends on the zone in which AKS")],
)
async def test_pods_that_are_tied_to_a_zone(provider, outcome, doubt):
    web = at_rest(o.deployment(2, nodeSelector={o.ZONE: "zone-x"}), "a")
    result = await upgraded(*pool(provider, "xy"), *web, ONE)
    assert (str(result.outcome), result.doubt[: len(doubt) or None]) == (outcome, doubt)


async def test_eks_adds_room_first_and_drains_one_node_at_a_time():
    full = [*pool(EKS, "xx"), *at_rest(o.deployment(4, cpu=2), "ab")]
    assert str((await upgraded(*full, ONE, pace=Pace(None, 0, 1))).outcome) == "blocks"
    assert str((await upgraded(*full, ONE)).outcome) == "ok"
    result = await upgraded(*full)
    assert (str(result.outcome), result.doubt, said(result)) == ("ok", "", [])


async def test_a_pod_that_must_return_to_its_node_fails_an_upgrade_on_eks():
    anywhere = {"tolerations": [{"operator": "Exists"}]}
    free = await upgraded(*pool(EKS, "xx"), *at_rest(o.deployment(2, **anywhere), "ab"))
    assert "returns to its cordoned node" in free.doubt
    tied = await upgraded(
        *pool(EKS, "xx"), *at_rest(o.deployment(1, nodeSelector={o.HOSTNAME: "a"}, **anywhere), "a")
    )
    assert str(tied.outcome) == "blocks"
    assert_says(said(tied)[:1], ["*may fail on *returns to its node, which EKS waits to see empty*"])


# The real Karpenter removed the emptied node, and the pods that its count of zero had held back then ran.
@pytest.mark.parametrize(("removes", "outcome"), [(True, "ok"), (False, "degrades")])
async def test_a_spread_stops_counting_a_drained_node_that_is_removed(removes, outcome):
    web = at_rest(o.deployment(5, cpu="250m", topologySpreadConstraints=[o.spread(o.HOSTNAME, 2)]), "ab")
    routes = karpenter(*web, limits={"cpu": 8}, **({"disruption": CONSOLIDATING} if removes else {}))
    assert str((await routes.drain("a")).outcome) == outcome


async def test_so_does_that_of_a_pod_which_no_new_node_could_take():
    named = {"nodeAffinity": {o.REQUIRED: o.node_terms(o.HOSTNAME, "In", "a", "b")}}
    web = o.deployment(3, cpu="250m", topologySpreadConstraints=[o.spread(o.HOSTNAME, 1)], affinity=named)
    result = await karpenter(*at_rest(web, "abb"), disruption=CONSOLIDATING).drain("a")
    assert (str(result.outcome), "Karpenter removes the nodes" in result.doubt) == ("ok", True)


async def test_no_limit_is_blamed_where_a_spread_waits_for_a_zone_that_is_down():
    nodes = [k.launched(name, zone=zone) for name, zone in zip("abc", k.ZONES, strict=True)]
    web = at_rest(o.deployment(6, cpu="1", topologySpreadConstraints=[o.spread()]), "abc")
    routes = karpenter(*web, nodes=nodes, limits={"cpu": 16})
    outage = Scenario(action=Action.OUTAGE, name="", nodes=())
    [result] = (await whatif(routes.trial(), NodeChoice(["a"]), outage, Pace(), routes.policy)).scenarios
    assert_says(said(result), ["only * of 6 replicas *: the spread over * is held back by zone-a, *"])
