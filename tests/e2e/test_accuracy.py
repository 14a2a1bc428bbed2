"""A slice of `make accuracy`, held to the same targets."""

import pytest

from tests.accuracy.results import missed_denial_targets, missed_targets
from tests.accuracy.runner import play, play_denials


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


@pytest.mark.full
def test_a_seeded_slice_under_deny(sandbox):
    denials = play_denials(sandbox, range(18))
    assert missed_denial_targets(denials) == []
    assert len({denial.situation for denial in denials}) == 5
    assert {(denial.short, bool(denial.refusal)) for denial in denials} >= {(True, True), (False, False)}
