"""Objects that a policy can be scoped by."""

from typing import Any, ClassVar, Self

from msgspec.structs import replace

from webhook.model.sharing import Labels, intern, shared, shared_labels
from webhook.model.wire import Meta, Owner, Record

IGNORE = "shortfall/ignore"


class Labelled(Record, frozen=True, kw_only=True):
    labels: Labels
    owner: Owner | None
    # The check ids in its `shortfall/ignore` annotation.
    ignored: tuple[str, ...]


class PodSubject(Labelled, frozen=True, kw_only=True):
    """A pod as the subject of a finding, where it has no workload that we can read."""

    kind: ClassVar[str] = "Pod"


class NodeSubject(Labelled, frozen=True, kw_only=True):
    """A node as the subject of a review, and of its Events."""

    kind: ClassVar[str] = "Node"

    @classmethod
    def named(cls, name: str, uid: str) -> Self:
        return cls(name=name, uid=uid, labels=Labels(), owner=None, ignored=())


class PoolSubject(NodeSubject, frozen=True, kw_only=True):
    kind: ClassVar[str] = "NodePool"


def metadata_fields(meta: Meta) -> dict[str, Any]:
    owner = meta.controller
    return {
        "name": meta.name,
        "namespace": intern(meta.namespace),
        "uid": meta.uid,
        "labels": shared_labels(meta.labels),
        "owner": owner and shared_owner(owner),
        "ignored": tuple(meta.annotations.get(IGNORE, "").replace(",", " ").split()),
    }


def shared_owner(owner: Owner) -> Owner:
    return shared(owner, lambda new: replace(new, api_version=intern(new.api_version), kind=intern(new.kind)))
