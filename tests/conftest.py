import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.wording", "tests.e2e.story")

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="save each judged write for the engine's tests")
