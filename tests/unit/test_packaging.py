"""The version, the lock, the image's files and the workflows agree with the rest of the project."""

import re
import subprocess
import tomllib
from importlib.metadata import version

import pytest
import yaml
from packaging.requirements import Requirement

from tools.distribution.project import CHART, PACKAGE, ROOT, VERSION
from tools.sandbox.install import RELEASES, installed_actionlint

WORKFLOWS = sorted(ROOT.glob(".github/workflows/*.yaml"))


def test_one_version_feeds_the_package_the_chart_and_the_image():
    made = subprocess.run(["make", "-s", "version"], cwd=ROOT, capture_output=True, text=True, check=True)
    chart = yaml.safe_load((CHART / "Chart.yaml").read_text())
    assert {version(PACKAGE), chart["appVersion"], made.stdout.strip()} == {VERSION}
    assert f"\n## {VERSION}\n" in (ROOT / "CHANGELOG.md").read_text()


def test_the_lock_pins_each_dependency_within_its_range_and_names_no_host():
    lock = (ROOT / "requirements.txt").read_text()
    pins = dict(re.findall(r"^([\w-]+)==(\S+) .*\\\n +--hash=sha256:", lock, re.MULTILINE))
    assert (len(pins), "://" in lock) == (lock.count("\n") - len(re.findall(r"(?m)^[ #]", lock)), False)
    for text in tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]:
        wanted = Requirement(text)
        assert pins.get(wanted.name, "0") in wanted.specifier, f"run `make lock` for {text}"


def test_docker_is_sent_exactly_what_the_dockerfile_copies():
    copies = re.findall(r"^COPY (?!--from)(.+) \S+$", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
    sent = re.findall(r"^!(.+)$", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert sorted(" ".join(copies).split()) == sorted(sent)


def test_the_workflows_call_targets_that_exist_on_the_oldest_and_newest_kubernetes():
    targets = set(re.findall(r"^([a-z-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE))
    jobs = {name: job for file in WORKFLOWS for name, job in yaml.safe_load(file.read_text())["jobs"].items()}
    scripts = "\n".join(step.get("run", "") for job in jobs.values() for step in job.get("steps", ()))
    assert {"lint", "test-kind", "dist"} <= set(re.findall(r"\bmake (?:-s )?([a-z-]+)", scripts)) <= targets
    tested = {run["kubernetes"] for run in jobs["test"]["strategy"]["matrix"]["include"]}
    assert {min(RELEASES), max(RELEASES)} <= tested


@pytest.mark.full
def test_the_workflows_and_scripts_lint():
    programs = installed_actionlint()
    actionlint = [programs / "actionlint", f"-shellcheck={programs}/shellcheck", *WORKFLOWS]
    for command in (actionlint, [programs / "shellcheck", ".ci/run", "tests/kind/run.sh"]):
        result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        assert (result.returncode, result.stdout) == (0, ""), result.stderr
