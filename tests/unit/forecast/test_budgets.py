import pytest
from hypothesis import given
from hypothesis import strategies as st

from webhook.forecast.budgets.near_miss import corrections
from webhook.forecast.budgets.status import replicas_needed, status_of
from webhook.model.budget import BudgetSpec
from webhook.model.selector import Selector

VALUES = st.integers(0, 20) | st.integers(0, 100).map("{}%".format)


@given(
    st.builds(BudgetSpec, min_available=VALUES | st.none(), max_unavailable=st.none(), selector=st.none())
    | VALUES.map(lambda value: BudgetSpec(max_unavailable=value))
)
def test_the_count_in_a_remedy_is_the_first_that_allows_an_eviction(spec):
    working = (n for n in range(1, 200) if status_of(spec, selected=n, scale=n, healthy=n).allowed)
    assert replicas_needed(spec) == next(working, None)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("wbe", "web"),
        ("Web", "web"),
        ("ngnix", "nginx"),
        ("checkot", "checkout"),
        ("my_app", "my-app"),
        ("rediz", "redis"),
    ],
)
def test_a_slip(typed, meant):
    assert corrections(Selector({"app": typed}), {"app": meant}) == {f"app={typed}": f"app={meant}"}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("web", "web"),
        ("web-1", "web-2"),
        ("web2", "web"),
        ("worker-a", "worker-b"),
        ("api", "app"),
        ("read", "road"),
        ("web-canary", "web"),
        ("v1.12", "v11.2"),
        ("shard-1-11", "shard-11-1"),
    ],
)
def test_a_sibling(typed, meant):
    assert corrections(Selector({"app": typed}), {"app": meant}) is None
