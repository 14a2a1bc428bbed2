from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webhook.model.quantity import add_to, format_amount, parse_amount, parse_quantity

# Texts and values from Kubernetes' own TestQuantityParse (The Kubernetes Authors, Apache License 2.0).
VALID = """
0=0 0n=0 0u=0 0m=0 0Ki=0 0k=0 0Mi=0 0M=0 0Gi=0 0G=0 0Ti=0 0T=0 1=1 1Ki=1024 8Ki=8192 7Mi=7340032
6Gi=6442450944 5Ti=5497558138880 4Pi=4503599627370496 3Ei=3458764513820540928 10Ti=10995116277760
100Ti=109951162777600 5n=0.000000005 4u=0.000004 3m=0.003 9=9 8k=8000 50k=50000 7M=7000000 6G=6000000000
5T=5000000000000 40T=40000000000000 300T=300000000000000 2P=2000000000000000 1E=1000000000000000000
1E-3=0.001 1e3=1000 1E6=1000000 1e9=1000000000 1E12=1000000000000 1e15=1000000000000000
1E18=1000000000000000000 1e14=100000000000000 1e13=10000000000000 100.035k=100035 0.001=0.001 0.0005k=0.5
0.005=0.005 0.05=0.05 0.5=0.5 0.00050k=0.5 0.00500=0.005 0.05000=0.05 0.50000=0.5 0.5e0=0.5 0.5e-1=0.05
0.5e-2=0.005 10.035M=10035000 1.2e3=1200 1.3E+6=1300000 1.40e9=1400000000 1.53E12=1530000000000
1.6e15=1600000000000000 1.7E18=1700000000000000000 9.01=9.01 8.1k=8100 7.123456M=7123456
6.987654321G=6987654321 5.444T=5444000000000 40.1T=40100000000000 300.2T=300200000000000
2.5P=2500000000000000 1.01E=1010000000000000000 3.001n=0.000000004 1.1E-9=0.000000002
0.0000000001=0.000000001 0.0000000005=0.000000001 0.00000000050=0.000000001 0.5e-9=0.000000001
0.9n=0.000000001 0.00000012345=0.000000124 0.00000012354=0.000000124 9Ei=9223372036854775807
9223372036854775807Ki=9223372036854775807 12E=12000000000000000000 100.035Ki=102435.84 0.5Mi=524288
0.05Gi=53687091.2 0.025Ti=27487790694.4 0.000000000001Ki=0.000000002 .001=0.001 .0001k=0.1 1.=1
1.G=1000000000
"""
INVALID = ["", "1.1.M", "1+1.0M", "0.1mi", "0.1am", "aoeu", ".5i", "1i", "-3.01i", "-3.01e-", " 1", "1 "]


@pytest.mark.parametrize("pair", VALID.split())
def test_upstream_values(pair):
    text, _, value = pair.partition("=")
    assert (
        parse_quantity(text) == parse_quantity(f"+{text}") == -parse_quantity(f"-{text}") == Fraction(value)
    )


@pytest.mark.parametrize("text", [*INVALID, "1K", "1\n", "\N{ARABIC-INDIC DIGIT ONE}", "1_000", "9" * 200])
def test_what_is_not_a_quantity(text):
    with pytest.raises(ValueError, match="is not a quantity"):
        parse_quantity(text)


def test_a_huge_exponent_is_not_worked_out():
    assert parse_quantity("1e999999999") > 2**63
    assert parse_quantity("1e-999999999") == Fraction(1, 10**9)


def test_amounts_round_up_to_thousandths_and_add_exactly():
    totals = {}
    add_to(totals, {"cpu": parse_amount("0.1")}, 3)
    assert (totals, parse_amount("100u")) == ({"cpu": parse_amount("300m")}, 1)
    add_to(totals, {"cpu": 300}, -1)
    assert totals == {}


@pytest.mark.parametrize(
    ("resource", "text"),
    [
        ("cpu", "1500m"),
        ("cpu", "2000"),
        ("pods", "1024"),
        ("limits.memory", "1536Mi"),
        ("memory", "2G"),
        ("memory", "0"),
    ],
)
def test_spelling(resource, text):
    assert format_amount(resource, parse_amount(text)) == text


@given(st.integers(0, 2**62), st.sampled_from(["cpu", "memory"]))
def test_spelling_loses_nothing(amount, resource):
    assert parse_amount(format_amount(resource, amount)) == amount
