"""Whether nodes come when pods need them, and what a new node brings."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.creation.new_pod import NewPod, new_pod
from webhook.forecast.scheduler.daemon_nodes import is_meant_for
from webhook.forecast.scheduler.plugins.node_fit import NodeFit
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME
from webhook.forecast.scheduler.schedulable import schedulable
from webhook.model.admission import MutatingWebhookConfiguration
from webhook.model.autoscalers import APIService, AutoscalerStatus
from webhook.model.node import AUTOPILOT, CLUSTER_AUTOSCALER, FARGATE, KARPENTER, Node
from webhook.model.pod import Pod
from webhook.model.wire import Owner
from webhook.model.workloads.kinds import UNSCALED_WORKLOADS

SIGNS = (Node, AutoscalerStatus, APIService)
_SYSTEM_NAMESPACES = ("kube-system", "openshift-machine-api")
_AUTOPILOT_WEBHOOK = "sasecret-redacter.config.common-webhooks.networking.gke.io"
# GKE Standard serves this group too, and there it makes nodes only for pods that ask for a compute class.
_GKE_API, _COMPUTE_CLASS = "v1.auto.gke.io", "cloud.google.com/compute-class"


class Sign(NamedTuple):
    autoscaler: str
    # False for one that a tenant could have made, or that may be left over. It never silences a warning.
    trusted: bool = True


class NodeSupply:
    """What may add a node for one pod. `declared` is the policy's word on it, or None to look for the signs."""

    def __init__(self, pod: NewPod, cluster: ClusterView, declared: bool | None) -> None:
        self._pod, self._cluster = pod, cluster
        sign = _sign_for(pod, cluster) if declared is None else declared and Sign("a node autoscaler")
        # It is named even where it cannot help this pod, since it may still remove nodes. Empty if there is none.
        self.autoscaler, self._trusted = sign or ("", False)

    @cached_property
    def could_help(self) -> bool:
        """Returns whether a node may come that the pod could use. No new node gets the name of an old one."""
        return bool(self.autoscaler) and HOSTNAME not in schedulable(self._pod, self._cluster).fixed_labels

    @property
    def will_help(self) -> bool:
        """Returns whether that is sure enough to be silent about a lack of room."""
        return self._trusted and self.could_help

    def hedged(self, cause: Cause) -> Cause:
        """Returns the cause with a word about an autoscaler that may be running, if that could cure it."""
        if Basis.NODE_ROOM in cause.basis and self.could_help:
            # In the remedy, which is cut last, and without the namespace, which may be another tenant's.
            return replace(cause, remedy=f"unless {self.autoscaler} is running, {cause.remedy}")
        return cause


def add_node(cluster: Overlay, node: Node) -> None:
    """Adds a node, with a pod of each DaemonSet that would run on it."""
    cluster.put(node)
    kinds = (kind for kind in UNSCALED_WORKLOADS if kind.runs_on_each_node)
    for owner in [
        o for kind in kinds for name in cluster.namespaces(kind) for o in cluster.seen(kind, name).values()
    ]:
        if not owner.deleting and is_meant_for(owner.template.spec)(node):
            new = new_pod(owner.as_workload.state(cluster), cluster)
            pod = Pod.planned(owner.namespace, f"{owner.name} ({node.name})", new.labels, new.spec)
            reference = Owner(owner.api_version, owner.kind, owner.name, owner.uid, controller=True)
            cluster.put(replace(pod, owner=reference, node=node.name))


def autoscaler_sign(cluster: ClusterView) -> Sign | None:
    """Returns the best sign of something that adds nodes for any pod."""
    cluster.require(*SIGNS)
    return max(_signs(cluster), key=lambda sign: sign.trusted, default=None)


def _sign_for(pod: NewPod, cluster: ClusterView) -> Sign | None:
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
