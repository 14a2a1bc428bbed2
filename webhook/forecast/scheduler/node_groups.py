"""The room that each node has for a pod. Nodes that are all the same to it pass through the filters as one."""

from collections import Counter
from collections.abc import Container, Hashable, Iterable
from functools import cached_property
from itertools import islice, repeat
from operator import and_, floordiv, mul

from webhook.cluster.checkpoint import checkpoint
from webhook.forecast.scheduler.filters import Filters
from webhook.forecast.scheduler.plugins.domains import DomainLimit, NodeGroup, max_placeable
from webhook.forecast.scheduler.plugins.node_fit import OpenClasses
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME
from webhook.model.node import Node


class PreFilterState:
    """All that does not depend on how many copies of the pod are wanted."""

    def __init__(self, filters: Filters, *, growing: bool = False, apart: Container[str] = ()) -> None:
        """Takes `growing` to mean that new nodes may join the domains of today's.

        The nodes that are `apart` share no group with the others.
        """
        self._apart = apart
        self.filters, self._occupancy, self._fit = filters, filters.occupancy, filters.subject.fit
        self._cost, self._table = filters.subject.pod.spec.node_cost, filters.occupancy.cluster.node_table
        self.affinities, self.spreads = filters.affinities, filters.spreads
        self.one_per_domain = [
            DomainLimit(key, {}, 1, self._table.names_each_node(key) and (key == HOSTNAME or not growing))
            for key in self.affinities.anti_affinity_keys
        ]

    def growing(self) -> "PreFilterState":
        """Returns it for a cluster that gets new nodes, with the work done so far if that changes nothing."""
        other = PreFilterState(self.filters, growing=True)
        return self if other.one_per_domain == self.one_per_domain else other

    @cached_property
    def groups(self) -> list[NodeGroup]:
        return self._groups(len(self._table.nodes))

    def fits_on_sample(self, wanted: int) -> bool:
        """Returns whether a few of the nodes already hold the pods, as they do for most changes."""
        few = 16 + 4 * wanted
        if 4 * few > len(self._table.nodes) or self.affinities.affinity_keys or self.spreads.skews:
            return False
        return max_placeable(self._groups(few), self.one_per_domain) >= wanted

    def _groups(self, among: int) -> list[NodeGroup]:
        table, resources = self._table, len(self._cost)
        rooms = [
            map(floordiv, self._occupancy.free(name), repeat(amount)) for name, amount in self._cost.items()
        ]
        signatures = list(islice(zip(*rooms, *self._traits(), strict=True), among))
        examples = dict(zip(signatures, table.nodes, strict=False))
        # Only the scarcest resource matters, but finding it is cheaper for each signature than for each node.
        groups: dict[Hashable, tuple[Node, int]] = {}
        for signature, node_count in Counter(signatures).items():
            room = min(signature[:resources])
            key = (room, signature.index(room), signature[resources:])
            groups[key] = examples[signature], node_count + (groups[key][1] if key in groups else 0)
        return [self._group(node, node_count) for node, node_count in groups.values()]

    def _traits(self) -> list[Iterable[Hashable]]:
        """Returns a column for each thing that a filter reads of a node, besides its room."""
        table, fit, affinities = self._table, self._fit, self.affinities
        shared = [limit.key for limit in self.one_per_domain if not limit.per_node]
        classes = table.classes(
            fit.labels.union(self.spreads.shared_labels(table), affinities.labels, shared)
        )
        traits: list[Iterable[Hashable]] = [classes.of_each]
        traits += [map(self._apart.__contains__, table.names)] if self._apart else []
        traits += [map(counts.get, table.domains(HOSTNAME)) for counts in self.spreads.counts_by_host]  # type: ignore[arg-type]
        traits += [map(domains.get, table.domains(key)) for key, domains in affinities.forbidden.items()]
        traits += [map(node_filter, table.nodes) for node_filter in self.filters.subject.storage_filters]
        if limits := self.filters.subject.volume_limits:
            traits.append(limits.room(node, self._occupancy) for node in table.nodes)
        if fit.reads_each_node:
            traits.append(table.names)
            return traits
        for special in filter(None, (self._occupancy.preemptible, affinities.no_preemption_on)):
            # The columns do not tell the room of such a node, so each that the pod may use has its own number.
            is_open = map(OpenClasses(fit, classes).__getitem__, classes.of_each)
            apart = map(and_, map(special.__contains__, table.names), is_open)
            traits.append(map(mul, apart, range(1, len(table.names) + 1)))
        return traits

    def _group(self, node: Node, node_count: int) -> NodeGroup:
        checkpoint()
        return NodeGroup(node, node_count, *self.filters.room(node, within_skew=False))
