"""Ctrl-C and an empty policy file never pass for a result."""

import json
import os
import signal
import socket
import subprocess

import pytest

from tools.sandbox import objects as o
from tools.sandbox.api import kubeconfig
from tools.sandbox.processes import SHORTFALL
from webhook.runtime.reloading import CurrentPolicy, Reloader
from webhook.telemetry.metrics import Metrics


def start(*arguments):
    return subprocess.Popen(
        [SHORTFALL, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell starts background jobs with SIGINT ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def interrupted(process):
    process.send_signal(signal.SIGINT)
    output, errors = process.communicate(timeout=60)
    return process.returncode, output, errors.strip()


def test_ctrl_c_while_reading_files(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    process = start("check", "--offline", "-f", tmp_path / "pipe")
    with (tmp_path / "pipe").open("w"):
        assert interrupted(process) == (130, "", "Interrupted.")


@pytest.mark.parametrize("command", ["audit", "whatif drain node-1"])
def test_ctrl_c_while_waiting_for_the_cluster(tmp_path, command):
    with socket.create_server(("127.0.0.1", 0)) as mute:
        mute.settimeout(60)
        config = kubeconfig(f"http://127.0.0.1:{mute.getsockname()[1]}", "", "token")
        (tmp_path / "config").write_text(json.dumps(config))
        process = start(*command.split(), "--kubeconfig", tmp_path / "config")
        with mute.accept()[0]:
            assert interrupted(process) == (130, "", "Interrupted.")


@pytest.mark.parametrize("command", ["check --offline -f -", "audit", "annotate"])
@pytest.mark.parametrize("content", ["", "\n", "\ufeff\r\n"])
def test_an_empty_policy_file_is_an_error(run, tmp_path, command, content):
    (tmp_path / "policy").write_text(content)
    result = run(f"{command} --policy policy", json.dumps(o.deployment(1)))
    assert (result.exit_code, "it is empty; write {} for the default" in result.stderr) == (2, True)


def test_a_running_server_keeps_its_policy_when_the_file_is_emptied(tmp_path):
    file, current, metrics = tmp_path / "policy", CurrentPolicy(), Metrics()
    file.write_text("mode: deny")
    reloader = Reloader("policy", [file], current.load, metrics)
    for content, mode, fine in (("", "deny", 0), ("{}", "warn", 1), ("# nothing yet", "warn", 1)):
        file.write_text(content)
        reloader.check()
        ok = metrics.registry.get_sample_value("shortfall_reload_ok", {"what": "policy"})
        assert (current.policy.mode, ok) == (mode, fine)
