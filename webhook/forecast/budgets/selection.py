"""What one selector selects, summed up once for all the budgets that share it."""

import math
from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.budgets.members import Count, Member, Support, members_of
from webhook.forecast.budgets.operators import KnownSelectors
from webhook.forecast.budgets.owners import staying
from webhook.forecast.fixes import Remedy
from webhook.model.budget import PodDisruptionBudget
from webhook.model.pod import Pod
from webhook.model.pod_health import persistent_problem
from webhook.model.pod_status import PodProblem
from webhook.model.workloads.scalable import DEFAULT_DEADLINE, Workload


class Selection:
    def __init__(self, members: list[Member]) -> None:
        self.members = members
        # What `operator_of` and `blocking_remedy` have worked out, for the other budgets with this selector.
        self.known_selectors: KnownSelectors = {}
        self.obstacles: dict[int, str] = {}
        self.now, self.floor = _total(m.now for m in members), _total(m.floor for m in members)
        self.later = sum(member.later for member in members)
        # The pods that stay for good.
        self.lasting = sum(m.floor.healthy for m in members if not (m.ends or m.unplaced))
        self.unplaced = sum(member.unplaced for member in members)
        self.counted = all(member.counted for member in members)
        # Every owner has a scale, and all its pods are selected.
        self.whole = all(m.support is Support.SCALE and m.floor.healthy == m.floor.scale for m in members)
        self.autoscaler = next((member.autoscaler for member in members if member.autoscaler), None)
        # An owner without a scale does more harm than a pod without an owner; a CronJob's harm comes later.
        self.unsupported = sorted(
            (member for member in members if member.support is not Support.SCALE),
            key=lambda member: (member.support is Support.NO_OWNER, member.runs_later),
        )

    @cached_property
    def only_pods(self) -> list[Member]:
        """Returns the owners that one eviction would leave with no pod.

        Pods of an owner that we cannot read, or of none, are taken to serve together.
        """
        single = (member for member in self.members if member.floor.healthy == 1 and member.serves)
        return [member for member in single if self.floor.healthy == 1 or isinstance(member.owner, Workload)]

    @cached_property
    def miscounted(self) -> bool:
        """Returns whether a budget that needs its owners' scale fails, or counts no pod at all."""
        fails = any(m.support is Support.NO_SCALE and not m.runs_later for m in self.unsupported)
        return fails or (any(m.support is Support.NO_OWNER for m in self.unsupported) and not self.now.scale)

    @cached_property
    def without_lingering(self) -> "Selection":
        staying = [member for member in self.members if not member.lingers]
        return self if len(staying) == len(self.members) else Selection(staying)

    @cached_property
    def newest_without_count(self) -> float:
        """Returns when the last workload was created that has neither a count of its own nor an autoscaler."""
        bare = (m.owner for m in self.members if isinstance(m.owner, Workload) and not m.autoscaler)
        return max((workload.created for workload in bare if workload.count_defaulted), default=-math.inf)

    @cached_property
    def ignored_by_all(self) -> frozenset[str]:
        """Returns the check ids that are in the `shortfall/ignore` annotation of every member."""
        each = [frozenset(member.owner.ignored if member.owner else ()) for member in self.members]
        return frozenset.intersection(*each) if each else frozenset()


class Selections:
    """The selections in one namespace of one view, each worked out when it is first asked for."""

    def __init__(self, namespace: str, cluster: ClusterView) -> None:
        self._namespace, self._cluster = namespace, cluster
        # Each of the budgets that overlap has the same remedy, and working it out looks at them all.
        self.overlap_remedies: dict[frozenset[str], Remedy] = {}
        self.known_selectors: KnownSelectors = {}
        self._by_selector: dict[Hashable, Selection] = {}
        self._failing: dict[Hashable, list[tuple[Pod, PodProblem]]] = {}
        self._by_labels: dict[Hashable, frozenset[str]] = {}
        self._overlaps: dict[Selection, dict[frozenset[str], Member]] = {}

    def of(self, budget: PodDisruptionBudget) -> Selection:
        checkpoint()
        key = (budget.spec.selector_key, budget.spec.needs_scale)
        if key not in self._by_selector:
            self._by_selector[key] = Selection(members_of(budget, self._cluster))
        return self._by_selector[key]

    def failing(self, budget: PodDisruptionBudget, now: float) -> list[tuple[Pod, PodProblem]]:
        """Returns the selected pods that are lastingly broken, and that no controller is about to replace."""
        if (key := budget.spec.selector_key) not in self._failing:
            selected = self._cluster.pods.by_labels.matching(self._namespace, budget.spec.selector)
            problems = (
                (pod, persistent_problem(pod, DEFAULT_DEADLINE, now))
                for pod in staying(selected, self._cluster)
            )
            self._failing[key] = sorted(
                ((pod, p) for pod, p in problems if p), key=lambda entry: entry[0].name
            )
        return self._failing[key]

    def budgets_over(self, labels: Mapping[str, str]) -> frozenset[str]:
        """Returns the names of the budgets that select such a pod."""
        checkpoint()
        key = frozenset(item for item in labels.items() if item[0] in self._keys_in_selectors)
        if key not in self._by_labels:
            self._by_labels[key] = frozenset(
                b.name for b in self._cluster.budgets_selecting(self._namespace, labels)
            )
        return self._by_labels[key]

    def overlaps(self, selection: Selection) -> dict[frozenset[str], Member]:
        """Returns each set of budgets that share one of the selected pods, with the first owner of such a pod."""
        if selection not in self._overlaps:
            found: dict[frozenset[str], Member] = {}
            for member in selection.members:
                for names in map(self.budgets_over, member.label_sets):
                    if len(names) > 1:
                        found.setdefault(names, member)
            self._overlaps[selection] = found
        return self._overlaps[selection]

    @cached_property
    def _keys_in_selectors(self) -> set[str]:
        selectors = (
            budget.spec.selector for budget in self._cluster.all(PodDisruptionBudget, self._namespace)
        )
        return {r.key for selector in selectors if selector for r in selector.requirements()}


def _total(counts: Iterable[Count]) -> Count:
    pairs = [(count.healthy, count.scale) for count in counts]
    return Count(sum(healthy for healthy, _ in pairs), sum(scale for _, scale in pairs))
