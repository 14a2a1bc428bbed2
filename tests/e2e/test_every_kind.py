"""Jobs, CronJobs, DaemonSets, and StatefulSets that can never make a pod."""

import pytest

from tests.e2e.audits import left_out, report_of, reports
from tests.e2e.test_commands import has_lines
from tools.sandbox import objects as o
from tools.sandbox.observing import ready_count, runs

full = pytest.mark.full
ACCOUNT = {"serviceAccountName": "worker"}
NO_ACCOUNT = 'ServiceAccount "worker" does not exist; create it* [pods-rejected]'


def test_a_cron_job_that_can_never_run(story):
    story.given(o.quota({"requests.cpu": 1}))
    said = (
        'no pod can be created for CronJob "nightly": * allows requests.cpu=1; raise it to 4 [quota-exceeded]'
    )
    story.apply(o.cron_job(cpu=4), said)
    reports(story, said)
    has_lines(
        story.shortfall("why cj/nightly"), 1, "cronjob/nightly: 0 unfinished Jobs", "Remedy: raise it to 4"
    )
    assert not runs(story)
    story.raise_quota({"requests.cpu": "4"})
    reports(story)
    assert runs(story)
    story.apply(o.quota({"requests.cpu": 2}), said.replace("=1", "=2"))


@full
def test_a_job_that_queues_behind_another_is_silent(story):
    story.given(o.quota({"pods": 2}), o.job(2, "first"))
    story.apply(o.job(5))
    story.rest()
    reports(story)
    story.script("complete", *story.names("first"))
    story.until(lambda: ready_count(story, "task") == 2, timeout=120)


@full
def test_a_job_behind_pods_that_never_end(story):
    story.given(o.quota({"pods": 2}), o.deployment(2))
    story.apply(o.job(1, "later", spec={"suspend": True}))
    story.apply(o.job(), 'no pod can be created for Job "task": *raise it to 3 [quota-exceeded]')
    assert story.outcome("task") == (0, 0)
    story.raise_quota({"pods": "3"})
    story.until(lambda: ready_count(story, "task"), timeout=120)


@full
@pytest.mark.parametrize(
    ("workload", "outcome", "pods"),
    [(o.job(1, "web", **ACCOUNT), "no pod", 1), (o.daemon_set("web", **ACCOUNT), "only 0 of 3 pods", 3)],
    ids=["job", "daemonset"],
)
def test_no_service_account_and_never_a_refusal(story, workload, outcome, pods):
    said = f"{outcome} can be created for *: {NO_ACCOUNT}"
    reports(story, said, command="check", manifests=[workload])
    story.apply(workload, said)
    assert story.outcome() == (0, 0)
    reports(story, said)
    has_lines(
        story.shortfall(f"why {workload['kind']}/web"),
        1,
        f"*0 of {pods} pods ready",
        "Cause: *ServiceAccount*",
    )
    story.create(o.manifest("ServiceAccount", "worker"))
    story.until(lambda: ready_count(story) == pods, timeout=120)
    reports(story)
    has_lines(story.shortfall(f"why {workload['kind']}/web"), 0, f"*{pods} of {pods} pods ready")


@full
@pytest.mark.parametrize(
    ("workload", "outcome"),
    [(o.job(1, "web", cpu=64), "no pod"), (o.daemon_set("web", cpu=64), "only 0 of 3 pods")],
    ids=["job", "daemonset"],
)
def test_more_cpu_than_any_node_has(story, workload, outcome):
    said = f"{outcome} can be scheduled for *: 3 nodes have no room for another cpu=64; * [unschedulable]"
    story.sandbox.webhook.set_policy("mode: deny")
    try:
        story.apply(workload, said)
    finally:
        story.sandbox.webhook.set_policy("")
    assert story.outcome()[1] == 0
    reports(story, said)
    has_lines(story.shortfall(f"why {workload['kind']}/web"), 1, "Cause: *Insufficient cpu*")
    story.delete(workload["kind"], "web")
    story.apply(o.job(1, "small", cpu=1) if workload["kind"] == "Job" else o.daemon_set("small", cpu=1))
    assert story.outcome("small")[1]


@full
def test_a_daemon_set_on_a_full_node_and_past_a_quota(story):
    story.given(o.deployment(1, cpu=4), o.priority_class("critical", 1000))
    story.apply(o.daemon_set("windows", cpu=64, nodeSelector={"kubernetes.io/os": "windows"}))
    story.apply(
        o.daemon_set(cpu=1),
        "only 2 of 3 pods can be scheduled *1 node has no room*make room there* [unschedulable]",
    )
    assert story.outcome("agent") == (3, 2)
    story.edit_pod({"priorityClassName": "critical"}, target="daemonset/agent")
    story.until(lambda: ready_count(story, "agent") == 3)
    story.given(o.quota({"pods": 6}))
    story.rest()
    story.apply(o.daemon_set("logs"), "only 2 of 3 pods can be created *raise it to 7 [quota-exceeded]")
    assert story.outcome("logs") == (2, 2)


@full
def test_a_new_template_takes_the_room_of_the_old_pods(story):
    story.given(o.daemon_set(cpu=3), o.quota({"pods": 3}))
    story.set_image("nginx:2", target="daemonset/agent")
    story.until(
        lambda: story.get("DaemonSet", "agent")["status"].get("updatedNumberScheduled") == 3, timeout=120
    )


@full
def test_a_missing_image_is_explained_for_every_kind(story):
    broken = {"image": "sandbox/missing"}
    story.given(o.job(**broken), o.daemon_set(**broken), o.cron_job(**broken))
    story.kubectl("create", "job", "run", "--from=cronjob/nightly")
    story.rest()
    for name in ("job/task", "ds/agent", "cronjob.batch/nightly"):
        has_lines(story.shortfall(f"why {name}"), 1, 'Cause: *image "sandbox/missing" cannot be pulled*')
    assert "3 workloads are short" in left_out(reports(story))
    assert {f["name"] for f in report_of(story, "audit --now")["findings"]} == {"task", "agent", "run"}


@full
def test_a_stateful_set_whose_name_is_too_long(story):
    fits, long = o.stateful_set(1, "a" * 52), o.stateful_set(1, "b" * 62)
    said = "only 0 of 1 replicas can be created *no room for the revision hash*; shorten it to 52 [pods-rejected]"
    reports(story, said, command="check --offline", manifests=[fits, long])
    story.apply(fits)
    story.apply(long, said)
    assert (story.outcome("a" * 52), story.outcome("b" * 62)) == ((1, 1), (0, 0))
    reports(story, said)
    has_lines(story.shortfall(f"why sts/{'b' * 62}"), 1, "Remedy: shorten it to 52")


@full
def test_a_surge_that_a_full_quota_has_no_room_for(story):
    surging = {"updateStrategy": {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}}
    story.given(o.daemon_set(spec=surging), o.quota({"pods": 3}))
    said = "the new template cannot roll out *raise it to 4 [quota-exceeded]"
    story.set_image("nginx:2", said, target="daemonset/agent")
    story.until(lambda: story.list("Event", fieldSelector="reason=FailedCreate"))
    story.raise_quota({"pods": "4"})
    story.until(
        lambda: story.get("DaemonSet", "agent")["status"].get("updatedNumberScheduled") == 3, timeout=120
    )


@full
def test_a_quota_that_allows_no_job(story):
    story.given(o.quota({"count/jobs.batch": 0}))
    story.apply(o.cron_job(), "no pod can be created *count/jobs.batch=0; raise it to 1 [quota-exceeded]")
    assert (
        "exceeded quota"
        in story.kubectl("create", "job", "run", "--from=cronjob/nightly", check=False).stderr
    )
