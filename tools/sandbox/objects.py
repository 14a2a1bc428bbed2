"""Manifests for tests, with only what a case is about left to say."""

from collections.abc import Mapping, Sequence
from typing import Any

from tools.sandbox.api import VERSIONS, Manifest

Quantity = str | float

HOSTNAME, ZONE = "kubernetes.io/hostname", "topology.kubernetes.io/zone"
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"


def manifest(
    kind: str, name: str, spec: Manifest | None = None, *, metadata: Manifest | None = None, **fields: object
) -> Manifest:
    body = {
        "apiVersion": VERSIONS.get(kind, "v1"),
        "kind": kind,
        "metadata": {"name": name, **(metadata or {})},
    }
    return body | ({} if spec is None else {"spec": spec}) | fields


def node(
    name: str,
    zone: str | None = None,
    *,
    cpu: Quantity = "4",
    memory: str = "16Gi",
    pods: int = 110,
    extra: Mapping[str, Quantity] | None = None,
    labels: Mapping[str, str] | None = None,
    **spec: object,
) -> Manifest:
    resources = {
        "cpu": str(cpu),
        "memory": memory,
        "pods": str(pods),
        "ephemeral-storage": "100G",
        **(extra or {}),
    }
    status = {
        "capacity": resources,
        "allocatable": resources,
        "conditions": [{"type": "Ready", "status": "True"}],
    }
    labels = {HOSTNAME: name, "kubernetes.io/os": "linux", **({ZONE: zone} if zone else {}), **(labels or {})}
    return manifest("Node", name, spec, metadata={"labels": labels}, status=status)


def three_nodes() -> list[Manifest]:
    return [node(f"node-{number}", f"zone-{zone}") for number, zone in enumerate("abc", 1)]


def container(
    name: str = "app",
    cpu: Quantity | None = None,
    *,
    image: str = "nginx",
    requests: Mapping[str, Quantity] | None = None,
    limits: Mapping[str, Quantity] | None = None,
    **fields: object,
) -> Manifest:
    requests = {"cpu": cpu} if cpu else requests
    resources = {side: amounts for side, amounts in (("requests", requests), ("limits", limits)) if amounts}
    return {"name": name, "image": image, "resources": resources, **fields}


def template(
    app: str,
    *,
    cpu: Quantity | None = None,
    image: str = "nginx",
    labels: Mapping[str, str] | None = None,
    annotations: Mapping[str, str] | None = None,
    finalizers: Sequence[str] = (),
    **spec: object,
) -> Manifest:
    metadata = {
        "labels": {"app": app, **(labels or {})},
        "annotations": annotations,
        "finalizers": list(finalizers),
    }
    metadata = {key: value for key, value in metadata.items() if value}
    return {"metadata": metadata, "spec": {"containers": [container(cpu=cpu, image=image)], **spec}}


def workload(
    kind: str,
    replicas: int | None,
    name: str = "web",
    *,
    spec: Manifest | None = None,
    metadata: Manifest | None = None,
    **pod: Any,
) -> Manifest:
    """Returns a workload, with no count if `replicas` is None. Other keywords go to the pod template."""
    body = {"selector": selector(name), "template": template(name, **pod), **(spec or {})}
    return manifest(
        kind, name, body | ({} if replicas is None else {"replicas": replicas}), metadata=metadata
    )


def deployment(
    replicas: int | None,
    name: str = "web",
    *,
    surge: int | str | None = None,
    unavailable: int | str | None = None,
    deadline: int | None = None,
    spec: Manifest | None = None,
    **pod: Any,
) -> Manifest:
    spec = dict(spec or {})
    if surge is not None:
        spec["strategy"] = {"rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}}
    if deadline:
        spec["progressDeadlineSeconds"] = deadline
    return workload("Deployment", replicas, name, spec=spec, **pod)


def stateful_set(
    replicas: int | None,
    name: str = "web",
    *,
    parallel: bool = False,
    claim: Manifest | None = None,
    spec: Manifest | None = None,
    **pod: Any,
) -> Manifest:
    spec = {
        "serviceName": name,
        "podManagementPolicy": "Parallel" if parallel else "OrderedReady",
        **(spec or {}),
    }
    return workload(
        "StatefulSet", replicas, name, spec=spec | ({"volumeClaimTemplates": [claim]} if claim else {}), **pod
    )


def daemon_set(name: str = "agent", **pod: Any) -> Manifest:
    return workload("DaemonSet", None, name, **pod)


def job(
    pods: int = 1,
    name: str = "task",
    *,
    metadata: Manifest | None = None,
    spec: Manifest | None = None,
    **pod: Any,
) -> Manifest:
    body = {
        "parallelism": pods,
        "completions": pods,
        "template": template(name, restartPolicy="Never", **pod),
    }
    return manifest("Job", name, body | (spec or {}), metadata=metadata)


def cron_job(name: str = "nightly", **pod: Any) -> Manifest:
    # The 29th of February, so that it runs only when a test starts it.
    return manifest(
        "CronJob", name, {"schedule": "0 0 29 2 *", "jobTemplate": {"spec": job(name=name, **pod)["spec"]}}
    )


def pod(name: str, app: str = "web", *, owner: Manifest | None = None, **spec: Any) -> Manifest:
    body = template(app, **spec)
    return manifest("Pod", name, body["spec"], metadata=body["metadata"] | (owned_by(owner) if owner else {}))


def owned_by(owner: Manifest) -> Manifest:
    reference = {"apiVersion": owner["apiVersion"], "kind": owner["kind"], "controller": True}
    return {"ownerReferences": [reference | {key: owner["metadata"][key] for key in ("name", "uid")}]}


def selector(app: str) -> Manifest:
    return {"matchLabels": {"app": app}}


def budget(
    name: str = "pdb",
    *,
    labels: Mapping[str, str] | None = None,
    metadata: Manifest | None = None,
    **spec: object,
) -> Manifest:
    spec = {"selector": {"matchLabels": labels or {"app": "web"}}} | spec
    return manifest("PodDisruptionBudget", name, spec, metadata=metadata)


def quota(hard: Mapping[str, Quantity], name: str = "q", **spec: object) -> Manifest:
    return manifest("ResourceQuota", name, {"hard": {key: str(value) for key, value in hard.items()}, **spec})


def limit_range(name: str = "limits", kind: str = "Container", **limit: Mapping[str, Quantity]) -> Manifest:
    return manifest("LimitRange", name, {"limits": [{"type": kind, **limit}]})


def metric(resource: str = "cpu", *, utilization: bool = True, container: str = "") -> Manifest:
    """Returns an HPA's metric: a share of the requests, or else an amount, which needs no request."""
    target = (
        {"type": "Utilization", "averageUtilization": 80}
        if utilization
        else {"type": "AverageValue", "averageValue": "1"}
    )
    source = {"name": resource, "target": target}
    if container:
        return {"type": "ContainerResource", "containerResource": source | {"container": container}}
    return {"type": "Resource", "resource": source}


def autoscaler(
    low: int, high: int, name: str = "web", *metrics: Manifest, kind: str = "Deployment", target: str = ""
) -> Manifest:
    spec = {
        "scaleTargetRef": {"apiVersion": VERSIONS[kind], "kind": kind, "name": target or name},
        "minReplicas": low,
        "maxReplicas": high,
        "metrics": list(metrics) or [metric(utilization=False)],
    }
    return manifest("HorizontalPodAutoscaler", name, spec)


def restricted(workload: Manifest) -> Manifest:
    """Returns the workload, changed to meet the restricted Pod Security level."""
    spec = workload["spec"].get("jobTemplate", workload)["spec"]["template"]["spec"]
    spec["securityContext"] = {"runAsNonRoot": True, "seccompProfile": {"type": "RuntimeDefault"}}
    for each in spec["containers"]:
        each["securityContext"] = {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}}
    return workload


def priority_class(name: str, value: int, **fields: Any) -> Manifest:
    return manifest("PriorityClass", name, value=value, **fields)


def claim(
    name: str = "data", storage_class: str | None = "disk", *, size: str = "1Gi", mode: str = "ReadWriteOnce"
) -> Manifest:
    spec = {
        "accessModes": [mode],
        "resources": {"requests": {"storage": size}},
        "storageClassName": storage_class,
    }
    return manifest("PersistentVolumeClaim", name, spec)


def volume(
    name: str,
    storage_class: str = "disk",
    *,
    zone: str | None = None,
    mode: str = "ReadWriteOnce",
    driver: str = "disk.example.com",
    **spec: object,
) -> Manifest:
    spec |= {"accessModes": [mode], "capacity": {"storage": "10Gi"}, "storageClassName": storage_class}
    spec["csi"] = {"driver": driver, "volumeHandle": name}
    if zone:
        spec["nodeAffinity"] = {"required": node_terms(ZONE, "In", zone)}
    return manifest("PersistentVolume", name, spec)


def mounts(name: str = "data") -> list[Manifest]:
    return [{"name": name, "persistentVolumeClaim": {"claimName": name}}]


def node_terms(key: str, operator: str, *values: str) -> Manifest:
    return {
        "nodeSelectorTerms": [
            {"matchExpressions": [{"key": key, "operator": operator, "values": list(values)}]}
        ]
    }


def apart(app: str = "web", key: str = HOSTNAME, **term: object) -> Manifest:
    return {"podAntiAffinity": {REQUIRED: [{"topologyKey": key, "labelSelector": selector(app), **term}]}}


def beside(app: str, key: str = HOSTNAME) -> Manifest:
    return {"podAffinity": {REQUIRED: [{"topologyKey": key, "labelSelector": selector(app)}]}}


def spread(key: str = ZONE, skew: int = 1, app: str = "web", **rule: object) -> Manifest:
    return {
        "topologyKey": key,
        "maxSkew": skew,
        "whenUnsatisfiable": "DoNotSchedule",
        "labelSelector": selector(app),
    } | rule


def custom_kind(kind: str, *, scale: bool, group: str = "example.com") -> Manifest:
    name = f"{kind.lower()}s"
    paths = {
        "specReplicasPath": ".spec.replicas",
        "statusReplicasPath": ".status.replicas",
        "labelSelectorPath": ".status.selector",
    }
    version = {
        "name": "v1",
        "served": True,
        "storage": True,
        "schema": {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}},
        "subresources": {"scale": paths} if scale else {},
    }
    spec = {
        "group": group,
        "scope": "Namespaced",
        "names": {"kind": kind, "plural": name},
        "versions": [version],
    }
    return manifest("CustomResourceDefinition", f"{name}.{group}", spec)


CUSTOM_KINDS = (custom_kind("Widget", scale=True), custom_kind("Gadget", scale=False))
