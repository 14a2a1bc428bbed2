"""Kubernetes quantities, read without the product's own parser."""

from fractions import Fraction

_SUFFIXES = {"m": Fraction(1, 1000), "": Fraction(1)}
for _power, _letter in enumerate("kMGT", 1):
    _SUFFIXES |= {_letter: Fraction(1000**_power), f"{_letter.upper()}i": Fraction(1024**_power)}


def quantity(text: str) -> Fraction:
    """Returns a Kubernetes quantity's value, so that `1500m` equals `1.5`."""
    number = text.rstrip("mkKMGTi")
    return Fraction(number) * _SUFFIXES[text.removeprefix(number)]
