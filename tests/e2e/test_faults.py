"""Faults, on a control plane of their own, with writes flowing under failurePolicy: Fail and mode: deny."""

import json
import signal
import socket
import ssl
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, contextmanager

import pytest
import urllib3

from tests.sandbox import objects as o
from tests.sandbox.api import path_of
from tests.sandbox.processes import SHORTFALL, wait_for
from tests.sandbox.proxy import Relay
from tests.sandbox.session import running
from tests.sandbox.shortfall import LOCAL, Webhook, account_token, served
from tests.sandbox.space import Space
from tests.wording import assert_says, fits

full = pytest.mark.full
SECRET = "hunter2"
# Refused under a quota of one pod.
PAIR = o.deployment(2, containers=[o.container(env=[{"name": "PASSWORD", "value": SECRET}])])


@pytest.fixture(scope="module")
def own_sandbox():
    with running() as sandbox:
        sandbox.webhook.unregister()
        sandbox.webhook.stop()
        yield sandbox


class Scene(Space):
    """A namespace with a quota of one pod."""

    def __init__(self, sandbox, stack):
        super().__init__(sandbox)
        self.plane, self._stack = sandbox.plane, stack
        self.relay = stack.enter_context(closing(Relay(self.plane.port)))
        self.create(o.quota({"pods": 1}))

    def serve(self, *flags, timeout=20, **options):
        self.webhook = Webhook(self.plane, *flags, api_port=self.relay.port, **options)
        self._stack.callback(self._finish, self.webhook)
        self.webhook.set_policy("mode: deny")
        self.webhook.register(timeoutSeconds=timeout)
        return self.webhook

    def _finish(self, webhook):
        webhook.unregister()
        assert webhook.stop() == 0
        assert SECRET not in webhook.log
        assert all("event" in json.loads(line) for line in webhook.log.splitlines())

    def attempt(self, manifest=PAIR):
        """The status of a dry run, and all that was said of it."""
        response = self.api.send("POST", path_of(manifest["kind"], self.name), manifest, dryRun="All")
        said = response.headers.getlist("Warning") if response.status < 400 else [response.json()["message"]]
        return response.status, " ".join(said)

    def converges_to(self, status):
        def there():
            now, said = self.attempt()
            return now == status and "[not-checked]" not in said

        wait_for(there, lambda: f"{status}, not {self.attempt()}", 120)

    def asked_directly(self):
        answer = self.webhook.ask(PAIR, self.name)
        return answer["allowed"], " ".join(answer.get("warnings", []))

    @contextmanager
    def flowing(self):
        """Writes that fit, of which none may fail because of the webhook."""
        outcomes, done = [], threading.Event()

        def flow():
            while not done.wait(0.02):
                try:
                    outcomes.append(self.attempt(o.deployment(1)))
                except urllib3.exceptions.HTTPError:
                    outcomes.append((0, "the API server is away"))

        thread = threading.Thread(target=flow)
        thread.start()
        try:
            self.until(lambda: outcomes)
            yield
        finally:
            done.set()
            thread.join()
        assert [said for status, said in outcomes if status != 201 and "webhook" in said] == []
        assert 201 in dict(outcomes)


@pytest.fixture
def scene(own_sandbox):
    with ExitStack() as stack:
        yield Scene(own_sandbox, stack)


def test_no_denial_rests_on_a_watch_that_was_silently_dropped(scene):
    webhook = scene.serve()
    scene.converges_to(403)
    with scene.flowing():
        scene.relay.mute()
        scene.delete("ResourceQuota", "q")
        age_by_a_second(scene)
        assert (
            webhook.metric("shortfall_objects", resource="resourcequotas")
            == len(scene.api.list("ResourceQuota")) + 1
        )
        assert scene.asked_directly()[0]
        scene.converges_to(201)


def age_by_a_second(scene):
    """A watch that was heard from within the last second is believed. The API server's clock tells whole ones."""
    dates = set()
    scene.until(lambda: dates.add(scene.api.send("GET", "/livez").headers["Date"]) or len(dates) > 2)


@full
def test_a_dropped_watch_is_given_up_without_any_request(scene):
    webhook = scene.serve("--watch-silence=2")
    scene.relay.mute()
    scene.create(o.manifest("ServiceAccount", "late"))
    webhook.catch_up()
    assert webhook.metric("shortfall_watch_errors_total", resource="serviceaccounts")


@full
def test_the_api_server_is_killed_and_an_object_deleted_before_we_are_back(scene):
    watched = [resource.plural for resource in served(scene.plane.api).values()]
    webhook = scene.serve()
    scene.converges_to(403)
    with scene.flowing():
        scene.plane.api_server.kill()
        scene.plane.api_server.wait()
        scene.relay.cut()
        allowed, said = scene.asked_directly()
        assert (allowed, "[not-checked]" in said) == (True, True)
        scene.plane.start_api_server()
        scene.delete("ResourceQuota", "q")
        scene.until(lambda: not any(webhook.metric("shortfall_watch_current", resource=w) for w in watched))
        assert fits(scene.attempt()[1], "*could not check *not answering*[not-checked]*")
        scene.relay.refusing = False
        scene.converges_to(201)


@full
def test_a_watch_that_has_expired(scene):
    webhook = scene.serve()
    scene.converges_to(403)
    scene.relay.cut()
    scene.delete("ResourceQuota", "q")
    # A new process has no history from before its start.
    scene.plane.api_server.kill()
    scene.plane.api_server.wait()
    scene.plane.start_api_server()
    with scene.flowing():
        scene.relay.refusing = False
        scene.converges_to(201)
    assert webhook.log.count('"resource": "resourcequotas", "objects"') == 2


@full
def test_the_api_server_is_frozen(scene):
    webhook = scene.serve("--watch-silence=2")
    scene.converges_to(403)
    with scene.flowing():
        scene.plane.api_server.send_signal(signal.SIGSTOP)
        try:
            scene.until(lambda: not webhook.metric("shortfall_watch_current"))
            allowed, said = scene.asked_directly()
            assert (allowed, "[not-checked]" in said) == (True, True)
        finally:
            scene.plane.api_server.send_signal(signal.SIGCONT)
        scene.converges_to(403)


@full
def test_the_api_server_is_absent_at_the_start(scene):
    scene.relay.cut()
    webhook = scene.serve(until="/livez")
    with scene.flowing():
        assert webhook.probe("/readyz").status == 503
        status, said = scene.attempt()
        assert (status, "[not-checked]" in said) == (201, True)
        scene.relay.refusing = False
        scene.converges_to(403)
    scene.until(lambda: webhook.probe("/readyz").status == 200)


@full
def test_the_api_server_answers_429(scene):
    version = {"apiVersion": "flowcontrol.apiserver.k8s.io/v1"}
    limited = {"nominalConcurrencyShares": 0, "borrowingLimitPercent": 0, "limitResponse": {"type": "Reject"}}
    rule = {
        "subjects": [{"kind": "ServiceAccount", "serviceAccount": {"namespace": LOCAL, "name": LOCAL}}],
        "resourceRules": [
            {
                "verbs": ["*"],
                "apiGroups": ["*"],
                "resources": ["*"],
                "clusterScope": True,
                "namespaces": ["*"],
            }
        ],
    }
    flow = {"priorityLevelConfiguration": {"name": "starved"}, "matchingPrecedence": 2, "rules": [rule]}
    starving = [
        o.manifest("PriorityLevelConfiguration", "starved", {"type": "Limited", "limited": limited})
        | version,
        o.manifest("FlowSchema", "starved", flow) | version,
    ]
    scene.kubectl("create", manifests=starving)
    try:
        webhook = scene.serve("--watch-silence=2", until="/livez")
        with scene.flowing():
            scene.until(lambda: '"error": "429 ' in webhook.log)
    finally:
        scene.kubectl("delete", manifests=starving)
    scene.converges_to(403)


@full
def test_a_token_is_rotated_and_the_old_one_revoked(scene):
    secret = scene.api.create(o.manifest("Secret", "binding"), LOCAL)["metadata"]
    old = account_token(
        scene.plane, boundObjectRef={"apiVersion": "v1", "kind": "Secret", "name": secret["name"]}
    )
    webhook = scene.serve("--watch-silence=2", token=old)
    with scene.flowing():
        scene.api.delete("Secret", "binding", LOCAL)
        scene.until(lambda: '"error": "401 ' in webhook.log)
        scene.plane.write_kubeconfig(webhook.kubeconfig.stem, account_token(scene.plane), scene.relay.port)
        scene.patch("ResourceQuota", "q", {"spec": {"hard": {"pods": "2"}}})
        scene.converges_to(201)


@full
def test_a_permission_is_missing_for_one_kind(scene):
    rules = scene.api.get("ClusterRole", LOCAL)["rules"]
    fewer = [rule | {"resources": [name for name in rule["resources"] if name != "nodes"]} for rule in rules]
    scene.api.patch("ClusterRole", LOCAL, {"rules": fewer})
    try:
        can_i = ("auth", "can-i", "list", "nodes", f"--as=system:serviceaccount:{LOCAL}:{LOCAL}")
        scene.until(lambda: scene.kubectl(*can_i, check=False).returncode)
        webhook = scene.serve()
        assert fits(
            scene.attempt(o.deployment(1))[1], "*could not check unschedulable for *: Node *(forbidden)*"
        )
        assert (status := scene.attempt())[0] == 403, status
        assert fits(webhook.log.replace("\n", ""), '*"resource": "nodes", "error": "403 *')
        assert [
            s.labels for s in webhook.samples() if s.name == "shortfall_watch_current" and not s.value
        ] == [{"resource": "nodes"}]
        doctor = subprocess.run(
            [SHORTFALL, "doctor"], env=scene.plane.environment, capture_output=True, text=True
        )
        assert (doctor.returncode, "FAIL  the webhook cannot read nodes: forbidden" in doctor.stdout) == (
            1,
            True,
        )
    finally:
        scene.api.patch("ClusterRole", LOCAL, {"rules": rules})
    scene.until(lambda: scene.attempt(o.deployment(1)) == (201, ""))


@full
def test_a_check_that_raises_and_one_that_overruns(scene):
    webhook = scene.serve(timeout=10, program=(sys.executable, "-m", "tests.sandbox.faulty"))
    assert fits(
        str(scene.attempt(o.deployment(1, "raises"))), "(201, *could not check faulty for *: it hit a bug*"
    )
    assert scene.attempt(o.deployment(2, "raises"))[0] == 403
    assert fits(str(scene.attempt(o.deployment(2, "overruns"))), "(201, *it ran out of time*[not-checked]*")
    assert [
        webhook.metric("shortfall_not_checked_total", cause=cause) > 0 for cause in ("bug", "deadline")
    ] == [True] * 2


@full
def test_an_object_that_cannot_be_decoded_costs_only_its_namespace(scene):
    webhook = scene.serve()
    with scene.flowing():
        scene.create(o.limit_range(max={"memory": "1" * 200}))
        scene.until(lambda: webhook.metric("shortfall_undecodable_objects_total", resource="limitranges"))
        assert fits(str(scene.attempt()), "(201, *LimitRange *limits* cannot be decoded*[not-checked]*")
        assert webhook.ask(PAIR, "default") == {"uid": "1", "allowed": True}
        scene.delete("LimitRange", "limits")
        scene.converges_to(403)


def padded(replicas, characters):
    """The API server writes each `<` as six bytes."""
    return o.deployment(replicas, containers=[o.container(env=[{"name": "A", "value": "<" * characters}])])


def test_an_event_of_five_megabytes_and_reviews_of_seven_and_fourteen(scene):
    webhook = scene.serve()
    assert scene.attempt(padded(2, 1_225_000))[0] == 403
    scene.create(padded(0, 850_000))
    webhook.catch_up()
    assert (
        scene.kubectl("scale", "deploy/web", "--replicas=2", check=False).stderr.count("[quota-exceeded]")
        == 1
    )
    response = scene.api.send(
        "PUT", path_of("Deployment", scene.name, "web"), padded(2, 1_400_000), dryRun="All"
    )
    assert response.status == 200
    assert fits(response.headers["Warning"], "*the review is too large*[not-checked]*")
    scene.delete("Deployment", "web")


@contextmanager
def half_a_request(scene):
    """Yields the socket, and the rest of the body."""
    request = {"uid": "1", "operation": "DELETE", "resource": {"group": "apps", "resource": "deployments"}}
    body = json.dumps({"kind": "AdmissionReview", "request": request}).encode()
    trust = ssl.create_default_context(cafile=scene.plane.pki / "ca.crt")
    plain = socket.create_connection(("127.0.0.1", int(scene.webhook.url.rpartition(":")[2])), 60)
    with trust.wrap_socket(plain, server_hostname="127.0.0.1") as connection:
        head = b"POST /validate?timeout=5s HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % len(body)
        connection.sendall(head + body[:20])
        yield connection, body[20:]


@full
def test_slow_vanishing_and_garbled_clients_hold_nobody_up(scene):
    webhook = scene.serve()
    with scene.flowing(), half_a_request(scene) as (slow, _):
        with half_a_request(scene):
            pass
        with half_a_request(scene) as (garbled, rest):
            garbled.sendall(rest + b"\x1b[2J\x00 not HTTP\r\n\r\n")
            assert garbled.recv(12).startswith(b"HTTP/1.")
        assert scene.attempt()[0] == 403
        assert slow.recv(12) == b"HTTP/1.1 408"
    assert webhook.metric("shortfall_not_checked_total") == 0


@full
def test_sigterm_in_mid_request(scene):
    webhook = scene.serve("--drain=60")
    with scene.flowing(), half_a_request(scene) as (connection, rest):
        webhook.process.terminate()
        scene.until(lambda: webhook.probe("/readyz").status == 503)
        connection.sendall(rest)
        answer = connection.recv(4096)
        assert (answer[:12], b"Connection: close" in answer) == (b"HTTP/1.1 200", True)
        assert scene.attempt()[0] == 403


def test_with_a_client_ca_only_the_api_server_is_answered(scene):
    scene.serve(f"--client-ca={scene.plane.directory}/client.crt")
    assert scene.attempt()[0] == 403
    with pytest.raises(urllib3.exceptions.HTTPError):
        scene.asked_directly()


def test_mutate_changes_nothing_without_a_fix_and_newer_fields_pass(scene):
    webhook = scene.serve()
    assert webhook.ask(PAIR, scene.name, "/mutate") == {"uid": "1", "allowed": True}
    newer = o.deployment(
        2, spec={"strategy": {"type": "InPlace"}, "gang": {"size": 2}}, workloadRef={"name": "x"}
    )
    assert_says(
        [webhook.ask(newer, scene.name)["status"]["message"]], ["only 1 of 2 *[quota-exceeded] (refused *"]
    )
