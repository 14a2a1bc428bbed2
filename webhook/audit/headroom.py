"""How many replicas each workload could run, if it alone grew."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from webhook.audit.current import skipped_in
from webhook.audit.results import Skipped
from webhook.audit.snapshot import Snapshot
from webhook.checks.facts import Facts, Target
from webhook.checks.omissions import omissions_in
from webhook.checks.registry import explaining, reading_any
from webhook.checks.running import Run
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import Unreadable
from webhook.forecast.causes import Basis, Ceiling, Stage
from webhook.forecast.workload import capacity_for
from webhook.model.admission_objects import ResourceQuota
from webhook.model.limits import require_within_limits
from webhook.model.node import Node
from webhook.model.pod_status import Reason
from webhook.model.workloads.scalable import Workload
from webhook.policy.pipeline import Findings
from webhook.policy.schema import Policy
from webhook.policy.scope import scope_in

# The largest count that the API takes.
_UNBOUNDED = 2**31 - 1
_REASONS = {
    Stage.REJECTED: Reason.PODS_REJECTED,
    Stage.QUOTA: Reason.QUOTA_EXCEEDED,
    Stage.PLACEMENT: Reason.UNSCHEDULABLE,
}


class Headroom(NamedTuple):
    workload: Workload
    # None if nothing known limits it.
    ceiling: Ceiling | None
    # Its HPA's maximum.
    maximum: int | None

    @property
    def capacity(self) -> int | None:
        return self.ceiling.count if self.ceiling else None

    @property
    def limited_by(self) -> str | None:
        if self.ceiling is None:
            return None
        cause = self.ceiling.cause
        preempts = "even after preempting pods of lower priority, " * (Basis.PREEMPTION in cause.basis)
        return f"{preempts}{cause.fact} [{explaining(_REASONS[self.ceiling.stage])}]"


def headroom_of(
    workloads: Sequence[Workload],
    snapshot: Snapshot,
    policy: Policy,
    now: float,
    on_done: Callable[[], object],
) -> tuple[list[Headroom], list[Skipped]]:
    """Returns each workload's headroom, and what was left out of it."""
    run, rows = Run(), []
    left_out = Findings([], run.failures, [])
    for workload in workloads:
        cluster, grown, ceiling = Overlay(snapshot.cluster), replace(workload, replicas=_UNBOUNDED), None
        cluster.put(grown)
        assumed = scope_in(cluster, policy, workload).assumptions(knows_nodes=snapshot.knows_nodes)
        target, autoscaler = Target(grown, Facts(cluster, now, [grown]), assumed), None
        with run.guarding(reading_any(ResourceQuota, Node), workload):
            require_within_limits(workload)
            forecast = capacity_for(replace(target.demand, removed_first=target.state.old_pods), cluster)
            ceiling = next((ceiling for ceiling in forecast.ceilings if ceiling.stage in _REASONS), None)
            left_out.omissions.extend((workload, omission) for omission in omissions_in(target))
            if forecast.unreadable:
                raise forecast.unreadable
        with suppress(Unreadable):
            autoscaler = cluster.autoscaler_of(workload)
        rows.append(Headroom(workload, ceiling, autoscaler.maximum if autoscaler else None))
        on_done()
    return rows, [*snapshot.skipped, *skipped_in(left_out)]
