"""Scoring the engine's ranking of the pods that a scale-down removes, which no warning spells out in full."""

from collections.abc import Collection, Sequence
from typing import Any

from tools.accuracy.results import Result


def score_victims(predicted: Sequence[Any], left: Collection[str], result: Result) -> None:
    """Counts the certain victims, and as wrong those that stayed and any tie that lost another number of pods."""
    certain = {pod.name for entry in predicted for pod in entry.certain}
    ties_hold = all(
        0
        <= len({pod.name for pod in (*entry.tied, *entry.at_risk)}.difference(left)) - entry.of_tied
        <= entry.of_at_risk
        for entry in predicted
    )
    result.victims_named = len(certain)
    result.victims_wrong = len(certain.intersection(left)) + (not ties_hold)
