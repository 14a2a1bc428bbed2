"""What a claim means for the placement of a pod that uses it."""

from typing import NamedTuple

from webhook.cluster.index import Cluster
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.placement.obstacles import Kind, Obstacle
from webhook.model.node import Node
from webhook.model.selector import NodeSelector
from webhook.model.storage import Claim, Driver, StorageClass, Volume


class Pin(NamedTuple):
    """The nodes from which a claim's volume can be reached."""

    claim: str
    nodes: NodeSelector

    def bar(self, node: Node) -> Obstacle | None:
        return None if self.nodes.matches(node.name, node.labels) else Obstacle(Kind.VOLUME, self.claim)


def absence(name: str, claim: Claim | None, cluster: Cluster) -> Cause | None:
    """Why the claim will have no volume at all."""
    if claim is None and Claim in cluster.partial:
        return None
    if claim is None or claim.deleting:
        state = "does not exist" if claim is None else "is being deleted"
        return Cause(f'claim "{name}" {state}', "create it, or correct the name", Basis.ABSENCE)
    classes = cluster.named(StorageClass)
    if not cluster.partial.isdisjoint((StorageClass, Volume)):
        return None
    if claim.volume or claim.storage_class in classes or _has_spare_volume(claim, cluster):
        return None
    if claim.storage_class:
        fact, remedy = f'StorageClass "{claim.storage_class}" of claim "{name}" does not exist', "create it"
    elif claim.storage_class is not None:
        fact, remedy = (
            f'claim "{name}" needs a PersistentVolume without a class, and none is free',
            "create one",
        )
    elif any(storage.default for storage in classes.values()):
        return None
    else:
        fact, remedy = (
            f'claim "{name}" names no StorageClass and there is no default',
            "mark one as the default",
        )
    return Cause(fact, remedy, Basis.ABSENCE)


def pin_of(claim: Claim, cluster: Cluster) -> Pin | None:
    source: Volume | StorageClass | None = None
    if claim.volume:
        source = cluster.named(Volume).get(claim.volume)
    elif (
        storage := cluster.named(StorageClass).get(claim.storage_class or "")
    ) and storage.nodes is not None:
        source = None if _has_spare_volume(claim, cluster) else storage
    return Pin(claim.name, source.nodes) if source and source.nodes is not None else None


def attaches_to_one_node(claim: Claim, cluster: Cluster) -> bool:
    """ReadWriteOnce is no filter to the scheduler: it is the attach on a second node that hangs."""
    volume = cluster.named(Volume).get(claim.volume)
    if volume is None or claim.access_modes != ("ReadWriteOnce",) or not volume.attached:
        return False
    driver = cluster.named(Driver).get(volume.driver)
    return driver is None or driver.attaches


def _has_spare_volume(claim: Claim, cluster: Cluster) -> bool:
    wanted = claim.storage_class or ""
    return any(volume.unclaimed and volume.storage_class == wanted for volume in cluster.all(Volume))
