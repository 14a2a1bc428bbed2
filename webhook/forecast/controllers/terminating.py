"""Pods that are Terminating, and will stay so until someone acts."""

from webhook.cluster.view import ClusterView
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.wording import kubectl, listed
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.scheduling import OUT_OF_SERVICE

# Seconds past the end of its grace period after which a kubelet that is alive should have removed a pod.
_OVERDUE = 120
# The same for a finalizer, whose controller may have minutes of work to do first.
_FORGOTTEN = 3600


def stuck_terminating(pod: Pod, cluster: ClusterView, now: float) -> Cause | None:
    """Returns what keeps a terminating pod in the API; None if it is on its way out."""
    if not pod.terminating:
        return None
    node = cluster.seen(Node).get(pod.node)
    if node and not pod.finished and is_abandoned(node):
        return on_lost_node(pod)
    if pod.finalizers and (pod.finished or now > pod.deleted):
        return held_by_finalizers(pod)
    if node and now > pod.deleted + _OVERDUE:
        fact = f'pod "{pod.name}" stays Terminating, as the kubelet of Node "{pod.node}" has not stopped it'
        command = kubectl("describe", "pod", pod.name, namespace=pod.namespace)
        return Cause(fact, f"see that kubelet's log, and the Events in {command}", Basis.HEALTH)
    return None


def is_held_for_good(pod: Pod, now: float) -> bool:
    """Returns whether its finalizers have stayed for so long that no controller is about to remove them."""
    return bool(pod.finalizers) and 0 < pod.deleted < now - _FORGOTTEN


def is_abandoned(node: Node) -> bool:
    """Returns whether neither its kubelet nor the garbage collector removes the node's terminating pods."""
    return node.lost and all(taint.key != OUT_OF_SERVICE.key for taint in node.taints)


def on_lost_node(pod: Pod) -> Cause:
    fact = f'pod "{pod.own_name}" stays Terminating, as Node "{pod.node}" is not ready'
    return Cause(fact, lost_node_remedy(pod.node), Basis.HEALTH)


def lost_node_remedy(node: str) -> str:
    """Returns the way to free a dead node's pods and disks. On a node that still runs, it would corrupt data."""
    command = kubectl("taint", "node", node, str(OUT_OF_SERVICE), namespace="")
    return f"bring the node back, or once it is powered off, run {command}"


def held_by_finalizers(pod: Pod) -> Cause:
    """Offers no command, since to remove a finalizer by hand skips the clean-up that it stands for."""
    fact = f'pod "{pod.own_name}" stays Terminating, held by the finalizer {listed(pod.finalizers)}'
    remedy = "repair the controller that owns the finalizer, or remove it if that controller is gone for good"
    return Cause(fact, remedy, Basis.OTHER_CONTROLLER)
