import json
import socket
import subprocess
import sys

import pytest

from tools.sandbox.api import kubeconfig
from tools.sandbox.control_plane import ROOT
from webhook.cli.main import main
from webhook.cli.options import CONNECTION_FLAGS, duration
from webhook.policy.schema import CHECK_IDS

UNREACHABLE = json.dumps(kubeconfig("http://127.0.0.1:1", "", "token"))


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("serve --cert-dir=. --listen=8443", "'8443' is not HOST:PORT"),
        ("serve --cert-dir=.", "cannot load the certificate from tls.crt and tls.key: No such file"),
        ("serve", "pass either --cert-dir, or --cert-secret with --cert-host"),
        ("annotate --policy=absent.yaml", "cannot load the policy from absent.yaml: No such file"),
        ("annotate --lease=annotator", "'annotator' is not NAMESPACE/NAME"),
        ("annotate --recheck=nan", "Invalid value for '--recheck'"),
        ("annotate --kubeconfig=absent", "cannot use kubeconfig absent"),
        ("annotate", "cannot use the in-cluster account, and no kubeconfig is set"),
        ("scale web --replicas=1", "expected KIND/NAME or KIND NAME"),
        ("scale pdb/web --replicas=1", "KIND is one of deployment, statefulset, replicaset"),
        ("scale deploy/../x --replicas=1", "cannot be the name of one deployment"),
        ("why deploy/a deploy/b", "name one object at a time"),
        ("scale deploy a b --replicas=1", "name one object at a time"),
        ("--request-timeout soon audit", "'soon' is not a duration"),
        ("annotate --kubeconfig=absent --as-uid", "'--as-uid' requires an argument"),
        ("scale deploy/web --replicas=-1", "Invalid value for '--replicas'"),
        ("scale deploy/web --replicas=1 --timeout=soon", "'soon' is not a duration"),
        ("-n A/b audit", "'A/b' cannot be the name of a namespace"),
        ("audit --policy=absent.yaml", "cannot load the policy from absent.yaml: No such file"),
        ("check --offline -f absent.yaml", "absent.yaml: No such file"),
        ("check --offline -f .", "there is no object in ."),
        ("whatif drain", "say which nodes: give their names, or -l SELECTOR, or --each node"),
        ("whatif drain a -l pool=a", "name the nodes or give --selector, and not both"),
        ("whatif outage -l pool:a", "'pool:a' is not a label selector"),
        ("whatif upgrade a --surge=0 --max-unavailable=0", "cannot both be 0"),
        ("whatif drain a -f absent.yaml", "absent.yaml: No such file"),
        ("headroom pdb/web", "KIND is one of deployment, statefulset, replicaset"),
        ("checks pdb-overlaps", "the nearest valid one is `pdb-overlap`"),
        ("certs --host=bücher.example", "bücher.example"),
    ],
)
def test_bad_usage_names_its_cause(run, command, cause):
    result = run(command)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.output


@pytest.mark.parametrize("command", ["serve --cert-dir=.", "annotate"])
def test_an_invalid_policy_is_refused_at_the_start(run, tmp_path, command):
    (tmp_path / "policy.yaml").write_text("checks: {quota-exeeded: deny}")
    result = run(f"{command} --policy=policy.yaml")
    assert result.exit_code == 2
    assert "checks.quota-exeeded: unknown check; the nearest valid one is `quota-exceeded`" in result.stderr


@pytest.mark.parametrize("command", ["doctor", "cleanup", "audit", "why sts db", "scale rs/web --replicas=1"])
def test_a_cluster_that_cannot_be_reached(run, tmp_path, command):
    (tmp_path / "config").write_text(UNREACHABLE)
    result = run(f"{command} --kubeconfig=config")
    assert (result.exit_code, "cannot reach the API server" in result.stderr) == (3, True), result.output


def test_every_command_that_needs_a_cluster_takes_all_of_kubectls_flags():
    for command in main.commands.values():
        flags = {flag for option in command.params for flag in option.opts}
        assert "--kubeconfig" not in flags or flags >= set(CONNECTION_FLAGS), command.name


def test_an_impossible_host_is_said_plainly(run, tmp_path):
    (tmp_path / "config").write_text(UNREACHABLE)
    result = run(f"annotate --kubeconfig=config --probe-listen={'x' * 300}:0")
    assert (result.exit_code, "cannot listen on xxx" in result.stderr) == (2, True), result.output


def test_a_port_in_use_is_said_plainly(run, tmp_path):
    (tmp_path / "config").write_text(UNREACHABLE)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(
            "annotate", KUBECONFIG="config", SHORTFALL_PROBE_LISTEN=f"127.0.0.1:{taken.getsockname()[1]}"
        )
    assert (result.exit_code, "cannot listen on 127.0.0.1:" in result.stderr) == (2, True), result.output


@pytest.mark.parametrize("command", ["serve", "annotate"])
def test_every_flag_has_a_variable(command):
    for option in main.commands[command].params:
        assert option.envvar == f"SHORTFALL_{option.name.upper()}"


def test_certs_keeps_keys_private_and_never_replaces_them(run, tmp_path):
    assert run("certs").exit_code == 0
    key = tmp_path / "certs/ca.key"
    before = key.read_bytes()
    assert (run("certs").exit_code, key.read_bytes(), key.stat().st_mode & 0o077) == (2, before, 0)


@pytest.mark.parametrize(
    "command",
    [
        "--help",
        *(f"{name} --help" for name in main.commands),
        "checks",
        "check --offline -f -",
        f"audit -A --snapshot={ROOT}/docs/examples/cluster.json.gz --fail-on=never",
    ],
)
def test_what_needs_no_cluster_does_not_load_the_kubernetes_client(command):
    script = (
        "import atexit, sys, webhook.cli.main as m; "
        "atexit.register(lambda: print('kubernetes_asyncio' in sys.modules or 'aiohttp' in sys.modules)); "
        "m.main(standalone_mode=False)"
    )
    result = subprocess.run(
        [sys.executable, "-c", script, *command.split()],
        input="{apiVersion: v1, kind: Service}",
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stdout.splitlines()[-1]) == (0, "False")


@pytest.mark.parametrize("command", ["serve", "annotate"])
def test_a_daemon_does_not_load_what_only_a_terminal_needs(command):
    script = (
        "import atexit, sys, webhook.cli.main as m; "
        "atexit.register(lambda: print([n for n in ('webhook.cli.daemon', 'rich') if n in sys.modules])); m.main()"
    )
    result = subprocess.run(
        [sys.executable, "-c", script, command, "--kubeconfig=missing"], capture_output=True, text=True
    )
    assert (result.returncode, result.stdout) == (2, "['webhook.cli.daemon']\n"), result.stderr


@pytest.mark.parametrize("command", main.commands)
def test_help_has_an_example(run, command):
    assert "Example" in run(f"{command} --help").stdout


def test_the_first_kubeconfig_decides_the_cluster_as_it_does_for_kubectl(run, tmp_path):
    (tmp_path / "first").write_text(UNREACHABLE)
    (tmp_path / "second").write_text(UNREACHABLE.replace("sandbox", "other").replace(":1", ":2"))
    assert "127.0.0.1:1 " in run("audit", KUBECONFIG="first:second").stderr


def test_the_page_on_checks_is_what_the_command_prints(run):
    assert run("checks -o markdown").stdout == (ROOT / "docs/checks.md").read_text(), "run `make generate`"


def test_checks_lists_and_explains(run):
    assert [line.split()[0] for line in run("checks").stdout.splitlines()] == ["CHECK", *CHECK_IDS]
    assert "Remedy: Delete one of them" in run("checks pdb-overlap").stdout


@pytest.mark.parametrize(("text", "seconds"), [("90", 90), ("1m30s", 90), ("1.5h", 5400), ("250ms", 0.25)])
def test_durations(text, seconds):
    assert duration(text) == seconds
