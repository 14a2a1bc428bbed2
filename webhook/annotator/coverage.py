"""Which workloads the annotator leaves alone."""

from collections.abc import Callable, Collection

from webhook.cluster.index import Cluster
from webhook.kube.mirror import IndexSink
from webhook.kube.watch import Key
from webhook.model.admission_objects import Namespace
from webhook.model.wire import Json
from webhook.model.workloads.scalable import Workload
from webhook.pipeline.stalls import STALLED
from webhook.policy.scope import scope_of
from webhook.runtime.reloading import CurrentPolicy


class Coverage(IndexSink):
    """Decides which workloads are marked. It is the sink for namespaces, whose labels scope the policy."""

    def __init__(self, current: CurrentPolicy, skipped: Collection[str]) -> None:
        self._namespaces, self.current, self._excluded = Cluster(), current, skipped
        super().__init__(self._namespaces, Namespace)
        # Called with the namespace whose coverage may have changed, or None for all.
        self.on_change: Callable[[str | None], None] = lambda _: None
        current.on_change = lambda: self.on_change(None)

    def skips(self, workload: Workload) -> bool:
        """Raises Unreadable while the namespaces are not known."""
        if workload.namespace in self._excluded:
            return True
        namespace = self._namespaces.named(Namespace).get(workload.namespace)
        return scope_of(self.current.policy, workload, namespace).silences(STALLED)

    def put(self, data: Json) -> Key:
        key = super().put(data)
        if not self._namespaces.unreadable:
            self.on_change(key[1])
        return key

    def set_fault(self, fault: str) -> None:
        fixed = bool(self._namespaces.unreadable) and not fault
        super().set_fault(fault)
        if fixed:
            self.on_change(None)
