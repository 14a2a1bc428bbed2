"""When each Deployment is next looked at."""

import asyncio
import time

from webhook.kube.watch import Key

# Between two looks at one Deployment, however often it changes.
_SPACING = 0.5


class WorkQueue:
    """One timer for each key, and never two workers on one key."""

    def __init__(self) -> None:
        # Each with its time, which uvloop's handles do not all tell.
        self._timers: dict[Key, tuple[float, asyncio.Handle]] = {}
        self._ready: asyncio.Queue[Key] = asyncio.Queue()
        self._queued: set[Key] = set()
        self._busy: set[Key] = set()

    def add_at(self, key: Key, moment: float) -> None:
        """Queues the key at that Unix time, unless it is already due earlier."""
        loop = asyncio.get_running_loop()
        when = loop.time() + max(0, moment - time.time())
        planned = self._timers.get(key)
        if planned is None or when < planned[0]:
            self.cancel(key)
            self._timers[key] = when, loop.call_at(when, self._fire, key)

    def cancel(self, key: Key) -> None:
        if planned := self._timers.pop(key, None):
            planned[1].cancel()

    async def take(self) -> Key:
        key = await self._ready.get()
        self._queued.discard(key)
        self._busy.add(key)
        return key

    def done(self, key: Key) -> None:
        asyncio.get_running_loop().call_later(_SPACING, self._free, key)

    def _fire(self, key: Key) -> None:
        del self._timers[key]
        if key not in self._queued:
            self._queued.add(key)
            if key not in self._busy:
                self._ready.put_nowait(key)

    def _free(self, key: Key) -> None:
        self._busy.discard(key)
        if key in self._queued:
            self._ready.put_nowait(key)
