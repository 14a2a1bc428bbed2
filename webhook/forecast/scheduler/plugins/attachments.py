"""How many volumes a node can still attach. It mirrors the NodeVolumeLimits filter."""

import sys
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.scheduler.plugins.obstacles import Obstacle, ObstacleKind
from webhook.forecast.scheduler.plugins.occupancy import NodeOccupancy
from webhook.forecast.scheduler.plugins.volumes import driver_of, ephemeral_claims
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.storage import CSINode, PersistentVolume, PersistentVolumeClaim

# From this minor version, a volume also counts while it is attached and no pod uses it.
_ATTACHMENTS_COUNT_SINCE = 32


class VolumeLimits:
    """The limits that one pod meets. It is false if the pod has no volume that could meet one."""

    def __init__(
        self, namespace: str, claims: Iterable[str], own_drivers: Iterable[str], cluster: ClusterView
    ) -> None:
        """Takes the claims that all its copies share, and the driver of each volume that every copy has anew."""
        self._shared: dict[str, set[Hashable]] = {}
        self._own: Counter[str] = Counter()
        if cluster.seen(CSINode) and CSINode not in cluster.unreadable:
            self._own.update(filter(None, own_drivers))
            for driver, volume in _of_claims(namespace, claims, cluster):
                self._shared.setdefault(driver, set()).add(volume)
        # By driver, how many volumes one copy brings to a node that has none of them.
        self.cost = self._own + Counter({driver: len(volumes) for driver, volumes in self._shared.items()})

    def __bool__(self) -> bool:
        return bool(self.cost)

    def spare(self, node: Node, occupancy: NodeOccupancy) -> dict[str, int]:
        """Returns, for each driver that one copy would add a volume to, how many more it could then attach."""
        record = occupancy.cluster.seen(CSINode).get(node.name)
        limits = {d: most for d in self.cost if record and (most := record.limits.get(d)) is not None}
        attached = _attached(node.name, occupancy) if limits else {}
        spare = {}
        for driver, most in limits.items():
            there, shared = attached.get(driver, set()), self._shared.get(driver, set())
            if self._own[driver] or not shared <= there:
                spare[driver] = most - len(there | shared) - self._own[driver]
        return spare

    def room(self, node: Node, occupancy: NodeOccupancy) -> tuple[int, Obstacle] | None:
        """Returns how many copies the node can attach, and what stops the next; None if any number."""
        rooms = [
            (0 if left < 0 else 1 + left // self._own[driver] if self._own[driver] else sys.maxsize, driver)
            for driver, left in self.spare(node, occupancy).items()
        ]
        room, driver = min(rooms, default=(sys.maxsize, ""))
        return (
            None if room == sys.maxsize else (room, Obstacle(ObstacleKind.ATTACH_LIMIT, driver, newer=True))
        )


def _of_claims(namespace: str, names: Iterable[str], cluster: ClusterView) -> Iterator[tuple[str, Hashable]]:
    claims = cluster.seen(PersistentVolumeClaim, namespace)
    for name in names:
        if name in claims and (driver := driver_of(claims[name], cluster)):
            yield driver, claims[name].volume or (namespace, name)


def _volumes_of(pod: Pod, cluster: ClusterView) -> Iterator[tuple[str, Hashable]]:
    yield from _of_claims(pod.namespace, pod.claims, cluster)
    for template in ephemeral_claims(pod.spec, cluster):
        name = f"{pod.name}-{template.name}"
        claim = cluster.seen(PersistentVolumeClaim, pod.namespace).get(name, template)
        yield driver_of(claim, cluster), claim.volume or (pod.namespace, name)


def _attached(node: str, occupancy: NodeOccupancy) -> dict[str, set[Hashable]]:
    """Returns the volumes that stay on the node, by driver."""
    checkpoint()
    cluster, attached, leaving = occupancy.cluster, dict[str, set[Hashable]](), set[Hashable]()
    for pod in (*cluster.pods.with_volumes[node], *cluster.pods.stopping_by_node[node]):
        for driver, volume in _volumes_of(pod, cluster):
            (attached.setdefault(driver, set()) if occupancy.stays(pod) else leaving).add(volume)
    # One may only be about to detach, so it is left out of a count, which is an upper bound.
    if occupancy.final and (cluster.minor_version or 0) >= _ATTACHMENTS_COUNT_SINCE:
        for attachment in cluster.attachments_on(node):
            if (left := cluster.seen(PersistentVolume).get(attachment.volume)) and left.name not in leaving:
                attached.setdefault(left.driver, set()).add(left.name)
    return attached
