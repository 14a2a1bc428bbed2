"""What makes a run fail: an offence that comes back in a replay, and a share that is below its baseline."""

import json
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

BASELINE = Path(__file__).with_name("baseline.json")
# A replay places pods afresh, so an offence may need a second one to show again.
REPLAYS = 2
# A share fails if a product that is as good as its baseline would score so low less often than this.
_CHANCE = 0.001
# By share: how many met it, and of how many.
Baseline = Mapping[str, Sequence[int]]


class Offence(NamedTuple):
    """Something that no case may do. `family` is the option that plays it."""

    family: str
    seed: int
    what: str

    def __str__(self) -> str:
        return f"a case {self.what}: --{self.family} 1 --first-seed {self.seed}"


class Share(NamedTuple):
    name: str
    target: float
    # A case, and whether it met it. A case may be scored several times.
    scores: Sequence[tuple[str, bool]]
    # The target says little about fewer scores than this.
    enough: int = 1

    @property
    def met(self) -> int:
        return sum(met for _, met in self.scores)


class Score(NamedTuple):
    offences: list[Offence]
    shares: list[Share]

    @property
    def missed_targets(self) -> list[str]:
        """Returns a line for each offence and for each target that was missed, with the cases at fault."""
        lines = [str(offence) for offence in self.offences]
        for share in self.shares:
            if len(share.scores) >= share.enough and share.met < share.target * len(share.scores):
                cases = dict.fromkeys(case for case, met in share.scores if not met)
                lines.append(f"fewer than {share.target:.0%} of {share.name}: {', '.join(cases)}")
        return lines


def failures(score: Score, baseline: Baseline, replay: Callable[[dict[str, list[int]]], Score]) -> list[str]:
    """Returns why the run fails. `replay` plays some seeds of each family again."""
    lines = [f"again in a replay, {offence}" for offence in _recurring(score.offences, replay)]
    for share in score.shares:
        total = len(share.scores)
        if share.met < (least := fewest_allowed(*baseline[share.name], total=total)):
            lines.append(f"only {share.met} of {total} {share.name}, and the baseline needs {least}")
    return lines


def _recurring(offences: list[Offence], replay: Callable[[dict[str, list[int]]], Score]) -> Iterator[Offence]:
    """Yields any offence that the cases commit when they are played again.

    A replay that cannot be played clears nothing, so it counts too.
    """
    left = {(offence.family, offence.seed) for offence in offences}
    for _ in range(REPLAYS):
        if not left:
            return
        seeds = {family: sorted(seed for each, seed in left if each == family) for family, _ in sorted(left)}
        for offence in replay(seeds).offences:
            left.discard((offence.family, offence.seed))
            yield offence


def fewest_allowed(met: int, of: int, *, total: int) -> int:
    """Returns the lowest count out of `total` that chance explains, by a one-sided binomial test.

    Half a case is added to each side of the baseline, since a sample with no miss does not prove that none occurs.
    """
    rate, below = (met + 0.5) / (of + 1), 0.0
    for count in range(total):
        ways = math.lgamma(total + 1) - math.lgamma(count + 1) - math.lgamma(total - count + 1)
        below += math.exp(ways + count * math.log(rate) + (total - count) * math.log(1 - rate))
        if below >= _CHANCE:
            return count
    return total


def read_baseline(path: Path = BASELINE) -> dict[str, list[int]]:
    return dict(json.loads(path.read_text()))


def write_baseline(shares: Iterable[Share], path: Path = BASELINE) -> None:
    """Stores the shares that were played, and keeps the others."""
    stored = read_baseline(path) | {s.name: [s.met, len(s.scores)] for s in shares if s.scores}
    lines = (f"  {json.dumps(name)}: {json.dumps(counts)}" for name, counts in stored.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")
