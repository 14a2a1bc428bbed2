"""Claims, volumes and their classes."""

from typing import ClassVar, Self

from msgspec import field
from msgspec.structs import replace

from webhook.model.fields import unmodelled_fields
from webhook.model.node import BETA_LABELS
from webhook.model.podspec import ClaimSpec
from webhook.model.quantity import UNIT, Amount, Resources
from webhook.model.selector import NodeSelector, NodeSelectorTerm, Requirement, Selector
from webhook.model.sharing import intern
from webhook.model.wire import Json, Meta, Present, Record, Wire, decode, seconds

_CLASS_ANNOTATION = "volume.beta.kubernetes.io/storage-class"
_TOPOLOGY_LABELS = (*BETA_LABELS, *BETA_LABELS.values())
# The CSI drivers that now attach what these in-tree plugins did.
_EBS, _AZURE_DISK, _GCE_PD = "ebs.csi.aws.com", "disk.csi.azure.com", "pd.csi.storage.gke.io"
_MIGRATED = {
    "kubernetes.io/aws-ebs": _EBS,
    "kubernetes.io/azure-disk": _AZURE_DISK,
    "kubernetes.io/gce-pd": _GCE_PD,
}
_PROVISIONER = ("volume.kubernetes.io/storage-provisioner", "volume.beta.kubernetes.io/storage-provisioner")


class WireClaim(Wire, frozen=True):
    metadata: Meta = Meta()
    spec: ClaimSpec = ClaimSpec()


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
    # See fields.py.
    unmodelled: tuple[str, ...] = ()

    @classmethod
    def decode(cls, data: Json) -> "PersistentVolumeClaim":
        claim = read_claim(decode(data, WireClaim))
        return replace(claim, unmodelled=unmodelled_fields(data, "PersistentVolumeClaimSpec"))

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
    access_modes: tuple[str, ...] = ()
    local: Present | None = None
    csi: _Csi | None = None
    aws_elastic_block_store: Present | None = None
    azure_disk: Present | None = None
    gce_persistent_disk: Present | None = None

    @property
    def driver(self) -> str:
        in_tree = {
            _EBS: self.aws_elastic_block_store,
            _AZURE_DISK: self.azure_disk,
            _GCE_PD: self.gce_persistent_disk,
        }
        return self.csi.driver if self.csi else next((name for name in in_tree if in_tree[name]), "")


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
    # By its zone and region labels, with which volumes were tied down before they had a node affinity.
    zones: tuple[Requirement, ...]
    # The CSI driver that serves it; empty for a volume that is on a node, or that a node mounts by itself.
    driver: str
    # It is a disk or a folder of one node.
    local: bool
    # Its access modes let several nodes attach it.
    multi_attach: bool
    unclaimed: bool
    # The namespace and name of the claim that it is bound to, or reserved for.
    claim: tuple[str, str]
    # See fields.py.
    unmodelled: tuple[str, ...]

    @classmethod
    def decode(cls, data: Json) -> Self:
        volume = decode(data, _Volume)
        meta, spec = volume.metadata, volume.spec
        return cls(
            name=meta.name,
            storage_class=meta.annotations.get(_CLASS_ANNOTATION, spec.storage_class_name),
            nodes=spec.node_affinity.required,
            zones=tuple(
                Requirement(key, "In", tuple(meta.labels[key].split("__")))
                for key in _TOPOLOGY_LABELS
                if meta.labels.get(key)
            ),
            driver=intern(spec.driver),
            local=spec.local is not None,
            multi_attach=not {"ReadWriteMany", "ReadOnlyMany"}.isdisjoint(spec.access_modes),
            unmodelled=unmodelled_fields(data, "PersistentVolumeSpec"),
            unclaimed=volume.status.phase in ("Pending", "Available"),
            claim=(spec.claim_ref.namespace, spec.claim_ref.name),
        )

    @property
    def tied_by(self) -> set[str]:
        """Returns the node labels of which its affinity lists the values."""
        terms = (self.nodes and self.nodes.node_selector_terms) or ()
        return {r.key for term in terms for r in term.match_expressions if r.operator == "In"}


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
    volume_binding_mode: str = "Immediate"
    allowed_topologies: tuple[_Topology, ...] = ()


class StorageClass(Record, frozen=True, kw_only=True):
    kind: ClassVar[str] = "StorageClass"
    default: bool
    created: float
    nodes: NodeSelector | None
    provisioner: str
    # It makes a volume only once the scheduler has picked the pod's node.
    waits_for_pod: bool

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
            waits_for_pod=wire.volume_binding_mode == "WaitForFirstConsumer",
        )

    @property
    def driver(self) -> str:
        return _MIGRATED.get(self.provisioner, self.provisioner)

    @property
    def provisions(self) -> bool:
        """Returns False for a class whose volumes are all made by hand."""
        return self.provisioner != "kubernetes.io/no-provisioner"


class _DriverSpec(Wire, frozen=True):
    attach_required: bool = True
    storage_capacity: bool = False


class _Driver(Wire, frozen=True):
    metadata: Meta
    spec: _DriverSpec


class CSIDriver(Record, frozen=True, kw_only=True):
    kind: ClassVar[str] = "CSIDriver"
    attaches: bool
    # It publishes CSIStorageCapacity objects, and the scheduler goes by them.
    reports_capacity: bool

    @classmethod
    def decode(cls, data: Json) -> Self:
        driver = decode(data, _Driver)
        return cls(
            name=driver.metadata.name,
            attaches=driver.spec.attach_required,
            reports_capacity=driver.spec.storage_capacity,
        )


class _Allocatable(Wire, frozen=True):
    count: int | None = None


class _NodeDriver(Wire, frozen=True):
    name: str
    allocatable: _Allocatable = _Allocatable()


class _CsiNodeSpec(Wire, frozen=True):
    drivers: tuple[_NodeDriver, ...] | None = None


class _CsiNode(Wire, frozen=True):
    metadata: Meta
    spec: _CsiNodeSpec = _CsiNodeSpec()


class CSINode(Record, frozen=True, kw_only=True):
    """The CSI drivers on the node of the same name."""

    kind: ClassVar[str] = "CSINode"
    # By driver, the most volumes that it attaches there; None for any number.
    limits: dict[str, int | None]

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _CsiNode)
        limits = {intern(driver.name): driver.allocatable.count for driver in wire.spec.drivers or ()}
        return cls(name=wire.metadata.name, limits=limits)


class _Attached(Wire, frozen=True):
    persistent_volume_name: str = ""


class _AttachmentSpec(Wire, frozen=True):
    node_name: str = ""
    source: _Attached = _Attached()


class _Attachment(Wire, frozen=True):
    metadata: Meta
    spec: _AttachmentSpec = _AttachmentSpec()


class VolumeAttachment(Record, frozen=True, kw_only=True):
    kind: ClassVar[str] = "VolumeAttachment"
    node: str
    volume: str

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _Attachment)
        spec = wire.spec
        return cls(
            name=wire.metadata.name, node=intern(spec.node_name), volume=spec.source.persistent_volume_name
        )


class _Capacity(Wire, frozen=True):
    metadata: Meta
    storage_class_name: str = ""
    node_topology: Selector | None = None
    capacity: Amount | None = None
    maximum_volume_size: Amount | None = None


class CSIStorageCapacity(Record, frozen=True, kw_only=True):
    kind: ClassVar[str] = "CSIStorageCapacity"
    storage_class: str
    nodes: Selector | None
    # The size of the largest volume that can be made for those nodes.
    largest: int

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _Capacity)
        largest = wire.capacity if wire.maximum_volume_size is None else wire.maximum_volume_size
        return cls(
            name=wire.metadata.name,
            namespace=wire.metadata.namespace,
            storage_class=intern(wire.storage_class_name),
            nodes=wire.node_topology,
            largest=largest or 0,
        )
