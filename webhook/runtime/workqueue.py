"""When each workload is next looked at."""

import asyncio
import time

from webhook.model.wire import Reference

# Between two looks at one workload, however often it changes.
_SPACING = 0.5


class WorkQueue:
    """One timer for each key, and never two workers on one key."""

    def __init__(self) -> None:
        # Each with its time, which uvloop's handles do not all tell.
        self._timers: dict[Reference, tuple[float, asyncio.Handle]] = {}
        self._ready: asyncio.Queue[Reference] = asyncio.Queue()
        self._queued: set[Reference] = set()
        self._busy: set[Reference] = set()

    def add_at(self, key: Reference, moment: float) -> None:
        """Queues the key at that Unix time, unless it is already due earlier."""
        loop = asyncio.get_running_loop()
        when = loop.time() + max(0, moment - time.time())
        planned = self._timers.get(key)
        if planned is None or when < planned[0]:
            self.cancel(key)
            self._timers[key] = when, loop.call_at(when, self._fire, key)

    def cancel(self, key: Reference) -> None:
        if planned := self._timers.pop(key, None):
            planned[1].cancel()

    async def take(self) -> Reference:
        key = await self._ready.get()
        self._queued.discard(key)
        self._busy.add(key)
        return key

    def done(self, key: Reference) -> None:
        asyncio.get_running_loop().call_later(_SPACING, self._free, key)

    def _fire(self, key: Reference) -> None:
        del self._timers[key]
        if key not in self._queued:
            self._queued.add(key)
            if key not in self._busy:
                self._ready.put_nowait(key)

    def _free(self, key: Reference) -> None:
        self._busy.discard(key)
        if key in self._queued:
            self._ready.put_nowait(key)
