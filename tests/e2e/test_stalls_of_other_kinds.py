"""The annotator's marks on StatefulSets and DaemonSets."""

import pytest

from tests.e2e.audits import reports
from tests.e2e.stalls import DEADLINE, moment, stall_events, witness
from tests.e2e.test_stalls import annotator  # noqa: F401
from tests.wording import fits
from tools.sandbox import objects as o

full = pytest.mark.full
SOON = {"annotations": {"shortfall/progress-deadline-seconds": str(DEADLINE)}}
BROKEN = {"template": {"spec": {"containers": [o.container(image="sandbox/missing")]}}}
KINDS = ["StatefulSet", pytest.param("DaemonSet", marks=full)]


def web(kind, **more):
    return o.workload(kind, 3 if kind == "StatefulSet" else None, metadata=SOON, **more)


def marks(thing):
    notes = thing["metadata"].get("annotations", {})
    return {
        key.removeprefix("shortfall/stalled-"): notes[key] for key in notes if "shortfall/stalled-" in key
    }


def stalled(story, kind, reason, message):
    found = story.until(lambda: (now := marks(story.get(kind))).get("reason") == reason and now)
    assert fits(found["message"], message), found
    return found


@pytest.mark.parametrize("kind", KINDS)
def test_a_pod_that_breaks_and_recovers(story, annotator, kind):  # noqa: F811
    story.given(web(kind))
    generation, pod = story.get(kind)["metadata"]["generation"], story.names()[0]
    story.script("unready", pod)
    since = moment(stalled(story, kind, "NotReady", "1 of 3 * unavailable: *")["since"])
    assert since >= moment(story.get(kind)["metadata"]["creationTimestamp"])
    labels = {"kind": kind, "namespace": story.name, "name": "web", "reason": "NotReady"}
    story.until(lambda: annotator.metric("shortfall_workload_stalled", **labels) == 1)
    assert annotator.metric("shortfall_deployment_stalled", namespace=story.name) == 0
    reports(story, "1 of 3 * [progress-stalled]")
    story.script("healthy", pod)
    story.until(lambda: not marks(story.get(kind)))
    story.until(
        lambda: {event["reason"] for event in stall_events(story)} == {"ProgressStalled", "ProgressResumed"}
    )
    assert story.get(kind)["metadata"]["generation"] == generation


@full
@pytest.mark.parametrize("kind", KINDS)
def test_pods_that_are_refused(story, kind):
    story.create(web(kind, serviceAccountName="absent"))
    stalled(story, kind, "PodsRejected", '3 of 3 * unavailable: ServiceAccount "absent" does not exist; *')


@full
@pytest.mark.parametrize("kind", KINDS)
def test_a_rollout_that_sticks(story, kind):
    story.given(web(kind))
    story.patch(kind, "web", {"spec": BROKEN})
    stalled(story, kind, "ImagePull", '1 of 3 * unavailable: image "sandbox/missing" cannot be pulled; *')


@full
@pytest.mark.parametrize(
    ("kind", "strategy"),
    [
        ("StatefulSet", {"rollingUpdate": {"partition": 2}}),
        ("StatefulSet", {"type": "OnDelete"}),
        ("DaemonSet", {"type": "OnDelete"}),
    ],
)
def test_a_rollout_that_waits_on_purpose(story, kind, strategy):
    story.given(web(kind, spec={"updateStrategy": strategy}))
    story.kubectl("set", "image", f"{kind}/web", "app=nginx:2")
    story.rest()
    witness(story, deadline=2 * DEADLINE)
    assert [pod["spec"]["containers"][0]["image"] for pod in story.pods()].count("nginx") >= 2
    assert (
        marks(story.get(kind)),
        [e["involvedObject"]["name"] for e in stall_events(story) if e["involvedObject"]["kind"] == kind],
    ) == ({}, [])
