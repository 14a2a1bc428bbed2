"""A ReplicaSet, on its own or as one revision of a Deployment."""

from typing import ClassVar, Self

import msgspec
from msgspec.structs import replace

from webhook.model.fields import unmodelled_fields
from webhook.model.podspec import PodSpec
from webhook.model.selector import Selector
from webhook.model.sharing import shared_labels
from webhook.model.template import Template, digest_of
from webhook.model.wire import Json, Owner, decode
from webhook.model.workloads.scalable import WireWorkload, Workload, workload_fields

_NO_LABELS, _NO_SPEC, _NO_SELECTOR = shared_labels({}), PodSpec(), Selector()


class ReplicaSet(Workload, frozen=True, kw_only=True):
    kind: ClassVar[str] = "ReplicaSet"
    plural: ClassVar[str] = "replicasets"
    short_name: ClassVar[str] = "rs"
    reports_refusals: ClassVar[bool] = True

    revision: int | None
    # The Deployment's replicas, and those plus its surge, when it last resized this set.
    sized_for: int | None
    sized_for_max: int | None
    # The index sets it while it holds the custom workload that owns this set.
    has_known_owner: bool = False

    @classmethod
    def decode(cls, data: Json) -> Self:
        return cls._from(data, decode(data, WireWorkload))

    @classmethod
    def decode_for_index(cls, data: Json) -> Self:
        """Reading templates is most of the cost of reading a cluster, and an idle set keeps only a digest."""
        wire = decode(data, WireWorkload)
        if not wire.spec.replicas:
            template = wire.spec.template
            digest = digest_of(template.metadata, msgspec.json.decode(template.spec))
            if (bare := cls._from(data, wire, _blank(digest))).is_idle:
                return bare
        return cls._from(data, wire)

    @classmethod
    def _from(cls, data: Json, wire: WireWorkload, template: Template | None = None) -> Self:
        def stamp(name: str, prefix: str = "deployment.kubernetes.io") -> int | None:
            text = wire.metadata.annotations.get(f"{prefix}/{name}", "")
            return int(text) if text.isdecimal() and len(text) < 20 else None

        return cls(
            **workload_fields(wire, template),
            unmodelled=unmodelled_fields(data, "ReplicaSetSpec"),
            revision=stamp("revision") or stamp("revision", "rollout.argoproj.io"),
            sized_for=stamp("desired-replicas"),
            sized_for_max=stamp("max-replicas"),
        )

    @property
    def revision_of(self) -> Owner | None:
        owner = self.owner
        is_revision = self.has_known_owner or (owner and owner.kind == "Deployment" and owner.group == "apps")
        return owner if is_revision else None

    @property
    def is_idle(self) -> bool:
        """Returns whether it is an old revision without replicas, as most of a cluster's ReplicaSets are.

        One that went to zero with its Deployment is not: under a pause, the next scale brings that one back.
        """
        return not self.replicas and self.sized_for != 0 and self.observed and self.revision_of is not None

    def stripped(self) -> Self:
        """Returns the part that the index keeps. An idle one has no version, so it is read again when scaled."""
        if self.has_known_owner:
            return self  # It stands on its own again if that owner leaves the index.
        if not self.is_idle:
            return replace(self, selector=_NO_SELECTOR) if self.revision_of else self
        template = _blank(self.template.digest)
        return replace(self, version="", labels=_NO_LABELS, selector=_NO_SELECTOR, template=template)


def _blank(digest: bytes) -> Template:
    return Template(_NO_LABELS, _NO_SPEC, digest, b"")
