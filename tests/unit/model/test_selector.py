import pytest

from webhook.model.selector import parse_selector

LABELS = {"pool": "a", "example.com/zone": "z-1", "spot": ""}


@pytest.mark.parametrize(
    ("text", "matches"),
    [
        ("pool=a", True),
        ("pool==a", True),
        ("pool = b", False),
        ("pool!=a", False),
        ("rack!=a", True),
        ("pool", True),
        ("!pool", False),
        ("spot=", True),
        ("example.com/zone in (z-1, z-2),pool=a", True),
        ("pool notin (a,b)", False),
        ("pool=a,rack", False),
    ],
)
def test_a_selector_is_read_as_kubectl_reads_it(text, matches):
    assert parse_selector(text).matches(LABELS) is matches


@pytest.mark.parametrize("text", ["", "pool=a,", "=a", "!pool=a", "pool in a", "pool=a b", "pool: a"])
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError, match="is not a label selector"):
        parse_selector(text)


def test_a_comparison_is_written_back_as_it_was_given():
    assert parse_selector("cores>4,cores<64").as_query() == "cores>4,cores<64"
