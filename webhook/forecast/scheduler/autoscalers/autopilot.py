"""GKE Autopilot shows by its webhook. GKE Standard makes nodes only for pods that ask for a compute class."""

from collections.abc import Iterator

from webhook.cluster.view import ClusterView
from webhook.forecast.creation.new_pod import NewPod
from webhook.forecast.scheduler.autoscalers import Sign
from webhook.forecast.scheduler.plugins.node_fit import NodeFit
from webhook.model.admission import MutatingWebhookConfiguration
from webhook.model.autoscalers import APIService
from webhook.model.node import AUTOPILOT

_WEBHOOK = "sasecret-redacter.config.common-webhooks.networking.gke.io"
_API, _COMPUTE_CLASS = "v1.auto.gke.io", "cloud.google.com/compute-class"


def signs(cluster: ClusterView, pod: NewPod | None) -> Iterator[Sign]:
    has_class = pod and _API in cluster.seen(APIService) and _COMPUTE_CLASS in NodeFit(pod.spec).labels
    if has_class or _WEBHOOK in cluster.seen(MutatingWebhookConfiguration):
        yield Sign(AUTOPILOT)
