"""The real Karpenter on its fake cloud, and the wait until it has done all that it will."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count

from tools.sandbox import objects as o
from tools.sandbox.api import Manifest, path_of
from tools.sandbox.install import installed_karpenter
from tools.sandbox.node_pools import ARCH, CAPACITY_TYPE, CATALOGUE, GPU
from tools.sandbox.rest import condition
from tools.sandbox.session import Sandbox, running
from tools.sandbox.space import SandboxNamespace

_serial = count()


def _as_sold(entry: Manifest) -> Manifest:
    """Returns a type as the fake cloud reads it. The price goes with the size, as it does within a real family."""
    price = int(entry["capacity"]["cpu"]) * (
        0.05 + (GPU in entry["capacity"]) + 0.001 * (entry["labels"][ARCH] == "arm64")
    )
    offerings = [
        {
            "Price": price * share,
            "Requirements": [
                {"key": key, "operator": "In", "values": [value]}
                for key, value in ((o.ZONE, zone), (CAPACITY_TYPE, terms))
            ],
        }
        for zone in entry["zones"]
        for terms, share in (("on-demand", 1), ("spot", 0.7))
    ]
    platform = {"architecture": entry["labels"][ARCH], "operatingSystems": ["linux"]}
    return {"name": entry["name"], "resources": entry["capacity"], "offerings": offerings} | platform


@contextmanager
def running_karpenter(*webhook_flags: str) -> Iterator[Sandbox]:
    """Starts a sandbox, and then installs Karpenter in it."""
    program = installed_karpenter()
    with running(*webhook_flags) as sandbox:
        plane = sandbox.plane
        plane.install_definitions(program.parent)
        plane.api.create(o.manifest("KWOKNodeClass", "default", {}))
        catalogue = plane.directory / "instance-types.json"
        catalogue.write_text(json.dumps(list(map(_as_sold, CATALOGUE))))
        flags = (
            "--disable-leader-election",
            "--batch-idle-duration=400ms",
            f"--instance-types-file-path={catalogue}",
        )
        plane.supervisor.start("karpenter", program, *flags, env={"KUBECONFIG": str(plane.kubeconfig)})
        yield sandbox


class KarpenterSpace(SandboxNamespace):
    """A story that has the cluster to itself, since every NodePool bears on every pod. One must be ready."""

    def __init__(self, sandbox: Sandbox) -> None:
        super().__init__(sandbox)
        # Seconds for which nothing must change while pods wait. Nothing shows that consolidation has finished.
        self.patience = 0.0
        self.operators.append(self._provisions)

    def add_pools(self, *pools: Manifest) -> None:
        self.create(*pools)
        self.until(lambda: all(self._is_judged(pool) for pool in self.list("NodePool")))

    @staticmethod
    def _is_judged(pool: Manifest) -> bool:
        is_sound = pool["spec"]["template"]["spec"]["nodeClassRef"]["name"] == "default"
        return bool(condition(pool, "Ready").get("status") == str(is_sound))

    def _provisions(self) -> bool:
        """Returns whether Karpenter has changed anything, once it has seen the cluster as it is now."""
        before, started = self._state(), time.monotonic()
        while not all(node for _, node in before[1]):
            # It records its refusals before it makes its claims, so the second pass shows that the first is over.
            for _ in range(2):
                self._await_a_pass()
                if self._state() != before:
                    break
            if self._state() != before or time.monotonic() - started >= self.patience:
                break
        self.until(
            lambda: all(
                condition(claim, "Initialized").get("status") == "True" or _is_going(claim)
                for claim in self.list("NodeClaim")
            )
        )
        if self._state() == before:
            return False
        self._await_the_scheduler()
        return True

    def _state(self) -> tuple[set[str], set[tuple[str, str]]]:
        pods = {(pod["metadata"]["name"], pod["spec"].get("nodeName", "")) for pod in self.list("Pod")}
        return {
            thing["metadata"]["name"] for kind in ("NodeClaim", "Node") for thing in self.list(kind)
        }, pods

    def _await_a_pass(self) -> None:
        name = f"marker-{next(_serial)}"
        self.api.create(o.pod(name, "marker", nodeSelector={"marker": "none"}), "default")
        refused = f"involvedObject.name={name},source=karpenter"
        self.until(lambda: self.api.list("Event", "default", fieldSelector=refused))
        self.api.delete("Pod", name, "default")

    def _await_the_scheduler(self) -> None:
        """Returns once each pending pod has been tried on the nodes that there are now, whatever its back-off."""

        def is_tried(pod: Manifest) -> bool:
            said = condition(pod, "PodScheduled").get("message", "")
            return bool(pod["spec"].get("nodeName")) or said.startswith(
                (f"0/{nodes} ", "no nodes")[not nodes]
            )

        nodes = len(self.list("Node"))
        # Past its longest back-off, the scheduler has judged that the new nodes are of no use to the pod.
        with suppress(TimeoutError):
            self.until(lambda: nodes != len(self.list("Node")) or all(map(is_tried, self.pods(None))), 30)

    def close(self) -> None:
        def is_empty() -> bool:
            left = [(kind, thing) for kind in ("NodePool", "NodeClaim", "Node") for thing in self.list(kind)]
            for kind, thing in left:
                path = path_of(kind, "", thing["metadata"]["name"])
                self.api.delete(kind, thing["metadata"]["name"])
                self.api.send(
                    "PATCH", path, {"metadata": {"finalizers": None}}, "application/merge-patch+json"
                )
            return not left

        super().close()
        self.until(is_empty)


def _is_going(claim: Manifest) -> bool:
    return "deletionTimestamp" in claim["metadata"]
