"""What a claim means for the placement of a pod that uses it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME, Obstacle, ObstacleKind
from webhook.forecast.wording import counted
from webhook.model.node import BETA_LABELS, REGION_LABEL, ZONE_LABEL, Node
from webhook.model.podspec import PodSpec
from webhook.model.selector import NodeSelector, NodeSelectorTerm, Requirement
from webhook.model.storage import (
    CSIDriver,
    PersistentVolume,
    PersistentVolumeClaim,
    StorageClass,
    WireClaim,
    read_claim,
)
from webhook.model.wire import Meta

# A domain of these kinds may happen to have one node.
_WIDER = re.compile(r"zone|region|rack|pool|group|datacenter|type", re.IGNORECASE)
_STABLE = {beta: stable for stable, beta in BETA_LABELS.items()}


class VolumeAffinity(NamedTuple):
    """The nodes from which a claim's volume can be reached."""

    claim: str
    required: NodeSelector | None
    zones: tuple[Requirement, ...] = ()
    # Its claim is made anew for each pod.
    ephemeral: bool = False

    @property
    def nodes(self) -> NodeSelector:
        """Returns both rules as one, as they hold for nodes that have a zone."""
        if self.required is not None and not self.zones:
            return self.required
        zones = tuple(replace(zone, key=_STABLE.get(zone.key, zone.key)) for zone in self.zones)
        terms = (self.required and self.required.node_selector_terms) or (NodeSelectorTerm(),)
        return NodeSelector(
            tuple(
                replace(t, match_expressions=tuple(dict.fromkeys(t.match_expressions + zones))) for t in terms
            )
        )

    def filter(self, node: Node) -> Obstacle | None:
        if self.required is not None and not self.required.matches(node.name, node.labels):
            return Obstacle(ObstacleKind.VOLUME, self.claim, self.ephemeral)
        if self.zones and not self._in_zone(node.labels):
            return Obstacle(ObstacleKind.VOLUME, self.claim, newer=True)
        return None

    def _in_zone(self, labels: Mapping[str, str]) -> bool:
        """Mirrors the VolumeZone filter, which lets a node without any such label pass."""
        return labels.keys().isdisjoint((*_STABLE, *BETA_LABELS)) or all(
            zone.accepts(labels.get(zone.key, labels.get(_STABLE.get(zone.key, "")))) for zone in self.zones
        )


def with_default_class(claim: PersistentVolumeClaim, cluster: ClusterView) -> PersistentVolumeClaim:
    """Returns a new claim as admission leaves it."""
    if claim.storage_class is not None:
        return claim
    defaults = [storage for storage in cluster.all(StorageClass) if storage.default]
    newest = min(defaults, key=lambda storage: (-storage.created, storage.name), default=None)
    return replace(claim, storage_class=newest.name) if newest else claim


def ephemeral_claims(spec: PodSpec, cluster: ClusterView) -> list[PersistentVolumeClaim]:
    """Returns the claims that are made anew for each such pod, under the names of their volumes."""
    return [
        with_default_class(
            read_claim(WireClaim(Meta(name=v.name), v.ephemeral.volume_claim_template.spec)), cluster
        )
        for v in spec.volumes
        if v.ephemeral
    ]


def driver_of(claim: PersistentVolumeClaim, cluster: ClusterView) -> str:
    """Returns the CSI driver of the claim's volume, or of the one that it will get; empty if none is known."""
    if claim.volume:
        volume = cluster.seen(PersistentVolume).get(claim.volume)
        return volume.driver if volume else ""
    storage = cluster.seen(StorageClass).get(claim.storage_class or "")
    drivers = {volume.driver for volume in spare_volumes(claim, cluster)}
    drivers |= {storage.driver} if storage and storage.provisions else set()
    return drivers.pop() if len(drivers) == 1 else ""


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
    if claim.volume or claim.storage_class in classes or any(spare_volumes(claim, cluster)):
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


def out_of_volumes(claim: PersistentVolumeClaim, left: int) -> Cause:
    fact = f'StorageClass "{claim.storage_class}" has no provisioner, and {counted(left, "free volume")}'
    return Cause(fact, "create a PersistentVolume for each new claim", Basis.ABSENCE)


def volume_affinity_of(claim: PersistentVolumeClaim, cluster: ClusterView) -> VolumeAffinity | None:
    if claim.volume:
        volume = cluster.named(PersistentVolume).get(claim.volume)
        tied = volume and (volume.nodes is not None or volume.zones)
        return VolumeAffinity(claim.name, volume.nodes, volume.zones) if volume and tied else None
    storage = cluster.named(StorageClass).get(claim.storage_class or "")
    if storage is None or storage.nodes is None or any(spare_volumes(claim, cluster)):
        return None
    return VolumeAffinity(claim.name, storage.nodes, ephemeral=not claim.namespace)


def volumes_of(claims: Iterable[PersistentVolumeClaim], cluster: ClusterView) -> list[VolumeAffinity]:
    return [volume for claim in claims if (volume := volume_affinity_of(claim, cluster))]


def names_a_node(volume: VolumeAffinity, cluster: ClusterView) -> bool:
    """Returns whether the volume is on one node, under whichever label its driver gives to nodes."""
    terms = (volume.required and volume.required.node_selector_terms) or ()
    return bool(terms) and all(
        any(r.operator == "In" and identifies_a_node(r.key, cluster) for r in term.match_expressions)
        for term in terms
    )


def names_wider_domain(key: str) -> bool:
    return _WIDER.search(key) is not None


def identifies_a_node(key: str, cluster: ClusterView) -> bool:
    """Returns whether a label to which volumes are tied stands for one node, so that no new node gets its value."""
    if key == HOSTNAME:
        return True
    if names_wider_domain(key):
        return False
    table = cluster.node_table
    named = [(node, value) for node, value in zip(table.nodes, table.domains(key), strict=True) if value]
    distinct = len({value for _, value in named}) == len(named)
    wider = (ZONE_LABEL, REGION_LABEL)
    return distinct and not any(value in map(node.labels.get, wider) for node, value in named)


def attaches_to_one_node(claim: PersistentVolumeClaim, cluster: ClusterView) -> bool:
    """Returns whether the claim's volume attaches to one node only.

    The scheduler does not filter on ReadWriteOnce: it is the attach on a second node that hangs.
    """
    volume = cluster.named(PersistentVolume).get(claim.volume)
    if volume is None or claim.access_modes != ("ReadWriteOnce",) or volume.multi_attach or not volume.driver:
        return False
    driver = cluster.named(CSIDriver).get(volume.driver)
    return driver is None or driver.attaches


def spare_volumes(claim: PersistentVolumeClaim, cluster: ClusterView) -> Iterator[PersistentVolume]:
    return cluster.unclaimed_volumes(claim.storage_class or "")
