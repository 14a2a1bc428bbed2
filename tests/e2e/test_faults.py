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

from tests.wording import assert_says, fits
from tools.sandbox import objects as o
from tools.sandbox.api import path_of
from tools.sandbox.processes import SHORTFALL, wait_for
from tools.sandbox.proxy import Relay
from tools.sandbox.session import running
from tools.sandbox.shortfall import LOCAL, Webhook, account_token, served
from tools.sandbox.space import SandboxNamespace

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


class FaultCase(SandboxNamespace):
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
def case(own_sandbox):
    with ExitStack() as stack:
        yield FaultCase(own_sandbox, stack)


def test_no_denial_rests_on_a_watch_that_was_silently_dropped(case):
    webhook = case.serve()
    case.converges_to(403)
    with case.flowing():
        case.relay.mute()
        case.delete("ResourceQuota", "q")
        age_by_a_second(case)
        assert (
            webhook.metric("shortfall_objects", resource="resourcequotas")
            == len(case.api.list("ResourceQuota")) + 1
        )
        assert case.asked_directly()[0]
        case.converges_to(201)


def age_by_a_second(case):
    """A watch that was heard from within the last second is believed. The API server's clock tells whole ones."""
    dates = set()
    case.until(lambda: dates.add(case.api.send("GET", "/livez").headers["Date"]) or len(dates) > 2)


@full
def test_a_dropped_watch_is_given_up_without_any_request(case):
    webhook = case.serve("--watch-silence=2")
    case.relay.mute()
    case.create(o.manifest("ServiceAccount", "late"))
    webhook.catch_up()
    assert webhook.metric("shortfall_watch_errors_total", resource="serviceaccounts")


@full
def test_the_api_server_is_killed_and_an_object_deleted_before_we_are_back(case):
    watched = [resource.plural for resource in served(case.plane.api).values()]
    webhook = case.serve()
    case.converges_to(403)
    with case.flowing():
        case.plane.api_server.kill()
        case.plane.api_server.wait()
        case.relay.cut()
        allowed, said = case.asked_directly()
        assert (allowed, "[not-checked]" in said) == (True, True)
        case.plane.start_api_server()
        case.delete("ResourceQuota", "q")
        case.until(lambda: not any(webhook.metric("shortfall_watch_current", resource=w) for w in watched))
        assert fits(case.attempt()[1], "*could not check *not answering*[not-checked]*")
        case.relay.refusing = False
        case.converges_to(201)


@full
def test_a_watch_that_has_expired(case):
    webhook = case.serve()
    case.converges_to(403)
    case.relay.cut()
    case.delete("ResourceQuota", "q")
    # A new process has no history from before its start.
    case.plane.api_server.kill()
    case.plane.api_server.wait()
    case.plane.start_api_server()
    with case.flowing():
        case.relay.refusing = False
        case.converges_to(201)
    assert webhook.log.count('"resource": "resourcequotas", "objects"') == 2


@full
def test_the_api_server_is_frozen(case):
    webhook = case.serve("--watch-silence=2")
    case.converges_to(403)
    with case.flowing():
        case.plane.api_server.send_signal(signal.SIGSTOP)
        try:
            case.until(lambda: not webhook.metric("shortfall_watch_current"))
            allowed, said = case.asked_directly()
            assert (allowed, "[not-checked]" in said) == (True, True)
        finally:
            case.plane.api_server.send_signal(signal.SIGCONT)
        case.converges_to(403)


@full
def test_the_api_server_is_absent_at_the_start(case):
    case.relay.cut()
    webhook = case.serve(until="/livez")
    with case.flowing():
        assert webhook.probe("/readyz").status == 503
        status, said = case.attempt()
        assert (status, "[not-checked]" in said) == (201, True)
        case.relay.refusing = False
        case.converges_to(403)
    case.until(lambda: webhook.probe("/readyz").status == 200)


@full
def test_the_api_server_answers_429(case):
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
    case.kubectl("create", manifests=starving)
    try:
        webhook = case.serve("--watch-silence=2", until="/livez")
        with case.flowing():
            case.until(lambda: '"error": "429 ' in webhook.log)
    finally:
        case.kubectl("delete", manifests=starving)
    case.converges_to(403)


@full
def test_a_token_is_rotated_and_the_old_one_revoked(case):
    secret = case.api.create(o.manifest("Secret", "binding"), LOCAL)["metadata"]
    old = account_token(
        case.plane, boundObjectRef={"apiVersion": "v1", "kind": "Secret", "name": secret["name"]}
    )
    webhook = case.serve("--watch-silence=2", token=old)
    with case.flowing():
        case.api.delete("Secret", "binding", LOCAL)
        case.until(lambda: '"error": "401 ' in webhook.log)
        case.plane.write_kubeconfig(webhook.kubeconfig.stem, account_token(case.plane), case.relay.port)
        case.patch("ResourceQuota", "q", {"spec": {"hard": {"pods": "2"}}})
        case.converges_to(201)


@full
def test_a_permission_is_missing_for_one_kind(case):
    rules = case.api.get("ClusterRole", LOCAL)["rules"]
    fewer = [rule | {"resources": [name for name in rule["resources"] if name != "nodes"]} for rule in rules]
    case.api.patch("ClusterRole", LOCAL, {"rules": fewer})
    try:
        can_i = ("auth", "can-i", "list", "nodes", f"--as=system:serviceaccount:{LOCAL}:{LOCAL}")
        case.until(lambda: case.kubectl(*can_i, check=False).returncode)
        webhook = case.serve()
        assert fits(
            case.attempt(o.deployment(1))[1], "*could not check unschedulable for *: Node *(forbidden)*"
        )
        assert (status := case.attempt())[0] == 403, status
        assert fits(webhook.log.replace("\n", ""), '*"resource": "nodes", "error": "403 *')
        assert [
            s.labels for s in webhook.samples() if s.name == "shortfall_watch_current" and not s.value
        ] == [{"resource": "nodes"}]
        doctor = subprocess.run(
            [SHORTFALL, "doctor"], env=case.plane.environment, capture_output=True, text=True
        )
        assert (doctor.returncode, "FAIL  the webhook cannot read nodes: forbidden" in doctor.stdout) == (
            1,
            True,
        )
    finally:
        case.api.patch("ClusterRole", LOCAL, {"rules": rules})
    case.until(lambda: case.attempt(o.deployment(1)) == (201, ""))


@full
def test_a_check_that_raises_and_one_that_overruns(case):
    webhook = case.serve(timeout=10, program=(sys.executable, "-m", "tools.sandbox.faulty"))
    assert fits(
        str(case.attempt(o.deployment(1, "raises"))), "(201, *could not check faulty for *: it hit a bug*"
    )
    assert case.attempt(o.deployment(2, "raises"))[0] == 403
    assert fits(str(case.attempt(o.deployment(2, "overruns"))), "(201, *it ran out of time*[not-checked]*")
    assert [
        webhook.metric("shortfall_not_checked_total", cause=cause) > 0 for cause in ("bug", "deadline")
    ] == [True] * 2


@full
def test_an_object_that_cannot_be_decoded_costs_only_its_namespace(case):
    webhook = case.serve()
    with case.flowing():
        case.create(o.limit_range(max={"memory": "1" * 200}))
        case.until(lambda: webhook.metric("shortfall_undecodable_objects_total", resource="limitranges"))
        assert fits(str(case.attempt()), "(201, *LimitRange *limits* cannot be decoded*[not-checked]*")
        assert webhook.ask(PAIR, "default") == {"uid": "1", "allowed": True}
        case.delete("LimitRange", "limits")
        case.converges_to(403)


def padded(replicas, characters):
    """The API server writes each `<` as six bytes."""
    return o.deployment(replicas, containers=[o.container(env=[{"name": "A", "value": "<" * characters}])])


def test_an_event_of_five_megabytes_and_reviews_of_seven_and_fourteen(case):
    webhook = case.serve()
    assert case.attempt(padded(2, 1_225_000))[0] == 403
    case.create(padded(0, 850_000))
    webhook.catch_up()
    assert (
        case.kubectl("scale", "deploy/web", "--replicas=2", check=False).stderr.count("[quota-exceeded]") == 1
    )
    response = case.api.send(
        "PUT", path_of("Deployment", case.name, "web"), padded(2, 1_400_000), dryRun="All"
    )
    assert response.status == 200
    assert fits(response.headers["Warning"], "*the review is too large*[not-checked]*")
    case.delete("Deployment", "web")


@contextmanager
def half_a_request(case):
    """Yields the socket, and the rest of the body."""
    request = {"uid": "1", "operation": "DELETE", "resource": {"group": "apps", "resource": "deployments"}}
    body = json.dumps({"kind": "AdmissionReview", "request": request}).encode()
    trust = ssl.create_default_context(cafile=case.plane.pki / "ca.crt")
    plain = socket.create_connection(("127.0.0.1", int(case.webhook.url.rpartition(":")[2])), 60)
    with trust.wrap_socket(plain, server_hostname="127.0.0.1") as connection:
        head = b"POST /validate?timeout=5s HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % len(body)
        connection.sendall(head + body[:20])
        yield connection, body[20:]


@full
def test_slow_vanishing_and_garbled_clients_hold_nobody_up(case):
    webhook = case.serve()
    with case.flowing(), half_a_request(case) as (slow, _):
        with half_a_request(case):
            pass
        with half_a_request(case) as (garbled, rest):
            garbled.sendall(rest + b"\x1b[2J\x00 not HTTP\r\n\r\n")
            assert garbled.recv(12).startswith(b"HTTP/1.")
        assert case.attempt()[0] == 403
        assert slow.recv(12) == b"HTTP/1.1 408"
    assert webhook.metric("shortfall_not_checked_total") == 0


@full
def test_sigterm_in_mid_request(case):
    webhook = case.serve("--drain=60")
    with case.flowing(), half_a_request(case) as (connection, rest):
        webhook.process.terminate()
        case.until(lambda: webhook.probe("/readyz").status == 503)
        connection.sendall(rest)
        answer = connection.recv(4096)
        assert (answer[:12], b"Connection: close" in answer) == (b"HTTP/1.1 200", True)
        assert case.attempt()[0] == 403


def test_with_a_client_ca_only_the_api_server_is_answered(case):
    case.serve(f"--client-ca={case.plane.directory}/client.crt")
    assert case.attempt()[0] == 403
    with pytest.raises(urllib3.exceptions.HTTPError):
        case.asked_directly()


def test_mutate_changes_nothing_without_a_fix_and_newer_fields_pass(case):
    webhook = case.serve()
    assert webhook.ask(PAIR, case.name, "/mutate") == {"uid": "1", "allowed": True}
    newer = o.deployment(
        2, spec={"strategy": {"type": "InPlace"}, "gang": {"size": 2}}, workloadRef={"name": "x"}
    )
    assert_says(
        [webhook.ask(newer, case.name)["status"]["message"]], ["only 1 of 2 *[quota-exceeded] (denied by *"]
    )
