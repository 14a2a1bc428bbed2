"""The nodes as columns, so that a question about all of them is a few passes in C and not a loop in Python."""

from collections.abc import Collection, Sequence
from copy import copy
from functools import cached_property
from typing import Any, NamedTuple, Self

from webhook.cluster.totals import Totals
from webhook.model.node import Node
from webhook.model.quantity import Resources

# Of each sort. Pods may ask about any label or resource, and a column is cheap to make again.
_MOST_COLUMNS = 64


class Classes(NamedTuple):
    """Nodes of one class have the same taints and cordon, and the same values for some labels."""

    of_each: list[int]
    examples: list[Node]


class NodeTable:
    """Columns are made when first asked for. The index drops the whole table when a node changes."""

    def __init__(self, nodes: Collection[Node], usage: Totals[int]) -> None:
        self.nodes, self._usage = list(nodes), usage
        self.names = [node.name for node in nodes]
        self.rows = {name: row for row, name in enumerate(self.names)}
        self._free: dict[str, list[int]] = {}
        self._labels: dict[str, tuple[list[str | None], bool]] = {}
        self._classes: dict[frozenset[str], Classes] = {}
        self._base: NodeTable | None = None
        self._retainted: Sequence[Node] = ()

    def layer(self, usage: Totals[int]) -> Self:
        """Returns a table of the same nodes, under a layer over the usage of this one."""
        other = copy(self)
        other._base, other._usage, other._free, other._retainted = self, usage, {}, ()
        return other

    def retainted(self, changed: Sequence[Node], usage: Totals[int]) -> Self:
        """Returns a layer in which some nodes have another cordon or other taints, at the cost of only those."""
        other = self.layer(usage)
        other.nodes, other._classes, other._retainted = list(self.nodes), {}, changed
        for node in changed:
            other.nodes[self.rows[node.name]] = node
        return other

    @property
    def origin(self) -> "NodeTable":
        """Returns the table under all layers, which has the same nodes but for their taints."""
        return self._base.origin if self._base else self

    def charge(self, node: str, cost: Resources, times: int) -> None:
        row = self.rows.get(node)
        if row is not None:
            for resource, amount in cost.items():
                if column := self._free.get(resource):
                    column[row] -= amount * times

    def free(self, resource: str) -> Sequence[int]:
        """Returns what each node has left of a resource."""
        if resource not in self._free:
            if self._base is None:
                column = [self._free_on(node, resource) for node in self.nodes]
            else:
                column = list(self._base.free(resource))
                for row in map(self.rows.get, self._usage.changed_places):
                    if row is not None:
                        column[row] = self._free_on(self.nodes[row], resource)
            _make_room(self._free)
            self._free[resource] = column
        return self._free[resource]

    def _free_on(self, node: Node, resource: str) -> int:
        held = (usage.get(resource, 0) for usage in self._usage[node.name].values())
        return node.allocatable.get(resource, 0) - sum(held)

    def domains(self, label: str) -> Sequence[str | None]:
        return self._label(label)[0]

    def names_each_node(self, label: str) -> bool:
        """Returns whether every node has its own value for the label, as it usually does for the hostname."""
        return self._label(label)[1]

    def classes(self, labels: frozenset[str]) -> Classes:
        if self._base:
            return self._reclassified(labels, self._base.classes(labels))
        labels &= self._label_keys
        if labels not in self._classes:
            _make_room(self._classes)
            traits = [(node.taints, node.cordoned, *map(node.labels.get, labels)) for node in self.nodes]
            examples = dict(zip(traits, self.nodes, strict=True))
            numbers = {trait: number for number, trait in enumerate(examples)}
            self._classes[labels] = Classes([numbers[trait] for trait in traits], list(examples.values()))
        return self._classes[labels]

    def _reclassified(self, labels: frozenset[str], below: Classes) -> Classes:
        """Returns the classes of the table below, with new ones for the nodes that have changed."""
        if not self._retainted:
            return below
        if labels not in self._classes:
            of_each, examples = list(below.of_each), list(below.examples)
            numbers: dict[tuple[int, object, bool | None], int] = {}
            for node in self._retainted:
                row = self.rows[node.name]
                trait = (of_each[row], node.taints, node.cordoned)
                if trait not in numbers:
                    numbers[trait] = len(examples)
                    examples.append(node)
                of_each[row] = numbers[trait]
            # A class that has lost all its nodes must not stand for a domain any longer.
            for (old, *_), new in numbers.items():
                if old not in of_each:
                    examples[old] = examples[new]
            self._classes[labels] = Classes(of_each, examples)
        return self._classes[labels]

    @cached_property
    def _label_keys(self) -> set[str]:
        """Returns the keys that some node has. Any other, however many a pod asks about, parts no nodes."""
        return set().union(*(node.labels for node in self.nodes))

    def _label(self, label: str) -> tuple[list[str | None], bool]:
        if label not in self._labels:
            _make_room(self._labels)
            values = [node.labels.get(label) for node in self.nodes]
            self._labels[label] = values, len(set(values) - {None}) == len(values)
        return self._labels[label]


def _make_room(columns: dict[Any, Any]) -> None:
    if len(columns) >= _MOST_COLUMNS:
        del columns[next(iter(columns))]
