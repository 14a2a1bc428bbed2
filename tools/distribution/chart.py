"""The packaged chart."""

import json
import re
import shutil
from pathlib import Path

from tools.distribution.project import CHART, VERSION, run


def package(helm: Path, image_repository: str, scratch: Path, out: Path) -> Path:
    """Returns the packaged chart, which by default pulls its image from that repository."""
    copy = shutil.copytree(CHART, scratch / CHART.name)
    values = copy / "values.yaml"
    # As text, so that `helm show values` keeps its comments.
    line = f"  repository: {json.dumps(image_repository)}"
    values.write_text(re.sub(r"(?m)^  repository: .*$", lambda _: line, values.read_text(), count=1))
    run(helm, "package", copy, "--destination", out)
    return out / f"{CHART.name}-{VERSION}.tgz"
