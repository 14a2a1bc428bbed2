"""A write, as the checks see it."""

import msgspec

from webhook.model.labelled import Labelled


class Writer(msgspec.Struct, frozen=True):
    user: str = ""
    # The client's own claim about what it is.
    manager: str = ""
    groups: tuple[str, ...] = ()

    @property
    def is_kubernetes(self) -> bool:
        return (
            self.user.startswith("system:serviceaccount:kube-system:")
            or self.user == "system:kube-controller-manager"
        )

    @property
    def is_service_account(self) -> bool:
        return self.user.startswith("system:serviceaccount:")

    @property
    def is_machine(self) -> bool:
        return self.is_service_account or self.is_kubernetes


class Change(msgspec.Struct, frozen=True, kw_only=True):
    # None for a creation.
    old: Labelled | None
    new: Labelled
    writer: Writer = Writer()
    through_scale: bool = False
    # Not a write: asks for all that stands on `new`, whichever write caused it.
    standing: bool = False
    # It lays a file over the object, so its author may not have seen the count that it replaces.
    applied: bool = False
    # Whether the writer's manifest has `replicas`; None if nothing tells.
    count_stated: bool | None = None
    # Another field manager that set the count which this write replaces.
    count_set_by: str = ""
