"""Which family of workload cases a seed belongs to."""

from collections.abc import Callable

from tools.accuracy import claims, counts, releases, rollouts, scale_downs, splits
from tools.accuracy.case import Case
from tools.accuracy.results import Result

FAMILIES: dict[str, Callable[[Case], Result]] = {
    "scale-up": counts.scale_up,
    "create": counts.create,
    "scale-down": scale_downs.run,
    "split": splits.run,
    "rollout": rollouts.run,
    "claims": claims.run,
    "mutated": counts.mutated,
    "release": releases.run,
}
# Seeds take turns, so that any twelve in a row have every family.
_TURNS = (*FAMILIES, "scale-up", "scale-down", "scale-up", "scale-up")


def family_of(seed: int) -> str:
    return _TURNS[seed % len(_TURNS)]
