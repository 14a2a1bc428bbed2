"""The dry run of one pod for each workload."""

import pytest

from tests.e2e.audits import left_out, report_of, reports
from tests.e2e.others import forbid_pods, mutating_webhook
from tests.e2e.test_commands import has_lines
from tools.sandbox import objects as o

full = pytest.mark.full
SIDECAR = {"op": "add", "path": "/spec/containers/-", "value": o.container("proxy", cpu=1)}


@full
def test_it_learns_the_mutated_pod_before_there_is_one(story):
    files = [o.deployment(3, cpu=1)]
    story.create(o.quota({"requests.cpu": 4}))
    with mutating_webhook(story, SIDECAR):
        unprobed = reports(story, command="check --probe never", manifests=files)
        assert "may change new pods, and no live pod shows how" in left_out(unprobed)
        probed = reports(
            story, "only 2 of 3 *raise it to 6 [quota-exceeded]", command="check", manifests=files
        )
        assert (probed["notChecked"], story.pods()) == ([], [])
        story.create(*files)
        assert story.outcome() == (2, 2)


@full
def test_the_pod_has_the_owner_that_a_real_one_would(story):
    story.given(o.deployment(1), o.stateful_set(1, "db"), o.daemon_set(), o.cron_job(), o.job())
    seen = []
    with mutating_webhook(story, seen=seen):
        seen.clear()
        reports(story)
    owners = {pod["metadata"]["labels"]["app"]: pod["metadata"]["ownerReferences"][0] for pod in seen}
    assert (len(seen), owners.pop("nightly")["kind"]) == (5, "Job")
    for app, owner in owners.items():
        real = story.pods(app)[0]["metadata"]["ownerReferences"][0]
        assert owner | {"blockOwnerDeletion": True} == real


@full
def test_a_full_quota_and_what_the_files_cure_are_no_finding(story):
    story.given(o.deployment(2), o.quota({"pods": 2}))
    assert reports(story)["notChecked"] == []
    story.delete("ResourceQuota", "q")
    own = {"serviceAccountName": "api", "priorityClassName": "api"}
    files = [o.manifest("ServiceAccount", "api"), o.priority_class("api", 1), o.deployment(1, "api", **own)]
    reports(story, command="check", manifests=files)
    reports(story, "*ServiceAccount * [pods-rejected]", command="check", manifests=files[1:])
    elsewhere = [o.manifest("Namespace", "later"), o.deployment(1, metadata={"namespace": "later"})]
    assert "the files create or relabel its namespace" in left_out(
        reports(story, command="check", manifests=elsewhere)
    )


@full
def test_every_command_that_probes(story):
    story.given(o.deployment(1, nodeSelector={"kubernetes.io/os": "linux"}), o.stateful_set(0, "db"))
    forbid_pods(story)
    refused = "*a dry run of its pod was refused: *no pods today*"
    has_lines(story.shortfall("scale deploy/web --replicas=3 --dry-run"), 1, f"Warning: only 1 of 3{refused}")
    has_lines(story.shortfall("scale deploy/web --replicas=3 --dry-run --probe never"), 0, "Not checked*")
    [scenario] = report_of(story, f"whatif drain {story.pods()[0]['spec']['nodeName']}")["scenarios"]
    assert (scenario["outcome"], scenario["certain"]) == ("degrades", False)
    story.patch("StatefulSet", "db", {"spec": {"replicas": 1}})
    assert story.outcome("db") == (0, 0)
    has_lines(story.shortfall("why sts/db"), 1, f"Cause: {refused}")


@full
def test_a_reader_is_told_that_nothing_was_probed(story):
    story.given(o.deployment(1))
    story.kubectl("create", "rolebinding", "view", "--clusterrole=view", "--user=reader")
    story.until(lambda: not story.kubectl("get", "pods", "--as=reader", check=False).returncode)
    report = reports(story, command="audit --as reader")
    assert f"no pod was probed, as you may not create pods in {story.name}" in left_out(report)


@full
def test_auto_stops_at_its_limit(story):
    files = [o.deployment(1, f"app-{number}") for number in range(201)]
    assert "only 200 of 201 workloads were probed" in left_out(
        reports(story, command="check", manifests=files)
    )
    assert "probed" not in left_out(reports(story, command="check --probe always", manifests=files))
