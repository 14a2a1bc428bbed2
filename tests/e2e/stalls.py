"""Reading the marks, as a user would."""

from datetime import datetime

from tests.wording import fits
from tools.sandbox import objects
from tools.sandbox.processes import wait_for
from tools.sandbox.rest import condition

DEADLINE = 2


def marks(story, name="web"):
    deployment = story.get("Deployment", name)
    annotations = {
        key.removeprefix("shortfall/stalled-"): value
        for key, value in deployment["metadata"].get("annotations", {}).items()
        if key.startswith("shortfall/stalled-")
    }
    return annotations, condition(deployment, "ProgressStalled")


def stalled(story, reason, message="*", name="web"):
    """Waits for the marks to give that reason, and returns the annotations."""

    def marked():
        annotations, found = marks(story, name)
        return found.get("reason") == annotations.get("reason") == reason and (annotations, found)

    annotations, found = wait_for(marked, lambda: f"{reason}, and saw {marks(story, name)}", 40)
    assert (found["status"], found["message"]) == ("True", annotations["message"])
    assert fits(annotations["message"], message), annotations
    return annotations


def cleared(story, name="web"):
    wait_for(lambda: marks(story, name) == ({}, {}), lambda: f"the marks to go: {marks(story, name)}", 40)


def stall_events(story):
    return [event for event in story.events() if event["reason"].startswith("Progress")]


def moment(text):
    return datetime.fromisoformat(text).timestamp()


def witness(story, name="witness", deadline=DEADLINE):
    """Stalls another Deployment and waits for its mark: the annotator has then had time to write any other."""
    story.create(objects.deployment(1, name, image="sandbox/missing", deadline=deadline))
    stalled(story, "ImagePull", name=name)
