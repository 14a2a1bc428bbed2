"""HPAs whose targets' selectors reach the same pod. The controller stops each of them with `AmbiguousSelector`."""

from collections.abc import Iterable

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.groups import SelectorIndex
from webhook.cluster.view import ClusterView
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.pod import Pod
from webhook.model.sharing import Labels
from webhook.model.workloads.scalable import Workload


class Rivals:
    """The selectors of one namespace's HPAs."""

    def __init__(self, namespace: str, cluster: ClusterView) -> None:
        self._namespace, self._cluster = namespace, cluster
        self._selectors, self._targets = SelectorIndex[str](), dict[str, Workload]()
        # Some HPA scales a kind whose selector we do not hold.
        self.incomplete = False
        for autoscaler in cluster.all(HorizontalPodAutoscaler, namespace):
            workload = cluster.target_of(autoscaler)
            self.incomplete |= workload is None
            # The controller reads no selector while the count is zero.
            if workload and workload.replicas and not workload.deleting:
                self._targets[autoscaler.name] = workload
                self._selectors.update(namespace, workload.selector, autoscaler.name, present=True)

    def of(self, autoscaler: HorizontalPodAutoscaler, *, live: bool) -> dict[str, Workload]:
        """Returns the other HPAs that reach a pod of this one, with their targets.

        With `live`, labels that pods were given after they were made count too.
        """
        own, cluster = self._targets.get(autoscaler.name), self._cluster
        if own is None or len(self._targets) < 2:
            return {}
        owners = map(cluster.by_uid, cluster.templates.matching(self._namespace, own.selector))
        label_sets = {
            o.pod_labels for o in owners if isinstance(o, Workload) and o.replicas and not o.deleting
        }
        if live:
            pods = cluster.pods.by_labels.matching(self._namespace, own.selector)
            label_sets.update(pod.labels for pod in pods if pod.active and not self._is_outdated(pod))
        return {name: self._targets[name] for name in sorted(self._selecting(label_sets) - {autoscaler.name})}

    def _is_outdated(self, pod: Pod) -> bool:
        """Returns whether a Deployment's rollout is going to replace it."""
        owner = self._cluster.by_uid(pod.owner.uid) if pod.owner else None
        parent = self._cluster.by_uid(owner.revision_of.uid) if owner and owner.revision_of else None
        return (
            isinstance(owner, Workload)
            and isinstance(parent, Workload)
            and not parent.has_template(owner.template)
        )

    def _selecting(self, label_sets: Iterable[Labels]) -> set[str]:
        found = set[str]()
        for labels in label_sets:
            checkpoint()
            candidates = self._selectors.candidates(self._namespace, labels) - found
            found.update(name for name in candidates if self._targets[name].selector.matches(labels))
        return found
