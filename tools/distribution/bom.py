"""The archive's bill of materials, in CycloneDX. The image holds the same Python packages."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tools.distribution.plugin import STEM
from tools.distribution.project import PACKAGE, VERSION, run, uv

Json = dict[str, Any]


def of_environment(environment: Path, scratch: Path) -> Json:
    """Returns the bill of the Python packages in a virtual environment."""
    tool, file = scratch / "bom", scratch / "bom.json"
    uv("venv", "--python", sys.executable, tool)
    uv("pip", "install", "--python", tool, "--group", "bom")
    options = ("--pyproject=pyproject.toml", "--output-reproducible", f"--output-file={file}")
    run(tool / "bin/cyclonedx-py", "environment", *options, environment)
    bill: Json = json.loads(file.read_text())
    return bill


def write(packages: Json, frozen: Path, prefix: Path, out: Path) -> Path:
    """Writes the bill with the interpreter and its libraries added, and returns the file."""
    ours = packages["metadata"]["component"] | {"name": PACKAGE, "version": VERSION}
    bill = packages | {
        "metadata": packages["metadata"] | {"component": ours},
        "components": [*packages["components"], *_native_components(frozen, prefix)],
    }
    path = out / f"{STEM}.cdx.json"
    path.write_text(json.dumps(bill, indent=2) + "\n")
    return path


def _native_components(frozen: Path, prefix: Path) -> Iterator[Json]:
    """Yields each conda package from which the frozen program took a library."""
    bundled = {path.name for path in frozen.rglob("*.so*")}
    for file in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(file.read_text())
        if any(Path(name).name in bundled for name in package["files"]):
            name, version = package["name"], package["version"]
            yield {
                "type": "library",
                "name": name,
                "version": version,
                "purl": f"pkg:conda/{name}@{version}?build={package['build']}&channel=conda-forge",
                "licenses": [{"license": {"name": package["license"]}}],
            }
