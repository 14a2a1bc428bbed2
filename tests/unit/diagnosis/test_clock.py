"""The clock at its real scale, a deadline of ten minutes."""

import json
from datetime import UTC, datetime

from msgspec.structs import replace

from tools.sandbox import objects as o
from tools.sandbox.records import record
from webhook.annotator.tracker import Tracked
from webhook.diagnosis import clock
from webhook.diagnosis.marks import status_patch
from webhook.diagnosis.progress import Progress
from webhook.model.marks import Marks, Stall

T = 1_800_000_000


def at(offset):
    return datetime.fromtimestamp(T + offset, UTC).isoformat()


def pod(ready, since, *, crashed=None, restarts=0, ran=5, backs_off=True):
    container = {"name": "app", "ready": ready, "restartCount": restarts, "state": {"running": {}}}
    if crashed is not None:
        container["lastState"] = {
            "terminated": {"exitCode": 1, "startedAt": at(crashed - ran), "finishedAt": at(crashed)}
        }
        container["state"] = (
            {"running": {}} if ready or not backs_off else {"waiting": {"reason": "CrashLoopBackOff"}}
        )
    conditions = [{"type": "Ready", "status": str(ready), "lastTransitionTime": at(since)}]
    return record(
        o.pod("p")
        | {"status": {"phase": "Running", "conditions": conditions, "containerStatuses": [container]}}
    )


OLD = pod(True, -9999)


class Timeline:
    def __init__(self, replicas=3, deadline=600):
        self.replicas, self.deadline, self.marks = replicas, deadline, Marks()
        self.tracked = Tracked(self.progress(replicas), None)

    def progress(self, available, outdated=0, updated=None, image="nginx"):
        updated = self.replicas if updated is None else updated
        status = {"replicas": updated + outdated, "updatedReplicas": updated, "availableReplicas": available}
        manifest = o.deployment(self.replicas, deadline=self.deadline, image=image) | {"status": status}
        return replace(Progress.decode(json.dumps(manifest).encode()), marks=self.marks)

    def see(self, offset, available, **details):
        self.tracked.update(self.progress(available, **details), T + offset)
        return self

    def mark(self, offset, since, available):
        self.marks = Marks(Stall(T + since, "Any", ""))
        return self.see(offset, available)

    def since(self, offset, *pods, updated=None):
        moment = self.tracked.read(pods, pods if updated is None else updated, T + offset).stalled_since
        return moment and moment - T


def test_the_deadline_runs_from_the_fall():
    line = Timeline().see(0, 2)
    assert clock.next_look(line.tracked.episode, line.tracked.progress) == T + 600
    assert (line.since(599, OLD, pod(False, 0)), line.since(600, OLD, pod(False, 0))) == (None, 0)


def test_a_healthy_deployment_is_forgotten():
    line = Timeline().see(0, 3)
    assert line.tracked.episode is None
    assert line.see(1, 2).see(2, 3).since(2, OLD, OLD, pod(True, 2)) is None
    assert line.tracked.episode is None


def test_slow_progress_is_progress():
    line = Timeline().see(0, 0).see(500, 1).see(1000, 2)
    pods = (pod(True, 500), pod(True, 1000), pod(False, 0))
    assert (line.since(1599, *pods), line.since(1600, *pods)) == (None, 1000)


def test_a_rollout_moves_though_availability_does_not():
    line = Timeline()
    for step in range(3):
        line.see(500 * step, 3, outdated=3 - step, updated=step + 1, image="new")
    pods = (OLD, pod(True, 500), pod(True, 1000), pod(False, 1000))
    assert (line.since(1599, *pods), line.since(1600, *pods)) == (None, 1000)


def test_one_crash_does_not_make_a_later_gap_a_stall():
    line = Timeline().see(0, 2).see(2, 3).see(595, 2)
    assert line.since(600, pod(True, 2, crashed=0, restarts=9, ran=9999), pod(False, 595)) is None


def test_a_crash_loop_runs_from_its_first_fall_even_in_a_moment_of_readiness():
    line = Timeline(1)
    for offset in (0, 100, 250, 400):
        line.see(offset, 0).see(offset + 90, 1)
    line.see(500, 0).see(598, 1)
    assert line.since(600, pod(True, 598, crashed=500, restarts=5)) == 0


def test_a_loop_that_ended_long_before_the_deadline_is_no_stall():
    line = Timeline(1)
    for offset in (0, 20, 40):
        line.see(offset, 0).see(offset + 15, 1)
    assert line.since(600, pod(True, 55, crashed=40, restarts=3)) is None


def test_pods_that_come_and_go_are_no_stall_unless_one_is_stuck():
    assert Timeline().see(0, 2).since(700, OLD, pod(True, 690), pod(False, 695)) is None
    assert Timeline().see(0, 2).since(700, OLD, pod(True, 690), pod(False, 0)) == 0


def test_replacing_the_stuck_pod_is_no_progress():
    assert Timeline().see(0, 2).since(700, OLD, OLD, pod(False, 690)) == 0


def test_a_recovery_without_restarts_counts_at_once():
    line = Timeline().see(0, 2).mark(600, 0, 2).see(700, 3)
    assert line.since(700, pod(True, -50, crashed=-60, restarts=4), pod(True, 700)) is None


def test_a_recovery_after_restarts_must_last_ten_minutes_at_most():
    line = Timeline(1, deadline=3600).see(0, 0).mark(3600, 0, 0).see(4000, 1)
    fixed = pod(True, 4000, crashed=3900, restarts=20)
    assert (line.since(4599, fixed), line.since(4600, fixed)) == (0, None)


def test_a_new_template_starts_the_clock_afresh():
    line = Timeline().see(0, 2).mark(600, 0, 2).see(700, 2, outdated=3, updated=1, image="new")
    assert line.since(701, OLD, OLD, pod(False, 0), pod(False, 700)) is None


def test_a_single_crash_between_healthy_gaps_is_no_loop():
    once = pod(True, 103, crashed=100, restarts=2, ran=9999)
    line = Timeline().see(100, 2).see(103, 3)
    assert line.since(103, OLD, OLD, once) is None
    for offset in (200, 400):
        assert (
            line.see(offset, 2).see(offset + 290 * (offset > 200) + 5, 3).since(offset + 5, OLD, once) is None
        )
    assert line.since(700, OLD, OLD, once) is None


def test_two_pods_that_crash_once_each_are_no_loop():
    line = Timeline().see(0, 2).see(2, 3).see(595, 2)
    second = pod(False, 595, crashed=595, restarts=3, ran=9999, backs_off=False)
    assert line.since(600, pod(True, 2, crashed=0, restarts=3, ran=9999), second) is None


def stuck_rollout():
    line = Timeline().see(0, 3, outdated=3, updated=1, image="bad")
    line.marks = Marks(Stall(T, "ImagePull", ""), datetime.fromtimestamp(T + 600, UTC))
    return line, pod(False, 0)


def test_an_evicted_old_pod_does_not_move_a_stuck_rollout():
    line, stuck = stuck_rollout()
    for offset, available, outdated in ((700, 2, 2), (701, 2, 3), (705, 3, 3)):
        line.see(offset, available, outdated=outdated, updated=1, image="bad")
    assert line.since(706, OLD, OLD, pod(True, 705), stuck, updated=[stuck]) == 0


def test_a_restart_keeps_a_mark_whose_pod_is_still_stuck():
    line, stuck = stuck_rollout()
    progress = replace(line.progress(3, outdated=3, updated=1, image="bad"), rolled_at=T + 2010)
    line.tracked = Tracked(progress, clock.observe(None, None, progress, T + 2100))
    assert line.since(2100, OLD, pod(True, 2010), stuck, updated=[stuck]) == 0


def test_recreate_makes_progress_when_it_creates_the_new_pods():
    line = Timeline().see(0, 0, outdated=3, updated=0, image="new").see(1, 0, updated=0, image="new")
    line.see(400, 0, image="new")
    assert (line.since(601, pod(False, 400)), line.since(1000, pod(False, 400))) == (None, 400)


def test_a_pod_that_restarted_once_and_is_ready_is_not_the_cause():
    line = Timeline().see(0, 2).mark(600, 0, 2)
    assert line.tracked.crashes([pod(True, 702, crashed=700, restarts=1, ran=9999)], T + 710) == {}


def test_a_stall_keeps_its_words_while_its_new_pod_starts():
    tracked, starting = Timeline().see(0, 2).mark(600, 0, 2).tracked, replace(pod(False, 700), problem=None)
    assert tracked.is_recovering("Unknown", [OLD, starting], T + 705)
    assert not tracked.is_recovering("Unknown", [OLD, starting], T + 1300)
    assert not tracked.is_recovering("ImagePull", [OLD, starting], T + 705)


def test_every_write_carries_the_version_and_touches_only_our_condition():
    for stall in (Stall(T, "Unknown", "m"), None):
        patch = status_patch("41", Marks(), stall, T)
        assert patch["metadata"]["resourceVersion"] == "41"
        assert [condition["type"] for condition in patch["status"]["conditions"]] == ["ProgressStalled"]
