"""What every kind of workload has, with or without a replica count."""

from typing import Any, ClassVar, Self

from webhook.model.autoscalers import ScaleTarget
from webhook.model.labelled import Labelled, metadata_fields
from webhook.model.provenance import release_of
from webhook.model.sharing import Labels, intern
from webhook.model.template import Template
from webhook.model.wire import Meta, Owner


class PodOwner(Labelled, frozen=True, kw_only=True):
    api_version: ClassVar[str] = "apps/v1"
    plural: ClassVar[str]
    short_name: ClassVar[str]
    # Its earlier templates are kept in ControllerRevisions.
    has_controller_revisions: ClassVar[bool] = False
    # Each of its pods belongs to one node, and goes when that node does.
    runs_on_each_node: ClassVar[bool] = False
    # Its pods end by themselves.
    runs_to_completion: ClassVar[bool] = False

    deleting: bool
    # The Helm release or the application that a release tool has stamped on it.
    release: str

    @property
    def pod_labels(self) -> Labels:
        """Returns the labels in its pod template."""
        raise NotImplementedError

    @property
    def scale_target(self) -> ScaleTarget:
        """Returns what an HPA would have to name to scale it."""
        return ScaleTarget.of(self.api_version, self.kind, self.name)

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
    def retries_left(self) -> int | None:
        """Returns how many more pods it may lose before it gives up; None if it never does."""
        return None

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
