"""The interface of a workload that has no replica count."""

from typing import Any, ClassVar, Self

from msgspec.structs import replace

from webhook.model.selector import Selector
from webhook.model.sharing import Labels
from webhook.model.template import Template
from webhook.model.wire import Meta, seconds
from webhook.model.workloads.owner import PodOwner, owner_fields
from webhook.model.workloads.scalable import Workload


class UnscaledWorkload(PodOwner, frozen=True, kw_only=True):
    # It has no pods of its own, but makes workloads that have.
    runs_later: ClassVar[bool] = False

    # Its template, with the count that it wants now. Forecasts and diagnoses read this. No index holds it.
    as_workload: Workload
    # How many pods it runs at once, now or on its next run. None for one on each node, until it is placed.
    concurrent_pods: int | None

    @property
    def template(self) -> Template:
        return self.as_workload.template

    @property
    def pod_labels(self) -> Labels:
        return self.template.labels

    @property
    def removes_itself(self) -> bool:
        """Returns whether it will be deleted soon after it ends."""
        return False

    def has_template(self, template: Template) -> bool:
        return self.as_workload.has_template(template)

    def as_written(self, old: Self | None) -> Self:
        return (
            self
            if old is None
            else replace(self, uid=old.uid, as_workload=replace(self.as_workload, uid=old.uid))
        )


def counted_fields(
    meta: Meta, template: Template, selector: Selector, wanted: int, available: int = 0
) -> dict[str, Any]:
    """Returns the values for the fields of the Workload that stands for an UnscaledWorkload."""
    return owner_fields(meta) | {
        "version": meta.resource_version,
        "created": seconds(meta.creation_timestamp),
        "observed": True,
        "replicas": wanted,
        "status_replicas": available,
        "available": available,
        "count_defaulted": False,
        "selector": selector,
        "template": template,
        "failure": "",
        "failing_since": 0,
    }
