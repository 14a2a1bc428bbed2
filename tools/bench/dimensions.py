"""Inputs that grow along one dimension that a user controls.

A dimension is a function from an application's name and number to its manifests. `running` adds what the
controllers would have made of them.
"""

import copy
from collections.abc import Callable, Iterator
from itertools import count

from tools.sandbox import objects as o
from tools.sandbox.api import Manifest

Dimension = Callable[[str, int], list[Manifest]]

_TIME = "2026-01-01T00:00:00Z"
_APPLICATIONS_PER_NODE, _APPLICATIONS_PER_NAMESPACE = 10, 10
# Not Kubernetes' own: how many of a workload's pods `running` makes.
_MADE = "made"
# More cpu than any node has, so that the pod stays Pending.
_TOO_MUCH = "1000"
_NO_ROOM = {
    "type": "PodScheduled",
    "status": "False",
    "reason": "Unschedulable",
    "message": "Insufficient cpu.",
}


def _app(name: str, replicas: int = 2, **pod: object) -> Manifest:
    return o.workload("Deployment", replicas, name, **{"cpu": "100m", **pod})  # type: ignore[arg-type]


def _selecting(name: str, *expressions: tuple[str, str, list[str]]) -> Manifest:
    terms = [{"key": key, "operator": operator, "values": values} for key, operator, values in expressions]
    return o.budget(name, maxUnavailable=1, selector={"matchExpressions": terms})


def _budget(name: str, app: str = "", allowed: int = 1) -> Manifest:
    return o.budget(name, labels={"app": app or name}, maxUnavailable=allowed)


def _once(number: int, *manifests: Manifest) -> list[Manifest]:
    """Returns the manifests for each application that may be the first of a namespace."""
    return [] if number % _APPLICATIONS_PER_NAMESPACE else list(manifests)


def _spread(name: str, *keys: str) -> Manifest:
    return {"topologySpreadConstraints": [o.spread(key, app=name) for key in keys]}


_ROOMY = o.quota(dict.fromkeys(("pods", "requests.cpu", "count/replicasets.apps"), 10**6))
_TIGHT = o.quota({"pods": 5})

DIMENSIONS: dict[str, Dimension] = {
    "budgets with labels": lambda name, _: [_app(name), _budget(name)],
    "budgets with In": lambda name, _: [
        _app(name),
        _selecting(name, ("app", "In", [name, f"{name}-canary"])),
    ],
    "budgets with Exists and NotIn": lambda name, _: [
        _app(name, labels={name: "yes"}),
        _selecting(name, (name, "Exists", []), ("track", "NotIn", ["canary"])),
    ],
    "budgets with a key each": lambda name, _: [
        _app(name, labels={name: "yes", "tier": "web"}),
        o.budget(name, labels={name: "yes", "tier": "web"}, maxUnavailable=1),
    ],
    "budgets that block": lambda name, _: [_app(name), _budget(name, allowed=0)],
    "budgets that select nothing": lambda name, _: [_app(name), _budget(name, f"{name}-gone")],
    "workloads under one budget": lambda name, number: [
        _app(name),
        *_once(number, _selecting("all", ("app", "Exists", []))),
    ],
    "StatefulSets with claims": lambda name, number: [
        o.stateful_set(2, name, claim=o.claim(), cpu="100m"),
        *_once(number, o.quota({"persistentvolumeclaims": 10**6})),
    ],
    "quotas": lambda name, _: [_app(name), o.quota({"pods": 10**6, "requests.cpu": 10**6}, name)],
    "LimitRanges": lambda name, _: [_app(name), o.limit_range(name, min={"cpu": "1m"})],
    "HPAs": lambda name, number: [_app(name), o.autoscaler(2, 4, name), *_once(number, _ROOMY)],
    "unsettled workloads": lambda name, number: [_app(name, 3) | {_MADE: 2}, *_once(number, _ROOMY)],
    "workloads past a quota": lambda name, number: [_app(name, 3) | {_MADE: 2}, *_once(number, _TIGHT)],
    "anti-affinity": lambda name, _: [_app(name, affinity=o.apart(name))],
    "spread constraints": lambda name, _: [_app(name, topologySpreadConstraints=[o.spread(app=name)])],
    "CronJobs": lambda name, number: [o.cron_job(name, cpu="100m"), *_once(number, _ROOMY)],
    "replicas of one workload": lambda _, number: _once(
        number, _app("web", 2 * (number + _APPLICATIONS_PER_NAMESPACE)), _budget("web")
    ),
    "spreads by zone and by host": lambda name, _: [
        _app(name, **_spread(name, o.ZONE, o.HOSTNAME)),
        _budget(name),
        o.autoscaler(2, 4, name),
    ],
    "replicas that are spread by host": lambda _, number: _once(
        number, _app("web", 2 * (number + _APPLICATIONS_PER_NAMESPACE), **_spread("web", o.HOSTNAME))
    ),
    "Pending pods": lambda name, _: [_app(name), _budget(name), _app(f"{name}-big", 1, cpu=_TOO_MUCH)],
    "Pending pods with a spread": lambda name, _: [
        _app(name),
        _app(f"{name}-big", 1, cpu=_TOO_MUCH, **_spread(f"{name}-big", o.ZONE)),
    ],
}


def authored(dimension: Dimension, size: int, *, one_namespace: bool) -> list[Manifest]:
    """Returns the manifests of so many applications. Of two with one name, the later stands."""
    found = {}
    for number in range(size):
        group, within = divmod(number, size if one_namespace else _APPLICATIONS_PER_NAMESPACE)
        for manifest in copy.deepcopy(dimension(f"app-{number}", within)):
            manifest["metadata"]["namespace"] = f"team-{group}"
            found[manifest["kind"], group, manifest["metadata"]["name"]] = manifest
    return list(found.values())


def next_release(manifests: list[Manifest]) -> Iterator[Manifest]:
    """Yields the manifests as a user has them, with a new image in each Deployment and StatefulSet."""
    for manifest in copy.deepcopy(manifests):
        manifest.pop(_MADE, None)
        if "replicas" in manifest["spec"]:
            manifest["spec"]["template"]["spec"]["containers"][0]["image"] = "nginx:2"
        yield manifest


def running(manifests: list[Manifest], size: int) -> Iterator[Manifest]:
    """Yields every object of a cluster that runs the manifests, on nodes in proportion to its size."""
    nodes = [f"node-{number}" for number in range(max(3, size // _APPLICATIONS_PER_NODE))]
    for number, name in enumerate(nodes):
        yield _stored(o.node(name, f"zone-{number % 3}", cpu=32 + number % 61, labels={"nodepool": "main"}))
    yield _stored(o.manifest("StorageClass", "disk", provisioner="disk.example.com"))
    for namespace in {manifest["metadata"]["namespace"] for manifest in manifests}:
        yield _stored(o.manifest("Namespace", namespace))
        yield _stored(o.manifest("ServiceAccount", "default"), namespace)
    turns = (nodes[number % len(nodes)] for number in count())
    for manifest in copy.deepcopy(manifests):
        yield _stored(manifest)
        if "replicas" in manifest["spec"]:
            yield from _dependents(manifest, turns)


def _stored(manifest: Manifest, namespace: str = "") -> Manifest:
    meta = manifest["metadata"]
    meta |= {"namespace": namespace} if namespace else {}
    meta["uid"] = f"{manifest['kind']}/{meta.get('namespace')}/{meta['name']}"
    meta |= {"resourceVersion": "1000", "creationTimestamp": _TIME, "generation": 1}
    return manifest


def _dependents(workload: Manifest, nodes: Iterator[str]) -> Iterator[Manifest]:
    """Gives the workload its status, and yields its ReplicaSet or its claims, and its pods."""
    name, namespace, spec = workload["metadata"]["name"], workload["metadata"]["namespace"], workload["spec"]
    made, owner = workload.pop(_MADE, spec["replicas"]), workload
    counts = dict.fromkeys(("replicas", "updatedReplicas", "readyReplicas", "availableReplicas"), made)
    workload["status"] = counts | {"observedGeneration": 1, "currentRevision": "1", "updateRevision": "1"}
    revision = "pod-template-hash" if workload["kind"] == "Deployment" else "controller-revision-hash"
    labels = spec["template"]["metadata"]["labels"] | {revision: "1"}
    if workload["kind"] == "Deployment":
        own = spec | {"template": spec["template"] | {"metadata": {"labels": labels}}}
        metadata = {"labels": labels, **o.owned_by(workload)}
        owner = o.manifest("ReplicaSet", f"{name}-1", own, metadata=metadata, status=workload["status"])
        yield _stored(owner, namespace)
    status = {
        "phase": "Running",
        "conditions": [{"type": "Ready", "status": "True", "lastTransitionTime": _TIME}],
    }
    if is_pending := spec["template"]["spec"]["containers"][0]["resources"]["requests"]["cpu"] == _TOO_MUCH:
        status = {"phase": "Pending", "conditions": [_NO_ROOM | {"lastTransitionTime": _TIME}]}
        workload["status"] |= {"readyReplicas": 0, "availableReplicas": 0}
    for ordinal in range(made):
        pod = spec["template"]["spec"] | ({} if is_pending else {"nodeName": next(nodes)})
        if "volumeClaimTemplates" in spec:
            claim = o.claim(f"data-{name}-{ordinal}") | {"status": {"phase": "Bound"}}
            claim["spec"]["volumeName"] = f"{namespace}-{name}-{ordinal}"
            pod["volumes"] = o.mounts(claim["metadata"]["name"])
            yield from (_stored(claim, namespace), _stored(o.volume(claim["spec"]["volumeName"])))
        metadata = {"labels": labels, **o.owned_by(owner)}
        yield _stored(
            o.manifest("Pod", f"{name}-{ordinal}", pod, metadata=metadata, status=status), namespace
        )
