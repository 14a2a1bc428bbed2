"""Drains and outages among dead nodes, finalizers, Jobs and webhooks: each forecast, and what really happens."""

import pytest

from tests.e2e.whatif import forecasts, on_first_node, report_of
from tools.sandbox import drains, nodes
from tools.sandbox import objects as o
from tools.sandbox.drains import SHORT_WAIT, drain, outage, ready_pods
from tools.sandbox.rest import condition
from tools.sandbox.service_webhook import service_webhook
from tools.sandbox.session import running
from tools.sandbox.space import SandboxNamespace

pytestmark = pytest.mark.full
ONE, KEEP = o.budget(maxUnavailable=1), "example.com/keep"
STRANDED = "only * replicas * run for *: {} [pods-stranded]"


def node_of(story, name):
    return story.get("Pod", name)["spec"]["nodeName"]


def one_zone(story, count):
    names = [f"node-{number}" for number in range(1, count + 1)]
    story.create(*(o.node(name, "zone-a") for name in names))
    return names


def hold(story, name):
    story.patch("Pod", name, {"metadata": {"finalizers": [KEEP]}})
    story.kubectl("delete", "pod", name, "--wait=false")
    story.until(lambda: story.get("Pod", name)["status"]["phase"] == "Failed")
    story.rest()


def test_a_pod_that_a_finalizer_holds_hangs_the_drain(bare):
    on_first_node(bare, o.deployment(1, nodeSelector={"kubernetes.io/os": "linux"}))
    [name] = bare.names()
    hold(bare, name)
    said = f'*may hang on Pod "{name}"*the finalizer {KEEP} keeps it Terminating; repair* [drain-blocked]'
    forecasts(bare, "drain node-1", "blocks", said, certain=False)
    bare.expect_warnings("cordon node-1", said)
    assert drain(bare, ["node-1"]) == "blocks"
    bare.patch("Pod", name, {"metadata": {"finalizers": None}})
    forecasts(bare, "drain node-1", "ok")
    assert drain(bare, ["node-1"]) == "ok"


def test_a_finalizer_is_a_doubt_until_it_has_held_some_pod(story):
    story.given(o.deployment(2, finalizers=[KEEP], affinity=o.apart()), o.node("node-4"), o.node("node-5"))
    first, second = story.names()
    node = node_of(story, second)
    report = forecasts(story, f"drain {node}", "ok", certain=False)
    assert f"remove the finalizer {KEEP}" in report["notChecked"][0]["reason"]
    hold(story, first)
    forecasts(story, f"drain {node}", "blocks", f'*may hang on Pod "{second}"*{KEEP}*', certain=False)
    assert drain(story, [node]) == "blocks"


def test_pods_that_were_evicted_from_a_dead_node_hang_its_drain(bare):
    on_first_node(bare, o.deployment(1, **SHORT_WAIT))
    drains.kill(bare, ["node-1"])
    bare.rest()
    said = '*will hang on *Node "node-1" is not ready*; pass --skip-wait-for-delete-timeout=60*'
    forecasts(bare, "drain node-1", "blocks", said)
    assert drain(bare, ["node-1"]) == "blocks"
    assert drain(bare, ["node-1"], "--skip-wait-for-delete-timeout=1") == "ok"


def test_a_member_that_is_stuck_on_a_dead_node_spends_the_budget(story):
    story.given(o.stateful_set(3, affinity=o.apart(), **SHORT_WAIT), ONE, o.node("node-4"), o.node("node-5"))
    drains.kill(story, [node_of(story, "web-2")])
    story.rest()
    story.recount_budgets()
    node = node_of(story, "web-0")
    report = forecasts(story, f"drain {node}", "blocks", '*will hang on Pod "web-0"* [drain-blocked]')
    assert 'pod "web-2" stays Terminating, as Node' in report["findings"][0]["cause"]
    assert drain(story, [node]) == "blocks"


def test_a_pod_on_a_dead_node_still_repels_its_replacement_from_the_zone(bare):
    bare.create(o.node("node-1", "zone-a"), o.node("node-2", "zone-b"))
    bare.given(o.deployment(2, affinity=o.apart(key=o.ZONE), **SHORT_WAIT), ONE)
    bare.create(o.node("node-3", "zone-a"), o.node("node-4", "zone-b"))
    drains.kill(bare, ["node-1"])
    bare.rest()
    bare.recount_budgets()
    [scenario] = report_of(bare, "drain node-2")["scenarios"]
    assert scenario["outcome"] == drain(bare, ["node-2"]) == "blocks"


@pytest.mark.parametrize(("dead", "outcome"), [(2, "ok"), (3, "degrades")])
def test_the_node_controller_stops_evicting_when_most_of_a_zone_is_down(bare, dead, outcome):
    names = one_zone(bare, 5)
    spread = o.spread(o.HOSTNAME, nodeTaintsPolicy="Honor")
    bare.given(o.deployment(5, topologySpreadConstraints=[spread], **SHORT_WAIT))
    said = [STRANDED.format("no pod is evicted while 3 of a zone's 5 nodes are down; *")]
    forecasts(bare, f"outage {' '.join(names[:dead])}", outcome, *said[: dead - 2])
    assert outage(bare, names[:dead]) == outcome


def test_a_pod_on_a_dead_node_still_counts_as_an_object(story):
    story.given(o.deployment(2, affinity=o.apart(), **SHORT_WAIT), o.quota({"count/pods": 2}))
    node = story.pods()[0]["spec"]["nodeName"]
    said = STRANDED.format('ResourceQuota "q" allows count/pods=2; raise it to 3')
    forecasts(story, f"outage {node}", "degrades", said)
    assert outage(story, [node]) == "degrades"
    story.raise_quota({"count/pods": "3"})
    assert story.outcome() == (2, 2)


def test_a_pod_that_tolerates_everything_is_never_certain_to_avoid_a_dead_node(bare):
    on_first_node(bare, o.deployment(1, tolerations=[{"operator": "Exists"}]), others=[{}])
    drains.kill(bare, ["node-2"])
    assert not report_of(bare, "drain node-1")["scenarios"][0]["certain"]


def on_codes(action, operator, *values):
    return {"action": action, "onExitCodes": {"operator": operator, "values": list(values)}}


def on_disruption(action):
    return {"action": action, "onPodConditions": [{"type": "DisruptionTarget"}]}


def policy(*rules):
    return {"podFailurePolicy": {"rules": list(rules)}}


INDEXED = {"completionMode": "Indexed"}


@pytest.mark.parametrize(
    ("spec", "fact", "certain"),
    [
        ({"backoffLimit": 0} | policy(on_codes("FailJob", "In", 42)), "*backoffLimit allows 0 more", True),
        ({"backoffLimit": 0} | policy(on_codes("Ignore", "In", 42)), "*backoffLimit allows 0 more", False),
        (policy(on_codes("FailJob", "NotIn", 1)), "*matches a FailJob rule*", False),
        (policy(on_disruption("FailJob")), "*matches a FailJob rule*", True),
        ({"backoffLimit": 0} | policy(on_disruption("Count")), "*backoffLimit allows 0 more", True),
        (INDEXED | {"backoffLimitPerIndex": 0}, "*backoffLimitPerIndex allows 0 more", True),
        (
            INDEXED | {"backoffLimitPerIndex": 3} | policy(on_disruption("FailIndex")),
            "*a FailIndex rule*",
            True,
        ),
        (INDEXED | {"backoffLimitPerIndex": 1}, "", True),
        ({"backoffLimit": 0} | policy(on_disruption("Ignore"), on_codes("FailJob", "NotIn", 1)), "", True),
        (policy(on_codes("FailJob", "In", 42), on_disruption("Ignore")), "", False),
        ({"activeDeadlineSeconds": 3600}, "", False),
    ],
)
def test_each_way_in_which_an_eviction_ends_a_job(bare, spec, fact, certain):
    on_first_node(bare, o.job(1, spec=spec))
    outcome = "degrades" if fact else "ok"
    said = [STRANDED.format(f"{fact}; let it finish*")] if fact else []
    forecasts(bare, "drain node-1", outcome, *said, certain=certain)
    assert drain(bare, ["node-1"]) == outcome
    assert bool(condition(bare.get("Job", "task"), "Failed")) == bool(fact)


@pytest.mark.parametrize(("room", "outcome"), [(0, "blocks"), (1, "ok")])
def test_a_job_with_a_limit_for_each_index_keeps_its_pod_until_the_next_is_made(bare, room, outcome):
    job = o.job(1, spec=INDEXED | {"backoffLimitPerIndex": 1})
    on_first_node(bare, job, o.quota({"count/pods": 1 + room}))
    said = [
        "*may hang on *its Job keeps it Terminating until it has a successor, and *count/pods=1; raise it to 2*",
        "only 0 of 1 replicas*",
    ]
    forecasts(bare, "drain node-1", outcome, *said[: 2 - 2 * room], certain=bool(room))
    assert drain(bare, ["node-1"]) == outcome
    forecasts(bare, "drain node-1", outcome, *["*may hang on *its Job keeps it*"][room:], certain=bool(room))
    bare.raise_quota({"count/pods": "2"})
    bare.until(lambda: [pod["spec"].get("nodeName") != "node-1" for pod in bare.list("Pod")] == [True])


def test_a_job_that_fails_takes_its_other_pods_past_their_budget(bare):
    on_first_node(bare, o.job(2, "web", spec={"backoffLimit": 0}), o.budget(minAvailable=1))
    forecasts(bare, "drain node-1", "degrades", "only 0 of 2 replicas will run *")
    assert drain(bare, ["node-1"]) == "degrades"


def test_a_work_queue_job_makes_no_pod_after_its_first_success(bare):
    on_first_node(bare, o.job(2, spec={"completions": None}))
    bare.script("complete", bare.names("task")[0])
    bare.until(lambda: bare.get("Job", "task")["status"].get("succeeded"))
    forecasts(bare, "drain node-1", "degrades", STRANDED.format("a Job without completions makes no pod*"))
    bare.kubectl("drain", "node-1")
    bare.until(lambda: condition(bare.get("Job", "task"), "Complete"))
    assert not bare.pods("task")


def test_a_webhook_that_gates_its_own_only_pod(bare):
    on_first_node(bare, o.deployment(1, "gate"))
    with service_webhook(bare, "gate"):
        said = STRANDED.format("webhook * refuses even its own pods while none is ready; exempt*")
        forecasts(bare, "drain node-1", "degrades", said, certain=False)
        assert drain(bare, ["node-1"]) == "degrades"


def test_an_outage_of_both_pods_of_a_webhook_strands_all_that_it_gates(story):
    story.given(o.deployment(2, "gate", affinity=o.apart("gate"), **SHORT_WAIT))
    first, second = (pod["spec"]["nodeName"] for pod in story.pods("gate"))
    story.only_on(first)
    story.given(o.deployment(1, **SHORT_WAIT))
    story.only_on("node-1", "node-2", "node-3")
    with service_webhook(story, "gate"):
        forecasts(story, f"outage {first}", "ok")
        report = report_of(story, f"outage {first} {second}")
        [scenario] = report["scenarios"]
        assert (scenario["outcome"], scenario["certain"]) == ("degrades", True)
        assert {f["name"] for f in report["findings"] if f["check"] == "pods-stranded"} == {"gate", "web"}
        assert outage(story, [first, second]) == "degrades"
        assert not ready_pods(story)


@pytest.mark.parametrize("cure", ["a budget", "an exemption", "failing open"])
def test_a_webhook_that_can_come_back_costs_a_drain_nothing(bare, cure):
    budgets = [o.budget(labels={"app": "gate"}, maxUnavailable=1)] * (cure == "a budget")
    on_first_node(bare, o.deployment(1 + len(budgets), "gate"), o.deployment(1), *budgets)
    settings = {
        "a budget": {},
        "an exemption": {
            "objectSelector": {"matchExpressions": [{"key": "app", "operator": "NotIn", "values": ["gate"]}]}
        },
        "failing open": {"failurePolicy": "Ignore"},
    }
    with service_webhook(bare, "gate", **settings[cure]):
        forecasts(bare, "drain node-1", "ok")
        assert drain(bare, ["node-1"]) == "ok"


def test_every_blocker_of_a_node_is_reported_at_once(bare):
    pinned = o.deployment(1, nodeSelector={o.ZONE: "zone-a"})
    on_first_node(bare, o.pod("bare", "bare"), pinned, o.budget(minAvailable=1), o.deployment(1, "held"))
    [held] = bare.names("held")
    hold(bare, held)
    said = [
        finding["cause"]
        for finding in report_of(bare, "drain node-1")["findings"]
        if finding["check"] == "drain-blocked"
    ]
    for words in (
        "it has no controller",
        KEEP,
        "lets none of 1 healthy pod go",
        "its replacement would not run",
    ):
        assert sum(words in line for line in said) == 1, said
    assert len(report_of(bare, "upgrade node-1")["findings"]) >= 3
    bare.delete("Pod", "bare")
    bare.patch("Pod", held, {"metadata": {"finalizers": None}})
    bare.create(o.node("node-4", "zone-a"))
    bare.patch("Deployment", "web", {"spec": {"replicas": 2}})
    assert drain(bare, ["node-1"]) == "ok"


def test_a_stateful_set_without_a_rolling_update_block_restores_its_old_template_before_1_37(story):
    spec = {"updateStrategy": {"type": "RollingUpdate"}}
    story.given(o.stateful_set(3, parallel=True, spec=spec, affinity=o.apart()), o.node("node-4"))
    story.kubectl("set", "image", "statefulset/web", "app=sandbox/missing")
    story.until(lambda: story.get("StatefulSet", "web")["status"].get("currentReplicas") == 2)
    story.rest()
    node = node_of(story, "web-0")
    [scenario] = report_of(story, f"drain {node}")["scenarios"]
    assert scenario["outcome"] == drain(story, [node]) == ("ok" if story.sandbox.minor < 37 else "degrades")


@pytest.mark.parametrize("kind", ["ConfigMap", "Secret"])
def test_a_running_pod_outlives_what_its_replacement_needs(bare, kind):
    needs = {
        "ConfigMap": {"volumes": [{"name": "settings", "configMap": {"name": "app"}}]},
        "Secret": {
            "containers": [
                o.container(env=[{"name": "A", "valueFrom": {"secretKeyRef": {"name": "app", "key": "a"}}}])
            ]
        },
    }
    on_first_node(bare, o.manifest(kind, "app"), o.deployment(1, **needs[kind]))
    forecasts(bare, "drain node-1", "ok")
    bare.delete(kind, "app")
    forecasts(
        bare, "drain node-1", "degrades", STRANDED.format(f'its new pods need {kind} "app", *; create it')
    )
    forecasts(bare, "drain node-1", "ok", manifests=[o.manifest(kind, "app")])
    bare.kubectl("drain", "node-1")
    bare.until(lambda: '"app" not found' in f"{bare.list('Event')}{bare.pods()}")
    assert not ready_pods(bare)
    bare.create(o.manifest(kind, "app"))
    bare.until(lambda: ready_pods(bare))


def test_a_budget_that_selects_by_the_zone_that_pods_get_from_their_node():
    with running(with_features=True) as sandbox:
        space = SandboxNamespace(sandbox)
        space.given(o.node("node-1", "zone-a"), o.deployment(2))
        if o.ZONE not in space.pods()[0]["metadata"]["labels"]:
            pytest.skip("this Kubernetes has no PodTopologyLabels plugin")
        space.create(
            o.node("node-2", "zone-b"), o.budget(labels={"app": "web", o.ZONE: "zone-a"}, minAvailable=1)
        )
        space.recount_budgets()
        said = '*will hang on *a pod on Node "node-2" gets that zone as a label*'
        forecasts(space, "drain node-1", "blocks", said)
        assert drain(space, ["node-1"]) == "blocks"


def test_a_node_that_has_only_just_died_is_a_doubt_for_its_own_workloads(story):
    slow = SHORT_WAIT["tolerations"][0] | {"tolerationSeconds": 20}
    story.given(o.deployment(3, affinity=o.apart(), tolerations=[slow]), ONE)
    story.create(o.node("node-4"), o.node("node-5"), o.node("node-6"))
    story.only_on("node-6")
    story.given(o.deployment(1, "api"))
    story.only_on("node-1", "node-2", "node-3", "node-4", "node-5")
    nodes.stop_heartbeats(story, ["node-1"])
    report = forecasts(story, "drain node-2", "ok", certain=False)
    assert 'Node "node-1" is not ready' in report["scenarios"][0]["doubt"]
    forecasts(story, "drain node-6", "ok")
    story.kubectl("drain", "node-2")
    assert story.outcome() == (3, 3)


def test_a_cordon_is_silent_while_an_earlier_replacement_waits_for_a_new_node(bare):
    pool = {"karpenter.sh/nodepool": "a"}
    bare.create(*(o.node(name, labels=pool) for name in ("node-1", "node-2")))
    bare.given(o.deployment(2, cpu=3), ONE)
    assert drain(bare, ["node-1"]) == "degrades"
    bare.recount_budgets()
    bare.expect_warnings("cordon node-2")
    forecasts(bare, "drain node-2", "ok", certain=False)
    bare.create(*(o.node(name, labels=pool) for name in ("node-3", "node-4")))
    assert drain(bare, ["node-2"]) == "ok"
