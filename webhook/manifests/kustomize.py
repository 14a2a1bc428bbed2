"""The objects of a kustomization, as kubectl renders them."""

import subprocess
from pathlib import Path

from webhook.manifests.errors import ManifestError
from webhook.manifests.files import MAX_BYTES, TOO_LARGE, Manifest, parse_manifests
from webhook.manifests.folders import KUSTOMIZATIONS
from webhook.model.location import Location


def rendered(folder: str, *, enable_helm: bool = False) -> list[Manifest]:
    """Returns its objects, each located at the kustomization file. Raises ManifestError."""
    file = next((path for name in KUSTOMIZATIONS if (path := Path(folder, name)).is_file()), None)
    if file is None:
        raise ManifestError(Location(folder), "-k needs a folder that holds a kustomization.yaml")
    source = Location(str(file), 1)
    try:
        # As an absolute path, so that it can be neither a flag nor the address of a repository.
        done = subprocess.run(
            ["kubectl", "kustomize", file.parent.absolute(), *["--enable-helm"] * enable_helm],
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
    except OSError as error:
        raise ManifestError(Location(folder), f"-k needs kubectl on the PATH: {error.strerror}") from error
    if done.returncode:
        said = " ".join(done.stderr.decode(errors="replace").split()).removeprefix("error: ")
        raise ManifestError(Location(str(file)), f"kubectl kustomize failed: {said}")
    if len(done.stdout) > MAX_BYTES:
        raise ManifestError(Location(str(file)), TOO_LARGE)
    return [
        manifest._replace(source=source, rendered=True)
        for manifest in parse_manifests(done.stdout, str(file))
    ]
