"""What is done to which nodes."""

from collections.abc import Iterator, Mapping, Sequence, Set
from enum import Enum, IntEnum, auto
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from webhook.cluster.view import ClusterView
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME
from webhook.forecast.scheduler.plugins.volumes import names_wider_domain
from webhook.forecast.wording import counted
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.scheduling import CORDON, UNREACHABLE
from webhook.model.selector import Selector
from webhook.model.workloads.daemon_set import DaemonSet

_EKS_GROUP = "eks.amazonaws.com/nodegroup"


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


class Scenario(msgspec.Struct, frozen=True, kw_only=True):
    action: Action
    name: str
    # In the order in which they are drained.
    nodes: Sequence[str]
    force: bool = False
    pod_selector: Selector = Selector()
    # Of an upgrade: how many nodes join first, and how many the pool may lack.
    surge: int = 0
    max_unavailable: int = 1

    @property
    def batches(self) -> list[Sequence[str]]:
        """Returns the nodes that lose their pods at one time, in order."""
        size = len(self.nodes) if self.action is Action.OUTAGE else self.surge + self.max_unavailable
        return [self.nodes[start : start + size] for start in range(0, len(self.nodes), size)]

    @property
    def successors(self) -> Mapping[str, str]:
        """Returns, for each node of an upgrade, the node whose like joins when it is deleted."""
        return dict(zip(self.nodes, self.nodes[self.surge :], strict=False))

    @property
    def worst_outcome(self) -> Outcome:
        return Outcome.DEGRADES if self.action is Action.OUTAGE else Outcome.BLOCKS

    def is_on_eks(self, cluster: ClusterView) -> bool:
        """Returns whether it is the upgrade of a managed node group, which has a procedure of its own."""
        nodes = (cluster.named(Node)[name] for name in self.nodes)
        return self.action is Action.UPGRADE and any(_EKS_GROUP in node.labels for node in nodes)

    @property
    def title(self) -> str:
        place = f'Node "{self.nodes[0]}"' if len(self.nodes) == 1 else counted(len(self.nodes), "node")
        return f"the {self.action.value} of {place}"

    def disposition(self, pod: Pod, cluster: ClusterView) -> Disposition:
        """Returns what happens to an active pod on one of the nodes. It mirrors kubectl's `makeFilters`."""
        if belongs_to_node(pod, cluster):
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
                skipped = pod.mirror or (belongs_to_node(pod, cluster) and not pod.finished)
                if not skipped and self.pod_selector.matches(pod.labels):
                    yield pod


def belongs_to_node(pod: Pod, cluster: ClusterView) -> bool:
    """Returns whether it is a static pod or a DaemonSet's, which has no other node to go to."""
    owner = cluster.by_uid(pod.owner.uid) if pod.owner else None
    return pod.mirror or (owner is not None and owner.runs_on_each_node)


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


def fresh_name(node: str) -> str:
    return f"{node} (new)"


def fresh_like(node: Node, own_labels: Set[str]) -> Node:
    """Returns a healthy node of the same size, zone and pool, with new values for the labels that name one node."""
    name, old_names = fresh_name(node.name), (node.name, node.labels.get(HOSTNAME))
    renewed = {
        key: fresh_name(value)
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
