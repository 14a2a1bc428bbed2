"""`audit` and the background audit find the same stalls, at the real scale of ten minutes."""

import time
from datetime import UTC, datetime

import pytest

from tests.unit.routes import Routes, at_rest
from tools.sandbox import objects as o
from webhook.auditor.assessment import assess


def ago(seconds):
    return datetime.fromtimestamp(time.time() - seconds, UTC).isoformat()


def crashing(age, restarts, backoff):
    deployment, replica_set, pod = at_rest(o.deployment(1))
    deployment["status"]["availableReplicas"] = 0
    waiting = {"reason": "CrashLoopBackOff", "message": f"back-off {backoff} restarting failed container"}
    ended = {"exitCode": 1, "startedAt": ago(12), "finishedAt": ago(10)}
    container = {
        "name": "app",
        "restartCount": restarts,
        "state": {"waiting": waiting},
        "lastState": {"terminated": ended},
    }
    ready = {"type": "Ready", "status": "False", "lastTransitionTime": ago(10)}
    pod["metadata"]["creationTimestamp"] = ago(age)
    pod["status"] |= {"conditions": [ready], "containerStatuses": [container]}
    return [deployment, replica_set, pod]


def held_by_a_quota(age):
    deployment, replica_set, pod, _ = at_rest(o.deployment(2))
    failure = {
        "type": "ReplicaFailure",
        "status": "True",
        "reason": "FailedCreate",
        "message": "exceeded quota: q",
    }
    deployment["status"] |= {
        "availableReplicas": 1,
        "conditions": [failure | {"lastTransitionTime": ago(age)}],
    }
    return [o.quota({"pods": 1}), deployment, replica_set, pod]


def marked(age):
    stateful_set, pod, _ = at_rest(o.stateful_set(2, serviceAccountName="absent"))
    stateful_set["status"]["availableReplicas"] = 1
    marks = {"since": ago(age), "reason": "PodsRejected", "message": "refused"}
    stateful_set["metadata"]["annotations"] = {
        f"shortfall/stalled-{key}": text for key, text in marks.items()
    }
    return [stateful_set, pod]


@pytest.mark.parametrize(
    ("things", "stalled"),
    [
        (lambda: crashing(86400, 2, "20s"), False),
        (lambda: crashing(86400, 30, "20s"), False),
        (lambda: crashing(86400, 12, "5m0s"), True),
        (lambda: crashing(3600, 14, "2m40s"), True),
        (lambda: held_by_a_quota(60), False),
        (lambda: held_by_a_quota(3600), True),
        (lambda: marked(3600), True),
    ],
    ids=[
        "new loop",
        "new loop after old crashes",
        "old loop",
        "lifelong loop",
        "new refusal",
        "old refusal",
        "mark",
    ],
)
async def test_both_audits_agree(things, stalled):
    routes = Routes(o.node("n"), *things())
    listed, published = (
        sorted(result.finding.message for result in found.results)
        for found in (await routes.audit(), routes.background_audit())
    )
    assert listed == published
    assert sum(message.endswith("[progress-stalled]") for message in listed) == stalled


def test_the_background_audit_looks_again_at_the_deadline():
    routes, now = Routes(o.node("n"), *held_by_a_quota(60)), time.time()
    assert assess("shop", routes.cluster, routes.policy, now).expires == pytest.approx(now + 540, abs=5)


async def test_a_stall_is_told_although_a_claim_cannot_be_read():
    deployment, replica_set, pod = at_rest(o.deployment(1, cpu="9", volumes=o.mounts()))
    deployment["status"]["availableReplicas"] = 0
    del pod["spec"]["nodeName"]
    turned_away = {
        "type": "PodScheduled",
        "status": "False",
        "reason": "Unschedulable",
        "message": "Insufficient cpu",
    }
    pod["status"] = {"phase": "Pending", "conditions": [turned_away | {"lastTransitionTime": ago(3600)}]}
    routes = Routes(o.node("n"), deployment, replica_set, pod, o.claim(), o.claim("odd", size="many"))
    for found in (await routes.audit(), routes.background_audit()):
        assert [(r.finding.check, r.finding.cause.fact) for r in found.results] == [
            ("progress-stalled", "Insufficient cpu")
        ]


@pytest.mark.parametrize("ignored", ["", "progress-stalled"])
def test_the_background_audit_reads_no_events_for_a_stall_that_is_ignored(ignored):
    deployment, replica_set, pod = crashing(3600, 14, "2m40s")
    pod["status"]["containerStatuses"][0]["lastState"]["terminated"]["exitCode"] = 137
    deployment["metadata"]["annotations"] = {"shortfall/ignore": ignored}
    assert Routes(o.node("n"), deployment, replica_set, pod).background_audit().needs_events == (not ignored)
