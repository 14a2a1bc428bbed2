"""Running the engine on the event loop in short slices, so that one review cannot hold up the others.

The engine is plain functions. A greenlet lets it pause at any checkpoint without a thread, and so without locks
around the index. A review that outlasts its first slice waits its turn: namespaces alternate, and within a
namespace reviews run one at a time.
"""

import asyncio
import contextvars
import math
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from time import monotonic
from typing import TypeVar, cast

from greenlet import getcurrent, greenlet

from webhook.cluster.checkpoint import on_checkpoint

T = TypeVar("T")

_FIRST_SLICE = 0.025
# For each review of a namespace that already has a long one.
_SHORT_SLICE = 0.002
_LATER_SLICE = 0.01
# Between slices, since a request needs several turns of the loop.
_PAUSE = 0.002
# Work that nobody waits for runs for less time than a review takes, and then leaves room for a whole one.
_BACKGROUND_SLICE, _BACKGROUND_PAUSE = 0.0005, 0.001


class _Work:
    """A function that can be run until a given moment, and then continued."""

    def __init__(self, function: Callable[[], object], deadline: float, idle: list[greenlet]) -> None:
        self.result: object = None
        self._function, self._deadline, self._until, self._returned = function, deadline, 0.0, False
        # A new greenlet has to map a stack, which costs about a twentieth of a review.
        self._idle, self._greenlet = idle, idle.pop() if idle else greenlet(_run_each)
        self._greenlet.gr_context = contextvars.copy_context()

    @property
    def finished(self) -> bool:
        return self._returned or self._greenlet.dead

    def advance(self, seconds: float) -> bool:
        """Returns whether it has finished. What the function raises is raised here."""
        self._until, self._greenlet.parent = monotonic() + seconds, getcurrent()
        self._greenlet.switch(self)
        return self.finished

    def close(self) -> None:
        """Ends the function if it is paused, or leaves its greenlet to the next one if it has returned."""
        if self._returned:
            self._idle[:] = [self._greenlet]
        elif self._greenlet:
            self._greenlet.throw()

    def run(self) -> None:
        on_checkpoint.set(self._checkpoint)
        self.result, self._returned = self._function(), True

    def _checkpoint(self) -> None:
        now = monotonic()
        if now > self._deadline:
            raise TimeoutError("the request's time ran out")
        if now > self._until:
            _pause()


def _pause() -> _Work:
    """Hands control to the caller of `advance`, and returns the work that is advanced next in this greenlet."""
    return cast("_Work", cast("greenlet", getcurrent().parent).switch())


def _run_each(work: _Work) -> None:
    while True:
        work.run()
        work = _pause()


async def run_in_background(function: Callable[[], T]) -> T:
    """Returns the function's result, having run it in slices so short that reviews hardly notice."""
    work = _Work(function, math.inf, [])
    try:
        await asyncio.sleep(_BACKGROUND_PAUSE)
        while not work.advance(_BACKGROUND_SLICE):  # noqa: ASYNC110 - the pause is the point
            await asyncio.sleep(_BACKGROUND_PAUSE)
    finally:
        work.close()
    return cast("T", work.result)


class Slices:
    def __init__(self) -> None:
        self._running = asyncio.Lock()
        self._queues: dict[str, asyncio.Lock] = {}
        self._waiting: Counter[str] = Counter()
        self._idle: list[greenlet] = []

    async def run(self, function: Callable[[], T], namespace: str, deadline: float) -> T:
        """Returns the function's result. After `deadline`, each of its checkpoints raises TimeoutError."""
        work = _Work(function, deadline, self._idle)
        try:
            done = work.advance(_SHORT_SLICE if namespace in self._queues else _FIRST_SLICE)
            if not done:
                try:
                    async with asyncio.timeout_at(deadline), self._turn_in(namespace):
                        await self._continue(work)
                except TimeoutError:
                    if work.finished:
                        raise
            # The loop's clock may run a little ahead of the deadline's.
            while not work.finished:
                work.advance(_SHORT_SLICE)
        finally:
            work.close()
        return cast("T", work.result)

    async def _continue(self, work: _Work) -> None:
        while not work.finished:
            async with self._running:
                await asyncio.sleep(_PAUSE)
                work.advance(_LATER_SLICE)

    @asynccontextmanager
    async def _turn_in(self, namespace: str) -> AsyncIterator[None]:
        self._waiting[namespace] += 1
        try:
            async with self._queues.setdefault(namespace, asyncio.Lock()):
                yield
        finally:
            self._waiting[namespace] -= 1
            if not self._waiting[namespace]:
                del self._waiting[namespace], self._queues[namespace]
