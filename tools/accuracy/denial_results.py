"""What became of each write under `mode: deny`, and the targets that a run must meet."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from tools.accuracy.gate import Offence, Score, Share
from tools.accuracy.results import UNPLAYED

QUIET = "quiet and plain"
# Of the real shortfalls on quiet, plain clusters.
REFUSED_WHEN_QUIET = 0.9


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
    detail: dict[str, Any] = field(default_factory=dict)

    @property
    def wrong(self) -> bool:
        return bool(self.refusal) and not self.short

    @property
    def missed(self) -> bool:
        return self.short and self.certain and not self.refusal


def denial_table(denials: Sequence[Denial]) -> str:
    def refused(cases: list[Denial]) -> str:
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


def score(denials: Sequence[Denial]) -> Score:
    offences = [Offence("denials", denial.seed, "was wrongly denied") for denial in denials if denial.wrong]
    offences += [Offence("denials", d.seed, UNPLAYED) for d in denials if d.situation == UNPLAYED]
    due = [
        (f"denial {d.seed}", not d.missed) for d in denials if d.situation == QUIET and d.short and d.certain
    ]
    return Score(offences, [Share("quiet shortfalls were refused", REFUSED_WHEN_QUIET, due)])
