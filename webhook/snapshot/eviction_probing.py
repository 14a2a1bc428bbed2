"""Asking other webhooks and policies about evictions, by a dry run with the user's own rights."""

from collections.abc import Iterable
from functools import partial
from http import HTTPStatus

from webhook.cluster.index import Index
from webhook.forecast.drain.eviction_admission import eviction_admitters
from webhook.forecast.wording import listed
from webhook.model.pod import Pod
from webhook.model.probe import EvictionProbe
from webhook.pipeline.report import Skipped
from webhook.snapshot.live import LiveSource
from webhook.snapshot.probing import MOST_PROBED, When, for_each
from webhook.snapshot.source import ApiError, Source

_BY_ADMISSION = ("denied the request", "denied request", "failed calling webhook")
# Budgets are asked last, so such an eviction has passed admission.
_BY_A_BUDGET = ("violate the pod's disruption budget", "more than one PodDisruptionBudget")


async def probe_evictions(pods: Iterable[Pod], cluster: Index, source: Source, when: When) -> list[Skipped]:
    """Puts an EvictionProbe into the cluster for each pod whose eviction a webhook or policy would see.

    Returns why some of those have none.
    """
    by_namespace: dict[str, list[Pod]] = {}
    for pod in sorted(pods, key=lambda pod: (pod.namespace, pod.name)):
        by_namespace.setdefault(pod.namespace, []).append(pod)
    namespaces = [name for name in by_namespace if eviction_admitters(name, cluster)]
    if when == "never" or not isinstance(source, LiveSource):
        why = "--probe is never" if when == "never" else "that takes a live cluster"
        return [Skipped((), f"no eviction was tried in {listed(namespaces)}, as {why}")] if namespaces else []
    allowed = dict(await for_each(namespaces, partial(source.is_allowed, "create", "pods/eviction")))
    reasons = []
    if forbidden := [name for name in namespaces if not allowed[name]]:
        reasons.append(f"no eviction was tried, as you may not evict pods in {listed(forbidden)}")
    wanted = [pod for name in namespaces if allowed[name] for pod in by_namespace[name]]
    if when == "auto" and len(wanted) > MOST_PROBED:
        reasons.append(
            f"only {MOST_PROBED} of {len(wanted):,} evictions were tried; --probe always tries them all"
        )
        # One pod of each owner tells the most.
        first = {pod.owner.uid if pod.owner else pod.uid: pod for pod in reversed(wanted)}
        wanted = list(dict.fromkeys([*reversed(first.values()), *wanted]))[:MOST_PROBED]
    unanswered: dict[str, list[str]] = {}
    for pod, reason in await for_each(wanted, partial(_try, cluster=cluster, source=source)):
        unanswered.setdefault(reason, []).append(f"{pod.namespace}/{pod.name}")
    reasons += [f"{reason} (for {listed(names)})" for reason, names in unanswered.items() if reason]
    return [Skipped((), reason) for reason in reasons]


async def _try(pod: Pod, cluster: Index, source: LiveSource) -> str:
    """Notes the answer about one pod. Returns why there is none."""
    probe = EvictionProbe(name=pod.name, namespace=pod.namespace)
    try:
        await source.try_eviction(pod)
    except ApiError as error:
        if any(words in error.message for words in _BY_ADMISSION):
            probe = EvictionProbe(
                name=pod.name, namespace=pod.namespace, code=error.status, refusal=error.message
            )
        elif error.status in (0, HTTPStatus.UNAUTHORIZED):
            raise
        elif not any(words in error.message for words in _BY_A_BUDGET):
            # Such as a webhook whose side effects forbid a dry run, which the API server does not call.
            return f"the dry run of an eviction got no verdict: {error.message}"
    cluster.put(probe)
    return ""
