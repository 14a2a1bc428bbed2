"""Fetches the control plane's programs, and our other tools, from conda-forge into the user's cache."""

import asyncio
import fcntl
import os
import sys
from pathlib import Path

import rattler
from rattler.exceptions import GatewayError, InstallerError, SolverError

RELEASES = {"1.30": "1.30.3", "1.31": "1.31.4", "1.32": "1.32.3", "1.33": "1.33.4", "1.34": "1.34.3"}
_HELM = "kubernetes-helm=4.2"


class SandboxError(Exception):
    pass


def chosen_version() -> str:
    version = (os.environ.get("KUBERNETES_VERSION") or "1.34").removeprefix("v")
    return RELEASES.get(version, version)


def installed(version: str) -> Path:
    """Returns the directory that holds the control plane's programs, after installing them if need be."""
    specs = [
        f"kubernetes-server=={version}",
        f"kubernetes-client=={version}",
        _HELM,
        "etcd=3.4",
    ]
    return _installed(f"kubernetes-{version}", specs, f"Kubernetes {version}, etcd and Helm (about 700 MB)")


def installed_prometheus() -> Path:
    return _installed("prometheus-2.34", ["prometheus=2.34"], "Prometheus") / "prometheus"


def installed_actionlint() -> Path:
    """Returns the directory that holds actionlint, and the shellcheck that it calls."""
    return _installed("actionlint-1.7", ["actionlint=1.7", "shellcheck=0.11"], "actionlint")


def installed_packagers() -> Path:
    """Returns the directory that holds Helm, and a Python whose libraries also load on an old Linux."""
    return _installed("packagers-3.11", ["python=3.11", "libstdcxx", _HELM], "Python and Helm")


def _installed(name: str, specs: list[str], what: str) -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "shortfall"
    cache.mkdir(parents=True, exist_ok=True)
    prefix = cache / name
    with (cache / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / "complete").exists():
            print(f"Installing {what} into {prefix}", file=sys.stderr)
            asyncio.run(_install(specs, prefix))
            (prefix / "complete").touch()
    return prefix / "bin"


async def _install(specs: list[str], prefix: Path) -> None:
    try:
        records = await rattler.solve(
            ["conda-forge"], specs, virtual_packages=rattler.VirtualPackage.detect()
        )
        await rattler.install(records, prefix, show_progress=True)
    except SolverError as error:
        raise SandboxError(
            f"conda-forge has no {specs[0]} for {rattler.Subdir.current()}. "
            f"The sandbox is known to run on linux-64, with KUBERNETES_VERSION one of {', '.join(RELEASES)}."
        ) from error
    except (GatewayError, InstallerError) as error:
        raise SandboxError(f"cannot install from conda-forge: {error}") from error
