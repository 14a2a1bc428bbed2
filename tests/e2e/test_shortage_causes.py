"""One rule for stalls in both audits, and causes that an object's own status gives."""

import json

import pytest

from tests.e2e.audits import left_out, report_of, reports
from tests.e2e.background import open_findings, report_in, serving
from tests.e2e.others import only
from tests.e2e.stalls import DEADLINE, stall_events, witness
from tests.e2e.test_background import start  # noqa: F401
from tests.e2e.test_stalls import annotator  # noqa: F401
from tests.e2e.test_stalls_of_other_kinds import SOON
from tests.wording import fits
from tools.sandbox import drains
from tools.sandbox import objects as o
from tools.sandbox.drains import SHORT_WAIT
from tools.sandbox.rest import condition
from tools.sandbox.service_webhook import service_webhook

pytestmark = pytest.mark.full
KEEP = ["example.com/keep"]


def both_say(story, auditor, expected):
    """Waits for the background audit to publish the stall, and compares it with what `audit` lists."""

    def stalls(messages):
        return [message for message in messages if message.endswith("[progress-stalled]")]

    def agreed():
        published = stalls(result["message"] for result in (report_in(story) or {"results": []})["results"])
        listed = published and stalls(finding["message"] for finding in report_of(story)["findings"])
        return published == listed and published

    with serving(story.api):
        story.until(lambda: open_findings(story, auditor, check="progress-stalled"))
        [message] = story.until(agreed)
        assert fits(message, expected), message


def test_an_injector_that_is_down(story, start):  # noqa: F811
    story.given(o.deployment(1, "gate"))
    with service_webhook(story, "gate"):
        story.eviction(story.names("gate")[0])
        story.delete("Deployment", "gate")
        story.until(lambda: not story.list("Pod"))
        story.create(o.deployment(2, deadline=DEADLINE))
        said = "2 of 2 *failed calling webhook*; bring back what serves * [progress-stalled]"
        both_say(story, start(), said)


def test_a_member_on_a_dead_node(story, start):  # noqa: F811
    story.given(o.stateful_set(3, metadata=SOON, affinity=o.apart(), **SHORT_WAIT))
    drains.kill(story, [story.pods()[2]["spec"]["nodeName"]])
    both_say(
        story,
        start(),
        '1 of 3 replicas unavailable: pod "web-2" is still terminating on node * [progress-stalled]',
    )


def test_a_cause_that_only_an_event_gives(story, start):  # noqa: F811
    story.create(
        o.deployment(1, deadline=DEADLINE, volumes=[{"name": "settings", "configMap": {"name": "absent"}}])
    )
    both_say(
        story, start(), '1 of 1 replicas unavailable: *configmap "absent" not found; * [progress-stalled]'
    )


def test_a_daemons_broken_pod_on_a_node_that_was_tainted_later(story):
    story.given(o.daemon_set("web", metadata=SOON))
    pod = story.pods()[0]
    story.patch(
        "Node", pod["spec"]["nodeName"], {"spec": {"taints": [{"key": "gpu", "effect": "NoSchedule"}]}}
    )
    story.script("missing", pod["metadata"]["name"])
    story.until(lambda: story.get("DaemonSet")["status"]["desiredNumberScheduled"] == 2)
    story.until(lambda: report_of(story)["findings"])
    reports(story, "1 of 3 pods unavailable: image * [progress-stalled]")


@pytest.mark.parametrize("kind", ["StatefulSet", "DaemonSet"])
def test_waiting_out_min_ready_seconds_is_no_stall(story, annotator, kind):  # noqa: F811
    story.create(
        o.workload(kind, 2 if kind == "StatefulSet" else None, metadata=SOON, spec={"minReadySeconds": 300})
    )
    story.until(
        lambda: (
            (pods := story.pods()) and all(condition(pod, "Ready").get("status") == "True" for pod in pods)
        )
    )
    witness(story, deadline=2 * DEADLINE)
    assert [event["involvedObject"]["name"] for event in stall_events(story)] == ["witness"]
    said = ["1 of 2 *minReadySeconds of 300; wait [replicas-unavailable]"] * (kind == "StatefulSet")
    reports(story, *said, command=f"why {kind.lower()}/web")


@pytest.mark.parametrize(
    ("workload", "name", "check"),
    [
        (o.deployment(1, finalizers=KEEP), "deploy/web", "pods-terminating"),
        (o.stateful_set(1, finalizers=KEEP), "sts/web", "replicas-unavailable"),
    ],
)
def test_a_pod_that_a_finalizer_holds(story, workload, name, check):
    story.given(workload)
    [held] = story.names()
    story.eviction(held)
    story.until(lambda: story.get("Pod", held)["status"]["phase"] == "Failed")
    story.rest()
    said = f'*: pod "{held}" stays Terminating, held by the finalizer example.com/keep; * [{check}]'
    reports(story, said, command=f"why {name}")
    reports(story, said, command="audit --now")
    assert "1 pod will not go away; --now says why" in left_out(reports(story))
    story.patch("Pod", held, {"metadata": {"finalizers": None}})
    assert story.outcome() == (1, 1)
    reports(story, command="audit --now")


def test_a_bare_pod_on_a_dead_node(story):
    story.given(o.pod("alone", nodeName="node-1", **SHORT_WAIT))
    drains.kill(story, ["node-1"])
    report = reports(story, '1 pod will not go away: pod "alone" * [pods-terminating]', command="audit --now")
    assert report["findings"][0]["kind"] == "Pod"


def test_a_readiness_gate_that_is_never_set(story):
    story.create(
        o.deployment(1, deadline=DEADLINE, readinessGates=[{"conditionType": "example.com/balanced"}])
    )
    story.until(lambda: any(f["check"] == "progress-stalled" for f in report_of(story)["findings"]))
    said = (
        '*: readiness gate "example.com/balanced" has not been set; * that sets this gate* [progress-stalled]'
    )
    reports(story, said, command="why deploy/web")
    gate = {"type": "example.com/balanced", "status": "True"}
    story.kubectl(
        "patch",
        "pod",
        story.names()[0],
        "--subresource=status",
        "-p",
        json.dumps({"status": {"conditions": [gate]}}),
    )
    story.until(lambda: not report_of(story)["findings"])


def test_a_job_that_has_failed(story):
    story.create(o.job(spec={"activeDeadlineSeconds": 1}))
    story.until(lambda: condition(story.get("Job", "task"), "Failed"))
    reports(story, "the Job has failed: its controller reports DeadlineExceeded: *", command="why job/task")


def test_a_deployment_whose_replica_set_is_refused(story):
    rule = {
        "apiGroups": ["apps"],
        "apiVersions": ["v1"],
        "operations": ["CREATE"],
        "resources": ["replicasets"],
    }
    policy = {
        "matchConstraints": {"resourceRules": [rule]},
        "validations": [{"expression": "false", "message": "frozen"}],
    }
    binding = {
        "policyName": story.name,
        "validationActions": ["Deny"],
        "matchResources": {"namespaceSelector": only(story)},
    }
    story.create(
        o.manifest("ValidatingAdmissionPolicy", story.name, policy),
        o.manifest("ValidatingAdmissionPolicyBinding", story.name, binding),
    )
    trial = [o.workload("ReplicaSet", 1)]
    story.until(lambda: story.kubectl("create", "--dry-run=server", manifests=trial, check=False).returncode)
    story.create(o.deployment(1))
    story.until(
        lambda: condition(story.get("Deployment"), "Progressing").get("reason") == "ReplicaSetCreateError"
    )
    reports(story, "1 of 1 replicas unavailable: its controller reports: *", command="why deploy/web")


def test_remedies_for_two_quotas_that_a_neighbour_also_waits_for(story):
    story.given(o.quota({"requests.cpu": 2, "pods": 3}, "first"), o.quota({"count/pods": 4}, "second"))
    story.given(o.deployment(4, "api", cpu=1), o.deployment(0, cpu=1))
    remedy = 'raise it to pods=5, requests.cpu=5, and quota "second" to count/pods=5'
    story.scale(1, f"only 0 of 1 *; {remedy} [quota-exceeded]")
    story.raise_quota({"pods": "5", "requests.cpu": "5"}, "first")
    story.raise_quota({"count/pods": "5"}, "second")
    assert story.outcome(None) == (5, 5)
