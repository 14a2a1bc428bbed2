"""The values that a quota's remedy gives are enough, and are ones that a person would write."""

import pytest

from tests.unit.routes import Routes, at_rest, messages
from tests.unit.world import deployed, said
from tests.wording import assert_says
from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of
from webhook.model.quantity import format_amount, parse_amount, rounded_up


@pytest.mark.parametrize(
    ("resource", "exact", "shown"),
    [
        ("memory", "6228755968", "5941Mi"),
        ("memory", "1181116006400m", "1127Mi"),
        ("requests.storage", "1000000000001", "932Gi"),
        ("memory", "123456", "121Ki"),
        ("memory", "1500M", "1500M"),
        ("memory", "2560Mi", "2560Mi"),
        ("cpu", "123456789m", "123456789m"),
        ("pods", "1234567", "1234567"),
    ],
)
def test_only_an_unwieldy_number_of_bytes_is_rounded_up(resource, exact, shown):
    assert format_amount(resource, rounded_up(resource, parse_amount(exact))) == shown
    assert parse_amount(shown) >= parse_amount(exact)


def sized(replicas, name, memory):
    return o.deployment(replicas, name, containers=[o.container(requests={"memory": memory})])


def test_mixed_units():
    cluster = cluster_of(o.quota({"memory": "2Gi"}), *deployed(sized(1, "api", "1500M")))
    assert_says(
        said(cluster, sized(3, "web", "1312Mi")), ["* memory=2Gi; raise it to 5367Mi [quota-exceeded]"]
    )


async def test_a_rollout_that_two_quotas_stop_is_told_of_both():
    routes = Routes(
        o.node("n"), o.quota({"pods": 2}, "a"), o.quota({"count/pods": 2}, "b"), *at_rest(o.deployment(2))
    )
    answer = await routes.write(o.deployment(2, image="nginx:2"))
    assert_says(answer.warnings, ['*, or raise it to 3, and quota "b" to count/pods=3 [rollout-blocked]'])


async def test_an_autoscaler_that_two_quotas_stop_is_told_of_both():
    routes = Routes(
        o.node("n"), o.quota({"pods": 4}, "a"), o.quota({"count/pods": 6}, "b"), *at_rest(o.deployment(2))
    )
    answer = await routes.write(o.autoscaler(2, 8))
    remedy = 'raise it to 8, and quota "b" to count/pods=8, or lower maxReplicas to 4'
    assert_says(answer.warnings, [f"*; {remedy} [hpa-unreachable]"])


@pytest.mark.parametrize("order", [(0, 1, 2), (1, 0, 2), (0, 2, 1), (2, 0, 1)])
@pytest.mark.parametrize(("maximum", "found"), [(4, 0), (5, 1), (10, 1)])
async def test_an_autoscaler_grows_into_what_all_the_files_leave(order, maximum, found):
    files = [o.deployment(2), o.deployment(6, "api"), o.autoscaler(2, maximum)]
    report = await Routes(o.node("n")).check(o.quota({"pods": 10}), *(files[n] for n in order))
    told = f'* only 4 of its maxReplicas of {maximum}: * for "api"; raise it to {maximum + 6}, * [hpa-unreachable]'
    assert_says(messages(report), [told] * found)
