"""Decoding the API's JSON into only the fields that we read."""

import re
from datetime import datetime
from functools import cache, lru_cache
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

import msgspec
from msgspec.structs import replace

from webhook.model.quantity import Amount, parse_amount

T = TypeVar("T")
Json = bytes | msgspec.Raw
NAMESPACE_NAME = re.compile(r"[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?")


class Wire(msgspec.Struct, frozen=True, gc=False, rename="camel", omit_defaults=True):
    """Part of an API object, named as the API names it. Nothing here can form a reference cycle."""


class Present(Wire, frozen=True):
    """A field of which only the presence matters."""


class Owner(Wire, frozen=True, gc=True, weakref=True):
    api_version: str
    kind: str
    name: str
    uid: str
    controller: bool = False

    @property
    def group(self) -> str:
        return self.api_version.rpartition("/")[0]


class Identity(Wire, frozen=True):
    name: str = ""
    namespace: str = ""
    uid: str = ""
    resource_version: str = ""


class BaseMeta(Identity, frozen=True):
    generation: int = 0
    labels: dict[str, str] = {}
    owner_references: tuple[Owner, ...] = ()
    creation_timestamp: datetime | None = None
    deletion_timestamp: datetime | None = None

    @property
    def controller(self) -> Owner | None:
        for owner in self.owner_references:
            if owner.controller:
                return owner
        return None


class Meta(BaseMeta, frozen=True):
    annotations: dict[str, str] = {}


class ManagedFields(Wire, frozen=True):
    manager: str = ""
    operation: str = ""
    subresource: str = ""
    time: datetime | None = None
    fields_v1: msgspec.Raw = msgspec.Raw(b"{}")


class ManagedMeta(Meta, frozen=True):
    managed_fields: tuple[ManagedFields, ...] = ()

    @property
    def changed(self) -> float:
        """Returns when anything but the status was last written, to the second."""
        writes = (entry.time for entry in self.managed_fields if entry.subresource != "status")
        return max(map(seconds, (self.creation_timestamp, *writes)))


class Condition(Wire, frozen=True):
    type: str
    status: str = ""
    reason: str = ""
    message: str = ""
    last_transition_time: datetime | None = None
    last_update_time: datetime | None = None


class Record(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    """What we keep of one API object."""

    kind: ClassVar[str]
    name: str
    namespace: str = ""
    # Kept only for kinds that own pods or get Events.
    uid: str = ""

    @classmethod
    def decode(cls, data: Json) -> Self:
        """Kinds of which only the existence matters use this as it is."""
        meta = decode(data, Named).metadata
        return cls(name=meta.name, namespace=meta.namespace)

    @classmethod
    def decode_for_index(cls, data: Json) -> Self:
        """May leave unread what the index would not keep."""
        return cls.decode(data)

    @property
    def reference(self) -> "Reference":
        return Reference(type(self), self.namespace, self.name)

    def as_written(self, old: Self | None) -> Self:
        """Returns it as it would be stored over `old`, before any controller has seen the write."""
        return self if old is None else replace(self, uid=old.uid)


class Reference(NamedTuple):
    """Names one object."""

    kind: type[Record]
    namespace: str
    name: str


class Named(Wire, frozen=True):
    metadata: Identity = Identity()


def condition(conditions: tuple[Condition, ...] | None, name: str) -> Condition:
    """Returns the condition of that type, or one with an empty status."""
    for found in conditions or ():
        if found.type == name:
            return found
    return _ABSENT


@lru_cache(maxsize=256)
def seconds(moment: datetime | None) -> float:
    """Returns the Unix time. A workload's pods arrive together and mostly agree on it, so they share one number."""
    return moment.timestamp() if moment else 0.0


def decode(data: Json, into: type[T]) -> T:
    """Raises ValueError, naming the field, for JSON of another shape."""
    decoded: T = _decoder(into).decode(data)  # type: ignore[arg-type]
    return decoded


_ABSENT = Condition(type="")


@lru_cache(maxsize=4096, typed=True)
def _amount(_: type, value: object) -> Amount:
    return parse_amount(str(value).strip())


@cache
def _decoder(into: type) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(into, dec_hook=_amount)


class _Conditions(Wire, frozen=True):
    conditions: tuple[Condition, ...] = ()


class WithConditions(Wire, frozen=True):
    metadata: Meta
    status: _Conditions = _Conditions()
