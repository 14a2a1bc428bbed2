"""The objects of one `check` share the nodes and the quotas."""

import pytest

from tests.unit.routes import Routes, messages
from tests.wording import assert_says
from tools.sandbox import objects as o

PORT = [o.container(ports=[{"containerPort": 80, "hostPort": 80}])]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (
            o.deployment(8, "api", cpu="1"),
            o.deployment(6, cpu="1"),
            ['only 4 of 6 * Deployment "web": *"api"*'],
        ),
        (o.deployment(8, "api", cpu="1"), o.deployment(4, cpu="1"), []),
        # 12 cpu would hold both, but no node holds two such pods.
        (o.deployment(2, "api", cpu="3"), o.deployment(2, cpu="3"), ["only 1 of 2 * [unschedulable]"]),
        (o.deployment(2, "api", containers=PORT), o.deployment(2, containers=PORT), ["only 1 of 2 * 80*"]),
        (o.deployment(3, "api", cpu="3"), o.deployment(3, cpu="1"), []),
    ],
)
async def test_each_fits_alone(first, second, expected):
    routes = Routes(*o.three_nodes())
    assert [messages(await routes.check(alone)) for alone in (first, second)] == [[], []]
    assert_says(messages(await routes.check(first, second)), expected)


async def test_namespaces_share_the_nodes_too():
    routes = Routes(*o.three_nodes())
    elsewhere = o.deployment(8, "api", cpu="1", metadata={"namespace": "other"})
    account = o.manifest("ServiceAccount", "default", metadata={"namespace": "other"})
    report = await routes.check(account, elsewhere, o.deployment(6, cpu="1"))
    assert_says(messages(report), ["only 4 of 6 * [unschedulable]"])


async def test_a_set_that_is_neither_placed_nor_ruled_out_is_reported_as_not_checked():
    routes = Routes(*o.three_nodes())
    report = await routes.check(
        o.deployment(3, "api", affinity=o.apart("api")),
        o.deployment(1, affinity=o.apart("api")),
        o.deployment(1, "db"),
    )
    assert messages(report) == []
    assert [entry.checks for entry in report.skipped] == [
        ("unschedulable", "rollout-blocked", "pods-irreplaceable")
    ]


@pytest.mark.parametrize(
    ("hard", "raised"),
    [({"persistentvolumeclaims": 4}, "6"), ({"requests.storage": "4Gi"}, "6Gi"), ({"pods": 4}, "6")],
)
async def test_two_sets_share_a_quota(hard, raised):
    disk = o.manifest("StorageClass", "disk", provisioner="disk.example.com")
    routes = Routes(o.node("n"), disk, o.quota(hard))
    sets = [o.stateful_set(3, name, claim=o.claim()) for name in ("db", "queue")]
    assert messages(await routes.check(sets[0])) == []
    assert_says(
        messages(await routes.check(*sets)),
        [f'only 1 of 3 * "queue": *; raise it to {raised} [quota-exceeded]'],
    )
