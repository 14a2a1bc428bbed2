"""Printing a measure beside its target."""

from collections.abc import Sequence


def percentile(samples: Sequence[float], share: float) -> float:
    return sorted(samples)[min(len(samples) - 1, int(share * len(samples)))]


def against(
    what: str, value: float, *, at_most: float | None = None, at_least: float | None = None, unit: str = "x"
) -> None:
    if at_least is None:
        assert at_most is not None, "a figure needs a target"
        met, target = value <= at_most, f"at most {at_most:g}"
    else:
        met, target = value >= at_least, f"at least {at_least:g}"
    print(f"  {'met   ' if met else 'MISSED'}  {what}: {value:.2f}{unit} ({target}{unit})", flush=True)
