"""What budgets and spreads count of the pods that a selector selects. A large selection is kept up to date."""

from collections.abc import Iterable

from webhook.cluster.totals import count_in
from webhook.model.pod import Pod
from webhook.model.selector import Selector
from webhook.model.wire import Owner

# Up to this many pods are counted anew each time.
FEW = 64
# In a namespace, each of whose pod events is tested against them all; and in the whole view.
_MOST_KEPT, _MOST_NAMESPACES = 8, 32


class Selection:
    __slots__ = ("healthy", "on_nodes", "owners", "pods", "priorities", "stopping")

    def __init__(self, pods: Iterable[Pod] = ()) -> None:
        self.pods = self.healthy = 0
        self.owners: dict[Owner, int] = {}
        # Of the pods on a node, those that are terminating and will go; and the active ones.
        self.stopping = 0
        self.on_nodes: dict[str, int] = {}
        self.priorities: dict[int, int] = {}
        for pod in pods:
            self.add(pod, 1)

    def add(self, pod: Pod, times: int) -> None:
        self.pods += times
        if pod.ready and not pod.terminating:
            self.healthy += times
        if pod.owner:
            count_in(self.owners, pod.owner, times)
        if pod.node and not (pod.lingers or pod.finished):
            if pod.terminating:
                self.stopping += times
            else:
                count_in(self.on_nodes, pod.node, times)
                count_in(self.priorities, pod.spec.priority, times)

    def copy(self) -> "Selection":
        other = Selection()
        other.pods, other.healthy, other.stopping = self.pods, self.healthy, self.stopping
        other.owners, other.on_nodes = self.owners.copy(), self.on_nodes.copy()
        other.priorities = self.priorities.copy()
        return other


class Selections:
    """The large selections that were last asked for."""

    def __init__(self) -> None:
        self._kept: dict[str, list[tuple[Selector, Selection]]] = {}
        self.changes = 0

    def get(self, namespace: str, selector: Selector) -> Selection | None:
        return next((kept for own, kept in self._kept.get(namespace, ()) if own == selector), None)

    def keep(self, namespace: str, selector: Selector, selection: Selection) -> None:
        own = self._kept.pop(namespace, [])
        if len(self._kept) >= _MOST_NAMESPACES:
            del self._kept[next(iter(self._kept))]
        self._kept[namespace] = [*own[1 - _MOST_KEPT :], (selector, selection)]

    def update(self, pod: Pod, *, present: bool) -> None:
        self.changes += 1
        for selector, selection in self._kept.get(pod.namespace, ()):
            if selector.matches(pod.labels):
                selection.add(pod, 1 if present else -1)
