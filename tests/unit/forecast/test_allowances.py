"""What today's allowances and proven losses settle, and what they must leave open."""

from collections import Counter
from datetime import UTC, datetime
from random import Random

import pytest

from tests.unit.forecast.test_drains import (
    NOW,
    ScenarioForecast,
    fail_readiness,
    pods_among,
    scenario_of,
    today_of,
)
from tests.unit.routes import at_rest
from tests.unit.world import running
from tools.sandbox import objects as o
from webhook.forecast.drain.playthrough import Playthrough
from webhook.forecast.drain.scenario import Action, Outcome

OK, DEGRADES, BLOCKS = Outcome
GATED = {"readinessGates": [{"conditionType": "a"}]}
GADGET = {"apiVersion": "example.com/v1", "kind": "Gadget", "metadata": {"name": "db", "uid": "db"}}
BARE = running("bare", "a", "bare")


def drain_of(*things, nodes="abc", **more):
    made = (o.node(node) if isinstance(node, str) else node for node in nodes)
    return ScenarioForecast(today_of(*made, *things), scenario_of("a", force=True, **more))


def job_on(*nodes, **spec):
    job = o.job(len(nodes), "task", spec=spec)
    job["metadata"]["uid"] = "task"
    return [job, *(running(f"task-{node}", node, "task", owner=job) for node in nodes)]


@pytest.mark.parametrize(("pods_on", "certain"), [("abc", True), ("aab", False)])
def test_a_pod_in_doubt_can_hang_a_drain_only_if_its_budget_waits_for_it(pods_on, certain):
    forecast = drain_of(BARE, *at_rest(o.deployment(3, **GATED), pods_on), o.budget(maxUnavailable=1))
    assert (forecast.outcome, not forecast.doubt) == (DEGRADES, certain)


def test_in_an_upgrade_any_budget_may_have_to_wait():
    things = (BARE, *at_rest(o.deployment(3, **GATED), "abc"), o.budget(maxUnavailable=1))
    assert "readinessGates" in drain_of(*things, action=Action.UPGRADE).doubt


@pytest.mark.parametrize(("blocker", "outcome"), [([BARE], DEGRADES), ([o.budget(minAvailable=1)], BLOCKS)])
def test_a_doubt_about_one_pod_leaves_what_is_proven_of_another_under_the_same_quota(blocker, outcome):
    things = [running("db-0", "a", "db", owner=GADGET), *at_rest(o.deployment(1), "a"), *blocker]
    forecast = drain_of(*things, o.quota({"pods": 1}))
    assert (forecast.outcome, forecast.doubt) == (outcome, "")


def test_a_shut_budget_is_no_proof_while_a_scale_down_may_remove_the_pod():
    things = at_rest(o.deployment(2), "ab")
    for owner in things[:2]:
        owner["spec"] = owner["spec"] | {"replicas": 1}
    assert "scaling down" in drain_of(*things, o.budget(minAvailable=2)).doubt


@pytest.mark.parametrize(("victim", "worst"), [(0, BLOCKS), (10, DEGRADES)])
def test_a_preemption_may_spend_only_the_budget_of_pods_that_it_outranks(victim, worst):
    urgent = at_rest(o.deployment(1, "urgent", cpu=4, priority=10), "a")
    things = [*urgent, *at_rest(o.deployment(2, cpu="0", priority=victim), "ab"), o.budget(maxUnavailable=1)]
    filler = at_rest(o.deployment(1, "filler", cpu=4), "b")
    assert drain_of(BARE, *things, *filler, nodes="ab").range.worst is worst


def test_an_upgrade_may_preempt_the_pod_that_a_shut_budget_holds_on_a_later_node():
    urgent = at_rest(o.deployment(1, "urgent", cpu=3, priority=10), "a")
    held = [*at_rest(o.deployment(1, cpu=3), "b"), o.budget(minAvailable=1)]
    today = today_of(o.node("a"), o.node("b"), *urgent, *held)
    forecast = ScenarioForecast(today, scenario_of("a", "b", action=Action.UPGRADE))
    assert (forecast.outcome, forecast.range[:2]) == (OK, (OK, BLOCKS))


@pytest.mark.parametrize(("priority", "best"), [(0, BLOCKS), (10, OK)])
def test_a_pod_may_fit_in_what_another_pods_victim_leaves(priority, best):
    urgent = at_rest(o.deployment(1, "urgent", cpu=1, priority=priority), "a")
    web = [*at_rest(o.deployment(2, cpu=1), "aa"), o.budget(maxUnavailable=1)]
    filler = at_rest(o.deployment(1, "filler", cpu=4), "b")
    assert drain_of(*urgent, *web, *filler, nodes="ab").range.best is best


@pytest.mark.parametrize(("priority", "best"), [(0, BLOCKS), (10, DEGRADES)])
def test_a_pod_may_take_the_quota_that_another_pods_victim_frees(priority, best):
    urgent = at_rest(o.deployment(1, "urgent", cpu=4, priority=priority), "a")
    for thing in urgent:
        thing["metadata"]["namespace"] = "other"
    web = [*at_rest(o.deployment(2, cpu="0"), "aa"), o.budget(maxUnavailable=1), o.quota({"pods": 2})]
    filler = at_rest(o.deployment(1, "filler", cpu=4), "b")
    assert drain_of(*urgent, *web, *filler, nodes="ab").range.best is best


@pytest.mark.parametrize(("cpu", "worst"), [(1, DEGRADES), (3, BLOCKS)])
def test_a_pod_that_may_not_be_made_is_searched_both_ways(cpu, worst):
    web = [*at_rest(o.deployment(2, cpu=1, affinity=o.apart("web")), "aa"), o.budget(maxUnavailable=1)]
    nodes = [o.node("a", cpu=16), o.node("b", cpu=3), o.node("c", cpu=3)]
    rivals = [running(f"db-{n}", "a", "db", owner=GADGET, cpu=cpu) for n in range(2)]
    assert drain_of(BARE, *web, *rivals, nodes=nodes).range[:2] == (DEGRADES, worst)


def test_a_pod_that_may_not_be_made_is_never_certain_to_come_back():
    rivals = [running("db-0", "a", "db", owner=GADGET, cpu=3), *at_rest(o.deployment(1, cpu=3), "a")]
    assert drain_of(*rivals, nodes=[o.node("a", cpu=8), "b", "c"]).range[:2] == (OK, DEGRADES)


@pytest.mark.parametrize(("other_zone", "span"), [("z1", (OK, OK)), ("z2", (BLOCKS, BLOCKS))])
def test_the_search_follows_the_zone_label_that_a_new_pod_gets(other_zone, span):
    things = at_rest(o.deployment(2), "aa")
    for pod in pods_among(things):
        pod["metadata"]["labels"] = pod["metadata"]["labels"] | {o.ZONE: "z1"}
    zonal = o.budget(labels={"app": "web", o.ZONE: "z1"}, minAvailable=1)
    assert drain_of(*things, zonal, nodes=[o.node("a", "z1"), o.node("b", other_zone)]).range[:2] == span


def test_a_job_fails_though_the_pod_that_is_evicted_was_not_ready():
    things = job_on("a", "b", backoffLimit=0)
    fail_readiness(things[1])
    forecast = drain_of(*things)
    assert (forecast.outcome, [(each.ready, each.wanted) for each in forecast.stranded]) == (
        DEGRADES,
        [(0, 2)],
    )


@pytest.mark.parametrize("ready", [True, False])
@pytest.mark.parametrize(("action", "limit"), [("Ignore", 0), ("FailJob", 6)])
def test_no_search_settles_a_job_whose_end_depends_on_an_exit_code(action, limit, ready):
    rule = {"action": action, "onExitCodes": {"operator": "In", "values": [42]}}
    things = job_on("a", backoffLimit=limit, podFailurePolicy={"rules": [rule]})
    if not ready:
        fail_readiness(things[1])
    assert drain_of(*things).range[:2] == (OK, DEGRADES)


@pytest.mark.parametrize(("deleted", "certain"), [(NOW - 3601, True), (NOW - 3599, False)])
def test_a_finalizer_is_a_certain_hang_once_it_has_stayed_for_an_hour(deleted, certain):
    pod = running("bare", "a", "bare")
    stamp = datetime.fromtimestamp(deleted, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    pod["metadata"] |= {"deletionTimestamp": stamp, "finalizers": ["example.com/keep"]}
    forecast = drain_of(pod)
    assert (forecast.outcome, not forecast.doubt) == (BLOCKS, certain)


def test_a_pod_under_two_budgets_is_a_certain_hang_without_any_search():
    things = [*at_rest(o.deployment(2), "ab"), o.budget(maxUnavailable=1), o.budget("again", minAvailable=0)]
    things.remove(next(pod for pod in pods_among(things) if pod["spec"]["nodeName"] == "b"))
    today = today_of(o.node("a"), o.node("b", cpu=0), *things)
    assert ScenarioForecast(today, scenario_of("a"), 0).range[:2] == (BLOCKS, BLOCKS)


@pytest.mark.parametrize(
    ("taint", "deleted", "labels", "certain"),
    [
        ("unreachable", "2020-01-01T00:00:00Z", {}, True),
        ("unreachable", "2999-01-01T00:00:00Z", {}, False),
        ("not-ready", "2020-01-01T00:00:00Z", {}, False),
        ("unreachable", "2020-01-01T00:00:00Z", {"karpenter.sh/nodepool": "a"}, False),
    ],
)
def test_a_dead_node_is_a_certain_hang_once_it_has_failed_to_stop_a_pod(taint, deleted, labels, certain):
    node = o.node("a", labels=labels, taints=[{"key": f"node.kubernetes.io/{taint}", "effect": "NoExecute"}])
    node["status"]["conditions"][0]["status"] = "Unknown"
    pod = running("bare", "a", "bare")
    pod["metadata"]["deletionTimestamp"] = deleted
    forecast = drain_of(pod, nodes=[node, "b"])
    assert (forecast.outcome, not forecast.doubt) == (BLOCKS, certain)


def contended_cluster(random):
    """Nodes of 4 cpu that are nearly full, with priorities, spreads, Jobs, budgets and perhaps a quota."""
    names = [f"n{number}" for number in range(random.randint(3, 4))]
    things, free = [o.node(name, f"z{at % 2}") for at, name in enumerate(names)], dict.fromkeys(names, 4)
    for app in "abc"[: random.randint(2, 3)]:
        cpu, nodes = random.choice([1, 1, 2]), []
        for _ in range(random.randint(1, 3)):
            if room := [name for name in names if free[name] >= cpu]:
                nodes.append(random.choice(room))
                free[nodes[-1]] -= cpu
        spread = [o.spread(random.choice([o.ZONE, o.HOSTNAME]), 1, app)] * (random.random() < 0.3)
        pod = {"cpu": cpu, "priority": random.choice([0, 0, 10]), "topologySpreadConstraints": spread}
        things += at_rest(random.choice([o.deployment, o.stateful_set])(len(nodes), app, **pod), nodes)
        if random.random() < 0.7:
            spec = random.choice([{"maxUnavailable": 1}, {"maxUnavailable": 2}, {"minAvailable": 1}])
            things.append(o.budget(app, labels={"app": app}, **spec))
    if random.random() < 0.3:
        things.append(running("db-0", random.choice(names), "db", owner=GADGET, cpu="0"))
    if random.random() < 0.3:
        things += job_on(random.choice(names), backoffLimit=random.choice([0, 6]))
    if random.random() < 0.3:
        things.append(o.quota({"pods": len(list(pods_among(things))) - random.choice([0, 1])}))
    return things, names


def proofs_hold(seeds):
    proven = Counter()
    for seed in seeds:
        things, names = contended_cluster(random := Random(seed))
        action = Action.UPGRADE if seed % 3 == 0 else Action.DRAIN
        nodes = random.sample(names, random.randint(1, 2))
        today, scenario = today_of(*things), scenario_of(*nodes, action=action)
        best, worst, _ = ScenarioForecast(today, scenario).range
        proven[best] += best == worst
        for play in range(6):
            played = Playthrough(today, scenario, [], play, nodes_scored=1 + 49 * (play < 2)).play()
            assert best <= played.outcome <= worst, seed
    return proven


def test_no_order_of_events_contradicts_a_proof_on_a_contended_cluster():
    assert min(map(proofs_hold(range(150)).__getitem__, Outcome)) > 10
