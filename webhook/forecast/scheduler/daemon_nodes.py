"""The nodes for which a DaemonSet's controller makes a pod."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from webhook.cluster.view import ClusterView
from webhook.forecast.scheduler.plugins.node_fit import NodeFit
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.podspec import PodSpec
from webhook.model.scheduling import CORDON, Taint, Toleration
from webhook.model.selector import NotUnderstood

# What the controller adds to every pod, as in `AddOrUpdateDaemonPodTolerations`.
_TOLERATED = (
    *(Taint(key=f"node.kubernetes.io/{name}", effect="NoExecute") for name in ("not-ready", "unreachable")),
    *(
        Taint(key=f"node.kubernetes.io/{name}-pressure", effect="NoSchedule")
        for name in ("disk", "memory", "pid")
    ),
    CORDON,
)
_NO_NETWORK = Taint(key="node.kubernetes.io/network-unavailable", effect="NoSchedule")


def nodes_for(spec: PodSpec, cluster: ClusterView) -> list[Node]:
    """Returns the nodes for which the controller makes a pod. It goes by the template, and never by their room."""
    return list(filter(is_meant_for(spec), cluster.all(Node)))


def still_wanted(pods: list[Pod], spec: PodSpec, cluster: ClusterView) -> list[Pod]:
    """Returns the pods that the controller would make again, and those whose node is not known.

    A `NoSchedule` taint leaves a pod running, and Kubernetes 1.34 does not recount the DaemonSet's status for one.
    """
    nodes, is_meant = cluster.seen(Node), is_meant_for(spec)
    with suppress(NotUnderstood):
        return [pod for pod in pods if pod.node not in nodes or is_meant(nodes[pod.node])]
    return pods


def added_tolerations(spec: PodSpec) -> list[Toleration]:
    taints = (*_TOLERATED, _NO_NETWORK) if spec.host_network else _TOLERATED
    return [Toleration(key=taint.key, operator="Exists", effect=taint.effect) for taint in taints]


def is_meant_for(spec: PodSpec) -> Callable[[Node], bool]:
    fit = NodeFit(replace(spec, tolerations=(*spec.tolerations, *added_tolerations(spec))))
    return lambda node: spec.node_name in ("", node.name) and fit.filter(node) is None
