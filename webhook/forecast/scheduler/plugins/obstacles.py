"""What keeps a pod, or one more pod, off a node."""

from collections import Counter
from collections.abc import Collection, Iterable
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from webhook.forecast.causes import Basis, Cause
from webhook.forecast.wording import counted
from webhook.model.quantity import format_amount

HOSTNAME = "kubernetes.io/hostname"


class ObstacleKind(Enum):
    """What stops a node, worded to follow "3 nodes", and a remedy. The likeliest nodes' obstacles come first."""

    RESOURCE = ("{have} no room for another {0}", "add nodes or lower the request")
    SLOTS = ("{are} at the limit on pods", "add nodes")
    ATTACH_LIMIT = ("{are} at the limit on volumes of {0}", "add nodes")
    CAPACITY = ('{have} too little storage left for claim "{0}"', "add storage, or ask for less")
    PORT = ("{have} host port {0} taken", "add nodes or drop the host port")
    ANTI_AFFINITY = ("{are} ruled out by anti-affinity on {0}", "add nodes with a new {0}")
    REPELLED = ("{are} ruled out by other pods' anti-affinity on {0}", "add nodes with a new {0}")
    SKEWED = ("{are} ruled out by the spread over {0}", "set whenUnsatisfiable: ScheduleAnyway")
    CORDON = ("{are} cordoned", "uncordon or add nodes")
    UNWELL = ("{have} the taint {0}", "repair or add nodes")
    TAINT = ("{have} the taint {0}", "tolerate or remove the taint")
    AFFINITY = ("{have} no pod with {0} nearby, as pod affinity requires", "start such a pod first")
    VOLUME = ('cannot reach the volume of claim "{0}"', "add a node that can")
    UNLABELLED = ("{have} no {0} label, which the pod's rules need", "label the nodes")
    SELECTOR = ("{do} not match {0}", "label a node or correct the selector")

    # Enum's own is written in Python, and obstacles are counted.
    __hash__ = object.__hash__

    def __init__(self, wording: str, remedy: str) -> None:
        self.wording, self.remedy = wording, remedy


_ORDER = list(ObstacleKind)
# For a pod that is tied to named nodes, or to named domains of the topology in question.
_WITHOUT_NEW_NODES = {
    ObstacleKind.RESOURCE: "make room there or lower the request",
    ObstacleKind.SLOTS: "move other pods away",
    ObstacleKind.ATTACH_LIMIT: "move other pods that have volumes away",
    ObstacleKind.PORT: "drop the host port, or allow the pod more nodes",
    ObstacleKind.ANTI_AFFINITY: "make the anti-affinity preferred, or allow the pod more nodes",
    ObstacleKind.REPELLED: "move those pods away, or allow the pod more nodes",
    ObstacleKind.CORDON: "uncordon, or allow the pod more nodes",
    ObstacleKind.UNWELL: "repair that node, or allow the pod more nodes",
    ObstacleKind.VOLUME: "bring back the node that has the volume, or use another volume",
}


class Obstacle(NamedTuple):
    kind: ObstacleKind
    detail: str = ""
    # It comes from a limit that `mode: deny` alone does not refuse.
    newer: bool = False

    def fact(self, nodes: int) -> str:
        verbs = {"have": "has", "are": "is", "do": "does"}
        forms = verbs if nodes == 1 else {verb: verb for verb in verbs}
        return f"{counted(nodes, 'node')} {self.kind.wording.format(self.detail, **forms)}"

    def remedy(self, fixed: Collection[str] = ()) -> str:
        """Returns what can work, given the node labels whose values the pod's rules fix."""
        if self.kind in _WITHOUT_NEW_NODES and (HOSTNAME in fixed or self.detail in fixed):
            return _WITHOUT_NEW_NODES[self.kind]
        return self.kind.remedy.format(self.detail).removesuffix(f" with a new {HOSTNAME}")

    @property
    def by_design(self) -> bool:
        """Returns whether the pod was never meant for such a node.

        It is then mentioned only if there is no other.
        """
        control_plane = self.kind is ObstacleKind.TAINT and self.detail.startswith("node-role.kubernetes.io/")
        return control_plane or self.kind in (ObstacleKind.SELECTOR, ObstacleKind.VOLUME)


@lru_cache(maxsize=1024)
def lack_of(resource: str, amount: int) -> Obstacle:
    """Returns the obstacle on a node that has less than that amount left."""
    if resource == "pods":
        return Obstacle(ObstacleKind.SLOTS)
    return Obstacle(ObstacleKind.RESOURCE, f"{resource}={format_amount(resource, amount)}")


def as_newer_limit(cause: Cause, obstacles: Iterable[Obstacle]) -> Cause:
    """Returns the cause, marked if any of the obstacles behind it is a newer limit."""
    return cause.resting_on(Basis.NEWER_LIMIT) if any(obstacle.newer for obstacle in obstacles) else cause


def summarise(obstacles: Counter[Obstacle], fixed: Collection[str] = ()) -> Cause:
    """Returns a cause with the two obstacles that matter most, and the remedy for the first."""
    alike: Counter[Obstacle] = Counter()
    for obstacle, nodes in obstacles.items():
        alike[obstacle._replace(newer=False)] += nodes
    ranked = sorted(
        alike.items(), key=lambda entry: (_ORDER.index(entry[0].kind), -entry[1], entry[0].detail)
    )
    shown = [entry for entry in ranked if not entry[0].by_design][:2] or ranked[:1]
    fact = " and ".join(obstacle.fact(nodes) for obstacle, nodes in shown)
    return Cause(fact, shown[0][0].remedy(fixed))
