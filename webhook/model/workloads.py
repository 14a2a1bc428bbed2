"""Workloads that have a replica count."""

from sys import intern
from typing import Any, ClassVar, Self

from msgspec import field
from msgspec.structs import replace

from webhook.model.labelled import Labelled, metadata_fields
from webhook.model.percent import IntOrPercent
from webhook.model.podspec import PodSpec
from webhook.model.provenance import count_left_out, release_of
from webhook.model.selector import Selector
from webhook.model.sharing import interned, shared, shared_labels
from webhook.model.storage import Claim, WireClaim, read_claim
from webhook.model.template import Template, WireTemplate, read_template
from webhook.model.wire import Condition, Json, ManagedMeta, Wire, condition, decode, seconds

DEFAULT_DEADLINE = 600
_NO_SPEC, _NO_SELECTOR = PodSpec(), Selector()


class RollingUpdate(Wire, frozen=True):
    max_surge: IntOrPercent = "25%"
    max_unavailable: IntOrPercent = "25%"
    partition: int = 0


class Strategy(Wire, frozen=True, gc=True, weakref=True):
    type: str = "RollingUpdate"
    rolling_update: RollingUpdate = RollingUpdate()


class _StatefulRollingUpdate(RollingUpdate, frozen=True):
    # The API server drops it unless the feature is on.
    max_unavailable: IntOrPercent = 1


class _StatefulStrategy(Strategy, frozen=True):
    rolling_update: _StatefulRollingUpdate = _StatefulRollingUpdate()


class _Ordinals(Wire, frozen=True):
    start: int = 0


class _Retention(Wire, frozen=True):
    when_scaled: str = "Retain"


class _Spec(Wire, frozen=True):
    """The three kinds' specs overlap so much that one shape reads them all."""

    template: WireTemplate
    selector: Selector = Selector()
    replicas: int = 1
    paused: bool = False
    progress_deadline_seconds: int = DEFAULT_DEADLINE
    strategy: Strategy = Strategy()
    update_strategy: _StatefulStrategy = _StatefulStrategy()
    pod_management_policy: str = "OrderedReady"
    ordinals: _Ordinals = _Ordinals()
    volume_claim_templates: tuple[WireClaim, ...] = ()
    retention: _Retention = field(default=_Retention(), name="persistentVolumeClaimRetentionPolicy")


class _Status(Wire, frozen=True):
    observed_generation: int = 0
    replicas: int = 0
    available_replicas: int = 0
    current_revision: str = ""
    update_revision: str = ""
    conditions: tuple[Condition, ...] = ()


class _Workload(Wire, frozen=True):
    metadata: ManagedMeta
    spec: _Spec
    status: _Status = _Status()


class Workload(Labelled, frozen=True, kw_only=True):
    version: str
    created: float
    deleting: bool
    # Its controller has seen this spec.
    observed: bool
    replicas: int
    # By its status, which also waits out minReadySeconds.
    available: int
    # It has one replica only because its manifest states no count.
    count_defaulted: bool
    release: str
    selector: Selector
    template: Template
    # What the API server told its controller when that last tried to create a pod.
    failure: str
    failing_since: float

    @classmethod
    def decode(cls, data: Json) -> Self:
        workload = decode(data, _Workload)
        meta, spec, status = workload.metadata, workload.spec, workload.status
        failure = condition(status.conditions, "ReplicaFailure")
        return cls(
            **metadata_fields(meta),
            version=meta.resource_version,
            created=seconds(meta.creation_timestamp),
            deleting=meta.deletion_timestamp is not None,
            observed=status.observed_generation >= meta.generation,
            replicas=spec.replicas,
            available=status.available_replicas,
            count_defaulted=spec.replicas == 1 and count_left_out(meta),
            release=intern(release_of(meta)),
            selector=replace(spec.selector, match_labels=interned(spec.selector.match_labels)),
            template=read_template(spec.template),
            failure=failure.message if failure.reason == "FailedCreate" else "",
            failing_since=seconds(failure.last_transition_time),
            **cls._own_fields(workload),
        )

    @staticmethod
    def _own_fields(workload: _Workload) -> dict[str, Any]:
        raise NotImplementedError


class Deployment(Workload, frozen=True, kw_only=True):
    kind: ClassVar[str] = "Deployment"
    paused: bool
    strategy: Strategy
    deadline: int
    status_replicas: int

    @staticmethod
    def _own_fields(workload: _Workload) -> dict[str, Any]:
        return {
            "paused": workload.spec.paused,
            "strategy": shared(workload.spec.strategy),
            "deadline": workload.spec.progress_deadline_seconds,
            "status_replicas": workload.status.replicas,
        }


class ReplicaSet(Workload, frozen=True, kw_only=True):
    kind: ClassVar[str] = "ReplicaSet"
    revision: int | None
    # The Deployment's replicas, and those plus its surge, when it last resized this set.
    sized_for: int | None
    sized_for_max: int | None

    @property
    def is_idle(self) -> bool:
        """An old revision. Most of a cluster's ReplicaSets are.

        Not one that went to zero with its Deployment: under a pause, the next scale brings that one back.
        """
        return not self.replicas and self.sized_for != 0 and self.observed and owned_by_deployment(self)

    def stripped(self) -> Self:
        """What is worth keeping. An idle one has no version, so it is read afresh when it is scaled."""
        if not self.is_idle:
            return replace(self, selector=_NO_SELECTOR) if owned_by_deployment(self) else self
        blank = shared_labels({})
        template = Template(blank, _NO_SPEC, self.template.digest, b"")
        return replace(self, version="", labels=blank, selector=_NO_SELECTOR, template=template)

    @staticmethod
    def _own_fields(workload: _Workload) -> dict[str, Any]:
        def stamp(name: str) -> int | None:
            text = workload.metadata.annotations.get(f"deployment.kubernetes.io/{name}", "")
            return int(text) if text.isdecimal() and len(text) < 20 else None

        return {
            "revision": stamp("revision"),
            "sized_for": stamp("desired-replicas"),
            "sized_for_max": stamp("max-replicas"),
        }


class StatefulSet(Workload, frozen=True, kw_only=True):
    kind: ClassVar[str] = "StatefulSet"
    strategy: Strategy
    ordered: bool
    first_ordinal: int
    claim_templates: tuple[Claim, ...]
    deletes_claims: bool
    update_revision: str
    # Its controller has pods of an earlier revision to replace.
    rolling: bool

    @staticmethod
    def _own_fields(workload: _Workload) -> dict[str, Any]:
        spec, status = workload.spec, workload.status
        return {
            "strategy": spec.update_strategy,
            "ordered": spec.pod_management_policy == "OrderedReady",
            "first_ordinal": spec.ordinals.start,
            "claim_templates": tuple(map(read_claim, spec.volume_claim_templates)),
            "deletes_claims": spec.retention.when_scaled == "Delete",
            "update_revision": status.update_revision,
            "rolling": status.current_revision != status.update_revision
            and spec.update_strategy.type != "OnDelete",
        }

    @property
    def ordinals(self) -> range:
        return range(self.first_ordinal, self.first_ordinal + self.replicas)


def ordinal_of(name: str, prefix: str) -> int | None:
    """3 for the name "web-3" and the prefix "web"."""
    stem, _, number = name.rpartition("-")
    return int(number) if stem == prefix and number.isdecimal() else None


def owned_by_deployment(workload: Workload) -> bool:
    owner = workload.owner
    return (
        isinstance(workload, ReplicaSet)
        and owner is not None
        and (owner.group, owner.kind) == ("apps", "Deployment")
    )
