"""Claims, volumes and their classes."""

from typing import ClassVar, Self

from msgspec import field

from webhook.model.podspec import Requirements
from webhook.model.quantity import UNIT, Resources
from webhook.model.selector import NodeSelector, NodeSelectorTerm, Requirement
from webhook.model.wire import Json, Meta, Present, Record, Wire, decode, seconds

_CLASS_ANNOTATION = "volume.beta.kubernetes.io/storage-class"
_PROVISIONER = ("volume.kubernetes.io/storage-provisioner", "volume.beta.kubernetes.io/storage-provisioner")


class _ClaimSpec(Wire, frozen=True):
    access_modes: tuple[str, ...] = ()
    resources: Requirements = Requirements()
    storage_class_name: str | None = None
    volume_name: str = ""


class WireClaim(Wire, frozen=True):
    metadata: Meta = Meta()
    spec: _ClaimSpec = _ClaimSpec()


class PersistentVolumeClaim(Record, frozen=True, kw_only=True):
    kind: ClassVar[str] = "PersistentVolumeClaim"
    # None asks for the default class, "" for a volume without one.
    storage_class: str | None
    size: int
    access_modes: tuple[str, ...]
    volume: str
    deleting: bool
    # The external provisioner that has been asked for its volume, while it has none.
    provisioner: str

    @classmethod
    def decode(cls, data: Json) -> "PersistentVolumeClaim":
        return read_claim(decode(data, WireClaim))

    @property
    def quota_cost(self) -> Resources:
        cost = {"persistentvolumeclaims": UNIT, "requests.storage": -(-self.size // UNIT) * UNIT}
        if self.storage_class:
            cost |= {f"{self.storage_class}.storageclass.storage.k8s.io/{key}": n for key, n in cost.items()}
        return cost | {"count/persistentvolumeclaims": UNIT}


def read_claim(claim: WireClaim) -> PersistentVolumeClaim:
    meta, spec = claim.metadata, claim.spec
    return PersistentVolumeClaim(
        name=meta.name,
        namespace=meta.namespace,
        uid="" if spec.volume_name else meta.uid,
        storage_class=meta.annotations.get(_CLASS_ANNOTATION, spec.storage_class_name),
        size=spec.resources.requests.get("storage", 0),
        access_modes=spec.access_modes,
        volume=spec.volume_name,
        deleting=meta.deletion_timestamp is not None,
        provisioner=""
        if spec.volume_name
        else next(filter(None, map(meta.annotations.get, _PROVISIONER)), ""),
    )


class _VolumeAffinity(Wire, frozen=True):
    required: NodeSelector | None = None


class _Csi(Wire, frozen=True):
    driver: str


class _ClaimReference(Wire, frozen=True):
    namespace: str = ""
    name: str = ""


class _VolumeSpec(Wire, frozen=True):
    claim_ref: _ClaimReference = _ClaimReference()
    storage_class_name: str = ""
    node_affinity: _VolumeAffinity = _VolumeAffinity()
    csi: _Csi | None = None
    aws_elastic_block_store: Present | None = None
    azure_disk: Present | None = None
    gce_persistent_disk: Present | None = None


class _Phase(Wire, frozen=True):
    phase: str = "Pending"


class _Volume(Wire, frozen=True):
    metadata: Meta
    spec: _VolumeSpec
    status: _Phase = _Phase()


class PersistentVolume(Record, frozen=True, kw_only=True):
    kind: ClassVar[str] = "PersistentVolume"
    storage_class: str
    nodes: NodeSelector | None
    # Of a type that is attached to a node, as opposed to being on it or mounted over the network.
    attached: bool
    driver: str
    unclaimed: bool
    # The namespace and name of the claim that it is bound to, or reserved for.
    claim: tuple[str, str]

    @classmethod
    def decode(cls, data: Json) -> Self:
        volume = decode(data, _Volume)
        meta, spec = volume.metadata, volume.spec
        return cls(
            name=meta.name,
            storage_class=meta.annotations.get(_CLASS_ANNOTATION, spec.storage_class_name),
            nodes=spec.node_affinity.required,
            attached=any((spec.csi, spec.aws_elastic_block_store, spec.azure_disk, spec.gce_persistent_disk)),
            driver=spec.csi.driver if spec.csi else "",
            unclaimed=volume.status.phase in ("Pending", "Available"),
            claim=(spec.claim_ref.namespace, spec.claim_ref.name),
        )


class _LabelValues(Wire, frozen=True):
    key: str
    values: tuple[str, ...]


class _Topology(Wire, frozen=True):
    labels: tuple[_LabelValues, ...] = field(default=(), name="matchLabelExpressions")

    def as_term(self) -> NodeSelectorTerm:
        requirements = (
            Requirement(key=label.key, operator="In", values=label.values) for label in self.labels
        )
        return NodeSelectorTerm(match_expressions=tuple(requirements))


class _StorageClass(Wire, frozen=True):
    metadata: Meta
    provisioner: str = ""
    allowed_topologies: tuple[_Topology, ...] = ()


class StorageClass(Record, frozen=True, kw_only=True):
    kind: ClassVar[str] = "StorageClass"
    default: bool
    created: float
    nodes: NodeSelector | None
    provisioner: str

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _StorageClass)
        meta = wire.metadata
        flags = (f"storageclass.{stage}kubernetes.io/is-default-class" for stage in ("", "beta."))
        terms = tuple(topology.as_term() for topology in wire.allowed_topologies)
        return cls(
            name=meta.name,
            default=any(meta.annotations.get(flag) == "true" for flag in flags),
            created=seconds(meta.creation_timestamp),
            nodes=NodeSelector(node_selector_terms=terms) if terms else None,
            provisioner=wire.provisioner,
        )

    @property
    def provisions(self) -> bool:
        """Returns False for a class whose volumes are all made by hand."""
        return self.provisioner != "kubernetes.io/no-provisioner"


class _DriverSpec(Wire, frozen=True):
    attach_required: bool = True


class _Driver(Wire, frozen=True):
    metadata: Meta
    spec: _DriverSpec


class CSIDriver(Record, frozen=True, kw_only=True):
    kind: ClassVar[str] = "CSIDriver"
    attaches: bool

    @classmethod
    def decode(cls, data: Json) -> Self:
        driver = decode(data, _Driver)
        return cls(name=driver.metadata.name, attaches=driver.spec.attach_required)
