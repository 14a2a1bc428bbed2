"""What cluster-autoscaler shows of itself: its status, and the flags of its pod."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import ClassVar, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from webhook.model.duration import parse_duration
from webhook.model.wire import Identity, Json, Record, Wire, decode

# Anywhere else, a tenant could have made what looks like cluster-autoscaler.
SYSTEM_NAMESPACES = ("kube-system", "openshift-machine-api")
# It writes its status after each scan, which is every 10 s by default.
STALE_AFTER = 300
# The annotation that stands for its command and arguments in a snapshot.
SAVED_FLAGS = "shortfall/autoscaler-flags"
_GO_TIME = re.compile(r"(\S+ [\d:]+)(?:\.\d+)? ([+-]\d{4})")
_FLAG = re.compile(r"(?<!\S)--?([a-z-]+)(?:[= ]([^-\s]\S*|-\d+))?")


class _Registered(Wire, frozen=True):
    total: int = 0
    ready: int = 0
    not_started: int = 0


class _Counts(Wire, frozen=True):
    registered: _Registered = _Registered()


class _Health(Wire, frozen=True):
    node_counts: _Counts = _Counts()
    cloud_provider_target: int = 0
    min_size: int = 0
    max_size: int = 0


class _Backoff(Wire, frozen=True):
    error_message: str = ""


class _ScaleUp(Wire, frozen=True):
    backoff_info: _Backoff = _Backoff()


class _Group(Wire, frozen=True):
    name: str | int
    health: _Health = _Health()
    scale_up: _ScaleUp = _ScaleUp()


class _Status(Wire, frozen=True):
    time: str = ""
    node_groups: tuple[_Group, ...] = ()


class _Data(Wire, frozen=True):
    status: str = ""


class _ConfigMap(Wire, frozen=True):
    metadata: Identity
    data: _Data = _Data()


class GroupStatus(NamedTuple):
    name: str
    minimum: int
    maximum: int
    # How many nodes the cloud has been asked for, how many have a Node, are ready, and are on their way.
    target: int
    registered: int
    ready: int
    coming: int
    # The cloud's answer to the last attempt, while cluster-autoscaler waits to try again.
    backoff: str


class AutoscalerStatus(Record, frozen=True, kw_only=True):
    """The ConfigMap that cluster-autoscaler keeps in its own namespace."""

    kind: ClassVar[str] = "ConfigMap"
    # None are read from a tenant's namespace, from the free text of releases before 1.30, or while it starts.
    groups: tuple[GroupStatus, ...] = ()
    # When it was written. `as_of` keeps that only if it is too long ago, so that a scan alone is no change.
    written: float = 0
    stale: bool = False
    # It was deleted a short while ago, as it is whenever cluster-autoscaler restarts.
    deleted: bool = False

    @classmethod
    def decode(cls, data: Json) -> Self:
        stored, status = decode(data, _ConfigMap), _Status()
        if stored.metadata.namespace in SYSTEM_NAMESPACES:
            with suppress(msgspec.DecodeError):
                status = msgspec.yaml.decode(stored.data.status, type=_Status)
        time = _GO_TIME.match(status.time)
        return cls(
            name=stored.metadata.name,
            namespace=stored.metadata.namespace,
            groups=tuple(sorted(map(_status_of, status.node_groups))),
            written=datetime.fromisoformat(time[1] + time[2]).timestamp() if time else 0,
        )

    def as_of(self, now: float) -> Self:
        stale = 0 < self.written <= now - STALE_AFTER
        return replace(self, stale=stale, written=self.written if stale else 0)


def _status_of(group: _Group) -> GroupStatus:
    health, nodes = group.health, group.health.node_counts.registered
    target = health.cloud_provider_target
    return GroupStatus(
        str(group.name),
        health.min_size,
        health.max_size,
        target,
        nodes.total,
        nodes.ready,
        max(0, target - nodes.total) + nodes.not_started,
        group.scale_up.backoff_info.error_message,
    )


class AutoscalerFlags(NamedTuple):
    """The flags that bear on a forecast, with their defaults. A cap of 0 is none."""

    max_nodes_total: int = 0
    cores_total: int = 0
    # In GiB.
    memory_total: int = 0
    priority_cutoff: int = -10
    scales_down: bool = True
    makes_groups: bool = False
    scan_interval: float = 10

    def as_text(self) -> str:
        """Returns flags from which `read_flags` gets the same."""
        return (
            f"--max-nodes-total={self.max_nodes_total} --cores-total={self.cores_total} "
            f"--memory-total={self.memory_total} --expendable-pods-priority-cutoff={self.priority_cutoff} "
            f"--scale-down-enabled={self.scales_down} --node-autoprovisioning-enabled={self.makes_groups} "
            f"--scan-interval={self.scan_interval:f}s"
        )


def read_flags(words: Iterable[str]) -> AutoscalerFlags:
    """Takes a container's command and arguments. A value that cannot be read leaves its flag at the default."""
    flags = dict(_FLAG.findall(" ".join(words)))

    def number(name: str, default: int = 0) -> int:
        # The caps are ranges, as MIN:MAX.
        text = flags.get(name, "").rpartition(":")[2]
        return int(text) if re.fullmatch(r"-?\d{1,12}", text, re.ASCII) else default

    def is_on(name: str, default: str) -> bool:
        return flags.get(name, default).lower() not in ("false", "f", "0")

    usual = AutoscalerFlags()
    return AutoscalerFlags(
        number("max-nodes-total"),
        number("cores-total"),
        number("memory-total"),
        number("expendable-pods-priority-cutoff", usual.priority_cutoff),
        is_on("scale-down-enabled", "true"),
        is_on("node-autoprovisioning-enabled", "false"),
        parse_duration(flags.get("scan-interval", "")) or usual.scan_interval,
    )
