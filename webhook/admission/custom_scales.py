"""A write to the /scale of a custom kind. We may not read such an object, so its live pods stand for it."""

import asyncio
from functools import partial

from msgspec.structs import replace

from webhook.admission.review import Request, Scale
from webhook.checks.base.change import Change
from webhook.cluster.view import ClusterView
from webhook.forecast.creation.mutations import without_defaults
from webhook.kube.client import Api
from webhook.kube.discovery import kind_of
from webhook.model.admission_objects import LimitRange
from webhook.model.podspec import PodSpec
from webhook.model.selector import NotUnderstood, parse_selector
from webhook.model.wire import decode
from webhook.model.workloads.inferred import inferred_from


async def change_by_pods(request: Request, cluster: ClusterView, api: Api, deadline: float) -> Change | None:
    """Returns None unless the count grows, and each replica is one of the pods that the selector finds."""
    before, after = decode(request.old_object, Scale), decode(request.object, Scale)
    if not (0 < before.spec.replicas < after.spec.replicas and before.status.selector):
        return None
    try:
        selector = parse_selector(before.status.selector)
    except (ValueError, NotUnderstood):
        return None
    pods = [pod for pod in cluster.pods.by_labels.matching(request.namespace, selector) if pod.active]
    if len(pods) != before.spec.replicas:
        return None
    api_version = f"{request.resource.group}/{request.resource.version}"
    async with asyncio.timeout_at(deadline):
        kind = await kind_of(api, api_version, request.resource.resource)
    as_sent = partial(
        without_defaults, source=PodSpec(), ranges=cluster.tightest(LimitRange, request.namespace)
    )
    old = inferred_from(api_version, kind, before.metadata, selector, pods, as_sent)
    new = replace(old, replicas=after.spec.replicas)
    # Nothing is held for a release tool, since a recheck would have to read the object.
    return Change(old=old, new=new, writer=request.writer, through_scale=True)
