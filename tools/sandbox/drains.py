"""Real drains, upgrades and outages, each played to its end."""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from datetime import datetime
from functools import partial
from itertools import count

from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from tools.sandbox.nodes import UNREACHABLE, create_like, stop_heartbeats, unreachable_effects
from tools.sandbox.operators import PER_NODE
from tools.sandbox.rest import condition, is_active, is_ready, is_refused
from tools.sandbox.space import SandboxNamespace, ours

OK, DEGRADES, BLOCKS = "ok", "degrades", "blocks"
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
        self._may_stick = bool(space.lost) or any(p["metadata"].get("finalizers") for p in space.list("Pod"))
        # With these, kubectl itself stops waiting for a pod that does not go.
        self._impatient = any(flag.startswith(("--timeout", "--skip-wait-for-delete")) for flag in flags)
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
        """Returns whether it ends well.

        It hangs if the cluster is at rest, and still refuses what it retries or keeps a pod that it waits for.
        """
        while self.process.poll() is None and "unable to drain" not in self.output:
            before, held = self._progress(), self._held_at_rest()
            if held and held == self._held_at_rest():
                return False
            self._space.until(lambda: self.process.poll() is not None or self._progress() != before)  # noqa: B023
        return self.process.poll() == 0

    def _progress(self) -> tuple[str, set[str]]:
        """Returns what changes when kubectl gets on. It says nothing of an eviction until the pod has gone."""
        return self.output, self._terminating() if self._may_stick else set()

    def _terminating(self) -> set[str]:
        return {
            pod["metadata"]["name"]
            for pod in self._space.list("Pod")
            if pod["spec"].get("nodeName") in self._nodes and "deletionTimestamp" in pod["metadata"]
        }

    def _held_at_rest(self) -> set[str]:
        space = self._space
        space.rest()
        pods = [pod for pod in space.pods(None) if pod["spec"].get("nodeName") in self._nodes]
        evicting = set(re.findall(r"evicting pod \S+/(\S+)", self.output))
        stuck = evicting & self._terminating() if self._may_stick and not self._impatient else set()
        # Under a budget that its controller could not count, kubectl retries for 100 s without a word.
        budgets = space.list("PodDisruptionBudget")
        reasons = {condition(budget, "DisruptionAllowed").get("reason") for budget in budgets}
        asked = evicting & {pod["metadata"]["name"] for pod in pods}
        waiting = asked if "SyncFailed" in reasons else asked & self.retried
        # A budget counts a live pod that it names as disrupted again within two minutes.
        if waiting and any(budget["status"].get("disruptedPods") for budget in budgets):
            return stuck
        if waiting:
            space.recount_budgets()
        refused = {name for name in asked if space.eviction(name, dry_run=True) == 429}
        # The API server is still retrying any other that it refuses. Cut off now, that eviction could later
        # spend the budget and evict nothing.
        return waiting | stuck if refused == waiting else set()


@contextmanager
def draining(space: SandboxNamespace, nodes: Sequence[str], *flags: str) -> Iterator[Drain]:
    drain = Drain(space, nodes, *flags)
    try:
        yield drain
    finally:
        drain.process.kill()
        drain.process.wait()
        space.drain_output = drain.output


def ready_pods(space: SandboxNamespace) -> Counter[str]:
    """Returns the ready pods of each application. Those that belong to their nodes are left out."""
    labels = (pod["metadata"]["labels"] for pod in space.pods(None) if is_ready(pod) and not _is_daemon(pod))
    return Counter(each["app"] for each in labels if PER_NODE not in each)


def cordon(space: SandboxNamespace, nodes: Sequence[str]) -> list[str]:
    """Cordons nodes with kubectl, waits for their taints, and returns the warnings."""
    space.sandbox.webhook.catch_up()
    # The webhook takes one user's cordons for one drain, and stories run side by side.
    result = space.kubectl("cordon", *nodes, f"--as={space.name}", "--as-group=system:masters")
    for name in nodes:
        space.await_cordon_taint(name)
    return ours(line.removeprefix("Warning: ") for line in result.stderr.splitlines())


def dry_run(space: SandboxNamespace, nodes: Sequence[str], *flags: str) -> str:
    """Returns what `kubectl drain --dry-run=server` foretells. It too would retry for ever."""
    with draining(space, nodes, "--dry-run=server", *flags) as drain:
        space.until(lambda: drain.process.poll() is not None or drain.retried)
        return OK if drain.process.poll() == 0 else BLOCKS


def drain(space: SandboxNamespace, nodes: Sequence[str], *flags: str, at_rest: bool = False) -> str:
    """Returns the outcome of a real drain. `at_rest` saves bringing the namespace to rest first."""

    def finishes() -> bool:
        space.recount_budgets()
        if not all(space.get("Node", name)["spec"].get("unschedulable") for name in nodes):
            cordon(space, nodes)
        for name in nodes:
            space.await_cordon_taint(name)
        with draining(space, nodes, *flags) as running:
            return running.finishes()

    return _outcome(space, finishes, at_rest=at_rest)


def upgrade(space: SandboxNamespace, nodes: Sequence[str], surge: int, unavailable: int, *flags: str) -> str:
    """Returns the outcome of replacing the nodes, where the like of each next node joins ahead of it."""
    return _outcome(space, partial(_roll, space, nodes, surge, unavailable, flags))


def gke_upgrade(
    space: SandboxNamespace, nodes: Sequence[str], surge: int, unavailable: int, *flags: str
) -> str:
    zones = _by_zone(space, nodes)
    return _outcome(space, lambda: all(_roll(space, zone, surge, unavailable, flags) for zone in zones))


def eks_upgrade(space: SandboxNamespace, nodes: Sequence[str], unavailable: int, *flags: str) -> str:
    """Takes the nodes in the order in which they are drained."""
    likes = [zone[0] for zone in _by_zone(space, nodes)] * 2
    return _outcome(
        space, partial(_surge_and_return, space, nodes, likes, unavailable, flags, cordons_all=True)
    )


def aks_upgrade(space: SandboxNamespace, nodes: Sequence[str], likes: Sequence[str], *flags: str) -> str:
    """Takes in `likes` a node in the zone of each surge node."""
    return _outcome(
        space, partial(_surge_and_return, space, nodes, likes, len(likes), flags, cordons_all=False)
    )


def _by_zone(space: SandboxNamespace, nodes: Sequence[str]) -> list[list[str]]:
    zones = {name: space.get("Node", name)["metadata"]["labels"].get(o.ZONE, "") for name in nodes}
    return [[name for name in nodes if zones[name] == zone] for zone in sorted(set(zones.values()))]


def _roll(
    space: SandboxNamespace, nodes: Sequence[str], surge: int, unavailable: int, flags: Sequence[str]
) -> bool:
    originals = [space.get("Node", name) for name in nodes]
    space.recount_budgets()
    for like in originals[:surge]:
        _join(space, like)
    return _replace(
        space, nodes, surge + unavailable, dict(zip(nodes, originals[surge:], strict=False)), flags
    )


def _surge_and_return(
    space: SandboxNamespace,
    nodes: Sequence[str],
    likes: Sequence[str],
    size: int,
    flags: Sequence[str],
    *,
    cordons_all: bool,
) -> bool:
    """Adds spare nodes, replaces each old one in place, and then drains the spare ones."""
    originals = {name: space.get("Node", name) for name in nodes}
    space.recount_budgets()
    spare = [_join(space, originals[like], f"surge-{number}") for number, like in enumerate(likes)]
    if cordons_all:
        cordon(space, nodes)
    return _replace(space, nodes, size, originals, flags) and _replace(space, spare, 1, {}, flags)


def _replace(
    space: SandboxNamespace,
    nodes: Sequence[str],
    size: int,
    successors: Mapping[str, Manifest],
    flags: Sequence[str],
) -> bool:
    """Drains and deletes the nodes in batches, with one kubectl for each node. Returns whether all went."""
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
                if done in successors:
                    _join(space, successors[done])
    return True


def outage(space: SandboxNamespace, nodes: Sequence[str], *, at_rest: bool = False) -> str:
    """Returns the outcome of the nodes' death."""

    def ends() -> bool:
        kill(space, nodes)
        return True

    return _outcome(space, ends, at_rest=at_rest)


def kill(space: SandboxNamespace, nodes: Sequence[str]) -> None:
    """Stops the nodes' heartbeats, and returns once the real controllers have evicted all that they will.

    That takes five minutes unless the pods have `SHORT_WAIT`.
    """

    def is_over(pod: Manifest) -> bool:
        """Returns whether the pod is never to be evicted, or has been and no longer counts in a quota."""
        if deleted := pod["metadata"].get("deletionTimestamp"):
            grace: int = pod["metadata"]["deletionGracePeriodSeconds"]
            return time.time() > datetime.fromisoformat(deleted).timestamp() + grace + 1
        matching = (t for t in pod["spec"]["tolerations"] if t.get("key") in (UNREACHABLE, None))
        return "tolerationSeconds" not in next(matching)

    stop_heartbeats(space, nodes)
    tainted = {name for name in space.lost if "NoExecute" in unreachable_effects(space.get("Node", name))}
    space.until(lambda: all(is_over(p) for p in space.list("Pod") if p["spec"].get("nodeName") in tainted))


def _outcome(space: SandboxNamespace, finishes: Callable[[], bool], *, at_rest: bool = False) -> str:
    if not at_rest:
        space.rest()
    before = ready_pods(space)
    if not finishes():
        return BLOCKS
    space.rest()
    return DEGRADES if before - ready_pods(space) else OK


def _is_daemon(pod: Manifest) -> bool:
    return any(owner["kind"] == "DaemonSet" for owner in pod["metadata"].get("ownerReferences", []))


def _join(space: SandboxNamespace, like: Manifest, mark: str = "new") -> str:
    """Adds a node like another. As on a real one, its DaemonSets' pods come first, unless they are refused."""
    name = create_like(space, like, mark)

    def has_its_daemons() -> bool:
        admitted = sum(not is_refused(space.api, daemon_set) for daemon_set in space.list("DaemonSet"))
        return sum(_is_daemon(pod) and _node_of(pod) == name for pod in space.pods(None)) >= admitted

    space.until(has_its_daemons)
    space.until(lambda: all(pod["status"].get("conditions") for pod in space.pods(None) if _is_daemon(pod)))
    space.cordon(name, on=False)
    return name


def _node_of(daemon: Manifest) -> str:
    [term] = daemon["spec"]["affinity"]["nodeAffinity"][o.REQUIRED]["nodeSelectorTerms"]
    return str(term["matchFields"][0]["values"][0])


def _delete(space: SandboxNamespace, name: str) -> None:
    """Deletes a node, and the pods on it, for which the pod garbage collector would take a minute."""
    space.delete("Node", name)
    space.lost.discard(name)
    for pod in filter(is_active, space.list("Pod", fieldSelector=f"spec.nodeName={name}")):
        space.api.delete("Pod", pod["metadata"]["name"], space.name, gracePeriodSeconds="0")
