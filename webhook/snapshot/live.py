"""A cluster behind an API server."""

import time
from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from http import HTTPStatus

import msgspec

from webhook.kube.client import Api, ApiError, Page
from webhook.kube.discovery import api_versions, as_served, served_kinds
from webhook.kube.resources import RESOURCES, REVISIONS, Resource
from webhook.kube.version import minor_version_of
from webhook.kube.warnings import Warnings, warnings_in
from webhook.model.pod import Pod
from webhook.model.selector import Selector
from webhook.model.wire import Json, Named, Record, decode
from webhook.snapshot.source import Source

_ACCESS_REVIEWS = "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews"
_METADATA_ONLY = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"


class LiveSource(Source):
    """It stores nothing in the cluster."""

    def __init__(self, api: Api, on_progress: Callable[[str], None] = lambda _: None) -> None:
        super().__init__(on_progress)
        self._api = api

    def now(self) -> float:
        return time.time()

    async def pages(
        self, kind: type[Record], namespace: str = "", selector: Selector | None = None
    ) -> AsyncIterator[Sequence[Json]]:
        query = {} if selector is None else {"labelSelector": selector.as_query()}
        if resource := await as_served(self._api, RESOURCES[kind]):
            async for page in self._api.pages(resource.path(namespace), {**resource.query, **query}):
                yield self._counted(page.items or ())

    async def pods_on(self, node: str) -> list[Json]:
        pages = self._api.pages(RESOURCES[Pod].path(), {"fieldSelector": f"spec.nodeName={node}"})
        return [bytes(item) async for page in pages for item in page.items or ()]

    async def count(self, kind: type[Record], namespace: str = "") -> int:
        first = decode(
            await self._api.call("GET", RESOURCES[kind].path(namespace), query={"limit": "1"}), Page
        )
        return len(first.items or ()) + first.metadata.remaining_item_count

    async def get(self, kind: type[Record], namespace: str, name: str) -> bytes:
        resource = RESOURCES[kind]
        try:
            return await self._api.call("GET", resource.path(namespace, name))
        except ApiError as error:
            if error.status == HTTPStatus.NOT_FOUND and not await as_served(self._api, resource):
                lacks = f"this cluster has no CRD for {resource.plural}.{resource.group}"
                raise ApiError(error.status, lacks) from error
            raise

    async def controller_revisions(self, namespace: str, selector: Selector) -> AsyncIterator[Json]:
        async for page in self._api.pages(REVISIONS.path(namespace), {"labelSelector": selector.as_query()}):
            for item in page.items or ():
                yield item

    async def warnings(self, namespace: str, uid: str = "") -> Warnings:
        return await warnings_in(self._api, namespace, uid)

    async def minor_version(self) -> int | None:
        return await minor_version_of(self._api)

    async def existing(self, plural: str, namespace: str, names: Collection[str]) -> set[str] | None:
        # Asks first, so that a reader leaves no refused request for Secrets in the audit log.
        if not await self.is_allowed("list", plural, namespace):
            return None
        pages = self._api.pages(Resource("v1", plural).path(namespace), {}, accept=_METADATA_ONLY)
        there = {decode(item, Named).metadata.name async for page in pages for item in page.items or ()}
        return there.intersection(names)

    async def api_versions(self) -> list[str]:
        return await api_versions(self._api)

    async def served_kinds(self, api_version: str) -> dict[str, bool]:
        return await served_kinds(self._api, api_version)

    async def is_allowed(self, verb: str, resource: str, namespace: str, name: str = "") -> bool:
        """Returns whether the user may do this. Asking first leaves no refused write in the audit log."""
        resource, _, subresource = resource.partition("/")
        attributes = {
            "verb": verb,
            "resource": resource,
            "subresource": subresource,
            "namespace": namespace,
            "name": name,
        }
        try:
            review = await self._api.call(
                "POST", _ACCESS_REVIEWS, body={"spec": {"resourceAttributes": attributes}}
            )
        except ApiError as error:
            if error.is_passing:
                raise
            return False
        return bool(msgspec.json.decode(review)["status"]["allowed"])

    async def try_pod(self, pod: Mapping[str, object], namespace: str, as_user: str) -> bytes:
        """Returns the pod as admission would leave it, by a dry run."""
        path = RESOURCES[Pod].path(namespace)
        return await self._api.call("POST", path, query={"dryRun": "All"}, body=pod, as_user=as_user)

    async def try_eviction(self, pod: Pod) -> None:
        eviction = {
            "apiVersion": "policy/v1",
            "kind": "Eviction",
            "metadata": {"name": pod.name, "namespace": pod.namespace},
            # Either this or the URL's spares the pod. Only the URL's tells webhooks that it is a dry run.
            "deleteOptions": {"dryRun": ["All"]},
        }
        path = f"{RESOURCES[Pod].path(pod.namespace, pod.name)}/eviction"
        await self._api.call("POST", path, query={"dryRun": "All"}, body=eviction, retries=0)
