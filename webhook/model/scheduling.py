"""The rules by which a pod accepts or refuses a node. Preferences never stop a pod, and are not decoded."""

import re

from msgspec import field

from webhook.model.selector import NodeSelector, NotUnderstood, Selector
from webhook.model.wire import Present, Wire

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

    def __str__(self) -> str:
        return f"{self.key}={self.value}:{self.effect}" if self.value else f"{self.key}:{self.effect}"


class Toleration(Wire, frozen=True, gc=True, weakref=True):
    key: str = ""
    operator: str = ""
    value: str = ""
    effect: str = ""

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


class _Reach(Wire, frozen=True):
    namespaces: tuple[str, ...] = ()
    namespace_selector: Present | None = None


class _Preference(Wire, frozen=True):
    pod_affinity_term: _Reach = _Reach()


class PodAffinity(Wire, frozen=True):
    required: tuple[AffinityTerm, ...] = field(default=(), name=_REQUIRED)
    # Decoded only this far, for the quota scope CrossNamespacePodAffinity.
    preferred: tuple[_Preference, ...] = field(default=(), name=_PREFERRED)

    @property
    def crosses_namespaces(self) -> bool:
        preferred = (preference.pod_affinity_term for preference in self.preferred)
        return any(term.crosses_namespaces for term in self.required) or any(
            term.namespaces or term.namespace_selector is not None for term in preferred
        )


class NodeAffinity(Wire, frozen=True):
    required: NodeSelector | None = field(default=None, name=_REQUIRED)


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
