"""The annotator: every stall gets its reason, and loses it on recovery."""

import pytest

from tests.e2e.stalls import DEADLINE, cleared, marks, moment, stall_events, stalled, witness
from tools.sandbox import objects as o
from tools.sandbox.rest import condition, is_ready
from tools.sandbox.shortfall import Annotator

full = pytest.mark.full
BROKEN = "sandbox/missing"


@pytest.fixture(scope="module", autouse=True)
def annotator(sandbox):
    started = Annotator(sandbox.plane, "--recheck=1")
    yield started
    assert started.stop() == 0
    assert "Traceback" not in started.log


def web(replicas, **details):
    return o.deployment(replicas, **{"deadline": DEADLINE} | details)


def change(story, **spec):
    story.patch("Deployment", "web", {"spec": spec})


def set_image(story, image):
    change(story, template={"spec": {"containers": [o.container(image=image)]}})


def progressing(story):
    return condition(story.get("Deployment"), "Progressing").get("reason")


def lose_a_pod(story):
    story.cordon()
    story.delete("Pod", story.names()[0])


@pytest.mark.parametrize(("replicas", "available"), [(3, "False"), pytest.param(4, "True", marks=full)])
def test_a_pod_lost_after_the_rollout(story, annotator, replicas, available):
    story.given(web(replicas))
    generation = story.get("Deployment")["metadata"]["generation"]
    lose_a_pod(story)
    story.kubectl("wait", "deployment/web", "--for=condition=ProgressStalled", "--timeout=40s")
    message = f"1 of {replicas} replicas unavailable: 3 nodes are cordoned; uncordon or add nodes"
    since = moment(stalled(story, "Unschedulable", message)["since"])
    deployment = story.get("Deployment")
    assert "successfully progressed" in condition(deployment, "Progressing")["message"]
    assert condition(deployment, "Available")["status"] == available
    assert moment(condition(deployment, "ProgressStalled")["lastTransitionTime"]) >= since + DEADLINE
    labels = {"namespace": story.name, "name": "web", "reason": "Unschedulable"}
    story.until(lambda: annotator.metric("shortfall_deployment_stalled", **labels) == 1)
    assert annotator.metric("shortfall_deployment_stalled_since_seconds", **labels) == since
    story.cordon(on=False)
    cleared(story)
    assert story.get("Deployment")["metadata"]["generation"] == generation
    assert story.get("Deployment")["status"]["availableReplicas"] == replicas
    story.until(
        lambda: (
            len(stall_events(story)) == 2 and not annotator.metric("shortfall_deployment_stalled", **labels)
        )
    )
    assert {(event["type"], event["reason"]) for event in stall_events(story)} == {
        ("Warning", "ProgressStalled"),
        ("Normal", "ProgressResumed"),
    }


def test_a_scale_past_a_quota(story):
    story.given(o.quota({"pods": 3}), web(3))
    change(story, replicas=4)
    first = stalled(
        story, "QuotaExceeded", '1 of 4 replicas unavailable: ResourceQuota "q" allows pods=3; raise it to 4'
    )
    change(story, replicas=10)
    story.until(lambda: marks(story)[0]["message"].startswith("7 of 10"))
    assert stalled(story, "QuotaExceeded", "* raise it to 10")["since"] == first["since"]
    story.raise_quota({"pods": "10"})
    story.rest()
    cleared(story)


@full
def test_a_bad_image_at_zero_replicas_shows_once_it_is_scaled(story):
    story.given(web(0, image=BROKEN))
    witness(story)
    assert marks(story) == ({}, {})
    change(story, replicas=3)
    stalled(story, "ImagePull", f'3 of 3 replicas unavailable: image "{BROKEN}" cannot be pulled; *')
    assert progressing(story) == "NewReplicaSetAvailable"
    change(story, replicas=0)
    cleared(story)


@full
def test_all_pods_turn_unready_later(story):
    story.given(web(3))
    story.script("unready", *story.names())
    stalled(story, "NotReady", '3 of 3 replicas unavailable: container "app" runs but is not ready; *')
    story.script("healthy", *story.names())
    cleared(story)


@full
def test_a_scale_past_anti_affinity(story):
    story.given(web(3, affinity=o.apart()))
    change(story, replicas=5)
    stalled(
        story,
        "Unschedulable",
        "2 of 5 replicas unavailable: 0/3 nodes are available: 3 node(s) didn't match pod anti-affinity rules; *",
    )
    change(story, replicas=3)
    cleared(story)


@full
def test_the_taint_is_named(story):
    story.patch(
        "Node", "node-1", {"spec": {"taints": [{"key": "dedicated", "value": "db", "effect": "NoSchedule"}]}}
    )
    story.create(web(3, cpu="3"))
    stalled(
        story,
        "Unschedulable",
        "1 of 3 *Insufficient cpu*the pod does not tolerate dedicated=db:NoSchedule; *",
    )
    story.patch("Node", "node-1", {"spec": {"taints": None}})
    cleared(story)


@full
def test_replica_failure_goes_stale_and_the_reason_does_not(story):
    story.given(o.manifest("ServiceAccount", "ghost"), web(4, serviceAccountName="ghost"))
    story.delete("ServiceAccount", "ghost")
    story.until(
        lambda: (
            story.api.send(
                "POST",
                f"/api/v1/namespaces/{story.name}/pods",
                o.pod("p", serviceAccountName="ghost"),
                dryRun="All",
            ).status
            == 403
        )
    )
    story.delete("Pod", story.names()[0])
    stalled(story, "PodsRejected", '1 of 4 replicas unavailable: ServiceAccount "ghost" does not exist; *')
    story.create(o.quota({"pods": 3}), o.manifest("ServiceAccount", "ghost"))
    stalled(story, "QuotaExceeded")
    assert "ghost" in condition(story.get("Deployment"), "ReplicaFailure")["message"]
    # Each further failure doubles the back-off, here to many minutes.
    [replica_set] = story.list("ReplicaSet")

    def failures():
        return sum(
            event.get("count", 1) for event in story.list("Event", fieldSelector="reason=FailedCreate")
        )

    def fail_again():
        story.kubectl("annotate", "--overwrite", "rs", replica_set["metadata"]["name"], f"retry={failures()}")
        return failures() >= 18

    story.until(fail_again)
    # The queue keeps the timer of an earlier, shorter back-off, which could cure the stall before it is marked.
    # The mark itself would cure it too, as it is copied to the ReplicaSet.
    with story.sandbox.plane.supervisor.frozen("kube-controller-manager"):
        story.raise_quota({"pods": "4"})
        stalled(story, "WaitingToRetry", "* the ReplicaSet is backing off; *kubectl annotate *")
    story.until(lambda: story.get("ResourceQuota", "q")["status"]["hard"] == {"pods": "4"})
    story.rest()
    cleared(story)


@full
def test_pod_security(story):
    story.kubectl("label", "namespace", story.name, "pod-security.kubernetes.io/enforce=restricted")
    story.create(web(1))
    stalled(story, "PodsRejected", "1 of 1 replicas unavailable: the Pod Security level * refuses *")
    story.kubectl("label", "namespace", story.name, "pod-security.kubernetes.io/enforce-")
    story.rest()
    cleared(story)


def running(image, **more):
    return {"containers": [o.container(image=image, **more)]}


SECRET = [{"name": "URL", "valueFrom": {"secretKeyRef": {"name": "db", "key": "url"}}}]
# A new Deployment's pod, its reason, and the fact.
NEW = {
    "bad-image": (running(BROKEN), "ImagePull", f'image "{BROKEN}" cannot be pulled'),
    "no-command": (
        running("sandbox/no-command"),
        "CrashLoop",
        'container "app" cannot start its command (exit code 128) *',
    ),
    "out-of-memory": (
        running("sandbox/oom"),
        "CrashLoop",
        'container "app" is OOMKilled (exit code 137) *; raise its memory limit*',
    ),
    "exits-zero": (running("sandbox/exits-zero"), "CrashLoop", 'container "app" exits (exit code 0) *'),
    "liveness": (running("sandbox/liveness-fails"), "CrashLoop", "* as its liveness probe fails"),
    "startup": (running("sandbox/startup-fails"), "CrashLoop", "* as its startup probe fails"),
    "init-fails": (
        {"initContainers": [o.container("setup", image="sandbox/crash")]},
        "CrashLoop",
        'container "setup" exits *',
    ),
    "init-hangs": (
        {"initContainers": [o.container("setup", image="sandbox/unready")]},
        "NotReady",
        'init container "setup" has not finished',
    ),
    "sidecar": (
        {"initContainers": [o.container("proxy", image="sandbox/crash", restartPolicy="Always")]},
        "CrashLoop",
        'container "proxy" exits *',
    ),
    "secret": (
        running("nginx", env=SECRET),
        "ConfigError",
        'container "app" cannot be created: secret "db" not found',
    ),
    "config-map": (
        {"volumes": [{"name": "v", "configMap": {"name": "settings"}}]},
        "ConfigError",
        '* configmap "settings" not found',
    ),
    "attach": (running("sandbox/unattachable"), "Volume", "Multi-Attach error *"),
    "claim": (
        {"volumes": o.mounts("ghost")},
        "Unschedulable",
        '* persistentvolumeclaim "ghost" not found*; create the claim*',
    ),
    "gate": ({"schedulingGates": [{"name": "example.com/queue"}]}, "Gated", "a scheduling gate *"),
    "scheduler": ({"schedulerName": "other"}, "Unknown", 'scheduler "other" has not placed the pod'),
}


@full
@pytest.mark.parametrize("case", NEW)
def test_a_new_deployment(story, case):
    pod, reason, fact = NEW[case]
    story.create(web(4, deadline=3, **pod))
    stalled(story, reason, f"4 of 4 replicas unavailable: {fact}*")
    healthy = dict.fromkeys(pod) | running("nginx")
    change(story, template={"spec": healthy})
    assert story.outcome() == (4, 4)
    cleared(story)


@full
def test_a_rollout_to_a_crashing_image(story):
    story.given(web(4, deadline=3))
    change(story, template={"spec": running("sandbox/crash", readinessProbe={"tcpSocket": {"port": 80}})})
    stalled(
        story, "CrashLoop", '1 of 4 replicas unavailable: container "app" exits (exit code 3) and restarts; *'
    )
    story.until(lambda: progressing(story) == "ProgressDeadlineExceeded")
    story.kubectl("rollout", "undo", "deployment/web")
    assert story.outcome() == (4, 4)
    cleared(story)


@full
@pytest.mark.parametrize(
    "strategy", [{"surge": 1, "unavailable": 1}, {"surge": 0, "unavailable": "25%"}], ids=str
)
def test_one_crashing_replica_that_kubernetes_calls_available(story, strategy):
    story.create(web(1, image="sandbox/no-command", **strategy))
    stalled(story, "CrashLoop", "1 of 1 replicas unavailable: *")
    assert condition(story.get("Deployment"), "Available")["status"] == "True"
    story.script("healthy", *story.names())
    cleared(story)


@full
def test_a_deadlocked_rollout_with_every_replica_serving(story):
    story.given(o.quota({"pods": 3}), web(3))
    set_image(story, "nginx:2")
    stalled(story, "QuotaExceeded", "rollout stuck: 0 of 3 replicas updated: *; raise it to 4")
    story.raise_quota({"pods": "4"})
    story.rest()
    cleared(story)


@full
def test_a_lost_node_beside_a_bad_image(story):
    story.given(web(3, affinity=o.apart()))
    story.patch("Node", "node-1/status", {"status": {"conditions": [{"type": "Ready", "status": "Unknown"}]}})
    stalled(story, "NodeLost", '1 of 3 replicas unavailable: node "node-1" is not ready; *')
    other = next(pod for pod in story.pods() if is_ready(pod))["metadata"]["name"]
    story.script("missing", other)
    stalled(story, "ImagePull", "2 of 3 replicas unavailable: image * (1 ImagePull, 1 NodeLost); *")
    story.script("healthy", other)
    story.patch("Node", "node-1/status", {"status": {"conditions": [{"type": "Ready", "status": "True"}]}})
    cleared(story)


@full
def test_recreate_behind_a_pod_that_a_lost_node_cannot_end(story):
    story.only_on("node-1")
    story.given(web(1, spec={"strategy": {"type": "Recreate"}}))
    story.patch("Node", "node-1/status", {"status": {"conditions": [{"type": "Ready", "status": "Unknown"}]}})
    story.until(lambda: not is_ready(story.pods()[0]))
    set_image(story, "nginx:2")
    story.until(lambda: "still terminating" in marks(story)[0].get("message", ""))
    stalled(story, "NodeLost", '* is still terminating on node "node-1", which is not ready; *')
    story.patch("Node", "node-1/status", {"status": {"conditions": [{"type": "Ready", "status": "True"}]}})
    cleared(story)


def writes(annotator, story):
    return [
        line for line in annotator.log.splitlines() if f'"namespace": "{story.name}", "name": "web"' in line
    ]


def restarts(story):
    return story.pods()[0]["status"]["containerStatuses"][0]["restartCount"]


def test_a_crash_loop_that_keeps_turning_ready_is_marked_once(story, annotator):
    story.given(web(1, deadline=4))
    story.script("crash", *story.names())
    first = stalled(story, "CrashLoop", '1 of 1 replicas unavailable: container "app" exits (exit code 3) *')
    seen = restarts(story)
    story.until(lambda: restarts(story) >= seen + 3)
    assert (marks(story)[0], len(writes(annotator, story))) == (first, 1)
    story.script("healthy", *story.names())
    cleared(story)
    [pod] = story.pods()
    [resumed] = story.until(lambda: story.events(reason="ProgressResumed"))
    assert moment(resumed["eventTime"]) >= moment(condition(pod, "Ready")["lastTransitionTime"]) + 4


@full
def test_the_healthy_the_paused_and_an_unchanged_stall_cause_no_write(story, annotator):
    story.create(web(2, image=BROKEN), o.deployment(2, "once", image="sandbox/crash-once", deadline=5))
    story.create(o.deployment(1, "paused", image=BROKEN, deadline=DEADLINE, spec={"paused": True}))
    stalled(story, "ImagePull")
    story.until(lambda: progressing(story) == "ProgressDeadlineExceeded")
    before = annotator.metric("shortfall_mark_writes_total", result="marked")
    witness(story, deadline=6)
    story.until(lambda: annotator.metric("shortfall_mark_writes_total", result="marked") == before + 1)
    assert len(writes(annotator, story)) == 1
    assert marks(story, "once") == marks(story, "paused") == ({}, {})
    assert {event["involvedObject"]["name"] for event in stall_events(story)} <= {"web", "witness"}
    change(story, paused=True)
    cleared(story)


@full
def test_a_busy_deployment_is_not_stalled(story, annotator):
    story.given(web(4, deadline=5, containers=[o.container(readinessProbe={"tcpSocket": {"port": 80}})]))
    story.create(o.deployment(1, "witness", image=BROKEN, deadline=8))

    def churn():
        # Another pod goes before the last one's replacement is ready.
        if len(ready := [pod for pod in story.pods() if is_ready(pod)]) > 2:
            oldest = min(ready, key=lambda pod: pod["metadata"]["creationTimestamp"])
            story.delete("Pod", oldest["metadata"]["name"])
        return marks(story, "witness")[0]

    story.until(churn)
    assert writes(annotator, story) == []


@full
def test_marks_that_rollout_undo_brings_back_are_removed(story, annotator):
    story.given(web(2))
    lose_a_pod(story)
    stalled(story, "Unschedulable")
    story.until(lambda: "shortfall/stalled-reason" in story.list("ReplicaSet")[0]["metadata"]["annotations"])
    story.cordon(on=False)
    cleared(story)
    set_image(story, "nginx:2")
    story.rest()
    assert len(writes(annotator, story)) == 2
    story.kubectl("rollout", "undo", "deployment/web")
    story.until(lambda: len(writes(annotator, story)) == 3)
    story.rest()
    cleared(story)
    assert len(story.events(reason="ProgressResumed")) == 1


@full
def test_rollout_status_and_helm_behave_as_without_us(story):
    def release(image):
        return [web(2, image=image, deadline=600)]

    story.helm("install --wait", manifests=release("nginx"))
    change(story, progressDeadlineSeconds=DEADLINE)
    story.script("unready", story.names()[0])
    stalled(story, "NotReady")
    status = story.kubectl("rollout", "status", "deployment/web", "--timeout=1s", check=False)
    assert "1 of 2 updated replicas are available" in status.stdout
    assert "timed out" in status.stderr
    waited = story.helm("upgrade --wait --timeout=2s", manifests=[web(2)], check=False)
    assert "InProgress" in waited.stderr
    assert "Failed" not in waited.stderr
    stalled(story, "NotReady")
    story.helm("upgrade --wait --timeout=60s --force-conflicts", manifests=release("nginx:2"))
    assert "successfully rolled out" in story.kubectl("rollout", "status", "deployment/web").stdout
    cleared(story)
