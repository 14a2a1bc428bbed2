"""A slice of `make accuracy`, held to the same targets."""

from tests.accuracy.results import missed_targets
from tests.accuracy.runner import play


def test_a_seeded_slice(sandbox):
    results = play(sandbox, range(24), range(12))
    assert {result.family for result in results} == {
        "scale-up",
        "create",
        "scale-down",
        "split",
        "rollout",
        "budget",
    }
    assert {result.went_wrong for result in results} == {True, False}
    assert missed_targets(results) == []
