"""Trying a fix: the cluster once a set of manifests has been applied, with any nodes that they add."""

from collections.abc import Collection

from msgspec.structs import replace

from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME
from webhook.forecast.scheduler.supply import add_node
from webhook.manifests.errors import ManifestError
from webhook.manifests.release import Release
from webhook.model.node import Node
from webhook.model.scheduling import CORDON
from webhook.snapshot.apply import Applied, lay_over
from webhook.snapshot.snapshot import Snapshot


def with_fixes(release: Release, snapshot: Snapshot) -> Applied:
    """Returns what applying the set would do. Raises ManifestError for a new node that has no size."""
    applied = lay_over(release, snapshot)
    for key in release.deleted:
        applied.cluster.remove(*key)
    for node, spec, manifest in release.objects.values():
        if not isinstance(node, Node):
            continue
        if live := snapshot.cluster.seen(Node).get(node.name):
            applied.cluster.put(_merged(node, spec, live))
        elif "pods" in node.allocatable:
            add_node(applied.cluster, replace(node, labels=node.labels | {HOSTNAME: node.name}))
        else:
            raise ManifestError(
                manifest.source, "a new Node needs status.allocatable, with cpu, memory and pods"
            )
    return applied


def _merged(node: Node, spec: Collection[str], live: Node) -> Node:
    """Returns the live node with what the manifest states of it, as an apply leaves the rest alone."""
    tainted = node if "taints" in spec else live
    cordoned = live.cordoned if node.cordoned is None else node.cordoned
    return replace(
        live,
        labels=live.labels | node.labels,
        allocatable={**live.allocatable, **node.allocatable},
        cordoned=cordoned,
        # The node controller takes the cordon's taint away with the cordon.
        taints=tuple(taint for taint in tainted.taints if cordoned or taint.key != CORDON.key),
        soft_taints=tainted.soft_taints,
        autoscaler=live.autoscaler or node.autoscaler,
    )
