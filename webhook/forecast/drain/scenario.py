"""What is done to which nodes."""

from collections.abc import Iterator, Sequence, Set
from enum import Enum, IntEnum, auto
from functools import cached_property
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from webhook.cluster.view import ClusterView
from webhook.forecast.drain.upgrades import Procedure, Provider, in_batches, marked, procedure_of
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME
from webhook.forecast.scheduler.plugins.volumes import names_wider_domain
from webhook.forecast.wording import counted
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.scheduling import CORDON, UNREACHABLE
from webhook.model.selector import Selector
from webhook.model.workloads.daemon_set import DaemonSet


class Outcome(IntEnum):
    # It finishes, and every workload gets back the ready pods that it had.
    OK = auto()
    DEGRADES = auto()
    BLOCKS = auto()

    def __str__(self) -> str:
        return self.name.lower()


class Range(NamedTuple):
    """The best and the worst outcome that cannot be ruled out."""

    best: Outcome
    worst: Outcome
    # Why they differ.
    doubt: str = ""


class Action(Enum):
    DRAIN = "drain"
    UPGRADE = "upgrade"
    OUTAGE = "outage"


class Disposition(Enum):
    """What kubectl's filters make of a pod."""

    EVICT = auto()
    SKIP = auto()
    # No pod on its node is evicted.
    REFUSE = auto()


class Scenario(msgspec.Struct, frozen=True, kw_only=True, dict=True):
    action: Action
    name: str
    # In the order in which they are drained.
    nodes: Sequence[str]
    force: bool = False
    # It asks again after a refusal at which kubectl gives up.
    retries_refusals: bool = False
    pod_selector: Selector = Selector()
    # Of an upgrade: how many nodes join first, and how many the pool may lack.
    surge: int = 0
    max_unavailable: int = 1
    # Of an upgrade by a cloud's own procedure: the nodes by zone, and what decides the cloud's own choices.
    provider: Provider | None = None
    zones: Sequence[Sequence[str]] = ()
    draw: int = 0

    @cached_property
    def procedure(self) -> Procedure:
        if self.action is Action.UPGRADE:
            return procedure_of(
                self.provider, self.zones or [self.nodes], self.surge, self.max_unavailable, self.draw
            )
        return Procedure(in_batches(self.nodes, len(self.nodes) if self.action is Action.OUTAGE else 1))

    @property
    def batches(self) -> list[Sequence[str]]:
        return self.procedure.batches

    @property
    def worst_outcome(self) -> Outcome:
        return Outcome.DEGRADES if self.action is Action.OUTAGE else Outcome.BLOCKS

    @property
    def title(self) -> str:
        place = f'Node "{self.nodes[0]}"' if len(self.nodes) == 1 else counted(len(self.nodes), "node")
        return f"the {self.action.value} of {place}"

    def disposition(self, pod: Pod, cluster: ClusterView) -> Disposition:
        """Returns what happens to an active pod on one of the nodes. It mirrors kubectl's `makeFilters`."""
        if cluster.belongs_to_node(pod):
            return Disposition.SKIP
        if self.action is Action.OUTAGE:
            return Disposition.EVICT
        if not self.pod_selector.matches(pod.labels):
            return Disposition.SKIP
        return Disposition.EVICT if self.force or not is_unmanaged(pod, cluster) else Disposition.REFUSE

    def pods(self, disposition: Disposition, nodes: Sequence[str], cluster: ClusterView) -> Iterator[Pod]:
        for node in nodes:
            pods = sorted(cluster.pods.by_node[node], key=lambda pod: (pod.namespace, pod.name))
            yield from (pod for pod in pods if self.disposition(pod, cluster) is disposition)

    def awaited_pods(self, nodes: Sequence[str], cluster: ClusterView) -> Iterator[Pod]:
        """Yields the pods that have stopped or are stopping, and for whose removal kubectl waits all the same."""
        for node in nodes if self.action is not Action.OUTAGE else ():
            for pod in sorted(cluster.pods.stopping_by_node[node], key=lambda pod: (pod.namespace, pod.name)):
                skipped = pod.annotated.mirror or (cluster.belongs_to_node(pod) and not pod.finished)
                if not skipped and self.pod_selector.matches(pod.labels):
                    yield pod


def is_unmanaged(pod: Pod, cluster: ClusterView) -> bool:
    """Returns whether kubectl needs --force for it: it has no controller, or a DaemonSet that is gone."""
    owner = pod.owner
    if owner is None or (owner.group, owner.kind) != ("apps", DaemonSet.kind):
        return owner is None
    return cluster.is_complete(DaemonSet, pod.namespace) and cluster.by_uid(owner.uid) is None


def cordoned(node: Node) -> Node:
    """Returns the node with its cordon, and the taint that the node controller adds for that."""
    return replace(node, cordoned=True, taints=tuple(dict.fromkeys((*node.taints, CORDON))))


def unreachable(node: Node) -> Node:
    return replace(
        node, lost=True, taints=(*node.taints, UNREACHABLE, replace(UNREACHABLE, effect="NoSchedule"))
    )


def fresh_like(node: Node, mark: str, own_labels: Set[str]) -> Node:
    """Returns a healthy node of the same size, zone and pool, with new values for the labels that name one node."""
    name, old_names = marked(node.name, mark), (node.name, node.labels.get(HOSTNAME))
    renewed = {
        key: marked(value, mark)
        for key, value in node.labels.items()
        if key in own_labels or (value in old_names and not names_wider_domain(key))
    }
    taints = tuple(taint for taint in node.taints if not (taint.temporary or taint.key == CORDON.key))
    return replace(
        node,
        name=name,
        labels=node.labels | renewed | {HOSTNAME: name},
        cordoned=None,
        lost=False,
        taints=taints,
    )
