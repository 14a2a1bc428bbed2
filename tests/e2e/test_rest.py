"""The harness's own retries must leave a cluster as the controllers alone would have."""

from itertools import count

import pytest

from tools.sandbox import objects as o
from tools.sandbox.rest import State, is_ready

pytestmark = pytest.mark.full


def test_a_pod_that_a_resync_lets_past_a_quota_is_deleted(story, monkeypatch):
    story.given(o.quota({"pods": 5}), o.deployment(8, affinity=o.apart()))
    [replica_set] = story.list("ReplicaSet")
    resync, tries, most = State.force_resync, count(), []

    def one_too_many():
        if len(story.pods()) > 5:
            return True
        story.patch("ResourceQuota", "q/status", {"status": {"used": {"pods": "4"}}})
        retry = {"metadata": {"annotations": {"retry": str(next(tries))}}}
        story.patch("ReplicaSet", replica_set["metadata"]["name"], retry)
        return False

    def resync_whose_recount_overlooks_a_pod(state):
        resync(state)
        story.until(one_too_many)
        most.append(len(story.pods()))

    monkeypatch.setattr(State, "force_resync", resync_whose_recount_overlooks_a_pod)
    assert story.outcome() == (5, 3)
    assert max(most) > 5


def test_pods_above_a_quota_that_was_lowered_stay(story):
    story.given(o.deployment(3), o.quota({"pods": 1}), o.deployment(1, "refused"))
    before = story.names()
    assert (story.outcome(), story.outcome("refused"), story.names()) == ((3, 3), (0, 0), before)


@pytest.mark.parametrize(
    "rival", [o.deployment(1, "rival"), o.daemon_set("rival"), o.job(1, "rival")], ids=lambda m: m["kind"]
)
def test_a_pending_pod_keeps_its_share_of_a_quota(story, rival):
    story.given(o.quota({"pods": 1}), o.deployment(1, cpu=64))
    before = story.names()
    story.given(rival)
    assert (story.names(None), len(before)) == (before, 1)


def test_a_pending_pod_stays_if_its_stateful_set_would_not_make_it_again(story):
    story.given(o.stateful_set(4, affinity=o.apart()))
    waiting = story.get("Pod", "web-3")
    assert not waiting["spec"].get("nodeName")
    story.script("unready", "web-0")
    story.until(lambda: not is_ready(story.get("Pod", "web-0")))
    assert story.outcome() == (4, 2)
    assert story.get("Pod", "web-3")["metadata"]["uid"] == waiting["metadata"]["uid"]
