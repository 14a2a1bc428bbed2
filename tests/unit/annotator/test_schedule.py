import asyncio
import time

import pytest
import uvloop

from webhook.annotator.schedule import Schedule


@pytest.mark.parametrize("delays", [(0, 3600), (3600, 0), (0, 0)], ids=str)
def test_the_earliest_look_wins_on_the_loop_that_the_annotator_runs(delays):
    async def first_taken():
        schedule = Schedule()
        for delay in delays:
            schedule.look_at(("shop", "web"), time.time() + delay)
        return await asyncio.wait_for(schedule.take(), 60)

    assert uvloop.run(first_taken()) == ("shop", "web")
