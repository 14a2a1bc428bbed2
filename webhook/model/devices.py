"""The record of a DeviceClass, which can supply an extended resource that no node lists."""

from typing import ClassVar, Self

from webhook.model.wire import Identity, Json, Record, Wire, decode

# Followed by the name of a class, this is an extended resource too.
IMPLICIT_PREFIX = "deviceclass.resource.kubernetes.io/"


class _Spec(Wire, frozen=True):
    extended_resource_name: str = ""


class _DeviceClass(Wire, frozen=True):
    metadata: Identity
    spec: _Spec = _Spec()


class DeviceClass(Record, frozen=True, kw_only=True):
    kind: ClassVar[str] = "DeviceClass"
    extended_resource: str

    @classmethod
    def decode(cls, data: Json) -> Self:
        wire = decode(data, _DeviceClass)
        return cls(name=wire.metadata.name, extended_resource=wire.spec.extended_resource_name)
