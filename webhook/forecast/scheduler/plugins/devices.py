"""Extended resources that something other than a node's allocatable accounts for."""

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.forecast.creation.new_pod import NewPod
from webhook.model.devices import IMPLICIT_PREFIX, DeviceClass
from webhook.model.podspec import Container, PodSpec, Requirements


def uncounted_resources(spec: PodSpec, cluster: ClusterView) -> list[str]:
    """Returns those of the pod's resources that a DeviceClass or a scheduler extender supplies."""
    extended = [name for name in spec.node_cost if "/" in name]
    if not extended:
        return []
    offered = {device_class.extended_resource for device_class in cluster.seen(DeviceClass).values()}
    return [
        name
        for name in extended
        if name in offered or name.startswith(IMPLICIT_PREFIX) or _used_where_unlisted(name, cluster)
    ]


def as_nodes_count(pod: NewPod, cluster: ClusterView) -> NewPod:
    """Returns the pod without its uncounted resources, which are assumed to be there."""
    names = set(uncounted_resources(pod.spec, cluster))

    def counted(container: Container) -> Requirements:
        requests = {name: n for name, n in container.resources.requests.items() if name not in names}
        return replace(container.resources, requests=requests)

    return replace(pod, spec=pod.spec.with_resources(counted)) if names else pod


def _used_where_unlisted(name: str, cluster: ClusterView) -> bool:
    checkpoint()
    table = cluster.node_table
    rooms = zip(table.nodes, table.free(name), strict=True)
    return any(free < 0 and name not in node.allocatable for node, free in rooms)
