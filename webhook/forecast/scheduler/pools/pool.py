"""A NodePool of Karpenter or a node group of cluster-autoscaler, in the terms that both have."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import msgspec

from webhook.forecast.causes import Cause
from webhook.model.node import BETA_LABELS, TYPE_LABEL, ZONE_LABEL, Node
from webhook.model.node_shapes import InstanceType, NodeGroupShape
from webhook.model.quantity import Resources
from webhook.model.scheduling import Taint
from webhook.model.selector import Requirement

# A limit may count this, and each node has one.
NODES = "nodes"
# The domains of the labels that a kubelet or a cloud gives to a node.
_WELL_KNOWN = re.compile(
    r"(|beta\.|node\.|topology\.)kubernetes\.io/.*|agentpool"
    r"|[^/]*(karpenter[^/]*|\.aws|aws\.com|azure\.com|google\.com|gke\.io)/.*"
)
_ALIASES = {beta: stable for stable, beta in BETA_LABELS.items()} | {
    "beta.kubernetes.io/arch": "kubernetes.io/arch",
    "beta.kubernetes.io/os": "kubernetes.io/os",
    "beta.kubernetes.io/instance-type": TYPE_LABEL,
}


def canonical(key: str) -> str:
    """Returns the usual key of a label that has several, as the zone has one for each CSI driver."""
    return ZONE_LABEL if key.startswith("topology.") and key.endswith("/zone") else _ALIASES.get(key, key)


class Shapes(msgspec.Struct, frozen=True, eq=False):
    """The nodes that the policy declares. There is one such record for each policy, so its identity is a key."""

    instance_types: Mapping[str, InstanceType] = {}
    node_groups: Sequence[NodeGroupShape] = ()


NO_SHAPES = Shapes()


class Autoscaling(NamedTuple):
    """What a forecast is told about node autoscalers, and cannot read from the cluster."""

    # Whether nodes come on demand; None to look for the signs.
    declared: bool | None = None
    shapes: Shapes = NO_SHAPES
    now: float = 0


class CannotBound(Exception):
    """An autoscaler runs, and its pools cannot be read. The text says why."""


class Unstated(Enum):
    """Which of the labels that nothing states a new node may have, with any value."""

    NONE = auto()
    WELL_KNOWN = auto()
    ALL = auto()


class NodeTemplate(msgspec.Struct, frozen=True, eq=False, kw_only=True):
    """One sort of node that a pool can add."""

    name: str = ""
    # By canonical key, the values that it can have.
    labels: Mapping[str, Sequence[str]] = {}
    unstated: Unstated = Unstated.WELL_KNOWN
    taints: tuple[Taint, ...] = ()
    # Both are empty where its size is not known. Limits count the capacity.
    allocatable: Resources = {}
    capacity: Resources = {}
    # What such a node has at most, where its size is not known.
    at_most: Resources = {}
    # What its name suggests. That is too little to warn by, and enough to choose between causes.
    likely: Resources = {}
    # It is not read from the cluster, but declared or inferred.
    assumed: bool = False


class Limit(msgspec.Struct, frozen=True, eq=False):
    """The most of one resource that some nodes may have in all. Several pools may share one."""

    holder: str
    resource: str
    most: int
    used: int
    # Such as "limit of cpu=8"; and for an amount, the setting and the value that allow it.
    words: str
    raising: Callable[[int], tuple[str, str]]
    # False for one that a burst of pods passes, so that it binds only once it has been reached.
    firm: bool = True


class Member(NamedTuple):
    """A node that the autoscaler may remove, which frees its part of the limits."""

    node: str
    capacity: Resources
    # It may also be removed while it has pods.
    repacked: bool = False


class Pool(msgspec.Struct, frozen=True, eq=False, kw_only=True, dict=True):
    autoscaler: str
    # As in "no NodePool offers it".
    kind: str
    name: str
    read_templates: Callable[[], Sequence[NodeTemplate]]
    limits: Sequence[Limit] = ()
    # What it requires of every node's labels, by canonical key.
    rules: Mapping[str, Sequence[Requirement]] = {}
    taints: tuple[Taint, ...] = ()
    # Why it adds no node for any pod now.
    closed: Cause | None = None
    # It adds none for a pod of a lower priority.
    least_priority: float = -float("inf")
    # Whether its cloud gives nodes a label that is not well known.
    is_given: Callable[[str], bool] = lambda _: False
    # The launched nodes that take no pods yet, which `limits` count; and whether others have been asked for.
    coming: Sequence[Node] = ()
    is_starting: bool = False
    # False for a group whose nodes cannot be told from those of others.
    is_identified: bool = True
    # What the cloud said when a node could not be had.
    backoff: str = ""
    # Yields the nodes that it may remove, at a given time. None if it removes none.
    removable: Callable[[float], Iterable[Member]] | None = None
    # Whether a node of an unknown size is taken to keep some of its cpu and memory from pods.
    reserves: Callable[[], bool] = lambda: False
    # It never removes a node to save money, and so moves no pod.
    keeps_nodes: bool = False
    # Its autoscaler holds a spread against the domains of all pools, and starts the smallest node that will do.
    plans_spreads: bool = False

    @property
    def title(self) -> str:
        return f'{self.kind} "{self.name}"'

    @cached_property
    def templates(self) -> Sequence[NodeTemplate]:
        return self.read_templates()

    @cached_property
    def sorts(self) -> dict[frozenset[str], object]:
        """Holds the sort that `Pools` has found it to be, by the labels that a pod reads."""
        return {}

    def may_have(self, key: str, template: NodeTemplate) -> bool:
        """Returns whether a node may have a label that neither its template nor the pool lists values for."""
        if template.unstated is Unstated.WELL_KNOWN:
            return key in self.rules or bool(_WELL_KNOWN.fullmatch(key)) or self.is_given(key)
        return template.unstated is Unstated.ALL


def by_label(requirements: Iterable[Requirement]) -> dict[str, list[Requirement]]:
    found: dict[str, list[Requirement]] = {}
    for requirement in requirements:
        found.setdefault(canonical(requirement.key), []).append(requirement)
    return found


def stated(labels: Mapping[str, str]) -> dict[str, Sequence[str]]:
    return {canonical(key): (value,) for key, value in labels.items()}
