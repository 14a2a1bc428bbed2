"""How the work of each command grows with its input, along every dimension and in two layouts."""

import asyncio
import json
import math
import multiprocessing
import os
import sys
import tempfile
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import yaml
from aiohttp.test_utils import TestServer

import webhook
from tools.bench.dimensions import DIMENSIONS, Dimension, authored, next_release, running
from tools.bench.figures import against
from tools.bench.steps import steps_taken
from tools.bench.stored import lister
from tools.sandbox.api import kubeconfig
from webhook.cli.main import main as shortfall

SMALL = 100
_CLUSTER = "--kubeconfig=config --probe=never"
COMMANDS = {
    "check --offline": "check --offline -f files.yaml",
    "check": f"check -f files.yaml {_CLUSTER}",
    "audit": f"audit -A {_CLUSTER}",
    "drain --each": f"whatif drain --each=node {_CLUSTER}",
    "zone outage": f"whatif outage -l topology.kubernetes.io/zone=zone-0 {_CLUSTER}",
    "peak": f"whatif peak -A {_CLUSTER}",
    "upgrade": f"whatif upgrade -l nodepool=main {_CLUSTER}",
    "headroom": "headroom -A --kubeconfig=config",
    "report": f"report {_CLUSTER}",
    "size": "size -l nodepool=main --kubeconfig=config",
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


def steps_of(command: str, folder: Path) -> int:
    """Runs a command in this process, and returns its steps in our own code. Raises if it gave no whole answer."""

    def run() -> None:
        with suppress(SystemExit):
            shortfall([*command.split(), "-ojson"])

    os.chdir(folder)
    with Path("answer.json").open("w") as answer:
        os.dup2(answer.fileno(), 1)
        steps = steps_taken(run, within=str(Path(webhook.__file__).parent))
        sys.stdout.flush()
    assert "bug" not in str(json.loads(Path("answer.json").read_text())["notChecked"]), folder
    return steps


def _ratio(command: str, folders: Sequence[Path]) -> float:
    """Returns how many times the small input's steps the large one takes, without those for one application."""
    # The first run pays for the imports.
    _, single, small, large = (steps_of(command, folder) for folder in (folders[0], *folders))
    # Where a larger input is only a larger number, the work may not grow at all.
    return (large - single) / (small - single) if small > single else large / small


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
    # So that sets of names are walked in the same order in every run.
    os.environ["PYTHONHASHSEED"] = "0"
    print(f"Steps for {10 * SMALL:,} applications against {SMALL}, start-up aside: {', '.join(COMMANDS)}")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for name in names:
            for layout, one_namespace in (("one namespace", True), ("many", False)):
                ratios = asyncio.run(_ratios(DIMENSIONS[name], pool, one_namespace=one_namespace))
                worst, shown = max(ratios.values()), " ".join(f"{ratio:.1f}" for ratio in ratios.values())
                against(f"{name}, {layout}: {shown}; at worst n^{math.log10(worst):.2f}", worst, at_most=13)
