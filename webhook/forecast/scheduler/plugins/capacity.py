"""The nodes for which a CSI driver has room to make a new volume. It mirrors `hasEnoughCapacity`."""

from collections.abc import Iterable, Iterator

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.scheduler.plugins.obstacles import Obstacle, ObstacleKind
from webhook.forecast.scheduler.plugins.volumes import spare_volumes
from webhook.model.node import Node
from webhook.model.selector import Selector
from webhook.model.storage import CSIDriver, CSIStorageCapacity, PersistentVolumeClaim, StorageClass


class StorageCapacity:
    def __init__(self, claim: PersistentVolumeClaim, cluster: ClusterView) -> None:
        self._obstacle = Obstacle(ObstacleKind.CAPACITY, claim.name, newer=True)
        # A driver has an object for each node, so those that only list labels are filed by their keys and values.
        self._values: dict[tuple[str, ...], set[tuple[str | None, ...]]] = {}
        self._others: list[Selector] = []
        for namespace in cluster.namespaces(CSIStorageCapacity):
            checkpoint()
            for entry in cluster.seen(CSIStorageCapacity, namespace).values():
                nodes = entry.nodes
                if nodes is None or entry.storage_class != claim.storage_class or entry.largest < claim.size:
                    continue
                if nodes.match_expressions:
                    self._others.append(nodes)
                else:
                    self._values.setdefault(tuple(nodes.match_labels), set()).add(
                        tuple(nodes.match_labels.values())
                    )

    def filter(self, node: Node) -> Obstacle | None:
        listed = any(tuple(map(node.labels.get, keys)) in values for keys, values in self._values.items())
        return None if listed or any(nodes.matches(node.labels) for nodes in self._others) else self._obstacle


def capacities_for(
    claims: Iterable[PersistentVolumeClaim], cluster: ClusterView
) -> Iterator[StorageCapacity]:
    """Yields a filter for each claim whose volume has yet to be made, by a driver that reports its capacity."""
    for claim in claims:
        storage = (
            None
            if claim.volume or claim.provisioner
            else cluster.seen(StorageClass).get(claim.storage_class or "")
        )
        driver = (
            cluster.seen(CSIDriver).get(storage.provisioner) if storage and storage.waits_for_pod else None
        )
        known = driver and driver.reports_capacity and cluster.is_complete(CSIStorageCapacity)
        if known and not any(spare_volumes(claim, cluster)):
            yield StorageCapacity(claim, cluster)
