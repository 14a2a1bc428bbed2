"""The chart, installed by Helm, with its containers running and the API server calling them through the Service."""

import json
import socket
import ssl
import subprocess
import threading
from base64 import b64decode, b64encode
from contextlib import closing, contextmanager, suppress

import pytest
import urllib3

from tests.e2e.background import ACCOUNT, LOST, audit_events, open_findings, report_in, serving, with_account
from tests.e2e.charted import ready_for_the_chart
from tests.e2e.stalls import DEADLINE, marks, stalled, witness
from tests.e2e.story import Story
from tools.distribution.project import VERSION
from tools.sandbox import demo
from tools.sandbox import objects as o
from tools.sandbox.control_plane import ROOT
from tools.sandbox.processes import SHORTFALL, wait_for
from tools.sandbox.shortfall import answering

full = pytest.mark.full
VALIDATING, MUTATING = "ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"
STRICT = {
    "failurePolicy": "Fail",
    "timeoutSeconds": 20,
    "drainSeconds": 2,
    "extraArgs": ["--reload-interval=0.2"],
}


@pytest.fixture(scope="module")
def charted(sandbox):
    with ready_for_the_chart(sandbox) as ready:
        yield ready


@pytest.fixture
def release(charted):
    yield charted.webhook
    charted.webhook.uninstall()
    for kind in ("Secret", "Lease"):
        charted.plane.api.delete(kind, namespace="shortfall")


@pytest.fixture
def story(charted, release):
    with closing(Story(charted)) as started:
        yield started


def shortfall(plane, *arguments):
    command = [SHORTFALL, *arguments]
    return subprocess.run(command, env=plane.environment, capture_output=True, text=True)


def authority(plane):
    return b64decode(plane.api.get("Secret", "shortfall-ca", "shortfall")["data"]["ca.crt"])


def bundle(plane, kind=VALIDATING):
    return b64decode(plane.api.get(kind, "shortfall")["webhooks"][0]["clientConfig"].get("caBundle", ""))


def set_bundle(plane, pem):
    patch = [{"op": "replace", "path": "/webhooks/0/clientConfig/caBundle", "value": b64encode(pem).decode()}]
    plane.run("kubectl", "patch", VALIDATING, "shortfall", "--type=json", "--patch", json.dumps(patch))


@contextmanager
def steady_requests(plane):
    """Every call in the block must be answered by the webhook."""
    answered, done = [], threading.Event()

    def ask():
        while not done.wait(0.01):
            answered.append(answering(plane))

    threads = [threading.Thread(target=ask) for _ in range(3)]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        done.set()
        for thread in threads:
            thread.join()
    assert (answered.count(False), answered.count(True) > 10) == (0, True)


@full
def test_a_client_ca_from_the_values(charted, release):
    plane = charted.plane
    release.install({"webhook": STRICT}, f"--set-file=webhook.clientCA={plane.directory}/client.crt")
    address = release.pods()[0]["status"]["podIP"]
    stranger = urllib3.PoolManager(
        ca_cert_data=authority(plane).decode(), assert_hostname=False, retries=False
    )
    with pytest.raises(urllib3.exceptions.HTTPError):
        stranger.request("POST", f"https://{address}:8443/validate")
    release.install({"webhook": STRICT})
    address = release.pods()[0]["status"]["podIP"]
    assert stranger.request("POST", f"https://{address}:8443/validate").status == 400


def test_an_installation_from_start_to_end(charted, release, story, capsys):
    plane = charted.plane
    assert "shortfall doctor" in release.install().stdout
    assert len({pod["spec"]["nodeName"] for pod in release.pods()}) == 2
    assert bundle(plane) == authority(plane)
    assert (
        plane.api.send("GET", f"/apis/admissionregistration.k8s.io/v1/{MUTATING.lower()}s/shortfall").status
        == 404
    )
    checkup = shortfall(plane, "doctor")
    assert (checkup.returncode, "node autoscaler: no sign of one" in checkup.stdout) == (0, True), checkup

    for space in demo.play(charted):
        space.close()
    shown = capsys.readouterr().out
    for text in (
        "[drain-blocked]",
        "a stand-in starts first",
        "[pods-rejected]",
        "[quota-exceeded]",
        "[pdb-unsupported-owner]",
        "shortfall/stalled-since",
    ):
        assert text in shown

    story.create(o.deployment(1, image="sandbox/missing", deadline=DEADLINE))
    stalled(story, "ImagePull")
    story.until(lambda: "shortfall/" in str(story.list("ReplicaSet")[0]["metadata"]["annotations"]))
    assert sum(replica.metric("shortfall_annotator_leader") for replica in release.replicas("annotator")) == 1
    release.uninstall()
    assert [
        c
        for kind in (VALIDATING, MUTATING)
        for c in plane.api.list(kind)
        if c["metadata"]["name"] == "shortfall"
    ] == []
    assert "there is no ValidatingWebhookConfiguration" in shortfall(plane, "doctor").stdout
    generation = story.get("Deployment")["metadata"]["generation"]
    assert shortfall(plane, "cleanup").stdout == "Removed marks from 1 Deployment and 1 ReplicaSet.\n"
    assert (marks(story), story.get("Deployment")["metadata"]["generation"]) == (({}, {}), generation)
    assert "shortfall/" not in str(story.list("ReplicaSet")[0]["metadata"]["annotations"])


@full
def test_no_call_fails_across_rotations(charted, release):
    plane, seen = charted.plane, set()
    lifetimes = ["--ca-lifetime=24", "--cert-lifetime=9"]
    policy = {"checks": {"pdb-unhealthy-pods": "fix"}}
    release.install({"policy": policy, "webhook": STRICT | {"extraArgs": STRICT["extraArgs"] + lifetimes}})
    with steady_requests(plane):
        # By the third CA the first has expired. Each new caBundle also makes the API server connect afresh.
        wait_for(lambda: seen.add(authority(plane)) or len(seen) == 4, "three rotations of the CA", 120)
    assert all(
        replica.metric("shortfall_reloads_total", what="certificate") > 4 for replica in release.replicas()
    )
    wait_for(lambda: authority(plane) in bundle(plane, MUTATING), "the mutating webhook's caBundle")


@full
def test_an_upgrade_keeps_the_ca_and_drops_no_call(charted, release, story):
    plane = charted.plane
    release.install({"webhook": STRICT})
    before, old = authority(plane), release.replicas()
    with steady_requests(plane):
        release.install({"webhook": STRICT, "podAnnotations": {"round": "2"}})
        wait_for(lambda: len(plane.api.list("Pod", "shortfall")) == 2, "the old pods to end")
    assert (authority(plane), bundle(plane)) == (before, before)
    assert all('"stopping"' in replica.log and "Traceback" not in replica.log for replica in old)

    pods = [pod["metadata"]["uid"] for pod in release.pods()]
    release.install({"webhook": STRICT, "podAnnotations": {"round": "2"}, "policy": {"mode": "deny"}})
    story.until(lambda: all(r.metric("shortfall_reloads_total", what="policy") for r in release.replicas()))
    release.catch_up()
    assert (
        "denied by Shortfall policy: mode: deny"
        in story.kubectl("apply", manifests=[o.budget(maxUnavailable=0)], check=False).stderr
    )
    assert [pod["metadata"]["uid"] for pod in release.pods()] == pods


@full
def test_an_upgrade_from_0_1_with_reused_values_loses_nothing_and_refuses_no_write(charted, release, story):
    plane = charted.plane
    stored = {"webhook": STRICT, "policy": {"mode": "deny"}, "podLabels": {"team": "platform"}}
    release.install(stored, chart=ROOT / "tests/released/0.1/shortfall-0.1.0.tgz")
    story.create(o.deployment(1, image="sandbox/missing", deadline=DEADLINE))
    before = stalled(story, "ImagePull"), authority(plane)

    with steady_requests(plane):
        release.install({}, "--reuse-values")
        wait_for(lambda: len(plane.api.list("Pod", "shortfall")) == 2, "the old pods to end")
    kept = plane.run("helm", "get", "values", "shortfall", "-n", "shortfall", "-o", "json").stdout
    assert json.loads(kept) == stored
    for pod in release.pods():
        assert pod["metadata"]["labels"]["team"] == "platform"
        assert {container["image"] for container in pod["spec"]["containers"]} == {f"shortfall:{VERSION}"}
        assert "--audit" in pod["spec"]["containers"][0]["args"]
    # The new annotator has had its turn once it marks another Deployment.
    witness(story)
    assert (stalled(story, "ImagePull"), authority(plane)) == before
    hooks = plane.api.get(VALIDATING, "shortfall")["webhooks"]
    assert [b64decode(hook["clientConfig"]["caBundle"]) for hook in hooks] == [authority(plane)] * 4
    assert shortfall(plane, "doctor").returncode == 0

    # The stored mode still denies what it did, and a check that is new only warns.
    release.catch_up()
    blocking = story.kubectl("apply", manifests=[o.budget(maxUnavailable=0)], check=False)
    assert "denied by Shortfall policy: mode: deny" in blocking.stderr
    without_request = o.autoscaler(1, 3, "web", o.metric())
    assert "[hpa-ineffective]" in story.kubectl("apply", manifests=[without_request]).stderr


@full
def test_only_the_namespaces_that_are_selected_and_not_excluded_are_judged(charted, release, story):
    selector = {"matchExpressions": [{"key": "opted-out", "operator": "DoesNotExist"}]}
    values = {"webhook": {"namespaceSelector": selector, "drainSeconds": 0}, "annotator": {"enabled": False}}
    release.install(values | {"replicas": 1})

    def judged(namespace):
        command = "create pdb web --selector=app=web --max-unavailable=0 --dry-run=server"
        return "Warning" in charted.plane.run("kubectl", *command.split(), "-n", namespace).stderr

    release.catch_up()
    assert (judged(story.name), judged("kube-system")) == (True, False)
    story.kubectl("label", "namespace", story.name, "opted-out=yes")
    story.until(lambda: not judged(story.name))
    assert judged("default")


@full
def test_a_replica_turns_unready_and_answers_the_call_in_flight(charted, release):
    release.install({"replicas": 1, "webhook": STRICT | {"drainSeconds": 5}, "annotator": {"enabled": False}})
    [replica], [pod] = release.replicas(), release.pods()
    tls = ssl.create_default_context(cadata=authority(charted.plane).decode())
    review = json.dumps({"kind": "AdmissionReview", "request": {"uid": "in-flight"}}).encode()
    plain = socket.create_connection((pod["status"]["podIP"], 8443))
    with tls.wrap_socket(plain, server_hostname="shortfall.shortfall.svc") as call:
        call.sendall(b"POST /validate HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % len(review))
        charted.plane.api.delete("Pod", pod["metadata"]["name"], "shortfall")
        wait_for(lambda: replica.probe("/readyz").data == b"stopping\n", "the replica to turn unready")
        call.sendall(review)
        answer = call.makefile("rb").read()
    assert (b'"uid":"in-flight","allowed":true' in answer, b"Connection: close" in answer) == (True, True)


@full
def test_a_deleted_secret_and_an_overwritten_bundle_heal(charted, release):
    plane = charted.plane
    release.install({"webhook": STRICT})
    before = authority(plane)
    with steady_requests(plane):
        for damage in (
            "delete secret shortfall-ca",
            """patch secret shortfall-ca -p {"data":{"ca.key":""}}""",
        ):
            plane.run("kubectl", "-n", "shortfall", *damage.split())
            wait_for(
                lambda: any(s.get("data", {}).get("ca.key") for s in plane.api.list("Secret", "shortfall")),
                "the Secret",
            )
    assert authority(plane) == before
    set_bundle(plane, (plane.pki / "tls.crt").read_bytes())
    wait_for(lambda: bundle(plane) == before and answering(plane), "the caBundle to heal")


@full
def test_your_own_secret_is_reloaded_and_doctor_names_each_fault(charted, release, tmp_path):
    plane = charted.plane

    def use(name):
        assert shortfall(plane, "certs", "--out", tmp_path / name).returncode == 0
        files = (f"--cert={tmp_path / name}/tls.crt", f"--key={tmp_path / name}/tls.key")
        secret = plane.run(
            "kubectl", "create", "secret", "tls", "shortfall-tls", *files, "--dry-run=client", "-oyaml"
        )
        plane.run("kubectl", "apply", "-n", "shortfall", "-f", "-", stdin=secret.stdout)
        return tmp_path / name / "ca.crt"

    def fault(text, *flags):
        def says():
            result = shortfall(plane, "doctor", *flags)
            return result.returncode == 1 and text in result.stdout

        wait_for(says, f"doctor to say: {text}")

    values = {
        "webhook": {"extraArgs": ["--reload-interval=0.2"], "drainSeconds": 0},
        "annotator": {"enabled": False},
    }
    release.install(
        values, "-f", ROOT / "certs/own-secret.values.yaml", "--set-file", f"tls.caBundle={use('first')}"
    )
    second = use("second").read_bytes()
    wait_for(
        lambda: all(r.metric("shortfall_reloads_total", result="ok") for r in release.replicas()),
        "the reload",
    )
    set_bundle(plane, (plane.pki / "ca.crt").read_bytes())
    fault("the certificate does not match the caBundle")
    set_bundle(plane, b"")
    fault("its caBundle holds no certificate")
    set_bundle(plane, second)
    wait_for(lambda: shortfall(plane, "doctor").returncode == 0, "the new certificate to be served")
    fault("its namespaceSelector leaves out kube-system", "-n", "kube-system")
    assert shortfall(plane, "doctor", "-n", "absent").returncode == 2
    plane.run("kubectl", "scale", "deployment/shortfall", "-n", "shortfall", "--replicas=0")
    fault("Service shortfall/shortfall has no ready pod")
    plane.api.delete("Service", "shortfall", "shortfall")
    fault("Service shortfall/shortfall does not exist")


@full
def test_the_account_can_do_no_more_than_it_must_and_skips_excluded_namespaces(charted, release, story):
    release.install({"excludedNamespaces": [story.name]})
    for request, allowed in (
        ("get secret/shortfall-ca -n shortfall", True),
        ("list secrets -n shortfall", False),
        ("get secret/other -n shortfall", False),
        ("create secrets -n shortfall", False),
        ("patch validatingwebhookconfigurations/other", False),
        ("patch deployments -A", False),
        ("delete pods -A", False),
        ("create pods -A", False),
    ):
        result = charted.plane.run(
            "kubectl",
            "auth",
            "can-i",
            *request.split(),
            "--as=system:serviceaccount:shortfall:shortfall",
            check=False,
        )
        assert (request, result.stdout.strip()) == (request, "yes" if allowed else "no")
    story.apply(o.budget(maxUnavailable=0))
    story.create(o.deployment(1, image="sandbox/missing", deadline=DEADLINE))
    with closing(Story(charted)) as other:
        witness(other)
    assert marks(story) == ({}, {})


@full
def test_the_audit_across_a_killed_leader_and_a_restarted_api_server(charted, release, story):
    plane = charted.plane

    def total(**labels):
        with suppress(urllib3.exceptions.HTTPError):
            return open_findings(story, *release.replicas(), **labels)

    def opens_and_goes(events, meanwhile=list):
        story.delete("ServiceAccount", "web")
        story.until(lambda: total(**LOST) == 1 and report_in(story) and len(audit_events(story)) == events)
        version = report_in(story)["metadata"]["resourceVersion"]
        meanwhile()
        story.until(lambda: total(**LOST) == 1)
        assert report_in(story)["metadata"]["resourceVersion"] == version
        story.create(ACCOUNT)
        story.until(lambda: total() == 0 and not report_in(story))
        assert len(audit_events(story)) == events

    def kill_the_leader():
        [leader] = [replica for replica in release.replicas() if replica.metric("shortfall_audit_leader")]
        holder = plane.api.get("Lease", "shortfall-audit", "shortfall")["spec"]["holderIdentity"]
        [pod] = [pod for pod in release.pods() if pod["status"]["podIP"] in leader.probes]
        plane.api.delete("Pod", pod["metadata"]["name"], "shortfall", gracePeriodSeconds="0")
        story.until(
            lambda: (
                plane.api.get("Lease", "shortfall-audit", "shortfall")["spec"].get("holderIdentity")
                not in (holder, "", None)
            )
        )
        story.until(lambda: len(release.pods()) == 2)

    def restart_the_api_server():
        plane.api_server.kill()
        plane.api_server.wait()
        plane.start_api_server()

    with serving(plane.api):
        flags = ["--recheck=2", "--lease-duration=3"]
        release.install({"annotator": {"enabled": False}, "webhook": {"extraArgs": flags, "drainSeconds": 0}})
        with_account(story)
        for events, meanwhile in enumerate((list, kill_the_leader, restart_the_api_server, list), 1):
            opens_and_goes(events, meanwhile)
