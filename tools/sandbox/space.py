"""A namespace to play one story in, with whatever cluster-wide objects the story makes."""

import builtins
import json
import os
import re
import subprocess
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import Literal, overload

import urllib3
import yaml

from tools.sandbox import objects
from tools.sandbox.api import Manifest, path_of
from tools.sandbox.processes import SHORTFALL, T, wait_for
from tools.sandbox.rest import State, come_to_rest, condition, is_active, is_held, is_ready, release
from tools.sandbox.session import Sandbox

CLUSTER_WIDE = (
    *("Node", "PriorityClass", "RuntimeClass", "StorageClass", "CSIDriver", "CSINode", "PersistentVolume"),
    *("MutatingWebhookConfiguration", "ValidatingWebhookConfiguration", "CustomResourceDefinition"),
    *("MutatingAdmissionPolicy", "MutatingAdmissionPolicyBinding", "DeviceClass", "ResourceSlice"),
    *("ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding", "ClusterRole", "ClusterRoleBinding"),
    *("NodePool", "NodeClaim", "KWOKNodeClass"),
)
# Owners before what they own.
_SWEPT = (
    *(
        "HorizontalPodAutoscaler",
        "PodDisruptionBudget",
        "CronJob",
        "Job",
        "DaemonSet",
        "Deployment",
        "StatefulSet",
    ),
    *("ReplicaSet", "Pod", "PersistentVolumeClaim", "ResourceQuota", "LimitRange"),
)
_serial = count(1)


class SandboxNamespace:
    def __init__(self, sandbox: Sandbox, name: str | None = None) -> None:
        self.sandbox, self.api = sandbox, sandbox.plane.api
        self.name = name or f"space-{next(_serial)}"
        # The nodes that the story has made unreachable.
        self.lost: set[str] = set()
        # What the last `kubectl drain` to end had printed.
        self.drain_output = ""
        # Each does what an operator would do now, and returns whether there was anything.
        self.operators: list[Callable[[], bool]] = []
        self._cluster_wide: list[tuple[str, str]] = []
        self.api.create(objects.manifest("Namespace", self.name))
        wait_for(lambda: self.list("ServiceAccount"), "the default ServiceAccount")

    def _scope(self, kind: str) -> str:
        return "" if kind in (*CLUSTER_WIDE, "Namespace") else self.name

    @overload
    def create(self, first: Manifest, /, *manifests: Manifest) -> Manifest: ...
    @overload
    def create(self, *manifests: Manifest) -> Manifest | None: ...
    def create(self, *manifests: Manifest) -> Manifest | None:
        """Creates each, and returns the last one as stored."""
        stored = None
        for manifest in manifests:
            kind = manifest["kind"]
            stored = self.api.create(manifest, self._scope(kind))
            if kind in CLUSTER_WIDE:
                self._cluster_wide.append((kind, manifest["metadata"]["name"]))
            elif kind == "ResourceQuota":
                self._await_usage(manifest["metadata"]["name"])
        return stored

    def _await_usage(self, quota: str) -> None:
        wait_for(lambda: self.get("ResourceQuota", quota)["status"].get("used"), "the quota's status")

    def given(self, *manifests: Manifest) -> None:
        """Creates each in turn, and lets the workloads among them come to rest before the next."""
        for manifest in manifests:
            self.create(manifest)
            if "template" in manifest.get("spec", {}) or manifest["kind"] == "Pod":
                self.rest()

    def get(self, kind: str, name: str = "web") -> Manifest:
        return self.api.get(kind, name, self._scope(kind))

    def list(self, kind: str, **query: str) -> builtins.list[Manifest]:
        return self.api.list(kind, self._scope(kind), **query)

    def patch(self, kind: str, name: str, body: Manifest) -> Manifest:
        stored = self.api.patch(kind, name, body, self._scope(kind))
        if kind == "Node" and "spec" in body and not _is_tainted_as_cordoned(stored):
            self.await_cordon_taint(name)
        return stored

    def await_cordon_taint(self, name: str) -> None:
        """Returns once the node controller has added or lifted the taint that goes with a cordon."""
        self.until(lambda: _is_tainted_as_cordoned(self.get("Node", name)))

    def delete(self, kind: str, name: str) -> None:
        self.api.delete(kind, name, self._scope(kind))

    def kubectl(
        self, *arguments: object, manifests: Sequence[Manifest] = (), check: bool = True
    ) -> subprocess.CompletedProcess[str]:
        stdin = "\n".join(map(json.dumps, manifests))
        files = ("-f", "-") if manifests else ()
        return self.sandbox.plane.run(
            "kubectl", f"--namespace={self.name}", *arguments, *files, stdin=stdin, check=check
        )

    def shortfall(
        self, command: str, *more: str, manifests: Sequence[Manifest] = (), kubeconfig: Path | None = None
    ) -> subprocess.CompletedProcess[str]:
        """Runs a command as a kubectl plugin, which is how people run it."""
        plane = self.sandbox.plane
        environment = plane.environment | {"PATH": f"{SHORTFALL.parent}:{os.environ['PATH']}"}
        files = ("-f", "-") if manifests else ()
        return subprocess.run(
            [str(plane.programs / "kubectl"), "shortfall", *command.split(), *more, *files]
            + ([f"--kubeconfig={kubeconfig}"] if kubeconfig else ["-n", self.name]),
            input=yaml.safe_dump_all(manifests),
            env=environment,
            capture_output=True,
            text=True,
            timeout=120,
        )

    def warnings(self, method: str, path: str, body: Manifest | None, **query: str) -> builtins.list[str]:
        """Writes once the index is current, and returns the warnings that came back."""
        self.sandbox.webhook.catch_up()
        content_type = "application/merge-patch+json" if method == "PATCH" else "application/json"
        response = self.api.send(method, path, body, content_type, **query)
        assert response.status < 400, response.data
        return warnings_in(response)

    def until(self, holds: Callable[[], T | Literal[False] | None], timeout: float = 60) -> T:
        return wait_for(
            holds, lambda: f"{holds.__code__.co_filename}:{holds.__code__.co_firstlineno}", timeout
        )

    def rest(self) -> None:
        come_to_rest(self.api, self.name, self.lost)
        while sum(reconcile() for reconcile in self.operators):
            come_to_rest(self.api, self.name, self.lost)

    def settle(self) -> None:
        """Waits as `rest` does, but makes no controller try again. That will do while a cluster is built."""
        State(self.api, self.name, self.lost).settle()

    def pods(self, app: str | None = "web") -> builtins.list[Manifest]:
        """Returns the active pods, sorted by name."""
        pods = self.list("Pod", labelSelector=f"app={app}" if app else "")
        return sorted(filter(is_active, pods), key=lambda pod: pod["metadata"]["name"])

    def names(self, app: str | None = "web") -> builtins.list[str]:
        return [pod["metadata"]["name"] for pod in self.pods(app)]

    def outcome(self, app: str | None = "web") -> tuple[int, int]:
        """Returns how many pods exist and how many are ready, once the controllers have finished."""
        self.rest()
        pods = self.pods(app)
        return len(pods), sum(map(is_ready, pods))

    def sizes(self, app: str = "web") -> dict[int, int]:
        """Returns the sizes of the ReplicaSets at rest, by revision."""
        self.rest()
        sets = self.list("ReplicaSet", labelSelector=f"app={app}")
        revision = "deployment.kubernetes.io/revision"
        return dict(
            sorted((int(s["metadata"]["annotations"][revision]), s["spec"]["replicas"]) for s in sets)
        )

    def script(self, behaviour: str, *names: str) -> None:
        """Tells the simulated kubelet what these live pods do from now on."""
        for name in names:
            self.patch("Pod", name, {"metadata": {"annotations": {"sandbox/behaviour": behaviour}}})

    def cordon(self, *names: str, on: bool = True) -> None:
        for name in names or [node["metadata"]["name"] for node in self.list("Node")]:
            self.patch("Node", name, {"spec": {"unschedulable": on}})

    def eviction(self, name: str, *, dry_run: bool = False) -> int:
        body = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}}
        query = {"dryRun": "All"} if dry_run else {}
        return self.api.send("POST", path_of("Pod", self.name, f"{name}/eviction"), body, **query).status

    def recount_budgets(self) -> builtins.list[Manifest]:
        """Returns the budgets, freshly counted. Only a change to a budget or a pod makes the controller count."""

        def counted(name: str) -> Manifest | None:
            budget = self.get("PodDisruptionBudget", name)
            return None if condition(budget, "DisruptionAllowed").get("reason") in (None, "Stale") else budget

        budgets = []
        for budget in self.list("PodDisruptionBudget"):
            name = budget["metadata"]["name"]
            stale = condition(wait_for(partial(counted, name), "a status"), "DisruptionAllowed")
            status = {"conditions": [stale | {"reason": "Stale", "status": "Unknown"}], "expectedPods": 9999}
            self.patch("PodDisruptionBudget", f"{name}/status", {"status": status})
            budgets.append(wait_for(partial(counted, name), f"budget {name} to be counted"))
        return budgets

    def events(self, **fields: str) -> builtins.list[Manifest]:
        selector = ",".join(
            f"{key}={value}" for key, value in {"reportingComponent": "shortfall", **fields}.items()
        )
        return self.list("Event", fieldSelector=selector)

    def close(self) -> None:
        """Removes what the story made. The namespace controller would keep the control plane busy for seconds."""

        def swept() -> bool:
            left = [kind for kind in _SWEPT if self.list(kind)]
            for kind in left:
                self.api.delete(kind, namespace=self.name, gracePeriodSeconds="0")
            for pod in filter(is_held, self.list("Pod")) if "Pod" in left else ():
                release(self.api, pod)
            return not left

        wait_for(swept, f"{self.name} to empty")
        # Or else their volumes would stay attached for six minutes after the nodes have gone.
        for name in (name for kind, name in self._cluster_wide if kind == "CSINode"):
            unused = {"status": {"volumesInUse": None}}
            self.api.send(
                "PATCH", path_of("Node", "", f"{name}/status"), unused, "application/merge-patch+json"
            )
        self.api.delete("Namespace", self.name)
        self.api.delete("ServiceAccount", namespace=self.name)
        self.api.send(
            "PUT",
            path_of("Namespace", "", f"{self.name}/finalize"),
            objects.manifest("Namespace", self.name, {}),
        )
        for kind, name in reversed(self._cluster_wide):
            self._remove_cluster_wide(kind, name)

    def _remove_cluster_wide(self, kind: str, name: str) -> None:
        self.api.delete(kind, name)
        wait_for(lambda: self.api.send("GET", path_of(kind, "", name)).status == 404, name)


def _is_tainted_as_cordoned(node: Manifest) -> bool:
    """Returns whether the node has the taint of a cordon if, and only if, it is cordoned."""
    tainted = any(
        taint["key"] == "node.kubernetes.io/unschedulable" for taint in node["spec"].get("taints", [])
    )
    return tainted == bool(node["spec"].get("unschedulable"))


def ours(warnings: Iterable[str]) -> list[str]:
    return [line for line in warnings if re.search(r" \[[a-z-]+\]$|^and \d+ more$", line)]


def warnings_in(response: urllib3.BaseHTTPResponse) -> list[str]:
    return ours(json.loads(header.removeprefix("299 - ")) for header in response.headers.getlist("Warning"))
