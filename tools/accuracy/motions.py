"""Neighbours that are giving up room.

A race would leave it to chance whether the motion is still under way at the write. So each is made slow, by
minReadySeconds or by pods that take long to stop, and `finish` then skips the wait.
"""

from abc import ABC, abstractmethod
from contextlib import closing

from tools.accuracy.denial_case import NODE_ROOM, QUOTAS, ROOM, DenialCase
from tools.accuracy.mutators import register
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of
from tools.sandbox.space import SandboxNamespace

NAME = "neighbour"


class _Motion(ABC):
    """Creates the neighbour. `begin` starts it on its way, and `finish` lets it arrive."""

    limits: tuple[str, ...] = (*QUOTAS, *ROOM)
    kinds: tuple[str, ...] = ("Deployment", "StatefulSet")

    def __init__(self, case: DenialCase) -> None:
        self.case, self.generator = case, case.generator
        self.kind, self.space = self.generator.pick(*self.kinds), self._home()
        self.replicas = len(case.nodes) if self.kind == "DaemonSet" else self.generator.between(2, 3)
        self.size = 1 if case.resource == "pods" else self.generator.between(2, 3)
        # How many of its pods stay as they are, the room that it holds, and the room that it gives up.
        self.kept = 0
        self.held = self.freed = self.replicas * self.size
        self._pods: set[str] = set()
        self._slow = False
        self.space.create(self._manifest(case.pod_of(self.size)))

    def _home(self) -> SandboxNamespace:
        return self.case.space

    def _manifest(self, pod: Manifest) -> Manifest:
        if self.kind == "Deployment":
            return o.deployment(self.replicas, NAME, surge=self.generator.pick(0, 1), unavailable=1, **pod)
        if self.kind == "DaemonSet":
            return o.daemon_set(NAME, **pod)
        return (o.job if self.kind == "Job" else o.stateful_set)(self.replicas, NAME, **pod)

    def begin(self) -> None:
        self._pods = self._present()
        self._begin()

    @abstractmethod
    def _begin(self) -> None: ...

    def under_way(self) -> bool:
        return len(self._pods & self._present()) > self.kept

    def finish(self) -> None:
        self._slow = False
        for pod in self._listed():
            if "deletionTimestamp" in pod["metadata"]:
                self.space.api.delete("Pod", pod["metadata"]["name"], self.space.name, gracePeriodSeconds="0")
        self.space.until(lambda: not self.under_way())

    def _listed(self) -> list[Manifest]:
        return self.space.list("Pod", labelSelector=f"app={NAME}")

    def _present(self) -> set[str]:
        return {pod["metadata"]["uid"] for pod in self._listed() if pod["status"]["phase"] == "Running"}

    def _stop_slowly(self) -> None:
        """Turns away the simulated kubelet's reports on a terminating pod, which it would stop at once."""

        def respond(request: Manifest) -> Manifest:
            terminating = "deletionTimestamp" in request["oldObject"]["metadata"]
            return {"allowed": not (self._slow and terminating), "warnings": ["slow"]}

        self._slow = True
        pods = {"apiGroups": [""], "apiVersions": ["v1"]}
        register(
            self.case,
            "ValidatingWebhookConfiguration",
            respond,
            rules=[
                pods | {"operations": ["UPDATE"], "resources": ["pods/status"]},
                pods | {"operations": ["DELETE"], "resources": ["pods"]},
            ],
            namespaceSelector={"matchLabels": {"kubernetes.io/metadata.name": self.space.name}},
            objectSelector=o.selector(NAME),
            failurePolicy="Ignore",
        )
        path = path_of("Pod", self.space.name, self.space.names(NAME)[0])
        self.space.until(lambda: "Warning" in self.space.api.send("DELETE", path, dryRun="All").headers)


class Rolling(_Motion):
    limits = tuple(limit for limit in _Motion.limits if not limit.endswith("pods"))

    def __init__(self, case: DenialCase) -> None:
        super().__init__(case)
        self.freed = self.held - self.replicas

    def _begin(self) -> None:
        template = {"spec": {"containers": self.case.pod_of(1)["containers"]}}
        self.space.patch(self.kind, NAME, {"spec": {"minReadySeconds": 300, "template": template}})

    def finish(self) -> None:
        # It may stick, if the written workload takes the room that its own new pods need.
        self.space.patch(self.kind, NAME, {"spec": {"minReadySeconds": 0}})


class Shrinking(_Motion):
    def __init__(self, case: DenialCase) -> None:
        super().__init__(case)
        self.kept = self.generator.between(0, self.replicas - 1)
        self.freed = self.held - self.kept * self.size

    def _begin(self) -> None:
        self._stop_slowly()
        self.space.patch(self.kind, NAME, {"spec": {"replicas": self.kept}})


class Deleted(_Motion):
    kinds = ("Deployment", "StatefulSet", "DaemonSet", "DaemonSet")

    def _begin(self) -> None:
        self._stop_slowly()
        self.space.delete(self.kind, NAME)


class NamespaceDeleted(_Motion):
    limits = NODE_ROOM

    def _home(self) -> SandboxNamespace:
        return self.case.enter_context(closing(SandboxNamespace(self.case.space.sandbox)))

    def _begin(self) -> None:
        self._stop_slowly()
        self.space.delete("Namespace", self.space.name)


class Finishing(_Motion):
    kinds = ("Job",)

    def _begin(self) -> None:
        """Does nothing, as a Job is on its way to its end from the start."""

    def finish(self) -> None:
        self.space.script("complete", *self.space.names(NAME))
        super().finish()


MOTIONS: tuple[type[_Motion], ...] = (Rolling, Rolling, Shrinking, Deleted, NamespaceDeleted, Finishing)
