import asyncio

from webhook.auditor.schedule import Schedule
from webhook.cluster.index import Cluster


async def test_a_wait_ends_when_cancelled_just_as_a_namespace_becomes_due():
    """Otherwise SIGTERM would leave `serve` auditing for ever."""
    for turns in range(3):
        schedule = Schedule(Cluster(), recheck=1)
        schedule.add("later", 2**40)
        taking = asyncio.create_task(schedule.take())
        for _ in range(3):
            await asyncio.sleep(0)
        schedule.add("shop", 0)
        for _ in range(turns):
            await asyncio.sleep(0)
        was_waiting = taking.cancel()
        await asyncio.wait([taking])
        assert taking.cancelled() == was_waiting
