"""All that a question may learn of a cluster. Nothing else in a forecast talks to the API server."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from http import HTTPStatus
from typing import TypeVar

from webhook.kube.client import ApiError
from webhook.kube.warnings import Warnings
from webhook.model.selector import Selector
from webhook.model.wire import Json, Record
from webhook.snapshot.listing import Listing, decoded

__all__ = ["ApiError", "Source", "Warnings"]
T = TypeVar("T")


class Source(ABC):
    """A live cluster or a saved one. It raises ApiError for what it may not or cannot read."""

    # What goes before the plural of a kind that it refuses.
    lacks = "you may not list"

    def __init__(self, on_progress: Callable[[str], None]) -> None:
        self._on_progress, self._listed = on_progress, 0

    @abstractmethod
    def now(self) -> float: ...

    @abstractmethod
    def pages(
        self, kind: type[Record], namespace: str = "", selector: Selector | None = None
    ) -> AsyncIterator[Sequence[Json]]:
        """Yields the objects of a kind a page at a time, and none if the cluster does not serve it."""

    @abstractmethod
    async def count(self, kind: type[Record], namespace: str = "") -> int:
        """Returns how many there are, at the cost of reading one."""

    @abstractmethod
    async def get(self, kind: type[Record], namespace: str, name: str) -> bytes: ...

    @abstractmethod
    async def existing(self, plural: str, namespace: str, names: Collection[str]) -> set[str] | None:
        """Returns those of a core kind's names that exist, and reads nothing else; None if it cannot tell."""

    @abstractmethod
    async def warnings(self, namespace: str, uid: str = "") -> Warnings: ...

    @abstractmethod
    async def minor_version(self) -> int | None: ...

    @abstractmethod
    async def api_versions(self) -> list[str]: ...

    @abstractmethod
    async def served_kinds(self, api_version: str) -> dict[str, bool]:
        """Returns each kind, and whether it has /scale."""

    def _counted(self, items: Sequence[Json]) -> Sequence[Json]:
        self._listed += len(items)
        self._on_progress(f"Reading the cluster: {self._listed:,} objects")
        return items

    async def tracked(self, subjects: Sequence[T]) -> AsyncIterator[T]:
        """Yields what is to be forecast, and tells whoever waits how far that has got."""
        for number, subject in enumerate(subjects, 1):
            self._on_progress(f"Forecasting: {number:,} of {len(subjects):,}")
            await asyncio.sleep(0)  # Ctrl-C takes effect only at an await.
            yield subject

    async def listing(
        self, kind: type[Record], namespace: str = "", selector: Selector | None = None
    ) -> Listing:
        listing = Listing(kind, [], {})
        async for items in self.pages(kind, namespace, selector):
            page = decoded(kind, items, self.now())
            listing.records.extend(page.records)
            listing.undecodable.update(page.undecodable)
        return listing

    async def may_list(self, kind: type[Record], namespace: str = "") -> bool:
        try:
            await self.count(kind, namespace)
        except ApiError as error:
            if error.status != HTTPStatus.FORBIDDEN:
                raise
            return False
        return True
