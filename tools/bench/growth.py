"""How the CPU of each command grows with its input, along every dimension and in two layouts."""

import asyncio
import gc
import json
import math
import multiprocessing
import os
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import yaml
from aiohttp.test_utils import TestServer

from tools.bench.dimensions import DIMENSIONS, Dimension, authored, next_release, running
from tools.bench.figures import against
from tools.bench.stored import lister
from tools.sandbox.api import kubeconfig
from webhook.cli.main import main as shortfall

SMALL = 100
# With a single run of the large input, any disturbance of the machine would count as growth.
_LEAST_ROUNDS, _LEAST_SECONDS = 3, 1.0
_CLUSTER = "--kubeconfig=config --probe=never"
COMMANDS = {
    "check --offline": "check --offline -f files.yaml",
    "check": f"check -f files.yaml {_CLUSTER}",
    "audit": f"audit -A {_CLUSTER}",
    "drain --each": f"whatif drain --each=node {_CLUSTER}",
    "zone outage": f"whatif outage -l topology.kubernetes.io/zone=zone-0 {_CLUSTER}",
    "peak": f"whatif peak -A {_CLUSTER}",
}


@asynccontextmanager
async def prepared(dimension: Dimension, size: int, *, one_namespace: bool) -> AsyncIterator[Path]:
    """Yields a folder with the input's files, and a kubeconfig for a cluster that runs their last release."""
    manifests = authored(dimension, size, one_namespace=one_namespace)
    async with TestServer(lister(running(manifests, size))) as server:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "files.yaml").write_text(
                yaml.dump_all(next_release(manifests), Dumper=yaml.CSafeDumper)
            )
            (folder / "config").write_text(
                json.dumps(kubeconfig(f"http://127.0.0.1:{server.port}", "", "token"))
            )
            yield folder


def cpu_of(command: str, folder: Path) -> float:
    """Runs a command in this process, and returns its CPU seconds. Raises if it gave no whole answer."""
    os.chdir(folder)
    gc.collect()
    with Path("answer.json").open("w") as answer:
        os.dup2(answer.fileno(), 1)
        started = time.process_time()
        with suppress(SystemExit):
            shortfall([*command.split(), "-ojson"])
        took = time.process_time() - started
        sys.stdout.flush()
    assert "bug" not in str(json.loads(Path("answer.json").read_text())["notChecked"]), folder
    return took


def _ratio(command: str, folders: Sequence[Path]) -> float:
    """Returns how many times the small input's CPU the large one takes, without that for a single application.

    The first run pays for the imports. The others alternate, so that all sizes meet the same machine, and the
    quickest of each size counts. A cheap command is run more often, since noise is more of its time.
    """
    single, small, large = folders
    times = dict.fromkeys(folders, math.inf)
    cpu_of(command, single)
    rounds, until = 0, time.process_time() + _LEAST_SECONDS
    while rounds < _LEAST_ROUNDS or time.process_time() < until:
        for folder in (single, small, small, large, single, small):
            times[folder] = min(times[folder], cpu_of(command, folder))
        rounds += 1
    return (times[large] - times[single]) / (times[small] - times[single])


async def _ratios(
    dimension: Dimension, pool: ProcessPoolExecutor, *, one_namespace: bool
) -> dict[str, float]:
    async with AsyncExitStack() as stack:
        folders = [
            await stack.enter_async_context(prepared(dimension, size, one_namespace=one_namespace))
            for size in (1, SMALL, 10 * SMALL)
        ]
        run = asyncio.get_running_loop().run_in_executor
        return {name: await run(pool, _ratio, command, folders) for name, command in COMMANDS.items()}


def main(names: Sequence[str] = tuple(DIMENSIONS)) -> None:
    print(f"CPU for {10 * SMALL:,} applications against {SMALL}, start-up aside: {', '.join(COMMANDS)}")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for name in names:
            for layout, one_namespace in (("one namespace", True), ("many", False)):
                ratios = asyncio.run(_ratios(DIMENSIONS[name], pool, one_namespace=one_namespace))
                worst, shown = max(ratios.values()), " ".join(f"{ratio:.1f}" for ratio in ratios.values())
                against(f"{name}, {layout}: {shown}; at worst n^{math.log10(worst):.2f}", worst, at_most=13)
