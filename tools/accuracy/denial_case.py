"""One write to a workload named `web`, in a cluster that is made just too small for it, or just large enough.

Sizes are in units of the workload's own pod. They only aim a case: the controllers decide its outcome.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

from tools.accuracy.case import Case
from tools.accuracy.generate import TAINT, CaseGenerator
from tools.sandbox import objects as o
from tools.sandbox.api import Client, Manifest, path_of
from tools.sandbox.control_plane import ControlPlane
from tools.sandbox.space import SandboxNamespace

QUOTAS = ("quota pods", "quota cpu", "quota memory")
NODE_ROOM = ("node pods", "node cpu", "node memory")
# These limit how many pods fit. The obstacles keep out every new pod.
ROOM = QUOTAS + NODE_ROOM
OBSTACLES = ("taint", "selector", "limit range", "no request")
POLICY = "{mode: deny, exempt: {users: [admin]}}"
_SUFFIXES = {"cpu": "m", "memory": "Mi", "pods": ""}


class Tool(NamedTuple):
    """How a client names itself. Without a manager, the API server takes one from the user agent."""

    agent: str = "kubectl"
    manager: str | None = None


class Writer(Client):
    def __init__(self, plane: ControlPlane, user: str, tool: Tool) -> None:
        super().__init__(plane.api.url, plane.pki / "ca.crt", plane.api.token)
        self._query = f"?fieldManager={tool.manager}" if tool.manager else ""
        self._headers = {
            "Authorization": f"Bearer {self.token}",
            "User-Agent": f"{tool.agent}/v0.0.0 (linux/amd64)",
            "Impersonate-User": user,
            "Impersonate-Group": "system:masters",
        }

    def write(self, method: str, path: str, body: Manifest) -> str | None:
        """Returns the message if a webhook refuses it."""
        content = "application/merge-patch+json" if method == "PATCH" else "application/json"
        with self._pool as pool:
            response = pool.request(
                method,
                self.url + path + self._query,
                body=json.dumps(body),
                headers=self._headers | {"Content-Type": content},
            )
        if response.status < 400:
            return None
        message: str = response.json()["message"]
        assert "denied the request" in message, message
        return message


class DenialCase(Case):
    def __init__(self, space: SandboxNamespace, generator: CaseGenerator) -> None:
        super().__init__(space, generator)
        self.tool = Tool()
        # For the report of a case that went wrong.
        self.notes: dict[str, object] = {}
        self._quota: int | None = None
        self.unit = {
            "cpu": generator.pick(100, 200, 250, 500),
            "memory": generator.pick(64, 128, 300, 512),
            "pods": 1,
        }
        self.nodes = [f"{generator.pool}-{number}" for number in range(generator.between(1, 3))]
        labels = {"pool": generator.pool, "disk": "ssd"}
        space.create(*(o.node(name, cpu=64, memory="256Gi", labels=labels) for name in self.nodes))

    def plan(
        self,
        limits: Sequence[str],
        *,
        changes: Sequence[str] = ("scale-up", "scale-up", "create", "rollout"),
        live: bool = False,
        grows: bool = True,
    ) -> None:
        """Picks the write and its limit. `need` is the spare room that the write takes."""
        generator = self.generator
        self.limit, self.change = generator.pick(*limits), generator.pick(*changes)
        self.resource = self.limit.split()[1] if self.limit in ROOM else ""
        self.kind, self.growth = generator.pick("Deployment", "Deployment", "StatefulSet"), 1
        self.options: Manifest = {}
        if self.change == "rollout":
            self._plan_rollout(grows and self.resource in ("cpu", "memory"))
        else:
            self.start = 0 if self.change == "create" else generator.between(int(live), 3)
            self.need = generator.between(1, 4)
            self.wanted = self.start + self.need
        if self.kind == "StatefulSet":
            self.options = {"parallel": generator.chance(0.5)}
        self.pod = self.pod_of(1)
        self.pod["nodeSelector"]["disk"] = "ssd"
        if self.limit == "no request":
            self.pod["containers"] = [o.container()]
        elif self.limit in ROOM and generator.chance(0.25):
            self.pod["containers"] = [o.container()]
            self.space.create(o.limit_range("defaults", defaultRequest=self.amounts(1)))
        self.notes |= {"limit": self.limit, "change": f"{self.change} of a {self.kind}"}

    def _plan_rollout(self, may_grow: bool) -> None:
        generator = self.generator
        self.start = self.wanted = generator.between(1, 3)
        self.growth = 2 if may_grow and generator.chance(0.6) else 1
        # Pods of the same size lack room only where the new one must come before an old one goes.
        must_surge = self.limit in ROOM and self.growth == 1
        if must_surge:
            self.kind = "Deployment"
        surges = must_surge or (self.kind == "Deployment" and generator.chance(0.5))
        self.options = {"surge": int(surges), "unavailable": int(not surges)}
        self.need = self.start * (self.growth - 1) + surges
        self.notes |= {"growth": self.growth, "surges": surges}

    def want_more(self, replicas: int) -> None:
        if self.change != "rollout":
            self.wanted += replicas
            self.need += replicas

    def amounts(self, size: float) -> dict[str, str]:
        return {name: f"{int(size * self.unit[name])}{_SUFFIXES[name]}" for name in ("cpu", "memory")}

    def resources(self, size: float) -> Manifest:
        sides = ("requests", "limits") if self.limit == "limit range" else ("requests",)
        return {side: self.amounts(size) for side in sides}

    def pod_of(self, size: float) -> Manifest:
        return {
            "nodeSelector": {"pool": self.generator.pool},
            "containers": [o.container(**self.resources(size))],
            "terminationGracePeriodSeconds": 300,
        }

    def web(self, replicas: int, metadata: Manifest | None = None) -> Manifest:
        make = o.deployment if self.kind == "Deployment" else o.stateful_set
        return make(replicas, metadata=metadata, **self.options, **self.pod)

    def force(self, method: str, path: str, body: Manifest) -> None:
        """Writes as a user that the policy exempts."""
        refusal = Writer(self.space.sandbox.plane, "admin", self.tool).write(method, path, body)
        assert not refusal, refusal

    def deploy(self, metadata: Manifest | None = None) -> None:
        """Creates the workload as it is before the write, and waits for all its replicas."""
        if self.change != "create":
            self.force("POST", path_of(self.kind, self.space.name), self.web(self.start, metadata))
        self.space.rest()
        assert self.change == "create" or self._has(self.start)

    def add_bystanders(self) -> None:
        for name in ("api", "db")[: self.generator.pick(0, 0, 1, 2)]:
            make = self.generator.pick(o.deployment, o.stateful_set)
            self.space.create(
                make(self.generator.between(1, 2), name, **self.pod_of(self.generator.between(1, 3)))
            )

    def constrain(self, *, short: bool, size: float = 1) -> None:
        """Sets the limit. `size` is that of a new pod as it leaves admission."""
        if self.limit in OBSTACLES:
            self._obstruct(short)
        else:
            generator = self.generator
            self.leave_room(
                generator.between(0, self.need - 1) if short else self.need + generator.pick(0, 0, 1), size
            )

    def leave_room(self, slots: int, size: float = 1) -> None:
        """Lowers the limit to what is used, that many pods more, and sometimes a part of one."""
        generator, name = self.generator, self.resource
        slot = 1 if name == "pods" else int(size * self.unit[name])
        self.notes["spare"] = slots

        def total(pods: list[Manifest], more: int) -> str:
            used = sum(_amount(pod, name) for pod in pods)
            return f"{used + more * slot + generator.pick(0, slot // 2)}{_SUFFIXES[name]}"

        if self.limit in QUOTAS:
            key = name if name == "pods" else generator.pick(name, f"requests.{name}")
            hard = total(self.space.pods(None), slots)
            self._quota = int(hard.removesuffix(_SUFFIXES[name]))
            self.space.create(o.quota({key: hard}))
            return
        homes = [generator.pick(*self.nodes) for _ in range(slots)]
        for node in self.nodes:
            pods = self.space.api.list("Pod", fieldSelector=f"spec.nodeName={node}")
            status = {"allocatable": {name: total(pods, homes.count(node))}}
            self.space.patch("Node", f"{node}/status", {"status": status})

    def _obstruct(self, wholly: bool) -> None:
        space = self.space
        self.notes["obstructed"] = wholly
        if self.limit == "limit range":
            space.create(o.limit_range(max=self.amounts(0.75 if wholly else self.generator.pick(1, 2))))
        elif self.limit == "no request":
            if not wholly:
                space.create(o.limit_range(defaultRequest=self.amounts(1)))
            space.create(o.quota({"requests.cpu": 64}))
        else:
            change = (
                {"spec": {"taints": [TAINT]}}
                if self.limit == "taint"
                else {"metadata": {"labels": {"disk": "hdd"}}}
            )
            for node in self.nodes[0 if wholly else 1 :]:
                space.patch("Node", node, change)

    def write(self, metadata: Manifest | None = None) -> None:
        """Makes the write as an ordinary user, and forces it through if it is refused."""
        namespace = self.space.name
        if self.change == "create":
            request = "POST", path_of(self.kind, namespace), self.web(self.wanted, metadata)
        elif self.change == "scale-up":
            target = "web" if metadata else self.generator.pick("web", "web/scale")
            request = "PATCH", path_of(self.kind, namespace, target), {"spec": {"replicas": self.wanted}}
        else:
            [container] = (self.pod if self.growth == 1 else self.pod_of(self.growth))["containers"]
            template = {"spec": {"containers": [container | {"image": "nginx:2"}]}}
            request = "PATCH", path_of(self.kind, namespace, "web"), {"spec": {"template": template}}
        self.space.sandbox.webhook.catch_up()
        self.refusal = Writer(self.space.sandbox.plane, "alice", self.tool).write(*request)
        if self.refusal:
            self.force(*request)

    def fell_short(self) -> bool:
        """Returns whether, at rest, the workload lacks some of its replicas on the new template."""
        self.space.rest()
        # A recount of a quota can miss a pod that is being admitted, and so let one pod too many through.
        while self._quota is not None and self._used() > self._quota:
            newest = max(self.space.pods(), key=lambda pod: pod["metadata"]["creationTimestamp"])
            self.space.delete("Pod", newest["metadata"]["name"])
            self.notes["quota overshot"] = True
            self.space.rest()
        return not self._has(self.wanted)

    def _used(self) -> int:
        return sum(_amount(pod, self.resource) for pod in self.space.pods(None))

    def _has(self, replicas: int) -> bool:
        status = self.space.get(self.kind)["status"]
        counts = [status.get(name, 0) for name in ("replicas", "updatedReplicas", "readyReplicas")]
        self.notes |= {"from": self.start, "to": self.wanted, "pods, updated, ready": counts}
        return counts == [replicas] * 3


def _amount(pod: Manifest, resource: str) -> int:
    """Returns what the pod requests, in the unit of `_SUFFIXES`."""
    if resource == "pods":
        return 1
    total = 0
    for container in pod["spec"]["containers"]:
        text = container["resources"]["requests"][resource]
        number = text.rstrip("mMGi")
        total += int(number) * {"m": 1, "": 1000, "Mi": 1, "Gi": 1024}[text.removeprefix(number)]
    return total
