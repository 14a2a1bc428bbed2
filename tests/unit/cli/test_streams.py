"""A closed stream, a full disk or an impossible path never passes for a result, which 0 and 1 are."""

import io
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest

from tools.sandbox import objects as o
from tools.sandbox.processes import SHORTFALL
from webhook.cli.main import main
from webhook.cli.streams import guard_streams

CHECK = "shortfall check --offline -f budget.json"
NEEDED = {"scale": "deploy/a --replicas=1", "why": "deploy/a", "check": "-f budget.json"}
PATH_OPTIONS = [
    (name, option.opts[-1] if isinstance(option, click.Option) else "")
    for name, command in main.commands.items()
    for option in command.params
    if isinstance(option.type, click.Path)
]


@pytest.fixture
def shell(tmp_path):
    manifests = (o.deployment(2), o.budget(maxUnavailable=0))
    (tmp_path / "budget.json").write_text("\n---\n".join(map(json.dumps, manifests)))

    def run(line, **more):
        environment = {"PATH": f"{SHORTFALL.parent}:{os.defpath}", "HOME": str(tmp_path)}
        more = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | more
        return subprocess.run(line, shell=True, cwd=tmp_path, env=environment, text=True, timeout=60, **more)

    return run


@pytest.mark.parametrize(
    "line",
    [
        CHECK,
        f"{CHECK} -o json",
        f"PYTHONIOENCODING=ascii {CHECK} -o junit",
        "shortfall --help",
        "_SHORTFALL_COMPLETE=zsh_source shortfall",
        "kubectl_complete-shortfall wh",
    ],
)
@pytest.mark.parametrize("cause", ["Bad file descriptor", "No space left on device", "Broken pipe"])
def test_output_that_cannot_be_written(shell, line, cause):
    if "space" in cause and not Path("/dev/full").exists():
        pytest.skip("this system has no /dev/full")
    reading, writing = os.pipe()
    os.close(reading)
    redirection = {"Bad file descriptor": ">&-", "No space left on device": ">/dev/full"}.get(cause, "")
    result = shell(f"{line} {redirection}", stdout=writing)
    os.close(writing)
    said = "" if cause == "Broken pipe" else f"Error: cannot write to standard output: {cause}\n"
    assert (result.returncode, result.stderr) == (4, said)


@pytest.mark.parametrize(
    ("line", "status"),
    [
        (f"{CHECK} <&- 2>&-", 1),
        ("shortfall checks 2>&-", 0),
        ("shortfall check --offline -f absent 2>&-", 2),
        ("shortfall check --offline -f absent 2</dev/null", 2),
        (f"{CHECK} <&- >&- 2>&-", 4),
    ],
)
def test_the_exit_status_needs_no_standard_error(shell, line, status):
    result = shell(line)
    assert (result.returncode, bool(result.stdout)) == (status, status < 2)


def test_closed_input(shell):
    result = shell("shortfall check --offline -f - <&-")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "Bad file descriptor" in result.stderr


def test_a_name_that_the_terminal_cannot_encode(shell, tmp_path):
    (tmp_path / "budget.json").rename(tmp_path / "予算.json")
    result = shell("PYTHONIOENCODING=latin-1 shortfall check --offline -f .")
    assert (result.returncode, result.stderr, "\\u4e88" in result.stdout) == (1, "", True)


def test_certs_on_a_full_disk_leaves_nothing_in_the_way(shell):
    # Python would leave its own cached bytecode cut short.
    result = shell("ulimit -f 0; PYTHONDONTWRITEBYTECODE=1 shortfall certs")
    assert (result.returncode, result.stderr) == (2, "Error: cannot write to certs: File too large\n")
    assert shell("shortfall certs").returncode == 0


@pytest.mark.parametrize(("command", "flag"), PATH_OPTIONS)
@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("x" * 300, "File name too long"),
        ("x/" * 3000, "File name too long"),
        ("a\0b", "NUL"),
        ("loop", "Too many levels of symbolic links"),
        ("budget.json/x", "Not a directory"),
    ],
    ids=["long name", "long path", "NUL", "loop", "below a file"],
)
def test_an_impossible_path(run, shell, tmp_path, command, flag, path, cause):
    (tmp_path / "loop").symlink_to("loop")
    result = run([command, *shlex.split(f"{NEEDED.get(command, '')} {flag}"), path])
    assert (result.exit_code, result.stderr.count("\n"), cause in result.stderr) == (2, 1, True), (
        result.stderr
    )


def test_a_folder_too_deep_to_list_is_not_passed_over(run, shell):
    assert shell(f"mkdir -p {'/'.join(['x' * 200] * 25)}").returncode == 0
    result = run("check --offline -R -f .")
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1), result.output
    assert "File name too long" in result.stderr


def test_an_endless_kubeconfig(run):
    result = run("audit --kubeconfig=/dev/zero")
    assert (result.exit_code, "larger than 64 MiB" in result.stderr) == (2, True)


def test_streams_are_guarded_once(monkeypatch):
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.StringIO())
    guard_streams()
    guarded = (sys.stdout, sys.stderr)
    guard_streams()
    assert (sys.stdout, sys.stderr) == guarded
