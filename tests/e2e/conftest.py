import pytest

from tests import recordings
from tests.e2e.recorder import Recorder
from tests.e2e.story import Story
from tests.sandbox import objects
from tests.sandbox.install import SandboxError
from tests.sandbox.session import running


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
    failed = {
        report.nodeid.removeprefix("tests/e2e/")
        for kind in ("failed", "error")
        for report in stats.get(kind, ())
    }
    passed = {test: writes for test, writes in recording.writes.items() if test not in failed}
    recordings.save(recordings.load() | passed)


@pytest.fixture
def bare(request, sandbox, recorder):
    """A namespace in a cluster that has no nodes yet."""
    story = Story(sandbox, recorder, request.node.nodeid.removeprefix("tests/e2e/"))
    yield story
    story.close()
    assert sandbox.webhook.metric("shortfall_not_checked_total", cause="bug") == 0, sandbox.webhook.log[
        -3000:
    ]
    assert sandbox.webhook.metric("shortfall_undecodable_objects_total") == 0, sandbox.webhook.log[-3000:]


@pytest.fixture
def story(bare):
    """Three nodes of 4 cpu, one in each zone."""
    bare.create(*objects.three_nodes())
    return bare
