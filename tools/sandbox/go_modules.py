"""Builds the programs that only the Go module proxy has: new Kubernetes releases, other controllers, and peers."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from tools.sandbox.errors import SandboxError

KARPENTER = "sigs.k8s.io/karpenter@v1.14.1"
KARPENTER_MAIN = Path(__file__).with_name("karpenter.go")
# By the name of each program: its module, its package within that, and its manifests.
PROGRAMS = {
    "rollouts-controller": (
        "github.com/argoproj/argo-rollouts@v1.10.1",
        "/cmd/rollouts-controller",
        "manifests/crds/*-crd.yaml",
    ),
    "cluster-capacity": ("sigs.k8s.io/cluster-capacity@v0.30.0", "/cmd/cluster-capacity", ""),
    "gatekeeper": ("github.com/open-policy-agent/gatekeeper/v3@v3.23.1", "", "deploy/gatekeeper.yaml"),
    "kube-linter": ("golang.stackrox.io/kube-linter@v0.6.4", "/cmd/kube-linter", ""),
}
_KUBERNETES = "k8s.io/kubernetes"
# At the version that the release itself requires.
_ETCD = "go.etcd.io/etcd/server/v3"
_PROGRAMS = ("kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubectl")


def build_kubernetes(version: str, into: Path) -> None:
    # Without these, each program calls itself v0.0.0, and takes the feature gates of no release.
    fields = {"gitVersion": f"v{version}", "gitMajor": "1", "gitMinor": version.split(".")[1]}
    stamps = [
        f"-X {package}/version.{field}={value}"
        for package in ("k8s.io/component-base", "k8s.io/client-go/pkg")
        for field, value in fields.items()
    ]
    with tempfile.TemporaryDirectory() as folder:
        _go(folder, "mod", "init", "sandbox")
        _require_kubernetes(folder, version)
        _build(folder, into, [*(f"{_KUBERNETES}/cmd/{program}" for program in _PROGRAMS), _ETCD], stamps)
    (into / "server").rename(into / "etcd")


def build_karpenter(into: Path) -> None:
    """Builds our few lines around Karpenter, and puts its CRDs beside the program."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(KARPENTER_MAIN, folder)
        _go(folder, "mod", "init", "karpenter")
        _go(folder, "mod", "edit", f"-require={KARPENTER}")
        _build(folder, into, ["."], [])
    source = _module_folder(KARPENTER)
    for definition in (*source.glob("pkg/apis/crds/karpenter.sh_*"), *source.glob("kwok/apis/crds/*")):
        shutil.copyfile(definition, into / definition.name)


def build_program(name: str, into: Path) -> None:
    """Builds one of PROGRAMS, and puts the manifests that it needs beside it."""
    module, package, manifests = PROGRAMS[name]
    source = _module_folder(module)
    # Go heeds only the main module's replacements.
    replaced = [
        f"-replace={line['Old']['Path']}={line['New']['Path']}@{line['New']['Version']}"
        for line in json.loads(_go(str(source), "mod", "edit", "-json"))["Replace"] or ()
    ]
    with tempfile.TemporaryDirectory() as folder:
        _go(folder, "mod", "init", "sandbox")
        _go(folder, "mod", "edit", f"-require={module}", *replaced)
        _build(folder, into, [module.partition("@")[0] + package], [])
    for manifest in source.glob(manifests) if manifests else ():
        shutil.copyfile(manifest, into / manifest.name)


def _module_folder(module: str) -> Path:
    """Returns where Go keeps the files of a module, which is given with its version."""
    return Path(json.loads(_go(tempfile.gettempdir(), "mod", "download", "-json", module))["Dir"])


def _require_kubernetes(folder: str, version: str) -> None:
    """Kubernetes finds its own libraries in local folders, so whoever imports it names their releases."""
    own = json.loads(_go(str(_module_folder(f"{_KUBERNETES}@v{version}")), "mod", "edit", "-json"))
    libraries = [line["Old"]["Path"] for line in own["Replace"]]
    replaced = [f"-replace={path}={path}@v0{version[1:]}" for path in libraries]
    _go(folder, "mod", "edit", f"-require={_KUBERNETES}@v{version}", *replaced)


def _build(folder: str, into: Path, packages: list[str], stamps: list[str]) -> None:
    into.mkdir(parents=True, exist_ok=True)
    flags = ["-mod=mod", "-gcflags=all=-dwarf=false", f"-ldflags=-s -w {' '.join(stamps)}"]
    _go(folder, "build", *flags, "-o", f"{into}/", *packages)


def _go(folder: str, *arguments: str) -> str:
    try:
        done = subprocess.run(
            ["go", *arguments],
            cwd=folder,
            env={"GOGC": "400"} | os.environ | {"CGO_ENABLED": "0"},
            capture_output=True,
            text=True,
        )
    except FileNotFoundError:
        raise SandboxError(
            "Kubernetes from 1.35 on, Karpenter, Argo Rollouts and the peers are built with Go 1.26"
        ) from None
    if done.returncode:
        raise SandboxError(f"go {arguments[0]} failed:\n{(done.stderr or done.stdout)[-2000:]}")
    return done.stdout
