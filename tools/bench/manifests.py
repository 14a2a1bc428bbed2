"""`check --offline` on sets of growing size."""

import subprocess
import time
from collections.abc import Iterator

import yaml

from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from tools.sandbox.processes import SHORTFALL


def manifests(count: int) -> Iterator[Manifest]:
    """Yields objects for one namespace, under a quota that holds half of their pods: the hardest case."""
    yield o.quota({"pods": count // 4})
    for number in range(count // 4):
        name = f"app-{number}"
        yield o.deployment(2, name, cpu="100m")
        yield o.budget(
            name, labels={"app": name if number % 5 else f"gone-{number}"}, minAvailable=number % 3
        )
        yield o.autoscaler(2, 5, name)
        yield o.manifest("Service", name, {"selector": {"app": name}})


def seconds_for(count: int) -> float:
    text = yaml.dump_all(manifests(count), Dumper=yaml.CSafeDumper).encode()
    started = time.perf_counter()
    result = subprocess.run([SHORTFALL, "check", "--offline", "-f", "-"], input=text, capture_output=True)
    assert result.returncode == (1 if count else 0), result.stderr
    return time.perf_counter() - started


def main() -> None:
    start_up, small, large = (min(seconds_for(count) for _ in range(3)) for count in (0, 1000, 10_000))
    print(f"check: start-up {start_up:.2f} s, 1,000 objects {small:.2f} s, 10,000 objects {large:.2f} s")
    print(f"  ten times the objects take {(large - start_up) / (small - start_up):.1f}x, start-up aside")
