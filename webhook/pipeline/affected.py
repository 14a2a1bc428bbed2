"""The objects on which a write may cause a finding."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import dropwhile, islice

from webhook.checks.base.change import Change, is_judged
from webhook.checks.base.target import Facts
from webhook.cluster.view import ClusterView, Unreadable
from webhook.forecast.budgets.owners import pods_under
from webhook.forecast.controllers.plan import Pace
from webhook.model.admission_objects import LimitRange, ResourceQuota
from webhook.model.autoscalers import HorizontalPodAutoscaler, ScaleTarget
from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.sharing import Labels
from webhook.model.workloads.kinds import POD_OWNERS
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.unscaled import UnscaledWorkload


def affected_workloads(change: Change, facts: Facts) -> Iterator[PodOwner]:
    """Yields the written workload if its pods change, and then the slower ones whose room it may take."""
    new, old = change.new, change.old
    if _changes_limits(change, facts.cluster):
        owners = (owner for kind in POD_OWNERS for owner in facts.cluster.all(kind, new.namespace))
        yield from (owner for owner in owners if is_judged_alone(owner, facts.cluster))
    elif isinstance(new, UnscaledWorkload) and is_judged_alone(new, facts.cluster):
        unchanged = (
            isinstance(old, UnscaledWorkload) and old.concurrent_pods and old.has_template(new.template)
        )
        yield from () if unchanged else (new,)
    if not (isinstance(new, Workload) and _changes_pods(new, change)):
        return
    yield new
    # A kind that cannot be read is reported by the checks of the written workload.
    with suppress(Unreadable):
        neighbours = facts.neighbours
        # Where several are written together, the caller asks about each of them.
        if len(neighbours.written) == 1 and not neighbours.is_alone(new):
            behind = dropwhile(lambda plan: plan.workload.uid != new.uid, neighbours.queue(new.namespace))
            for plan in islice(behind, 1, None):
                if plan.pace is Pace.ONE_BY_ONE and plan.missing > 0:
                    yield plan.workload


def affected_budgets(change: Change, facts: Facts) -> list[PodDisruptionBudget]:
    """Returns the budgets to judge. One that a controller owns may block on purpose, and is left to audits."""
    new, old, cluster = change.new, change.old, facts.cluster
    if isinstance(new, PodDisruptionBudget):
        unchanged = isinstance(old, PodDisruptionBudget) and old.spec == new.spec
        return [] if new.owner or unchanged else [new]
    if isinstance(new, HorizontalPodAutoscaler) and _changes_range(change) and not cluster.target_of(new):
        return _budgets_over(_labels_under(new.target, new.namespace, cluster), new.namespace, cluster)
    owner = _recounted(change, facts)
    if owner is None or not cluster.named(PodDisruptionBudget, new.namespace):
        return []
    label_sets = {pod.labels for pod in cluster.active_pods(owner.uid)}
    # More replicas of pods that are all labelled alike cannot leave a budget worse off.
    grows = change.added > 0 and change.stored and change.stored.replicas and not change.new_template
    if grows and len(label_sets) == 1 and owner.pod_labels.items() <= next(iter(label_sets)).items():
        return []
    return _budgets_over((*label_sets, owner.pod_labels), new.namespace, cluster)


def affected_autoscalers(change: Change, facts: Facts) -> Iterable[HorizontalPodAutoscaler]:
    """Returns the written HPA, those on a workload whose pods take a new shape, or all under a changed limit."""
    new, cluster = change.new, facts.cluster
    if isinstance(new, HorizontalPodAutoscaler):
        old = change.old
        same_metrics = isinstance(old, HorizontalPodAutoscaler) and old.utilizations == new.utilizations
        return [new] if _changes_range(change) or not same_metrics else []
    if _changes_limits(change, facts.cluster):
        return cluster.all(HorizontalPodAutoscaler, new.namespace)
    if isinstance(new, Workload) and (change.old is None or change.new_template):
        return cluster.autoscalers_on(new.namespace, new.scale_target)
    return []


def is_judged_alone(owner: PodOwner, cluster: ClusterView) -> bool:
    """Returns False for a ReplicaSet of a Deployment, and for a Job whose CronJob would get the same findings."""
    parent = cluster.by_uid(owner.owner.uid) if owner.owner else None
    if (
        isinstance(owner, UnscaledWorkload)
        and isinstance(parent, UnscaledWorkload)
        and parent.concurrent_pods
    ):
        return bool(owner.as_workload.replicas) and owner.template.spec != parent.template.spec
    return is_judged(owner)


AFFECTED: dict[type[Labelled], Callable[[Change, Facts], Iterable[Labelled]]] = {
    PodOwner: affected_workloads,
    HorizontalPodAutoscaler: affected_autoscalers,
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
        return facts.cluster.target_of(new) if _changes_range(change) else None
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


def _changes_range(change: Change) -> bool:
    ranges = [
        (hpa.target, hpa.minimum, hpa.maximum)
        for hpa in (change.old, change.new)
        if isinstance(hpa, HorizontalPodAutoscaler)
    ]
    return change.old is None or ranges[0] != ranges[1]


def _changes_limits(change: Change, cluster: ClusterView) -> bool:
    """Returns whether it changes a quota or LimitRange that is tight enough to refuse a pod first."""
    new, old = change.new, change.old
    if isinstance(new, ResourceQuota):
        same = isinstance(old, ResourceQuota) and (old.hard, old.scopes) == (new.hard, new.scopes)
        return not same and any(q.name == new.name for q in cluster.tightest(ResourceQuota, new.namespace))
    if not isinstance(new, LimitRange) or (isinstance(old, LimitRange) and old.limits == new.limits):
        return False
    return any(each.name == new.name for each in cluster.tightest(LimitRange, new.namespace))


def _labels_under(target: ScaleTarget, namespace: str, cluster: ClusterView) -> set[Labels]:
    """Returns the labels of the pods of a kind that we cannot read, which it owns itself or through ReplicaSets."""
    if not cluster.named(PodDisruptionBudget, namespace):
        return set()
    return {pod.labels for pod in pods_under(target, namespace, cluster)}


def _budgets_over(
    label_sets: Iterable[Labels], namespace: str, cluster: ClusterView
) -> list[PodDisruptionBudget]:
    selecting = {
        budget.name: budget
        for labels in label_sets
        for budget in cluster.budgets_selecting(namespace, labels)
    }
    return [budget for _, budget in sorted(selecting.items()) if not budget.owner]
