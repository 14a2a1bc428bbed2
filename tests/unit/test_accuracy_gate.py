"""What makes `make accuracy` fail, and what does not."""

from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from tools.accuracy import audits, denial_results, drain_results, results
from tools.accuracy.drains import Forecast
from tools.accuracy.gate import Score, Share, failures, fewest_allowed, read_baseline, write_baseline
from tools.accuracy.suites import SUITES, Suite, judge

BASELINE = read_baseline()
SOUND = {"said": "ok", "real": "ok", "certain": True}


def untidy(seed=0, **fields):
    return Forecast("untidy drain", "untidy-drains", seed, **SOUND | fields)


def judged(*plays, bugs=0):
    """Returns why a run fails, and the seeds of each replay. The first of `plays` is the run itself."""
    left, asked = list(plays), []

    def play(_, seeds):
        asked.append(seeds)
        return left.pop(0)

    webhook = SimpleNamespace(log="", metric=lambda *_, **__: bugs)
    sandbox = SimpleNamespace(version="1.34", local=webhook)
    suite = Suite((), lambda: nullcontext(sandbox), play, drain_results.table, drain_results.score)
    return judge(suite, {}, BASELINE)[1], asked[1:]


def test_a_sound_run_passes_without_a_replay():
    assert judged([untidy(seed) for seed in range(300)]) == ([], [])


def test_a_wrong_certainty_fails_only_if_a_replay_repeats_it():
    wrong, right = [untidy(7, real="blocks")], [untidy(7)]
    again = {"untidy-drains": [7]}
    failure = "again in a replay, a case was certain and wrong: --untidy-drains 1 --first-seed 7"
    assert judged(wrong, wrong) == ([failure], [again])
    assert judged(wrong, right, wrong) == ([failure], [again, again])
    assert judged(wrong, right, right) == ([], [again, again])


def test_an_offence_that_a_replay_clears_is_still_a_missed_target():
    [line] = drain_results.score([untidy(7, real="blocks")]).missed_targets
    assert "certain and wrong" in line


def test_a_replay_that_cannot_be_played_clears_nothing():
    [failure], _ = judged([untidy(7, real="blocks")], [Forecast(results.UNPLAYED, "untidy-drains", 7)])
    assert results.UNPLAYED in failure


def test_a_bug_in_the_webhook_fails():
    assert judged([untidy()], bugs=2)[0] == ["a bug left 2 writes unchecked"]


@pytest.mark.parametrize(
    ("score", "family"),
    [
        (results.score([results.Result("create", 7, exact=True, false_alarm=True)]), "workloads"),
        (results.score([results.Result("budget", 7, exact=True, false_alarm=True)]), "budgets"),
        (results.score([results.Result("scale-down", 7, exact=True, victims_wrong=1)]), "workloads"),
        (results.score([results.Result(results.UNPLAYED, 7, detail={"family": "budget"})]), "budgets"),
        (denial_results.score([denial_results.Denial("a pod mutator", 7, refusal="no")]), "denials"),
        (audits.score([audits.Audited(7, {"Deployment/web": False}, {"Deployment/web": "short"})]), "audits"),
    ],
)
def test_each_family_has_its_offences_replayed(score, family):
    def replay(seeds):
        assert seeds == {family: [7]}
        return score

    [failure] = failures(score, BASELINE, replay)
    assert failure.endswith(f"--{family} 1 --first-seed 7")


def test_doubting_everything_fails():
    [failure], _ = judged([untidy(seed, certain=False) for seed in range(20)])
    assert failure.startswith("only 0 of 20 untidy drains and outages are certain")


@pytest.mark.parametrize(("met", "fails"), [(300, False), (252, False), (240, False), (225, True)])
def test_a_share_fails_when_chance_does_not_explain_it(met, fails):
    share = Share("drains are certain", 0.84, [(str(seed), seed < met) for seed in range(300)])
    assert bool(failures(Score([], [share]), {share.name: [252, 300]}, pytest.fail)) is fails


def test_the_allowance_shrinks_as_a_run_grows():
    least = [fewest_allowed(252, 300, total=total) / total for total in (1, 30, 300, 30_000)]
    assert least == sorted(set(least))
    assert (least[0], round(least[-1], 2)) == (0, 0.83)


def test_the_baseline_has_every_share_and_no_other():
    assert {share.name for suite in SUITES for share in suite.score([]).shares} == BASELINE.keys()


def test_writing_the_baseline_keeps_the_shares_that_were_not_played(tmp_path):
    path = tmp_path / "baseline.json"
    path.write_text('{"a": [1, 2], "b": [3, 4]}')
    write_baseline([Share("a", 1, [("x", True), ("y", True), ("z", False)]), Share("b", 1, [])], path)
    assert read_baseline(path) == {"a": [2, 3], "b": [3, 4]}
