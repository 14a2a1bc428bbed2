"""The archive whose kubectl-shortfall needs no Python on the machine."""

import os
import platform
import tarfile
from pathlib import Path

from tools.distribution.project import PACKAGE, VERSION, run, uv

ARCHITECTURE = {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
STEM = f"{PACKAGE}_{VERSION}_linux_{ARCHITECTURE}"
# Otherwise the wheels are those for this machine's glibc, which a user's may be older than.
_WHEELS = f"{platform.machine()}-manylinux_2_28"


def environment_with(wheel: Path, python: Path, scratch: Path) -> Path:
    """Returns a new virtual environment that holds the wheel and its locked dependencies."""
    environment = scratch / "plugin"
    uv("venv", "--python", python, environment)
    install = ("pip", "install", "--python", environment, "--python-platform", _WHEELS, "--only-binary=:all:")
    uv(*install, "--require-hashes", "--requirements", "requirements.txt")
    # By name, as a path would be recorded in the package's metadata.
    uv(
        *install,
        "--no-deps",
        "--no-cache",
        "--no-index",
        "--find-links",
        wheel.parent,
        f"{PACKAGE}=={VERSION}",
    )
    return environment


def freeze(environment: Path, prefix: Path, scratch: Path) -> Path:
    """Returns the folder of the frozen program, whose Python and libraries are those under `prefix`."""
    uv("pip", "install", "--python", environment, "--group", "freeze")
    run(
        environment / "bin/pyinstaller",
        Path(__file__).with_name("launcher.py"),
        f"--name={PACKAGE}",
        # A single file would unpack itself at every run.
        "--onedir",
        # The checks are imported by name.
        "--collect-submodules=webhook",
        "--collect-data=webhook",
        # For our version and entry points, and for the dependencies' licences.
        f"--recursive-copy-metadata={PACKAGE}",
        # PyInstaller's own dependencies, and what only a Python prompt needs.
        *(f"--exclude-module={name}" for name in ("setuptools", "packaging", "readline", "tkinter")),
        *(f"--{name}path={scratch / name}" for name in ("dist", "work", "spec")),
        "--strip",
        "--log-level=ERROR",
        # PyInstaller bundles the libraries that the loader finds, which must not be this machine's.
        env=os.environ | {"LD_LIBRARY_PATH": str(prefix / "lib")},
    )
    return scratch / "dist" / PACKAGE


def pack(frozen: Path, out: Path) -> Path:
    """Returns the archive of the folder's content."""

    def anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
        entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
        entry.mode = 0o755 if entry.mode & 0o100 else 0o644
        return entry

    archive = out / f"{STEM}.tar.gz"
    # krew unpacks no links.
    with tarfile.open(archive, "w:gz", compresslevel=6, dereference=True) as tar:
        for path in sorted(frozen.iterdir()):
            tar.add(path, path.name, filter=anonymous)
    return archive
