"""The count that `size` gives for a random pool, tried on the real scheduler in a random order."""

import json
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from random import Random
from typing import NamedTuple

from tools.accuracy.forked_cli import shortfall
from tools.accuracy.gate import Offence, Score, Share
from tools.accuracy.generate import CaseGenerator
from tools.accuracy.playing import play_each
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from tools.sandbox.quantity import quantity
from tools.sandbox.rest import is_ready
from tools.sandbox.session import Sandbox
from tools.sandbox.space import SandboxNamespace

FAMILY, _AT_ONCE = "sizes", 4


@dataclass
class Sized:
    seed: int
    flags: Sequence[str] = ()
    said: Manifest | None = None
    # Whether every pod ran on that count, apart from those of the workloads in its findings; and on one fewer.
    ran: bool = False
    ran_on_fewer: bool | None = None
    # A workload that was said to be past any number of nodes ran in full.
    false_alarm: bool = False
    error: str = ""

    @property
    def flawless(self) -> bool:
        return self.ran and not (self.ran_on_fewer or self.false_alarm)


class _Pool(NamedTuple):
    zones: Sequence[str]
    today: int
    # Keywords for a node: today's, and those that the question asks about.
    size: Manifest
    wanted_size: Manifest
    daemons: Sequence[Manifest]
    # Each with its HPA's maximum, if it has one.
    workloads: Sequence[tuple[Manifest, int]]
    peak: bool
    survive: str


def _drawn(seed: int, name: str) -> _Pool:
    draw = CaseGenerator(Random(f"{FAMILY}-{seed}"), name)
    zones = [f"{name}-{letter}" for letter in "abc"[: draw.pick(1, 2, 3, 3, 3)]]
    size = {
        "cpu": draw.pick(2, 4, 4, 8),
        "memory": draw.pick("8Gi", "16Gi"),
        "pods": draw.pick(10, 110, 110, 110),
    }
    wanted = size | (
        {"cpu": draw.pick(4, 8, 16), "memory": draw.pick("16Gi", "32Gi")} if draw.chance(0.2) else {}
    )
    daemons = [o.daemon_set(cpu=draw.pick("100m", "300m"), nodeSelector={"pool": name})] * draw.chance(0.5)
    workloads = [_workload(draw, f"app-{number}", name, zones) for number in range(draw.between(2, 7))]
    survive = draw.pick("none", "none", "none", "node", "zone" if len(zones) > 1 else "node")
    return _Pool(
        zones, len(zones) * draw.between(1, 3), size, wanted, daemons, workloads, draw.chance(0.3), survive
    )


def _workload(draw: CaseGenerator, app: str, pool: str, zones: Sequence[str]) -> tuple[Manifest, int]:
    cpu = draw.pick("100m", "250m", "250m", "500m", "500m", "750m", "1", "1500m", "3")
    requests = {"cpu": cpu, "memory": draw.pick("128Mi", "512Mi", "1Gi", "2Gi", "5Gi")}
    pod: Manifest = {"containers": [o.container(requests=requests)], "nodeSelector": {"pool": pool}}
    rule, replicas = draw.random.random(), draw.between(1, 7)
    if rule < 0.15:
        pod["affinity"] = o.apart(app, o.HOSTNAME if rule < 0.12 else o.ZONE)
    elif rule < 0.35:
        pod["topologySpreadConstraints"] = [
            o.spread(o.HOSTNAME if rule < 0.2 else o.ZONE, draw.pick(1, 2), app)
        ]
    elif rule < 0.42:
        pod["nodeSelector"][o.ZONE] = draw.pick(*zones)
    elif rule < 0.47:
        pod["containers"][0]["ports"] = [{"containerPort": 80, "hostPort": 8080}]
    if draw.chance(0.2):
        return o.stateful_set(replicas, app, parallel=True, **pod), 0
    return o.deployment(replicas, app, **pod), (replicas + draw.between(1, 5)) * draw.chance(0.4)


def _nodes(name: str, by_zone: Mapping[str, int], size: Manifest) -> list[Manifest]:
    return [
        o.node(f"{zone}-{number}", zone, labels={"pool": name}, **size)
        for zone, count in by_zone.items()
        for number in range(count)
    ]


def _ask(space: SandboxNamespace, case: Sized) -> Manifest:
    pool = _drawn(case.seed, space.name)
    space.create(*_nodes(space.name, dict.fromkeys(pool.zones, pool.today // len(pool.zones)), pool.size))
    space.given(*pool.daemons)
    for workload, most in pool.workloads:
        scaler = o.autoscaler(workload["spec"]["replicas"], most, workload["metadata"]["name"])
        space.create(workload, *[scaler] * bool(most))
    space.rest()
    size = f"--node-size=cpu={pool.wanted_size['cpu']},memory={pool.wanted_size['memory']}"
    case.flags = [
        f"--survive={pool.survive}",
        *["--peak"] * pool.peak,
        *[size] * (pool.size != pool.wanted_size),
    ]
    done = shortfall(space, "size", f"--selector=pool={space.name}", "-ojson", "--probe=never", *case.flags)
    assert done.returncode in (0, 1), done.stderr
    said: Manifest = json.loads(done.stdout)
    return said


def _short(
    sandbox: Sandbox, seed: int, counts: Sequence[int], always: Set[str], *, packing: bool = False
) -> set[str]:
    """Returns the workloads that lack a pod on that many nodes in each zone, at first or after a loss.

    With `packing` the largest come first and every loss is tried, which is the best chance for a small count.
    That ends once a workload is short which is not `always` so.
    """
    with closing(SandboxNamespace(sandbox)) as space:
        pool, random = _drawn(seed, space.name), Random(f"order-{seed}")
        nodes = _nodes(space.name, dict(zip(pool.zones, counts, strict=True)), pool.wanted_size)
        space.create(*nodes)
        space.given(*pool.daemons)
        wanted = {}
        order = random.sample(pool.workloads, len(pool.workloads))
        for workload, most in sorted(order, key=lambda each: -_cpu(each[0])) if packing else order:
            spec = workload["spec"]
            spec["replicas"] = wanted[workload["metadata"]["name"]] = (pool.peak and most) or spec["replicas"]
            space.create(workload)
            space.settle()

        def lacking() -> set[str]:
            space.rest()
            return {app for app, count in wanted.items() if sum(map(is_ready, space.pods(app))) < count}

        short, losses = lacking(), list(_losses(nodes, pool.survive))
        for lost in random.sample(losses, len(losses))[: None if packing else 1]:
            if packing and not short <= always:
                break
            space.cordon(*lost)
            for pod in space.pods(None):
                if pod["spec"].get("nodeName") in lost and pod["metadata"]["labels"]["app"] in wanted:
                    space.api.delete("Pod", pod["metadata"]["name"], space.name, gracePeriodSeconds="0")
            short |= lacking()
            space.cordon(*lost, on=False)
        return short


def _cpu(workload: Manifest) -> float:
    return float(
        quantity(workload["spec"]["template"]["spec"]["containers"][0]["resources"]["requests"]["cpu"])
    )


def _losses(nodes: Sequence[Manifest], survive: str) -> Iterator[list[str]]:
    key = {"node": o.HOSTNAME, "zone": o.ZONE}.get(survive)
    for value in sorted({node["metadata"]["labels"][key] for node in nodes}) if key else ():
        yield [node["metadata"]["name"] for node in nodes if node["metadata"]["labels"][key] == value]


def _play(sandbox: Sandbox, case: Sized) -> None:
    with closing(SandboxNamespace(sandbox)) as space:
        case.said = said = _ask(space, case)
    counts = [count for _, count in sorted(said["byZone"].items())]
    assert sum(counts) == said["nodes"], said
    assert max(counts) - min(counts) <= 1, said
    excused = {finding["name"] for finding in said["findings"]}
    always = {finding["name"] for finding in said["findings"] if "after the loss" not in finding["outcome"]}
    short = _short(sandbox, case.seed, counts, always)
    case.ran, case.false_alarm = short <= excused, not always <= short
    if said["nodes"] == said["lowerBound"] > 0:
        each, rest = divmod(said["nodes"] - 1, len(counts))
        splits = (
            [each + (at in more) for at in range(len(counts))]
            for more in combinations(range(len(counts)), rest)
        )
        case.ran_on_fewer = any(
            _short(sandbox, case.seed, split, always, packing=True) <= always for split in splits
        )


def play(sandbox: Sandbox, seeds: Mapping[str, Sequence[int]]) -> list[Sized]:
    return play_each(partial(_play, sandbox), map(Sized, seeds[FAMILY]), _AT_ONCE)


def score(cases: Sequence[Sized]) -> Score:
    offences = [
        Offence(FAMILY, case.seed, what)
        for case in cases
        for what, holds in (
            ("could not be played", case.error),
            ("ran on fewer nodes than its lower bound", case.ran_on_fewer),
            ("was a false alarm, as a workload that no count was to help ran in full", case.false_alarm),
        )
        if holds
    ]
    ran = [(f"{FAMILY} {case.seed}", case.ran) for case in cases if not case.error]
    return Score(offences, [Share("pools run on the count that `size` gives", 0.98, ran, 50)])


def table(cases: Sequence[Sized]) -> str:
    said, tight = [case.said for case in cases if case.said], [c for c in cases if c.ran_on_fewer is not None]
    rows = [
        (
            "Every pod ran on the count, apart from those in its findings",
            sum(c.ran for c in cases),
            len(cases),
        ),
        ("It had findings", sum(bool(each["findings"]) for each in said), len(said)),
        ("A finding was a false alarm", sum(case.false_alarm for case in cases), len(cases)),
        ("The count was its lower bound", len(tight), len(said)),
        ("One node fewer worked all the same", sum(bool(case.ran_on_fewer) for case in tight), len(tight)),
        (
            "Nodes in the lower bounds, of those in the counts",
            *(sum(s[key] for s in said) for key in ("lowerBound", "nodes")),
        ),
    ]
    return "\n".join(
        ["| What | Cases |", "|---|---|", *(f"| {name} | {met} of {total} |" for name, met, total in rows)]
    )
