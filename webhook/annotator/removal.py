"""Removing every mark from a cluster."""

from collections import Counter
from http import HTTPStatus

from webhook.diagnosis.marks import status_patch
from webhook.diagnosis.progress import MARKED_KINDS
from webhook.kube.client import Api, ApiError
from webhook.kube.resources import RESOURCES, REVISIONS, Resource
from webhook.model.marks import ANNOTATIONS, CONDITION, Marks
from webhook.model.wire import WithConditions, condition, decode
from webhook.model.workloads.deployment import Deployment
from webhook.model.workloads.replica_set import ReplicaSet

# The Deployment controller may be copying marks to a ReplicaSet as we remove them.
_ROUNDS = 5
_MARKED = [RESOURCES[kind] for kind in MARKED_KINDS]
# The controllers copy a workload's annotations to these.
_COPIES = [RESOURCES[ReplicaSet], REVISIONS]


async def remove_marks(api: Api) -> Counter[str]:
    """Removes every mark, and returns how many objects of each resource had some."""
    cleaned: set[tuple[str, str]] = set()
    for _ in range(_ROUNDS):
        found = [entry for resource in (*_MARKED, *_COPIES) for entry in await _sweep(api, resource)]
        if not found:
            break
        cleaned.update(found)
    return Counter(plural for plural, _ in cleaned)


async def _sweep(api: Api, resource: Resource) -> list[tuple[str, str]]:
    things = [
        decode(item, WithConditions)
        async for page in api.pages(resource.path(), {})
        for item in page.items or ()
    ]
    marked = [
        thing.metadata
        for thing in things
        if thing.metadata.annotations.keys() & ANNOTATIONS
        or condition(thing.status.conditions, CONDITION).type
    ]
    for meta in marked:
        path = resource.path(meta.namespace, meta.name)
        patch: dict[str, object] = {"metadata": {"annotations": dict.fromkeys(ANNOTATIONS)}}
        if resource in _MARKED:
            marks = Marks(has_condition=True if resource is RESOURCES[Deployment] else None)
            path, patch = f"{path}/status", status_patch(meta.resource_version, marks, None, 0)
        try:
            await api.call("PATCH", path, body=patch, content_type="application/strategic-merge-patch+json")
        except ApiError as error:
            if error.status not in (HTTPStatus.CONFLICT, HTTPStatus.NOT_FOUND):
                raise
    return [(resource.plural, meta.uid) for meta in marked]
