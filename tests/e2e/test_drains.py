"""Each way in which a drain goes wrong: its forecast, the real `kubectl drain`, and the remedy."""

import pytest

from tests.e2e.others import eviction_webhook
from tests.e2e.whatif import forecasts, on_first_node, report_of
from tools.sandbox import drains
from tools.sandbox import objects as o
from tools.sandbox.drains import drain, ready_pods

full = pytest.mark.full
ONE = o.budget(maxUnavailable=1)
HANGS = 'the drain of Node "node-1" will hang on Pod "web-*" in space-*: '
WAITS = HANGS + 'PodDisruptionBudget "pdb" waits for a replacement, and '


def blocks_until(story, pattern, remedy):
    """The forecast, the cordon and kubectl agree that it blocks. After the remedy, all the pods come back."""
    before = ready_pods(story)
    forecasts(story, "drain node-1", "blocks", *pattern)
    story.expect_warnings("cordon node-1", *pattern)
    assert drain(story, ["node-1"]) == "blocks"
    remedy()
    story.rest()
    assert report_of(story, "drain node-1")["scenarios"][0]["outcome"] == "ok"
    assert drain(story, ["node-1"]) == "ok"
    assert ready_pods(story) >= before


def set_budget(story, **spec):
    story.patch("PodDisruptionBudget", "pdb", {"spec": {"minAvailable": None, "maxUnavailable": None} | spec})


def stranded(ready, wanted, cause):
    outcome = f'only {ready} of {wanted} replicas will run for * in space-* after the drain of Node "node-1"'
    return f"{outcome}: {cause} [pods-stranded]"


@full
def test_three_pods_on_an_allowance_of_one_take_turns(bare):
    on_first_node(bare, o.deployment(3), ONE, o.daemon_set())
    forecasts(bare, "drain node-1", "ok")
    bare.expect_warnings("cordon node-1")
    assert drain(bare, ["node-1"]) == "ok"


def test_a_replacement_without_room_hangs_a_drain_that_the_dry_run_passes(bare):
    on_first_node(bare, o.deployment(2, cpu=2), ONE, others=[{"cpu": 1}])
    assert drains.dry_run(bare, ["node-1"]) == "ok"
    larger = o.node("node-3", "zone-c")
    forecasts(bare, "drain node-1", "ok", manifests=[larger])
    cause = "1 node has no room for another cpu=2; add nodes or lower the request"
    blocks_until(
        bare, [f"{WAITS}{cause} [drain-blocked]", stranded(1, 2, cause)], lambda: bare.create(larger)
    )


@full
def test_pods_that_are_pinned_to_the_node(bare):
    on_first_node(bare, o.deployment(3, nodeSelector={o.ZONE: "zone-a"}), ONE)
    said = [f"{WAITS}*zone-a* [drain-blocked]", stranded(2, 3, "*zone-a*")]
    blocks_until(bare, said, lambda: bare.create(o.node("node-4", "zone-a")))


@full
def test_a_service_account_that_was_deleted(bare):
    account = o.manifest("ServiceAccount", "web")
    on_first_node(bare, account, o.deployment(2, serviceAccountName="web"), ONE)
    bare.delete("ServiceAccount", "web")
    cause = 'ServiceAccount "web" does not exist; create it*'
    blocks_until(
        bare, [f"{WAITS}{cause} [drain-blocked]", stranded(1, 2, cause)], lambda: bare.create(account)
    )


@full
def test_a_quota_that_was_lowered(bare):
    on_first_node(bare, o.deployment(3), ONE, o.quota({"pods": 2}))
    cause = 'ResourceQuota "q" allows pods=2; raise it to 3'
    forecasts(bare, "drain node-1", "ok", manifests=[o.quota({"pods": 3})])
    blocks_until(
        bare,
        [f"{WAITS}{cause} [drain-blocked]", stranded(2, 3, cause)],
        lambda: bare.patch("ResourceQuota", "q", {"spec": {"hard": {"pods": "3"}}}),
    )


@full
def test_a_limit_range_that_came_later(bare):
    on_first_node(bare, o.deployment(2, cpu="100m"), ONE, o.limit_range(min={"cpu": "200m"}))
    cause = 'LimitRange "limits" sets min cpu=200m*at least 200m'
    blocks_until(
        bare,
        [f"{WAITS}{cause} [drain-blocked]", stranded(1, 2, cause)],
        lambda: bare.kubectl("set", "resources", "deploy/web", "--requests=cpu=200m"),
    )


@full
@pytest.mark.parametrize("remedy", ["budget", "replicas"])
def test_a_budget_that_needs_every_replica(bare, remedy):
    on_first_node(bare, o.deployment(2), o.budget(minAvailable=2))
    fix = ONE if remedy == "budget" else o.deployment(3)
    forecasts(bare, "drain node-1", "ok", manifests=[fix])
    said = "*lets none of 2 healthy pods go; replace it with maxUnavailable: 1, or run 3 replicas"
    apply = {
        "budget": lambda: set_budget(bare, maxUnavailable=1),
        "replicas": lambda: bare.patch("Deployment", "web", {"spec": {"replicas": 3}}),
    }
    blocks_until(bare, [f"{HANGS}{said} [drain-blocked]"], apply[remedy])


@full
def test_two_budgets(bare):
    on_first_node(bare, o.deployment(2), ONE, o.budget("again", maxUnavailable=1))
    said = 'the drain of Node "node-1" will fail on *PodDisruptionBudgets "again" and "pdb" select it*; keep one*'
    blocks_until(bare, [said], lambda: bare.delete("PodDisruptionBudget", "again"))


@full
def test_a_percentage_over_a_job(bare):
    on_first_node(bare, o.job(1, "web"), o.budget(minAvailable="50%"))
    said = f"{HANGS}*needs an owner with a replica count; replace it with an integer minAvailable [drain-blocked]"
    blocks_until(bare, [said], lambda: set_budget(bare, minAvailable=0))


@full
def test_a_pod_that_is_not_ready(bare):
    on_first_node(bare, o.deployment(2), o.budget(minAvailable=2))
    bare.script("unready", *bare.names())
    bare.rest()
    report = report_of(bare, "drain node-1")
    assert report["findings"][0]["remedy"] == "set unhealthyPodEvictionPolicy: AlwaysAllow"
    assert report["scenarios"][0]["outcome"] == drain(bare, ["node-1"]) == "blocks"
    bare.patch("PodDisruptionBudget", "pdb", {"spec": {"unhealthyPodEvictionPolicy": "AlwaysAllow"}})
    assert report_of(bare, "drain node-1")["scenarios"][0]["outcome"] == drain(bare, ["node-1"]) == "ok"


@full
@pytest.mark.parametrize(("broken_first", "outcome"), [(False, "blocks"), (True, "ok")])
def test_a_pod_that_is_not_ready_renews_the_budget_only_if_its_node_comes_first(story, broken_first, outcome):
    story.given(
        o.deployment(3, affinity=o.apart()), o.budget(minAvailable=2), o.node("node-4"), o.node("node-5")
    )
    healthy, broken, _ = story.pods()
    story.script("unready", broken["metadata"]["name"])
    story.until(lambda: ready_pods(story)["web"] == 2)
    story.rest()
    story.recount_budgets()
    nodes = [pod["spec"]["nodeName"] for pod in ((broken, healthy) if broken_first else (healthy, broken))]
    [scenario] = report_of(story, f"drain {' '.join(nodes)}")["scenarios"]
    assert scenario["outcome"] == drain(story, nodes) == outcome


@full
@pytest.mark.parametrize("remedy", ["pod", "budget"])
def test_a_sibling_elsewhere_that_is_not_ready(story, remedy):
    story.given(o.stateful_set(3, parallel=True, affinity=o.apart()), ONE, o.node("node-4"))
    broken = next(pod["metadata"]["name"] for pod in story.pods() if pod["spec"]["nodeName"] != "node-1")
    story.script("unready", broken)
    story.rest()
    said = (
        f'{HANGS}*"{broken}" is not ready; fix that pod, or replace it with minAvailable: 1 [drain-blocked]'
    )
    apply = {
        "pod": lambda: story.script("healthy", broken),
        "budget": lambda: set_budget(story, minAvailable=1),
    }
    blocks_until(story, [said], apply[remedy])


@full
def test_a_pod_without_a_controller(bare):
    on_first_node(bare, o.pod("bare", "bare"), o.deployment(1))
    forecasts(
        bare, "drain node-1", "blocks", 'kubectl will refuse * for Pod "bare"*pass --force* [drain-blocked]'
    )
    forecasts(bare, "drain node-1 --pod-selector app=web", "ok")
    forecasts(
        bare, "drain node-1 --force", "degrades", 'Pod "bare" in * will be gone after * [pods-stranded]'
    )
    bare.expect_warnings("cordon node-1")
    assert drain(bare, ["node-1"]) == "blocks"
    assert drain(bare, ["node-1"], "--pod-selector=app=web") == "ok"
    assert drain(bare, ["node-1"], "--force") == "degrades"


@full
def test_a_node_that_is_not_ready(bare):
    on_first_node(bare, o.deployment(1, terminationGracePeriodSeconds=1))
    bare.patch("Node", "node-1/status", {"status": {"conditions": [{"type": "Ready", "status": "Unknown"}]}})
    bare.lost.add("node-1")
    bare.rest()
    said = (
        '*may hang on *Node "node-1" is not ready*; pass --skip-wait-for-delete-timeout=60, * [drain-blocked]'
    )
    forecasts(bare, "drain node-1", "blocks", said, certain=False)
    assert bare.kubectl("drain", "node-1", "--timeout=3s", check=False).returncode == 1
    bare.kubectl("drain", "node-1", "--skip-wait-for-delete-timeout=1")
    assert bare.outcome() == (1, 1)


@full
def test_two_pods_and_one_gap(bare):
    on_first_node(bare, o.deployment(1, cpu=2), o.deployment(1, "api", cpu=2), others=[{"cpu": 3}])
    # Which of them is left over is open, and that one is left over is not.
    forecasts(
        bare,
        "drain node-1",
        "degrades",
        "only 0 of 1 replicas may run for *cpu=2; add nodes* [pods-stranded]",
    )
    assert drain(bare, ["node-1"]) == "degrades"
    bare.create(o.node("node-3"))
    assert (bare.outcome(), bare.outcome("api")) == ((1, 1), (1, 1))


@full
def test_a_volume_in_the_drained_zone(bare):
    claim = o.claim("data-web-0")
    claim["spec"]["volumeName"] = "disk-0"
    on_first_node(bare, o.volume("disk-0", zone="zone-a"), claim, o.stateful_set(1, claim=o.claim()))
    said = stranded(0, 1, '*claim "data-web-0"*')
    forecasts(bare, "drain node-1", "degrades", said)
    forecasts(bare, "drain node-1", "ok", manifests=[o.node("node-4", "zone-a")])
    bare.expect_warnings("cordon node-1", said)
    assert drain(bare, ["node-1"]) == "degrades"
    bare.create(o.node("node-4", "zone-a"))
    assert bare.outcome() == (1, 1)


@full
@pytest.mark.parametrize("ignores_disruption", [False, True])
def test_a_job_with_no_retries(bare, ignores_disruption):
    rule = {"action": "Ignore", "onPodConditions": [{"type": "DisruptionTarget"}]}
    spec = {"backoffLimit": 0} | ({"podFailurePolicy": {"rules": [rule]}} if ignores_disruption else {})
    on_first_node(bare, o.job(1, spec=spec))
    said = [] if ignores_disruption else [stranded(0, 1, "*backoffLimit allows 0 more; *podFailurePolicy*")]
    outcome = "ok" if ignores_disruption else "degrades"
    forecasts(bare, "drain node-1", outcome, *said)
    assert drain(bare, ["node-1"]) == outcome


@full
def test_a_replacement_that_preempts_another_workload(bare):
    bare.create(o.priority_class("high", 1000))
    on_first_node(bare, o.deployment(1, cpu=3, priorityClassName="high"), others=[{}])
    bare.given(o.deployment(1, "batch", cpu=3))
    [scenario] = report_of(bare, "drain node-1")["scenarios"]
    assert 'for Deployment "batch"' in scenario["findings"][0]["message"]
    assert "its pod is preempted" in scenario["findings"][0]["cause"]
    assert scenario["outcome"] == drain(bare, ["node-1"]) == "degrades"
    assert (bare.outcome(), bare.outcome("batch")) == ((1, 1), (1, 0))


def test_every_replica_goes_at_once_until_there_is_a_budget(bare):
    on_first_node(bare, o.deployment(2), o.deployment(1, "single"))
    said = (
        'Deployment "web" in * will have no ready pod *; add one with maxUnavailable: 1 [service-interrupted]'
    )
    report = forecasts(bare, "drain node-1", "ok", said)
    assert [(f["name"], f["severity"]) for f in report["findings"]] == [("web", "warn"), ("single", "note")]
    assert bare.shortfall("whatif drain node-1 --fail-on degrades").returncode == 0
    bare.expect_warnings("drain node-1 --dry-run=server", said)
    bare.create(ONE)
    forecasts(bare, "drain node-1", "ok")


@full
@pytest.mark.parametrize(("budgets", "held"), [([], 0), ([ONE], 1)])
def test_a_budget_really_holds_a_replica_back(bare, budgets, held):
    # With no other node, what is left at the end is what was never evicted.
    on_first_node(bare, o.deployment(2), *budgets, others=[])
    said = [finding["check"] for finding in report_of(bare, "drain node-1")["findings"]]
    drain(bare, ["node-1"])
    assert ("service-interrupted" in said, ready_pods(bare)["web"]) == (not held, held)


@full
def test_an_operators_pods_and_budget(bare):
    bare.create(o.node("node-1"), o.node("node-2"))
    widget = bare.create(o.manifest("Widget", "db", {"replicas": 1}))
    bare.given(o.pod("db-0", owner=widget, nodeName="node-1"))
    report = forecasts(bare, "drain node-1", "ok", certain=False)
    assert 'Widget "db" is assumed to recreate its pods' in report["scenarios"][0]["doubt"]
    bare.create(o.budget(minAvailable=1, metadata=o.owned_by(widget)))
    report = forecasts(bare, "drain node-1", "ok", certain=False)
    assert "is blocked until its operator acts" in report["findings"][0]["message"]
    bare.expect_warnings("cordon node-1")
    # This one has no operator to open it, which is why the forecast is not certain.
    assert drain(bare, ["node-1"]) == "blocks"


@full
def test_another_webhook_may_refuse_evictions(bare):
    on_first_node(bare, o.deployment(1))
    with eviction_webhook(bare):
        report = forecasts(bare, "drain node-1", "ok", certain=False)
    assert "may refuse evictions" in report["scenarios"][0]["doubt"]


@full
def test_under_a_node_autoscaler_pods_wait_for_new_nodes(bare):
    on_first_node(
        bare, o.deployment(2, cpu=2), ONE, others=[{"cpu": 1, "labels": {"karpenter.sh/nodepool": "a"}}]
    )
    report = forecasts(bare, "drain node-1", "ok", certain=False)
    assert report["scenarios"][0]["podsWaitingForNodes"] == 2
    assert (
        "2 pods (cpu=4) would wait for Karpenter to add nodes."
        in bare.shortfall("whatif drain node-1").stdout
    )
    bare.expect_warnings("cordon node-1")
