"""The record of a pod. A cluster holds up to 150,000, so nearly every field is shared."""

import re
from functools import lru_cache
from operator import attrgetter
from typing import ClassVar, NamedTuple, Self

from msgspec import Raw, field
from msgspec.structs import replace

from webhook.model.fields import unmodelled_fields
from webhook.model.labelled import shared_owner
from webhook.model.node import DO_NOT_DISRUPT
from webhook.model.pod_status import Crash, PodProblem, PodStatus, last_crash, problem_of
from webhook.model.podspec import PodSpec, Requirements, shared_spec
from webhook.model.provenance import is_custom
from webhook.model.sharing import Labels, intern, shared_labels
from webhook.model.wire import BaseMeta, Json, Owner, Record, Wire, condition, decode, seconds

# Parts a simulated pod's name from its generation.
GENERATION = "#"
_FINISHED = ("Succeeded", "Failed")
# Kubernetes' own controllers remove these as soon as the pod has stopped.
_PASSING_FINALIZERS = ("batch.kubernetes.io/job-tracking", "foregroundDeletion", "orphan")
_DELETION_COST = re.compile(r"-\d{1,10}|[1-9]\d{0,9}", re.ASCII)
_RESTARTS = attrgetter("restart_count")
_Parts = tuple[Labels, Owner | None, PodSpec]
_MOST_RECENT, _LARGEST_KEPT = 256, 16_384
_TOKEN_VOLUME = re.compile(rb'"kube-api-access-[a-z0-9]{5}"')
# By owner: the last pod's parts as they were decoded, and as they are shared.
_recent: dict[str, tuple[object, _Parts]] = {}


class _Annotations(Wire, frozen=True):
    deletion_cost: str = field(default="", name="controller.kubernetes.io/pod-deletion-cost")
    limit_ranger: str = field(default="", name="kubernetes.io/limit-ranger")
    mirror: str | None = field(default=None, name="kubernetes.io/config.mirror")
    do_not_disrupt: str = field(default="", name=DO_NOT_DISRUPT)
    index_failures: str = field(default="", name="batch.kubernetes.io/job-index-failure-count")


class Annotated(NamedTuple):
    """What a pod's annotations say. Nearly all pods share one such record, which keeps theirs small."""

    # The LimitRanger plugin's own note of the values that it filled in.
    defaulted: str = ""
    # It stands for a static pod, which its kubelet runs whatever the API says.
    mirror: bool = False
    deletion_cost: int = 0
    # How often its index of a Job has failed before.
    index_failures: int = 0
    # It keeps Karpenter from removing its node. An annotation with a duration ends by itself, and is left out.
    do_not_disrupt: bool = False


@lru_cache(_MOST_RECENT)
def _annotated(found: _Annotations) -> Annotated:
    return Annotated(
        intern(found.limit_ranger),
        found.mirror is not None,
        _int32(found.deletion_cost),
        _int32(found.index_failures),
        found.do_not_disrupt == "true",
    )


class _Meta(BaseMeta, frozen=True):
    annotations: _Annotations = _Annotations()
    finalizers: tuple[str, ...] = ()


class _Pod(Wire, frozen=True):
    metadata: _Meta
    spec: Raw
    status: PodStatus = PodStatus()


class _Placed(Wire, frozen=True):
    node_name: str = ""


class _WithSpec(Wire, frozen=True):
    spec: PodSpec


class Pod(Record, frozen=True, kw_only=True, eq=False):
    kind: ClassVar[str] = "Pod"
    labels: Labels
    owner: Owner | None
    spec: PodSpec
    node: str
    claims: tuple[str, ...]
    annotated: Annotated
    # Resized, or otherwise changed since admission.
    edited: bool
    created: float
    terminating: bool
    phase: str
    ready: bool
    ready_changed: float
    restarts: int
    crash: Crash | None
    problem: PodProblem | None
    # The end of its grace period, if it is terminating; and the finalizers that other controllers must remove.
    deleted: float = 0
    finalizers: tuple[str, ...] = ()
    # A forecast has found that it is terminating for good, so that it keeps what it holds.
    lingers: bool = False
    # See fields.py.
    unmodelled: tuple[str, ...] = ()

    @property
    def finished(self) -> bool:
        return self.phase in _FINISHED

    @property
    def active(self) -> bool:
        return not (self.terminating or self.phase in _FINISHED)

    @property
    def holds_room(self) -> bool:
        """Returns whether the scheduler will count it once things have come to rest."""
        return (self.lingers or not self.terminating) and self.phase not in _FINISHED

    @property
    def unready_since(self) -> float:
        """Returns when an unready pod became so. One that no kubelet has reported on has only its creation."""
        return max(self.created, self.ready_changed)

    @property
    def own_name(self) -> str:
        """Returns the name that users know it by. An index needs another for a simulated pod's successor."""
        name, _, generation = self.name.rpartition(GENERATION)
        return name if name and generation.isdecimal() else self.name

    @classmethod
    def planned(cls, namespace: str, name: str, labels: dict[str, str], spec: PodSpec) -> Self:
        """Returns a pod that does not exist yet, for a forecast to bind. It is taken to become ready."""
        return cls(
            name=name,
            namespace=namespace,
            labels=shared_labels(labels),
            owner=None,
            spec=spec,
            node="",
            claims=spec.claims,
            annotated=Annotated(),
            edited=False,
            created=0,
            terminating=False,
            phase="Running",
            ready=True,
            ready_changed=0,
            restarts=0,
            crash=None,
            problem=None,
        )

    @classmethod
    def decode(cls, data: Json) -> Self:
        pod = decode(data, _Pod)
        meta, status, owner = pod.metadata, pod.status, pod.metadata.controller
        node = decode(pod.spec, _Placed).node_name
        spec, claims, unmodelled = _read_spec(pod.spec, node)
        # An operator that has named the node itself will not ask the scheduler about the next pod either.
        if owner and is_custom(owner) and b'"f:nodeName"' in bytes(data):
            spec = replace(spec, node_name=node)
        if condition(status.conditions, "PodResizePending").reason == "Infeasible":
            spec = _as_running(spec, status)
        labels, owner, spec = _shared_parts(meta.labels, owner, spec)
        readiness = condition(status.conditions, "Ready")
        ready = readiness.status == "True"
        live = meta.deletion_timestamp is None and status.phase not in _FINISHED
        restarts = max(map(_RESTARTS, status.container_statuses), default=0)
        unharmed = ready and not (restarts or status.init_container_statuses)
        return cls(
            name=meta.name,
            namespace=intern(meta.namespace),
            uid=meta.uid,
            labels=labels,
            owner=owner,
            spec=spec,
            node=intern(node),
            claims=claims,
            annotated=_annotated(meta.annotations),
            edited=meta.generation > 1,
            created=seconds(meta.creation_timestamp),
            terminating=meta.deletion_timestamp is not None,
            phase=intern(status.phase),
            ready=ready,
            ready_changed=seconds(readiness.last_transition_time),
            restarts=restarts,
            crash=last_crash(spec, status) if live and not unharmed else None,
            problem=problem_of(spec, status) if live and not ready else None,
            deleted=seconds(meta.deletion_timestamp),
            finalizers=meta.finalizers and tuple(f for f in meta.finalizers if f not in _PASSING_FINALIZERS),
            unmodelled=unmodelled,
        )


def _read_spec(raw: Raw, node: str) -> tuple[PodSpec, tuple[str, ...], tuple[str, ...]]:
    """Returns the spec, its claims and its unmodelled fields.

    Siblings' specs differ only in the node and in the name of the token's volume, so most are decoded once.
    """
    text, placed = _TOKEN_VOLUME.sub(b'"kube-api-access"', bytes(raw)), f'"nodeName":"{node}"'.encode()
    if text.count(placed) == 1:
        text = text.replace(placed, b'"nodeName":""')
    return (_decode_spec if len(text) < _LARGEST_KEPT else _decode_spec.__wrapped__)(text)


@lru_cache(_MOST_RECENT)
def _decode_spec(text: bytes) -> tuple[PodSpec, tuple[str, ...], tuple[str, ...]]:
    data = b'{"spec":%b}' % text
    spec = decode(data, _WithSpec).spec
    ephemeral = tuple(volume for volume in spec.volumes if volume.ephemeral)
    return replace(spec, node_name="", volumes=ephemeral), spec.claims, unmodelled_fields(data, "PodSpec")


def _shared_parts(labels: dict[str, str], owner: Owner | None, spec: PodSpec) -> _Parts:
    """Returns the shared copies of a pod's parts.

    Siblings arrive together, and comparing with the last is cheaper than a digest.
    """
    owner_uid = owner.uid if owner else ""
    last = _recent.get(owner_uid)
    if last is None or last[0] != (labels, owner, spec):
        if len(_recent) >= _MOST_RECENT:
            _recent.clear()
        parts = shared_labels(labels), owner and shared_owner(owner), shared_spec(spec)
        last = _recent[owner_uid] = (labels, owner, spec), parts
    return last[1]


def _int32(text: str) -> int:
    return int(text) if text and _DELETION_COST.fullmatch(text) and -(2**31) <= int(text) < 2**31 else 0


def _as_running(spec: PodSpec, status: PodStatus) -> PodSpec:
    """Returns the spec with the resources in effect, since a resize that the node has refused is not charged."""
    statuses = status.container_statuses + status.init_container_statuses
    running = {container.name: decode(container.resources, Requirements) for container in statuses}
    spec = spec.with_resources(lambda container: running.get(container.name, Requirements()))
    pod_level = spec.resources.requests or spec.resources.limits
    return replace(spec, resources=decode(status.resources, Requirements)) if pod_level else spec
