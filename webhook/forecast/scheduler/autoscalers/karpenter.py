"""Karpenter shows by its API group, even before its first node."""

from collections.abc import Iterator

from webhook.cluster.view import ClusterView
from webhook.forecast.creation.new_pod import NewPod
from webhook.forecast.scheduler.autoscalers import Sign
from webhook.model.autoscalers import APIService
from webhook.model.node import KARPENTER


def signs(cluster: ClusterView, pod: NewPod | None) -> Iterator[Sign]:
    return (Sign(KARPENTER) for name in cluster.seen(APIService) if name.endswith(".karpenter.sh"))
