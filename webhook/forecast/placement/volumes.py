"""What a claim means for the placement of a pod that uses it."""

from typing import NamedTuple

from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.placement.obstacles import Obstacle, ObstacleKind
from webhook.model.node import Node
from webhook.model.selector import NodeSelector
from webhook.model.storage import CSIDriver, PersistentVolume, PersistentVolumeClaim, StorageClass


class VolumeAffinity(NamedTuple):
    """The nodes from which a claim's volume can be reached."""

    claim: str
    nodes: NodeSelector

    def filter(self, node: Node) -> Obstacle | None:
        return (
            None if self.nodes.matches(node.name, node.labels) else Obstacle(ObstacleKind.VOLUME, self.claim)
        )


def absence(name: str, claim: PersistentVolumeClaim | None, cluster: ClusterView) -> Cause | None:
    """Returns why the claim will have no volume at all."""
    if claim is None and PersistentVolumeClaim in cluster.partial:
        return None
    if claim is None or claim.deleting:
        condition = "does not exist" if claim is None else "is being deleted"
        return Cause(f'claim "{name}" {condition}', "create it, or correct the name", Basis.ABSENCE)
    classes = cluster.named(StorageClass)
    if not cluster.partial.isdisjoint((StorageClass, PersistentVolume)):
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


def static_volumes_left(claim: PersistentVolumeClaim, namespace: str, cluster: ClusterView) -> int | None:
    """Returns the most volumes that unbound claims of its class could get; None if the class makes its own."""
    storage = cluster.named(StorageClass).get(claim.storage_class or "")
    if storage is None or storage.provisions or PersistentVolume in cluster.partial:
        return None
    # The controller binds the volume first, and the claim a moment later.
    claims = cluster.all(PersistentVolumeClaim, namespace)
    binding = {(namespace, other.name) for other in claims if not other.volume}
    volumes = (volume for volume in cluster.all(PersistentVolume) if volume.storage_class == storage.name)
    return sum(volume.unclaimed or volume.claim in binding for volume in volumes)


def volume_affinity_of(claim: PersistentVolumeClaim, cluster: ClusterView) -> VolumeAffinity | None:
    source: PersistentVolume | StorageClass | None = None
    if claim.volume:
        source = cluster.named(PersistentVolume).get(claim.volume)
    elif (
        storage := cluster.named(StorageClass).get(claim.storage_class or "")
    ) and storage.nodes is not None:
        source = None if _has_spare_volume(claim, cluster) else storage
    return VolumeAffinity(claim.name, source.nodes) if source and source.nodes is not None else None


def attaches_to_one_node(claim: PersistentVolumeClaim, cluster: ClusterView) -> bool:
    """Returns whether the claim's volume attaches to one node only.

    The scheduler does not filter on ReadWriteOnce: it is the attach on a second node that hangs.
    """
    volume = cluster.named(PersistentVolume).get(claim.volume)
    if volume is None or claim.access_modes != ("ReadWriteOnce",) or volume.multi_attach or not volume.driver:
        return False
    driver = cluster.named(CSIDriver).get(volume.driver)
    return driver is None or driver.attaches


def _has_spare_volume(claim: PersistentVolumeClaim, cluster: ClusterView) -> bool:
    wanted = claim.storage_class or ""
    return any(
        volume.unclaimed and volume.storage_class == wanted for volume in cluster.all(PersistentVolume)
    )
