"""What every part of a release needs: the checkout, its version, and a way to run a tool."""

import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
CHART = ROOT / "charts/shortfall"
_METADATA = yaml.safe_load((CHART / "Chart.yaml").read_text())
VERSION: str = _METADATA["version"]
DESCRIPTION: str = _METADATA["description"]
PACKAGE = "kubectl-shortfall"


def run(*command: Path | str, env: Mapping[str, str] | None = None) -> None:
    """Runs a tool in the checkout, and shows only what it says on standard error."""
    subprocess.run(list(map(str, command)), cwd=ROOT, env=env, stdout=subprocess.DEVNULL, check=True)


def uv(*arguments: Path | str) -> None:
    run(sys.executable, "-m", "uv", "--quiet", *arguments)
