"""Which cordons are forecast together, and who is told."""

import pytest

from tests.unit.routes import Routes, at_rest
from tests.wording import assert_says
from tools.sandbox import objects as o
from webhook.admission import cordons

STRANDED = "only 0 of 1 replicas may run * after the drain of 2 nodes: * [pods-stranded]"
BLOCKED = "the drain of * will hang on * [drain-blocked]"


@pytest.fixture
def routes():
    """There is room for the pod of either node, and not for both."""
    pods = (*at_rest(o.deployment(1, cpu=3), ["a"]), *at_rest(o.deployment(1, "api", cpu=3), ["b"]))
    return Routes(*map(o.node, "abc"), *pods)


async def cordon(routes, name, **details):
    return (await routes.write(o.node(name, unschedulable=True), **details)).warnings


async def test_one_users_cordons_are_one_drain(routes):
    assert await cordon(routes, "a") == []
    assert_says(await cordon(routes, "b"), [STRANDED])


async def test_another_users_cordon_is_another_drain(routes):
    assert await cordon(routes, "a") == await cordon(routes, "b", user="bob") == []


async def test_a_later_cordon_is_another_drain(routes, monkeypatch):
    monkeypatch.setattr(cordons, "_SAME_DRAIN", 0)
    assert await cordon(routes, "a") == await cordon(routes, "b") == []


async def test_a_drain_is_told_of_each_finding_once():
    routes = Routes(*map(o.node, "abc"), *at_rest(o.deployment(1), ["a"]), o.budget(maxUnavailable=0))
    assert_says(await cordon(routes, "a"), [BLOCKED])
    assert await cordon(routes, "b") == []


@pytest.mark.parametrize(
    ("policy", "warnings", "events"),
    [
        ("", 1, 1),
        ("checks: {drain-blocked: deny}", 1, 1),
        ("mode: audit", 0, 1),
        ("checks: {drain-blocked: disabled}", 0, 0),
        ("overrides: [{namespaces: [shop], mode: disabled}]", 0, 0),
        ("exempt: {users: [alice]}", 0, 0),
    ],
)
async def test_the_policy_applies_and_never_refuses(policy, warnings, events):
    things = (*map(o.node, "ab"), *at_rest(o.deployment(1), ["a"]), o.budget(maxUnavailable=0))
    routes = Routes(*things, policy=policy)
    answer = await routes.write(o.node("a", unschedulable=True))
    assert (len(answer.warnings), answer.denial) == (warnings, "")
    assert len(await routes.recorded_events()) == events
