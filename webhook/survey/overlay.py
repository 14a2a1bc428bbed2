"""Laying a set of manifests over a snapshot."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from webhook.checks import pdb_selects_nothing
from webhook.cluster.index import RUNNERS, WORKLOADS, Cluster
from webhook.manifests.release import Authored, Key, Release
from webhook.model.autoscalers import Autoscaler
from webhook.model.budget import Budget
from webhook.model.pod import Pod
from webhook.model.provenance import count_was_applied
from webhook.model.quantity import parse_quantity
from webhook.model.runners import DaemonSet, Job, Runner
from webhook.model.storage import Claim, Volume
from webhook.model.wire import ManagedMeta, Record, Wire, decode
from webhook.model.workloads import Deployment, StatefulSet, Workload
from webhook.survey.results import Gap, Subject, Survey
from webhook.survey.snapshot import Snapshot


class _Live(Wire, frozen=True):
    metadata: ManagedMeta
    spec: dict[str, Any]


def lay_over(release: Release, snapshot: Snapshot) -> list[Subject]:
    """Returns what to judge: the set's workloads and budgets, and those in the cluster that the set bears on."""
    cluster = snapshot.cluster
    objects = {key: authored for key, authored in release.objects.items() if key[0] not in cluster.unreadable}
    subjects: dict[Key, Subject] = {}
    for key, authored in objects.items():
        live = cluster.named(key[0], key[1]).get(key[2])
        record = _applied(authored, live, snapshot.kept.get(key)) if live else authored.record
        if isinstance(record, Autoscaler):
            # Two on one target are never meant: this one is the other under a new name.
            for other in cluster.autoscalers_on(record.namespace, record.target):
                cluster.remove(Autoscaler, other.namespace, other.name)
        cluster.put(record)
        if isinstance(record, Workload | Budget):
            subjects[key] = Subject(record, live if isinstance(live, Workload) else None, authored.source)
    for authored in objects.values():
        if isinstance(authored.record, Autoscaler) and (target := cluster.target_of(authored.record)):
            subjects.setdefault(_key(target), Subject(target, target, authored.source))
    for key, subject in subjects.items():
        if isinstance(subject.record, Workload) and Autoscaler not in cluster.unreadable:
            subjects[key] = subject._replace(record=_autoscaled(subject.record, release, cluster))
    touched = [(subject.record, subject.source) for subject in subjects.values()]
    for record, source in touched + [(authored.record, authored.source) for authored in objects.values()]:
        for budget in _budgets_over(record, cluster):
            subjects.setdefault(_key(budget), Subject(budget, None, source))
    return list(subjects.values())


def excuse_unseen_pods(survey: Survey, release: Release, cluster: Cluster, *, offline: bool) -> None:
    """A budget that selects nothing proves no fault where its pods may come from what we cannot see."""

    def unseen(namespace: str) -> bool:
        has_workloads = any(cluster.all(kind, namespace) for kind in (*WORKLOADS, *RUNNERS, Pod))
        return namespace in release.opaque or (offline and not has_workloads)

    kept = [
        result
        for result in survey.results
        if not (
            result.finding.check == pdb_selects_nothing.ID
            and result.finding.cause.awaited
            and unseen(result.subject.record.namespace)
        )
    ]
    if len(kept) < len(survey.results):
        survey.gaps.append(
            Gap((pdb_selects_nothing.ID,), "a budget's pods may come from a custom kind, or from other files")
        )
    survey.results = kept


def _key(record: Record) -> Key:
    return type(record), record.namespace, record.name


def _applied(authored: Authored, live: Record, live_json: bytes | None) -> Record:
    record = authored.record
    if isinstance(record, Workload) and isinstance(live, Workload) and live_json:
        return _applied_workload(record, authored.spec, live, decode(live_json, _Live))
    if isinstance(record, Budget) and isinstance(live, Budget):
        return replace(record, uid=live.uid, reported=live.reported)
    if isinstance(record, DaemonSet) and isinstance(live, DaemonSet):
        return replace(record, uid=live.uid, width=live.width)
    # An apply can change little of these, and their state is in the cluster's copy.
    return live if isinstance(record, Pod | Job | Claim | Volume) else replace(record, uid=live.uid)


def _applied_workload(workload: Workload, spec: dict[str, Any], live: Workload, stored: _Live) -> Workload:
    same = (
        workload.template.labels is live.template.labels
        and workload.template.spec == live.template.spec
        and _is_within(spec["template"], stored.spec["template"])
    )
    replicas = (
        workload.replicas if "replicas" in spec or count_was_applied(stored.metadata) else live.replicas
    )
    if isinstance(workload, Deployment) and isinstance(live, Deployment):
        workload = replace(
            workload, status_replicas=live.status_replicas, paused=spec.get("paused", live.paused)
        )
    elif isinstance(workload, StatefulSet) and isinstance(live, StatefulSet):
        workload = replace(workload, update_revision=live.update_revision)
    return replace(
        workload,
        uid=live.uid,
        created=live.created,
        replicas=replicas,
        count_defaulted="replicas" not in spec and replicas == 1,
        template=live.template if same else workload.template,
        failure=live.failure if same else "",
        observed=live.observed and same,
    )


def _is_within(authored: object, live: object) -> bool:
    """Whether `live` is what the API server would have made of `authored`: defaults added, empty values dropped."""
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


def _autoscaled(workload: Workload, release: Release, cluster: Cluster) -> Workload:
    """Puts it in the cluster at the count where its autoscaler will leave it. Only KEDA lifts one from zero."""
    if autoscaler := cluster.autoscaler_of(workload):
        # The HPA that KEDA makes has a minimum of at least 1, whatever its ScaledObject says.
        lifted = autoscaler.minimum if autoscaler.scaled_object and _key(autoscaler) in release.objects else 0
        workload = replace(workload, replicas=autoscaler.settle(workload.replicas) or lifted)
        cluster.put(workload)
    return workload


def _budgets_over(record: Record, cluster: Cluster) -> Iterator[Budget]:
    if Budget not in cluster.unreadable and isinstance(record, Workload | Runner | Pod):
        own = (
            record.template.labels
            if isinstance(record, Workload)
            else record.pod_labels
            if isinstance(record, Runner)
            else record.labels
        )
        for labels in {own, *(pod.labels for pod in cluster.active_pods(record.uid))}:
            yield from cluster.budgets_selecting(record.namespace, labels)
