"""Durations, as Go spells them."""

import re

_UNITS = {"h": 3600, "m": 60, "s": 1, "ms": 0.001, "": 1}


def parse_duration(text: str) -> float | None:
    """Returns the seconds in a duration such as 1h30m, or in a plain number; None for any other text."""
    parts = re.findall(r"([0-9]{1,9}(?:\.[0-9]+)?)(h|ms|m|s|$)", text)
    if not parts or "".join(number + unit for number, unit in parts) != text:
        return None
    return sum(float(number) * _UNITS[unit] for number, unit in parts)
