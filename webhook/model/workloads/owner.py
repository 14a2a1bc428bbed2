"""What every kind of workload has, with or without a replica count."""

import math
from typing import Any, ClassVar, NamedTuple, Self

from webhook.model.autoscalers import ScaleTarget
from webhook.model.labelled import Labelled, metadata_fields
from webhook.model.pod import Pod
from webhook.model.provenance import release_of
from webhook.model.sharing import Labels, intern
from webhook.model.template import Template
from webhook.model.wire import Meta, Owner


class Retries(NamedTuple):
    """How many lost pods a controller replaces, and the rule that says so."""

    # Of all its pods, past which it fails and deletes the rest.
    total: float = math.inf
    total_rule: str = ""
    # Of one pod and its successors, past which it goes on without them.
    each: float = math.inf
    each_rule: str = ""


class PodOwner(Labelled, frozen=True, kw_only=True):
    api_version: ClassVar[str] = "apps/v1"
    plural: ClassVar[str]
    short_name: ClassVar[str]
    # It comes from a CRD, so a cluster may lack it, and a user may have no right to read it.
    is_custom: ClassVar[bool] = False
    # Its earlier templates are kept in ControllerRevisions.
    has_controller_revisions: ClassVar[bool] = False
    # Each of its pods belongs to one node, and goes when that node does.
    runs_on_each_node: ClassVar[bool] = False
    # Its pods end by themselves.
    runs_to_completion: ClassVar[bool] = False

    deleting: bool
    # The Helm release or the application that a release tool has stamped on it.
    release: str
    # See fields.py.
    unmodelled: tuple[str, ...] = ()

    @property
    def pod_labels(self) -> Labels:
        """Returns the labels in its pod template."""
        raise NotImplementedError

    @property
    def scale_target(self) -> ScaleTarget:
        """Returns what an HPA would have to name to scale it."""
        return ScaleTarget.of(self.api_version, self.kind, self.name)

    @property
    def lacks_template(self) -> bool:
        """Returns whether it takes its template from another object, in which case the index leaves it out."""
        return False

    @property
    def rolling(self) -> bool:
        """Returns whether its controller is replacing pods in place, which their number does not show."""
        return False

    @property
    def revision_of(self) -> Owner | None:
        """Returns the workload of which it is one revision, and with which it is judged."""
        return None

    @property
    def waits_for_termination(self) -> bool:
        """Returns whether it replaces a pod only once that has gone, and not as soon as it is terminating."""
        return False

    @property
    def keeps_replaced_pods(self) -> bool:
        """Returns whether a pod that has stopped stays in the API until its successor has been created."""
        return False

    def retries_after(self, pod: Pod) -> list[Retries]:
        """Returns what an eviction of the pod may count against, the likeliest first."""
        return [Retries()]

    def restores_old_template(self, ordinal: int, minor_version: int | None) -> bool:
        """Returns whether a lost pod of an earlier template comes back as it was, and not on the new one."""
        return False

    def has_template(self, template: Template) -> bool:
        raise NotImplementedError

    def stripped(self) -> Self:
        """Returns the part of it that the index keeps."""
        return self


def owner_fields(meta: Meta) -> dict[str, Any]:
    """Returns the values for the fields of a PodOwner."""
    return metadata_fields(meta) | {
        "deleting": meta.deletion_timestamp is not None,
        "release": intern(release_of(meta)),
    }
