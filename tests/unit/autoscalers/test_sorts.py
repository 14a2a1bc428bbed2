"""Pools that would make the same nodes are worked out once, which must change no forecast."""

from copy import deepcopy
from random import Random

import pytest

from tests.unit.autoscalers.pools import CATALOGUE, said, scaled
from tests.unit.routes import Routes
from tools.accuracy.generate import CaseGenerator
from tools.accuracy.pool_clusters import random_daemons, random_pod, random_pool
from tools.sandbox import node_pools as k
from tools.sandbox import objects as o
from webhook.forecast.scheduler.pools import growth, sorts


def stamped(draw):
    """Six pools of two patterns, which differ in their limits and in a label that the pod may read."""
    patterns = [random_pool(draw, "main", may_fail=True) for _ in "12"]
    for name in ("main", "b", "c", "d", "e", "f"):
        pool = deepcopy(draw.pick(*patterns))
        pool["metadata"]["name"] = name
        pool["spec"]["limits"] = {"cpu": str(draw.pick(0, 8, 8, 16))}
        pool["spec"]["template"]["metadata"]["labels"] = {"team": draw.pick("shop", "data")}
        yield pool


@pytest.mark.parametrize("seed", range(60))
async def test_the_forecast_is_that_of_each_pool_by_itself(seed, monkeypatch):
    draw = CaseGenerator(Random(seed), "shop")
    things = [
        *stamped(draw),
        *random_daemons(draw),
        *k.launched("a", "b"),
        o.deployment(0, **random_pod(draw)),
    ]
    policy = CATALOGUE * draw.chance(0.7)
    shared = said(await scaled(Routes(*things, policy=policy), 500))
    monkeypatch.setattr(sorts, "_sort_of", lambda pool, _: pool)
    assert shared == said(await scaled(Routes(*things, policy=policy), 500)) != []


async def test_a_pool_that_evens_out_a_spread_takes_any_number_once_its_limits_are_lifted(monkeypatch):
    evens_out, found = growth.Growth.evens_out, []

    def checked(self, pool):
        if evens_out(self, pool):
            found.append(self.fits(10**6, self.lifted([pool], self.left)))
        return False

    monkeypatch.setattr(growth.Growth, "evens_out", checked)
    for seed in range(150):
        draw = CaseGenerator(Random(seed), "shop")
        spread = o.spread(o.ZONE, draw.between(1, 2), nodeAffinityPolicy=draw.pick("Honor", "Ignore"))
        workload = o.deployment(0, **random_pod(draw) | {"topologySpreadConstraints": [spread]})
        things = [*stamped(draw), *random_daemons(draw), *k.launched("a", "b"), workload]
        await scaled(Routes(*things, policy=CATALOGUE * draw.chance(0.7)), 500)
    assert len(found) > 5
    assert min(found) >= 10**6
