"""Fetches the control plane's programs from conda-forge into the user's cache."""

import asyncio
import fcntl
import os
import sys
from pathlib import Path

import rattler
from rattler.exceptions import GatewayError, InstallerError, SolverError

RELEASES = {"1.30": "1.30.3", "1.31": "1.31.4", "1.32": "1.32.3", "1.33": "1.33.4", "1.34": "1.34.3"}


class SandboxError(Exception):
    pass


def chosen_version() -> str:
    version = (os.environ.get("KUBERNETES_VERSION") or "1.34").removeprefix("v")
    return RELEASES.get(version, version)


def installed(version: str) -> Path:
    """Returns the directory that holds the programs, after installing them if need be."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "shortfall"
    cache.mkdir(parents=True, exist_ok=True)
    prefix = cache / f"kubernetes-{version}"
    with (cache / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / "complete").exists():
            print(
                f"Installing Kubernetes {version}, etcd and Helm (about 700 MB) into {prefix}",
                file=sys.stderr,
            )
            asyncio.run(_install(version, prefix))
            (prefix / "complete").touch()
    return prefix / "bin"


async def _install(version: str, prefix: Path) -> None:
    specs = [
        f"kubernetes-server=={version}",
        f"kubernetes-client=={version}",
        "kubernetes-helm=4.2",
        "etcd=3.4",
    ]
    try:
        records = await rattler.solve(
            ["conda-forge"], specs, virtual_packages=rattler.VirtualPackage.detect()
        )
        await rattler.install(records, prefix, show_progress=True)
    except SolverError as error:
        raise SandboxError(
            f"conda-forge has no Kubernetes {version} control plane for {rattler.Subdir.current()}. "
            f"The sandbox is known to run on linux-64, with KUBERNETES_VERSION one of {', '.join(RELEASES)}."
        ) from error
    except (GatewayError, InstallerError) as error:
        raise SandboxError(f"cannot install from conda-forge: {error}") from error
