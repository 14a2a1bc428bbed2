"""Laying a set of manifests over a snapshot."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.json import encode
from msgspec.structs import replace

from webhook.checks.base.change import Change
from webhook.checks.base.check import ABOUT_PODS, LIMITS
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView, Unreadable
from webhook.manifests.release import Authored, Release
from webhook.model.admission_objects import Namespace
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.pod import Pod
from webhook.model.provenance import count_was_applied
from webhook.model.quantity import parse_quantity
from webhook.model.storage import PersistentVolume, PersistentVolumeClaim
from webhook.model.template import WireTemplate, read_template
from webhook.model.wire import ManagedMeta, Record, Reference, Wire, decode
from webhook.model.workloads.job import Job
from webhook.model.workloads.kinds import POD_OWNERS
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import Workload
from webhook.pipeline.affected import is_judged_alone
from webhook.pipeline.report import Subject
from webhook.snapshot.custom import with_custom_workloads
from webhook.snapshot.saved.reduction import CHECKSUMS, as_compared
from webhook.snapshot.snapshot import Snapshot

_INSTANCE = "app.kubernetes.io/instance"


class _Live(Wire, frozen=True):
    metadata: ManagedMeta
    spec: dict[str, Any]


class Applied(NamedTuple):
    """The cluster as a set of manifests would leave it."""

    cluster: Overlay
    changes: list[Change]
    # The set's objects that can have or cause findings, and those in the cluster that the set bears on.
    subjects: list[Subject]


def lay_over(release: Release, snapshot: Snapshot) -> Applied:
    """Returns what applying the set would do. The snapshot is left as it is."""
    cluster, changes = Overlay(snapshot.cluster), {}
    objects = {
        key: authored for key, authored in release.objects.items() if key.kind not in cluster.unreadable
    }
    objects = with_custom_workloads(objects, release, cluster)
    for key, authored in objects.items():
        live = snapshot.cluster.seen(key.kind, key.namespace).get(key.name)
        record = _applied(authored, live, snapshot.kept.get(key))
        if isinstance(record, HorizontalPodAutoscaler):
            for other in cluster.autoscalers_on(record.namespace, record.target):
                if other.reference not in objects and _is_renamed(other, record):
                    cluster.remove(*other.reference)
        cluster.put(record)
        if isinstance(record, Labelled) and isinstance(record, (*ABOUT_PODS, *LIMITS)):
            changes[key] = _change(record, live)
    sources = {key: authored.source for key, authored in objects.items()}
    for autoscaler, workload in list(_autoscaled_workloads(changes, cluster)):
        key = workload.reference
        sources[key] = sources.get(key) or sources[autoscaler.reference]
        # The HPA that KEDA makes has a minimum of at least 1, whatever its ScaledObject says.
        lifted = autoscaler.minimum if autoscaler.scaled_object and autoscaler.reference in objects else 0
        settled = replace(workload, replicas=autoscaler.settle(workload.replicas) or lifted)
        changes[key] = replace(changes.get(key) or Change(old=workload, new=workload), new=settled)
        cluster.put(settled)
    records = [change.new for change in changes.values()]
    subjects = {record.reference: Subject(record, sources[record.reference]) for record in records}
    for key, authored in objects.items():
        for owner in _under_new_level(key, cluster, snapshot):
            subjects.setdefault(owner.reference, Subject(owner, authored.source))
    for record in (
        *records,
        *(authored.record for authored in objects.values() if isinstance(authored.record, Pod)),
    ):
        for budget in _budgets_over(record, cluster):
            subjects.setdefault(budget.reference, Subject(budget, sources[record.reference]))
    return Applied(cluster, list(changes.values()), list(subjects.values()))


def _change(new: Labelled, live: Record | None) -> Change:
    old = live if isinstance(live, Labelled) else None
    if not isinstance(new, Workload):
        return Change(old=old, new=new)
    return Change(old=old, new=new, applied=True, count_stated=not new.count_defaulted)


def _applied(authored: Authored, live: Record | None, live_json: bytes | None) -> Record:
    record = authored.record
    if isinstance(record, Workload) and isinstance(live, Workload) and live_json:
        record = _merged(record, authored.spec, live, decode(live_json, _Live))
    # An apply can change little of these, and their state is in the cluster's copy.
    elif live and isinstance(record, Pod | Job | PersistentVolumeClaim | PersistentVolume):
        # A hook is made afresh for each release.
        if isinstance(record, Job) and record.is_hook:
            return record.as_written(live if isinstance(live, Job) else None)
        return live
    return record.as_written(live)


def _merged(workload: Workload, spec: dict[str, Any], live: Workload, stored: _Live) -> Workload:
    """Returns the workload with what an apply keeps of the live one."""
    template = spec["template"]
    if (checksums := stored.metadata.annotations.get(CHECKSUMS)) is not None:
        kept, template = as_compared(template, checksums)
        opt_in = read_template(decode(encode(kept), WireTemplate)).opt_in
        workload = replace(workload, template=replace(workload.template, opt_in=opt_in))
    same = (
        workload.pod_labels == live.pod_labels
        and workload.template.spec == live.template.spec
        and template is not None
        and _is_within(template, stored.spec["template"])
    )
    replicas = (
        workload.replicas if "replicas" in spec or count_was_applied(stored.metadata) else live.replicas
    )
    if live.paused and "paused" not in spec:
        workload = replace(workload, paused=True)
    return replace(
        workload,
        replicas=replicas,
        count_defaulted="replicas" not in spec and replicas == 1,
        template=live.template if same else workload.template,
    )


def _is_within(authored: object, live: object) -> bool:
    """Returns whether `live` is `authored` with the API server's defaults added and empty values dropped."""
    if isinstance(authored, dict) and isinstance(live or {}, dict):
        return all(
            _is_within(value, live.get(key) if isinstance(live, dict) else None)
            for key, value in authored.items()
        )
    if isinstance(authored, list) and isinstance(live, list):
        return len(authored) == len(live) and all(map(_is_within, authored, live))
    if authored == live or (not authored and (live is None or authored == "")):
        return True
    with suppress(ValueError):
        return parse_quantity(str(authored).strip()) == parse_quantity(str(live))
    return False


def _autoscaled_workloads(
    changes: Mapping[Reference, Change], cluster: ClusterView
) -> Iterator[tuple[HorizontalPodAutoscaler, Workload]]:
    """Yields each HPA that sets a count in place of the files: it comes with them, or they leave the count out."""
    for change in changes.values():
        new = change.new
        with suppress(Unreadable):
            if isinstance(new, HorizontalPodAutoscaler):
                if (target := cluster.target_of(new)) and cluster.autoscaler_of(target) is new:
                    yield new, target
            elif (
                isinstance(new, Workload)
                and new.count_defaulted
                and (autoscaler := cluster.autoscaler_of(new))
            ):
                yield autoscaler, new


def _budgets_over(record: Record, cluster: ClusterView) -> Iterator[PodDisruptionBudget]:
    if cluster.is_complete(PodDisruptionBudget, record.namespace) and isinstance(record, PodOwner | Pod):
        own = record.labels if isinstance(record, Pod) else record.pod_labels
        for labels in {own, *(pod.labels for pod in cluster.active_pods(record.uid))}:
            yield from cluster.budgets_selecting(record.namespace, labels)


def _under_new_level(key: Reference, cluster: ClusterView, snapshot: Snapshot) -> Iterator[PodOwner]:
    """Yields the workloads of a namespace whose Pod Security level the set changes."""
    if key.kind is Namespace and (live := snapshot.cluster.seen(Namespace).get(key.name)):
        changed = live.enforced != cluster.seen(Namespace)[key.name].enforced
        owners = (owner for kind in POD_OWNERS if changed for owner in cluster.seen(kind, key.name).values())
        yield from (owner for owner in owners if is_judged_alone(owner, cluster))


def _is_renamed(live: HorizontalPodAutoscaler, authored: HorizontalPodAutoscaler) -> bool:
    """Returns whether KEDA or a release tool will delete the live HPA, which a plain apply would leave."""
    instance = live.labels.get(_INSTANCE)
    same_release = instance is not None and instance == authored.labels.get(_INSTANCE)
    same_object = bool(live.scaled_object) and live.scaled_object == authored.scaled_object
    return same_release or same_object or live.labels.get("app.kubernetes.io/managed-by") == "Helm"
