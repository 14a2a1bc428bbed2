"""The objects that admission consults before it lets a pod in."""

import math
from contextlib import suppress
from typing import ClassVar, Self

from msgspec import field
from msgspec.structs import replace

from webhook.model.labelled import Labelled, metadata_fields
from webhook.model.pod_security import Standard
from webhook.model.provenance import label_written
from webhook.model.quantity import Amount, Resources
from webhook.model.scheduling import Toleration
from webhook.model.selector import Requirement
from webhook.model.sharing import shared_labels
from webhook.model.wire import Identity, Json, ManagedMeta, Meta, Record, Wire, decode

_DEFAULT_TOLERATIONS = "scheduler.alpha.kubernetes.io/defaultTolerations"
_POD_ANNOTATIONS = (
    _DEFAULT_TOLERATIONS,
    "scheduler.alpha.kubernetes.io/node-selector",
    "openshift.io/node-selector",
    "openshift.io/active-deadline-seconds-override",
    "workload.openshift.io/allowed",
)


class _ScopeRequirement(Requirement, frozen=True):
    key: str = field(name="scopeName")


class _ScopeSelector(Wire, frozen=True):
    match_expressions: tuple[_ScopeRequirement, ...] = ()


class _QuotaSpec(Wire, frozen=True):
    hard: dict[str, Amount] = {}
    scopes: tuple[str, ...] = ()
    scope_selector: _ScopeSelector = _ScopeSelector()


class _Quota(Wire, frozen=True):
    metadata: Meta
    spec: _QuotaSpec = _QuotaSpec()


class ResourceQuota(Labelled, frozen=True, kw_only=True):
    """A quota's spec. Its status follows that within moments, and usage comes from the indexed pods."""

    kind: ClassVar[str] = "ResourceQuota"
    hard: Resources
    scopes: tuple[Requirement, ...]

    @classmethod
    def decode(cls, data: Json) -> Self:
        quota = decode(data, _Quota)
        meta, spec = quota.metadata, quota.spec
        plain = tuple(Requirement(key=scope, operator="Exists") for scope in spec.scopes)
        scopes = plain + spec.scope_selector.match_expressions
        return cls(**metadata_fields(meta), hard=spec.hard, scopes=scopes)


class Limit(Wire, frozen=True):
    type: str
    min: dict[str, Amount] = {}
    max: dict[str, Amount] = {}
    default: dict[str, Amount] = {}
    default_request: dict[str, Amount] = {}
    max_limit_request_ratio: dict[str, Amount] = {}


class _LimitRangeSpec(Wire, frozen=True):
    limits: tuple[Limit, ...] | None = None


class _LimitRange(Wire, frozen=True):
    metadata: ManagedMeta
    spec: _LimitRangeSpec = _LimitRangeSpec()


class LimitRange(Labelled, frozen=True, kw_only=True):
    kind: ClassVar[str] = "LimitRange"
    limits: tuple[Limit, ...]
    changed: float

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _LimitRange)
        meta, limits = wire.metadata, wire.spec.limits or ()
        return cls(**metadata_fields(meta), limits=limits, changed=meta.changed)

    def as_written(self, old: Self | None) -> Self:
        changed = old.changed if old and old.limits == self.limits else math.inf
        return replace(super().as_written(old), changed=changed)

    @property
    def is_new(self) -> bool:
        """Returns whether its limits have yet to be stored."""
        return self.changed == math.inf


class ServiceAccount(Record, frozen=True, kw_only=True):
    kind: ClassVar[str] = "ServiceAccount"


class _PriorityClass(Wire, frozen=True):
    metadata: Identity
    value: int = 0
    global_default: bool = False
    preemption_policy: str = "PreemptLowerPriority"


class PriorityClass(Record, frozen=True, kw_only=True):
    kind: ClassVar[str] = "PriorityClass"
    value: int
    default: bool
    preemption_policy: str

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _PriorityClass)
        return cls(
            name=wire.metadata.name,
            value=wire.value,
            default=wire.global_default,
            preemption_policy=wire.preemption_policy,
        )


class _Overhead(Wire, frozen=True):
    pod_fixed: dict[str, Amount] = {}


class _Scheduling(Wire, frozen=True):
    node_selector: dict[str, str] = {}
    tolerations: tuple[Toleration, ...] = ()


class _RuntimeClass(Wire, frozen=True):
    metadata: Identity
    overhead: _Overhead = _Overhead()
    scheduling: _Scheduling = _Scheduling()


class RuntimeClass(Record, frozen=True, kw_only=True):
    kind: ClassVar[str] = "RuntimeClass"
    overhead: dict[str, Amount]
    node_selector: dict[str, str]
    tolerations: tuple[Toleration, ...]

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _RuntimeClass)
        return cls(
            name=wire.metadata.name,
            overhead=wire.overhead.pod_fixed,
            node_selector=wire.scheduling.node_selector,
            tolerations=wire.scheduling.tolerations,
        )


class _Namespace(Wire, frozen=True):
    metadata: ManagedMeta


class Namespace(Labelled, frozen=True, kw_only=True):
    kind: ClassVar[str] = "Namespace"
    deleting: bool
    # What PodTolerationRestriction adds to every new pod, if that plugin is on.
    default_tolerations: tuple[Toleration, ...]
    # The first of its annotations that asks an admission plugin to change new pods.
    pod_annotation: str
    # When its Pod Security level was set. A pod that is younger has passed that, or is exempt.
    enforced_since: float
    # When anything but its status was last written.
    changed: float = 0
    # It has labels that have yet to be stored.
    relabelled: bool = False

    @classmethod
    def decode(cls, data: Json) -> Self:
        meta = decode(data, _Namespace).metadata
        tolerations: tuple[Toleration, ...] = ()
        # The API server stores any text here.
        with suppress(KeyError, ValueError):
            tolerations = decode(meta.annotations[_DEFAULT_TOLERATIONS].encode(), tuple[Toleration, ...])
        return cls(
            **metadata_fields(meta),
            deleting=meta.deletion_timestamp is not None,
            default_tolerations=tolerations,
            pod_annotation=next(filter(meta.annotations.get, _POD_ANNOTATIONS), ""),
            enforced_since=label_written(meta, "pod-security.kubernetes.io/enforce"),
            changed=meta.changed,
        )

    @property
    def enforced(self) -> Standard | None:
        return Standard.of(self.labels, "enforce")

    def as_written(self, old: Self | None) -> Self:
        """Returns it as an apply leaves it, which keeps the labels that others have set."""
        labels = shared_labels({**(old.labels if old else {}), **self.labels})
        same = old is not None and old.enforced == Standard.of(labels, "enforce")
        return replace(
            super().as_written(old),
            labels=labels,
            enforced_since=old.enforced_since if old and same else math.inf,
            changed=old.changed if old and old.labels == labels else math.inf,
            relabelled=old is None or old.labels != labels,
        )
