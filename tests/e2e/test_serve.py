"""The process itself: its routes, its watches against the real API server, and its stop."""

import json
from contextlib import closing

import pytest
import urllib3

from tests.sandbox import objects as o
from tests.sandbox.proxy import Relay
from tests.sandbox.shortfall import Webhook
from tests.wording import assert_says

full = pytest.mark.full


def ask(webhook, story, manifest, route="/validate"):
    """Posts a creation straight to a webhook that the API server does not know of."""
    request = {"uid": "1", "operation": "CREATE", "namespace": story.name, "object": manifest}
    request["resource"] = {"group": "apps", "resource": "deployments"}
    pool = urllib3.PoolManager(ca_certs=str(story.sandbox.plane.pki / "ca.crt"))
    response = pool.request("POST", webhook.url + route, json={"kind": "AdmissionReview", "request": request})
    answer = json.loads(response.data)["response"]
    assert (answer["uid"], answer["allowed"], "patch" in answer) == ("1", True, False)
    return answer.get("warnings", [])


def test_mutate_answers_and_changes_nothing(story):
    story.given(o.quota({"pods": 1}))
    story.sandbox.webhook.catch_up()
    assert ask(story.sandbox.webhook, story, o.deployment(2), "/mutate") == []
    assert_says(ask(story.sandbox.webhook, story, o.deployment(2)), ["only 1 of 2 *"])


def test_an_event_of_five_megabytes(story):
    story.given(
        o.quota({"pods": 1}),
        o.pod("large", "other", containers=[o.container(env=[{"name": "A", "value": "<" * 800_000}])]),
    )
    story.apply(o.deployment(1), "only 0 of 1 *")


@full
def test_watches_recover_from_a_silent_drop_and_from_an_outage(story):
    with closing(Relay(story.sandbox.plane.port)) as relay:
        webhook = Webhook(story.sandbox.plane, "--watch-silence=2", api_port=relay.port)
        try:
            relay.mute()
            story.given(o.quota({"pods": 1}))
            story.until(lambda: "only 1 of 2" in str(ask(webhook, story, o.deployment(2))))
            relay.cut()
            story.delete("ResourceQuota", "q")
            story.until(lambda: not webhook.metric("shortfall_watch_current"))
            assert_says(
                ask(webhook, story, o.deployment(2)),
                ["Shortfall could not check *not answering*[not-checked]"],
            )
            relay.refusing = False
            story.until(lambda: ask(webhook, story, o.deployment(2)) == [])
        finally:
            assert webhook.stop() == 0
