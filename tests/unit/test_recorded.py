"""Every write of the end-to-end tests, replayed against the engine alone. `make record` saves them."""

import json
from types import SimpleNamespace

import pytest

from tests.e2e.recorder import DISCOVERY
from tests.recordings import files
from tests.wording import assert_says
from tools.sandbox.api import path_of
from tools.sandbox.records import KINDS
from webhook.admission import judge
from webhook.admission.reviewer import Reviewer
from webhook.checks.registry import BY_ID
from webhook.cluster.index import Cluster
from webhook.kube.client import ApiError
from webhook.model.workloads.scalable import Workload
from webhook.policy.parse import parse_policy
from webhook.runtime.reloading import CurrentPolicy
from webhook.telemetry.metrics import Metrics

WRITES = {
    f"{story}[{case}]-{n}": write
    for story in files.recorded_stories()
    for case, writes in files.cases_of(story).items()
    for n, write in enumerate(writes)
}


class RecordedApi:
    def __init__(self, write):
        self.answers = {DISCOVERY: write["discovery"]}
        for key, item in write["objects"].items():
            if issubclass(KINDS[key.partition("/")[0]], Workload):
                self.answers[path_of(*key.split("/"))] = item

    async def call(self, method, path):
        if (method, path in self.answers) != ("GET", True):
            raise ApiError(404, path)
        return json.dumps(self.answers[path]).encode()


@pytest.mark.parametrize("name", WRITES)
async def test_write(name, monkeypatch):
    write, cluster = WRITES[name], Cluster()
    cluster.minor_version = write["minor"]
    for key, item in write["objects"].items():
        cluster.put(KINDS[key.partition("/")[0]].decode(json.dumps(item).encode()))
    monkeypatch.setattr(judge, "time", SimpleNamespace(time=lambda: write["now"]))
    reviewer = Reviewer(
        RecordedApi(write),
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
    # No write is told of these.
    assert [check for check in BY_ID if f"[{check}]" not in expected] == [
        "progress-stalled",
        "pods-terminating",
        "disruption-blocked",
        "stand-in-left",
        "pdb-protects-nothing",
    ]


def test_every_recording_is_of_a_story_as_it_is_now():
    stale = [story for story in files.recorded_stories() if not files.is_current(story)]
    assert stale == [], "run `make record` for these stories, and delete the file of any that is gone"


def test_a_story_that_changes_no_longer_matches_its_recording(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "STORIES", tmp_path)
    source = "COUNT = 3\ndef test_a(story):\n    story.scale(COUNT)\ndef test_b(story): ...\n"
    edits = [("", ""), ("...", "1"), ("3", "4"), ("scale", "edit"), ("test_a", "test_c")]
    for number, edit in enumerate(edits):
        (tmp_path / f"edit_{number}.py").write_text(source.replace(*edit))
    original, *edited = (files.digest_of(f"edit_{number}.py::test_a") for number in range(len(edits)))
    assert [digest == original for digest in edited] == [True, False, False, False]
