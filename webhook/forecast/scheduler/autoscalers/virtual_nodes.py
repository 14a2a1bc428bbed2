"""A virtual kubelet, or Fargate, makes room for each pod that could use its node."""

from collections.abc import Iterator

from webhook.cluster.view import ClusterView
from webhook.forecast.creation.new_pod import NewPod
from webhook.forecast.scheduler.autoscalers import Sign
from webhook.forecast.scheduler.plugins.node_fit import NodeFit
from webhook.model.node import FARGATE, Node
from webhook.model.pod import Pod


def signs(cluster: ClusterView, pod: NewPod | None) -> Iterator[Sign]:
    if pod is None:
        return
    for sort in sorted(cluster.virtual_nodes):
        names, nodes, fit = cluster.virtual_nodes[sort], cluster.seen(Node), NodeFit(pod.spec)
        # A Fargate profile, which we cannot read, picks pods by their namespace and gives them a scheduler.
        neighbours = (other.node in names for other in cluster.seen(Pod, pod.namespace).values())
        suits = any(fit.filter(nodes[name]) is None for name in names)
        if suits or (sort == FARGATE and (len(names) == len(nodes) or any(neighbours))):
            yield Sign(sort)
