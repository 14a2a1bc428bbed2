"""How much a namespace's ResourceQuotas still allow."""

from collections.abc import Callable, Iterable
from typing import Self

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.index import Cluster
from webhook.forecast.causes import Basis, Cause
from webhook.model.gates import Quota
from webhook.model.pod import Pod
from webhook.model.podspec import PodSpec, QuotaScope
from webhook.model.quantity import Resources, add_to, format_amount
from webhook.model.selector import Requirement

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


def covers(quota: Quota, pod: QuotaScope) -> bool:
    """A scope that we do not know is taken not to match, so it raises no alarm."""
    checkpoint()
    return all(scope.key in _SCOPES and _SCOPES[scope.key](scope, pod) for scope in quota.scopes)


def cost_under(quota: Quota, spec: PodSpec) -> Resources:
    return spec.quota_cost if covers(quota, spec.quota_scope) else {}


def exceeded(quota: Quota, needs: Resources) -> Cause:
    """`needs` is the value that each of the exceeded keys would have to take."""
    keys = sorted(needs)
    allowed = ", ".join(f"{key}={format_amount(key, quota.hard[key])}" for key in keys)
    raised = ", ".join(f"{key}={format_amount(key, needs[key])}" for key in keys)
    # Whatever admission does to a pod, it is still one pod.
    shaped = quota.scopes or not any(key in _COUNTS for key in keys)
    of_claims = all("storage" in key and "ephemeral" not in key for key in keys)
    shape = Basis.CLAIM_SHAPE if of_claims else Basis.POD_SHAPE
    return Cause(
        f'ResourceQuota "{quota.name}" allows {allowed}',
        f"raise it to {raised if len(keys) > 1 else raised.partition('=')[2]}",
        Basis.QUOTA_USAGE | shape if shaped else Basis.QUOTA_USAGE,
    )


class Ledger:
    """The usage under each quota of a namespace, on which a forecast can try out charges.

    It starts from the indexed pods and never from `status.used`: that is a second stream, out of step
    with the first, and mixing them counts a pod twice.
    """

    def __init__(self, namespace: str, cluster: Cluster) -> None:
        self.quotas = sorted(cluster.all(Quota, namespace), key=lambda quota: quota.name)
        self._used: dict[str, dict[str, int]] = {quota.name: {} for quota in self.quotas}
        self._promised: dict[str, dict[str, int]] = {quota.name: {} for quota in self.quotas}
        for quota in self.quotas:
            for scope, usage in cluster.pods.quota_usage[namespace].items():
                if covers(quota, scope):
                    add_to(self._used[quota.name], usage)

    def charge(self, spec: PodSpec, times: int) -> None:
        for quota in self.quotas:
            add_to(self._used[quota.name], cost_under(quota, spec), times)

    def promise(self, spec: PodSpec, times: int) -> None:
        """Pods that take no room yet, but would take it as soon as the quota was raised."""
        for quota in self.quotas:
            add_to(self._promised[quota.name], cost_under(quota, spec), times)

    def without(self, pods: Iterable[Pod]) -> Self:
        other = object.__new__(type(self))
        other.quotas, other._promised = self.quotas, self._promised
        other._used = {name: dict(used) for name, used in self._used.items()}
        for pod in pods:
            other.charge(pod.spec, -1)
        return other

    def overdraft(self, quota: Quota, extra: Resources) -> dict[str, int]:
        """The keys that `extra` would take past the quota, with their totals. Unused keys never block."""
        used, promised = self._used[quota.name], self._promised[quota.name]
        totals = {key: used.get(key, 0) + extra[key] for key in quota.hard if extra.get(key)}
        return {key: total + promised.get(key, 0) for key, total in totals.items() if total > quota.hard[key]}

    def copies(self, quota: Quota, spec: PodSpec, most: int) -> int:
        used, cost = self._used[quota.name], cost_under(quota, spec)
        fits = [(hard - used.get(key, 0)) // cost[key] for key, hard in quota.hard.items() if key in cost]
        return max(0, min([most, *fits]))

    def copies_under_all(self, spec: PodSpec, most: int) -> int:
        return min((self.copies(quota, spec, most) for quota in self.quotas), default=most)
