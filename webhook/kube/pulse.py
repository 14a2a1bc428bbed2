"""Proof that a watch is alive. A quiet one and a dropped one look the same until they are opened anew."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

# Also the most often that a watch is opened anew for this.
_RECENT = 1.0
# What a watch has missed follows at once on its opening.
_BACKLOG = 0.1


class Pulse:
    def __init__(self) -> None:
        self._open, self._last = asyncio.Event(), 0.0
        self._attempt: asyncio.Timeout | None = None

    @asynccontextmanager
    async def attempt(self) -> AsyncIterator[None]:
        """Around one connection, which `confirm` may end early."""
        self._last = time.monotonic()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(None) as self._attempt:
                    yield
        finally:
            self._attempt = None
            self._open.clear()

    def beat(self) -> None:
        self._last = time.monotonic()
        self._open.set()

    async def confirm(self) -> None:
        """Returns once the watch has delivered all that was stored a second ago. The caller bounds the wait."""
        if self._attempt and not self._attempt.expired() and time.monotonic() - self._last >= _RECENT:
            self._open.clear()
            self._attempt.reschedule(0)
        await self._open.wait()
        await asyncio.sleep(_BACKLOG)
        # One that has expired opens all the same, and fails a moment later.
        await self._open.wait()
