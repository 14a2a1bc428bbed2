"""A workload with its revisions and their pods."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Protocol

import msgspec

from webhook.model.pod import Pod
from webhook.model.selector import Selector
from webhook.model.template import Template

if TYPE_CHECKING:
    from webhook.model.workloads.replica_set import ReplicaSet
    from webhook.model.workloads.scalable import Workload

REVISION_LABEL = "controller-revision-hash"
# Stands for the hash of a revision that the controller has yet to create.
NEXT_REVISION = "(next)"


class Revision(msgspec.Struct, frozen=True, eq=False):
    # None for an idle ReplicaSet and a StatefulSet's earlier revisions, whose templates we do not hold.
    template: Template | None
    pods: list[Pod]
    replica_set: "ReplicaSet | None" = None


class WorkloadState(msgspec.Struct, frozen=True):
    """A workload, with its active pods by revision."""

    workload: "Workload"
    current: Revision
    # Oldest first.
    old: list[Revision]
    # Of the next pod.
    labels: dict[str, str]

    @property
    def revisions(self) -> list[Revision]:
        return [*self.old, self.current]

    @property
    def old_pods(self) -> list[Pod]:
        return [pod for revision in self.old for pod in revision.pods]

    @property
    def pods(self) -> list[Pod]:
        return self.old_pods + self.current.pods

    def creator_of(self, revision: Revision) -> "Workload | None":
        """Returns the object that creates a revision's pods, and on which a refusal is reported."""
        return revision.replica_set if self.workload.has_replica_sets else self.workload


class Dependents(Protocol):
    """The part of a cluster in which a workload finds what it owns, or will adopt."""

    def pods_of(self, uid: str) -> Collection[Pod]: ...

    def revisions(self, uid: str) -> "list[ReplicaSet]": ...

    def orphan_pods(self, namespace: str, selector: Selector) -> list[Pod]: ...

    def orphan_replica_sets(self, namespace: str, selector: Selector) -> "list[ReplicaSet]": ...
