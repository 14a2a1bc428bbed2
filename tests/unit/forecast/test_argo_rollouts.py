"""An Argo Rollout's steps, and how the index takes up its ReplicaSets. `make test-full` has the real controller."""

import pytest

from tests.unit.routes import Routes
from tests.unit.world import said
from tests.wording import assert_says
from tools.sandbox import objects as o
from tools.sandbox.argo_rollouts import BLUE_GREEN, ROUTED, rollout
from tools.sandbox.records import cluster_of, record, running
from webhook.checks.base.change import Writer
from webhook.kube.mirror import IndexSink
from webhook.model.workloads.replica_set import ReplicaSet
from webhook.model.workloads.rollout import Rollout

HASH = "rollouts-pod-template-hash"
DYNAMIC = ROUTED | {"dynamicStableScale": True}


def canary(*steps, **more):
    return {"canary": {"steps": [{"setWeight": s} if isinstance(s, int) else s for s in steps], **more}}


def live(web, stable, new=0, **status):
    """The Rollout with its status, and then its sets and their pods."""
    hashes = {"stableRS": "old", "currentPodHash": "new" if new else "old", "observedGeneration": "0"}
    things = [web | {"status": hashes | status}]
    owner = web | {"metadata": {"name": "web", "uid": "Rollout-web"}}
    for name, size in {"old": stable, "new": new}.items():
        metadata = o.owned_by(owner) | {"uid": f"rs-{name}"}
        spec = {
            "replicas": size,
            "selector": o.selector("web"),
            "template": o.template("web", labels={HASH: name}),
        }
        replica_set = o.manifest("ReplicaSet", f"web-{name}", spec, metadata=metadata)
        pods = [running(f"{name}-{n}", "n", owner=replica_set, labels={HASH: name}) for n in range(size)]
        things += [replica_set, *pods] * bool(size)
    return things


def with_image(web):
    return web | {"spec": web["spec"] | {"template": o.template("web", image="nginx:2")}}


@pytest.mark.parametrize(
    ("replicas", "strategy", "sizes"),
    [
        (3, BLUE_GREEN, [(3, 3)]),
        (10, canary(30), []),
        (4, canary(20), [(4, 1)]),
        (4, canary(20, maxSurge=0), []),
        (1, canary(50), [(1, 1)]),
        (10, canary(25, **ROUTED), [(10, 3), (10, 10)]),
        (4, canary({"setCanaryScale": {"replicas": 6}}, 10, **ROUTED), [(4, 6), (4, 6), (4, 4)]),
        (10, canary(5, minPodsPerReplicaSet=2, **ROUTED), [(10, 2), (10, 10)]),
        (10, canary(20, 50, **DYNAMIC), [(10, 2), (8, 5), (5, 10)]),
    ],
)
def test_the_pods_that_each_step_holds(replicas, strategy, sizes):
    assert [overlap[:2] for overlap in record(rollout(replicas, strategy)).overlaps()] == sizes


@pytest.mark.parametrize(
    ("strategy", "peak", "step"),
    [
        (BLUE_GREEN, 20, "blue-green needs 10 new pods beside 10"),
        (canary(20, 50, **DYNAMIC), 15, "its promotion"),
    ],
)
def test_an_update_is_judged_at_its_peak(strategy, peak, step):
    web, *rest = live(rollout(10, strategy), 10)
    for pods, expected in ((peak, []), (11, [f"the rollout cannot finish*: {step} *; raise it to {peak} *"])):
        cluster = cluster_of(o.node("n"), o.quota({"pods": pods}), web, *rest)
        assert_says(said(cluster, with_image(web), web), expected)


def test_a_scale_in_mid_rollout_grows_both_sets():
    web, *rest = live(rollout(4, canary(25, {"pause": {}}, **ROUTED)), 4, 1, currentStepIndex=1)
    cluster = cluster_of(o.node("n"), o.quota({"pods": 10}), web, *rest)
    for replicas, expected in (
        (5, []),
        (6, ["*its promotion needs 6 new pods beside 6 old*raise it to 12 *"]),
    ):
        assert_says(said(cluster, web | {"spec": web["spec"] | {"replicas": replicas}}, web), expected)


@pytest.mark.parametrize(
    ("at", "expected"),
    [(0, ["the rollout cannot finish*: step 1 needs 1 new pod beside 7 old*"]), (1, []), (2, [])],
)
def test_only_a_step_that_sets_a_size_waits_for_its_pods(at, expected):
    strategy = canary(5, {"pause": {}}, {"analysis": {"templates": []}})
    web, *rest = live(rollout(6, strategy), 6, 1, currentStepIndex=at)
    cluster = cluster_of(o.node("n"), o.quota({"pods": 7}), web, *rest)
    assert_says(said(cluster, web | {"spec": web["spec"] | {"replicas": 7}}, web), expected)


def test_a_change_in_mid_rollout_may_be_a_rollback_and_an_aborted_one_needs_no_peak():
    web, *rest = live(rollout(3, BLUE_GREEN), 3, 1)
    cluster = cluster_of(o.node("n"), o.quota({"pods": 4}), web, *rest)
    assert said(cluster, with_image(web), web) == []
    aborted = web | {"status": web["status"] | {"abort": True}}
    assert said(cluster, aborted | {"spec": web["spec"] | {"replicas": 4}}, aborted) == []


def test_the_controllers_write_to_a_replica_set_is_not_judged_again():
    web, replica_set, *pods = live(rollout(3, BLUE_GREEN), 1)
    cluster = cluster_of(o.node("n"), o.quota({"pods": 3}), web, replica_set, *pods)
    grown = replica_set | {"spec": replica_set["spec"] | {"replicas": 3}}
    assert said(cluster, grown, replica_set, writer=Writer("system:serviceaccount:argo:rollouts")) == []


def test_a_limit_that_the_controller_will_reject_stops_no_forecast():
    web, *rest = live(rollout(2, canary(50, maxSurge="two")), 2)
    assert said(cluster_of(o.node("n"), web, *rest), with_image(web), web) == []


def test_the_controllers_own_spelling_is_no_new_template():
    stated = rollout(
        1, BLUE_GREEN, containers=[{"name": "a", "resources": {"limits": {"cpu": "0.5"}}}, {"name": "b"}]
    )
    containers = [{"name": "a", "resources": {"limits": {"cpu": "500m"}}}, {"name": "b", "resources": {}}]
    assert record(stated).has_template(record(rollout(1, BLUE_GREEN, containers=containers)).template)
    containers[0]["resources"]["limits"]["cpu"] = "1"
    assert not record(stated).has_template(record(rollout(1, BLUE_GREEN, containers=containers)).template)


@pytest.mark.parametrize("order", [1, -1])
def test_its_sets_are_revisions_only_while_the_index_holds_it(order):
    web, *rest = live(rollout(3, BLUE_GREEN), 2)
    cluster = cluster_of(*[web, *rest][::order])

    def filed():
        parent = cluster.seen(ReplicaSet, "shop")["web-old"].revision_of
        labelled = cluster.templates.matching("shop", record(web).selector)
        return parent and parent.name, set(labelled), set(cluster.unsettled["shop"])

    adopted, alone = ("web", {"Rollout-web"}, {"Rollout-web"}), (None, {"rs-old"}, set())
    assert filed() == adopted
    cluster.remove(Rollout, "shop", "web")
    assert filed() == alone
    cluster.put(record(web))
    assert filed() == adopted
    cluster.put(record(web | {"spec": {"workloadRef": {"name": "web"}}}))
    assert filed() == alone


def test_a_server_that_may_not_list_them_judges_their_sets():
    web, *rest = live(rollout(3, BLUE_GREEN), 3)
    cluster = cluster_of(*rest)
    IndexSink(cluster, Rollout).set_fault("forbidden")
    assert not cluster.unreadable
    cluster.put(record(web))
    IndexSink(cluster, Rollout).set_fault("forbidden")
    assert cluster.unreadable == {Rollout: "forbidden"}


def test_a_failing_preview_does_not_keep_the_stable_set_from_growing():
    web, *rest, preview = live(rollout(4, BLUE_GREEN), 4, 1)
    waiting = {"name": "app", "state": {"waiting": {"reason": "ImagePullBackOff"}}}
    preview["status"] = {"phase": "Pending", "containerStatuses": [waiting]}
    assert record(preview).problem
    cluster = cluster_of(o.node("n"), web, *rest, preview)
    assert said(cluster, web | {"spec": web["spec"] | {"replicas": 8}}, web) == []


@pytest.mark.parametrize(("role", "checks"), [("canary", []), ("other", ["pdb-selects-nothing"])])
async def test_a_budget_may_select_a_role_that_no_pod_has_now(role, checks):
    web = rollout(2, canary(canaryMetadata={"labels": {"role": "canary"}}))
    budget = o.budget(labels={"app": "web", "role": role}, maxUnavailable=1)
    report = await Routes(o.node("n")).check(web, budget)
    assert [result.finding.check for result in report.results] == checks
