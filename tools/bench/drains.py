"""Cordons, and `whatif drain --each node`, at Kubernetes' largest size and at a tenth of it."""

import json
import os
import random
import resource
import subprocess
import time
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
    scenarios: list[Manifest]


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


def _whatif(supervisor: Supervisor, *arguments: str) -> _Run:
    command = [
        str(SHORTFALL),
        "whatif",
        "drain",
        *arguments,
        f"--kubeconfig={supervisor.directory}/config",
        "-ojson",
    ]
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    output = subprocess.run(["taskset", "-c", str(max(CORES)), *command], stdout=subprocess.PIPE).stdout
    seconds, after = time.monotonic() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return _Run(seconds, cpu, json.loads(output)["scenarios"])


def _each_node() -> None:
    print("whatif drain --each node, against the same command for one node, which is nearly all reading")
    cpu = []
    for applications in (LARGEST // 10, LARGEST):
        with closing(Supervisor()) as supervisor:
            try:
                start_generator(supervisor, applications)
                one, each = _whatif(supervisor, "node-0"), _whatif(supervisor, "--each=node")
            finally:
                os.sched_setaffinity(0, CORES)
        blocked = {f"node-{number}" for number in Shapes(applications).blocked_nodes}
        assert {scenario["name"] for scenario in each.scenarios if scenario["outcome"] != "ok"} == blocked
        certain = sum(scenario["certain"] for scenario in each.scenarios)
        what = f"{len(each.scenarios):,} nodes ({certain:,} certain), {one.seconds:.1f} s to {each.seconds:.1f} s"
        against(what, each.seconds / one.seconds, at_most=3)
        cpu.append(each.cpu)
    against(f"CPU for ten times the cluster, {cpu[0]:.1f} s to {cpu[1]:.1f} s", cpu[1] / cpu[0], at_most=13)
