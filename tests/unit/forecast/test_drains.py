"""Drains on the engine alone. What is called certain must hold however the events are ordered."""

from collections import Counter
from functools import partial
from random import Random

import pytest

from tests.unit.routes import at_rest
from tools.bench.steps import steps_taken
from tools.sandbox import objects as o
from tools.sandbox.records import NOW, cluster_of, running
from webhook.forecast.drain import forecast as engine
from webhook.forecast.drain.playthrough import Playthrough
from webhook.forecast.drain.scenario import Action, Outcome, Scenario
from webhook.pipeline.certainty import doubt_about_outcome
from webhook.pipeline.scenarios import today_in
from webhook.policy.schema import Policy

BASICS = (o.manifest("Namespace", "shop"), o.manifest("ServiceAccount", "default"))


class ScenarioForecast(engine.ScenarioForecast):
    doubt = property(doubt_about_outcome)


def today_of(*things):
    return today_in(cluster_of(*BASICS, *things), NOW, Policy())


def scenario_of(*nodes, action=Action.DRAIN, **more):
    return Scenario(action=action, name="", nodes=nodes, **more)


def random_cluster(random):
    """Nodes of 4 cpu, and workloads whose pods run where they fit."""
    names = [f"n{number}" for number in range(random.randint(3, 5))]
    things, free = [o.node(name, f"z{at % 2}") for at, name in enumerate(names)], dict.fromkeys(names, 4)
    for app in "abcd"[: random.randint(1, 4)]:
        cpu, apart, nodes = random.choice([1, 1, 2, 3]), random.random() < 0.3, []
        for _ in range(random.randint(1, 3)):
            if room := [name for name in names if free[name] >= cpu and not (apart and name in nodes)]:
                nodes.append(random.choice(room))
                free[nodes[-1]] -= cpu
        make = random.choice([o.deployment, o.deployment, o.stateful_set])
        things += at_rest(make(len(nodes), app, cpu=cpu, affinity=o.apart(app) if apart else {}), nodes)
        if random.random() < 0.5:
            spec = random.choice([{"maxUnavailable": 1}, {"maxUnavailable": 1}, {"minAvailable": 1}])
            things.append(o.budget(app, labels={"app": app}, **spec))
    return things, names


def fail_readiness(pod):
    """Makes it a pod that ran well, and has long been failing its readiness probe."""
    since = "2020-01-01T00:00:00Z"
    pod["status"] = {
        "phase": "Running",
        "conditions": [{"type": "Ready", "status": "False", "lastTransitionTime": since}],
        "containerStatuses": [{"name": "app", "ready": False, "state": {"running": {"startedAt": since}}}],
    }


def pods_among(things):
    return [thing for thing in things if thing["kind"] == "Pod"]


@pytest.mark.parametrize("unwell", [False, True], ids=["healthy", "with-an-unready-pod-or-a-quota"])
@pytest.mark.parametrize("action", Action)
def test_no_order_of_events_contradicts_a_certain_outcome(action, unwell):
    certain = Counter()
    for seed in range(120):
        things, names = random_cluster(random := Random(seed))
        if unwell and random.random() < 0.7:
            fail_readiness(random.choice(pods_among(things)))
        elif unwell:
            things.append(o.quota({"pods": len(pods_among(things)) - random.randint(0, 1)}))
        today = today_of(*things)
        scenario = scenario_of(*random.sample(names, random.randint(1, 2)), action=action)
        forecast = ScenarioForecast(today, scenario)
        if not forecast.doubt:
            certain[forecast.outcome] += 1
            plays = (
                Playthrough(today, scenario, [], play, nodes_scored=1 + 49 * (play < 2)).play()
                for play in range(8)
            )
            assert {play.outcome for play in plays} == {forecast.outcome}, seed
    assert certain.total() > 60
    assert len(certain) > 1


@pytest.mark.parametrize(("order", "outcome"), [("ab", Outcome.BLOCKS), ("ba", Outcome.OK)])
@pytest.mark.parametrize("action", [Action.DRAIN, Action.UPGRADE])
@pytest.mark.parametrize("make", [o.deployment, partial(o.stateful_set, parallel=True)])
def test_a_drain_never_reaches_the_later_node_whose_eviction_would_renew_its_budget(
    make, action, order, outcome
):
    things = [*map(o.node, "abcd"), *at_rest(make(3), "abc"), o.budget(minAvailable=2)]
    fail_readiness(pods_among(things)[1])
    forecast = ScenarioForecast(today_of(*things), scenario_of(*order, action=action))
    assert forecast.outcome is outcome
    # An upgrade is not searched node by node, so its hang is the likeliest outcome and no more.
    assert bool(forecast.doubt) == (action is Action.UPGRADE and outcome is Outcome.BLOCKS)


def test_an_outcome_that_hangs_on_the_order_is_not_certain():
    # The large pod fits only if the small one does not take the large gap first.
    today = today_of(
        o.node("a"),
        o.node("b", cpu=3),
        o.node("c", cpu=1),
        *at_rest(o.deployment(1, "small", cpu=1), ["a"]),
        *at_rest(o.deployment(1, "large", cpu=3), ["a"]),
    )
    assert "depends on the order of events" in ScenarioForecast(today, scenario_of("a")).doubt


def test_a_search_that_runs_out_of_steps_proves_nothing():
    # Each of the three fits, and any two of them do. No sum shows that the third cannot.
    apps = [thing for app in "xyz" for thing in at_rest(o.deployment(1, app, cpu=2), ["a"])]
    today = today_of(o.node("a", cpu=6), o.node("b", cpu=3), o.node("c", cpu=3), *apps)
    full, short = (ScenarioForecast(today, scenario_of("a"), steps) for steps in (200_000, 1))
    assert (full.outcome, full.doubt) == (Outcome.DEGRADES, "")
    assert (short.outcome, bool(short.doubt)) == (Outcome.DEGRADES, True)


def test_nodes_that_no_pod_can_use_leave_a_search_its_steps():
    # No bound settles this cluster, so its drain is certain only if the search ends.
    things, names = random_cluster(Random(72))
    taints = {"spec": {"taints": [{"key": "pool", "value": "gpu", "effect": "NoSchedule"}]}}
    today = today_of(*things, *(o.node(f"gpu-{number}") | taints for number in range(500)))
    assert ScenarioForecast(today, scenario_of(names[0]), 5_000).doubt == ""


def test_a_deleted_node_is_no_spread_domain_and_a_dead_one_is():
    spread = o.deployment(3, topologySpreadConstraints=[o.spread(o.HOSTNAME)])
    today = today_of(*map(o.node, "abc"), *at_rest(spread, "abc"), *at_rest(o.deployment(0, "idle")))
    assert ScenarioForecast(today, scenario_of("a", action=Action.OUTAGE)).outcome is Outcome.DEGRADES
    assert ScenarioForecast(today, scenario_of("a", action=Action.UPGRADE)).outcome is Outcome.OK


@pytest.mark.parametrize(("pods", "outcome"), [(2, Outcome.OK), (1, Outcome.DEGRADES)])
def test_a_pod_on_a_dead_node_gives_its_quota_back(pods, outcome):
    today = today_of(*map(o.node, "ab"), o.quota({"pods": pods}), *at_rest(o.deployment(2), "ab"))
    assert Playthrough(today, scenario_of("a", action=Action.OUTAGE), []).play().outcome is outcome


def daemons_on(nodes, namespace="shop", **pod):
    agent = o.daemon_set(**pod)
    agent["metadata"] |= {"uid": "DaemonSet-agent"}
    things = [agent, *(running(f"agent-{node}", node, "agent", owner=agent, **pod) for node in nodes)]
    return [moved(thing, namespace) for thing in things]


def moved(thing, namespace):
    return thing | {"metadata": thing["metadata"] | {"namespace": namespace}}


@pytest.mark.parametrize(
    ("pods", "surge", "certain"),
    [(3, 1, False), (3, 0, False), (4, 1, False), (4, 0, True), (5, 1, True), (5, 2, False), (6, 2, True)],
)
def test_an_upgrade_is_not_certain_where_a_quota_may_refuse_a_new_nodes_daemon(pods, surge, certain):
    # Four pods run. Whichever of the two workloads asks first gets what the quota has left.
    things = [*map(o.node, "abc"), *daemons_on("ab"), *at_rest(o.deployment(2), "ab")]
    today = today_of(*things, o.quota({"pods": pods}))
    upgrade = scenario_of("a", "b", action=Action.UPGRADE, surge=surge, max_unavailable=int(not surge))
    doubt = "it depends on whether a ResourceQuota in shop admits the DaemonSet pods of the new nodes"
    assert ScenarioForecast(today, upgrade).doubt == ("" if certain else doubt)
    assert ScenarioForecast(today, scenario_of("a")).doubt == ""


@pytest.mark.parametrize(("cpu", "outcome", "certain"), [(1, Outcome.OK, True), (4, Outcome.DEGRADES, False)])
def test_a_daemon_that_may_be_refused_matters_elsewhere_only_by_its_room(cpu, outcome, certain):
    agents = [
        o.manifest("Namespace", "ops"),
        moved(o.quota({"pods": 0}), "ops"),
        *daemons_on("a", "ops", cpu=1),
    ]
    today = today_of(o.node("a"), *agents, *at_rest(o.deployment(1, cpu=cpu), "a"))
    forecast = ScenarioForecast(today, scenario_of("a", action=Action.UPGRADE, surge=1, max_unavailable=0))
    assert (forecast.outcome, not forecast.doubt) == (outcome, certain)


def lacking(things, count):
    """The same objects, with a workload that wants so many more pods than it has."""
    for thing in things:
        spec = thing["spec"]
        yield thing | {"spec": spec | {"replicas": spec["replicas"] + count}} if "replicas" in spec else thing


def test_waiting_pods_that_count_as_one_load_never_change_a_certain_outcome():
    certain, summed = Counter(), 0
    for seed in range(60):
        things, names = random_cluster(random := Random(seed))
        for app in "wxyz"[: random.randint(1, 4)]:
            waiting = o.deployment(1, app, cpu=random.choice(["10m", "500m", 2]))
            things += lacking(at_rest(waiting, ["small"]), random.randint(1, 2))
        things += [o.node("small", cpu=8, taints=[{"key": "other", "effect": "NoSchedule"}])]
        things += [o.quota({"pods": random.randint(5, 20)})] * (random.random() < 0.5)
        today, scenario = today_of(*things), scenario_of(random.choice(names))
        whole, short = (ScenarioForecast(today, scenario, most_waiting=most) for most in (100, 0))
        summed += len(short.playthrough.simulation.moves) < len(whole.playthrough.simulation.moves)
        if not short.doubt:
            certain[short.outcome] += 1
            assert (whole.outcome, whole.doubt) == (short.outcome, ""), seed
    assert summed > 20
    assert len(certain) > 1


@pytest.mark.parametrize("shape", ["budgets", "anti-affinity", "unsettled", "past a quota", "one budget"])
def test_ten_times_the_cluster_costs_no_more_than_thirteen_times_as_much(shape):
    def cost(count):
        names = [f"n{number}" for number in range(count)]
        things = [*map(o.node, names), *[o.quota({"pods": 1})] * (shape == "past a quota")]
        for at in range(count):
            affinity = o.apart(f"app-{at}") if shape == "anti-affinity" else {}
            app = at_rest(
                o.deployment(2, f"app-{at}", cpu="100m", affinity=affinity), [names[at], names[at - 1]]
            )
            things += lacking(app, shape in ("unsettled", "past a quota"))
            if shape != "one budget":
                things.append(o.budget(f"app-{at}", labels={"app": f"app-{at}"}, maxUnavailable=2))
        if shape == "one budget":
            # Its controller has yet to count it.
            things.append(o.budget(metadata={"generation": 1}, maxUnavailable=2))
            things[-1]["spec"]["selector"] = {}
        today = today_of(*things)
        each = (ScenarioForecast(today, scenario_of(name), most_waiting=5) for name in names)
        return steps_taken(lambda: [(forecast.outcome, forecast.doubt) for forecast in each])

    assert cost(80) <= 13 * cost(8)


@pytest.mark.parametrize("action", [Action.DRAIN, Action.UPGRADE])
def test_leaving_out_the_pods_that_are_proven_harmless_changes_no_harm(action, monkeypatch):
    monkeypatch.setattr(engine, "_MOST_PODS_PLAYED", 0)
    shortened = 0
    for seed in range(60):
        things, names = random_cluster(random := Random(seed))
        things += [*(o.node(f"spare-{n}", f"z{n % 2}", cpu=32) for n in range(5)), o.budget(maxUnavailable=0)]
        things += at_rest(o.deployment(2, cpu="1m"), random.sample(names, 2))
        today, scenario = today_of(*things), scenario_of(*names, action=action)
        whole, part = (ScenarioForecast(today, scenario, plays_all=every) for every in (True, False))
        harms = [
            (
                each.outcome,
                {stuck.budgets[0][0].name for stuck in each.playthrough.stuck},
                each.playthrough.losses(),
            )
            for each in (whole, part)
        ]
        assert harms[0] == harms[1], seed
        shortened += len(part.playthrough.simulation.moves) < len(whole.playthrough.simulation.moves)
    assert shortened > 30


@pytest.mark.parametrize(("force", "worst"), [(False, Outcome.BLOCKS), (True, Outcome.OK)])
def test_a_pending_pod_without_a_controller_may_land_on_a_node_that_an_upgrade_has_yet_to_drain(force, worst):
    today = today_of(o.node("a"), o.node("b"), o.pod("bare", "bare") | {"status": {"phase": "Pending"}})
    forecast = ScenarioForecast(today, scenario_of("a", "b", action=Action.UPGRADE, force=force))
    assert (forecast.range.best, forecast.range.worst) == (Outcome.OK, worst)
