"""Trying a fix: the cluster once a set of manifests has been applied, with any nodes that they add."""

from msgspec.structs import replace

from webhook.audit.apply import Applied, lay_over
from webhook.audit.snapshot import Snapshot
from webhook.cluster.overlay import Overlay
from webhook.forecast.drain.scenario import belongs_to_node
from webhook.forecast.placement.node_fit import NodeFit
from webhook.forecast.placement.obstacles import HOSTNAME
from webhook.manifests.release import Release
from webhook.manifests.source import ManifestError
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.scheduling import Affinity


def with_fixes(release: Release, snapshot: Snapshot) -> Applied:
    """Returns what applying the set would do. Raises ManifestError for a new node that has no size."""
    applied = lay_over(release, snapshot)
    for node, _, source in release.objects.values():
        if not isinstance(node, Node):
            continue
        if live := snapshot.cluster.seen(Node).get(node.name):
            size = node.allocatable or live.allocatable
            applied.cluster.put(
                replace(node, labels=live.labels | node.labels, allocatable=size, lost=live.lost)
            )
        elif "pods" in node.allocatable:
            _join(replace(node, labels=node.labels | {HOSTNAME: node.name}), applied.cluster)
        else:
            raise ManifestError(source, "a new Node needs status.allocatable, with cpu, memory and pods")
    return applied


def _join(node: Node, cluster: Overlay) -> None:
    """Adds a node, with a pod of each DaemonSet that would run on it."""
    cluster.put(node)
    pods = (pod for namespace in cluster.namespaces(Pod) for pod in cluster.seen(Pod, namespace).values())
    daemons = {
        pod.owner.uid: pod for pod in pods if pod.owner and not pod.mirror and belongs_to_node(pod, cluster)
    }
    for pod in daemons.values():
        # The controller ties each of its pods to one node, in place of the template's affinity.
        if NodeFit(replace(pod.spec, affinity=Affinity())).filter(node) is None:
            cluster.put(replace(pod, name=f"{pod.name} ({node.name})", node=node.name))
