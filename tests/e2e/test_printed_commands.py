"""Every command that Shortfall prints, run by a shell whose current namespace is another, which has namesakes."""

import os
import re
import shutil
import subprocess
import time

import pytest

from tests.e2e.audits import report_of
from tests.e2e.others import karpenter_api
from tests.e2e.story import Story
from tools.sandbox import drains
from tools.sandbox import objects as o
from tools.sandbox.drains import SHORT_WAIT
from tools.sandbox.node_pools import DO_NOT_DISRUPT, launched, node_pool
from tools.sandbox.observing import autoscaler_fault
from tools.sandbox.processes import SHORTFALL
from tools.sandbox.records import cluster_of, record
from webhook.forecast.controllers.terminating import stuck_terminating
from webhook.model.stand_in import stand_in_for

pytestmark = pytest.mark.full
# By the file that builds a command, and the words of it that are fixed: the test that runs it.
COVERED = {}
NAMESAKE = o.stateful_set(1)


def runs(*sites):
    def register(test):
        COVERED.update(dict.fromkeys(sites, test))
        return test

    return register


@pytest.fixture
def elsewhere(story, tmp_path, request):
    """Yields the other namespace. Its `run` finds the command in a remedy, and runs it as it is."""
    other, plane, kubeconfig = Story(story.sandbox), story.sandbox.plane, tmp_path / "kubeconfig"
    shutil.copy(plane.environment["KUBECONFIG"], kubeconfig)
    plane.run(
        "kubectl",
        "config",
        "set-context",
        "--current",
        f"--namespace={other.name}",
        f"--kubeconfig={kubeconfig}",
    )
    path = f"{plane.programs}:{SHORTFALL.parent}:{os.environ['PATH']}"
    environment = plane.environment | {"KUBECONFIG": str(kubeconfig), "PATH": path}

    def run(remedy, status=0):
        command = re.search(r"kubectl .*", remedy)[0]
        claimed = [words for (_, words), test in COVERED.items() if test is request.function]
        assert any(set(words.split()) <= set(command.split()) for words in claimed), command
        verbose = "" if " shortfall " in command else " -v=6"
        result = subprocess.run(
            ["sh", "-c", command + verbose], env=environment, capture_output=True, text=True, timeout=60
        )
        assert result.returncode == status, result.stderr
        assert f"/namespaces/{other.name}/" not in result.stderr
        return result

    other.run = run
    yield other
    other.close()


def remedy_of(story, command):
    def printed():
        remedies = (finding["remedy"] for finding in report_of(story, command)["findings"])
        return next((remedy for remedy in remedies if "kubectl" in remedy), None)

    return story.until(printed)


def uid_of(space):
    return space.get("Pod", "web-0")["metadata"]["uid"]


@runs(("diagnosis/disruptions.py", "annotate node"))
def test_lifting_do_not_disrupt_from_a_node(story, elsewhere):
    claim, node = launched("old")
    claim["status"]["conditions"].append({"type": "Drifted", "status": "True"})
    node["metadata"]["annotations"] = {DO_NOT_DISRUPT: "true"}
    with karpenter_api(story):
        story.create(node_pool(), claim, node)
        elsewhere.run(remedy_of(story, "audit -A"))
        assert DO_NOT_DISRUPT not in story.get("Node", "old")["metadata"].get("annotations", {})


@runs(("checks/rollout_blocked.py", "delete pod"))
def test_deleting_the_pod_that_a_stateful_set_waits_for(story, elsewhere):
    elsewhere.given(NAMESAKE)
    namesake = uid_of(elsewhere)
    story.given(o.stateful_set(1, image="sandbox/missing"))
    story.kubectl("set", "image", "sts/web", "app=nginx")
    story.rest()
    # The replacement has the same name, and kubectl can miss the deletion and wait for that pod to go.
    elsewhere.run(f"{remedy_of(story, 'audit')} --wait=false")
    assert (story.outcome(), uid_of(elsewhere)) == ((1, 1), namesake)


def first_fix(story, command):
    report = report_of(story, command)
    findings = report["scenarios"][0]["findings"] if "scenarios" in report else report["findings"]
    return findings[0]["fixes"][0]["command"]


@runs(("cli/render/fixes.py", "patch --type=merge -p"), ("cli/render/fixes.py", "delete"))
@pytest.mark.parametrize("counts", [[0], [1, 1]], ids=["patch", "delete"])
def test_the_fix_of_a_budget(story, elsewhere, counts):
    for space in (story, elsewhere):
        space.given(
            o.deployment(2), *(o.budget(f"b{n}", maxUnavailable=most) for n, most in enumerate(counts))
        )
    elsewhere.run(first_fix(story, "audit"))
    assert (story.evict(), elsewhere.evict() == 201) == (201, False)


@runs(("cli/render/fixes.py", "create poddisruptionbudget"))
def test_creating_a_budget(story, elsewhere):
    story.only_on("node-1")
    story.given(o.deployment(2))
    story.cordon(on=False)
    elsewhere.run(first_fix(story, "whatif drain node-1"))
    [budget] = story.recount_budgets()
    assert (budget["status"]["currentHealthy"], budget["status"]["disruptionsAllowed"]) == (2, 1)


@runs(("answers/why_drain.py", "shortfall drain"))
def test_draining_past_a_budget(story, elsewhere):
    story.given(o.deployment(1), o.budget(maxUnavailable=0))
    node = story.pods()[0]["spec"]["nodeName"]
    elsewhere.run(story.shortfall(f"why node/{node}").stdout.splitlines()[-1])
    assert [pod["spec"]["nodeName"] == node for pod in story.pods()] == [False]


@runs(("checks/stand_in_left.py", "shortfall cleanup --stand-ins"))
def test_removing_a_stand_in(story, elsewhere):
    for space in (story, elsewhere):
        space.given(o.deployment(1))
        space.given(stand_in_for(record(space.pods()[0] | {"kind": "Pod"}), space.list("ReplicaSet")[0]))
    elsewhere.run(remedy_of(story, "audit"))
    assert (story.outcome(), elsewhere.outcome()) == ((1, 1), (2, 2))


@runs(("forecast/controllers/deployment.py", "rollout resume"))
def test_resuming(story, elsewhere):
    for space in (story, elsewhere):
        space.given(o.deployment(1, spec={"paused": True}))
    elsewhere.run(remedy_of(story, "why deploy/web"))
    assert (story.outcome(), elsewhere.outcome()) == ((1, 1), (0, 0))


@runs(("forecast/controllers/deployment.py", "rollout undo"))
def test_undoing(story, elsewhere):
    for space in (story, elsewhere):
        space.given(o.deployment(2, surge=1, unavailable=0))
        space.kubectl("set", "image", "deploy/web", "app=sandbox/missing")
        space.rest()
    story.sandbox.webhook.catch_up()
    warning = story.kubectl("scale", "deploy/web", "--replicas=4").stderr
    elsewhere.run(re.search(r"; (.*) \[rollout-split]", warning)[1])
    assert (story.outcome(), elsewhere.outcome()) == ((4, 4), (3, 2))


@runs(("checks/hpa_ineffective.py", "rollout restart"))
@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet"])
def test_restarting(story, elsewhere, kind):
    elsewhere.given(o.workload(kind, 1))
    story.given(
        o.workload(kind, 1),
        o.limit_range(defaultRequest={"cpu": "50m"}),
        o.autoscaler(1, 3, "web", o.metric(), kind=kind),
    )
    remedy = remedy_of(story, "audit")
    assert ("downtime" in remedy) == (kind == "StatefulSet")
    elsewhere.run(remedy)
    story.rest()
    assert (autoscaler_fault(story), elsewhere.get(kind)["metadata"]["generation"]) == ("", 1)


@runs(("diagnosis/diagnose.py", "annotate --overwrite replicaset"))
def test_hurrying_a_replica_set(story, elsewhere):
    elsewhere.given(o.deployment(2))
    story.given(o.quota({"pods": 1}), o.deployment(2))
    [name] = (replica_set["metadata"]["name"] for replica_set in story.list("ReplicaSet"))

    def fail_again():
        """Each further failure doubles the back-off, here to many minutes."""
        failures = sum(
            event.get("count", 1) for event in story.list("Event", fieldSelector="reason=FailedCreate")
        )
        story.patch("ReplicaSet", name, {"metadata": {"annotations": {"again": str(time.monotonic())}}})
        return failures >= 18

    story.until(fail_again)
    # The queue keeps the timer of an earlier, shorter back-off, which could cure the stall before we have asked.
    with story.sandbox.plane.supervisor.frozen("kube-controller-manager"):
        # This is judged behind any creation that was on its way.
        trial = story.kubectl("run", "trial", "--image=app", "--dry-run=server", check=False)
        assert "exceeded quota" in trial.stderr
        story.delete("ResourceQuota", "q")
        elsewhere.run(remedy_of(story, "why deploy/web --probe never"))
    assert "retry" in story.get("ReplicaSet", name)["metadata"]["annotations"]
    story.until(lambda: len(story.pods()) == 2)
    assert "retry" not in elsewhere.get("ReplicaSet", name)["metadata"]["annotations"]


@runs(("diagnosis/remedies.py", "logs -c"))
def test_reading_logs(story, elsewhere):
    elsewhere.given(NAMESAKE)
    story.create(o.stateful_set(1, containers=[o.container("proxy"), o.container(image="sandbox/crash")]))
    # The sandbox has no kubelet to serve them, so the request is as far as it gets.
    asked = elsewhere.run(remedy_of(story, "why sts/web"), status=1).stderr
    assert f"/namespaces/{story.name}/pods/web-0/log?container=app&previous=true" in asked


@runs(("diagnosis/remedies.py", "describe"))
def test_describing_a_claim(story, elsewhere):
    story.create(o.manifest("StorageClass", "disk", provisioner="disk.example.com"))
    for space in (story, elsewhere):
        space.create(o.stateful_set(1, claim=o.claim()))
    shown = elsewhere.run(remedy_of(story, "why sts/web")).stdout
    assert re.search(rf"Name: +data-web-0\nNamespace: +{story.name}\n", shown)


@runs(("forecast/controllers/terminating.py", "describe pod"))
def test_describing_a_pod_that_its_kubelet_does_not_stop(story, elsewhere):
    elsewhere.given(NAMESAKE)
    story.given(
        o.stateful_set(1, annotations={"sandbox/stop-seconds": "600"}, terminationGracePeriodSeconds=600)
    )
    story.eviction("web-0")
    pod = story.get("Pod", "web-0")
    cause = stuck_terminating(record(pod | {"kind": "Pod"}), cluster_of(*o.three_nodes()), time.time() + 900)
    assert re.search(rf"Namespace: +{story.name}\n", elsewhere.run(cause.remedy).stdout)


@runs(("forecast/controllers/terminating.py", "taint node"))
def test_taking_a_dead_node_out_of_service(story, elsewhere):
    story.given(o.stateful_set(1, **SHORT_WAIT))
    stuck = uid_of(story)
    drains.kill(story, [story.pods()[0]["spec"]["nodeName"]])
    elsewhere.run(remedy_of(story, "why sts/web"))
    story.until(lambda: [pod for pod in story.pods() if pod["metadata"]["uid"] != stuck])
    assert story.outcome() == (1, 1)


@runs(("admission/cordons.py", "shortfall whatif drain"))
def test_asking_for_the_details_of_a_cordon(story, elsewhere):
    story.given(o.deployment(1), o.budget(minAvailable=1))
    node = story.pods()[0]["spec"]["nodeName"]
    drains.cordon(story, [node])
    uid = story.get("Node", node)["metadata"]["uid"]
    events = story.until(
        lambda: story.api.list("Event", "default", fieldSelector=f"involvedObject.uid={uid},type=Warning")
    )
    shown = elsewhere.run(events[0]["message"].rpartition(" [")[0], status=1).stdout
    assert (shown.startswith("blocks"), story.name in shown) == (True, True)


def test_a_command_names_the_cluster_that_was_chosen_by_flag(story, tmp_path):
    plane, kubeconfig = story.sandbox.plane, tmp_path / "my clusters"
    shutil.copy(plane.environment["KUBECONFIG"], kubeconfig)
    current = plane.run("kubectl", "config", "current-context").stdout.strip()
    for edit in (("rename-context", current, "prod $HOME"), ("unset", "current-context")):
        plane.run("kubectl", "config", *edit, f"--kubeconfig={kubeconfig}")
    story.given(o.deployment(1, spec={"paused": True}))
    shown = story.shortfall(
        f"why deploy/web -n {story.name}", "--context=prod $HOME", kubeconfig=kubeconfig
    ).stdout
    environment = {"PATH": f"{plane.programs}:{os.environ['PATH']}", "HOME": str(tmp_path)}
    subprocess.run(
        ["sh", "-c", re.search("run (kubectl .*)", shown)[1]], env=environment, check=True, timeout=60
    )
    assert story.outcome() == (1, 1)
