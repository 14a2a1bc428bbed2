"""How much a namespace's ResourceQuotas still allow."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, Self

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause, Ceiling
from webhook.forecast.fixes import Edit, Fix, either
from webhook.model.admission_objects import ResourceQuota
from webhook.model.pod import Pod
from webhook.model.podspec import PodSpec, QuotaScope
from webhook.model.quantity import Resources, add_to, format_amount, rounded_up
from webhook.model.selector import Requirement
from webhook.model.wire import Reference

# By the name of a quota, the values that its keys would have to take.
Needs = Mapping[str, Resources]

STORED_PODS = "count/pods"
REPLICA_SETS = "count/replicasets.apps"
_COUNTS = ("pods", "count/pods", "persistentvolumeclaims", "count/persistentvolumeclaims", REPLICA_SETS)
_SCOPES: dict[str, Callable[[Requirement, QuotaScope], bool]] = {
    "Terminating": lambda _, pod: pod.terminating,
    "NotTerminating": lambda _, pod: not pod.terminating,
    "BestEffort": lambda _, pod: pod.best_effort,
    "NotBestEffort": lambda _, pod: not pod.best_effort,
    "CrossNamespacePodAffinity": lambda _, pod: pod.cross_namespace,
    "PriorityClass": lambda scope, pod: scope.accepts(pod.priority_class or None),
}


def covers(quota: ResourceQuota, pod: QuotaScope) -> bool:
    """Returns whether the quota's scopes match the pod, as in `podMatchesScopeFunc`.

    A scope that we do not know does not match, so it raises no alarm.
    """
    checkpoint()
    scopes = quota.scopes
    return not scopes or all(scope.key in _SCOPES and _SCOPES[scope.key](scope, pod) for scope in scopes)


def cost_under(quota: ResourceQuota, spec: PodSpec) -> Resources:
    return spec.quota_cost if covers(quota, spec.quota_scope) else {}


def exceeded(quota: ResourceQuota, needs: Resources, further: Needs | None = None) -> Cause:
    """Returns the cause for an exceeded quota. `needs` is the value that each exceeded key would have to take.

    `further` has the other quotas that must be raised for the remedy to work.
    """
    keys = sorted(needs)
    allowed = ", ".join(f"{key}={format_amount(key, quota.hard[key])}" for key in keys)
    raised = _raised(needs)
    # Whatever admission does to a pod, it is still one pod.
    shaped = quota.scopes or not any(key in _COUNTS for key in keys)
    of_claims = all("storage" in key and "ephemeral" not in key for key in keys)
    shape = Basis.CLAIM_SHAPE if of_claims else Basis.POD_SHAPE
    words = f"raise it to {raised if len(keys) > 1 else raised.partition('=')[2]}"
    cause = Cause.of(
        f'ResourceQuota "{quota.name}" allows {allowed}',
        either(Fix(words, (_raising(quota.namespace, quota.name, needs),))),
        Basis.QUOTA_USAGE | shape if shaped else Basis.QUOTA_USAGE,
    )
    return also_raising(cause, further or {}, quota.name)


def cause_among(ceiling: Ceiling, ceilings: Iterable[Ceiling]) -> Cause:
    """Returns the cause of the only ceiling that is told. A quota's remedy then covers the other quotas."""
    further = {other.topic: other.needs for other in ceilings if other.needs}
    return also_raising(ceiling.cause, further, ceiling.topic) if ceiling.needs else ceiling.cause


def also_raising(cause: Cause, further: Needs, own: str) -> Cause:
    [fix] = cause.fixes
    for name in (name for name in further if name != own):
        edit = _raising(fix.edits[0].target.namespace, name, further[name])
        fix = fix.then(Fix(f'quota "{name}" to {_raised(further[name])}', (edit,)), ", and ")
    return replace(cause, remedy=fix.words, fixes=(fix,))


def _values(needs: Resources) -> dict[str, str]:
    return {key: format_amount(key, rounded_up(key, needs[key])) for key in sorted(needs)}


def _raised(needs: Resources) -> str:
    return ", ".join(map("=".join, _values(needs).items()))


def _raising(namespace: str, name: str, needs: Resources) -> Edit:
    values = tuple((("hard", key), value) for key, value in _values(needs).items())
    return Edit(Reference(ResourceQuota, namespace, name), values)


class PodRequest(NamedTuple):
    """Pods that a workload has yet to create."""

    spec: PodSpec
    pods: int
    # What the claims for that many of them cost.
    claim_cost: Callable[[int], Resources] = lambda _: {}


class QuotaUsage:
    """The usage under each quota of a namespace, to which a forecast adds the pods that it plans.

    It starts from the indexed pods and claims and never from `status.used`: that is a second stream, out of
    step with the first, and mixing them counts a pod twice.
    """

    def __init__(self, namespace: str, cluster: ClusterView) -> None:
        self.quotas = sorted(cluster.tightest(ResourceQuota, namespace), key=lambda quota: quota.name)
        self._used: dict[str, dict[str, int]] = {quota.name: {} for quota in self.quotas}
        self._reserved: dict[str, dict[str, int]] = {quota.name: {} for quota in self.quotas}
        for quota in self.quotas:
            for scope, usage in cluster.pods.quota_usage[namespace].items():
                if covers(quota, scope):
                    add_to(self._used[quota.name], usage)
        self.charge_objects(cluster.claim_usage(namespace))

    def used(self, quota: ResourceQuota, key: str) -> int:
        return self._used[quota.name].get(key, 0)

    def charge(self, spec: PodSpec, times: int) -> None:
        for quota in self.quotas:
            add_to(self._used[quota.name], cost_under(quota, spec), times)

    def release(self, quota: ResourceQuota, cost: Resources) -> None:
        add_to(self._used[quota.name], cost, -1)

    def charge_objects(self, cost: Resources, times: int = 1) -> None:
        """Charges claims or ReplicaSets, which only a quota without scopes counts."""
        for quota in self.quotas:
            if cost and not quota.scopes:
                add_to(self._used[quota.name], cost, times)

    def reserve(self, request: PodRequest, pods: int, times: int = 1) -> None:
        """Notes pods that take no room yet, but would take it as soon as the quota was raised."""
        for quota in self.quotas:
            add_to(self._reserved[quota.name], cost_of(request, pods, quota), times)

    def without(self, pods: Iterable[Pod]) -> Self:
        """Returns a copy in which these pods are not charged."""
        other = object.__new__(type(self))
        other.quotas = self.quotas
        other._used = {name: dict(used) for name, used in self._used.items()}
        other._reserved = {name: dict(reserved) for name, reserved in self._reserved.items()}
        for pod in pods:
            other.charge(pod.spec, -1)
        return other

    def exceeded_keys(self, quota: ResourceQuota, extra: Resources) -> dict[str, int]:
        """Returns what to raise the quota to, if `extra` would take a key past it. It mirrors `CheckRequest`."""
        used = self._used[quota.name]
        refused = any(
            extra.get(key) and used.get(key, 0) + extra[key] > hard for key, hard in quota.hard.items()
        )
        return self.needs(quota, extra) if refused else {}

    def needs(self, quota: ResourceQuota, extra: Resources) -> dict[str, int]:
        """Returns the keys that are too low for `extra` and the reserved pods together, with their totals."""
        used, reserved = self._used[quota.name], self._reserved[quota.name]
        totals = {
            key: used.get(key, 0) + reserved.get(key, 0) + extra[key] for key in quota.hard if extra.get(key)
        }
        return {key: total for key, total in totals.items() if total > quota.hard[key]}

    def needs_of_all(self, cost: Callable[[ResourceQuota], Resources]) -> Needs:
        """Returns every quota that has to be raised for pods which cost this under each."""
        return {quota.name: needs for quota in self.quotas if (needs := self.needs(quota, cost(quota)))}

    def fitting(self, quota: ResourceQuota, request: PodRequest) -> int:
        """Returns how many of the pods, with their claims, the quota allows."""
        used, cost = self._used[quota.name], cost_under(quota, request.spec)
        fits = [(hard - used.get(key, 0)) // cost[key] for key, hard in quota.hard.items() if key in cost]
        most = max(0, min([request.pods, *fits]))
        if not request.claim_cost(most):
            return most
        return bisect_left(
            range(1, most + 1),
            True,
            key=lambda pods: bool(self.exceeded_keys(quota, cost_of(request, pods, quota))),
        )

    def fitting_under_all(self, request: PodRequest) -> int:
        return min((self.fitting(quota, request) for quota in self.quotas), default=request.pods)


def cost_of(request: PodRequest, pods: int, quota: ResourceQuota) -> Resources:
    """Returns what that many of the pods, with their claims, cost under the quota."""
    cost = {} if quota.scopes else dict(request.claim_cost(pods))
    add_to(cost, cost_under(quota, request.spec), pods)
    return cost


def freed_while_stored(cost: Resources) -> Resources:
    """Returns what a quota gives back for a pod that stays Terminating, once its grace period is over."""
    return {key: amount for key, amount in cost.items() if key != STORED_PODS}
