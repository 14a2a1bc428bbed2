"""One scheduling cycle: the nodes that take one pod, with every other pod exactly where it is."""

import math
from collections import Counter
from collections.abc import Collection, Container, Iterable, Iterator, Set
from itertools import chain

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.new_pod import NewPod
from webhook.forecast.placement.affinity import PodAffinities
from webhook.forecast.placement.attachments import VolumeLimits
from webhook.forecast.placement.capacity import capacities_for
from webhook.forecast.placement.confinement import contradiction, fixed_labels, rules_of
from webhook.forecast.placement.devices import as_nodes_count
from webhook.forecast.placement.fit import shortage
from webhook.forecast.placement.node_fit import NodeFit
from webhook.forecast.placement.obstacles import HOSTNAME, Obstacle, ObstacleKind, summarise
from webhook.forecast.placement.occupancy import NodeOccupancy
from webhook.forecast.placement.spread import Spreads
from webhook.forecast.placement.volumes import (
    absence,
    driver_of,
    ephemeral_claims,
    names_a_node,
    out_of_volumes,
    static_volumes_left,
    volumes_of,
)
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.storage import PersistentVolumeClaim

_NO_PODS: frozenset[Pod] = frozenset()


class Schedulable:
    """All that the filters need to know of a pod, and that no other pod can change."""

    def __init__(self, pod: NewPod, cluster: ClusterView) -> None:
        self.pod = as_nodes_count(pod, cluster)
        self.fit = NodeFit(self.pod.spec)
        claims = {
            name: cluster.named(PersistentVolumeClaim, pod.namespace).get(name) for name in pod.spec.claims
        }
        self.exclusive_claims = [
            n for n, claim in claims.items() if claim and "ReadWriteOncePod" in claim.access_modes
        ]
        ephemeral = ephemeral_claims(pod.spec, cluster)
        self.claims = [*filter(None, claims.values()), *ephemeral]
        self.volumes = volumes_of(self.claims, cluster)
        self.storage_filters = [volume.filter for volume in self.volumes]
        self.storage_filters += (capacity.filter for capacity in capacities_for(self.claims, cluster))
        own = (driver_of(claim, cluster) for claim in ephemeral)
        self.volume_limits = VolumeLimits(pod.namespace, claims, own, cluster)
        rules = rules_of(pod.spec, self.volumes)
        self.fixed_labels = fixed_labels(rules)
        causes = chain(
            (absence(name, claim, cluster) for name, claim in claims.items()),
            (_unbindable(claim, pod.namespace, cluster) for claim in ephemeral),
            [contradiction(rules)],
        )
        # Why no node could ever take it.
        self.impossible = next(filter(None, causes), None)

    def filter(self, node: Node) -> Obstacle | None:
        """Returns why the node would not take it even if it were empty."""
        return self.fit.filter_with(node, self.storage_filters)


def _unbindable(claim: PersistentVolumeClaim, namespace: str, cluster: ClusterView) -> Cause | None:
    none_left = static_volumes_left(claim, namespace, cluster) == 0
    return out_of_volumes(claim, 0) if none_left else absence(claim.name, claim, cluster)


def occupancy_without(pods: Set[Pod], cluster: ClusterView) -> NodeOccupancy:
    return NodeOccupancy(cluster, pods, _NO_PODS, -math.inf, final=True)


class Filters:
    """The filters of one cycle. It mirrors `findNodesThatFitPod`.

    `terminating` pods are still in the view. They hold room and repel others, but count for no spread.
    """

    def __init__(
        self, subject: Schedulable, occupancy: NodeOccupancy, terminating: Set[Pod] = _NO_PODS
    ) -> None:
        self.subject, self.occupancy, pod = subject, occupancy, subject.pod
        self.terminating = terminating
        self.affinities = PodAffinities(pod, "", occupancy)
        self._for_spread = occupancy
        if terminating and pod.spec.topology_spread_constraints:
            gone = occupancy.removed_first
            self._for_spread = replace(occupancy, removed_first=gone | terminating if gone else terminating)
        self.spreads = Spreads(pod, subject.fit, self._for_spread)
        self._fullest = [(skew, skew.lowest + skew.rule.max_skew) for skew in self.spreads.skews]
        by_claim = occupancy.cluster.pods.by_claim
        held = (
            name
            for name in subject.exclusive_claims
            if any(map(occupancy.stays, by_claim[pod.namespace, name]))
        )
        self.claim_in_use = next(held, "")

    def obstacle(self, node: Node, *, within_skew: bool = True) -> Obstacle | None:
        return self.subject.filter(node) or self._by_other_pods(node, within_skew=within_skew)

    def _by_other_pods(self, node: Node, *, within_skew: bool = True) -> Obstacle | None:
        if obstacle := self.spreads.filter(node) or self.affinities.filter(node):
            return obstacle
        for skew, most in self._fullest if within_skew else ():
            if skew.counts.get(node.labels[skew.rule.topology_key], 0) >= most:
                return Obstacle(ObstacleKind.SKEWED, skew.rule.topology_key)
        room, obstacle = self.subject.fit.room(node, self.occupancy)
        if room and self.subject.volume_limits:
            room, obstacle = self.subject.volume_limits.room(node, self.occupancy) or (room, obstacle)
        return None if room else obstacle

    def feasible(self, start: int = 0, *, within_skew: bool = True) -> Iterator[Node]:
        """Yields the nodes that pass, from that row of the node table on and round to it."""
        count = len(self.occupancy.cluster.node_table.nodes)
        start %= count or 1
        return self.feasible_among(chain(range(start, count), range(start)), within_skew=within_skew)

    def feasible_among(self, rows: Iterable[int], *, within_skew: bool = True) -> Iterator[Node]:
        """Yields the nodes that pass, of those in these rows of the node table."""
        if self.subject.impossible or self.claim_in_use:
            return
        table, freed = self.occupancy.cluster.node_table, self.occupancy.making_room
        needs = [(table.free(name), amount) for name, amount in self.subject.pod.spec.node_cost.items()]
        for row in rows:
            checkpoint()
            node = table.nodes[row]
            has_room = all(free[row] >= amount for free, amount in needs) or node.name in freed
            if has_room and self.obstacle(node, within_skew=within_skew) is None:
                yield node

    def cause(self, leaving: Container[str]) -> Cause:
        """Returns why no node passes. The nodes that are `leaving` are not offered as a remedy."""
        subject = self.subject
        if subject.impossible:
            return subject.impossible
        if self.claim_in_use:
            fact = f'claim "{self.claim_in_use}" is ReadWriteOncePod, and another pod still has it'
            return Cause(fact, "delete that pod", Basis.CLAIM_USE)
        nodes = self.occupancy.cluster.node_table.nodes
        obstacles = Counter(filter(None, (self._lasting(node) for node in nodes if node.name not in leaving)))
        if any(obstacle.kind is ObstacleKind.SKEWED for obstacle in obstacles):
            filters, fixed = subject.storage_filters, subject.fixed_labels
            if short := shortage(subject.pod, "", 1, self._for_spread, filters, fixed, subject.volume_limits):
                return short.cause
        if all(obstacle.by_design for obstacle in obstacles):
            suited = (n for n in nodes if n.name in leaving and not _by_design(subject.filter(n)))
            cause = self._none_left(obstacles) if any(suited) or not obstacles else None
        else:
            cause = None
        cause = cause or summarise(obstacles, subject.fixed_labels)
        return cause.resting_on(Basis.NODE_ROOM | Basis.POD_SHAPE)

    def _lasting(self, node: Node) -> Obstacle | None:
        """Returns the node's obstacle. A taint or a cordon is named only if the pod would go there without it."""
        obstacle = self.obstacle(node)
        if obstacle and obstacle.kind in (ObstacleKind.TAINT, ObstacleKind.CORDON) and not obstacle.by_design:
            return self._by_other_pods(node) or obstacle
        return obstacle

    def _none_left(self, obstacles: Collection[Obstacle]) -> Cause:
        """Returns the cause where the only nodes that the pod is meant for are those that leave."""
        tied = {obstacle.detail for obstacle in obstacles if obstacle.kind is ObstacleKind.VOLUME}
        if volume := next((volume for volume in self.subject.volumes if volume.claim in tied), None):
            fact = f'claim "{volume.claim}" is tied to {volume.nodes}, and no such node is left'
            if names_a_node(volume, self.occupancy.cluster):
                return Cause(fact, "keep that node, or copy the data and give the pod another volume")
            return Cause(fact, "add a node there")
        if wanted := next((o.detail for o in obstacles if o.kind is ObstacleKind.SELECTOR), ""):
            remedy = (
                "allow the pod more nodes" if HOSTNAME in self.subject.fixed_labels else "add such a node"
            )
            return Cause(f"no node that matches {wanted} is left", remedy)
        return Cause("no node is left", "add nodes")


def _by_design(obstacle: Obstacle | None) -> bool:
    return obstacle is not None and obstacle.by_design
