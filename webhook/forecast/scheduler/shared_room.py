"""Proofs that pods of several shapes cannot all be placed.

Each proof takes a set of nodes, the pods that can go nowhere else, and one thing that those pods use up. If they
need more of it than the nodes have, no order of placement can succeed. Counting a resource in whole pieces of one
pod's size also proves that four pods of 3 cpu do not fit on three nodes of 4.
"""

import sys
from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterator
from functools import cache
from heapq import nlargest
from itertools import compress
from typing import NamedTuple

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause, counting_others
from webhook.forecast.creation.new_pod import NewPod
from webhook.forecast.scheduler.confinement import fixed_labels, rules_of
from webhook.forecast.scheduler.count import Shortage
from webhook.forecast.scheduler.plugins.node_fit import OpenClasses
from webhook.forecast.scheduler.plugins.obstacles import Obstacle, ObstacleKind, as_newer_limit, lack_of
from webhook.forecast.scheduler.plugins.occupancy import NodeOccupancy
from webhook.forecast.scheduler.schedulable import Schedulable
from webhook.forecast.wording import listed

# Of the sizes below a pod's own, how many are tried as the size of a piece.
_SIZES_TRIED = 8

# Rows of the node table.
_Nodes = frozenset[int]


class PodGroup(NamedTuple):
    """Pods that are all alike."""

    subject: Schedulable
    size: int
    # How a message names them.
    name: str = ""

    @property
    def pod(self) -> NewPod:
        return self.subject.pod


class _Exclusive(NamedTuple):
    """A host port or an anti-affinity term, which only one pod in each domain can hold."""

    # Empty where each node is a domain.
    topology_key: str
    identity: Hashable
    obstacle: Obstacle


class SharedRoom:
    """The nodes' room, from which groups of pods take their part one after another."""

    def __init__(self, occupancy: NodeOccupancy) -> None:
        self._occupancy, self._table = occupancy, occupancy.cluster.node_table
        # By the nodes that they can use and by what they use: how many pods there are of each size.
        self._taken: dict[_Nodes, dict[str | _Exclusive, Counter[int]]] = {}
        self._names: dict[_Nodes, list[str]] = {}
        self._known_sets: dict[_Nodes, _Nodes] = {}
        self._usable = cache(self._usable_by)
        self._within = cache(frozenset.issubset)
        self._capacity = cache(self._capacity_of)
        self._free = cache(self._free_of)
        self._amounts_free = cache(self._amounts_free_on)
        self._pieces = cache(self._pieces_used)

    def take(self, group: PodGroup) -> None:
        nodes = self._usable(group.subject)
        self._names.setdefault(nodes, []).append(group.name)
        for what, size in _needs(group.pod, self._occupancy.cluster):
            self._taken.setdefault(nodes, {}).setdefault(what, Counter())[size] += group.size

    def shortage(self, group: PodGroup) -> Shortage | None:
        """Returns the most of the group that can be placed beside those taken, if that is provably not all."""
        own = self._usable(group.subject)
        wider = [nodes for nodes in self._taken if self._within(own, nodes)]
        worst: Shortage | None = None
        for nodes in dict.fromkeys((own, *wider, self._shared(own.union(*self._taken)))):
            confined = [other for other in self._taken if self._within(other, nodes)]
            for what, size in _needs(group.pod, self._occupancy.cluster):
                fits = self._fits(nodes, confined, what, size)
                if fits < (worst.fits if worst else group.size):
                    worst = Shortage(max(0, int(fits)), self._cause(nodes, confined, what, size, group.pod))
        return worst

    def _fits(self, nodes: _Nodes, confined: list[_Nodes], what: str | _Exclusive, size: int) -> float:
        checkpoint()
        taken: Counter[int] = Counter()
        for other in confined:
            taken.update(self._taken[other].get(what, ()))
        pieces = {1, size, *nlargest(_SIZES_TRIED, (other for other in taken if other < size))}

        def left(piece: int) -> int:
            used = sum(self._pieces(nodes, what, each, piece) * pods for each, pods in taken.items())
            return self._capacity(nodes, what, piece) - used

        return min(left(piece) // (size // piece) for piece in pieces)

    def _pieces_used(self, nodes: _Nodes, what: str | _Exclusive, size: int, piece: int) -> int:
        """Returns the fewest pieces that a pod uses up. One that no node has room for twice may spoil one more."""
        amounts = self._amounts_free(nodes, what) if isinstance(what, str) and size % piece else []
        if not amounts or 2 * size <= amounts[-1]:
            return size // piece
        checkpoint()
        roomy = amounts[bisect_left(amounts, size) :]
        return min((free // piece - (free - size) // piece for free in roomy), default=size // piece)

    def _amounts_free_on(self, nodes: _Nodes, resource: str) -> list[int]:
        return sorted(set(map(self._free(resource).__getitem__, nodes)))

    def _capacity_of(self, nodes: _Nodes, what: str | _Exclusive, piece: int) -> int:
        """Returns how many pieces of that size the nodes have left."""
        if isinstance(what, str):
            free = self._free(what)
            return sum(max(0, free[row]) // piece for row in nodes)
        if not what.topology_key:
            return len(nodes)
        column = self._table.domains(what.topology_key)
        domains = {column[row] for row in nodes}
        # A node without the label is in no domain, and takes any number.
        return sys.maxsize if None in domains else len(domains)

    def _free_of(self, resource: str) -> list[int]:
        table = self._table
        free = list(self._occupancy.free(resource))
        for name in self._occupancy.preemptible & table.rows.keys():
            allocatable = table.nodes[table.rows[name]].allocatable
            free[table.rows[name]] = allocatable.get(resource, 0) - self._occupancy.held_on(name).get(
                resource, 0
            )
        return free

    def _usable_by(self, subject: Schedulable) -> _Nodes:
        checkpoint()
        fit, table = subject.fit, self._table
        # The newer limits are left to each workload's own forecast, which can tell when a shortage rests on them.
        volumes = [volume._replace(zones=()) for volume in subject.volumes if not volume.ephemeral]
        if volumes or fit.reads_each_node:
            older = replace(subject, volumes=volumes, more_filters=())
            passes = [older.filter(node) is None for node in table.nodes]
        else:
            classes = table.classes(fit.labels)
            passes = list(map(OpenClasses(fit, classes).__getitem__, classes.of_each))
        return self._shared(frozenset(compress(range(len(passes)), passes)))

    def _shared(self, nodes: _Nodes) -> _Nodes:
        """Returns the one copy of a set, since equal objects are compared row by row and identical ones are not."""
        return self._known_sets.setdefault(nodes, nodes)

    def _cause(
        self, nodes: _Nodes, confined: list[_Nodes], what: str | _Exclusive, size: int, pod: NewPod
    ) -> Cause:
        obstacle = lack_of(what, size) if isinstance(what, str) else what.obstacle
        names = [name for other in confined if what in self._taken[other] for name in self._names[other]]
        remedy = obstacle.remedy(fixed_labels(rules_of(pod.spec, ())))
        cause = Cause(obstacle.fact(len(nodes)), remedy, Basis.NODE_ROOM | Basis.POD_SHAPE)
        cause = as_newer_limit(cause, [obstacle])
        return counting_others(cause, listed(names) if names else "")


def _needs(pod: NewPod, cluster: ClusterView) -> Iterator[tuple[str | _Exclusive, int]]:
    """Yields each thing that one such pod uses up, and how much of it."""
    yield from pod.spec.node_cost.items()
    for port in set(pod.spec.scheduled_ports(cluster.minor_version)):
        yield _Exclusive("", port, Obstacle(ObstacleKind.PORT, str(port.number), port.of_sidecar)), 1
    own_terms = {
        (term.topology_key, tuple(term.label_selector.requirements()))
        for term in pod.spec.affinity.pod_anti_affinity.required
        if term.label_selector is not None
        and term.label_selector.matches(pod.labels)
        and not (term.crosses_namespaces or term.match_label_keys or term.mismatch_label_keys)
    }
    for key, requirements in own_terms:
        yield _Exclusive(key, (pod.namespace, requirements), Obstacle(ObstacleKind.ANTI_AFFINITY, key)), 1
