"""What a new user does first."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.reports import EXAMPLE
from tools.sandbox.control_plane import ROOT
from tools.sandbox.errors import SandboxError
from tools.sandbox.install import installed
from tools.sandbox.processes import wait_for

full = pytest.mark.full


@full
def test_the_package_works_outside_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", tmp_path], check=True)
    subprocess.run([tmp_path / "bin/pip", "install", "--quiet", ROOT], check=True)
    subprocess.run([tmp_path / "bin/shortfall", "certs"], cwd=tmp_path, check=True)
    report = [tmp_path / "bin/shortfall", "report", f"--snapshot={EXAMPLE}", "-ohtml"]
    assert "<h1>Not ready" in subprocess.run(report, cwd=tmp_path, capture_output=True, text=True).stdout
    command = [tmp_path / "bin/kubectl-shortfall", "serve", "--cert-dir=certs", "--kubeconfig=absent"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, "cannot use kubeconfig absent" in result.stderr) == (2, True)


@full
def test_a_version_without_packages_is_said_plainly(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with pytest.raises(
        SandboxError, match=r"conda-forge has no kubernetes-server==0\.0\.1 for .* one of 1\.30"
    ):
        installed("0.0.1")


def processes_mentioning(text):
    listing = subprocess.run(["ps", "-eww", "-o", "args"], capture_output=True, text=True, check=True).stdout
    return [line for line in listing.splitlines() if text in line]


@full
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "killed"])
def test_the_sandbox_can_be_used_from_its_exports_and_leaves_nothing_behind(ending):
    command = [sys.executable, "-m", "tools.sandbox"]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as sandbox:
        try:
            script = []
            while "Ctrl-C" not in (line := sandbox.stdout.readline()) and line:
                script += [line] if line.startswith("  ") else []
            tried = subprocess.run(["sh", "-ec", "".join(script)], capture_output=True, text=True, check=True)
            assert "only 10 of 12 replicas" in tried.stderr
            directory = Path(script[0].partition("=")[2]).parent
            assert len(processes_mentioning(str(directory))) >= 9
        finally:
            os.killpg(sandbox.pid, ending)
    wait_for(lambda: not processes_mentioning(str(directory)) and not directory.exists(), "everything to go")
