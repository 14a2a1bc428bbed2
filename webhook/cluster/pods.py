"""Every way in which forecasts look pods up."""

from collections.abc import Collection, Iterator, Mapping, MutableMapping

from webhook.cluster.groups import Groups, LabelIndex, SelectorIndex
from webhook.cluster.layer import Layered
from webhook.cluster.totals import Totals, count_in
from webhook.model.limits import is_within_limits
from webhook.model.pod import Pod
from webhook.model.podspec import QuotaScope
from webhook.model.quantity import UNIT
from webhook.model.workloads.kinds import is_indexed

_ANY_NAMESPACE = "*"
_STORED = {"count/pods": UNIT}


class _ByNode(Groups[str, Pod]):
    # Pods compare by identity, so a full node's are quickly searched.
    largest_tuple = 256


class PodIndex(Layered):
    """Pods and their totals. A forecast is of the state at rest, so a terminating pod counts only if it lingers."""

    def __init__(self) -> None:
        self.by_labels: LabelIndex[Pod] = LabelIndex()
        self.active_by_owner: Groups[str, Pod] = Groups()
        self.quota_usage: Totals[QuotaScope] = Totals()
        # By namespace: the active pods that will end by themselves, and the uids of owners that we cannot read.
        self.running_to_completion: Groups[str, Pod] = Groups()
        self.custom_owners: Groups[str, str] = Groups()
        self.terminating_by_owner: Groups[str, Pod] = Groups()
        # By node: the terminating pods, and the finished ones that have a finalizer. A drain waits for both.
        self.stopping_by_node: Groups[str, Pod] = Groups()
        # The active pods by their node, or under "" if they have none.
        self.by_node: Groups[str, Pod] = _ByNode()
        # By node, how many containers of those pods request no cpu, and no memory.
        self.unstated: Totals[None] = Totals()
        # The rest covers the pods that hold room on a node.
        self.node_usage: Totals[int] = Totals()
        self.priorities: MutableMapping[int, int] = {}
        self.with_host_ports: Groups[str, Pod] = Groups()
        self.with_volumes: Groups[str, Pod] = Groups()
        self.by_claim: Groups[tuple[str, str], Pod] = Groups()
        # By namespace and the identity of their shared spec; and those keys by the pods that they can affect.
        self._with_anti_affinity: Groups[tuple[str, int], Pod] = Groups()
        self._repelled: SelectorIndex[tuple[str, int]] = SelectorIndex()

    def repelling(self, namespace: str, labels: Mapping[str, str]) -> Iterator[Collection[Pod]]:
        """Returns the pods whose required anti-affinity may select such a pod, grouped by their rules."""
        keys = self._repelled.candidates(namespace, labels) | self._repelled.candidates(
            _ANY_NAMESPACE, labels
        )
        return filter(None, map(self._with_anti_affinity.__getitem__, keys))

    def update(self, pod: Pod, *, present: bool) -> None:
        spec, sign = pod.spec, 1 if present else -1
        self.by_labels.update(pod.namespace, pod.labels, pod, present=present)
        if pod.node and (pod.terminating or (pod.finalizers and pod.finished)):
            self.stopping_by_node.update(pod.node, pod, present=present)
        if pod.terminating:
            if pod.owner:
                self.terminating_by_owner.update(pod.owner.uid, pod, present=present)
            if pod.lingers:
                self.quota_usage.add(pod.namespace, spec.quota_scope, _STORED, sign)
            if pod.node and pod.holds_room:
                self._update_placed(pod, present=present)
            return
        self.quota_usage.add(
            pod.namespace, spec.quota_scope, _STORED if pod.finished else spec.quota_cost, sign
        )
        if pod.finished:
            return
        self.by_node.update(pod.node, pod, present=present)
        if spec.containers_without:
            self.unstated.add(pod.node, None, spec.containers_without, sign)
        owner = pod.owner
        if owner and self.active_by_owner.update(owner.uid, pod, present=present) and not is_indexed(owner):
            self.custom_owners.update(pod.namespace, owner.uid, present=present)
        if spec.runs_to_completion:
            self.running_to_completion.update(pod.namespace, pod, present=present)
        if pod.node:
            self._update_placed(pod, present=present)

    def _update_placed(self, pod: Pod, *, present: bool) -> None:
        spec, sign = pod.spec, 1 if present else -1
        self.node_usage.add(pod.node, spec.priority, spec.node_cost, sign)
        count_in(self.priorities, spec.priority, sign)
        if spec.host_ports:
            self.with_host_ports.update(pod.node, pod, present=present)
        if pod.claims or spec.volumes:
            self.with_volumes.update(pod.node, pod, present=present)
        for claim in pod.claims:
            self.by_claim.update((pod.namespace, claim), pod, present=present)
        # Rules past the limits would be tested in other tenants' reviews, so they are assumed to repel nothing.
        if (terms := spec.affinity.pod_anti_affinity.required) and is_within_limits(spec):
            reach = _ANY_NAMESPACE if any(term.crosses_namespaces for term in terms) else pod.namespace
            key = (pod.namespace, id(spec))
            if self._with_anti_affinity.update(key, pod, present=present):
                for term in terms:
                    if term.label_selector is not None:
                        self._repelled.update(reach, term.label_selector, key, present=present)
