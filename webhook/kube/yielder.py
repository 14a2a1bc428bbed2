"""Sharing the event loop between long work and requests."""

import asyncio
import time

# A request takes several turns of the loop, and waits up to this long in each, for each list in progress.
_TURN = 0.0002


class Yielder:
    def __init__(self) -> None:
        self._ends = 0.0

    def is_due(self) -> bool:
        return time.monotonic() > self._ends

    async def give_way(self) -> None:
        await asyncio.sleep(0)
        self._ends = time.monotonic() + _TURN
