"""A slice of `make accuracy`, held to the same targets."""

import pytest

from tools.accuracy import audits, denial_results, drain_results, safe_drain_results, safe_drains
from tools.accuracy.results import score
from tools.accuracy.runner import play, play_audits, play_denials, play_drains
from tools.accuracy.workloads import FAMILIES


def test_a_seeded_slice(sandbox):
    results = play(sandbox, range(15), range(10))
    assert {result.family for result in results} == {*FAMILIES, "budget"}
    assert {result.went_wrong for result in results} == {True, False}
    for scores in ("causes", "remedies", "faults"):
        assert any(getattr(result, scores) for result in results)
    assert score(results).missed_targets == []


@pytest.mark.full
def test_a_seeded_slice_under_deny(sandbox):
    denials = play_denials(sandbox, range(18))
    assert denial_results.score(denials).missed_targets == []
    assert len({denial.situation for denial in denials}) == 5
    assert {(denial.short, bool(denial.refusal)) for denial in denials} >= {(True, True), (False, False)}


@pytest.mark.full
def test_a_seeded_slice_of_drains_upgrades_and_outages(sandbox):
    forecasts = play_drains(sandbox, {"drains": range(12), "upgrades": range(3), "outages": range(3)})
    assert drain_results.score(forecasts).missed_targets == []
    assert {forecast.real for forecast in forecasts if forecast.certain} == {"ok", "degrades", "blocks"}


@pytest.mark.full
def test_a_seeded_slice_of_untidy_clusters(sandbox):
    forecasts = play_drains(sandbox, {"untidy-drains": range(12), "untidy-outages": range(4)})
    assert drain_results.score(forecasts).missed_targets == []
    assert {forecast.real for forecast in forecasts if forecast.certain} == {"ok", "degrades", "blocks"}


@pytest.mark.full
def test_a_seeded_slice_of_fixes_and_of_our_own_drains(sandbox):
    cases = safe_drains.play(sandbox, {"fixed-drains": range(8), "own-drains": range(8)})
    assert safe_drain_results.score(cases).missed_targets == []
    assert (any(case.is_enough for case in cases), any(case.needs_only_surges for case in cases)) == (
        True,
        True,
    )


@pytest.mark.full
def test_a_seeded_slice_of_audits(sandbox):
    results = play_audits(sandbox, range(16))
    assert (audits.score(results).missed_targets, [name for result in results for name in result.missed]) == (
        [],
        [],
    )
    assert {bool(result.said) for result in results} == {True, False}
