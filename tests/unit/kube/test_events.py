import asyncio

from aiohttp import web
from msgspec.structs import replace

from webhook.kube.events import Event, EventWriter, ObjectReference
from webhook.telemetry.metrics import Metrics

EVENT = Event(
    subject=ObjectReference("apps/v1", "Deployment", "shop", "w" * 253, "uid"),
    reason="Reason",
    note="é" * 2000,
)


async def written(api_for, writers, statuses, *events):
    bodies = asyncio.Queue()

    async def handler(request):
        bodies.put_nowait(await request.json())
        return web.Response(status=statuses.pop(0) if statuses else 201)

    api, seen = await api_for(handler), []
    for _ in range(writers):
        writer = EventWriter(api, Metrics(), window=1e12)
        for event in (*events, replace(EVENT, reason="Last")):
            writer.record(event)
        task = asyncio.create_task(writer.run())
        while (body := await bodies.get())["reason"] != "Last":
            seen.append(body)
        task.cancel()
    return seen


async def test_a_repeat_is_dropped_and_a_new_occasion_is_not(api_for):
    first, second = await written(api_for, 1, [], EVENT, EVENT, replace(EVENT, occasion="again"))
    assert first["metadata"] != second["metadata"]
    assert (len(first["note"].encode()), len(first["metadata"]["name"]) <= 253) == (1024, True)


async def test_two_replicas_give_one_finding_one_name(api_for):
    first, second = await written(api_for, 2, [], EVENT)
    assert first["metadata"] == second["metadata"]


async def test_a_refusal_does_not_stop_the_writer(api_for):
    assert (
        len(await written(api_for, 1, [403, 409], EVENT, replace(EVENT, note="b"), replace(EVENT, note="c")))
        == 3
    )
