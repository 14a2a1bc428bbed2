"""A workload's next pod, as its controller would send it to the API server."""

from contextlib import suppress
from copy import deepcopy
from itertools import count
from typing import Any

import msgspec

from webhook.cluster.view import ClusterView
from webhook.forecast.scheduler.daemon_nodes import added_tolerations, nodes_for
from webhook.model.pod import Pod
from webhook.model.selector import NotUnderstood
from webhook.model.workloads.kinds import workload_of
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import Workload
from webhook.model.workloads.state import REVISION_LABEL
from webhook.model.workloads.unscaled import UnscaledWorkload

Json = dict[str, Any]
# For an owner, or a revision, that does not exist yet.
_NO_UID, _NO_HASH = "00000000-0000-0000-0000-000000000000", "probe"
_COMPLETION_INDEX = "batch.kubernetes.io/job-completion-index"
_GENERATION_LABEL = "pod-template-generation"


def pods_of(owner: PodOwner, spec: Json, cluster: ClusterView) -> list[Json]:
    """Returns the pod to try, and then any other that the controller may send. There is none without a template."""
    workload, spec = workload_of(owner), spec.get("jobTemplate", {}).get("spec", spec)
    template, reference = deepcopy(spec.get("template") or {}), _reference(owner, cluster)
    if not template.get("spec"):
        return []
    stated = template.get("metadata") or {}
    metadata: Json = {
        "generateName": f"{reference['name']}-",
        "labels": stated.get("labels") or {},
        "annotations": stated.get("annotations") or {},
        "finalizers": stated.get("finalizers") or [],
        "ownerReferences": [reference],
    }
    pod: Json = {"apiVersion": "v1", "kind": Pod.kind, "metadata": metadata, "spec": template["spec"]}
    if workload.has_ordinals:
        return [_member(deepcopy(pod), n, workload, spec) for n in _ordinals(workload, cluster)]
    if workload.has_replica_sets:
        metadata["labels"][workload.hash_label] = reference["name"].rpartition("-")[2]
    elif workload.runs_on_each_node:
        _as_daemon(pod, workload, cluster)
    elif workload.runs_to_completion:
        _as_job(pod, spec)
    return [pod]


def _reference(owner: PodOwner, cluster: ClusterView) -> Json:
    """Returns the pod's direct owner: the ReplicaSet of a Deployment, and the Job of a CronJob."""
    workload = workload_of(owner)
    # The name of an object in a file may have yet to be generated.
    stem = owner.name.partition("(")[0].rstrip("-")
    kind, name, uid = owner.kind, stem, owner.uid
    if workload.has_replica_sets:
        made = workload.state(cluster).current.replica_set
        kind, name, uid = "ReplicaSet", made.name if made else f"{stem}-{_NO_HASH}", made.uid if made else ""
    elif isinstance(owner, UnscaledWorkload) and owner.runs_later:
        # A run is named after its minute.
        kind, name, uid = "Job", f"{stem}-{int(workload.created) // 60}", ""
    uid = _NO_UID if "/" in uid else uid or _NO_UID
    version = "apps/v1" if workload.has_replica_sets else owner.api_version
    return {"apiVersion": version, "kind": kind, "name": name, "uid": uid, "controller": True}


def _ordinals(workload: Workload, cluster: ClusterView) -> list[int]:
    """Returns the first free ordinal, as only a free name shows the admitted pod.

    Where that is past the count, which a webhook may mind, the last one in use follows.
    """
    stored, ordinals = cluster.seen(Pod, workload.namespace), workload.ordinals
    free = next(n for n in count(ordinals.start) if f"{workload.name}-{n}" not in stored)
    return [free] if free in ordinals or not ordinals else [free, ordinals[-1]]


def _member(pod: Json, ordinal: int, workload: Workload, spec: Json) -> Json:
    """Returns the pod with a StatefulSet's identity and storage, as in `newVersionedStatefulSetPod`."""
    metadata, revision = pod["metadata"], workload.revision_label
    name = f"{metadata['generateName']}{ordinal}"
    metadata["name"] = name
    metadata["labels"] |= {
        REVISION_LABEL: _NO_HASH if revision.endswith("-") else revision,
        "statefulset.kubernetes.io/pod-name": name,
        "apps.kubernetes.io/pod-index": str(ordinal),
    }
    pod["spec"] |= {"hostname": name, "subdomain": spec.get("serviceName") or ""}
    claims = {claim.name: f"{claim.name}-{name}" for claim in workload.claim_templates}
    others = [volume for volume in pod["spec"].get("volumes") or () if volume.get("name") not in claims]
    own = [
        {"name": volume, "persistentVolumeClaim": {"claimName": claim}} for volume, claim in claims.items()
    ]
    pod["spec"]["volumes"] = own + others
    return pod


def _as_daemon(pod: Json, workload: Workload, cluster: ClusterView) -> None:
    """Gives the pod its revision, its tolerations and one node, as in `CreatePodTemplate`."""
    spec, stated = pod["spec"], workload.template.spec
    sibling = next(iter(workload.state(cluster).current.pods), None)
    for key, unknown in ((REVISION_LABEL, _NO_HASH), (_GENERATION_LABEL, "1")):
        pod["metadata"]["labels"][key] = sibling.labels.get(key, unknown) if sibling else unknown
    added = [each for each in added_tolerations(stated) if each not in stated.tolerations]
    spec["tolerations"] = [*(spec.get("tolerations") or ()), *msgspec.to_builtins(added)]
    node = sibling.node if sibling else ""
    with suppress(NotUnderstood):
        node = node or min((each.name for each in nodes_for(stated, cluster)), default="")
    term = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": [node or _NO_HASH]}]}
    affinity = spec["affinity"] = spec.get("affinity") or {}
    required = {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [term]}}
    affinity["nodeAffinity"] = (affinity.get("nodeAffinity") or {}) | required


def _as_job(pod: Json, spec: Json) -> None:
    """Gives the pod the labels of its Job, and its index if it has one."""
    metadata = pod["metadata"]
    name, uid = (metadata["ownerReferences"][0][key] for key in ("name", "uid"))
    metadata["finalizers"].append("batch.kubernetes.io/job-tracking")
    if not spec.get("manualSelector"):
        for prefix in ("", "batch.kubernetes.io/"):
            metadata["labels"] |= {f"{prefix}job-name": name, f"{prefix}controller-uid": uid}
    if spec.get("completionMode") != "Indexed":
        return
    metadata["generateName"] = f"{name}-0-"
    metadata["labels"][_COMPLETION_INDEX] = metadata["annotations"][_COMPLETION_INDEX] = "0"
    pod["spec"]["hostname"] = f"{name}-0"
    if spec.get("backoffLimitPerIndex") is not None:
        metadata["annotations"]["batch.kubernetes.io/job-index-failure-count"] = "0"
    source = {"fieldRef": {"fieldPath": f"metadata.labels['{_COMPLETION_INDEX}']"}}
    for container in (*(pod["spec"].get("initContainers") or ()), *(pod["spec"].get("containers") or ())):
        env = container["env"] = container.get("env") or []
        if all(variable.get("name") != "JOB_COMPLETION_INDEX" for variable in env):
            env.append({"name": "JOB_COMPLETION_INDEX", "valueFrom": source})
