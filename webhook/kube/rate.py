"""A limit on how fast we write."""

import asyncio
import time


class RateLimit:
    """Lets a second's worth through at once, and spaces out the rest."""

    def __init__(self, per_second: float) -> None:
        self._interval = 1 / per_second
        self._next = 0.0

    async def wait(self) -> None:
        now = time.monotonic()
        turn = max(self._next, now - 1)
        self._next = turn + self._interval
        await asyncio.sleep(turn - now)
