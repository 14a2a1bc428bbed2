"""A view in which a crash loop's moments of readiness do not show, so that two looks give one answer."""

from collections.abc import Iterable

from msgspec.structs import replace

from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.overlay import Overlay
from webhook.model.pod import Pod
from webhook.model.pod_health import current_crash


def mark_crash_loops(cluster: Overlay, pods: Iterable[Pod], now: float) -> None:
    """Puts each of these pods that crash-loops into the view as it is between its moments of readiness."""
    for pod in [pod for pod in pods if pod.crash and pod.active]:
        checkpoint()
        if (crash := current_crash(pod, now)) and crash.repeated:
            cluster.put(replace(pod, ready=False, problem=crash.problem))
