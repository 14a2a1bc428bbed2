"""The working tree against a git revision, in one run, since times move too much between runs.

Only `webhook/` comes from the revision. The dependencies, the chart's rules and its permissions are the tree's.
"""

import compileall
import random
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench import large, through_api
from tools.bench.figures import against, percentile
from tools.bench.shapes import PODS
from tools.sandbox.control_plane import ROOT
from tools.sandbox.errors import SandboxError
from tools.sandbox.session import running
from tools.sandbox.shortfall import Webhook

TARGET = 1.05
TURNS, EVENTS_A_SECOND = 30, 1000
# The command that runs each version, by arm: "revision" and "tree".
Programs = Mapping[str, Sequence[Path | str]]


def _git(*arguments: str) -> bytes:
    result = subprocess.run(["git", "-C", ROOT, *arguments], capture_output=True)
    if result.returncode:
        raise SandboxError(f"git {' '.join(arguments)}: {result.stderr.decode().strip()}")
    return result.stdout


def _export(revision: str, folder: Path) -> str:
    """Writes the revision's `webhook/` into the folder, and returns its commit."""
    commit = (
        _git("rev-parse", "--verify", "--short", "--end-of-options", f"{revision}^{{commit}}")
        .decode()
        .strip()
    )
    subprocess.run(["tar", "-x", "-C", folder], input=_git("archive", commit, "webhook"), check=True)
    # The tree is compiled, and compiling at start-up would count towards the peak memory of only one version.
    compileall.compile_dir(folder / "webhook", quiet=1)
    return commit


def _program(folder: Path) -> Sequence[Path | str]:
    """Returns the command that runs the folder's `webhook/`."""
    return sys.executable, "-P", Path(__file__).with_name("launch.py"), folder


def _report(what: str, figures: Mapping[str, float], unit: str) -> None:
    before, after = figures["revision"], figures["tree"]
    against(f"{what}, {before:.2f} {unit} to {after:.2f} {unit}", after / before, at_most=TARGET)


def _medians(times: Mapping[str, Sequence[float]]) -> dict[str, float]:
    return {arm: percentile(found, 0.5) for arm, found in times.items()}


def _through_api(programs: Programs) -> None:
    with running() as sandbox:
        through_api.populate(sandbox, list(programs))
        sandbox.local.stop()
        # Started last, so that ready means caught up: `catch_up` knows only the tree's kinds.
        webhooks = {arm: Webhook(sandbox.plane, program=program) for arm, program in programs.items()}
        for arm, webhook in webhooks.items():
            through_api.register(sandbox.plane, arm, webhook.url)
        times = through_api.latencies(sandbox.plane, list(webhooks), list(webhooks.values()))
    _report("p50 of a scale through the API server", _medians(times), "ms")


def _under_churn(programs: Programs) -> None:
    """Prints the p50 of direct reviews. The versions share a core, so pods churn only for the one being timed."""
    applications = large.LARGEST // 10
    # Two events replace a pod, and the reviews are about the half of the pods that this leaves alone.
    events = 2 * (applications * PODS // 2 // TURNS)
    times: dict[str, list[float]] = {arm: [] for arm in programs}
    unchecked = 0
    with ExitStack() as stack:
        subjects = [
            (arm, stack.enter_context(large.running("serve", applications, program)))
            for arm, program in programs.items()
        ]
        for _ in range(TURNS):
            for arm, subject in random.sample(subjects, len(subjects)):
                found, missed = subject.sample(partial(subject.churn, events, EVENTS_A_SECOND))
                times[arm] += found
                unchecked += missed
    _report(f"p50 of a review while {applications * PODS:,} pods churn", _medians(times), "ms")
    # A review that was not checked is quick, and would flatter its version.
    against("reviews not checked", unchecked, at_most=0, unit="")


def _memory(programs: Programs) -> None:
    peaks = {}
    for arm, program in programs.items():
        with large.running("serve", large.LARGEST, program) as subject:
            subject.relist()
            peaks[arm] = subject.mib("VmHWM")
    _report(f"peak memory of serve with {large.LARGEST * PODS:,} pods", peaks, "MiB")


def main(revision: str) -> None:
    random.seed(0)
    with TemporaryDirectory(prefix="shortfall-revision-") as name:
        commit = _export(revision, Path(name))
        programs = {"revision": _program(Path(name)), "tree": _program(ROOT)}
        print(f"From {commit} to the working tree", flush=True)
        for measure in (_through_api, _under_churn, _memory):
            measure(programs)
