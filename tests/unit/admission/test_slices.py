import asyncio
import math
from contextvars import ContextVar
from itertools import count, pairwise

import pytest
from greenlet import getcurrent

from webhook.cluster.checkpoint import checkpoint
from webhook.runtime import slices
from webhook.runtime.slices import Slices


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Each look at it is a millisecond later."""
    ticks = count()
    monkeypatch.setattr(slices, "monotonic", lambda: next(ticks) / 1000)


def work(name, steps, log):
    def function():
        for _ in range(steps):
            checkpoint()
            log.append(name)
        return name

    return function


async def test_a_short_review_ends_before_the_long_ones_of_another_namespace():
    shared, log = Slices(), []
    runs = [shared.run(work("long", 200, log), "noisy", math.inf) for _ in range(5)]
    runs.append(shared.run(work("other", 60, log), "quiet", math.inf))
    assert await asyncio.gather(*runs) == [*["long"] * 5, "other"]
    before = log[: len(log) - log[::-1].index("other")]
    assert before.count("long") < 100


async def test_the_loop_runs_between_slices():
    log = []
    task = asyncio.create_task(Slices().run(work("step", 200, log), "a", math.inf))
    sizes = [0]
    while not task.done():
        await asyncio.sleep(0)
        sizes.append(len(log))
    assert len(log) == 200
    assert max(after - before for before, after in pairwise(sizes)) <= 26


async def test_the_deadline_ends_work_that_would_never_end():
    with pytest.raises(TimeoutError):
        await Slices().run(work("step", 10**12, []), "a", deadline=0.1)


async def test_cancelled_work_is_unwound():
    log = []

    def function():
        try:
            work("step", 10**12, log)()
        finally:
            log.append("unwound")

    task = asyncio.create_task(Slices().run(function, "a", math.inf))
    await asyncio.sleep(0)
    task.cancel()
    await asyncio.wait([task])
    assert log[-1] == "unwound"


async def test_the_next_review_takes_over_a_greenlet_but_not_its_context_or_deadline():
    shared, request = Slices(), ContextVar("request")

    def function():
        checkpoint()
        return getcurrent(), request.get()

    request.set("first")
    first, _ = await shared.run(function, "a", deadline=0.01)
    request.set("second")
    await shared.run(work("step", 200, []), "a", math.inf)
    assert await shared.run(function, "a", math.inf) == (first, "second")
