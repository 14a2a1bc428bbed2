"""A large cluster's objects, as an API server sends them.

Each application has its own labels, requests and environment, ten pods of about 7 KB, and five old ReplicaSets,
two of which had other requests. One in three has a budget, one in five anti-affinity, and one in seven a spread.
The last budget allows no eviction.
"""

import json
import uuid
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import cache

from tools.sandbox import node_pools
from tools.sandbox import objects as o
from tools.sandbox.api import Manifest

PODS, REVISIONS = 10, 6
_PER_NAMESPACE = 30
VERSION = "1000"
_TIME = "2026-01-01T00:00:00Z"
_TYPES = ("m6i.8xlarge", "m6i.4xlarge", "c6i.8xlarge", "r6i.2xlarge")
_TOKEN = {
    "defaultMode": 420,
    "sources": [
        {"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}},
        {"configMap": {"name": "kube-root-ca.crt", "items": [{"key": "ca.crt", "path": "ca.crt"}]}},
        {"downwardAPI": {"items": [{"path": "namespace", "fieldRef": {"fieldPath": "metadata.namespace"}}]}},
    ],
}
_RULES: dict[bool, Manifest] = {False: {}, True: {"affinity": o.apart("@app@")}}


def uid(*parts: int) -> str:
    return str(uuid.UUID(int=hash(parts) % 2**128))


def _fields(value: object) -> Manifest:
    """Returns what managedFields says of a value."""
    if isinstance(value, dict):
        return {f"f:{key}": _fields(item) for key, item in value.items()}
    named = (
        [item for item in value if isinstance(item, dict) and "name" in item]
        if isinstance(value, list)
        else []
    )
    return {f'k:{{"name":"{item["name"]}"}}': _fields(item) for item in named}


def _object(kind: str, spec: Manifest, status: Manifest, owner: str | None = None, **meta: object) -> str:
    if owner:
        meta |= o.owned_by(
            {"apiVersion": "apps/v1", "kind": owner, "metadata": {"name": "@owner@", "uid": "@owneruid@"}}
        )
    meta |= {"uid": "@uid@", "resourceVersion": VERSION, "creationTimestamp": _TIME, "generation": 1}
    meta["managedFields"] = [
        {"manager": manager, "operation": "Update", "time": _TIME, "fieldsV1": _fields(part)}
        for manager, part in (("helm", {"metadata": meta, "spec": spec}), ("controller", {"status": status}))
    ]
    body = o.manifest(
        kind,
        "@name@",
        spec,
        metadata=meta | ({} if kind.startswith("Node") else {"namespace": "@ns@"}),
        status=status,
    )
    first, *rest = json.dumps(body, separators=(",", ":")).replace("%", "%%").split("@")
    holes = "".join(text if number % 2 else f"%({text})s" for number, text in enumerate(rest))
    return first + holes


def _conditions(*names: str) -> list[Manifest]:
    return [{"type": name, "status": "True", "lastTransitionTime": _TIME} for name in names]


def _labels(hashed: bool = True) -> dict[str, str]:
    own = {"app": "@app@", "app.kubernetes.io/instance": "@app@", "app.kubernetes.io/version": "@version@"}
    return (
        own
        | {"app.kubernetes.io/managed-by": "Helm", "team": "@ns@"}
        | ({"pod-template-hash": "@hash@"} if hashed else {})
    )


def _spec(apart: bool, spread: bool) -> Manifest:
    mounts = [{"name": "config", "mountPath": "/etc/app"}, {"name": "token", "mountPath": "/var/run/secrets"}]
    common: Manifest = {
        "volumeMounts": mounts,
        "securityContext": {"runAsNonRoot": True, "capabilities": {"drop": ["ALL"]}},
        "imagePullPolicy": "IfNotPresent",
        "terminationMessagePath": "/dev/termination-log",
    }
    app = o.container(
        image="registry.example.com/@app@:@version@",
        requests={"cpu": "@cpu@m", "memory": "@memory@Mi"},
        limits={"memory": "@memory@Mi"},
        env=[{"name": f"SETTING_{number}", "value": f"@app@-value-{number}"} for number in range(12)],
        ports=[{"name": "http", "containerPort": 8080, "protocol": "TCP"}],
        livenessProbe={"httpGet": {"path": "/live", "port": 8080}, "periodSeconds": 10},
        readinessProbe={"httpGet": {"path": "/ready", "port": 8080}, "periodSeconds": 10},
        **common,
    )
    proxy = o.container(
        "proxy", image="registry.example.com/proxy:1", requests={"cpu": "10m", "memory": "32Mi"}, **common
    )
    return {
        "containers": [app, proxy],
        "serviceAccountName": "@app@",
        "volumes": [
            {"name": "config", "configMap": {"name": "@app@"}},
            {"name": "token", "projected": _TOKEN},
        ],
        "schedulerName": "default-scheduler",
        **_RULES[apart],
        **({"topologySpreadConstraints": [o.spread(app="@app@")]} if spread else {}),
    }


@cache
def _pod(*rules: bool) -> str:
    waits = [
        {
            "key": f"node.kubernetes.io/{state}",
            "operator": "Exists",
            "effect": "NoExecute",
            "tolerationSeconds": 300,
        }
        for state in ("not-ready", "unreachable")
    ]
    statuses = [
        {
            "name": name,
            "ready": True,
            "started": True,
            "restartCount": 0,
            "state": {"running": {"startedAt": _TIME}},
        }
        | {
            "image": f"registry.example.com/{name}",
            "imageID": "sha256:" + "0" * 64,
            "containerID": "containerd://@uid@",
        }
        for name in ("app", "proxy")
    ]
    status: Manifest = {
        "phase": "Running",
        "podIP": "10.0.0.1",
        "startTime": _TIME,
        "containerStatuses": statuses,
    }
    status |= {"podIPs": [{"ip": "10.0.0.1"}], "hostIPs": [{"ip": "10.1.0.1"}], "qosClass": "Burstable"}
    status["conditions"] = _conditions(
        "PodReadyToStartContainers", "Initialized", "Ready", "ContainersReady", "PodScheduled"
    )
    spec = _spec(*rules) | {"nodeName": "@node@", "tolerations": waits, "priority": 0}
    return _object("Pod", spec, status, "ReplicaSet", labels=_labels())


@cache
def _workload(kind: str, replicas: int, *rules: bool) -> str:
    hashed = kind == "ReplicaSet"
    selector = {key: value for key, value in _labels(hashed).items() if key in ("app", "pod-template-hash")}
    spec: Manifest = {"replicas": replicas, "selector": {"matchLabels": selector}}
    spec["template"] = {"metadata": {"labels": _labels(hashed)}, "spec": _spec(*rules)}
    if not hashed:
        spec["strategy"] = {
            "type": "RollingUpdate",
            "rollingUpdate": {"maxSurge": "25%", "maxUnavailable": "25%"},
        }
    status: Manifest = dict.fromkeys(("replicas", "updatedReplicas", "availableReplicas"), replicas) | {
        "observedGeneration": 1
    }
    status["conditions"] = [] if hashed else _conditions("Available", "Progressing")
    notes = {"deployment.kubernetes.io/revision": "@revision@", "meta.helm.sh/release-name": "@app@"}
    return _object(
        kind, spec, status, "Deployment" if hashed else None, labels=_labels(hashed), annotations=notes
    )


def _node_labels(pooled: bool) -> dict[str, str]:
    of_pool = {node_pools.POOL: "@pool@", node_pools.TYPE: _TYPES[0], node_pools.ARCH: "amd64"}
    more = {f"example.com/label-{n}": f"value-{n}" for n in range(13)}
    return {o.ZONE: "@zone@"} | more | (of_pool if pooled else {})


@cache
def _claim() -> str:
    sizes = {key: o.node("", cpu=32, memory="128Gi")["status"][key] for key in ("capacity", "allocatable")}
    status = sizes | {"nodeName": "@name@", "providerID": "aws:///@zone@/@uid@", "imageID": "ami-0123456789"}
    status["conditions"] = _conditions(
        "Launched", "Registered", "Initialized", "ConsistentStateFound", "Ready"
    )
    spec = node_pools.node_pool(types=_TYPES)["spec"]["template"]["spec"] | {"expireAfter": "Never"}
    return _object("NodeClaim", spec, status, labels=_node_labels(pooled=True))


@cache
def _node(pooled: bool) -> str:
    labels = {o.HOSTNAME: "@name@"} | _node_labels(pooled)
    status = o.node("", cpu=32, memory="128Gi")["status"]
    status["images"] = [
        {"names": [f"registry.example.com/image-{n}:1"], "sizeBytes": 10**8} for n in range(30)
    ]
    return _object("Node", {}, status, labels=labels)


class Shapes:
    """A cluster of this many applications. Kubernetes' largest has 15,000.

    Given NodePools, every node is of one and has a NodeClaim, and each pool's limit leaves room for ten more.
    With `unlike`, each pool has other types and another limit.
    """

    def __init__(self, applications: int, pools: int = 0, unlike: int = 0) -> None:
        self.pools, self.unlike = pools, unlike
        self.applications, self.nodes, self.namespaces = (
            applications,
            applications // 3,
            applications // _PER_NAMESPACE,
        )
        self.kinds: dict[str, tuple[int, Callable[[int], str]]] = {
            "pods": (applications * PODS, self.pod),
            "replicasets": (applications * REVISIONS, self.replica_set),
            "deployments": (applications, self.deployment),
            "nodes": (self.nodes, self.node),
            "nodepools": (pools, self.node_pool),
            "nodeclaims": (self.nodes if pools else 0, lambda n: _claim() % self._of_node(n)),
            "poddisruptionbudgets": (applications // 3, self.budget),
            "serviceaccounts": (
                applications,
                lambda n: self._small(o.manifest("ServiceAccount", f"app-{n}"), n),
            ),
            "resourcequotas": (
                self.namespaces,
                lambda n: self._small(o.quota({"pods": 10**7, "cpu": 10**7}), n * _PER_NAMESPACE),
            ),
            "namespaces": (self.namespaces, lambda n: json.dumps(o.manifest("Namespace", f"team-{n}"))),
        }

    def namespace(self, app: int) -> str:
        return f"team-{app // _PER_NAMESPACE}"

    def config_maps(self, namespace: str) -> list[str]:
        first = int(namespace.removeprefix("team-")) * _PER_NAMESPACE
        return ["kube-root-ca.crt", *(f"app-{app}" for app in range(first, first + _PER_NAMESPACE))]

    def _values(self, app: int, revision: int) -> dict[str, str | int]:
        return {
            "app": f"app-{app}",
            "ns": self.namespace(app),
            "version": f"{app}.{revision}.0",
            "hash": uid(app, revision)[-10:],
            "revision": revision + 1,
            "cpu": 50 + app % 500,
            "memory": 64 + app // 500 + 8 * min(2, revision),
        }

    def pod(self, number: int, generation: int = 0, *, same_owner: bool = False) -> str:
        """Returns a pod's JSON. Each generation has fresh names and, unless `same_owner`, labels and an owner."""
        app, revision = number // PODS, REVISIONS - 1 + (0 if same_owner else generation)
        values = self._values(app, revision)
        owner = f"app-{app}-{values['hash']}"
        own = {
            "name": f"{owner}-{number + generation * self.applications * PODS:05x}",
            "uid": uid(-1, number, generation),
            "node": f"node-{number % self.nodes}",
        }
        text = _pod(*_rules(app)) % (values | own | {"owner": owner, "owneruid": uid(app, revision)})
        # A workload's pods are made in one second, and become ready over five.
        return text.replace(_TIME, _moment(10 * app), 1).replace(_TIME, _moment(10 * app + 1 + number % 5))

    def replica_set(self, number: int) -> str:
        app, revision = divmod(number, REVISIONS)
        values = self._values(app, revision)
        own = {
            "name": f"app-{app}-{values['hash']}",
            "uid": uid(app, revision),
            "owner": f"app-{app}",
            "owneruid": uid(app),
        }
        return _workload("ReplicaSet", PODS * (revision == REVISIONS - 1), *_rules(app)) % (values | own)

    def deployment(self, app: int) -> str:
        own = {"name": f"app-{app}", "uid": uid(app)}
        return _workload("Deployment", PODS, *_rules(app)) % (self._values(app, REVISIONS - 1) | own)

    def node(self, number: int) -> str:
        return _node(self.pools > 0) % self._of_node(number)

    def _of_node(self, number: int) -> dict[str, str]:
        own = {"name": f"node-{number}", "uid": uid(-2, number), "zone": f"zone-{number % 3}"}
        return own | {"pool": f"pool-{number % (self.pools or 1)}"}

    def node_pool(self, number: int) -> str:
        limits = {"cpu": 32 * (self.nodes // self.pools + 10 + number * self.unlike)}
        types = (*_TYPES[:-1], f"r{number}i.2xlarge") if self.unlike else _TYPES
        zones = [f"zone-{n}" for n in range(3)]
        return json.dumps(node_pools.node_pool(f"pool-{number}", types=types, zones=zones, limits=limits))

    def budget(self, number: int) -> str:
        app, allowed = 3 * number, int(number != self.applications // 3 - 1)
        return self._small(o.budget(f"app-{app}", labels={"app": f"app-{app}"}, maxUnavailable=allowed), app)

    @property
    def blocked_nodes(self) -> list[int]:
        """Returns the nodes that have a pod under the last budget."""
        first = 3 * (self.applications // 3 - 1) * PODS
        return [number % self.nodes for number in range(first, first + PODS)]

    def cordon_review(self, number: int) -> bytes:
        node = json.loads(self.node(number))
        request = {"uid": uid(-3, number), "operation": "UPDATE", "dryRun": True, "name": f"node-{number}"}
        request |= {"resource": {"resource": "nodes"}, "object": node | {"spec": {"unschedulable": True}}}
        return json.dumps({"kind": "AdmissionReview", "request": request | {"oldObject": node}}).encode()

    def _small(self, manifest: Manifest, app: int) -> str:
        manifest["metadata"]["namespace"] = self.namespace(app)
        return json.dumps(manifest)

    def scale_review(self, app: int, replicas: int) -> bytes:
        meta = {"name": f"app-{app}", "namespace": self.namespace(app), "resourceVersion": VERSION}
        old, new = ({"kind": "Scale", "metadata": meta, "spec": {"replicas": n}} for n in (PODS, replicas))
        request = {
            "uid": uid(app, replicas),
            "operation": "UPDATE",
            "subResource": "scale",
            "dryRun": True,
            **meta,
        }
        request |= {"resource": {"group": "apps", "resource": "deployments"}, "object": new, "oldObject": old}
        return json.dumps({"kind": "AdmissionReview", "request": request}).encode()


def _moment(seconds: int) -> str:
    return f"{datetime.fromisoformat(_TIME) + timedelta(seconds=seconds):%Y-%m-%dT%H:%M:%SZ}"


def _rules(app: int) -> tuple[bool, bool]:
    return app % 5 == 1, app % 7 == 2


def applications_with(apart: bool, spread: bool, among: int) -> list[int]:
    return [app for app in range(among) if _rules(app) == (apart, spread)]
