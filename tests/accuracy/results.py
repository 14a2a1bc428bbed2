"""What became of each case, and the targets that a run must meet."""

from collections import Counter
from dataclasses import dataclass, field

# A count is an upper bound, so a few may be too high. A rollout that sticks half way may be missed. The rest
# must be exact.
COUNTED = ("scale-up", "create", "scale-down")
EXACT_COUNTS = 0.99
QUIET, UNPLAYED = "quiet and plain", "could not be played"
# Of the real shortfalls on quiet, plain clusters.
REFUSED_WHEN_QUIET = 0.9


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


@dataclass
class Denial:
    """A write under `mode: deny`."""

    situation: str
    seed: int
    # Once stored and at rest, the workload lacked some of its replicas on the new template.
    short: bool = False
    # The case was built so that a shortfall is certain, and `deny` may refuse it.
    certain: bool = False
    refusal: str | None = None
    detail: dict = field(default_factory=dict)

    @property
    def wrong(self):
        return bool(self.refusal) and not self.short

    @property
    def missed(self):
        return self.short and self.certain and not self.refusal


def denial_table(denials):
    def refused(cases):
        count = sum(bool(case.refusal) for case in cases)
        return f"{len(cases)} | {count} | {f'{count / len(cases):.0%}' if cases else '-'}"

    rows = [
        "| Situation | Cases | Real shortfalls | Refused | Share "
        "| Real shortfalls that `deny` may refuse | Refused | Share | Wrong denials |",
        "|---" * 9 + "|",
    ]
    for situation in dict.fromkeys(denial.situation for denial in denials):
        cases = [denial for denial in denials if denial.situation == situation]
        real = [case for case in cases if case.short]
        certain = [case for case in real if case.certain]
        wrong = sum(case.wrong for case in cases)
        rows.append(f"| {situation} | {len(cases)} | {refused(real)} | {refused(certain)} | {wrong} |")
    return "\n".join(rows)


def missed_denial_targets(denials):
    missed = [f"wrong denial: {denial}" for denial in denials if denial.wrong]
    missed += [f"{UNPLAYED}: {denial}" for denial in denials if denial.situation == UNPLAYED]
    due = [denial for denial in denials if denial.situation == QUIET and denial.short and denial.certain]
    admitted = [denial.seed for denial in due if denial.missed]
    if len(due) - len(admitted) < REFUSED_WHEN_QUIET * len(due):
        missed.append(
            f"fewer than {REFUSED_WHEN_QUIET:.0%} of quiet shortfalls were refused: seeds {admitted}"
        )
    return missed
