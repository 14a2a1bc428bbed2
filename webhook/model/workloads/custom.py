"""Custom kinds that are laid out like a ReplicaSet. They are read from manifests, and never from a cluster."""

from typing import ClassVar, Self

from webhook.model.wire import Json, decode
from webhook.model.workloads.scalable import WireWorkload, Workload, workload_fields


class CustomWorkload(Workload, frozen=True, kw_only=True):
    """Its own rollouts are not modelled, so it is judged as if it were new."""

    is_custom: ClassVar[bool] = True

    @classmethod
    def decode(cls, data: Json) -> Self:
        return cls(**workload_fields(decode(data, WireWorkload)))


class CloneSet(CustomWorkload, frozen=True, kw_only=True):
    kind: ClassVar[str] = "CloneSet"
    api_version: ClassVar[str] = "apps.kruise.io/v1alpha1"


CUSTOM_WORKLOADS: tuple[type[CustomWorkload], ...] = (CloneSet,)
