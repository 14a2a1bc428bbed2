"""What the commands do with a connection, beyond making it."""

import json

import pytest

from tests.e2e.access.home import PROMPT
from tests.e2e.access.table import ADDRESSED, ADMIN, EXPIRED, PROXY, Row, plugin
from tools.sandbox import objects as o
from tools.sandbox.control_plane import answers
from tools.sandbox.processes import SHORTFALL, free_port
from tools.sandbox.shortfall import Observed

full = pytest.mark.full
SHOW_CURSOR, HIDE_CURSOR = "\x1b[?25h", "\x1b[?25l"


def test_a_scale_that_rbac_forbids_exits_3_and_changes_nothing(bare, home_for):
    # The API server's refusal quotes the name, which must not pass for a policy's denial.
    bare.create(o.deployment(0, name="denied"))
    bare.kubectl("create", "role", "reader", "--verb=get,list", "--resource=*.*")
    bare.kubectl("create", "rolebinding", "reader", "--role=reader", "--user=reader")
    bare.until(lambda: not bare.kubectl("get", "pods", "--as=reader", check=False).returncode)
    for user, flags in ((ADMIN | {"as": "reader"}, []), (ADMIN, ["--as", "reader"])):
        home = home_for(Row("", None, user))
        status, output = home.run(
            SHORTFALL, *flags, "scale", "deploy/denied", "--replicas=1", "-n", bare.name
        )
        assert (status, 'User "reader" cannot patch' in output) == (3, True), output
    assert bare.get("Deployment", "denied")["spec"]["replicas"] == 0


@full
def test_a_scale_that_an_admission_policy_denies_exits_1(bare):
    bare.create(o.deployment(0))
    version = {"apiVersion": "admissionregistration.k8s.io/v1"}
    rule = {"apiGroups": ["apps"], "apiVersions": ["v1"], "operations": ["UPDATE"]}
    policy = {
        "matchConstraints": {"resourceRules": [rule | {"resources": ["deployments/scale"]}]},
        "validations": [{"expression": f"request.namespace != '{bare.name}'", "reason": "Forbidden"}],
    }
    binding = {"policyName": "frozen", "validationActions": ["Deny"]}
    manifests = [
        o.manifest("ValidatingAdmissionPolicy", "frozen", policy) | version,
        o.manifest("ValidatingAdmissionPolicyBinding", "frozen", binding) | version,
    ]
    bare.kubectl("create", manifests=manifests)
    try:
        attempt = ("scale", "deploy/web", "--replicas=1", "--dry-run=server")
        bare.until(lambda: bare.kubectl(*attempt, check=False).returncode)
        result = bare.shortfall("scale deploy/web --replicas=1")
    finally:
        bare.kubectl("delete", manifests=manifests)
    assert (result.returncode, "denied request" in result.stderr) == (1, True), result.stderr


@full
def test_the_spinner_gives_way_to_a_prompt(home_for):
    user = plugin(ADMIN | EXPIRED, {"prompt": True}, ADMIN, interactiveMode="IfAvailable")
    status, screen = home_for(Row("", None, user)).run_in_terminal(SHORTFALL, "audit")
    before, _, rest = screen.partition(PROMPT)
    during, _, after = rest.partition("Thank you.")
    # The spinner hides the cursor for as long as it runs.
    assert 0 <= before.rfind(HIDE_CURSOR) < before.rfind(SHOW_CURSOR), screen
    assert ("\x1b" in during, HIDE_CURSOR in after) == (False, True), screen
    assert (status, "serviceaccount:access:alice" in after) == (3, True), screen


@full
@pytest.mark.parametrize(
    ("mode", "status", "words"),
    [("IfAvailable", 0, "No workload was read"), ("Always", 2, "holds the manifests")],
)
def test_a_plugin_may_not_read_a_terminal_that_holds_the_manifests(home_for, mode, status, words):
    home = home_for(Row("", None, plugin(ADMIN | {"prompt": True}, interactiveMode=mode)))
    typed = json.dumps(o.manifest("ConfigMap", "c")) + "\n\x04"
    ended, screen = home.run_in_terminal(SHORTFALL, "check", "-f", "-", typed=typed)
    assert (ended, words in screen, PROMPT in screen) == (status, True, False), screen
    assert not any(run["terminal"] for run in home.plugin_runs)


@full
@pytest.mark.parametrize(
    ("cluster", "no_proxy", "used"),
    [
        ({}, "0.0.0.0/24", set()),
        ({}, "10.0.0.0/8", {"http"}),
        ({"proxy-url": "https://127.0.0.1:$https"}, "", {"https"}),
        ({"proxy-url": "socks5://127.0.0.1:$socks"}, "", {"socks"}),
    ],
)
def test_the_webhook_becomes_ready_by_the_route_that_kubectl_takes(
    sandbox, surroundings, home_for, cluster, no_proxy, used
):
    servers, plane, port = surroundings[0], sandbox.plane, free_port()
    for server in servers.values():
        server.asked.clear()
    variables = {"HTTPS_PROXY": PROXY, "NO_PROXY": no_proxy}
    home = home_for(Row("", None, plugin(ADMIN), ADDRESSED | cluster, env=variables))
    flags = (
        f"--cert-dir={plane.pki}",
        "--listen=127.0.0.1:0",
        f"--probe-listen=127.0.0.1:{port}",
        "--drain=0",
    )
    name = f"serve-{port}"
    process = plane.supervisor.start(name, SHORTFALL, "serve", *flags, env=home.environment)
    try:
        webhook = Observed(plane, f"http://127.0.0.1:{port}", plane.supervisor.log_of(name))
        plane.supervisor.wait_until_up(name, lambda: answers(lambda: webhook.probe("/readyz")))
    finally:
        process.terminate()
    assert (process.wait(60), {key for key, server in servers.items() if server.asked}) == (0, used)
    assert len(home.plugin_runs) == 1
