"""Manifests for tests, with only what a case is about left to say."""

from tests.sandbox.api import VERSIONS

HOSTNAME, ZONE = "kubernetes.io/hostname", "topology.kubernetes.io/zone"
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"


def manifest(kind, name, spec=None, *, metadata=None, **fields):
    body = {
        "apiVersion": VERSIONS.get(kind, "v1"),
        "kind": kind,
        "metadata": {"name": name, **(metadata or {})},
    }
    return body | ({} if spec is None else {"spec": spec}) | fields


def node(name, zone=None, *, cpu="4", memory="16Gi", pods=110, extra=None, labels=None, **spec):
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


def three_nodes():
    return [node(f"node-{number}", f"zone-{zone}") for number, zone in enumerate("abc", 1)]


def container(name="app", cpu=None, *, image="nginx", requests=None, limits=None, **fields):
    requests = {"cpu": cpu} if cpu else requests
    resources = {side: amounts for side, amounts in (("requests", requests), ("limits", limits)) if amounts}
    return {"name": name, "image": image, "resources": resources, **fields}


def template(app, *, cpu=None, image="nginx", labels=None, **spec):
    labels = {"app": app, **(labels or {})}
    return {"metadata": {"labels": labels}, "spec": {"containers": [container(cpu=cpu, image=image)], **spec}}


def workload(kind, replicas, name="web", *, spec=None, metadata=None, **pod):
    """`replicas=None` leaves the count out. Other keywords go to the pod template."""
    body = {"selector": selector(name), "template": template(name, **pod), **(spec or {})}
    return manifest(
        kind, name, body | ({} if replicas is None else {"replicas": replicas}), metadata=metadata
    )


def deployment(replicas, name="web", *, surge=None, unavailable=None, deadline=None, spec=None, **pod):
    spec = dict(spec or {})
    if surge is not None:
        spec["strategy"] = {"rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}}
    if deadline:
        spec["progressDeadlineSeconds"] = deadline
    return workload("Deployment", replicas, name, spec=spec, **pod)


def stateful_set(replicas, name="web", *, parallel=False, claim=None, spec=None, **pod):
    spec = {
        "serviceName": name,
        "podManagementPolicy": "Parallel" if parallel else "OrderedReady",
        **(spec or {}),
    }
    return workload(
        "StatefulSet", replicas, name, spec=spec | ({"volumeClaimTemplates": [claim]} if claim else {}), **pod
    )


def daemon_set(name="agent", **pod):
    return workload("DaemonSet", None, name, **pod)


def job(pods=1, name="task", *, metadata=None, spec=None, **pod):
    body = {
        "parallelism": pods,
        "completions": pods,
        "template": template(name, restartPolicy="Never", **pod),
    }
    return manifest("Job", name, body | (spec or {}), metadata=metadata)


def cron_job(name="nightly", **pod):
    # The 29th of February, so that it runs only when a test starts it.
    return manifest(
        "CronJob", name, {"schedule": "0 0 29 2 *", "jobTemplate": {"spec": job(name=name, **pod)["spec"]}}
    )


def pod(name, app="web", *, owner=None, **spec):
    body = template(app, **spec)
    return manifest("Pod", name, body["spec"], metadata=body["metadata"] | (owned_by(owner) if owner else {}))


def owned_by(owner):
    reference = {"apiVersion": owner["apiVersion"], "kind": owner["kind"], "controller": True}
    return {"ownerReferences": [reference | {key: owner["metadata"][key] for key in ("name", "uid")}]}


def selector(app):
    return {"matchLabels": {"app": app}}


def budget(name="pdb", *, labels=None, metadata=None, **spec):
    spec = {"selector": {"matchLabels": labels or {"app": "web"}}} | spec
    return manifest("PodDisruptionBudget", name, spec, metadata=metadata)


def quota(hard, name="q", **spec):
    return manifest("ResourceQuota", name, {"hard": {key: str(value) for key, value in hard.items()}, **spec})


def limit_range(name="limits", kind="Container", **limit):
    return manifest("LimitRange", name, {"limits": [{"type": kind, **limit}]})


def autoscaler(low, high, name="web"):
    target = {"apiVersion": "apps/v1", "kind": "Deployment", "name": name}
    return manifest(
        "HorizontalPodAutoscaler", name, {"scaleTargetRef": target, "minReplicas": low, "maxReplicas": high}
    )


def priority_class(name, value, **fields):
    return manifest("PriorityClass", name, value=value, **fields)


def claim(name="data", storage_class="disk", *, size="1Gi", mode="ReadWriteOnce"):
    spec = {
        "accessModes": [mode],
        "resources": {"requests": {"storage": size}},
        "storageClassName": storage_class,
    }
    return manifest("PersistentVolumeClaim", name, spec)


def volume(name, storage_class="disk", *, zone=None, mode="ReadWriteOnce", **spec):
    spec |= {"accessModes": [mode], "capacity": {"storage": "10Gi"}, "storageClassName": storage_class}
    spec["csi"] = {"driver": "disk.example.com", "volumeHandle": name}
    if zone:
        spec["nodeAffinity"] = {"required": node_terms(ZONE, "In", zone)}
    return manifest("PersistentVolume", name, spec)


def mounts(name="data"):
    return [{"name": name, "persistentVolumeClaim": {"claimName": name}}]


def node_terms(key, operator, *values):
    return {
        "nodeSelectorTerms": [
            {"matchExpressions": [{"key": key, "operator": operator, "values": list(values)}]}
        ]
    }


def apart(app="web", key=HOSTNAME, **term):
    return {"podAntiAffinity": {REQUIRED: [{"topologyKey": key, "labelSelector": selector(app), **term}]}}


def beside(app, key=HOSTNAME):
    return {"podAffinity": {REQUIRED: [{"topologyKey": key, "labelSelector": selector(app)}]}}


def spread(key=ZONE, skew=1, app="web", **rule):
    return {
        "topologyKey": key,
        "maxSkew": skew,
        "whenUnsatisfiable": "DoNotSchedule",
        "labelSelector": selector(app),
    } | rule


def custom_kind(kind, *, scale, group="example.com"):
    name = f"{kind.lower()}s"
    paths = {"specReplicasPath": ".spec.replicas", "statusReplicasPath": ".status.replicas"}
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
