"""How an answer that takes a while shows that it is getting on."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import NamedTuple


class Progress(NamedTuple):
    # What it yields is told how many more objects have arrived.
    reading: Callable[[], AbstractContextManager[Callable[[int], None]]]
    # It takes the number of forecasts, and what it yields is called after each.
    forecasting: Callable[[int], AbstractContextManager[Callable[[], None]]]
