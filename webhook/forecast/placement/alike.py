"""Sorting the nodes into groups that are all the same to one pod, so that the filters run once for each group."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from itertools import islice, repeat
from operator import floordiv

from webhook.cluster.nodes import NodeTable
from webhook.model.node import Node
from webhook.model.quantity import Resources


def alike(
    table: NodeTable, cost: Resources, traits: Iterable[Iterable[Hashable]], among: int
) -> Iterator[tuple[Node, int]]:
    """An example of each group among the first so many nodes, with the group's size.

    Its nodes have room for equally many pods, run out of the same resource, and agree in each column of `traits`.
    """
    rooms = [
        zip(map(floordiv, table.free(name), repeat(amount)), repeat(rank))
        for rank, (name, amount) in enumerate(cost.items())
    ]
    tightest = map(min, *rooms) if len(rooms) > 1 else rooms[0]
    signatures = list(islice(zip(tightest, *traits, strict=True), among))
    examples = dict(zip(signatures, table.nodes, strict=False))
    return zip(examples.values(), Counter(signatures).values(), strict=True)
