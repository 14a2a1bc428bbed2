"""The real Argo Rollouts controller, and the wait until it has done all that it will."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of
from tools.sandbox.install import installed_program
from tools.sandbox.processes import wait_for
from tools.sandbox.session import Sandbox, running
from tools.sandbox.space import SandboxNamespace

BLUE_GREEN = {"blueGreen": {"activeService": "web", "scaleDownDelaySeconds": 1}}
# This router needs no program of its own: the controller only writes Ingresses.
ROUTED = {
    "stableService": "web",
    "canaryService": "web-canary",
    "trafficRouting": {"nginx": {"stableIngress": "web"}},
}
_ACCOUNT = ("--as=system:serviceaccount:argo-rollouts:argo-rollouts", "--as-group=system:masters")
_PASSING, _DUE = ("observedGeneration", "conditions"), "scale-down-deadline"
_serial = count(1000)


def rollout(replicas: int, strategy: Manifest, **pod: Any) -> Manifest:
    return o.workload("Rollout", replicas, spec={"strategy": strategy}, **pod)


def routes() -> list[Manifest]:
    """Returns the Services and the Ingress that the strategies above name."""
    spec = {"selector": {"app": "web"}, "ports": [{"port": 80}], "clusterIP": "None"}
    path = {
        "path": "/",
        "pathType": "Prefix",
        "backend": {"service": {"name": "web", "port": {"number": 80}}},
    }
    ingress = o.manifest("Ingress", "web", {"rules": [{"host": "web.test", "http": {"paths": [path]}}]})
    return [o.manifest("Service", "web", spec), o.manifest("Service", "web-canary", spec), ingress]


@contextmanager
def running_argo_rollouts(*webhook_flags: str) -> Iterator[Sandbox]:
    """Starts a sandbox, and then installs Argo Rollouts in it."""
    program = installed_program("rollouts-controller")
    with running(*webhook_flags) as sandbox:
        plane = sandbox.plane
        plane.install_definitions(program.parent)
        # It would listen on every address, and goes on without a listener whose port is invalid.
        flags = ("--metricsPort=-1", "--healthzPort=-1", "--leader-elect=false", "--qps=200", "--burst=400")
        env = {"KUBECONFIG": str(plane.kubeconfig), "POD_NAMESPACE": "default"}
        plane.supervisor.start("argo-rollouts", program, *flags, *_ACCOUNT, env=env)
        idle = plane.api.create(rollout(0, {"canary": {}}), "default")
        wait_for(
            lambda: sandbox.local.metric("shortfall_objects", resource="rollouts"),
            "the watch of Rollouts",
        )
        plane.api.delete("Rollout", idle["metadata"]["name"], "default")
        yield sandbox


class RolloutSpace(SandboxNamespace):
    """A story about the Rollout `web`."""

    def __init__(self, sandbox: Sandbox) -> None:
        super().__init__(sandbox)
        self.operators.append(self._reconciles)
        self._last: object = None

    def _reconciles(self) -> bool:
        """Returns whether anything has changed since the last call, once the controller has had another pass."""
        if not self.list("Rollout"):
            return False
        poked = self.patch("Rollout", "web", {"spec": {"revisionHistoryLimit": next(_serial)}})
        generation = str(poked["metadata"]["generation"])
        self.until(lambda: int(self.status().get("observedGeneration", 0)) >= int(generation))
        status = self.status()
        assert "InvalidSpec" not in status.get("message", ""), status["message"]
        sets = self.list("ReplicaSet", labelSelector="app=web")
        sizes = {each["metadata"]["name"]: (each["spec"]["replicas"], each["status"]) for each in sets}
        before, self._last = self._last, (sizes, {k: v for k, v in status.items() if k not in _PASSING})
        # A set that is due to go is only waiting for its delay.
        due = any(each["spec"]["replicas"] and _DUE in each["metadata"]["annotations"] for each in sets)
        return due or before != self._last

    def status(self) -> Manifest:
        status: Manifest = self.get("Rollout").get("status", {})
        return status

    def promote(self) -> bool:
        """Ends the pause of a step, as `kubectl argo rollouts promote` does. Returns whether there was one."""
        if paused := bool(self.status().get("pauseConditions")):
            path, patch = path_of("Rollout", self.name, "web/status"), {"status": {"pauseConditions": None}}
            self.api.call("PATCH", path, patch, "application/merge-patch+json")
        return paused

    def finishes(self) -> bool:
        """Promotes it through every pause, and returns whether all its replicas then serve the new template."""
        self.rest()
        while self.promote():
            self.rest()
        found = self.get("Rollout")
        status = found["status"]
        counts = {status.get(name, 0) for name in ("updatedReplicas", "readyReplicas", "replicas")}
        return bool(
            status.get("stableRS") == status["currentPodHash"] and counts == {found["spec"]["replicas"]}
        )

    def close(self) -> None:
        for kind in ("Rollout", "Ingress"):
            self.api.delete(kind, namespace=self.name)
        super().close()
