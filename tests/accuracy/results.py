"""What became of each case, and the targets that a run must meet."""

from collections import Counter
from dataclasses import dataclass, field

# A count is an upper bound, so a few may be too high. A rollout that sticks half way may be missed. The rest
# must be exact.
COUNTED = ("scale-up", "create", "scale-down")
EXACT_COUNTS = 0.99


@dataclass
class Result:
    family: str
    seed: int
    # Something really went wrong in the cluster, whatever we said.
    went_wrong: bool
    exact: bool
    false_alarm: bool
    victims_named: int = 0
    victims_wrong: int = 0
    detail: dict = field(default_factory=dict)


def table(results):
    rows = [
        "| Family | Cases | Went wrong in the cluster | Forecast exact | False alarms |",
        "|---|---|---|---|---|",
    ]
    for family, cases in Counter(result.family for result in results).most_common():
        sums = [
            sum(getattr(r, name) for r in results if r.family == family)
            for name in ("went_wrong", "exact", "false_alarm")
        ]
        rows.append(f"| {family} | {cases} | {' | '.join(map(str, sums))} |")
    named, wrong = (sum(getattr(r, name) for r in results) for name in ("victims_named", "victims_wrong"))
    return "\n".join([*rows, "", f"Victims named with certainty: {named}, of which {wrong} stayed."])


def missed_targets(results):
    counts = [result for result in results if result.family in COUNTED]
    missed = [f"false alarm: {r}" for r in results if r.false_alarm]
    missed += [f"a named victim stayed: {r}" for r in results if r.victims_wrong]
    missed += [f"inexact: {r}" for r in results if not r.exact and r.family not in (*COUNTED, "rollout")]
    if sum(result.exact for result in counts) < EXACT_COUNTS * len(counts):
        missed.append(
            f"fewer than {EXACT_COUNTS:.0%} of counts are exact: {[r for r in counts if not r.exact]}"
        )
    return missed
