"""Proof that a watch is alive. A quiet one and a dropped one look the same until they are opened anew."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from webhook.kube.client import ApiError

# Also the most often that a watch is opened anew for this.
_RECENT = 1.0
# What a watch has missed follows on its opening without such a gap.
_GAP = 0.1


class WatchLiveness:
    def __init__(self) -> None:
        self._open, self._last = asyncio.Event(), 0.0
        self._attempt: asyncio.Timeout | None = None
        self._cut = False

    @asynccontextmanager
    async def attempt(self, open_within: float) -> AsyncIterator[None]:
        """Watches over one connection. It ends without an error if `reopen_if_quiet` cuts it."""
        self._cut = False
        try:
            async with asyncio.timeout(open_within) as self._attempt:
                yield
        except TimeoutError as error:
            if not self._cut:
                raise ApiError(0, "the watch did not open") from error
        finally:
            self._open.clear()

    def beat(self) -> None:
        self._last = time.monotonic()
        if self._attempt and not (self._open.is_set() or self._cut or self._attempt.expired()):
            self._attempt.reschedule(None)
            self._open.set()

    def reopen_if_quiet(self) -> bool:
        if self._attempt and self._open.is_set() and time.monotonic() - self._last >= _RECENT:
            self._cut = True
            self._open.clear()
            self._attempt.reschedule(0)
            return True
        return False

    async def pauses(self) -> bool:
        """Waits for it to be open, and tells whether it then stays so with nothing more to deliver."""
        await self._open.wait()
        last = self._last
        await asyncio.sleep(_GAP)
        return self._open.is_set() and self._last == last
