"""What the check of a scraper's token costs the API server, and what happens while that is away."""

import asyncio
from types import SimpleNamespace

import pytest
from aiohttp import web

from webhook.runtime import scrapers
from webhook.telemetry.metrics import Metrics
from webhook.telemetry.probes import probe_app


@pytest.fixture
async def cluster(api_for, aiohttp_client):
    state = SimpleNamespace(reviews=0, away=False, allowed=True)

    async def handler(request):
        spec = (await request.json())["spec"]
        state.reviews += "token" in spec
        status = {"authenticated": spec.get("token") == "good", "allowed": state.allowed}
        return web.json_response({"status": status}, status=500 if state.away else 201)

    require = scrapers.Scrapers(await api_for(handler)).require
    state.client = await aiohttp_client(probe_app(Metrics(), str, require))

    async def scrape(token):
        return (await state.client.get("/metrics", headers={"Authorization": f"Bearer {token}"})).status

    state.scrape = scrape
    return state


async def test_probes_need_no_token_and_a_scrape_without_one_costs_nothing(cluster):
    statuses = [(await cluster.client.get(route)).status for route in ("/livez", "/readyz", "/metrics")]
    assert (statuses, cluster.reviews) == ([200, 200, 401], 0)


async def test_a_known_token_outlasts_an_outage_and_not_the_loss_of_its_right(cluster, monkeypatch):
    assert ([await cluster.scrape("good") for _ in range(3)], cluster.reviews) == ([200] * 3, 1)
    monkeypatch.setattr(scrapers, "_FRESH", 0)
    cluster.away = True
    assert (await cluster.scrape("good"), await cluster.scrape("new")) == (200, 503)
    cluster.away = cluster.allowed = False
    assert await cluster.scrape("good") == 403
    cluster.away = True
    assert await cluster.scrape("good") == 503


async def test_many_unknown_tokens_are_not_all_reviewed_and_keep_out_no_known_one(cluster, monkeypatch):
    assert await cluster.scrape("good") == 200
    monkeypatch.setattr(scrapers, "_PATIENCE", 0.5)
    *unknown, known = await asyncio.gather(*map(cluster.scrape, [*range(60), "good"]))
    assert (known, 200 in unknown, unknown.count(429) > 30, cluster.reviews < 30) == (200, False, True, True)
