"""Cordons, `whatif drain --each node` and `report`, at Kubernetes' largest size and at a tenth of it."""

import json
import os
import random
import subprocess
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import NamedTuple

from tools.bench.figures import against, percentile
from tools.bench.large import CORES, LARGEST, Subject, running, start_generator
from tools.bench.shapes import Shapes
from tools.sandbox.api import Manifest
from tools.sandbox.processes import SHORTFALL, Supervisor

# Seconds: the part of the chart's timeout that a review may use.
_DEADLINE = 2.1


class _Run(NamedTuple):
    seconds: float
    cpu: float
    mib: float
    answer: Manifest


def main() -> None:
    _cordons()
    _each_node()


def _review_cordons(subject: Subject) -> list[float]:
    """Returns the seconds of each of some cordons. Those of blocked nodes must be warned about, and no other."""
    shapes, times = subject.shapes, []
    for node in [*shapes.blocked_nodes, *random.sample(range(shapes.nodes), 190)]:
        took, said = subject.cordon(node)
        expected = ["[drain-blocked]"] if node in shapes.blocked_nodes else []
        assert [line.rpartition(" ")[2] for line in said] == expected, said
        times.append(took)
    return times


def _cordons() -> None:
    print("The review of a cordon")
    with running("serve", LARGEST // 10) as small:
        low = percentile(_review_cordons(small), 0.5)
    with running("serve", LARGEST) as large:
        quiet = _review_cordons(large)
        high = percentile(quiet, 0.5)
        against(f"ten times the cluster, {1000 * low:.1f} ms to {1000 * high:.1f} ms", high / low, at_most=13)
        alone, _ = large.sample(lambda: time.sleep(3))
        beside, unchecked = large.sample(lambda: quiet.extend(_review_cordons(large)))
        with ThreadPoolExecutor(1) as pool:
            # A pod whose ReplicaSet does not exist would break its budget, and so block its node's drain.
            churn, busy = pool.submit(large.churn, 6000, 1000, same_owner=True), list[float]()
            while not churn.done():
                busy += _review_cordons(large)
        print(f"  under 1,000 pod events a second: p50 {1000 * percentile(busy, 0.5):.1f} ms")
        against("the slowest of them all", max(*quiet, *busy), at_most=_DEADLINE, unit=" s")
        p99s = f"p99 {percentile(alone, 0.99):.1f} ms to {percentile(beside, 0.99):.1f} ms"
        against(
            f"scales beside one cordon after another, {p99s}, and at most",
            max(beside),
            at_most=50,
            unit=" ms",
        )
        against("those scales that were not checked", unchecked, at_most=0, unit="")


def _run(supervisor: Supervisor, arguments: str) -> _Run:
    command = [str(SHORTFALL), *arguments.split(), f"--kubeconfig={supervisor.directory}/config", "-ojson"]
    started = time.monotonic()
    with subprocess.Popen(["taskset", "-c", str(max(CORES)), *command], stdout=subprocess.PIPE) as process:
        assert process.stdout
        output, (*_, used) = process.stdout.read(), os.wait4(process.pid, 0)
    seconds = time.monotonic() - started
    return _Run(seconds, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024, json.loads(output))


def _runs(applications: int, *commands: str, pools: Sequence[int] = ()) -> list[_Run]:
    with closing(Supervisor()) as supervisor:
        try:
            start_generator(supervisor, applications, pools)
            return [_run(supervisor, command) for command in commands]
        finally:
            os.sched_setaffinity(0, CORES)


def report() -> None:
    print("report on five pools, against the drain of one node, which is nearly all reading")
    cpu = []
    for applications in (LARGEST // 10, LARGEST):
        one, whole = _runs(applications, "whatif drain node-0", "report", pools=[5])
        assert [action["name"] for action in whole.answer["actions"] if action["harm"] == "blocks"] == [
            f"app-{applications - 3}"
        ]
        what = f"{applications // 3:,} nodes, {one.seconds:.1f} s to {whole.seconds:.1f} s"
        against(what, whole.seconds / one.seconds, at_most=5)
        cpu.append(whole.cpu)
    against("its peak memory", whole.mib, at_most=1024, unit=" MiB")
    against("CPU for ten times the cluster", cpu[1] / cpu[0], at_most=13)


def _each_node() -> None:
    print("whatif drain --each node, against the same command for one node, which is nearly all reading")
    cpu = []
    for applications in (LARGEST // 10, LARGEST):
        one, each = _runs(applications, "whatif drain node-0", "whatif drain --each=node")
        scenarios = each.answer["scenarios"]
        blocked = {f"node-{number}" for number in Shapes(applications).blocked_nodes}
        assert {scenario["name"] for scenario in scenarios if scenario["outcome"] != "ok"} == blocked
        certain = sum(scenario["certain"] for scenario in scenarios)
        what = f"{len(scenarios):,} nodes ({certain:,} certain), {one.seconds:.1f} s to {each.seconds:.1f} s"
        against(what, each.seconds / one.seconds, at_most=3)
        cpu.append(each.cpu)
    against(f"CPU for ten times the cluster, {cpu[0]:.1f} s to {cpu[1]:.1f} s", cpu[1] / cpu[0], at_most=13)
