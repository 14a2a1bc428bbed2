"""Whether nodes come when pods need them, and what a new node brings."""

from functools import cached_property
from itertools import chain

from msgspec.structs import replace

from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.creation.new_pod import NewPod, new_pod
from webhook.forecast.scheduler.autoscalers import (
    Sign,
    autopilot,
    cluster_autoscaler,
    karpenter,
    virtual_nodes,
)
from webhook.forecast.scheduler.daemon_nodes import is_meant_for
from webhook.forecast.scheduler.plugins.obstacles import HOSTNAME
from webhook.forecast.scheduler.schedulable import schedulable
from webhook.model.autoscalers import APIService, AutoscalerStatus
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.wire import Owner
from webhook.model.workloads.kinds import UNSCALED_WORKLOADS

SIGNS = (Node, AutoscalerStatus, APIService)
_AUTOSCALERS = (cluster_autoscaler, karpenter, autopilot, virtual_nodes)


class NodeSupply:
    """What may add a node for one pod. `declared` is the policy's word on it, or None to look for the signs."""

    def __init__(self, pod: NewPod, cluster: ClusterView, declared: bool | None) -> None:
        self._pod, self._cluster = pod, cluster
        sign = autoscaler_sign(cluster, pod) if declared is None else declared and Sign("a node autoscaler")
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


def autoscaler_sign(cluster: ClusterView, pod: NewPod | None = None) -> Sign | None:
    """Returns the best sign of something that makes room for this pod, or for any."""
    cluster.require(*SIGNS)
    weak = None
    for sign in chain(
        map(Sign, sorted(cluster.autoscaled_nodes)), *(a.signs(cluster, pod) for a in _AUTOSCALERS)
    ):
        if sign.trusted:
            return sign
        weak = weak or sign
    return weak
