"""The scores of drains after `apply.sh`, and of those by `shortfall drain`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import median

from tools.accuracy.gate import Offence, Score, Share


@dataclass
class SafeDrain:
    family: str
    seed: int
    finished: bool = False
    # The applications that had no ready pod for a time, and were not said to be going to.
    down: Sequence[str] = ()
    # Of fixes.
    has_fixes: bool = False
    is_enough: bool = False
    # Of our own drain. One that was killed has no time.
    was_killed: bool = False
    was_refused: bool = False
    # Once it had finished: the applications that were short, and what belied its exit status.
    short: Sequence[str] = ()
    untrue: list[str] = field(default_factory=list)
    left: Sequence[str] = ()
    seconds: float | None = None
    # Of kubectl's, on a twin. None if that had its pods on other nodes.
    kubectl_is_clean: bool | None = None
    kubectl_seconds: float | None = None
    needs_only_surges: bool = False
    said: str = ""
    error: str = ""

    @property
    def offences(self) -> Iterator[str]:
        yield from ["could not be played"] * bool(self.error)
        yield from ["had a downtime that was not declared"] * bool(self.down)
        yield from ["left something behind"] * bool(self.left)
        yield from ["said that it had drained, and had not"] * bool(self.untrue)

    @property
    def is_clean(self) -> bool:
        return self.finished and not (self.down or self.short or self.untrue)

    @property
    def flawless(self) -> bool:
        should_finish = self.is_enough or self.needs_only_surges or self.kubectl_is_clean
        gave_up = self.family == "own-drains" and not self.was_refused
        return not any(self.offences) and (self.finished or not (should_finish or gave_up))


def score(cases: Sequence[SafeDrain]) -> Score:
    enough = [(f"fixed drain {case.seed}", case.finished) for case in cases if case.is_enough]
    surging = [(f"own drain {case.seed}", case.is_clean) for case in cases if case.needs_only_surges]
    shares = [
        Share("drains finish after fixes that were enough", 0.98, enough, 50),
        Share("drains that need only surges are finished", 0.95, surging, 20),
    ]
    return Score([Offence(case.family, case.seed, what) for case in cases for what in case.offences], shares)


def table(cases: Sequence[SafeDrain]) -> str:
    fixed, own = ([c for c in cases if c.family == name] for name in ("fixed-drains", "own-drains"))
    paired = [case for case in own if case.kubectl_is_clean is not None]
    rows = [
        ("clusters got fixes", [case.has_fixes for case in fixed]),
        ("those were said to be enough", [case.is_enough for case in fixed if case.has_fixes]),
        *((share.name, [met for _, met in share.scores]) for share in score(cases).shares),
        ("our drains were killed and run again", [case.was_killed for case in own]),
        ("our drains were refused", [case.was_refused for case in own]),
        ("our drains gave up", [not (case.finished or case.was_refused) for case in own]),
        ("our drains had a twin", [case.kubectl_is_clean is not None for case in own]),
        ("of those, ours were clean", [case.is_clean for case in paired]),
        ("of those, kubectl's were clean", [bool(case.kubectl_is_clean) for case in paired]),
        ("ours were clean where kubectl's were", [case.is_clean for case in paired if case.kubectl_is_clean]),
        ("fixes had an undeclared downtime", [bool(case.down) for case in fixed if case.has_fixes]),
        ("our drains had a downtime", [bool(case.down) for case in own]),
        ("our drains left something behind", [bool(case.left) for case in own]),
        ("could not be played", [bool(case.error) for case in cases]),
    ]
    lines = [
        f"| {name} | {sum(each)} of {len(each)} | {sum(each) / len(each):.1%} |"
        for name, each in rows
        if each
    ]
    times = [(c.seconds, c.kubectl_seconds) for c in paired if c.finished and c.seconds and c.kubectl_seconds]
    if times:
        ours, theirs = map(median, zip(*times, strict=True))
        lines += [
            "",
            f"Of {len(times)} that both finished, the median took {ours:.1f} s, and kubectl's {theirs:.1f} s.",
        ]
    return "\n".join(["| What | Cases | Share |", "|---|---|---|", *lines])
