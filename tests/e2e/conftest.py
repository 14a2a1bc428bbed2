from collections import defaultdict

import pytest

from tests.e2e.recorder import Recorder
from tests.e2e.story import Story
from tests.recordings import files
from tools.sandbox import objects
from tools.sandbox.errors import SandboxError
from tools.sandbox.session import running


def story_and_case(node_id):
    story, _, case = node_id.removeprefix("tests/e2e/").partition("[")
    return story, case.removesuffix("]") or "only"


@pytest.fixture(scope="session")
def sandbox():
    try:
        with running("--recheck=2", "--autoscaler-grace=0", custom_kinds=objects.CUSTOM_KINDS) as started:
            yield started
    except SandboxError as error:
        pytest.exit(str(error))


@pytest.fixture(scope="session")
def recorder(request, sandbox):
    if not request.config.getoption("--record"):
        yield None
        return
    with Recorder.registered(sandbox) as recording:
        yield recording
    stats = request.config.pluginmanager.get_plugin("terminalreporter").stats
    failed = {report.nodeid for kind in ("failed", "error") for report in stats.get(kind, ())}
    passed = defaultdict(dict)
    for test in recording.writes.keys() - failed:
        story, case = story_and_case(test)
        # Names and times differ on every run, so a recording that is current is left as it is.
        if not (files.is_current(story) and case in files.cases_of(story)):
            passed[story][case] = recording.writes[test]
    for story, cases in passed.items():
        files.save(story, cases)


@pytest.fixture
def bare(request, sandbox, recorder):
    """A namespace in a cluster that has no nodes yet."""
    story = Story(sandbox, recorder, request.node.nodeid)
    yield story
    story.close()
    if story.has_recordable_write and not recorder:
        name, case = story_and_case(request.node.nodeid)
        assert case in files.cases_of(name), f'run `make record ARGS="-k {request.node.originalname}"`'
    assert sandbox.webhook.metric("shortfall_not_checked_total", cause="bug") == 0, sandbox.webhook.tracebacks
    assert sandbox.webhook.metric("shortfall_undecodable_objects_total") == 0, sandbox.webhook.log[-3000:]


@pytest.fixture
def story(bare):
    """Three nodes of 4 cpu, one in each zone."""
    bare.create(*objects.three_nodes())
    return bare
