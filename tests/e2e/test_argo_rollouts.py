"""Stories under the real Argo Rollouts controller, which is built with Go."""

import json
import subprocess
from contextlib import closing

import pytest

from tests.e2e.audits import report_of, reports
from tests.e2e.whatif import forecasts
from tests.wording import assert_says
from tools.sandbox import objects as o
from tools.sandbox.api import path_of
from tools.sandbox.argo_rollouts import BLUE_GREEN, RolloutSpace, rollout, routes, running_argo_rollouts
from tools.sandbox.space import ours

pytestmark = pytest.mark.full
CANARY = {"canary": {"steps": [{"setWeight": 50}, {"pause": {}}]}}
PREVIEW = {"blueGreen": BLUE_GREEN["blueGreen"] | {"autoPromotionEnabled": False}}
NEEDS_TWICE = (
    'the rollout cannot finish*: blue-green needs 3 new pods beside 3 old, and ResourceQuota "q" allows pods=5; '
    "raise it to 6 [rollout-blocked]"
)


@pytest.fixture(scope="module")
def cluster():
    with running_argo_rollouts() as sandbox:
        yield sandbox


@pytest.fixture
def space(cluster):
    with closing(RolloutSpace(cluster)) as own:
        own.create(o.node("node-1"), o.node("node-2"), *routes())
        yield own
    assert cluster.local.metric("shortfall_not_checked_total") == 0, cluster.local.log[-3000:]
    assert cluster.local.metric("shortfall_undecodable_objects_total") == 0, cluster.local.log[-3000:]


def applies(space, manifest, *expected):
    space.sandbox.webhook.catch_up()
    printed = space.kubectl("apply", manifests=[manifest]).stderr
    assert_says(ours(line.removeprefix("Warning: ") for line in printed.splitlines()), expected)


def fix(space, folder):
    done = space.shortfall(f"audit --write-fixes {folder}")
    assert "The fixes are enough" in done.stdout + done.stderr, done
    subprocess.run(["sh", folder / "apply.sh"], check=True, env=space.sandbox.plane.environment)


def updated(manifest):
    return json.loads(json.dumps(manifest).replace('"image": "', '"image": "new-'))


def scale(space, replicas):
    return space.warnings(
        "PATCH", path_of("Rollout", space.name, "web/scale"), {"spec": {"replicas": replicas}}
    )


def test_from_a_blue_green_that_has_no_room_to_the_fix(space, tmp_path):
    web, file, saved = rollout(3, BLUE_GREEN, cpu="0.1"), tmp_path / "web.json", tmp_path / "saved.json.gz"
    space.create(o.quota({"pods": 5}))
    applies(space, web)
    assert space.finishes()
    # The controller has written it back with amounts in its own spelling.
    applies(space, web)
    assert not space.events(type="Warning")
    assert space.shortfall(f"snapshot {saved}").returncode == 0
    for source in ("", f"--snapshot={saved}"):
        for manifest, expected in ((web, []), (updated(web), [NEEDS_TWICE])):
            file.write_text(json.dumps(manifest))
            reports(space, *expected, command=f"check -f {file} {source}")
    applies(space, updated(web), NEEDS_TWICE)
    assert not space.finishes()
    reports(space, "rollout stuck: 2 of 3 replicas updated: * [quota-exceeded]", command="why rollout/web")
    reports(space, NEEDS_TWICE)
    fix(space, tmp_path / "fixes")
    assert space.finishes()
    reports(space)


def test_a_canary_without_room_for_its_surge_is_fixed_in_its_own_field(space, tmp_path):
    web = rollout(2, {"canary": {"maxUnavailable": 0}})
    space.given(o.quota({"pods": 2}), web)
    said = "the rollout cannot finish*; set maxSurge: 0 and maxUnavailable: 1, or * [rollout-blocked]"
    applies(space, updated(web), said)
    assert not space.finishes()
    fix(space, tmp_path / "fixes")
    assert space.get("Rollout")["spec"]["strategy"] == {"canary": {"maxSurge": 0, "maxUnavailable": 1}}
    assert space.finishes()


def test_a_scale_is_forecast_made_and_never_refused(space):
    space.given(o.quota({"pods": 4}), rollout(2, CANARY))
    short = 'only 4 of 5 replicas can be created*: ResourceQuota "q" * [quota-exceeded]'
    assert "only 4 of 5" in space.shortfall("scale ro/web --replicas=5 --dry-run").stdout
    [row] = report_of(space, "headroom rollouts.argoproj.io/web")["workloads"]
    assert (row["kind"], row["capacity"]) == ("Rollout", 4)
    done = space.shortfall("scale rollout/web --replicas=3")
    assert (done.returncode, "rollout.argoproj.io/web scaled" in done.stdout) == (0, True), done
    space.sandbox.webhook.set_policy("checks: {quota-exceeded: deny}")
    try:
        assert_says(scale(space, 5), [short])
    finally:
        space.sandbox.webhook.set_policy("")
    assert space.outcome() == (4, 4)


@pytest.mark.parametrize("strategy", [CANARY, PREVIEW], ids=["canary", "blue-green"])
def test_a_pause_is_no_stall(space, strategy):
    web = rollout(2, strategy)
    space.given(web, o.budget(maxUnavailable=1))
    applies(space, updated(web))
    space.rest()
    assert space.status()["phase"] == "Paused"
    reports(space, command="audit --now")
    reports(space, command="why rollout/web")
    [real] = (budget["status"] for budget in space.recount_budgets())
    counts = f"({real['currentHealthy']} healthy, {real['desiredHealthy']} needed)"
    assert counts in space.shortfall("why pdb/pdb").stdout


def test_a_pause_that_lacks_a_pod_is_promoted_all_the_same(space):
    web = rollout(6, {"canary": {"steps": [{"setWeight": 5}, {"pause": {}}]}})
    space.given(o.quota({"pods": 7}), web)
    applies(space, updated(web))
    space.rest()
    assert (space.status()["phase"], scale(space, 7)) == ("Paused", [])
    assert space.finishes()


@pytest.mark.parametrize(
    ("strategy", "expected", "pods"),
    [(CANARY, ["it stays at 2 pods*; set its spec.paused to false [rollout-split]"], 2), (BLUE_GREEN, [], 3)],
    ids=["canary", "blue-green"],
)
def test_a_scale_under_spec_paused(space, strategy, expected, pods):
    space.given(rollout(2, strategy))
    space.patch("Rollout", "web", {"spec": {"paused": True}})
    space.rest()
    assert_says(scale(space, 3), expected)
    assert space.outcome() == (pods, pods)


def test_a_drain_names_the_rollout_and_its_fix_raises_the_count(space):
    space.cordon("node-2")
    space.given(rollout(1, CANARY), o.budget(minAvailable=1))
    space.cordon("node-2", on=False)
    forecasts(space, "drain node-1", "blocks", "*; run 2 replicas* [drain-blocked]")
    refused = space.shortfall("drain node-1")
    assert (refused.returncode, "it is a Rollout" in " ".join(refused.stdout.split())) == (1, True), refused
    assert scale(space, 2) == []
    space.rest()
    drained = space.shortfall("drain node-1")
    assert drained.returncode == 0, drained
    assert [pod["spec"]["nodeName"] for pod in space.pods()] == ["node-2"] * 2


def test_a_budget_may_select_by_a_role_that_the_controller_adds(space):
    space.given(rollout(2, {"canary": {"stableMetadata": {"labels": {"role": "stable"}}}}))
    applies(space, o.budget(labels={"role": "stable"}, maxUnavailable=1))
    reports(space)


def test_one_with_a_workload_ref_is_forecast_from_its_pods(space):
    reference = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"}
    web = o.manifest("Rollout", "web", {"replicas": 2, "workloadRef": reference, "strategy": CANARY})
    space.given(o.quota({"pods": 3}), o.deployment(0))
    applies(space, web)
    assert space.finishes()
    reports(space)
    assert_says(
        scale(space, 4), ['only 3 of 4 replicas can be created for Rollout "web": * [quota-exceeded]']
    )
    space.rest()
    reports(space, "1 of 4 replicas unavailable: * [quota-exceeded]", command="why rollout/web")
    assert "workloadRef" in space.shortfall("scale rollout/web --replicas=2").stderr


def test_a_user_who_may_not_read_rollouts_is_told_of_their_replica_sets(space):
    space.given(o.quota({"pods": 2}), rollout(3, CANARY))
    space.kubectl("create", "rolebinding", "view", "--clusterrole=view", "--user=tenant")
    for flags, kind in (("", "Rollout"), ("--as=tenant", "ReplicaSet")):
        found = report_of(space, f"audit {flags}")["findings"]
        assert [(each["kind"], each["check"]) for each in found] == [(kind, "quota-exceeded")]


def test_the_crd_may_go(space):
    """This is the last story, as it uninstalls the kind."""
    space.given(o.quota({"pods": 3}), rollout(2, CANARY), o.deployment(1, "api"))
    space.operators.clear()
    space.kubectl("delete", "crd", "rollouts.argoproj.io")
    space.until(lambda: not space.pods())
    space.until(lambda: not space.sandbox.local.metric("shortfall_objects", resource="rollouts"))
    path = path_of("Deployment", space.name, "api/scale")
    said = space.api.send(
        "PATCH", path, {"spec": {"replicas": 4}}, "application/merge-patch+json", dryRun="All"
    )
    assert "only 3 of 4" in said.headers["Warning"]
    reports(space)
    for command in ("why rollout/web", "scale ro/web --replicas=3 --dry-run"):
        assert "this cluster has no CRD for rollouts.argoproj.io" in space.shortfall(command).stderr
