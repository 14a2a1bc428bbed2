"""The numbers in SCALING and PACES are from Kubernetes' own tests (The Kubernetes Authors, Apache License 2.0)."""

import pytest

from webhook.forecast.controllers.proportions import Controller, ReplicaSetSize
from webhook.model.workloads.strategy import RollingUpdate, Strategy, rolling_limits


def rolling(surge, unavailable):
    return Strategy(rolling_update=RollingUpdate(max_surge=surge, max_unavailable=unavailable))


# Replicas, surge, unavailable; whether the last set is the new one; each set's size and two stamps, oldest
# first; the sizes after one scaling step.
SCALING = [
    (12, 0, 0, True, [(10, 10, 10)], [12]),
    (5, 0, 0, True, [(10, 10, 10)], [5]),
    (10, 0, 0, True, [(3, 5, 5), (2, 5, 5)], [6, 4]),
    (3, 0, 0, True, [(3, 5, 5), (2, 5, 5)], [2, 1]),
    (4, 0, 0, True, [(1, 9, 9), (8, 9, 9)], [0, 4]),
    (10, 0, 0, True, [(2, 7, 7), (3, 7, 7), (2, 7, 7)], [3, 4, 3]),
    (8, 0, 0, True, [(3, 13, 13), (8, 13, 13), (2, 13, 13)], [2, 5, 1]),
    (4, 0, 0, True, [(1, 3, 3), (1, 3, 3), (1, 3, 3)], [1, 1, 2]),
    (2, 0, 0, True, [(1, 3, 3), (1, 3, 3), (1, 3, 3)], [0, 1, 1]),
    (5, 0, 0, False, [(2, 4, 4), (2, 4, 4)], [2, 3]),
    (0, 0, 0, True, [(1, 6, 6), (2, 6, 6), (3, 6, 6)], [0, 0, 0]),
    (6, 0, 0, True, [(0, 6, 6), (0, 6, 6), (0, 6, 6)], [0, 0, 6]),
    (5, 0, 0, True, [(1, 5, 5), (1, 3, 3), (2, 5, 5)], [1, 2, 2]),
    (20, 2, 0, True, [(6, 10, 12), (6, 10, 12)], [11, 11]),
    (50, 6, 0, True, [(8, 10, 13), (5, 10, 13)], [34, 22]),
    (14, 0, 0, False, [(3, 10, 10), (7, 10, 10)], [4, 10]),
    (2, 1, 1, True, [(1, 2, 3), (2, 2, 3)], [1, 2]),
]


@pytest.mark.parametrize(("replicas", "surge", "unavailable", "has_new", "sets", "expected"), SCALING)
def test_one_scaling_step(replicas, surge, unavailable, has_new, sets, expected):
    shares = [
        ReplicaSetSize(size=size, new=False, sized_for=wanted, sized_for_max=most, can_serve=0)
        for size, wanted, most in sets
    ]
    shares[-1].new = has_new
    Controller(replicas, rolling(surge, unavailable)).scale(shares)
    assert [share.size for share in shares] == expected


# An absent limit is 0. Upstream's pair for zero replicas is (0, 1) before the cap at the replicas, as here.
PACES = [
    ("0%", "0%", 0, (0, 0)),
    ("0%", "0%", 1, (0, 1)),
    ("39%", "39%", 10, (4, 3)),
    (0, "39%", 10, (0, 3)),
    ("39%", 0, 10, (4, 0)),
    (0, 0, 10, (0, 1)),
    (1, 5, 10, (1, 5)),
    (1, 10, 10, (1, 10)),
    (1, 10, 5, (1, 5)),
    (1, 10, 0, (1, 0)),
    (1, "50%", 10, (1, 5)),
    (1, "100%", 10, (1, 10)),
    (1, "100%", 5, (1, 5)),
]


@pytest.mark.parametrize(("surge", "unavailable", "replicas", "expected"), PACES)
def test_pace(surge, unavailable, replicas, expected):
    assert rolling_limits(rolling(surge, unavailable), replicas) == expected


def test_recreate_has_neither():
    assert rolling_limits(Strategy(type="Recreate"), 10) == (0, 0)


@pytest.mark.parametrize(("surge", "unavailable"), [("oops", "39%"), ("55%", "urg"), ("5", 1)])
def test_a_limit_that_is_no_percentage(surge, unavailable):
    with pytest.raises(ValueError, match="neither an integer nor a percentage"):
        rolling_limits(rolling(surge, unavailable), 10)


@pytest.mark.parametrize(
    ("replicas", "paused", "expected"),
    [(20, True, [15, 10]), (11, True, [9, 5]), (4, True, [3, 2]), (2, True, [2, 1]), (1, True, [1, 1]),
     (2_000_000_000, False, [1_500_000_000, 1_000_000_000])],
)  # fmt: skip
def test_a_stuck_rollout_of_ten_comes_to_rest(replicas, paused, expected):
    stamps = {"sized_for": 10, "sized_for_max": 13}
    shares = [
        ReplicaSetSize(size=8, new=False, **stamps),
        ReplicaSetSize(size=5, new=True, can_serve=0, **stamps),
    ]
    Controller(replicas, Strategy(), paused).reconcile_until_stable(shares)
    assert [share.size for share in shares] == expected
