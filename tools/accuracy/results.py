"""What became of each case, and the targets that a run must meet."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from tools.accuracy.gate import Offence, Score, Share

UNPLAYED = "could not be played"


@dataclass
class Result:
    family: str = ""
    seed: int = 0
    # Something really went wrong in the cluster, whatever was said.
    went_wrong: bool = False
    exact: bool = False
    false_alarm: bool = False
    # Whether the cluster bore out each cause and each remedy's number that could be put to it.
    causes: dict[str, bool] = field(default_factory=dict)
    remedies: dict[str, bool] = field(default_factory=dict)
    # Whether each real fault was announced: a scale-down's harm, a budget's fault, or what a release left.
    faults: dict[str, bool] = field(default_factory=dict)
    # Further harms that were not announced, where the controller chose among pods of equal rank.
    missed_in_ties: int = 0
    victims_named: int = 0
    victims_wrong: int = 0
    detail: dict[str, Any] = field(default_factory=dict)

    @property
    def flawless(self) -> bool:
        scores = (*self.causes.values(), *self.remedies.values(), *self.faults.values())
        return self.exact and all(scores) and not (self.false_alarm or self.victims_wrong)


def table(results: Sequence[Result]) -> str:
    rows = [
        "| Family | Cases | Went wrong / exact | Went well / exact | False alarms | Causes scored / right "
        "| Remedies scored / right | Faults / announced | Missed in a tie |",
        "|---" * 9 + "|",
    ]
    for family, count in Counter(result.family for result in results).most_common():
        cases = [result for result in results if result.family == family]
        cells = (
            family,
            count,
            _tally(case.exact for case in cases if case.went_wrong),
            _tally(case.exact for case in cases if not case.went_wrong),
            sum(case.false_alarm for case in cases),
            _tally(right for case in cases for right in case.causes.values()),
            _tally(right for case in cases for right in case.remedies.values()),
            _tally(announced for case in cases for announced in case.faults.values()),
            sum(case.missed_in_ties for case in cases),
        )
        rows.append(f"| {' | '.join(map(str, cells))} |")
    named, wrong = sum(r.victims_named for r in results), sum(r.victims_wrong for r in results)
    return "\n".join([*rows, "", f"Victims named with certainty: {named}, of which {wrong} stayed."])


def _tally(scores: Iterable[bool]) -> str:
    listed = list(scores)
    return f"{len(listed)} / {sum(listed)}" if listed else "-"


def score(results: Sequence[Result]) -> Score:
    offences = [
        Offence(
            "budgets" if "budget" in (result.family, result.detail.get("family")) else "workloads",
            result.seed,
            what,
        )
        for result in results
        for what, committed in (
            (UNPLAYED, result.family == UNPLAYED),
            ("raised a false alarm", result.false_alarm),
            ("named as certain to go a pod that stayed", result.victims_wrong),
        )
        if committed
    ]
    shares = [
        Share(name, target, [(f"{r.family} {r.seed}", met) for r in results for met in scores_of(r)])
        for name, target, scores_of in _TARGETS
    ]
    return Score(offences, shares)


def _exact_among(*families: str) -> Callable[[Result], list[bool]]:
    return lambda result: [result.exact] if result.family in families else []


# What is counted, the share that must be met, and a case's scores. A count is an upper bound, so a few may be
# too high. A rollout that sticks half way may be missed.
_TARGETS: tuple[tuple[str, float, Callable[[Result], Iterable[bool]]], ...] = (
    ("faults were announced", 1, lambda result: result.faults.values()),
    ("splits, budgets and releases are exact", 1, _exact_among("split", "budget", "release")),
    ("rollouts are exact", 0, _exact_among("rollout")),
    ("counts are exact", 0.99, _exact_among("scale-up", "create", "scale-down")),
    ("counts with claims or a mutating webhook are exact", 0.99, _exact_among("claims", "mutated")),
    ("causes are right", 0.99, lambda result: result.causes.values()),
    ("remedies are right", 0.99, lambda result: result.remedies.values()),
)
