"""The manifest from which krew installs the archive."""

import hashlib
from pathlib import Path

import yaml

from tools.distribution.plugin import ARCHITECTURE
from tools.distribution.project import DESCRIPTION, PACKAGE, VERSION


def write_manifest(archive: Path, url: str) -> Path:
    """Writes the manifest beside the archive, and returns it. With no URL, krew needs `--archive`."""
    platform = {
        "selector": {"matchLabels": {"os": "linux", "arch": ARCHITECTURE}},
        "uri": f"{url.rstrip('/')}/{archive.name}" if url else archive.name,
        "sha256": hashlib.sha256(archive.read_bytes()).hexdigest(),
        "bin": PACKAGE,
    }
    manifest = {
        "apiVersion": "krew.googlecontainertools.github.com/v1alpha2",
        "kind": "Plugin",
        "metadata": {"name": "shortfall"},
        "spec": {
            "version": f"v{VERSION}",
            "shortDescription": "Forecast a drain, a scale or a rollout",
            "description": f"{DESCRIPTION}. It needs nothing in the cluster.",
            "platforms": [platform],
        },
    }
    path = archive.with_name("shortfall.yaml")
    path.write_text(yaml.safe_dump(manifest, sort_keys=False))
    return path
