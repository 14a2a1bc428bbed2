"""A write, as the checks see it."""

import re

import msgspec

from webhook.model.labelled import Labelled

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
        """Not only service accounts: GKE runs the HPA controller as a system user. k3s gives a person one."""
        return self.user.startswith("system:") and self.user != "system:admin"


class Change(msgspec.Struct, frozen=True, kw_only=True):
    # None for a creation.
    old: Labelled | None
    new: Labelled
    writer: Writer = Writer()
    through_scale: bool = False
    # Not a write: asks for all that stands on `new`, whichever write caused it.
    standing: bool = False
    # Asked by someone who wants to know of all that is wrong, even what a write would not be warned of.
    audited: bool = False
    # It lays a file over the object, so its author may not have seen the count that it replaces.
    applied: bool = False
    # Whether the writer's manifest has `replicas`; None if nothing tells.
    count_stated: bool | None = None
    # Another field manager that set the count which this write replaces.
    count_set_by: str = ""
