"""Whether nodes come when pods need them."""

from collections.abc import Iterator
from typing import NamedTuple

from webhook.cluster.view import ClusterView
from webhook.forecast.new_pod import NewPod
from webhook.forecast.placement.node_fit import NodeFit
from webhook.model.admission import MutatingWebhookConfiguration
from webhook.model.autoscalers import APIService, AutoscalerStatus
from webhook.model.node import AUTOPILOT, CLUSTER_AUTOSCALER, FARGATE, KARPENTER, Node
from webhook.model.pod import Pod

SIGNS = (Node, AutoscalerStatus, APIService)
_SYSTEM_NAMESPACES = ("kube-system", "openshift-machine-api")
_AUTOPILOT_WEBHOOK = "sasecret-redacter.config.common-webhooks.networking.gke.io"
# GKE Standard serves this group too, and there it makes nodes only for pods that ask for a compute class.
_GKE_API, _COMPUTE_CLASS = "v1.auto.gke.io", "cloud.google.com/compute-class"


class Sign(NamedTuple):
    autoscaler: str
    # False for one that a tenant could have made, or that may be left over. It never silences a warning.
    trusted: bool = True


def autoscaler_sign(cluster: ClusterView) -> Sign | None:
    """Returns the best sign of something that adds nodes for any pod."""
    cluster.require(*SIGNS)
    return max(_signs(cluster), key=lambda sign: sign.trusted, default=None)


def sign_for(pod: NewPod, cluster: ClusterView) -> Sign | None:
    """Returns the best sign of something that makes room for this pod."""
    sign = autoscaler_sign(cluster)
    if sign and sign.trusted:
        return sign
    if _GKE_API in cluster.seen(APIService) and _COMPUTE_CLASS in NodeFit(pod.spec).labels:
        return Sign(AUTOPILOT)
    usable = (sort for sort in sorted(cluster.virtual_nodes) if _could_use(sort, pod, cluster))
    return next(map(Sign, usable), sign)


def _signs(cluster: ClusterView) -> Iterator[Sign]:
    yield from map(Sign, sorted(cluster.autoscaled_nodes))
    for namespace in cluster.namespaces(AutoscalerStatus):
        for status in cluster.seen(AutoscalerStatus, namespace).values():
            yield Sign(CLUSTER_AUTOSCALER, namespace in _SYSTEM_NAMESPACES and not status.deleted)
    for namespace in cluster.cluster_autoscalers:
        yield Sign(CLUSTER_AUTOSCALER, namespace in _SYSTEM_NAMESPACES)
    if any(name.endswith(".karpenter.sh") for name in cluster.seen(APIService)):
        yield Sign(KARPENTER)
    if _AUTOPILOT_WEBHOOK in cluster.seen(MutatingWebhookConfiguration):
        yield Sign(AUTOPILOT)


def _could_use(sort: str, pod: NewPod, cluster: ClusterView) -> bool:
    names, nodes, fit = cluster.virtual_nodes[sort], cluster.seen(Node), NodeFit(pod.spec)
    if any(fit.filter(nodes[name]) is None for name in names):
        return True
    # A Fargate profile, which we cannot read, picks pods by their namespace and gives them a scheduler.
    neighbours = cluster.seen(Pod, pod.namespace).values()
    return sort == FARGATE and (len(names) == len(nodes) or any(other.node in names for other in neighbours))
