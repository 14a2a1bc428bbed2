"""Plays cases side by side, each into its own record."""

import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from traceback import format_exc
from typing import Protocol, TypeVar


class Record(Protocol):
    error: str

    @property
    def flawless(self) -> bool: ...


R = TypeVar("R", bound=Record)


def play_each(play: Callable[[R], object], cases: Iterable[R], at_once: int) -> list[R]:
    """Keeps an exception as the case's error, and prints the cases with a flaw."""

    def play_one(case: R) -> R:
        try:
            play(case)
        except Exception:
            case.error = format_exc()
        if case.error or not case.flawless:
            print(case, file=sys.stderr, flush=True)
        return case

    with ThreadPoolExecutor(at_once) as pool:
        return list(pool.map(play_one, cases))
