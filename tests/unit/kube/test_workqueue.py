import asyncio
import time

import pytest
import uvloop

from webhook.runtime.workqueue import WorkQueue


@pytest.mark.parametrize("delays", [(0, 3600), (3600, 0), (0, 0)], ids=str)
def test_the_earliest_look_wins_on_the_loop_that_the_annotator_runs(delays):
    async def first_taken():
        queue = WorkQueue()
        for delay in delays:
            queue.add_at(("shop", "web"), time.time() + delay)
        return await asyncio.wait_for(queue.take(), 60)

    assert uvloop.run(first_taken()) == ("shop", "web")
