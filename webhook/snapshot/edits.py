"""Trying fixes: the cluster once their edits have been made."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from webhook.checks.base.change import Change
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.forecast.fixes import Edit, patched
from webhook.kube.resources import RESOURCES
from webhook.model.admission_objects import ResourceQuota
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.budget import BudgetSpec, PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.quantity import parse_amount
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.strategy import Strategy
from webhook.pipeline.report import Subject
from webhook.snapshot.apply import Applied


def may_make(edit: Edit, cluster: ClusterView) -> bool:
    """Returns False for an edit of what another object owns, which would only write its own version back."""
    record = _target_of(edit, cluster)
    is_absent = edit.creates and cluster.is_complete(edit.target.kind, edit.target.namespace)
    return edit.target.kind in RESOURCES and (is_absent if record is None else record.owner is None)


def with_edits(applied: Applied, edits: Iterable[Edit]) -> Applied:
    """Takes one edit for each object."""
    cluster = Overlay(applied.cluster)
    changes = {change.new.reference: change for change in applied.changes}
    subjects = {subject.record.reference: subject for subject in applied.subjects}

    def write(old: Labelled | None, new: Labelled) -> None:
        cluster.put(new)
        key = new.reference
        changes[key] = replace(changes[key], new=new) if key in changes else Change(old=old, new=new)
        subjects[key] = subjects[key]._replace(record=new) if key in subjects else Subject(new)

    for edit in edits:
        if edit.deletes:
            cluster.remove(*edit.target)
            changes.pop(edit.target, None)
            subjects.pop(edit.target, None)
            continue
        old = _target_of(edit, cluster)
        write(old, new := _edited(old, edit))
        if isinstance(new, HorizontalPodAutoscaler):
            workload = cluster.target_of(new)
            if workload and (count := new.settle(workload.replicas)) != workload.replicas:
                write(workload, replace(workload, replicas=count))
    return Applied(cluster, list(changes.values()), list(subjects.values()))


def _target_of(edit: Edit, cluster: ClusterView) -> Labelled | None:
    record = cluster.seen(edit.target.kind, edit.target.namespace).get(edit.target.name)
    return record if isinstance(record, Labelled) else None


def _edited(record: Labelled | None, edit: Edit) -> Labelled:
    spec = edit.spec
    match record:
        case None:
            metadata = {"name": edit.target.name, "namespace": edit.target.namespace, "uid": str(edit.target)}
            return PodDisruptionBudget.decode(msgspec.json.encode({"metadata": metadata, "spec": spec}))
        case PodDisruptionBudget():
            return replace(
                record, spec=msgspec.convert(patched(msgspec.to_builtins(record.spec), spec), BudgetSpec)
            )
        case ResourceQuota():
            return replace(
                record, hard={**record.hard, **{k: parse_amount(v) for k, v in spec["hard"].items()}}
            )
        case HorizontalPodAutoscaler():
            low, high = spec.get("minReplicas", record.minimum), spec.get("maxReplicas", record.maximum)
            return replace(record, minimum=low, maximum=high)
    assert isinstance(record, Workload), "no fix edits another kind"
    if "strategy" in spec:
        patch = {
            "rollingUpdate" if key == record.limits_path[-1] else key: v
            for key, v in spec["strategy"].items()
        }
        record = record.with_strategy(
            msgspec.convert(patched(msgspec.to_builtins(record.strategy), patch), Strategy)
        )
    return replace(record, replicas=spec["replicas"], count_defaulted=False) if "replicas" in spec else record
