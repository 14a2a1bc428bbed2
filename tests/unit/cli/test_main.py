import json
import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.sandbox.api import kubeconfig
from webhook.cli.main import main

UNREACHABLE = json.dumps(kubeconfig("http://127.0.0.1:1", "", "token"))


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("KUBECONFIG", "KUBERNETES_SERVICE_HOST"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("webhook.cli.daemon.configure_logs", lambda _: None)
    return lambda command, **env: CliRunner().invoke(main, command, env=env)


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


@pytest.mark.parametrize("command", ["doctor", "cleanup"])
def test_a_cluster_that_cannot_be_reached(run, tmp_path, command):
    (tmp_path / "config").write_text(UNREACHABLE)
    result = run(f"{command} --kubeconfig=config")
    assert (result.exit_code, "cannot reach the API server" in result.stderr) == (3, True), result.output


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


def test_help_does_not_load_the_kubernetes_client():
    script = "import sys, webhook.cli.main; sys.exit('kubernetes_asyncio' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
