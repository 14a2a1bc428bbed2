"""Neighbours that are giving up room.

A race would leave it to chance whether the motion is still under way at the write. So each is made slow, by
minReadySeconds or by pods that take long to stop, and `finish` then skips the wait.
"""

from contextlib import closing

from tests.accuracy.mutators import register
from tests.accuracy.scene import NODE_ROOM, QUOTAS, ROOM
from tests.sandbox import objects as o
from tests.sandbox.api import path_of
from tests.sandbox.space import Space

NAME = "neighbour"


class _Motion:
    """Creates the neighbour. `begin` starts it on its way, and `finish` lets it arrive."""

    limits, kinds = (*QUOTAS, *ROOM), ("Deployment", "StatefulSet")

    def __init__(self, scene):
        self.scene, self.dice = scene, scene.dice
        self.kind, self.space = self.dice.pick(*self.kinds), self._home()
        self.replicas = len(scene.nodes) if self.kind == "DaemonSet" else self.dice.between(2, 3)
        self.size = 1 if scene.resource == "pods" else self.dice.between(2, 3)
        # How many of its pods stay as they are, the room that it holds, and the room that it gives up.
        self.kept = 0
        self.held = self.freed = self.replicas * self.size
        self._pods, self._slow = set(), False
        self.space.create(self._manifest(scene.pod_of(self.size)))

    def _home(self):
        return self.scene.space

    def _manifest(self, pod):
        if self.kind == "Deployment":
            return o.deployment(self.replicas, NAME, surge=self.dice.pick(0, 1), unavailable=1, **pod)
        if self.kind == "DaemonSet":
            return o.daemon_set(NAME, **pod)
        return (o.job if self.kind == "Job" else o.stateful_set)(self.replicas, NAME, **pod)

    def begin(self):
        self._pods = self._present()
        self._begin()

    def under_way(self):
        return len(self._pods & self._present()) > self.kept

    def finish(self):
        self._slow = False
        for pod in self._listed():
            if "deletionTimestamp" in pod["metadata"]:
                self.space.api.delete("Pod", pod["metadata"]["name"], self.space.name, gracePeriodSeconds=0)
        self.space.until(lambda: not self.under_way())

    def _listed(self):
        return self.space.list("Pod", labelSelector=f"app={NAME}")

    def _present(self):
        return {pod["metadata"]["uid"] for pod in self._listed() if pod["status"]["phase"] == "Running"}

    def _stop_slowly(self):
        """The simulated kubelet stops a pod at once, so its reports on a terminating one are turned away."""

        def respond(request):
            terminating = "deletionTimestamp" in request["oldObject"]["metadata"]
            return {"allowed": not (self._slow and terminating), "warnings": ["slow"]}

        self._slow = True
        pods = {"apiGroups": [""], "apiVersions": ["v1"]}
        register(
            self.scene,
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

    def __init__(self, scene):
        super().__init__(scene)
        self.freed = self.held - self.replicas

    def _begin(self):
        template = {"spec": {"containers": self.scene.pod_of(1)["containers"]}}
        self.space.patch(self.kind, NAME, {"spec": {"minReadySeconds": 300, "template": template}})

    def finish(self):
        # It may stick, if the written workload takes the room that its own new pods need.
        self.space.patch(self.kind, NAME, {"spec": {"minReadySeconds": 0}})


class Shrinking(_Motion):
    def __init__(self, scene):
        super().__init__(scene)
        self.kept = self.dice.between(0, self.replicas - 1)
        self.freed = self.held - self.kept * self.size

    def _begin(self):
        self._stop_slowly()
        self.space.patch(self.kind, NAME, {"spec": {"replicas": self.kept}})


class Deleted(_Motion):
    kinds = ("Deployment", "StatefulSet", "DaemonSet", "DaemonSet")

    def _begin(self):
        self._stop_slowly()
        self.space.delete(self.kind, NAME)


class NamespaceDeleted(_Motion):
    limits = NODE_ROOM

    def _home(self):
        return self.scene.enter_context(closing(Space(self.scene.space.sandbox)))

    def _begin(self):
        self._stop_slowly()
        self.space.delete("Namespace", self.space.name)


class Finishing(_Motion):
    kinds = ("Job",)

    def _begin(self):
        """A Job is on its way to its end from the start."""

    def finish(self):
        self.space.script("complete", *self.space.names(NAME))
        super().finish()


MOTIONS = (Rolling, Rolling, Shrinking, Deleted, NamespaceDeleted, Finishing)
