"""A write, as the checks see it."""

import re

import msgspec

from webhook.model.labelled import Labelled
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import Workload

# By name, since people keep their own accounts in kube-system too.
_CONTROLLER = re.compile(
    r"system:kube-controller-manager"
    r"|system:serviceaccount:kube-system:([a-z-]+-controller|horizontal-pod-autoscaler|generic-garbage-collector)"
)


class Writer(msgspec.Struct, frozen=True):
    user: str = ""
    # The client's own claim about what it is.
    manager: str = ""
    groups: tuple[str, ...] = ()
    # It writes a release one object at a time, so more of its writes are about to follow.
    is_release_tool: bool = False

    @property
    def is_kubernetes(self) -> bool:
        return _CONTROLLER.fullmatch(self.user) is not None

    @property
    def is_machine(self) -> bool:
        """Returns whether the writer is a program.

        GKE runs the HPA controller as a system user, and k3s gives a person one.
        """
        return self.user.startswith("system:") and self.user != "system:admin"


class Change(msgspec.Struct, frozen=True, kw_only=True):
    # None for a creation.
    old: Labelled | None
    new: Labelled
    writer: Writer = Writer()
    through_scale: bool = False
    # It lays a file over the object, so its author may not have seen the count that it replaces.
    applied: bool = False
    # Whether the writer's manifest has `replicas`; None if nothing tells.
    count_stated: bool | None = None
    # Another field manager that set the count which this write replaces.
    count_set_by: str = ""

    @property
    def stored(self) -> Workload | None:
        """Returns the workload that the write replaces."""
        return self.old if isinstance(self.old, Workload) else None

    @property
    def added(self) -> int:
        """Returns the replicas that it adds to an existing workload; negative for a scale-down."""
        new, old = self.new, self.stored
        return new.replicas - old.replicas if old and isinstance(new, Workload) and is_judged(new) else 0

    @property
    def new_template(self) -> bool:
        new, old = self.new, self.stored
        return old is not None and isinstance(new, Workload) and not old.has_template(new.template)


def is_judged(record: Labelled) -> bool:
    """Returns False for a workload that is being deleted, or that is judged with its Deployment."""
    return not (isinstance(record, PodOwner) and (record.deleting or record.revision_of))
