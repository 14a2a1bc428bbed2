"""A slice of `make accuracy`, held to the same targets."""

import pytest

from tools.accuracy import audits, drain_results
from tools.accuracy.denial_results import missed_denial_targets
from tools.accuracy.results import missed_targets
from tools.accuracy.runner import play, play_audits, play_denials, play_drains
from tools.accuracy.workloads import FAMILIES


def test_a_seeded_slice(sandbox):
    results = play(sandbox, range(15), range(10))
    assert {result.family for result in results} == {*FAMILIES, "budget"}
    assert {result.went_wrong for result in results} == {True, False}
    for scores in ("causes", "remedies", "faults"):
        assert any(getattr(result, scores) for result in results)
    assert missed_targets(results) == []


@pytest.mark.full
def test_a_seeded_slice_under_deny(sandbox):
    denials = play_denials(sandbox, range(18))
    assert missed_denial_targets(denials) == []
    assert len({denial.situation for denial in denials}) == 5
    assert {(denial.short, bool(denial.refusal)) for denial in denials} >= {(True, True), (False, False)}


@pytest.mark.full
def test_a_seeded_slice_of_drains_upgrades_and_outages(sandbox):
    forecasts = play_drains(sandbox, {"drains": range(12), "upgrades": range(3), "outages": range(3)})
    assert drain_results.missed_targets(forecasts) == []
    assert {forecast.real for forecast in forecasts if forecast.certain} == {"ok", "degrades", "blocks"}


@pytest.mark.full
def test_a_seeded_slice_of_audits(sandbox):
    results = play_audits(sandbox, range(16))
    assert (audits.missed_targets(results), [name for result in results for name in result.missed]) == (
        [],
        [],
    )
    assert {bool(result.said) for result in results} == {True, False}
