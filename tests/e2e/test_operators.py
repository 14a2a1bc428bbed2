"""Budgets that an operator manages, with or without an owner reference."""

import re
from contextlib import contextmanager

import pytest

from tests.e2e.audits import report_of, reports
from tests.e2e.test_commands import has_lines
from tests.e2e.whatif import forecasts, on_first_node
from tests.wording import assert_says
from tools.sandbox import drains
from tools.sandbox import objects as o
from tools.sandbox.api import path_of
from tools.sandbox.operators import as_operator, database_operator, storage_operator
from tools.sandbox.space import warnings_in

pytestmark = pytest.mark.full
EDITS = re.compile(r"replace it|set (min|max|unhealthy)|delete it|its selector")
STRICT = "mode: deny\nchecks: {pdb-unhealthy-pods: fix, pdb-unsupported-owner: fix}"


@contextmanager
def under_policy(story, policy):
    story.sandbox.webhook.set_policy(policy)
    try:
        yield
    finally:
        story.sandbox.webhook.set_policy("")


def written_by_operator(story, budget):
    """Creates or replaces the budget, and returns the response."""
    story.sandbox.webhook.catch_up()
    api, name = as_operator(story, "db"), budget["metadata"]["name"]
    if any(each["metadata"]["name"] == name for each in story.list("PodDisruptionBudget")):
        path = path_of("PodDisruptionBudget", story.name, name)
        return api.send("PATCH", path, budget, "application/merge-patch+json")
    return api.send("POST", path_of("PodDisruptionBudget", story.name), budget)


def only_notes(report):
    assert {finding["severity"] for finding in report["findings"]} == {"note"}
    assert not any(EDITS.search(finding["remedy"]) or finding["certain"] for finding in report["findings"])


def test_the_ownerless_budget_of_a_pod_that_a_custom_resource_owns_is_silent(story):
    owner = story.create(o.manifest("Gadget", "engine"))
    story.given(o.pod("engine", owner=owner, nodeName="node-1"))
    with under_policy(story, STRICT):
        response = written_by_operator(story, o.budget(minAvailable=1))
    assert (response.status, warnings_in(response)) == (201, [])
    assert "unhealthyPodEvictionPolicy" not in story.get("PodDisruptionBudget", "pdb")["spec"]
    only_notes(reports(story, '*; see what Gadget "engine" needs [pdb-blocks-eviction]'))
    assert story.shortfall("audit").returncode == 0


def test_a_drain_finishes_once_the_operator_has_deleted_its_budget(story):
    storage_operator(story, ["node-1", "node-2"])
    only_notes(forecasts(story, "drain node-1", "ok", certain=False))
    assert drains.cordon(story, ["node-1"]) == []
    assert drains.drain(story, ["node-1"]) == "ok"


def test_the_same_budget_is_a_persons_if_kubectl_or_helm_wrote_it(story):
    owner = story.create(o.manifest("Gadget", "engine"))
    story.given(o.pod("engine", owner=owner, nodeName="node-1"))
    for manager in ("kubectl-create", "helm"):
        story.kubectl("create", f"--field-manager={manager}", manifests=[o.budget(minAvailable=1)])
        report = reports(
            story, "*; replace it with minAvailable: 0, which means downtime [pdb-blocks-eviction]"
        )
        assert report["findings"][0]["severity"] == "warn"
        story.delete("PodDisruptionBudget", "pdb")


def test_an_operator_may_close_its_budget_during_a_failover(story):
    owner = story.create(o.manifest("Gadget", "ceph"))
    story.given(o.deployment(3, metadata=o.owned_by(owner)), o.deployment(3, "api"))
    with under_policy(story, "mode: deny"):
        assert written_by_operator(story, o.budget(maxUnavailable=1)).status == 201
        response = written_by_operator(story, o.budget(maxUnavailable=0))
        assert (response.status, warnings_in(response)) == (200, [])
        # A program alone is no operator.
        plain = written_by_operator(story, o.budget("api", labels={"app": "api"}, maxUnavailable=0))
        assert b"[pdb-blocks-eviction]" in plain.data
        assert plain.status >= 400
    assert story.evict() == 429


@pytest.fixture(params=["with an owner reference", "without one"])
def never_opened(request, bare):
    owner = bare.create(o.manifest("Widget", "serving", {"replicas": 3}))
    on_first_node(bare, o.deployment(3, metadata=o.owned_by(owner)))
    metadata = o.owned_by(owner) if request.param.startswith("with ") else None
    response = written_by_operator(bare, o.budget(minAvailable="80%", metadata=metadata))
    assert (response.status, warnings_in(response)) == (201, [])
    bare.recount_budgets()
    return bare


REMEDY = '; configure Widget "serving" to run 5 replicas or allow an eviction'


def test_an_audit_warns_of_a_budget_that_nothing_will_open(never_opened):
    report = reports(never_opened, f"*minAvailable: 80% requires 3 *{REMEDY} [pdb-blocks-eviction]")
    assert report["findings"][0]["severity"] == "warn"
    assert never_opened.evict() == 429
    never_opened.patch("Deployment", "web", {"spec": {"replicas": 5}})
    never_opened.rest()
    reports(never_opened)
    assert never_opened.evict() == 201


def test_a_cordon_warns_of_a_budget_that_nothing_will_open(never_opened):
    said = f'the drain of Node "node-1" will hang on *{REMEDY} [drain-blocked]'
    forecasts(never_opened, "drain node-1", "blocks", said)
    assert_says(drains.cordon(never_opened, ["node-1"]), [said])
    assert drains.drain(never_opened, ["node-1"]) == "blocks"


def test_nobody_is_told_to_edit_the_budget_of_a_primary(story):
    database_operator(story, 2)
    story.recount_budgets()
    has_lines(story.shortfall("why pdb/db-primary"), 1, '*see what Gadget "db" needs*')
    assert not EDITS.search(story.shortfall("why pdb/db-primary").stdout)
    only_notes(report_of(story))
    # A copy of the operator's budget in a file is still the operator's.
    copy = o.budget("db-primary", labels={"app": "db", "role": "primary"}, minAvailable=1)
    only_notes(report_of(story, "check", manifests=[copy]))


def test_a_drain_finishes_once_the_operator_has_switched_its_primary(story):
    database_operator(story, 2, affinity=o.apart("db"))
    [primary] = story.list("Pod", labelSelector="role=primary")
    node = primary["spec"]["nodeName"]
    only_notes(forecasts(story, f"drain {node}", "ok", certain=False))
    assert drains.cordon(story, [node]) == []
    assert drains.drain(story, [node]) == "ok"


def test_of_two_budgets_the_operators_is_the_one_to_keep(story):
    owner = story.create(o.manifest("Gadget", "db"))
    story.given(o.stateful_set(3, metadata=o.owned_by(owner)))
    assert written_by_operator(story, o.budget("theirs", maxUnavailable=1)).status == 201
    said = '*; delete "mine", or narrow its selector [pdb-overlap]'
    story.apply(o.budget("mine", maxUnavailable=1), said)
    reports(story, said)
    assert story.evict() == 500
    story.delete("PodDisruptionBudget", "mine")
    assert story.evict() == 201
