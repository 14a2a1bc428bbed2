"""Whole commands, each against the tool that a person would otherwise wait for."""

import json
import random
import resource
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from tools.bench.figures import against, percentile
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from tools.sandbox.install import installed_program
from tools.sandbox.processes import SHORTFALL, wait_for
from tools.sandbox.session import Sandbox, running
from tools.sandbox.space import SandboxNamespace

NODES, NAMESPACES, APPLICATIONS, REPLICAS = 200, 20, 600, 10
_ROUNDS, _FILED = 5, 2000
Command = Sequence[Path | str]


def _application(number: int) -> list[Manifest]:
    """One in three has a budget, one in five anti-affinity, and one in seven a spread."""
    name = f"app-{number}"
    rules: Manifest = {"affinity": o.apart(name)} if number % 5 == 1 else {}
    rules |= {"topologySpreadConstraints": [o.spread(app=name)]} if number % 7 == 2 else {}
    container = o.container(
        requests={"cpu": f"{random.randint(50, 550)}m", "memory": f"{random.randint(64, 1024)}Mi"},
        env=[{"name": f"SETTING_{n}", "value": f"{name}-{n}"} for n in range(12)],
    )
    budget = o.budget(name, labels={"app": name}, maxUnavailable=int(number > 0))
    return [o.deployment(REPLICAS, name, containers=[container], **rules), *[budget] * (number % 3 == 0)]


def _timed(
    commands: Mapping[str, Command], env: Mapping[str, str] | None = None
) -> dict[str, tuple[float, str]]:
    """Returns each one's median seconds and its output. They take turns, so that other load falls on all."""
    times: dict[str, list[tuple[float, float]]] = {name: [] for name in commands}
    outputs = {}
    for _ in range(_ROUNDS):
        for name in random.sample(list(commands), len(commands)):
            before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
            done = subprocess.run(commands[name], env=env, capture_output=True)
            took, after = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
            assert done.returncode in (0, 1), f"{name}: {done.stderr.decode()}"
            assert done.stdout, f"{name}: {done.stderr.decode()}"
            times[name].append((took, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime))
            outputs[name] = done.stdout.decode()
    for name, found in times.items():
        wall, cpu = (percentile(each, 0.5) for each in zip(*found, strict=True))
        print(f"  {name}: {wall:.2f} s, and {cpu:.2f} s of CPU")
    return {
        name: (percentile([wall for wall, _ in found], 0.5), outputs[name]) for name, found in times.items()
    }


def populate(sandbox: Sandbox) -> None:
    api = sandbox.plane.api
    sandbox.local.unregister()
    sandbox.local.stop()
    for number in range(NODES):
        labels = {"nodepool": f"pool-{number % 4}"}
        api.create(o.node(f"node-{number}", f"zone-{number % 3}", cpu=32, memory="128Gi", labels=labels))
    spaces = [SandboxNamespace(sandbox, f"team-{number}") for number in range(NAMESPACES)]
    for number in range(APPLICATIONS):
        spaces[number % NAMESPACES].create(*_application(number))
    for space in spaces:
        wait_for(
            lambda: all(d["status"].get("availableReplicas") == REPLICAS for d in space.list("Deployment")),  # noqa: B023
            "the pods",
            1800,
        )
        space.recount_budgets()


def on_a_cluster() -> None:
    print(f"Commands on a real API server, with {NODES} nodes and {APPLICATIONS * REPLICAS:,} pods")
    random.seed(30)
    with running() as sandbox:
        populate(sandbox)
        plane = sandbox.plane
        saved, pod = plane.directory / "cluster.json.gz", plane.directory / "pod.json"
        subprocess.run([SHORTFALL, "snapshot", saved], env=plane.environment, check=True)
        # cluster-capacity needs the API server's defaults.
        spec = plane.api.create(o.deployment(0, "large", cpu="2", memory="1Gi"), "team-0")["spec"][
            "template"
        ]["spec"]
        pod.write_text(json.dumps(o.manifest("Pod", "large", spec, metadata={"namespace": "team-0"})))
        targets = {
            "whatif drain node-7": 0.2,
            "whatif drain --each node": 0.25,
            "audit -A": 0.25,
            "report": 0.5,
            f"whatif drain node-7 --snapshot {saved}": 0.1,
        }
        ours = "headroom deployment/large -n team-0 -o json"
        commands: dict[str, Command] = {words: [SHORTFALL, *words.split()] for words in (*targets, ours)}
        commands["kubectl get"] = [
            plane.programs / "kubectl",
            "get",
            "nodes,pods,rs,deploy,pdb",
            "-A",
            "-o",
            "json",
        ]
        commands["cluster-capacity"] = [
            installed_program("cluster-capacity"),
            f"--kubeconfig={plane.kubeconfig}",
            f"--podspec={pod}",
        ]
        found = _timed(commands, plane.environment)
    for words, target in targets.items():
        what = f"{words.removesuffix(f' {saved}')}, against kubectl get"
        against(what, found[words][0] / found["kubectl get"][0], at_most=target)
    [said], counted = json.loads(found[ours][1])["workloads"], int(found["cluster-capacity"][1])
    assert said["capacity"] == counted, (said, counted)
    against(
        f"how many more fit ({counted}), against cluster-capacity",
        found[ours][0] / found["cluster-capacity"][0],
        at_most=0.5,
    )


def on_files() -> None:
    print(f"check --offline on {_FILED:,} objects")
    random.seed(30)
    manifests = [each for number in range(_FILED) for each in _application(number)][:_FILED]
    with TemporaryDirectory() as folder:
        (path := Path(folder, "all.yaml")).write_text(
            yaml.dump_all(json.loads(json.dumps(manifests)), Dumper=yaml.CSafeDumper)
        )
        checks = ("--do-not-auto-add-defaults", "--include=pdb-max-unavailable,pdb-min-available")
        commands: dict[str, Command] = {
            "shortfall": [SHORTFALL, "check", "--offline", "-f", path],
            "kube-linter": [installed_program("kube-linter"), "lint", *checks, path],
        }
        found = _timed(commands)
    # The first budget lets no pod go.
    assert all("app-0" in output for _, output in found.values()), found
    against("against kube-linter", found["shortfall"][0] / found["kube-linter"][0], at_most=1)
