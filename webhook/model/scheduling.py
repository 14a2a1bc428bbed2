"""The rules by which a pod accepts or refuses a node. A preference only makes a node likelier."""

import re

from msgspec import field

from webhook.model.selector import NodeSelector, NodeSelectorTerm, NotUnderstood, Selector
from webhook.model.wire import Wire

_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
# Set while a node starts, is unwell or is not yet served by its agents, and removed with no person's help.
_TEMPORARY = re.compile(
    r"node\.kubernetes\.io/(not-ready|unreachable|network-unavailable|\w+-pressure)"
    r"|node\.cloudprovider\.kubernetes\.io/uninitialized|node\.cluster\.x-k8s\.io/uninitialized"
    r"|.*/agent-not-ready|readiness\.k8s\.io/.*|startup-taint\..*"
)


class Taint(Wire, frozen=True):
    key: str
    effect: str
    value: str = ""

    @property
    def temporary(self) -> bool:
        return _TEMPORARY.fullmatch(self.key) is not None

    @property
    def is_of_group(self) -> bool:
        """Returns whether a new node of the same group would have it too."""
        return not (self.temporary or self.key in (CORDON.key, OUT_OF_SERVICE.key) or self.removes)

    @property
    def removes(self) -> bool:
        """Returns whether an autoscaler has put it on a node that it is removing."""
        return self.key in ("karpenter.sh/disrupted", "ToBeDeletedByClusterAutoscaler")

    def __str__(self) -> str:
        return f"{self.key}={self.value}:{self.effect}" if self.value else f"{self.key}:{self.effect}"


CORDON = Taint(key="node.kubernetes.io/unschedulable", effect="NoSchedule")
UNREACHABLE = Taint(key="node.kubernetes.io/unreachable", effect="NoExecute")
OUT_OF_SERVICE = Taint(key="node.kubernetes.io/out-of-service", value="nodeshutdown", effect="NoExecute")


class Toleration(Wire, frozen=True, gc=True, weakref=True):
    key: str = ""
    operator: str = ""
    value: str = ""
    effect: str = ""
    toleration_seconds: int | None = None

    def tolerates(self, taint: Taint) -> bool:
        if self.effect not in ("", taint.effect) or self.key not in ("", taint.key):
            return False
        if self.operator not in ("", "Equal", "Exists"):
            raise NotUnderstood(f"toleration operator {self.operator}")
        return self.operator == "Exists" or self.value == taint.value


class AffinityTerm(Wire, frozen=True):
    topology_key: str = ""
    label_selector: Selector | None = None
    namespaces: tuple[str, ...] = ()
    namespace_selector: Selector | None = None
    match_label_keys: tuple[str, ...] = ()
    mismatch_label_keys: tuple[str, ...] = ()

    @property
    def crosses_namespaces(self) -> bool:
        return bool(self.namespaces) or self.namespace_selector is not None


class PodPreference(Wire, frozen=True):
    weight: int = 0
    pod_affinity_term: AffinityTerm = AffinityTerm()


class NodePreference(Wire, frozen=True):
    weight: int = 0
    preference: NodeSelectorTerm = NodeSelectorTerm()


class PodAffinity(Wire, frozen=True):
    required: tuple[AffinityTerm, ...] = field(default=(), name=_REQUIRED)
    preferred: tuple[PodPreference, ...] = field(default=(), name=_PREFERRED)

    @property
    def crosses_namespaces(self) -> bool:
        preferred = (preference.pod_affinity_term for preference in self.preferred)
        return any(term.crosses_namespaces for term in (*self.required, *preferred))


class NodeAffinity(Wire, frozen=True):
    required: NodeSelector | None = field(default=None, name=_REQUIRED)
    preferred: tuple[NodePreference, ...] = field(default=(), name=_PREFERRED)


class Affinity(Wire, frozen=True):
    node_affinity: NodeAffinity = NodeAffinity()
    pod_affinity: PodAffinity = PodAffinity()
    pod_anti_affinity: PodAffinity = PodAffinity()


class Spread(Wire, frozen=True):
    topology_key: str
    max_skew: int
    when_unsatisfiable: str
    label_selector: Selector | None = None
    min_domains: int = 1
    node_affinity_policy: str = "Honor"
    node_taints_policy: str = "Ignore"
    match_label_keys: tuple[str, ...] = ()
