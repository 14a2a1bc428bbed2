"""Puts the control plane and our other tools into the user's cache, from conda-forge or else with Go."""

import asyncio
import fcntl
import hashlib
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path

import rattler
from rattler.exceptions import GatewayError, InstallerError, SolverError

from tools.sandbox import go_modules
from tools.sandbox.errors import SandboxError

RELEASES = {"1.30": "1.30.3", "1.31": "1.31.4", "1.32": "1.32.3", "1.33": "1.33.4", "1.34": "1.34.3"}
RELEASES |= {"1.35": "1.35.12", "1.36": "1.36.8", "1.37": "1.37.3"}
NEWEST = RELEASES["1.37"]
# conda-forge has no later one.
_LAST_PACKAGED = 34
_HELM = "kubernetes-helm=4.2"


def chosen_version() -> str:
    version = (os.environ.get("KUBERNETES_VERSION") or "1.34").removeprefix("v")
    return RELEASES.get(version, version)


def installed(version: str) -> Path:
    """Returns the directory that holds the control plane's programs, after installing them if need be."""
    if re.fullmatch(r"1\.\d+\.\d+", version) and int(version.split(".")[1]) > _LAST_PACKAGED:

        def build(prefix: Path) -> None:
            asyncio.run(_install([_HELM], prefix))
            go_modules.build_kubernetes(version, prefix / "bin")

        return _cached(f"kubernetes-{version}", f"Kubernetes {version} (about 5 minutes of compiling)", build)
    specs = [
        f"kubernetes-server=={version}",
        f"kubernetes-client=={version}",
        _HELM,
        "etcd=3.4",
    ]
    return _installed(f"kubernetes-{version}", specs, f"Kubernetes {version}, etcd and Helm (about 700 MB)")


def installed_karpenter() -> Path:
    """Returns the program, which has its CRDs beside it."""
    ours = hashlib.sha256(go_modules.KARPENTER_MAIN.read_bytes()).hexdigest()[:8]
    name = f"karpenter-{go_modules.KARPENTER.partition('@')[2]}-{ours}"
    return _cached(name, "Karpenter", lambda prefix: go_modules.build_karpenter(prefix / "bin")) / "karpenter"


def installed_program(name: str) -> Path:
    """Returns one of go_modules.PROGRAMS, which has its manifests beside it."""
    version = go_modules.PROGRAMS[name][0].partition("@")[2]
    return (
        _cached(f"{name}-{version}", name, lambda prefix: go_modules.build_program(name, prefix / "bin"))
        / name
    )


def installed_prometheus() -> Path:
    return _installed("prometheus-2.34", ["prometheus=2.34"], "Prometheus") / "prometheus"


def installed_actionlint() -> Path:
    """Returns the directory that holds actionlint, and the shellcheck that it calls."""
    return _installed("actionlint-1.7", ["actionlint=1.7", "shellcheck=0.11"], "actionlint")


def installed_packagers() -> Path:
    """Returns the directory that holds Helm, and a Python whose libraries also load on an old Linux."""
    return _installed("packagers-3.11", ["python=3.11", "libstdcxx", _HELM], "Python and Helm")


def _installed(name: str, specs: list[str], what: str) -> Path:
    return _cached(name, what, lambda prefix: asyncio.run(_install(specs, prefix)))


def _cached(name: str, what: str, install: Callable[[Path], None]) -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "shortfall"
    cache.mkdir(parents=True, exist_ok=True)
    prefix = cache / name
    with (cache / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / "complete").exists():
            print(f"Installing {what} into {prefix}", file=sys.stderr)
            install(prefix)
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
