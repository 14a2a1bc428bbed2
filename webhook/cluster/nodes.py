"""The nodes as columns, so that a question about all of them is a few passes in C and not a loop in Python."""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from functools import cached_property, partial
from itertools import count, repeat
from typing import NamedTuple, Self, TypeVar

from webhook.cluster.bounded import make_room
from webhook.cluster.totals import Totals
from webhook.model.node import Node
from webhook.model.quantity import Resources

T = TypeVar("T")


class Classes(NamedTuple):
    """Nodes of one class have the same taints and cordon, and the same values for some labels."""

    of_each: list[int]
    examples: dict[int, Node]
    # By those traits, with the classes that have lost all their nodes.
    numbers: dict[tuple[object, ...], int]


# A row, and the node that it now has. The rows that go come last, from the bottom up.
_Edits = Sequence[tuple[int, Node | None]]


class NodeTable:
    """Columns are made when first asked for. When a node changes, the index makes another table from this one."""

    def __init__(self, nodes: Collection[Node], usage: Totals[int]) -> None:
        self.nodes, self._usage = list(nodes), usage
        self.names = [node.name for node in nodes]
        self.rows = dict(zip(self.names, count()))
        self._free: dict[str, list[int]] = {}
        self._labels: dict[str, list[str | None]] = {}
        self._rows_by: dict[str, dict[str | int, list[int]]] = {}
        self._naming: dict[str, bool] = {}
        self._classes: dict[frozenset[str], Classes] = {}
        self._base: NodeTable | None = None
        self._retainted: _Edits = ()

    def patched(self, changed: Mapping[str, Node | None]) -> "NodeTable":
        """Returns a table in which those nodes have come, changed or gone, with the columns that this one has."""
        rows, further = self.rows, count(len(self.rows))
        edits = [
            (rows[name] if name in rows else next(further), node) for name, node in changed.items() if node
        ]
        gone = sorted(
            (rows[name] for name, node in changed.items() if not node and name in rows), reverse=True
        )
        every: _Edits = [*edits, *zip(gone, repeat(None))]
        other = NodeTable((), self._usage)
        other.nodes = _edited(self.nodes, every, lambda node: node)
        other.names = _edited(self.names, every, lambda node: node.name)
        other.rows = rows if other.names == self.names else dict(zip(other.names, count()))
        other._label_keys = self._label_keys.union(*(node.labels for _, node in edits))
        for name, free in self._free.items():
            other._free[name] = _edited(free, every, partial(self._free_on, resource=name))
        for label, values in self._labels.items():
            other._labels[label] = _edited(values, every, partial(_value_of, label))
        other._classes = {
            labels: other._classified(labels, old, every) for labels, old in self._classes.items()
        }
        return other

    def layer(self, usage: Totals[int]) -> Self:
        """Returns a table of the same nodes, under a layer over the usage of this one."""
        other = copy(self)
        other._base, other._usage, other._free, other._retainted = self, usage, {}, ()
        return other

    def retainted(self, changed: Sequence[Node], usage: Totals[int]) -> Self:
        """Returns a layer in which some nodes have another cordon or other taints, at the cost of only those."""
        other = self.layer(usage)
        other._classes, other._retainted = {}, [(self.rows[node.name], node) for node in changed]
        other.nodes = _edited(self.nodes, other._retainted, lambda node: node)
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
            make_room(self._free)
            self._free[resource] = column
        return self._free[resource]

    def _free_on(self, node: Node, resource: str) -> int:
        held = (usage.get(resource, 0) for usage in self._usage[node.name].values())
        return node.allocatable.get(resource, 0) - sum(held)

    def domains(self, label: str) -> Sequence[str | None]:
        if label not in self._labels:
            make_room(self._labels)
            self._labels[label] = [node.labels.get(label) for node in self.nodes]
        return self._labels[label]

    def rows_by(self, label: str) -> Mapping[str | int, Sequence[int]]:
        """Returns the rows of each domain. A node without the label is one of its own."""
        if label not in self._rows_by:
            make_room(self._rows_by)
            found = self._rows_by[label] = {}
            for row, value in enumerate(self.domains(label)):
                found.setdefault(row if value is None else value, []).append(row)
        return self._rows_by[label]

    def names_each_node(self, label: str) -> bool:
        """Returns whether every node has its own value for the label, as it usually does for the hostname."""
        if label not in self._naming:
            make_room(self._naming)
            self._naming[label] = len({None, *self.domains(label)}) > len(self.nodes)
        return self._naming[label]

    def classes(self, labels: frozenset[str]) -> Classes:
        if self._base and not self._retainted:
            return self._base.classes(labels)
        labels &= self._label_keys
        if labels not in self._classes:
            make_room(self._classes)
            below = self._base.classes(labels) if self._base else Classes([], {}, {})
            edits = self._retainted if self._base else list(enumerate(self.nodes))
            self._classes[labels] = self._classified(labels, below, edits)
        return self._classes[labels]

    def _classified(self, labels: frozenset[str], before: Classes, edits: _Edits) -> Classes:
        numbers, keys = dict(before.numbers), sorted(labels)

        def number_of(node: Node) -> int:
            return numbers.setdefault((node.taints, node.cordoned, *map(node.labels.get, keys)), len(numbers))

        of_each = _edited(before.of_each, edits, number_of)
        found = Classes(of_each, dict(zip(of_each, self.nodes, strict=True)), numbers)
        # Nodes come and go for ever in a long run.
        is_bloated = len(numbers) > 2 * len(self.nodes) + 1 and before.numbers
        return (
            self._classified(labels, Classes([], {}, {}), list(enumerate(self.nodes)))
            if is_bloated
            else found
        )

    @cached_property
    def _label_keys(self) -> set[str]:
        """Returns the keys that some node has. Any other, however many a pod asks about, parts no nodes."""
        return self._base._label_keys if self._base else set().union(*(node.labels for node in self.nodes))


def _value_of(label: str, node: Node) -> str | None:
    return node.labels.get(label)


def _edited(column: Sequence[T], edits: _Edits, value_of: Callable[[Node], T]) -> list[T]:
    found = list(column)
    for row, node in edits:
        found[row : row + 1] = [value_of(node)] if node else []
    return found
