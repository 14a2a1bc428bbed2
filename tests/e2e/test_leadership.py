"""One writer among several annotators, through restarts and faults."""

import signal
from contextlib import closing

import pytest

from tests.e2e.stalls import DEADLINE, cleared, marks, moment, stalled, witness
from tools.sandbox import objects as o
from tools.sandbox.meter import Meter
from tools.sandbox.proxy import Relay
from tools.sandbox.rest import condition
from tools.sandbox.shortfall import LOCAL, Annotator

full = pytest.mark.full
BROKEN = "sandbox/missing"


@pytest.fixture
def start(story):
    started = []

    def annotator(*flags, lease=3, **details):
        election = [f"--lease={LOCAL}/{LOCAL}-annotator", f"--lease-duration={lease}"] if lease else []
        started.append(Annotator(story.sandbox.plane, "--recheck=1", *election, *flags, **details))
        return started[-1]

    yield annotator
    for each in started:
        each.process.kill()
        each.process.wait()
    story.api.delete("Lease", namespace=LOCAL)


def leads(annotator):
    return annotator.metric("shortfall_annotator_leader") == 1


def pair(story, start, **details):
    leader = start(**details)
    story.until(lambda: leads(leader))
    return leader, start(lease=details.get("lease", 3))


@pytest.mark.parametrize(
    "fault", [signal.SIGKILL, pytest.param(signal.SIGSTOP, marks=full)], ids=["killed", "frozen"]
)
def test_the_follower_takes_over(story, start, fault):
    leader, follower = pair(story, start)
    story.create(o.deployment(1, image=BROKEN, deadline=DEADLINE))
    before = stalled(story, "ImagePull")
    assert follower.metric("shortfall_mark_writes_total") == 0
    leader.process.send_signal(fault)
    witness(story)
    assert marks(story)[0] == before
    story.until(lambda: follower.metric("shortfall_mark_writes_total", result="marked") == 1)
    if fault is signal.SIGSTOP:
        story.script("healthy", *story.names())
        cleared(story)
        leader.process.send_signal(signal.SIGCONT)
        witness(story, "later")
        assert (leads(leader), leader.metric("shortfall_mark_writes_total", result="marked")) == (False, 1)
        assert marks(story) == ({}, {})


@full
def test_a_leader_that_stops_hands_over_without_the_lease_running_out(story, start):
    leader = start(lease=3600)
    story.until(lambda: leads(leader))
    assert leader.stop() == 0
    follower = start()
    story.until(lambda: leads(follower))


@full
def test_a_leader_that_is_cut_off_stops_first_and_survives(story, start):
    with closing(Relay(story.sandbox.plane.port)) as relay:
        leader, follower = pair(story, start, api_port=relay.port)
        relay.cut()
        story.until(lambda: leads(follower))
        assert not leads(leader)
        assert leader.probe("/livez").status == 200
        relay.refusing = False
        follower.stop()
        witness(story)
        assert leads(leader)


@full
def test_a_restart_neither_resets_a_stall_nor_invents_one(story, start):
    story.given(o.deployment(1, image=BROKEN, deadline=4), o.deployment(2, "patient", deadline=600))
    story.create(o.deployment(1, "loop", image="sandbox/crash", deadline=4))
    story.until(
        lambda: condition(story.get("Deployment"), "Progressing")["reason"] == "ProgressDeadlineExceeded"
    )
    story.script("unready", story.names("patient")[0])
    expired = moment(condition(story.get("Deployment"), "Progressing")["lastUpdateTime"])
    first = start(lease=None)
    before = stalled(story, "ImagePull"), stalled(story, "CrashLoop", name="loop")
    assert moment(before[0]["since"]) < expired
    first.stop()
    second = start(lease=None)
    witness(story, deadline=5)
    assert (marks(story)[0], marks(story, "loop")[0]) == before
    assert marks(story, "patient") == ({}, {})
    story.until(lambda: second.metric("shortfall_mark_writes_total", result="marked") == 1)
    assert second.metric("shortfall_mark_writes_total", result="cleared") == 0


@full
def test_marks_go_when_the_recovery_came_while_nobody_watched(story, start):
    story.create(o.deployment(1, image=BROKEN, deadline=DEADLINE))
    first = start(lease=None)
    stalled(story, "ImagePull")
    first.stop()
    story.script("healthy", *story.names())
    story.rest()
    start(lease=None)
    cleared(story)


@full
def test_many_stalls_at_once_are_written_at_the_set_rate(story, start):
    names = [f"app-{n}" for n in range(10)]
    start("--writes-per-second=2", lease=None)
    story.create(*(o.deployment(1, name, image=BROKEN, deadline=DEADLINE) for name in names))
    for name in names:
        stalled(story, "ImagePull", name=name)
    times = sorted(moment(marks(story, name)[1]["lastTransitionTime"]) for name in names)
    # Three may go at once, and the other seven are half a second apart.
    assert times[-1] - times[0] >= 3


@full
def test_the_stalls_of_a_namespace_share_one_list_and_a_follower_reads_nothing(story, start):
    names = [f"app-{n}" for n in range(12)]
    story.given(*(o.deployment(1, name, deadline=DEADLINE) for name in names), o.quota({"pods": 12}))
    with closing(Meter(story.sandbox.plane)) as leading, closing(Meter(story.sandbox.plane)) as following:
        leader = start(lease=15, api_port=leading.server_port)
        story.until(lambda: leads(leader))
        start(lease=15, api_port=following.server_port)
        listed = following.reads()
        for name in names:
            story.patch("Deployment", name, {"spec": {"replicas": 2}})
        for name in names:
            stalled(story, "QuotaExceeded", name=name)
        pods, quotas = (leading.reads().count(resource) for resource in ("pods", "resourcequotas"))
        story.until(lambda: leading.reads().count("resourcequotas") >= quotas + 4)
        assert leading.reads().count("pods") == pods <= len(names) + 1
        assert "events" not in leading.reads()
        story.delete("ResourceQuota", "q")
        for name in names:
            cleared(story, name)
        assert following.reads() == listed
