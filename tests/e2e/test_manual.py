"""The manual, followed from the top of each page in the cluster that `make sandbox` gives a reader."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress

import pytest

from tests import manual
from tests.e2e.background import serving
from tools.sandbox.control_plane import ROOT
from tools.sandbox.processes import SHORTFALL, wait_for
from tools.sandbox.rest import come_to_rest
from tools.sandbox.session import running_the_chart

pytestmark = pytest.mark.full
# These change nothing and show something that arrives in its own time, so a reader would repeat them too.
REPEATABLE = re.compile(r"^kubectl get |^kubectl shortfall doctor$|--dry-run=server$")
# Settling is slow, and there is nothing to settle after these.
READ_ONLY = re.compile(r"^(kubectl )?shortfall (?!scale|cleanup|drain)|^(export|openssl|kubectl wait) ")


def is_counted(budget):
    """Returns whether an example's PDB has seen all its pods, which are healthy once they are at rest."""
    status = budget["status"]
    return status["currentHealthy"] == status["expectedPods"] > 0


class Reader:
    """One shell, at the root of a clone, which keeps its variables from one step to the next."""

    def __init__(self, sandbox, folder):
        self.sandbox, self.api, self.folder = sandbox, sandbox.plane.api, folder
        for name in ("charts", "docs"):
            (folder / name).symlink_to(ROOT / name)
        (folder / ".venv").symlink_to(sys.prefix)
        path = [str(sandbox.plane.programs), *os.environ["PATH"].split(":")]
        self.environment = sandbox.plane.environment | {
            "PATH": ":".join(entry for entry in path if entry != str(SHORTFALL.parent))
        }
        # What to do just before a step, by how its script starts.
        self.before = {}
        self.settled = False

    def run(self, script):
        """Returns the script's exit status and all that it printed, once the cluster has settled before it."""
        if not self.settled:
            self.settle()
        self.settled = all(READ_ONLY.search(line) or REPEATABLE.search(line) for line in script.splitlines())
        keeping = "touch .exports; . ./.exports; trap 'export -p > .exports' EXIT"
        result = subprocess.run(
            ["bash", "-ec", f"{keeping}\n{script}"],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=180,
        )
        return result.returncode, result.stdout

    def must(self, script):
        status, output = self.run(script)
        assert status == 0, f"{script}\n{output}"

    def compare(self, command, shown):
        outputs = []

        def matches():
            outputs.append(self.run(command)[1])
            return manual.shows(shown, outputs[-1])

        with suppress(TimeoutError):
            wait_for(matches, command, 30 if REPEATABLE.search(command) else 0)
        assert manual.shows(shown, outputs[-1]), f"$ {command}\n{outputs[-1]}\nbut the page shows:\n{shown}"

    def follow(self, page):
        text = manual.text_of(page)
        for name, content in manual.files_in(text).items():
            (self.folder / name).write_text(content)
        for step in manual.steps_in(text):
            for start in [start for start in self.before if step.script.startswith(start)]:
                self.before.pop(start)()
            if step.shown is not None:
                self.compare(step.script, step.shown)
            elif page != manual.RECIPES and (
                commands := [c for c in step.commands if not manual.listed_as(c)]
            ):
                self.must("\n".join(commands))
        assert not self.before, "the page has lost the steps that these prepare for"

    def namespaces(self):
        """Returns the namespaces in which the reader has made a Deployment."""
        return {found["metadata"]["namespace"] for found in self.api.list("Deployment")} - {"shortfall"}

    def settle(self):
        for namespace in self.namespaces():
            come_to_rest(self.api, namespace)
        wait_for(lambda: all(map(is_counted, self.api.list("PodDisruptionBudget"))), "the PDBs to be counted")
        self.sandbox.webhook.catch_up()

    def tidy(self):
        """Removes the page's workloads and nodes. Deleting its namespaces would take many seconds."""
        for namespace in self.namespaces():
            for kind in ("HorizontalPodAutoscaler", "PodDisruptionBudget", "ResourceQuota", "Deployment"):
                self.api.delete(kind, namespace=namespace)
        wait_for(
            lambda: {pod["metadata"]["namespace"] for pod in self.api.list("Pod")} <= {"shortfall"},
            "the page's pods to go",
        )
        self.api.delete("Node", labelSelector="pool")


@contextmanager
def the_readme(reader):
    """It shows its outputs first, and ends with the command that creates their objects."""
    reader.must(manual.steps_in(manual.text_of("README.md"))[-1].script)
    yield


@contextmanager
def a_cluster_that_serves_reports(reader):
    with serving(reader.api):
        yield


@contextmanager
def an_api_server_that_takes_the_readers_certificate(reader):
    def hand_over():
        # The sandbox's admission configuration is that of the page, with these files in its own folder.
        for name in ("client.key", "client.crt"):
            shutil.copy(reader.folder / name, reader.sandbox.plane.directory)

    reader.before["helm upgrade"] = hand_over
    yield


@contextmanager
def a_cluster_without_the_chart(reader):
    reader.sandbox.webhook.uninstall()
    # The simulated kubelet runs the image of this name from the checkout.
    reader.environment["REPOSITORY"] = "shortfall"
    yield


SETTINGS = {
    "README.md": the_readme,
    "docs/audit.md": a_cluster_that_serves_reports,
    "docs/security.md": an_api_server_that_takes_the_readers_certificate,
    "docs/install.md": a_cluster_without_the_chart,
}


@pytest.fixture(scope="module")
def own_sandbox():
    """The pages look at whole clusters, so they cannot share one with other tests."""
    with running_the_chart() as sandbox:
        yield sandbox


@pytest.mark.parametrize("page", manual.FOLLOWED)
def test_a_page_can_be_followed_and_shows_what_really_happens(own_sandbox, tmp_path, page):
    reader = Reader(own_sandbox, tmp_path)
    with ExitStack() as stack:
        stack.callback(reader.tidy)
        # The README puts the plugin on the PATH itself.
        if page != "README.md":
            reader.environment["PATH"] = f"{SHORTFALL.parent}:{reader.environment['PATH']}"
        if page in SETTINGS:
            stack.enter_context(SETTINGS[page](reader))
        reader.follow(page)
