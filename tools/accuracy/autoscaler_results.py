"""The scores of the cases that are played under a node autoscaler."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tools.accuracy.gate import Offence, Score, Share
from tools.sandbox.api import Manifest

ALONE, DECLARED = "from the API alone", "with the shapes declared"
_TARGETS = {("karpenter", ALONE): 0.75, ("cluster-autoscaler", ALONE): 0.25}
_ORDER = ("ok", "degrades", "blocks")


@dataclass
class Autoscaled:
    """A scale or a drain. Each of its maps has an entry for ALONE and one for DECLARED."""

    family: str
    seed: int
    # Of a scale: the count that was announced, if any was, and whether `why` then named the true cause.
    wanted: int = 0
    ran: int = 0
    counts: dict[str, int | None] = field(default_factory=dict)
    causes: dict[str, bool] = field(default_factory=dict)
    # None unless a higher limit was advised.
    remedy_worked: bool | None = None
    # Of a drain.
    nodes: Sequence[str] = ()
    real: str = ""
    outcomes: dict[str, str] = field(default_factory=dict)
    certain: dict[str, bool] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    error: str = ""
    objects: Sequence[Manifest] = field(default=(), repr=False)

    @property
    def autoscaler(self) -> str:
        return self.family.rpartition("-")[0]

    @property
    def is_short(self) -> bool:
        return not self.error and self.ran < self.wanted

    @property
    def offences(self) -> Iterator[str]:
        if self.error:
            yield "could not be played"
            return
        if any(count is not None and count < self.ran for count in self.counts.values()):
            yield "was a false alarm, as more pods ran than were announced"
        if self.real == "ok" and set(self.outcomes.values()) != {"ok"}:
            yield "was a false alarm, as the drain went well"
        if any(self.certain[how] and said != self.real for how, said in self.outcomes.items()):
            yield "was certain and wrong"

    @property
    def flawless(self) -> bool:
        missed = (self.is_short and self.counts[DECLARED] is None) or self.outcomes.get(
            DECLARED, ""
        ) != self.real
        return not (any(self.offences) or missed or self.remedy_worked is False) and all(self.causes.values())


def count_in(text: str) -> int | None:
    """Returns the count that a warning gives."""
    found = re.search(r"only (\d+) of \d+ replicas .*\[unschedulable\]", text)
    return int(found[1]) if found else None


def _shares(cases: Sequence[Autoscaled]) -> Iterator[Share]:
    for name in ("karpenter", "cluster-autoscaler"):
        own = [
            (f"{case.family} {case.seed}", case)
            for case in cases
            if case.autoscaler == name and not case.error
        ]
        for how in (ALONE, DECLARED):
            announced = [(key, case.counts[how] is not None) for key, case in own if case.is_short]
            yield Share(
                f"shortfalls under {name} are announced {how}", _TARGETS.get((name, how), 0.95), announced, 20
            )
        if name != "karpenter":
            continue  # Its recordings are of scales alone.
        for how in (ALONE, DECLARED):
            causes = [(key, case.causes[how]) for key, case in own if case.causes]
            yield Share(f"causes under {name} are right {how}", 0.95, causes, 20)
            drains = [(key, case.outcomes[how] == case.real) for key, case in own if case.real]
            yield Share(f"drains under {name} are exact {how}", 0.9 * (how == DECLARED), drains, 20)
        remedies = [(key, case.remedy_worked) for key, case in own if case.remedy_worked is not None]
        yield Share(f"higher limits under {name} cure what limits can", 0.95, remedies, 20)


def score(cases: Sequence[Autoscaled]) -> Score:
    offences = [Offence(case.family, case.seed, what) for case in cases for what in case.offences]
    return Score(offences, list(_shares(cases)))


def table(cases: Sequence[Autoscaled]) -> str:
    scales, drains = [case for case in cases if case.wanted], [case for case in cases if case.real]
    short = [case for case in scales if case.is_short]
    rows = [("scales fell short", len(short), len(scales))]
    rows += [
        (f"drains ended in {end}", sum(case.real == end for case in drains), len(drains)) for end in _ORDER
    ]
    rows += [(share.name, share.met, len(share.scores)) for share in score(cases).shares]
    for how in (ALONE, DECLARED):
        rows.append(
            (f"shortfalls have the exact count {how}", sum(c.counts[how] == c.ran for c in short), len(short))
        )
        rows.append((f"drains are certain {how}", sum(case.certain[how] for case in drains), len(drains)))
    for offence in ("false alarm", "certain and wrong", "could not be played"):
        rows.append(
            (offence, sum(any(offence in each for each in case.offences) for case in cases), len(cases))
        )
    lines = (f"| {name} | {met} of {total} | {met / total:.1%} |" for name, met, total in rows if total)
    return "\n".join(["| What | Cases | Share |", "|---|---|---|", *lines])
