"""Real drains, upgrades and outages, each played to its end."""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from copy import deepcopy
from datetime import datetime
from itertools import count

from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from tools.sandbox.rest import condition, is_active, is_ready, is_refused
from tools.sandbox.space import SandboxNamespace, ours

OK, DEGRADES, BLOCKS = "ok", "degrades", "blocks"
CORDON = {"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"}
UNREACHABLE = "node.kubernetes.io/unreachable"
# In place of the default of 300 s, for pods in an outage.
SHORT_WAIT: Manifest = {
    "terminationGracePeriodSeconds": 1,
    "tolerations": [
        {"key": UNREACHABLE, "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 1}
    ],
}
_serial = count()


class Drain:
    """A `kubectl drain` that is running. It has no timeout, as by default."""

    def __init__(self, space: SandboxNamespace, nodes: Sequence[str], *flags: str) -> None:
        plane, self._space, self._nodes = space.sandbox.plane, space, nodes
        name = f"drain-{next(_serial)}"
        command = (plane.programs / "kubectl", "drain", "--ignore-daemonsets", "--delete-emptydir-data")
        self.process = plane.supervisor.start(name, *command, *nodes, *flags, env=dict(plane.environment))
        self._log = plane.supervisor.log_of(name)

    @property
    def output(self) -> str:
        return self._log.read_text()

    @property
    def retried(self) -> set[str]:
        """Returns the pods whose eviction a budget has refused."""
        return set(re.findall(r'error when evicting pods/"([^"]+)"', self.output))

    def finishes(self) -> bool:
        """Returns whether it ends well. It hangs if the cluster is at rest and still refuses what it retries."""
        while self.process.poll() is None and "unable to drain" not in self.output:
            before, held = self.output, self._held_at_rest()
            if held and held == self._held_at_rest():
                return False
            self._space.until(lambda: self.process.poll() is not None or self.output != before)  # noqa: B023
        return self.process.poll() == 0

    def _held_at_rest(self) -> set[str]:
        space = self._space
        space.rest()
        pods = [pod for pod in space.pods(None) if pod["spec"].get("nodeName") in self._nodes]
        # Under a budget that its controller could not count, kubectl retries for 100 s without a word.
        reasons = {condition(b, "DisruptionAllowed").get("reason") for b in space.list("PodDisruptionBudget")}
        asked = set(re.findall(r"evicting pod \S+/(\S+)", self.output)) & {
            p["metadata"]["name"] for p in pods
        }
        waiting = asked if "SyncFailed" in reasons else asked & self.retried
        if waiting:
            space.recount_budgets()
        refused = {name for name in asked if space.eviction(name, dry_run=True) == 429}
        # The API server is still retrying any other that it refuses. Cut off now, that eviction could later
        # spend the budget and evict nothing.
        return waiting if refused == waiting else set()


@contextmanager
def draining(space: SandboxNamespace, nodes: Sequence[str], *flags: str) -> Iterator[Drain]:
    drain = Drain(space, nodes, *flags)
    try:
        yield drain
    finally:
        drain.process.kill()
        drain.process.wait()


def ready_pods(space: SandboxNamespace) -> Counter[str]:
    """Returns the ready pods of each application. A DaemonSet's belong to their nodes, and are left out."""
    pods = (pod for pod in space.pods(None) if is_ready(pod) and not _is_daemon(pod))
    return Counter(pod["metadata"]["labels"]["app"] for pod in pods)


def cordon(space: SandboxNamespace, nodes: Sequence[str]) -> list[str]:
    """Cordons nodes with kubectl, adds the taint that the node controller would, and returns the warnings."""
    space.sandbox.webhook.catch_up()
    # The webhook takes one user's cordons for one drain, and stories run side by side.
    result = space.kubectl("cordon", *nodes, f"--as={space.name}", "--as-group=system:masters")
    for name in nodes:
        _taint(space, name, CORDON)
    return ours(line.removeprefix("Warning: ") for line in result.stderr.splitlines())


def dry_run(space: SandboxNamespace, nodes: Sequence[str], *flags: str) -> str:
    """Returns what `kubectl drain --dry-run=server` foretells. It too would retry for ever."""
    with draining(space, nodes, "--dry-run=server", *flags) as drain:
        space.until(lambda: drain.process.poll() is not None or drain.retried)
        return OK if drain.process.poll() == 0 else BLOCKS


def drain(space: SandboxNamespace, nodes: Sequence[str], *flags: str) -> str:
    """Returns the outcome of a real drain."""

    def finishes() -> bool:
        space.recount_budgets()
        if not all(CORDON in space.get("Node", name)["spec"].get("taints", []) for name in nodes):
            cordon(space, nodes)
        with draining(space, nodes, *flags) as running:
            return running.finishes()

    return _outcome(space, finishes)


def upgrade(space: SandboxNamespace, nodes: Sequence[str], surge: int, unavailable: int, *flags: str) -> str:
    """Returns the outcome of replacing the nodes, with one kubectl for each node of a batch."""
    originals, size = [space.get("Node", name) for name in nodes], surge + unavailable

    def finishes() -> bool:
        space.recount_budgets()
        for like in originals[:surge]:
            _join(space, like)
        for start in range(0, len(nodes), size):
            cordon(space, batch := nodes[start : start + size])
            with ExitStack() as stack:
                drains = {name: stack.enter_context(draining(space, [name], *flags)) for name in batch}
                while drains:
                    done = next((name for name, running in drains.items() if running.finishes()), None)
                    if done is None:
                        return False
                    del drains[done]
                    _delete(space, done)
                    for like in originals[nodes.index(done) + surge :][:1]:
                        _join(space, like)
        return True

    return _outcome(space, finishes)


def outage(space: SandboxNamespace, nodes: Sequence[str]) -> str:
    """Returns the outcome of the nodes' death. It does the node controller's part, and the eviction is real."""

    def is_over(pod: Manifest) -> bool:
        """Returns whether the pod is never to be evicted, or has been and no longer counts in a quota."""
        if deleted := pod["metadata"].get("deletionTimestamp"):
            grace: int = pod["metadata"]["deletionGracePeriodSeconds"]
            return time.time() > datetime.fromisoformat(deleted).timestamp() + grace + 1
        matching = (t for t in pod["spec"]["tolerations"] if t.get("key") in (UNREACHABLE, None))
        return "tolerationSeconds" not in next(matching)

    def all_are_over() -> bool:
        left = [p for p in space.list("Pod") if p["spec"].get("nodeName") in nodes and not is_over(p)]
        for pod in filter(is_active, left):
            _prompt_taint_eviction(space, pod)
        return not left

    def ends() -> bool:
        # No replacement may go to a node that is about to die.
        for name in nodes:
            _taint(space, name, {"key": UNREACHABLE, "effect": "NoSchedule"})
        for name in nodes:
            space.patch(
                "Node", f"{name}/status", {"status": {"conditions": [{"type": "Ready", "status": "Unknown"}]}}
            )
            _taint(space, name, {"key": UNREACHABLE, "effect": "NoExecute"})
        space.lost.update(nodes)
        space.until(all_are_over)
        return True

    return _outcome(space, ends)


def _prompt_taint_eviction(space: SandboxNamespace, pod: Manifest) -> None:
    """Makes the taint eviction controller judge a pod, by adding a toleration that matches no taint.

    In Kubernetes 1.30 it finds a node's pods in an index that only the node lifecycle controller builds.
    """
    tolerations = [*pod["spec"]["tolerations"], {"key": f"prompt-{next(_serial)}", "operator": "Exists"}]
    space.patch("Pod", pod["metadata"]["name"], {"spec": {"tolerations": tolerations}})


def _outcome(space: SandboxNamespace, finishes: Callable[[], bool]) -> str:
    space.rest()
    before = ready_pods(space)
    if not finishes():
        return BLOCKS
    space.rest()
    return DEGRADES if before - ready_pods(space) else OK


def _is_daemon(pod: Manifest) -> bool:
    return any(owner["kind"] == "DaemonSet" for owner in pod["metadata"].get("ownerReferences", []))


def _taint(space: SandboxNamespace, name: str, taint: Manifest) -> None:
    others = [other for other in space.get("Node", name)["spec"].get("taints", []) if other != taint]
    space.patch("Node", name, {"spec": {"taints": [*others, taint]}})


def _join(space: SandboxNamespace, like: Manifest) -> None:
    """Adds a node like another. As on a real one, its DaemonSets' pods come first, unless they are refused."""
    name, taints = f"{like['metadata']['name']}-new", like["spec"].get("taints", [])
    metadata = {"labels": like["metadata"]["labels"] | {o.HOSTNAME: name}}
    spec = {"taints": taints, "unschedulable": True}
    space.create(o.manifest("Node", name, spec, metadata=metadata, status=deepcopy(like["status"])))

    def has_its_daemons() -> bool:
        admitted = sum(not is_refused(space.api, daemon_set) for daemon_set in space.list("DaemonSet"))
        return sum(_is_daemon(pod) and _node_of(pod) == name for pod in space.pods(None)) >= admitted

    space.until(has_its_daemons)
    space.until(lambda: all(pod["status"].get("conditions") for pod in space.pods(None) if _is_daemon(pod)))
    space.cordon(name, on=False)


def _node_of(daemon: Manifest) -> str:
    [term] = daemon["spec"]["affinity"]["nodeAffinity"][o.REQUIRED]["nodeSelectorTerms"]
    return str(term["matchFields"][0]["values"][0])


def _delete(space: SandboxNamespace, name: str) -> None:
    """Deletes a node, and the pods on it, for which the pod garbage collector would take a minute."""
    space.delete("Node", name)
    for pod in filter(is_active, space.list("Pod", fieldSelector=f"spec.nodeName={name}")):
        space.api.delete("Pod", pod["metadata"]["name"], space.name, gracePeriodSeconds="0")
