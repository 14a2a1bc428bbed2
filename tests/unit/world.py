"""Building an index by hand, and asking the checks about a write to it."""

import json

from tests.sandbox import objects as o
from webhook.checks.change import Change
from webhook.checks.context import Context
from webhook.checks.registry import run_checks
from webhook.cluster.index import Cluster
from webhook.kube.resources import RESOURCES

KINDS = {kind.kind: kind for kind in RESOURCES}
NOW = 1_800_000_000.0


def record(manifest, namespace="shop"):
    kind, meta = manifest["kind"], manifest["metadata"]
    placed = (
        {}
        if kind in ("Node", "Namespace", "PriorityClass", "MutatingWebhookConfiguration")
        else {"namespace": namespace}
    )
    meta = {"uid": f"{kind}-{meta['name']}", **placed, **meta}
    return KINDS[kind].decode(json.dumps(manifest | {"metadata": meta}).encode())


def running(name, node, app="web", **spec):
    status = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}
    return o.pod(name, app, nodeName=node, **spec) | {"status": status}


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
