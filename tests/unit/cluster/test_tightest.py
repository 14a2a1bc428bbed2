"""Judging only the tightest of many quotas and LimitRanges, and remembering which they are, changes no answer."""

import re
from random import Random

import pytest

from tests.unit.world import findings
from tools.sandbox import objects as o
from tools.sandbox.records import cluster_of, record
from webhook.cluster import tightest, view
from webhook.cluster.overlay import Overlay
from webhook.model.admission_objects import LimitRange, ResourceQuota


def any_limit(random):
    name = f"limit-{random.randrange(30)}"
    if random.random() < 0.6:
        hard = {
            key: random.randint(2, 90) for key in random.sample(["pods", "requests.cpu", "count/pods"], 2)
        }
        return o.quota(hard, name, scopes=random.choice([[], [], ["NotBestEffort"], ["Terminating"]]))
    field = random.choice(["min", "min", "defaultRequest"])
    return o.limit_range(name, **{field: {"cpu": f"{random.randint(1, 1100)}m"}})


@pytest.mark.parametrize("seed", range(20))
def test_what_is_remembered_follows_every_change_in_every_view(seed):
    random = Random(seed)
    cluster = cluster_of(*(any_limit(random) for _ in range(50)))
    for _ in range(20):
        views = [cluster, Overlay(cluster)]
        views.append(Overlay(views[1]))
        changed = random.randrange(3)
        for _ in range(random.randint(1, 3)):
            limit = record(any_limit(random))
            views[changed].put(limit) if random.random() < 0.7 else views[changed].remove(*limit.reference)
        for each in random.sample(views[: changed + 1], changed + 1):
            for kind in (ResourceQuota, LimitRange):
                assert tightest.tightest_of(each.tightest(kind, "shop")) == tightest.tightest_of(
                    each.all(kind, "shop")
                )


@pytest.mark.parametrize("seed", range(40))
def test_the_looser_ones_change_no_count(seed, monkeypatch):
    def counts(kept):
        random = Random(seed)
        monkeypatch.setattr(tightest, "KEPT", kept)
        monkeypatch.setattr(view, "KEPT", kept)
        cluster = cluster_of(*(any_limit(random) for _ in range(random.randint(10, 40))))
        found = findings(cluster, o.deployment(100, cpu=random.choice([None, "1", "2"])))
        return min(int(re.search(r"only (\d+) of|$", finding.message)[1] or 0) for finding in found)

    assert counts(1) == counts(100)
