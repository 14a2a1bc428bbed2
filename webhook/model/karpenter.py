"""The records of Karpenter's NodePools and NodeClaims."""

import math
from datetime import datetime
from typing import ClassVar, Self

from webhook.model.duration import parse_duration
from webhook.model.node import ARCH_LABEL, TYPE_LABEL
from webhook.model.quantity import Amount, Resources
from webhook.model.scheduling import Taint
from webhook.model.selector import Requirement, Selector
from webhook.model.sharing import intern, interned, shared_resources
from webhook.model.wire import BaseMeta, Condition, Json, Record, Wire, condition, decode, seconds

GROUP = "karpenter.sh"
POOL_LABEL, CAPACITY_TYPE = "karpenter.sh/nodepool", "karpenter.sh/capacity-type"
DISRUPTED = Taint(key="karpenter.sh/disrupted", effect="NoSchedule")
DRIFTED, EMPTY, UNDERUTILIZED = "Drifted", "Empty", "Underutilized"
_INCLUSIVE = {"Gte": ("Gt", -1), "Lte": ("Lt", 1)}


class _NodeClass(Wire, frozen=True):
    group: str = ""


class _ClaimSpec(Wire, frozen=True):
    taints: tuple[Taint, ...] = ()
    expire_after: str = "Never"
    termination_grace_period: str | None = None

    @property
    def hard_taints(self) -> tuple[Taint, ...]:
        return tuple(taint for taint in self.taints if taint.effect != "PreferNoSchedule")


class _TemplateSpec(_ClaimSpec, frozen=True):
    requirements: tuple[Requirement, ...] = ()
    node_class_ref: _NodeClass = _NodeClass()


class _TemplateMeta(Wire, frozen=True):
    labels: dict[str, str] = {}


class _Template(Wire, frozen=True):
    metadata: _TemplateMeta = _TemplateMeta()
    spec: _TemplateSpec = _TemplateSpec()


class _Budget(Wire, frozen=True):
    nodes: str = "10%"
    schedule: str = ""
    reasons: tuple[str, ...] = ()


class _Disruption(Wire, frozen=True):
    consolidate_after: str = "0s"
    consolidation_policy: str = ""
    budgets: tuple[_Budget, ...] = ()

    @property
    def reasons(self) -> frozenset[str]:
        """Returns those for which a node may go at some time. A budget with a schedule opens again."""
        reasons = {DRIFTED}
        if self.consolidate_after != "Never":
            reasons |= {EMPTY} if self.consolidation_policy == "WhenEmpty" else {EMPTY, UNDERUTILIZED}
        for budget in self.budgets:
            if budget.nodes in ("0", "0%") and not budget.schedule:
                reasons -= set(budget.reasons or reasons)
        return frozenset(reasons)


class _PoolSpec(Wire, frozen=True):
    template: _Template = _Template()
    limits: dict[str, Amount] = {}
    weight: int = 0
    replicas: int | None = None
    disruption: _Disruption = _Disruption()


class _PoolStatus(Wire, frozen=True):
    conditions: tuple[Condition, ...] = ()


class _Pool(Wire, frozen=True):
    metadata: BaseMeta
    spec: _PoolSpec = _PoolSpec()
    status: _PoolStatus = _PoolStatus()


class NodePool(Record, frozen=True, kw_only=True, eq=False):
    kind: ClassVar[str] = "NodePool"
    # With its template's labels and its own name, and with only the operators that pods have.
    requirements: tuple[Requirement, ...]
    taints: tuple[Taint, ...]
    limits: Resources
    weight: int
    # The API group of its node class, which is the cloud provider's.
    provider: str
    # It keeps a stated number of nodes, and adds none for a pod.
    static: bool
    deleting: bool
    # Why it is not ready; empty if it is, or has yet to be looked at.
    fault: str
    # The reasons for which Karpenter may choose to remove its nodes.
    disrupts_for: frozenset[str]

    @classmethod
    def decode(cls, data: Json) -> Self:
        pool = decode(data, _Pool)
        template, conditions = pool.spec.template, pool.status.conditions
        labels = Selector(template.metadata.labels | {POOL_LABEL: pool.metadata.name})
        faults = (c.reason or c.type for c in conditions if c.status == "False")
        return cls(
            name=pool.metadata.name,
            uid=pool.metadata.uid,
            requirements=(*labels.requirements(), *map(_exclusive, template.spec.requirements)),
            taints=template.spec.hard_taints,
            limits=pool.spec.limits,
            weight=pool.spec.weight,
            provider=template.spec.node_class_ref.group,
            static=pool.spec.replicas is not None,
            deleting=pool.metadata.deletion_timestamp is not None,
            fault=next(faults) if condition(conditions, "Ready").status == "False" else "",
            disrupts_for=pool.spec.disruption.reasons,
        )


def _exclusive(requirement: Requirement) -> Requirement:
    if requirement.operator not in _INCLUSIVE or not requirement.values:
        return requirement
    operator, step = _INCLUSIVE[requirement.operator]
    return Requirement(requirement.key, operator, (str(int(requirement.values[0]) + step),))


class _ClaimStatus(_PoolStatus, frozen=True):
    node_name: str = ""
    capacity: dict[str, Amount] = {}
    allocatable: dict[str, Amount] = {}
    last_pod_event_time: datetime | None = None


class _Claim(Wire, frozen=True):
    metadata: BaseMeta
    spec: _ClaimSpec = _ClaimSpec()
    status: _ClaimStatus = _ClaimStatus()


class Launch(Wire, frozen=True):
    """What a claim's node is going to have. Once it is up, the Node itself tells."""

    labels: dict[str, str]
    taints: tuple[Taint, ...]


class NodeClaim(Record, frozen=True, kw_only=True, eq=False):
    kind: ClassVar[str] = "NodeClaim"
    pool: str
    # These five are empty until the cloud has launched it, and the last until it has registered.
    instance_type: str
    arch: str
    capacity: Resources
    allocatable: Resources
    node: str
    # None once it is initialized.
    launch: Launch | None
    # When it was found to have drifted, and when its deletion began; 0 for not at all.
    drifted: float
    deleted: float
    expires: float
    # Since when consolidation has been free to take it, with no pod coming or going.
    quiet_since: float
    # It has a terminationGracePeriod, at the end of which its pods are deleted whatever protects them.
    forced: bool

    @classmethod
    def decode(cls, data: Json) -> Self:
        claim = decode(data, _Claim)
        meta, spec, status = claim.metadata, claim.spec, claim.status
        since = {
            c.type: seconds(c.last_transition_time) or 1 for c in status.conditions if c.status == "True"
        }
        lifetime = parse_duration(spec.expire_after)
        return cls(
            name=meta.name,
            pool=intern(meta.labels.get(POOL_LABEL, "")),
            instance_type=intern(meta.labels.get(TYPE_LABEL, "")),
            arch=intern(meta.labels.get(ARCH_LABEL, "")),
            capacity=shared_resources(status.capacity),
            allocatable=shared_resources(status.allocatable),
            node=intern(status.node_name),
            launch=None if "Initialized" in since else Launch(interned(meta.labels), spec.hard_taints),
            drifted=since.get(DRIFTED, 0),
            deleted=seconds(meta.deletion_timestamp),
            expires=seconds(meta.creation_timestamp) + lifetime if lifetime else math.inf,
            quiet_since=max(since.get("Consolidatable", math.inf), seconds(status.last_pod_event_time)),
            forced=spec.termination_grace_period is not None,
        )
