"""The table of drains, upgrades and outages, and the targets that a run must meet."""

from collections import Counter
from collections.abc import Callable, Sequence
from operator import attrgetter

from tools.accuracy.drains import Forecast
from tools.accuracy.gate import Offence, Score, Share
from tools.accuracy.results import UNPLAYED
from tools.sandbox.drains import BLOCKS, DEGRADES, OK

_OUTCOMES = (OK, DEGRADES, BLOCKS)
# A share says little about fewer drains than this.
_ENOUGH = 100
# The shares that must be exact, and certain. One with no target is held only to its baseline.
_TARGETS = (
    ("drains", ("drain",), 0.97, 0.84),
    ("upgrades", ("upgrade",), 0, 0),
    ("clouds' upgrades", ("cloud upgrade",), 0, 0),
    ("outages", ("outage",), 0, 0),
    ("untidy drains and outages", ("untidy drain", "untidy outage"), 0.95, 0.75),
)


def table(forecasts: Sequence[Forecast]) -> str:
    rows = [
        "| Played | Cases | ok / degrades / blocks | Exact | Certain | Certain and wrong | Dry run, exact |",
        "|---" * 7 + "|",
    ]
    for action in dict.fromkeys(forecast.action for forecast in forecasts):
        cases = [forecast for forecast in forecasts if forecast.action == action]
        real = Counter(case.real for case in cases)
        cells = (
            action,
            len(cases),
            " / ".join(str(real[outcome]) for outcome in _OUTCOMES),
            _share([case.exact for case in cases]),
            _share([case.certain for case in cases]),
            sum(case.certain and not case.exact for case in cases),
            _share([case.dry_run == case.real for case in cases if case.dry_run]),
        )
        rows.append(f"| {' | '.join(map(str, cells))} |")
    if any(case.drawn for case in forecasts):
        rows += ["", *_by_thing(forecasts)]
    cordons = [case for case in forecasts if case.cordon_warned is not None]
    bad, sound = (
        [bool(case.cordon_warned) for case in cordons if (case.real == OK) is ok] for ok in (False, True)
    )
    if not cordons:
        return "\n".join(rows)
    said = f"The cordon warned before {sum(bad)} of {len(bad)} drains that went wrong"
    return "\n".join([*rows, "", f"{said}, and before {sum(sound)} of {len(sound)} that went well."])


def _by_thing(forecasts: Sequence[Forecast]) -> list[str]:
    rows = ["| The cluster drew | Cases | Exact | Certain |", "|---" * 4 + "|"]
    for thing, count in Counter(thing for case in forecasts for thing in case.drawn).most_common():
        cases = [case for case in forecasts if thing in case.drawn]
        exact, certain = _share([case.exact for case in cases]), _share([case.certain for case in cases])
        rows.append(f"| {thing} | {count} | {exact} | {certain} |")
    return rows


def _share(scores: Sequence[bool]) -> str:
    return f"{sum(scores)} ({sum(scores) / len(scores):.1%})" if scores else "-"


def score(forecasts: Sequence[Forecast]) -> Score:
    offences = [Offence(case.family, case.seed, UNPLAYED) for case in forecasts if case.action == UNPLAYED]
    offences += [
        Offence(c.family, c.seed, "was certain and wrong") for c in forecasts if c.certain and not c.exact
    ]

    def share(name: str, target: float, actions: Sequence[str], meets: Callable[[Forecast], bool]) -> Share:
        scores = [(f"{case.action} {case.seed}", meets(case)) for case in forecasts if case.action in actions]
        return Share(name, target, scores, _ENOUGH)

    shares = [
        share(f"{name} are {quality}", target, actions, attrgetter(quality))
        for name, actions, *targets in _TARGETS
        for quality, target in zip(("exact", "certain"), targets, strict=True)
    ]
    # Or else the generator makes the forecast too easy.
    shares += [share(f"drains end in {outcome}", 0.2, ["drain"], _ends_in(outcome)) for outcome in _OUTCOMES]
    return Score(offences, shares)


def _ends_in(outcome: str) -> Callable[[Forecast], bool]:
    return lambda case: case.real == outcome
