"""The interface of a workload that has no replica count. Only disruption budgets are judged against one."""

from typing import Any, ClassVar

from webhook.model.sharing import Labels, shared_labels
from webhook.model.wire import BaseMeta, Meta, Wire
from webhook.model.workloads.owner import PodOwner, owner_fields


class TemplateLabels(Wire, frozen=True):
    metadata: BaseMeta = BaseMeta()


class UnscaledWorkload(PodOwner, frozen=True, kw_only=True):
    # It has no pods of its own, but makes workloads that have.
    runs_later: ClassVar[bool] = False

    pod_labels: Labels
    # How many pods it runs at once, now or on its next run. None for one on each node, until it is placed.
    concurrent_pods: int | None

    @property
    def removes_itself(self) -> bool:
        """Returns whether it will be deleted soon after it ends."""
        return False


def unscaled_fields(meta: Meta, template: TemplateLabels) -> dict[str, Any]:
    """Returns the values for the fields that every UnscaledWorkload reads in the same way."""
    return owner_fields(meta) | {"pod_labels": shared_labels(template.metadata.labels)}
