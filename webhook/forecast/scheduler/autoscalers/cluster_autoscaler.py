"""cluster-autoscaler shows by its status ConfigMap, or by its Deployment."""

from collections.abc import Iterator

from webhook.cluster.view import ClusterView
from webhook.forecast.creation.new_pod import NewPod
from webhook.forecast.scheduler.autoscalers import Sign
from webhook.model.autoscalers import AutoscalerStatus
from webhook.model.node import CLUSTER_AUTOSCALER

_SYSTEM_NAMESPACES = ("kube-system", "openshift-machine-api")


def signs(cluster: ClusterView, pod: NewPod | None) -> Iterator[Sign]:
    for namespace in cluster.namespaces(AutoscalerStatus):
        for status in cluster.seen(AutoscalerStatus, namespace).values():
            yield Sign(CLUSTER_AUTOSCALER, namespace in _SYSTEM_NAMESPACES and not status.deleted)
    for namespace in cluster.cluster_autoscalers:
        yield Sign(CLUSTER_AUTOSCALER, namespace in _SYSTEM_NAMESPACES)
