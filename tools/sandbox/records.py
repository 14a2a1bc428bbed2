"""Building an index from manifests, without a cluster."""

import json
from typing import Any

from tools.sandbox import objects as o
from tools.sandbox.api import Manifest
from webhook.cluster.index import Cluster
from webhook.kube.resources import CLUSTER_WIDE, RESOURCES
from webhook.model.wire import Record

KINDS = {kind.kind: kind for kind in RESOURCES}
NOW = 1_800_000_000.0


def record(manifest: Manifest, namespace: str = "shop") -> Record:
    kind, meta = manifest["kind"], manifest["metadata"]
    placed = {} if KINDS[kind] in CLUSTER_WIDE else {"namespace": namespace}
    meta = {"uid": f"{kind}-{meta['name']}", **placed, **meta}
    return KINDS[kind].decode(json.dumps(manifest | {"metadata": meta}).encode())


def running(name: str, node: str, app: str = "web", **spec: Any) -> Manifest:
    status = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}
    return o.pod(name, app, nodeName=node, **spec) | {"status": status}


def cluster_of(*things: Manifest | Record) -> Cluster:
    cluster = Cluster()
    for thing in things:
        cluster.put(record(thing) if isinstance(thing, dict) else thing)
    return cluster
