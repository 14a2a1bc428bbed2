"""The objects on which a write may cause a finding."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import dropwhile, islice

from webhook.checks.change import Change, is_judged
from webhook.checks.facts import Facts
from webhook.cluster.view import Unreadable
from webhook.forecast.movement import Pace
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.unscaled import UnscaledWorkload


def affected_workloads(change: Change, facts: Facts) -> Iterator[Workload]:
    """Yields the written workload if its pods change, and then the slower ones whose room it may take."""
    new = change.new
    if not (isinstance(new, Workload) and _changes_pods(new, change)):
        return
    yield new
    # A kind that cannot be read is reported by the checks of the written workload.
    with suppress(Unreadable):
        neighbours = facts.neighbours
        # Where several are written together, the caller asks about each of them.
        if len(neighbours.written) == 1 and not neighbours.is_alone(new):
            behind = dropwhile(lambda movement: movement.uid != new.uid, neighbours.queue(new.namespace))
            for movement in islice(behind, 1, None):
                if movement.state and movement.pace is Pace.ONE_BY_ONE and movement.missing > 0:
                    yield movement.state.workload


def affected_budgets(change: Change, facts: Facts) -> list[PodDisruptionBudget]:
    """Returns the budgets to judge. One that a controller owns may block on purpose, and is left to audits."""
    new, old, cluster = change.new, change.old, facts.cluster
    if isinstance(new, PodDisruptionBudget):
        unchanged = isinstance(old, PodDisruptionBudget) and old.spec == new.spec
        return [] if new.owner or unchanged else [new]
    owner = _recounted(change, facts)
    if owner is None or not cluster.named(PodDisruptionBudget, new.namespace):
        return []
    label_sets = {pod.labels for pod in cluster.active_pods(owner.uid)}
    # More replicas of pods that are all labelled alike cannot leave a budget worse off.
    grows = change.added > 0 and change.stored and change.stored.replicas and not change.new_template
    if grows and len(label_sets) == 1 and owner.pod_labels.items() <= next(iter(label_sets)).items():
        return []
    selecting = {
        budget.name: budget
        for labels in (*label_sets, owner.pod_labels)
        for budget in cluster.budgets_selecting(new.namespace, labels)
    }
    return [budget for _, budget in sorted(selecting.items()) if not budget.owner]


AFFECTED: dict[type[Labelled], Callable[[Change, Facts], Iterable[Labelled]]] = {
    Workload: affected_workloads,
    PodDisruptionBudget: affected_budgets,
}


def resumes_relabelled(change: Change, facts: Facts) -> bool:
    """Returns whether labels that were changed during a pause reach the pods with this write."""
    new, old = change.new, change.stored
    if not (isinstance(new, Workload) and old and old.paused and not new.paused):
        return False
    return any(not new.pod_labels.items() <= pod.labels.items() for pod in facts.cluster.active_pods(new.uid))


def _changes_pods(new: Workload, change: Change) -> bool:
    return is_judged(new) and (change.stored is None or new.changes_pods(change.stored))


def _recounted(change: Change, facts: Facts) -> PodOwner | None:
    """Returns the workload whose pods, as a budget counts them, the write may change."""
    new, old = change.new, change.old
    if isinstance(new, HorizontalPodAutoscaler):
        same = isinstance(old, HorizontalPodAutoscaler) and (old.target, old.minimum, old.maximum) == (
            new.target,
            new.minimum,
            new.maximum,
        )
        return None if same else facts.cluster.target_of(new)
    if isinstance(new, UnscaledWorkload):
        same = (
            isinstance(old, UnscaledWorkload)
            and old.pod_labels == new.pod_labels
            and bool(old.concurrent_pods) == bool(new.concurrent_pods)
        )
        return None if same else new
    if not (isinstance(new, Workload) and _changes_pods(new, change)):
        return None
    same = change.stored is not None and not change.added and change.stored.pod_labels == new.pod_labels
    return None if same and not resumes_relabelled(change, facts) else new
