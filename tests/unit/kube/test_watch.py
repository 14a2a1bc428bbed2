import asyncio
import itertools
import json
import time

import pytest
from aiohttp import web

from webhook.cluster.index import Cluster
from webhook.kube import liveness as pulse
from webhook.kube.mirror import IndexSink
from webhook.kube.resources import RESOURCES
from webhook.kube.watch import Reflector, Timing
from webhook.model.admission_objects import ResourceQuota
from webhook.telemetry.metrics import Metrics


def quota(name, version=1, pods="1"):
    return {
        "metadata": {"name": name, "namespace": "shop", "resourceVersion": str(version)},
        "spec": {"hard": {"pods": pods}},
    }


def page(version, *items, token=""):
    async def respond(_):
        return web.json_response(
            {"metadata": {"resourceVersion": str(version), "continue": token}, "items": items}
        )

    return respond


def events(*pairs, then_silence=False):
    async def respond(request):
        response = web.StreamResponse()
        await response.prepare(request)
        text = "".join(json.dumps({"type": kind, "object": thing}) + "\n" for kind, thing in pairs).encode()
        for at in range(0, len(text), 37):
            await response.write(text[at : at + 37])
        if then_silence:
            await asyncio.Event().wait()
        return response

    return respond


def refusal(status, **headers):
    async def respond(_):
        return web.json_response({"code": status, "message": "no"}, status=status, headers=headers)

    return respond


class Run:
    def __init__(self):
        self.cluster, self.metrics, self.asked, self.faults, self.times = Cluster(), Metrics(), [], [], []
        self.relisting = []

    @property
    def names(self):
        return sorted(name for _, name in self.cluster.keys(ResourceQuota))


@pytest.fixture
def follow(api_for):
    async def play(*script, **timing):
        """Answers each request with the script's next step, and stops at the first request after it."""
        run, steps, done = Run(), list(script), asyncio.Event()

        async def handler(request):
            query = request.query
            run.asked.append(
                f"watch {query['resourceVersion']}"
                if "watch" in query
                else f"list {query['continue']}".strip()
            )
            run.faults.append(run.cluster.unreadable.get(ResourceQuota, ""))
            run.relisting.append(ResourceQuota in run.cluster.relisting)
            run.times.append(time.monotonic())
            if steps:
                return await steps.pop(0)(request)
            done.set()
            return await events(then_silence=True)(request)

        timing = Timing(**{"first_retry": 0.01, "stale_after": 60} | timing)
        run.follower = Reflector(
            await api_for(handler),
            RESOURCES[ResourceQuota],
            IndexSink(run.cluster, ResourceQuota),
            run.metrics,
            timing,
        )
        task = asyncio.create_task(run.follower.run())
        await asyncio.wait_for(done.wait(), 60)
        task.cancel()
        return run

    return play


async def test_pages_then_events_then_a_bookmark(follow):
    run = await follow(
        page(5, quota("a"), token="next"),
        page(5, quota("b")),
        events(
            ("ADDED", quota("c", 6)),
            ("DELETED", quota("a", 7)),
            ("BOOKMARK", {"metadata": {"resourceVersion": "9"}}),
        ),
    )
    assert (run.asked, run.names) == (["list", "list next", "watch 5", "watch 9"], ["b", "c"])
    assert run.faults == ["not listed yet", "not listed yet", "", ""]


@pytest.mark.parametrize(
    "expiry", [events(("ERROR", {"code": 410})), refusal(410), events(("ERROR", {"code": 504}))]
)
async def test_an_expired_watch_lists_again_and_drops_what_has_vanished(follow, expiry):
    run = await follow(page(5, quota("a"), quota("b")), expiry, page(20, quota("b")))
    assert (run.asked, run.names) == (["list", "watch 5", "list", "watch 20"], ["b"])


async def test_an_expired_page_starts_the_list_over(follow):
    run = await follow(page(5, quota("a"), token="next"), refusal(410), page(8, quota("b")))
    assert (run.asked, run.names) == (["list", "list next", "list", "watch 8"], ["b"])


async def test_too_many_requests_waits_as_told_and_resumes(follow):
    run = await follow(page(5), refusal(429, **{"Retry-After": "1"}))
    assert run.asked == ["list", "watch 5", "watch 5"]
    assert run.times[2] - run.times[1] >= 0.99


async def test_failures_back_off(follow):
    run = await follow(*[refusal(500)] * 6)
    assert run.times[-1] - run.times[-2] >= 0.01 * 2**5 / 2
    assert not run.follower.started


async def test_a_silent_connection_is_given_up(follow):
    run = await follow(page(5), events(("ADDED", quota("a", 6)), then_silence=True), silence=1)
    assert (run.asked[-1], run.names) == ("watch 6", ["a"])


async def test_a_lasting_fault_withdraws_the_kind_until_it_is_fixed(follow):
    run = await follow(page(5), refusal(500), events(("ADDED", quota("a", 6))), stale_after=0)
    assert run.faults[1:] == ["", "the API server is not answering", ""]


RELIST = (events(("ERROR", {"code": 410})), page(9, token="next"), page(9), events(("ADDED", quota("b", 10))))


async def test_what_is_held_answers_while_an_expired_kind_is_listed_again(follow):
    run = await follow(page(5, quota("a")), *RELIST, stale_after=0)
    assert run.faults[1:] == [""] * 5
    assert run.relisting == [False, False, True, True, True, False]


async def test_what_was_held_for_too_long_does_not(follow):
    run = await follow(page(5, quota("a")), *RELIST, held_for=-1)
    assert run.faults[2:] == ["out of date, and being listed again"] * 3 + [""]
    assert not any(run.relisting)


async def test_nor_does_what_was_never_listed_whole(follow):
    run = await follow(page(5, quota("a"), token="next"), refusal(410), page(9, token="next"), page(9))
    assert (all(run.faults), any(run.relisting)) == (True, False)


async def test_a_relist_that_fails_withdraws_the_kind(follow):
    run = await follow(page(5), RELIST[0], refusal(500), stale_after=0)
    assert (run.faults[-1], run.relisting[-1]) == ("the API server is not answering", False)


async def test_a_watch_that_opens_only_to_fail_is_not_trusted(follow):
    failing = events(("ERROR", {"code": 500}))
    run = await follow(page(5), failing, failing, stale_after=0)
    assert run.faults[2:] == ["the API server is not answering"] * 2


async def test_a_missing_permission_does_not_hold_up_readiness(follow):
    run = await follow(refusal(403))
    assert (run.follower.started, run.faults[-1]) == (True, "forbidden")


async def test_an_object_that_cannot_be_read_is_dropped_and_counted(follow):
    run = await follow(
        page(5, quota("a"), quota("b")), events(("MODIFIED", quota("a", 6, "many")), ("ADDED", quota("c", 7)))
    )
    assert (run.asked[-1], run.names) == ("watch 7", ["b", "c"])
    assert (
        run.metrics.registry.get_sample_value(
            "shortfall_undecodable_objects_total", {"resource": "resourcequotas"}
        )
        == 1
    )


async def test_a_rotated_token_is_read_again(api_for, tmp_path):
    async def handler(request):
        return web.Response(
            status=200 if request.headers["Authorization"] == "Bearer second" else 401, text="hello"
        )

    api = await api_for(handler)
    config = tmp_path / "config"
    config.write_text(config.read_text().replace("first", "second"))
    assert await api.call("GET", "/api") == b"hello"


@pytest.fixture
async def following(api_for):
    """A follower of one quota, whose first watch is quiet and whose second is played by the test."""
    tasks = []

    async def start(second_watch, **timing):
        run, opened = Run(), asyncio.Event()

        async def handler(request):
            if "watch" not in request.query:
                return await page(100 if request.query["limit"] == "1" else 5, quota("a"))(request)
            run.asked.append("watch")
            opened.set()
            return await (second_watch if len(run.asked) > 1 else events(then_silence=True))(request)

        sink = IndexSink(run.cluster, ResourceQuota)
        run.follower = Reflector(
            await api_for(handler), RESOURCES[ResourceQuota], sink, run.metrics, Timing(**timing)
        )
        tasks.append(asyncio.create_task(run.follower.run()))
        await opened.wait()
        await run.follower._liveness.pauses()
        return run

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pulse, "_RECENT", 0)
        yield start
    for task in tasks:
        task.cancel()


async def test_confirming_waits_out_a_backlog_that_never_pauses(following, monkeypatch):
    async def endless(request):
        response = web.StreamResponse()
        await response.prepare(request)
        for version in itertools.count(6):
            line = {"type": "MODIFIED", "object": quota("a", version, str(version))}
            await response.write(json.dumps(line).encode() + b"\n")
            await asyncio.sleep(0.01)

    monkeypatch.setattr(pulse, "_GAP", 0.4)
    run = await following(endless)
    await run.follower.confirm()
    assert run.cluster.named(ResourceQuota, "shop")["a"].hard["pods"] >= 100 * 1000


async def test_confirming_neither_cuts_an_opening_short_nor_hides_a_dead_server(following):
    async def frozen(_):
        await asyncio.Event().wait()

    run = await following(frozen, stale_after=0.5, open_within=60)
    async with asyncio.timeout(60):
        while not run.follower.fault or len(run.asked) < 2:
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(run.follower.confirm(), 0.05)
    assert (run.follower.fault, run.asked) == ("the API server is not answering", ["watch"] * 2)


async def test_a_watch_that_does_not_open_is_tried_again(follow):
    async def frozen(_):
        await asyncio.Event().wait()

    run = await follow(page(5), frozen, open_within=1)
    assert run.asked == ["list", "watch 5", "watch 5"]
