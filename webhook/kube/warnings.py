"""The Warning Events of a cluster, read as evidence."""

from collections.abc import Iterable
from datetime import datetime

from webhook.kube.client import Api
from webhook.kube.resources import Resource
from webhook.model.wire import Json, Wire, decode, seconds

# cluster-autoscaler refuses a pod in an Event of type Normal, which counts as a Warning here.
_NO_SCALE_UP = "NotTriggerScaleUp"

# By an object's uid, the reason and message of each Warning, the latest first.
Warnings = dict[str, list[tuple[str, str]]]


class _Series(Wire, frozen=True):
    last_observed_time: datetime


class _Involved(Wire, frozen=True):
    uid: str = ""


class _Stored(Wire, frozen=True):
    involved_object: _Involved = _Involved()
    type: str = ""
    reason: str = ""
    message: str = ""
    last_timestamp: datetime | None = None
    event_time: datetime | None = None
    series: _Series | None = None

    @property
    def last_seen(self) -> float:
        return seconds(
            self.series.last_observed_time if self.series else self.last_timestamp or self.event_time
        )


async def warnings_in(api: Api, namespace: str, uid: str = "") -> Warnings:
    """Returns the Warnings on one object, or on all of a namespace's."""
    items: list[Json] = []
    for selector in (f"involvedObject.uid={uid}",) if uid else ("type=Warning", f"reason={_NO_SCALE_UP}"):
        async for page in api.pages(Resource("v1", "events").path(namespace), {"fieldSelector": selector}):
            items += page.items or ()
    return warnings_among(items)


def warnings_among(items: Iterable[Json]) -> Warnings:
    stored = (decode(item, _Stored) for item in items)
    events = (event for event in stored if event.type != "Normal" or event.reason == _NO_SCALE_UP)
    found: Warnings = {}
    for event in sorted(events, key=lambda event: -event.last_seen):
        found.setdefault(event.involved_object.uid, []).append((event.reason, event.message))
    return found


async def own_events(api: Api, namespace: str) -> dict[tuple[str, str], float]:
    """Returns when Shortfall last recorded a Warning in the namespace, by its object's uid and its reason."""
    query = {"fieldSelector": "reportingComponent=shortfall,type=Warning"}
    pages = api.pages(Resource("v1", "events").path(namespace), query)
    events = [decode(item, _Stored) async for page in pages for item in page.items or ()]
    return {(e.involved_object.uid, e.reason): e.last_seen for e in sorted(events, key=lambda e: e.last_seen)}
