"""What a scenario's certainty rests on, and the rules of untidy clusters, on the engine alone."""

from collections import Counter
from random import Random

import pytest

from tests.unit.forecast.test_drains import (
    ScenarioForecast,
    pods_among,
    random_cluster,
    scenario_of,
    today_of,
)
from tests.unit.routes import at_rest
from tests.unit.world import admission_webhook, rulings
from tools.bench.steps import steps_taken
from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of, record
from webhook.forecast.drain.dead_nodes import stops_evicting
from webhook.forecast.drain.playthrough import Playthrough
from webhook.forecast.drain.scenario import Action, Outcome
from webhook.model.storage import CSINode
from webhook.pipeline.verdict import Verdict

DRIVER, ONE = "disk.example.com", o.budget(maxUnavailable=1)
PROFILE = {"securityContext": {"seccompProfile": {"type": "Localhost", "localhostProfile": "a"}}}
SIDECAR = o.container("proxy", restartPolicy="Always", ports=[{"containerPort": 80, "hostPort": 80}])


def drain_of(*things, nodes=("a", "b"), **more):
    made = (o.node(node) if isinstance(node, str) else node for node in nodes)
    return ScenarioForecast(today_of(*made, *things), scenario_of("a", **more))


def limit(node, count, driver=DRIVER):
    return o.manifest("CSINode", node, {"drivers": [{"name": driver, "allocatable": {"count": count}}]})


def disk(name, **volume):
    claim = o.claim(name)
    claim["spec"]["volumeName"] = name
    return [o.volume(name, **volume), claim]


def with_own_disks(things):
    for pod in pods_among(things):
        pod["spec"]["volumes"] = o.mounts(name := f"data-{pod['metadata']['name']}")
        yield from disk(name)
    yield from things


@pytest.mark.parametrize(
    ("pod", "field"),
    [
        ({"volumes": [{"name": "v", "hostPath": {"path": "/a"}}]}, "volumes.hostPath"),
        ({"volumes": [{"name": "v", "csi": {"driver": "a"}}]}, "volumes.csi"),
        ({"readinessGates": [{"conditionType": "a"}]}, "readinessGates"),
        ({"hostUsers": False}, "hostUsers"),
        ({"containers": [o.container(imagePullPolicy="Never")]}, "containers.imagePullPolicy"),
        ({"initContainers": [o.container("init", **PROFILE)]}, "seccompProfile.localhostProfile"),
        ({"tolerations": [{"key": "tier", "operator": "Gt", "value": "1"}]}, "tolerations.operator"),
        ({"containers": [o.container(invented=1)]}, "containers.invented, which is newer"),
    ],
)
def test_a_field_that_is_not_modelled_is_a_named_doubt(pod, field):
    tier = o.node("c", taints=[{"key": "tier", "value": "2", "effect": "NoSchedule"}])
    forecast = drain_of(*at_rest(o.deployment(1, **pod), "a"), tier)
    assert forecast.outcome is Outcome.OK
    assert field in forecast.doubt
    assert [str(each) for each in forecast.unmodelled] == [forecast.doubt]


def test_usual_values_and_pods_that_stay_cost_no_certainty():
    usual = {"hostUsers": True, "schedulerName": "default-scheduler", "readinessGates": []}
    usual |= {
        "containers": [o.container(imagePullPolicy="Always")],
        "volumes": [{"name": "v", "emptyDir": {}}],
    }
    staying = at_rest(o.deployment(1, "other", hostUsers=False), "b")
    forecast = drain_of(*at_rest(o.deployment(1, **usual), "a"), *staying)
    assert (forecast.outcome, forecast.doubt, forecast.unmodelled) == (Outcome.OK, "", [])


def test_what_can_only_do_more_harm_leaves_a_hang_certain():
    forecast = drain_of(*at_rest(o.deployment(1, hostUsers=False), "a"), o.budget(minAvailable=1))
    assert (forecast.outcome, forecast.doubt, len(forecast.unmodelled)) == (Outcome.BLOCKS, "", 1)


def test_a_field_that_only_the_live_pod_has_is_doubted_too():
    things = at_rest(o.deployment(2), "ba")
    pods_among(things)[1]["spec"]["readinessGates"] = [{"conditionType": "injected"}]
    assert "readinessGates" in drain_of(*things).doubt


def test_fields_of_owners_volumes_and_nodes_are_doubted():
    newer = o.stateful_set(1, spec={"invented": True})
    assert "StatefulSet's field invented" in drain_of(*at_rest(newer, "a")).doubt
    mounting = at_rest(o.deployment(1, volumes=o.mounts()), "a")
    assert "volume's field iscsi" in drain_of(*mounting, *disk("data", iscsi={"lun": 0})).doubt
    assert drain_of(*mounting, *disk("data")).doubt == ""
    assert "node's field invented" in drain_of(*at_rest(o.deployment(1), "a"), o.node("c", invented=1)).doubt


def test_a_node_without_the_driver_or_with_unread_limits_is_a_doubt():
    things = [*at_rest(o.deployment(1, volumes=o.mounts()), "a"), *disk("data"), limit("a", 5)]
    assert "does not run the CSI driver" in drain_of(*things, limit("b", 5, "other")).doubt
    today = today_of(o.node("a"), o.node("b"), *things)
    today.cluster.partial.add(CSINode)
    assert "CSINode objects were not read" in ScenarioForecast(today, scenario_of("a")).doubt


@pytest.mark.parametrize(("minor", "outcome"), [(31, Outcome.OK), (32, Outcome.DEGRADES)])
def test_an_attachment_without_a_pod_takes_a_slot(minor, outcome):
    left = o.manifest("VolumeAttachment", "x", {"nodeName": "b", "source": {"persistentVolumeName": "old"}})
    things = [*at_rest(o.deployment(1, volumes=o.mounts()), "a"), *disk("data"), *disk("old"), left]
    today = today_of(o.node("a"), o.node("b"), limit("b", 1), *things)
    today.cluster.minor_version = minor
    assert ScenarioForecast(today, scenario_of("a")).outcome is outcome


def test_another_platform_is_a_doubt_until_a_sibling_runs_there():
    nodes = [o.node(name, labels={"kubernetes.io/arch": arch}) for name, arch in ("ax", "by")]
    assert "another platform (linux/y)" in drain_of(*at_rest(o.deployment(1), "a"), nodes=nodes).doubt
    assert drain_of(*at_rest(o.deployment(2), "ab"), nodes=nodes).doubt == ""


def test_a_label_that_a_budget_needs_and_no_template_sets_is_a_doubt():
    things = at_rest(o.deployment(2), "a")
    for pod in pods_among(things):
        pod["metadata"]["labels"] = pod["metadata"]["labels"] | {"role": "primary"}
    assert "selects by role" in drain_of(*things, o.budget(labels={"role": "primary"}, minAvailable=1)).doubt


def test_a_secret_that_was_not_looked_for_is_a_doubt():
    def doubt(optional):
        volumes = [{"name": "v", "secret": {"secretName": "tls", "optional": optional}}]
        return drain_of(*at_rest(o.deployment(1, volumes=volumes), "a")).doubt

    assert ('Secret "tls"' in doubt(False), doubt(True)) == (True, "")


def test_a_webhook_on_deletions_may_keep_a_pod():
    hook = admission_webhook("Validating")
    hook["webhooks"][0]["rules"][0]["operations"] = ["DELETE"]
    assert "may refuse to let a kubelet remove pods" in drain_of(*at_rest(o.deployment(1), "a"), hook).doubt


@pytest.mark.parametrize(
    ("down", "nodes", "stops"),
    [
        (2, 3, False),
        (3, 5, True),
        (3, 6, False),
        (5, 5, False),
        (11, 20, True),
        (28, 50, True),
        (40, 51, False),
    ],
)
def test_where_the_node_controller_stops_evicting(down, nodes, stops):
    assert stops_evicting(down, nodes) is stops


@pytest.mark.parametrize(("pods_on", "certain"), [("abc", True), ("ab", False)])
def test_the_first_nodes_to_die_may_be_evicted_all_the_same(pods_on, certain):
    today = today_of(*map(o.node, "abcde"), *at_rest(o.deployment(len(pods_on)), pods_on))
    forecast = ScenarioForecast(today, scenario_of(*"abc", action=Action.OUTAGE))
    assert (forecast.outcome, not forecast.doubt) == (Outcome.DEGRADES, certain)


@pytest.mark.parametrize(
    ("label", "doubt"),
    [
        ("eks.amazonaws.com/nodegroup", "EKS has a procedure of its own, which --provider eks"),
        ("kubernetes.azure.com/cluster", "AKS has a procedure of its own, which --provider aks"),
        ("pool", ""),
    ],
)
@pytest.mark.parametrize(("surge", "outcome"), [(0, Outcome.BLOCKS), (1, Outcome.OK)])
def test_a_clouds_own_procedure_withdraws_good_and_bad_news(label, doubt, surge, outcome):
    nodes = [o.node(name, labels={label: "x"}) for name in "ab"]
    things = [*at_rest(o.deployment(2, cpu=4), "ab"), o.budget(minAvailable=2 - surge)]
    forecast = drain_of(*things, nodes=nodes, action=Action.UPGRADE, surge=surge, max_unavailable=1 - surge)
    assert (forecast.outcome, forecast.doubt[: len(doubt) or None]) == (outcome, doubt)


@pytest.mark.parametrize(("label", "interrupted"), [("eks.amazonaws.com/nodegroup", 0), ("pool", 1)])
def test_eks_drains_one_node_at_a_time_whatever_it_adds(label, interrupted):
    today = today_of(*(o.node(name, labels={label: "x"}) for name in "ab"), *at_rest(o.deployment(4), "ab"))
    upgrade = scenario_of("a", "b", action=Action.UPGRADE, surge=2, max_unavailable=0)
    assert len(ScenarioForecast(today, upgrade).interrupted) == interrupted


def test_a_pod_that_tolerates_the_cordon_may_fail_an_upgrade():
    things = at_rest(o.deployment(1, tolerations=[{"operator": "Exists"}]), "a")
    assert (
        "tolerates the cordon" in drain_of(*things, action=Action.UPGRADE, surge=1, max_unavailable=0).doubt
    )


def untidy_cluster(random):
    things, names = random_cluster(random)
    things = (
        [*with_own_disks(things), *(limit(name, random.randint(1, 4)) for name in names)]
        if random.random() < 0.5
        else things
    )
    if random.random() < 0.5:
        client = {"service": {"namespace": "shop", "name": "gate"}}
        spared = {"matchExpressions": [{"key": "app", "operator": "NotIn", "values": [random.choice("ax")]}]}
        hook = admission_webhook(clientConfig=client, objectSelector=spared)
        hook["metadata"]["creationTimestamp"] = "2020-01-01T00:00:00Z"
        things += [o.manifest("Service", "gate", {"selector": {"app": "a"}}), hook]
        for pod in pods_among(things):
            pod["metadata"]["creationTimestamp"] = "2021-01-01T00:00:00Z"
    if random.random() < 0.3:
        things[next(at for at, thing in enumerate(things) if thing["kind"] == "Node")]["status"][
            "conditions"
        ][0]["status"] = "Unknown"
    return things, names[1:]


@pytest.mark.parametrize("action", Action)
def test_no_order_of_events_contradicts_a_proof_on_an_untidy_cluster(action):
    proven = Counter()
    for seed in range(150):
        things, names = untidy_cluster(random := Random(seed))
        today, scenario = (
            today_of(*things),
            scenario_of(*random.sample(names, random.randint(1, 2)), action=action),
        )
        forecast = ScenarioForecast(today, scenario)
        best, worst, _ = forecast.range
        proven[best] += best == worst
        waiting = [
            move
            for backlog in today.backlogs({"shop"}, nodes_join=action is Action.UPGRADE)
            for move in backlog.moves
        ]
        for play in range(6):
            played = Playthrough(today, scenario, waiting, play, nodes_scored=1 + 49 * (play < 2)).play()
            assert best <= played.outcome <= worst, seed
    assert proven.total() > 50
    assert len(+proven) > 1


@pytest.mark.parametrize("shape", ["attach limits", "a dead node in ten"])
def test_ten_times_the_cluster_costs_no_more_than_thirteen_times_as_much(shape):
    def cost(count):
        names = [f"n{number}" for number in range(count)]
        things = [*map(o.node, names), *(limit(name, 8) for name in names)]
        for at in range(count):
            app = at_rest(o.stateful_set(2, f"app-{at}", cpu="100m"), [names[at], names[at - 1]])
            things += [
                *with_own_disks(app),
                o.budget(f"app-{at}", labels={"app": f"app-{at}"}, maxUnavailable=2),
            ]
        for node in things[:count:10] if shape != "attach limits" else ():
            node["status"]["conditions"][0]["status"] = "Unknown"
        today = today_of(*things)
        each = (ScenarioForecast(today, scenario_of(name), 2000, most_waiting=0) for name in names)
        return steps_taken(lambda: [forecast.doubt for forecast in each])

    assert cost(100) <= 13 * cost(10)


@pytest.mark.parametrize(
    ("policy", "verdict"), [("mode: deny", Verdict.WARN), ("checks: {unschedulable: deny}", Verdict.DENY)]
)
@pytest.mark.parametrize(
    "things",
    [
        [o.deployment(2, initContainers=[SIDECAR])],
        [o.deployment(1, volumes=o.mounts()), *disk("data"), limit("a", 0)],
        [
            o.deployment(1, volumes=o.mounts()),
            disk("data")[1],
            o.volume("data") | {"metadata": {"name": "data", "labels": {o.ZONE: "y"}}},
        ],
    ],
    ids=["a sidecar's port", "an attach limit", "a zone label"],
)
def test_a_newly_modelled_limit_denies_only_where_the_policy_names_the_check(things, policy, verdict):
    new, *stored = things
    cluster = cluster_of(o.manifest("Namespace", "shop"), o.node("a", "z"), *stored)
    cluster.minor_version = 34
    [ruling] = rulings(cluster, record(new), policy=policy)
    assert (ruling.finding.check, ruling.verdict) == ("unschedulable", verdict)


def scratch_class(**more):
    late = {"provisioner": DRIVER, "volumeBindingMode": "WaitForFirstConsumer"}
    return o.manifest("StorageClass", "disk", **late | more)


CLAIM_LIMIT = {"limits": [{"type": "PersistentVolumeClaim", "max": {"storage": "9Gi"}}]}


@pytest.mark.parametrize(
    ("things", "spec", "certain"),
    [
        ([scratch_class()], {}, True),
        ([scratch_class(), o.quota({"pods": 9})], {}, True),
        ([scratch_class()], {"dataSource": {"kind": "VolumeSnapshot", "name": "seed"}}, False),
        ([scratch_class(volumeBindingMode="Immediate")], {}, False),
        ([scratch_class(provisioner="example.com/not-installed")], {}, False),
        ([scratch_class(), o.quota({"requests.storage": "9Gi"})], {}, False),
        ([scratch_class(), o.manifest("LimitRange", "claims", spec=CLAIM_LIMIT)], {}, False),
    ],
)
def test_an_ephemeral_volume_is_a_doubt_if_anything_could_withhold_the_next_one(things, spec, certain):
    volume = {"name": "scratch", "ephemeral": {"volumeClaimTemplate": {"spec": o.claim()["spec"] | spec}}}
    web = at_rest(o.deployment(1, volumes=[volume]), "a")
    forecast = drain_of(*web, *things, limit("a", 9), limit("b", 9))
    assert (forecast.outcome, "volumes.ephemeral" not in forecast.doubt) == (Outcome.OK, certain)
    assert bool(forecast.doubt) != certain


@pytest.mark.parametrize(
    ("free", "best", "worst"),
    [
        ((3, 0), Outcome.OK, Outcome.OK),
        ((2, 1), Outcome.OK, Outcome.DEGRADES),
        ((2, 0), Outcome.DEGRADES, Outcome.DEGRADES),
    ],
)
def test_the_example_in_the_architecture(free, best, worst):
    nodes = [o.node(name, cpu=cpu) for name, cpu in zip("abc", (3, *free), strict=True)]
    pods = [*at_rest(o.deployment(1, "api", cpu="2"), "a"), *at_rest(o.deployment(1, cpu="1"), "a")]
    forecast = drain_of(*pods, nodes=nodes)
    assert (*forecast.range[:2], not forecast.doubt) == (best, worst, best is worst)


@pytest.mark.parametrize(
    ("evicted", "excess", "certain"), [(1, 1, True), (2, 1, False), (3, 2, True), (4, 2, False)]
)
def test_a_quota_that_admits_some_replacements_may_let_in_as_many_more(evicted, excess, certain):
    pods = at_rest(o.deployment(evicted + 1, cpu="100m"), ["b", *["a"] * evicted])
    forecast = drain_of(*pods, o.quota({"pods": evicted + 1 - excess}))
    assert (forecast.outcome, "recount" in forecast.doubt) == (Outcome.DEGRADES, not certain)
    assert certain == (not forecast.doubt)
