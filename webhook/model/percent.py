"""Fields that hold either a count or a percentage."""

import re

IntOrPercent = int | str

_PERCENT = re.compile(r"\+?(\d{1,10})%", re.ASCII)


def resolve(value: IntOrPercent, total: int, *, round_up: bool) -> int:
    if isinstance(value, int):
        return value
    match = _PERCENT.fullmatch(value)
    if match is None:
        raise ValueError(f"{value[:32]!r} is neither an integer nor a percentage such as 25%")
    return (int(match[1]) * total + (99 if round_up else 0)) // 100
