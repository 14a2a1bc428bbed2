"""Kubernetes quantities, in exact arithmetic."""

import math
import re
from collections.abc import Mapping
from fractions import Fraction
from string import ascii_letters

UNIT = 1000
MAX_LENGTH = 128

_BINARY: dict[str, int] = {
    suffix: 1024**power for power, suffix in enumerate(("Ki", "Mi", "Gi", "Ti", "Pi", "Ei"), 1)
}
_DECIMAL = {"n": -9, "u": -6, "m": -3, "": 0, "k": 3, "M": 6, "G": 9, "T": 12, "P": 15, "E": 18}
_GRAMMAR = re.compile(r"([+-]?)(\d+\.?\d*|\.\d+)(?:([KMGTPE]i)|[eE]([+-]?\d+)|([numkMGTPE]?))", re.ASCII)
_MOST_DIGITS = 5
_NANO = 10**9
_MAX_BINARY = 2**63 - 1
# Far past anything that a cluster holds, and keeps "1e999999999" from being worked out.
_MAX_EXPONENT = 2 * MAX_LENGTH


class Amount(int):
    """A quantity in thousandths, the precision to which the API server rounds resources."""

    __slots__ = ()


Resources = Mapping[str, int]


def parse_quantity(text: str) -> Fraction:
    """Returns the exact value, rounded away from zero to a billionth as `ParseQuantity` does."""
    match = _GRAMMAR.fullmatch(text) if len(text) <= MAX_LENGTH else None
    if match is None:
        raise ValueError(f"{text[:MAX_LENGTH]!r} is not a quantity such as 250m, 2 or 1.5Gi")
    sign, digits, binary, exponent, decimal = match.groups()
    value = Fraction(digits)
    if binary:
        value = min(value * _BINARY[binary], Fraction(_MAX_BINARY))
    else:
        power = int(exponent) if exponent else _DECIMAL[decimal]
        value *= Fraction(10) ** max(-_MAX_EXPONENT, min(power, _MAX_EXPONENT))
    value = Fraction(math.ceil(value * _NANO), _NANO)
    return -value if sign == "-" else value


def parse_amount(text: str) -> Amount:
    return Amount(math.ceil(parse_quantity(text) * UNIT))


def format_amount(resource: str, amount: int) -> str:
    """Returns the shortest exact spelling, with a size suffix only for resources that are measured in bytes."""
    whole, part = divmod(amount, UNIT)
    if part:
        return f"{amount}m"
    spellings = [str(whole)]
    if whole and _is_in_bytes(resource):
        factors = _BINARY | {suffix: 10**power for suffix, power in _DECIMAL.items() if power > 0}
        spellings += [f"{whole // size}{suffix}" for suffix, size in factors.items() if whole % size == 0]
    return min(spellings, key=len)


def rounded_up(resource: str, amount: int) -> int:
    """Returns the amount, or if a person would not write that number of bytes, the next that they would."""
    if _is_in_bytes(resource) and len(format_amount(resource, amount).rstrip(ascii_letters)) > _MOST_DIGITS:
        for size in (UNIT * factor for factor in _BINARY.values()):
            if (units := -(-amount // size)) < 10**_MOST_DIGITS:
                return units * size
    return amount


def _is_in_bytes(resource: str) -> bool:
    return resource.endswith(("memory", "storage")) or "hugepages-" in resource


def add_to(totals: dict[str, int], resources: Resources, times: int = 1) -> None:
    """Adds the resources in place. A key that reaches zero goes, so that totals do not grow with history."""
    for name, amount in resources.items():
        if total := totals.get(name, 0) + amount * times:
            totals[name] = total
        else:
            totals.pop(name, None)
