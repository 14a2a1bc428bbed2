"""Drains after `apply.sh`, and by `shortfall drain`, with a watch on every workload's ready pods."""

import json
import os
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tools.accuracy.case import Case
from tools.accuracy.forked_cli import shortfall
from tools.accuracy.generate import CaseGenerator, shared_objects
from tools.accuracy.playing import play_each
from tools.accuracy.safe_drain_results import SafeDrain
from tools.accuracy.slow_clusters import populate
from tools.sandbox import drains
from tools.sandbox import objects as o
from tools.sandbox.availability import downtimes
from tools.sandbox.rest import is_ready
from tools.sandbox.session import Sandbox
from tools.sandbox.space import SandboxNamespace

_AT_ONCE = 8
# A budget goes on counting an eviction that was cut off by a kill for two minutes.
_OURS = ("--force", "--replace-first=always", "--timeout=3m")
# A run is killed at some time within this many seconds, which is about as long as one takes.
_KILLED_WITHIN = 12


@contextmanager
def _case(sandbox: Sandbox, result: SafeDrain) -> Iterator[Case]:
    random = Random(f"{result.family}-{result.seed}")
    with closing(SandboxNamespace(sandbox)) as space, Case(space, CaseGenerator(random, space.name)) as case:
        yield case


def fixed_drain(sandbox: Sandbox, result: SafeDrain) -> None:
    with _case(sandbox, result) as case, TemporaryDirectory(dir=sandbox.plane.directory) as folder:
        space, nodes = case.space, populate(case, for_fixes=True)
        said = shortfall(space, "whatif", "drain", *nodes, "--force", "-ojson", f"--write-fixes={folder}")
        assert said.returncode in (0, 1), said.stderr
        fixed = json.loads(said.stdout)["fixed"]
        result.said, result.has_fixes = said.stderr, bool(fixed)
        result.is_enough = bool(fixed) and "enough" in said.stderr
        if not fixed:
            return
        apps = {each["name"][:5] for each in fixed}
        declared = {each["name"][:5] for each in fixed if each["fixes"][0]["downtime"]}
        budgets = [(each["metadata"]["name"], each["status"]) for each in space.list("PodDisruptionBudget")]
        guarded = {name[:5] for name, status in budgets if name[5:] or not status["disruptionsAllowed"]}
        # These go down in any drain, whatever is fixed.
        lone = {app for app, ready in drains.ready_pods(space).items() if ready == 1 and app not in guarded}
        with downtimes(space) as down:
            apply_fixes(space, Path(folder))
            _await_floors(space)
            space.rest()
            space.cordon(*nodes)
            result.finished = drains.drain(space, nodes, "--force", at_rest=True) != drains.BLOCKS
        result.down = sorted(down & apps - declared - lone)
        result.said += "" if result.finished else space.drain_output[-600:]


def apply_fixes(space: SandboxNamespace, folder: Path, *arguments: str) -> None:
    plane = space.sandbox.plane
    environment = plane.environment | {"PATH": f"{plane.programs}:{os.environ['PATH']}"}
    done = subprocess.run(
        ["sh", folder / "apply.sh", *arguments], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def _await_floors(space: SandboxNamespace) -> None:
    floors = {
        hpa["metadata"]["name"]: hpa["spec"]["minReplicas"] for hpa in space.list("HorizontalPodAutoscaler")
    }
    space.until(
        lambda: all(space.get("Deployment", app)["spec"]["replicas"] >= n for app, n in floors.items())
    )


def own_drain(sandbox: Sandbox, result: SafeDrain) -> None:
    with _case(sandbox, result) as case:
        nodes = populate(case, for_fixes=False)
        placement = _placement(case.space, nodes)
        _by_shortfall(case, nodes, result)
    with _case(sandbox, result) as twin:
        nodes = populate(twin, for_fixes=False)
        if _placement(twin.space, nodes) == placement:
            _by_kubectl(twin.space, nodes, result)


def _placement(space: SandboxNamespace, nodes: Sequence[str]) -> object:
    """Returns the drained nodes, each application's pods on them, and how many it has ready in all."""
    pods = (
        (p["metadata"]["labels"]["app"], p["spec"].get("nodeName"), is_ready(p)) for p in space.pods(None)
    )
    there = Counter((app, node.removeprefix(space.name), ready) for app, node, ready in pods if node in nodes)
    return [name.removeprefix(space.name) for name in nodes], there, drains.ready_pods(space)


def _by_shortfall(case: Case, nodes: Sequence[str], result: SafeDrain) -> None:
    space, before = case.space, drains.ready_pods(case.space)
    may_strand = case.generator.chance(0.5)
    command = ("drain", *nodes, *_OURS, *["--allow-stranded"] * may_strand)
    with downtimes(space) as down:
        if case.generator.chance(0.5):
            first = shortfall(space, *command, killed_after=case.generator.random.uniform(0, _KILLED_WITHIN))
            result.was_killed, result.said = first.returncode < 0, first.stdout
        started = time.monotonic()
        # A run that ended before it could be killed is the one that counts.
        done = first if result.said and not result.was_killed else shortfall(space, *command)
        result.seconds = None if result.said or result.was_killed else time.monotonic() - started
        assert done.returncode in (0, 1), done.stderr
        after = drains.ready_pods(space)
    result.said = f"{result.said * result.was_killed}---\n{done.stdout}"
    if "Gave up" in done.stdout:
        result.said += str([budget["status"] for budget in space.list("PodDisruptionBudget")])
    result.down, result.finished = sorted(down), done.returncode == 0
    result.was_refused = done.stdout.startswith("Refused")
    left = [
        p["metadata"]["name"] for p in space.pods(None) if "shortfall/stand-in-for" in p["metadata"]["labels"]
    ]
    for node in (space.get("Node", name) for name in nodes):
        name = node["metadata"]["name"]
        left += [f"the hold on {name}"] * ("shortfall/drain" in node["metadata"].get("annotations", {}))
        is_kept = result.finished or result.was_killed or f"node/{name} drained" in done.stdout
        left += [f"the cordon of {name}"] * (node["spec"].get("unschedulable", False) and not is_kept)
    result.left = left
    if result.finished:
        there = (p for p in space.list("Pod") if p["spec"].get("nodeName") in nodes)
        result.untrue = [p["metadata"]["name"] for p in there if p["metadata"]["labels"]["app"] != "agent"]
        result.short = _short(before, after)
        result.untrue += [] if may_strand else result.short


def _by_kubectl(space: SandboxNamespace, nodes: Sequence[str], result: SafeDrain) -> None:
    """Plays kubectl's drain, and finds whether all its harm is to Deployments that may surge."""
    before, budgets = drains.ready_pods(space), space.list("PodDisruptionBudget")
    over = Counter(budget["metadata"]["name"][:5] for budget in budgets)
    counts = ((budget["metadata"]["name"], budget["status"]) for budget in budgets)
    shut = {name for name, s in counts if over[name] == 1 and s["currentHealthy"] == s["desiredHealthy"] > 0}
    space.cordon(*nodes)
    surging = {
        app for app in before if _may_surge(space, app, nodes, is_tried=before[app] == 1 or app in shut)
    }
    with downtimes(space) as down:
        started = time.monotonic()
        with drains.draining(space, nodes, "--force") as running:
            finished = running.finishes()
        result.kubectl_seconds = time.monotonic() - started if finished else None
        space.rest()
    is_whole = not _short(before, drains.ready_pods(space))
    result.kubectl_is_clean = finished and is_whole and not down
    if not finished and shut & surging:
        # What a hang hides shows once those budgets are out of the way.
        for name in shut & surging:
            space.delete("PodDisruptionBudget", name)
        with downtimes(space) as later:
            finished = drains.drain(space, nodes, "--force") != drains.BLOCKS
        is_whole, down = not _short(before, drains.ready_pods(space)), down | later
    result.needs_only_surges = not result.kubectl_is_clean and finished and is_whole and down <= surging


def _short(before: Counter[str], after: Counter[str]) -> list[str]:
    """Returns who has fewer ready pods than before. Both drains have --force, which gives up the bare pod."""
    return [app for app in before - after if app != "bare"]


def _may_surge(space: SandboxNamespace, app: str, nodes: Sequence[str], *, is_tried: bool) -> bool:
    """Returns whether it is a whole Deployment that allows two copies, and the real scheduler runs one more."""
    deployment = next((each for each in space.list("Deployment") if each["metadata"]["name"] == app), None)
    if not (deployment and any(pod["spec"].get("nodeName") in nodes for pod in space.pods(app))):
        return False
    spec = deployment["spec"]
    if spec["strategy"]["type"] == "Recreate" or drains.ready_pods(space)[app] < spec["replicas"]:
        return False
    if not is_tried:
        return True
    pod = o.manifest("Pod", "trial", spec["template"]["spec"], metadata={"labels": {"app": app}})
    path = f"/api/v1/namespaces/{space.name}/pods"
    if space.api.send("POST", path, pod).status >= 400:
        return False
    space.until(lambda: space.get("Pod", "trial")["status"].get("conditions"))
    runs = "nodeName" in space.get("Pod", "trial")["spec"]
    space.api.delete("Pod", "trial", space.name, gracePeriodSeconds="0")
    space.rest()
    return runs


FAMILIES: dict[str, Callable[[Sandbox, SafeDrain], None]] = {
    "fixed-drains": fixed_drain,
    "own-drains": own_drain,
}


def play(sandbox: Sandbox, seeds: Mapping[str, Sequence[int]]) -> list[SafeDrain]:
    cases = [SafeDrain(family, seed) for family in seeds for seed in seeds[family]]
    with closing(SandboxNamespace(sandbox)) as shared:
        shared.create(*shared_objects())
        return play_each(lambda case: FAMILIES[case.family](sandbox, case), cases, _AT_ONCE)
