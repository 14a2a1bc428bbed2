"""The room that each node has for a pod. Nodes that are all the same to it pass through the filters as one."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from itertools import islice, repeat
from operator import floordiv

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.forecast.new_pod import NewPod
from webhook.forecast.placement.affinity import PodAffinities
from webhook.forecast.placement.caps import Cap, Slot, most
from webhook.forecast.placement.node_fit import NodeFit
from webhook.forecast.placement.obstacles import Obstacle
from webhook.forecast.placement.scene import Scene
from webhook.forecast.placement.spread import Spreads
from webhook.model.node import Node

Bar = Callable[[Node], Obstacle | None]


class NodesFor:
    """All that does not depend on how many copies of the pod are wanted."""

    def __init__(self, pod: NewPod, owner: str, scene: Scene, bars: Sequence[Bar]) -> None:
        self._scene, self._bars, self._cost = scene, bars, pod.spec.node_cost
        self._fit, self._table = NodeFit(pod.spec), scene.cluster.node_table
        self.affinities, self.spreads = PodAffinities(pod, owner, scene), Spreads(pod, self._fit, scene)
        self.apart = [Cap(key, {}, 1, self._table.names_each_node(key)) for key in self.affinities.apart]

    @cached_property
    def slots(self) -> list[Slot]:
        return self._slots(len(self._table.nodes))

    def plainly_take(self, wanted: int) -> bool:
        """Most changes fit with room to spare, which a few nodes are enough to show."""
        few = 16 + 4 * wanted
        if 4 * few > len(self._table.nodes) or self.affinities.together or self.spreads.skews:
            return False
        return most(self._slots(few), self.apart) >= wanted

    def _slots(self, among: int) -> list[Slot]:
        table, resources = self._table, len(self._cost)
        rooms = [map(floordiv, table.free(name), repeat(amount)) for name, amount in self._cost.items()]
        signatures = list(islice(zip(*rooms, *self._traits(), strict=True), among))
        examples = dict(zip(signatures, table.nodes, strict=False))
        # Only the scarcest resource matters, but finding it is cheaper for each signature than for each node.
        groups: dict[Hashable, tuple[Node, int]] = {}
        for signature, copies in Counter(signatures).items():
            room = min(signature[:resources])
            key = (room, signature.index(room), signature[resources:])
            groups[key] = examples[signature], copies + (groups[key][1] if key in groups else 0)
        return [self._slot(node, copies) for node, copies in groups.values()]

    def _traits(self) -> list[Iterable[Hashable]]:
        """A column for whatever a filter reads of a node, besides its room."""
        table, fit, affinities = self._table, self._fit, self.affinities
        traits: list[Iterable[Hashable]] = [
            table.classes(fit.labels | self.spreads.labels | affinities.labels).of_each
        ]
        traits += [map(domains.get, table.domains(key)) for key, domains in affinities.forbidden.items()]
        traits += [map(bar, table.nodes) for bar in self._bars]
        if fit.reads_each_node:
            traits.append(table.names)
        elif special := {name: name for name in (*self._scene.making_room, *affinities.no_preemption_on)}:
            traits.append(map(special.get, table.names))
        return traits

    def _slot(self, node: Node, copies: int) -> Slot:
        checkpoint()
        for bar in (self._fit.bar, *self._bars, self.spreads.bar, self.affinities.bar):
            if obstacle := bar(node):
                return Slot(node, copies, 0, obstacle)
        peaceful = node.name in self.affinities.no_preemption_on
        scene = replace(self._scene, safe_priority=-math.inf) if peaceful else self._scene
        return Slot(node, copies, *self._fit.room(node, scene))
