"""Laying a set's custom workloads over a cluster whose index does not hold their live versions."""

from collections.abc import Mapping

from msgspec.structs import replace

from webhook.cluster.overlay import Overlay
from webhook.forecast.budgets.owners import pods_under
from webhook.manifests.release import Authored, Release
from webhook.model.wire import Reference
from webhook.model.workloads.deployment import Deployment
from webhook.model.workloads.replica_set import ReplicaSet
from webhook.model.workloads.scalable import Workload


def with_custom_workloads(
    objects: Mapping[Reference, Authored], release: Release, cluster: Overlay
) -> dict[Reference, Authored]:
    """Returns the objects with each `workloadRef` resolved, and takes out of the cluster what they replace."""
    found = dict(objects)
    for key, authored in objects.items():
        record = authored.record
        if not (isinstance(record, Workload) and record.is_custom):
            continue
        if "workloadRef" in authored.spec:
            del found[key]
            if not (resolved := _resolved(record, authored, objects, cluster)):
                release.opaque.add(key.namespace)
                continue
            found |= resolved
        if "workloadRef" not in authored.spec and key.name in cluster.seen(key.kind, key.namespace):
            continue
        live = _take_out(record, cluster)
        if live and "replicas" not in authored.spec:
            kept = found[key].record
            assert isinstance(kept, Workload)
            found[key] = found[key]._replace(record=replace(kept, replicas=live))
    return found


def _resolved(
    record: Workload, authored: Authored, objects: Mapping[Reference, Authored], cluster: Overlay
) -> dict[Reference, Authored]:
    """Returns it with its Deployment's template, and that Deployment if its controller scales it down."""
    reference = authored.spec["workloadRef"]
    key = Reference(Deployment, record.namespace, reference["name"])
    in_files = objects.get(key)
    source = in_files.record if in_files else cluster.seen(Deployment, key.namespace).get(key.name)
    if reference["kind"] != Deployment.kind or not isinstance(source, Deployment):
        return {}
    record = replace(record, template=source.template, selector=source.selector, lacks_template=False)
    spec = authored.spec | ({"template": in_files.spec["template"]} if in_files else {"template": {}})
    found = {record.reference: authored._replace(record=record, spec=spec)}
    if in_files and reference.get("scaleDown") in ("onsuccess", "progressively"):
        idle = replace(source, replicas=0, count_defaulted=False)
        found[key] = in_files._replace(record=idle, spec=in_files.spec | {"replicas": 0})
    return found


def _take_out(record: Workload, cluster: Overlay) -> int:
    """Removes the pods and ReplicaSets that the live object has, and returns the size of its largest revision."""
    pods = list(pods_under(record.scale_target, record.namespace, cluster))
    makers = [pod.owner.uid for pod in pods if pod.owner]
    for pod in pods:
        cluster.remove(*pod.reference)
    for replica_set in list(cluster.seen(ReplicaSet, record.namespace).values()):
        owner = replica_set.owner
        if owner and (owner.group, owner.kind, owner.name) == record.scale_target:
            cluster.remove(*replica_set.reference)
    return max(map(makers.count, set(makers)), default=0)
