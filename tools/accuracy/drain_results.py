"""The table of drains, upgrades and outages, and the targets that a run must meet."""

from collections import Counter
from collections.abc import Sequence

from tools.accuracy.drains import Forecast
from tools.accuracy.results import UNPLAYED
from tools.sandbox.drains import BLOCKS, DEGRADES, OK

_OUTCOMES = (OK, DEGRADES, BLOCKS)
# A share says little about fewer drains than this.
_ENOUGH = 100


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
    cordons = [case for case in forecasts if case.cordon_warned is not None]
    bad, sound = (
        [bool(case.cordon_warned) for case in cordons if (case.real == OK) is ok] for ok in (False, True)
    )
    said = f"The cordon warned before {sum(bad)} of {len(bad)} drains that went wrong"
    return "\n".join([*rows, "", f"{said}, and before {sum(sound)} of {len(sound)} that went well."])


def _share(scores: Sequence[bool]) -> str:
    return f"{sum(scores)} ({sum(scores) / len(scores):.1%})" if scores else "-"


def missed_targets(forecasts: Sequence[Forecast]) -> list[str]:
    missed = [
        f"{case.detail['family']} {case.seed} {UNPLAYED}" for case in forecasts if case.action == UNPLAYED
    ]
    missed += [
        f"{case.action} {case.seed} was certain and wrong"
        for case in forecasts
        if case.certain and not case.exact
    ]
    drains = [case for case in forecasts if case.action == "drain"]
    targets = [
        ("are exact", 0.97, sum(case.exact for case in drains)),
        ("are certain", 0.85, sum(case.certain for case in drains)),
        *((f"end in {outcome}", 0.2, sum(case.real == outcome for case in drains)) for outcome in _OUTCOMES),
    ]
    return missed + [
        f"fewer than {share:.0%} of the drains {what}"
        for what, share, count in targets
        if len(drains) >= _ENOUGH and count < share * len(drains)
    ]
