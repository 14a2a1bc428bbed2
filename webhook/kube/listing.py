"""Feeding an index once, from lists. As with a watch, an object that cannot be decoded never reads as absent."""

from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from typing import NamedTuple

from webhook.cluster.index import Index
from webhook.kube.client import Api
from webhook.kube.discovery import as_served
from webhook.kube.resources import RESOURCES
from webhook.model.wire import Json, Named, Record, decode


class Listing(NamedTuple):
    kind: type[Record]
    records: list[Record]
    # By namespace and name, why each of the others could not be decoded.
    undecodable: dict[tuple[str, str], str]

    def put_into(self, cluster: Index) -> None:
        for record in self.records:
            cluster.put(record)
        for namespace, name in self.undecodable:
            cluster.undecodable.update((self.kind, namespace), name, present=True)


def decoded(kind: type[Record], items: Iterable[Json]) -> Listing:
    listing = Listing(kind, [], {})
    for item in items:
        try:
            listing.records.append(kind.decode(item))
        except ValueError as error:
            meta = decode(item, Named).metadata
            listing.undecodable[meta.namespace, meta.name] = str(error)
    return listing


async def pages_of(
    api: Api, kind: type[Record], namespace: str = "", query: Mapping[str, str] | None = None
) -> AsyncIterator[Sequence[Json]]:
    """Yields the objects of a kind a page at a time, and none if the cluster does not serve it."""
    if resource := await as_served(api, RESOURCES[kind]):
        async for page in api.pages(resource.path(namespace), {**resource.query, **(query or {})}):
            yield page.items or ()


async def read_all(
    api: Api, kind: type[Record], namespace: str = "", query: Mapping[str, str] | None = None
) -> Listing:
    listing = Listing(kind, [], {})
    async for items in pages_of(api, kind, namespace, query):
        page = decoded(kind, items)
        listing.records.extend(page.records)
        listing.undecodable.update(page.undecodable)
    return listing
