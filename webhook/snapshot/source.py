"""All that a question may learn of a cluster. Nothing else in a forecast talks to the API server."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from http import HTTPStatus
from typing import TypeVar

import msgspec

from webhook.kube.client import Api, ApiError, Page
from webhook.kube.discovery import Discovery, as_served, served_kinds
from webhook.kube.events import Warnings, warnings_in
from webhook.kube.resources import RESOURCES, REVISIONS, Resource
from webhook.kube.version import minor_version_of
from webhook.model.pod import Pod
from webhook.model.selector import Selector
from webhook.model.wire import Json, Named, Record, decode
from webhook.snapshot.listing import Listing, decoded

__all__ = ["ApiError", "Source", "Warnings"]
T = TypeVar("T")
_ACCESS_REVIEWS = "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews"
_METADATA_ONLY = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"


class Source:
    """It stores nothing in the cluster, and raises ApiError for what it may not or cannot read."""

    def __init__(self, api: Api, on_progress: Callable[[str], None] = lambda _: None) -> None:
        self._api, self._on_progress, self._listed = api, on_progress, 0

    async def tracked(self, subjects: Sequence[T]) -> AsyncIterator[T]:
        """Yields what is to be forecast, and tells whoever waits how far that has got."""
        for number, subject in enumerate(subjects, 1):
            self._on_progress(f"Forecasting: {number:,} of {len(subjects):,}")
            await asyncio.sleep(0)  # Ctrl-C takes effect only at an await.
            yield subject

    def now(self) -> float:
        return time.time()

    async def pages(
        self, kind: type[Record], namespace: str = "", selector: Selector | None = None
    ) -> AsyncIterator[Sequence[Json]]:
        """Yields the objects of a kind a page at a time, and none if the cluster does not serve it."""
        query = {} if selector is None else {"labelSelector": selector.as_query()}
        if resource := await as_served(self._api, RESOURCES[kind]):
            async for page in self._api.pages(resource.path(namespace), {**resource.query, **query}):
                self._listed += len(items := page.items or ())
                self._on_progress(f"Reading the cluster: {self._listed:,} objects")
                yield items

    async def pods_on(self, node: str) -> list[Json]:
        pages = self._api.pages(RESOURCES[Pod].path(), {"fieldSelector": f"spec.nodeName={node}"})
        return [bytes(item) async for page in pages for item in page.items or ()]

    async def listing(
        self, kind: type[Record], namespace: str = "", selector: Selector | None = None
    ) -> Listing:
        listing = Listing(kind, [], {})
        async for items in self.pages(kind, namespace, selector):
            page = decoded(kind, items, self.now())
            listing.records.extend(page.records)
            listing.undecodable.update(page.undecodable)
        return listing

    async def count(self, kind: type[Record], namespace: str = "") -> int:
        """Returns how many there are, at the cost of reading one."""
        first = decode(
            await self._api.call("GET", RESOURCES[kind].path(namespace), query={"limit": "1"}), Page
        )
        return len(first.items or ()) + first.metadata.remaining_item_count

    async def may_list(self, kind: type[Record], namespace: str = "") -> bool:
        try:
            await self.count(kind, namespace)
        except ApiError as error:
            if error.status != HTTPStatus.FORBIDDEN:
                raise
            return False
        return True

    async def names(self, plural: str, namespace: str) -> set[str]:
        """Returns the names of a core kind's objects, and reads nothing else of them."""
        pages = self._api.pages(Resource("v1", plural).path(namespace), {}, accept=_METADATA_ONLY)
        return {decode(item, Named).metadata.name async for page in pages for item in page.items or ()}

    async def get(self, kind: type[Record], namespace: str, name: str) -> bytes:
        return await self._api.call("GET", RESOURCES[kind].path(namespace, name))

    async def controller_revisions(self, namespace: str, selector: Selector) -> AsyncIterator[Json]:
        async for page in self._api.pages(REVISIONS.path(namespace), {"labelSelector": selector.as_query()}):
            for item in page.items or ():
                yield item

    async def warnings(self, namespace: str, uid: str = "") -> Warnings:
        return await warnings_in(self._api, namespace, uid)

    async def minor_version(self) -> int | None:
        return await minor_version_of(self._api)

    async def has_scale(self, api_version: str, kind: str) -> bool:
        return await Discovery(self._api).has_scale(api_version, kind)

    async def served_kinds(self, api_version: str) -> frozenset[str]:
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
