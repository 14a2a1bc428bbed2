"""What becomes of the pods on nodes that are dead, or that die in an outage."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.controllers.terminating import is_abandoned
from webhook.forecast.workloads.replacement import Replacement
from webhook.model.node import BETA_LABELS, REGION_LABEL, ZONE_LABEL, Node
from webhook.model.pod import Pod
from webhook.model.scheduling import UNREACHABLE, Taint

# The node controller's defaults. With this share of a zone down, and at least this many nodes, it slows its
# evictions, and in a zone that is not larger than this it stops them.
_UNHEALTHY_SHARE, _FEWEST_DOWN, _LARGE_ZONE = 0.55, 3, 50
_EXCLUDED = "node.kubernetes.io/exclude-disruption"
_Zone = tuple[str, ...]


class Census(NamedTuple):
    """How many nodes the node controller counts in each zone, and how many of them are not ready."""

    nodes: Counter[_Zone]
    lost: Counter[_Zone]


def census_of(nodes: Iterable[Node]) -> Census:
    counted = [node for node in nodes if _EXCLUDED not in node.labels]
    return Census(Counter(map(_zone_of, counted)), Counter(_zone_of(node) for node in counted if node.lost))


def stops_evicting(down: int, nodes: int) -> bool:
    """Mirrors `ComputeZoneState` and `ReducedQPSFunc`. A zone that is down as a whole is evicted as usual."""
    return _FEWEST_DOWN <= down < nodes <= _LARGE_ZONE and down / nodes >= _UNHEALTHY_SHARE


def outlasts(pod: Pod, taint: Taint) -> bool:
    """Returns whether the pod is never evicted for a NoExecute taint, as in `getMinTolerationTime`."""
    first = next((toleration for toleration in pod.spec.tolerations if toleration.tolerates(taint)), None)
    return first is not None and first.toleration_seconds is None


def is_about_to_be_evicted(pod: Pod, node: Node, census: Census) -> bool:
    """Returns whether the node controller will evict a pod from a node that is dead already."""
    taints, zone = [taint for taint in node.taints if taint.effect == "NoExecute"], _zone_of(node)
    if not (
        any(taint.temporary for taint in taints) or stops_evicting(census.lost[zone], census.nodes[zone])
    ):
        taints.append(UNREACHABLE)
    return not all(outlasts(pod, taint) for taint in taints)


def freeing(node: str) -> str:
    """Returns how to free a dead node's pods and disks. On a node that still runs, that would corrupt data."""
    return f'delete Node "{node}", or taint it out-of-service, once it is off'


class DeadNodes:
    """Holds the names of the nodes that are dead during one scenario."""

    def __init__(self, dying: Collection[str], cluster: ClusterView, census: Census | None) -> None:
        """Needs the census only if some are dying."""
        self._cluster, self._nodes, self._dying = cluster, cluster.named(Node), frozenset(dying)
        self._census, self._down = census or Census(Counter(), Counter()), Counter[_Zone]()
        for node in map(self._nodes.__getitem__, dying):
            self._down[_zone_of(node)] += not node.lost and _EXCLUDED not in node.labels

    def __contains__(self, name: object) -> bool:
        return name in self._dying or (
            (node := self._nodes.get(str(name))) is not None and is_abandoned(node)
        )

    def is_spared(self, node: str) -> bool:
        """Returns whether the node dies with so much of its zone that the node controller evicts nothing."""
        return node in self._dying and stops_evicting(*self._state(_zone_of(self._nodes[node])))

    def must_spare_one_of(self, nodes: Iterable[str]) -> bool:
        """Returns whether one of these nodes is spared in whichever order their deaths are noticed.

        Of 5 nodes, the first 2 may be evicted before the third makes the zone unhealthy, and no more.
        """
        spared = Counter(_zone_of(self._nodes[node]) for node in set(nodes) if self.is_spared(node))
        lost, total = self._census.lost, self._census.nodes
        return any(stops_evicting(lost[zone] + count, total[zone]) for zone, count in spared.items())

    def keeps(self, pod: Pod) -> Cause | None:
        """Returns why a pod on a dying node is never evicted, and so never replaced."""
        if pod.node not in self._dying:
            return None
        if outlasts(pod, UNREACHABLE):
            fact = f'pod "{pod.own_name}" tolerates {UNREACHABLE.key} for ever, so it is never evicted'
            return Cause(fact, "give that toleration a tolerationSeconds", Basis.SPECS)
        if self.is_spared(pod.node):
            down, nodes = self._state(_zone_of(self._nodes[pod.node]))
            fact = f"no pod is evicted while {down} of a zone's {nodes} nodes are down"
            return Cause(fact, freeing(pod.node), Basis.SPECS)
        return None

    def holds_disk_of(self, replacement: Replacement, cluster: ClusterView) -> Cause | None:
        """Returns why a disk never reaches the pod: the pod that cannot be stopped keeps it wanted where it is."""
        for claim in replacement.one_node_claims:
            users = cluster.pods.by_claim[replacement.pod.namespace, claim]
            if node := min((pod.node for pod in users if pod.node in self), default=""):
                fact = f'claim "{claim}" stays attached to Node "{node}"'
                return Cause(fact, freeing(node), Basis.CLAIM_USE)
        return None

    def _state(self, zone: _Zone) -> tuple[int, int]:
        return self._census.lost[zone] + self._down[zone], self._census.nodes[zone]


def _zone_of(node: Node) -> _Zone:
    """Mirrors `GetZoneKey`. The nodes that have no such label are one zone."""
    labels: Mapping[str, str] = node.labels
    return tuple(labels.get(BETA_LABELS[key], labels.get(key, "")) for key in (REGION_LABEL, ZONE_LABEL))
