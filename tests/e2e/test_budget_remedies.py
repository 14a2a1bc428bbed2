"""What is advised about a budget that lets no pod go, and what is said of one that only has to catch up."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.e2e.audits import reports
from tests.e2e.test_commands import has_lines
from tests.e2e.whatif import forecasts, on_first_node
from tools.sandbox import drains
from tools.sandbox import objects as o
from tools.sandbox.engine import budgets_today

pytestmark = pytest.mark.full
DOWNTIME = "replace it with maxUnavailable: 1, which means downtime"


def test_a_second_replica_comes_before_a_budget_that_lets_the_only_one_go(bare):
    on_first_node(bare, o.deployment(1), o.budget(minAvailable=1))
    forecasts(bare, "drain node-1", "blocks", f"*; run 2 replicas, or {DOWNTIME} [drain-blocked]")
    bare.patch("Deployment", "web", {"spec": {"replicas": 2}})
    bare.rest()
    assert drains.drain(bare, ["node-1"]) == "ok"


def test_one_replica_under_a_budget_that_blocks_at_any_count_needs_both_changes(story):
    story.given(o.deployment(1), o.budget(maxUnavailable=0))
    reports(
        story, "*; run 2 replicas and set maxUnavailable: 1; one replica means downtime [pdb-blocks-eviction]"
    )
    story.patch("Deployment", "web", {"spec": {"replicas": 2}})
    story.patch("PodDisruptionBudget", "pdb", {"spec": {"maxUnavailable": 1}})
    assert (story.outcome(), story.evict()) == ((2, 2), 201)


@pytest.mark.parametrize("mode", ["ReadWriteOnce", "ReadWriteOncePod"])
def test_no_second_replica_is_advised_on_a_claim_for_one_node(story, mode):
    story.bind(o.volume("disk", mode=mode), o.claim(mode=mode))
    story.given(o.deployment(1, volumes=o.mounts()), o.budget(minAvailable=1))
    remedy = f'; {DOWNTIME}, as claim "data" is {mode}'
    reports(story, f"*{remedy} [pdb-blocks-eviction]")
    forecasts(story, f"drain {story.pods()[0]['spec']['nodeName']}", "blocks", f"*{remedy} [drain-blocked]")
    story.patch("PodDisruptionBudget", "pdb", {"spec": {"minAvailable": None, "maxUnavailable": 1}})
    assert story.evict() == 201


@pytest.mark.parametrize(
    ("limits", "pod", "obstacle"),
    [
        ([o.quota({"pods": 1})], {}, 'ResourceQuota "q" has no room for more pods'),
        ([], {"affinity": o.apart(), "nodeSelector": {o.ZONE: "zone-a"}}, "no node takes more pods"),
    ],
    ids=["quota", "nodes"],
)
def test_no_second_replica_is_advised_where_it_could_not_run(story, limits, pod, obstacle):
    story.given(*limits, o.deployment(1, **pod), o.budget(minAvailable=1))
    reports(story, f"*; {DOWNTIME}, as {obstacle} [pdb-blocks-eviction]")
    story.patch("Deployment", "web", {"spec": {"replicas": 2}})
    assert (
        story.outcome()[1],
        story.evict(story.list("Pod", fieldSelector="status.phase=Running")[0]["metadata"]["name"]),
    ) == (1, 429)


def remember_eviction(story, seconds_ago):
    """Leaves the status as it is when the controller never saw web-0 go, and a pod of that name is back."""
    when = (datetime.now(UTC) - timedelta(seconds=seconds_ago)).strftime("%Y-%m-%dT%H:%M:%SZ")
    story.patch("PodDisruptionBudget", "pdb/status", {"status": {"disruptedPods": {"web-0": when}}})
    story.recount_budgets()


def test_a_pod_that_the_budget_still_counts_as_evicted_uses_up_its_allowance(bare):
    on_first_node(bare, o.stateful_set(3), o.budget(maxUnavailable=1))
    remember_eviction(bare, 0)
    assert bare.evict("web-1") == 429
    has_lines(
        bare.shortfall("why pdb/pdb"),
        1,
        "pdb/pdb*allows no eviction now (2 healthy, 2 needed)",
        '*still counts "web-0" as evicted*',
        "*wait up to two minutes*",
    )
    reports(bare)
    remember_eviction(bare, 121)
    assert (budgets_today(bare)[0]["pdb"], bare.evict("web-1")) == ((3, 3, 2, 1), 201)
    has_lines(bare.shortfall("why pdb/pdb"), 0, "pdb/pdb*allows 1 eviction now*")


def test_a_drain_that_has_to_wait_for_the_budget_to_catch_up_is_not_called_certain(bare):
    on_first_node(bare, o.stateful_set(3), o.budget(maxUnavailable=1))
    remember_eviction(bare, 0)
    report = forecasts(bare, "drain node-1", "ok", certain=False)
    assert "two minutes" in report["scenarios"][0]["doubt"]
    assert drains.cordon(bare, ["node-1"]) == []
    remember_eviction(bare, 121)
    assert drains.drain(bare, ["node-1"]) == "ok"
