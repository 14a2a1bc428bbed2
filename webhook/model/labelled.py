"""Objects that a policy can be scoped by."""

from sys import intern
from typing import Any

from webhook.model.sharing import Labels, shared, shared_labels
from webhook.model.wire import Meta, Owner, Record

IGNORE = "shortfall/ignore"


class Labelled(Record, frozen=True, kw_only=True):
    labels: Labels
    owner: Owner | None
    # The check ids in its `shortfall/ignore` annotation.
    ignored: tuple[str, ...]


def metadata_fields(meta: Meta) -> dict[str, Any]:
    owner = meta.controller
    return {
        "name": meta.name,
        "namespace": intern(meta.namespace),
        "uid": meta.uid,
        "labels": shared_labels(meta.labels),
        "owner": None if owner is None else shared(owner),
        "ignored": tuple(meta.annotations.get(IGNORE, "").replace(",", " ").split()),
    }
