"""Building an index by hand, and asking the checks about a write to it."""

import json
import sys

from tests.sandbox import objects as o
from webhook.checks.change import Change
from webhook.checks.context import Context
from webhook.checks.registry import run_checks
from webhook.cluster.index import Cluster
from webhook.kube.resources import CLUSTER_WIDE, RESOURCES

KINDS = {kind.kind: kind for kind in RESOURCES}
NOW = 1_800_000_000.0


def record(manifest, namespace="shop"):
    kind, meta = manifest["kind"], manifest["metadata"]
    placed = {} if KINDS[kind] in CLUSTER_WIDE else {"namespace": namespace}
    meta = {"uid": f"{kind}-{meta['name']}", **placed, **meta}
    return KINDS[kind].decode(json.dumps(manifest | {"metadata": meta}).encode())


def running(name, node, app="web", **spec):
    status = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}
    return o.pod(name, app, nodeName=node, **spec) | {"status": status}


def deployed(manifest, **live):
    """A Deployment with its ReplicaSet and pods, which differ from the template by `live`."""
    name, spec = manifest["metadata"]["name"], manifest["spec"]
    owner = manifest | {"metadata": {"name": name, "uid": f"Deployment-{name}"}}
    replica_set = o.manifest("ReplicaSet", name, spec, metadata=o.owned_by(owner) | {"uid": f"rs-{name}"})
    pod = {"node": "n", "app": name, "owner": replica_set} | spec["template"]["spec"] | live
    pods = (running(f"{name}-{n}", **pod) for n in range(spec.get("replicas", 1)))
    return [manifest, replica_set, *pods]


def admission_webhook(kind="Mutating", resource="pods", **settings):
    rule = {"apiGroups": [""], "operations": ["CREATE"], "resources": [resource]}
    return o.manifest(f"{kind}WebhookConfiguration", "mesh", webhooks=[{"rules": [rule], **settings}])


def cluster_of(*things):
    cluster = Cluster()
    for thing in things:
        cluster.put(record(thing) if isinstance(thing, dict) else thing)
    return cluster


def findings(cluster, new, old=None):
    change = Change(old=old and record(old), new=record(new))
    report = run_checks(Context(change, cluster, NOW, {}))
    for error in report.failures.values():
        raise error
    return report.findings


def said(cluster, new, old=None):
    return [finding.message for finding in findings(cluster, new, old)]


def steps_taken(action):
    steps = []

    def trace(*_):
        steps.append(None)
        return trace

    sys.settrace(trace)
    try:
        action()
    finally:
        sys.settrace(None)
    return len(steps)
