"""Every write of the end-to-end tests, replayed against the engine alone. `make record` saves them."""

import json
from types import SimpleNamespace

import pytest

from tests import recordings
from tests.unit.world import KINDS
from tests.wording import assert_says
from webhook.admission import judge
from webhook.admission.reviewer import Reviewer
from webhook.checks.registry import CHECKS
from webhook.cluster.index import Cluster
from webhook.kube.client import ApiError
from webhook.policy.parse import parse_policy
from webhook.reloading.policy import CurrentPolicy
from webhook.telemetry.metrics import Metrics

WRITES = {
    f"{test}-{n}": write for test, writes in recordings.load().items() for n, write in enumerate(writes)
}


class RecordedApi:
    def __init__(self, answers):
        self.answers = answers

    async def call(self, method, path):
        if (method, path in self.answers) != ("GET", True):
            raise ApiError(404, path)
        return json.dumps(self.answers[path]).encode()


@pytest.mark.parametrize("name", WRITES)
async def test_write(name, monkeypatch):
    write, cluster = WRITES[name], Cluster()
    cluster.set_minor_version(write["minor"])
    for kind, items in write["state"].items():
        for item in items:
            cluster.put(KINDS[kind].decode(json.dumps(item).encode()))
    monkeypatch.setattr(judge, "time", SimpleNamespace(time=lambda: write["now"]))
    reviewer = Reviewer(
        RecordedApi(write["answers"]),
        cluster,
        CurrentPolicy(parse_policy(write["policy"].encode())),
        Metrics(),
        recheck_after=30,
    )
    answer = await reviewer.validate(json.dumps(write["request"]).encode(), deadline=1e12)
    assert_says(answer.warnings, write["expected"])
    assert answer.denial == ""


def test_every_check_is_among_them():
    expected = " ".join(pattern for write in WRITES.values() for pattern in write["expected"])
    assert [check.ID for check in CHECKS if f"[{check.ID}]" not in expected] == []
