"""`cleanup`, with no annotator running."""

import pytest

from tests.e2e.test_stalls_of_other_kinds import marks, stalled, web
from tools.sandbox.shortfall import Annotator


@pytest.mark.full
@pytest.mark.parametrize("kind", ["StatefulSet", "DaemonSet"])
def test_it_removes_the_marks_and_their_copies(story, kind):
    annotator = Annotator(story.sandbox.plane, "--recheck=1")
    story.create(web(kind, image="sandbox/missing"))
    stalled(story, kind, "ImagePull", "*")
    assert annotator.stop() == 0
    story.kubectl("set", "image", f"{kind}/web", "app=sandbox/missing:2")
    story.until(lambda: any(map(marks, story.list("ControllerRevision"))))
    generation = story.get(kind)["metadata"]["generation"]
    result = story.shortfall("cleanup", kubeconfig=story.sandbox.plane.environment["KUBECONFIG"])
    assert f"1 {kind} and " in result.stdout, result.stderr
    assert not any(map(marks, (story.get(kind), *story.list("ControllerRevision"))))
    assert story.get(kind)["metadata"]["generation"] == generation
