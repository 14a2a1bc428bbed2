"""A review under which objects are deleted, as they can be whenever it is paused."""

import pytest

from tests.unit.routes import Routes, at_rest
from tests.wording import assert_says
from tools.sandbox import objects as o
from webhook.admission import judge
from webhook.model.node import Node
from webhook.pipeline import scenarios

OLD = [f"old-{number}" for number in range(6)]


@pytest.fixture
def routes():
    things = (*map(o.node, ["a", "b", *OLD]), *at_rest(o.deployment(1), ["a"]), o.budget(maxUnavailable=0))
    return Routes(*things, policy="checks: {pdb-unhealthy-pods: fix}")


def old_nodes(routes):
    return [name for name in OLD if name in routes.cluster.named(Node)]


def delete_an_old_node(routes):
    for name in old_nodes(routes)[:1]:
        routes.cluster.remove(Node, "", name)


async def test_a_cordon_is_forecast_while_an_upgrade_deletes_the_nodes_before_it(routes, monkeypatch):
    def disturbed(*arguments, forecast=scenarios.ScenarioForecast):
        delete_an_old_node(routes)
        return forecast(*arguments)

    for name in OLD:
        await routes.write(o.node(name, unschedulable=True))
    monkeypatch.setattr(scenarios, "ScenarioForecast", disturbed)
    answer = await routes.write(o.node("a", unschedulable=True))
    assert_says(answer.warnings, ['the drain of Node "a" will hang on * [drain-blocked]'])


async def test_a_bug_is_soon_reported_in_a_cluster_that_keeps_changing(routes, monkeypatch):
    def faulty(*_):
        delete_an_old_node(routes)
        raise KeyError("always")

    monkeypatch.setattr(scenarios, "ScenarioForecast", faulty)
    answer = await routes.write(o.node("a", unschedulable=True))
    assert_says(answer.warnings, ["Shortfall could not check *: it hit a bug* [not-checked]"])
    assert old_nodes(routes) == OLD[3:]


async def test_a_fix_is_made_while_objects_are_deleted(routes, monkeypatch):
    def disturbed(question, scope, fixes_for=judge.fixes_for):
        names = old_nodes(routes)
        delete_an_old_node(routes)
        assert all(question.cluster.named(Node)[name] for name in names)
        return fixes_for(question, scope)

    monkeypatch.setattr(judge, "fixes_for", disturbed)
    answer = await routes.mutate(o.budget(maxUnavailable=1))
    assert "AlwaysAllow" in [step["value"] for step in answer.patch]
