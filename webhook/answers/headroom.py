"""How many replicas each workload could run, if it alone grew."""

from contextlib import suppress

from msgspec.structs import replace

from webhook.answers.results import audited_in, skipped_in
from webhook.checks.base.target import Facts, Target
from webhook.checks.registry import explaining, reading_any
from webhook.cluster.view import Unreadable
from webhook.forecast.causes import Basis, Ceiling, Stage
from webhook.forecast.wording import counted
from webhook.forecast.workloads.forecast import capacity_for
from webhook.model.admission_objects import ResourceQuota
from webhook.model.limits import require_within_limits
from webhook.model.node import Node
from webhook.model.pod_status import Reason
from webhook.model.workloads.scalable import Workload
from webhook.pipeline.answer import Findings
from webhook.pipeline.omissions import omissions_in
from webhook.pipeline.report import Headroom, Report, Skipped, Subject, Table
from webhook.pipeline.running import Run
from webhook.policy.schema import Policy
from webhook.policy.scope import scope_in
from webhook.snapshot.reading import NotThere, SnapshotReader
from webhook.snapshot.source import Source

# The largest count that the API takes.
_UNBOUNDED = 2**31 - 1
_REASONS = {
    Stage.REJECTED: Reason.PODS_REJECTED,
    Stage.QUOTA: Reason.QUOTA_EXCEEDED,
    Stage.PLACEMENT: Reason.UNSCHEDULABLE,
}
_HEADINGS = ("Namespace", "Workload", "Replicas", "HPA max", "Capacity", "Limited by")


async def headroom(
    source: Source, namespace: str | None, named: tuple[str, str] | None, policy: Policy
) -> Report:
    """Returns the answer for one namespace or with None for all, or only for the kind and name that are `named`."""
    reader = SnapshotReader(source)
    snapshot = await reader.read_namespace(namespace)
    await reader.read_neighbours()
    records = audited_in(snapshot.cluster, snapshot.namespaces)
    workloads = sorted(
        (r for r in records if isinstance(r, Workload) and named in (None, (r.kind.lower(), r.name))),
        key=lambda workload: (workload.namespace, workload.name, workload.kind),
    )
    if named and not workloads:
        raise NotThere(f'there is no {named[0]} "{named[1]}" with a count of its own in {namespace}')
    run, rows, now = Run(), [], source.now()
    left_out, today = Findings([], run.failures, []), Facts(snapshot.cluster, now)
    async for workload in source.tracked(workloads):
        facts = today.with_workload(grown := replace(workload, replicas=_UNBOUNDED), grows_last=True)
        cluster, ceiling = facts.cluster, None
        assumed = scope_in(cluster, policy, workload).assumptions(now, knows_nodes=snapshot.knows_nodes)
        target, autoscaler = Target(grown, facts, assumed), None
        with run.guarding(reading_any(ResourceQuota, Node), workload):
            require_within_limits(workload)
            forecast = capacity_for(replace(target.demand, removed_first=target.state.old_pods), cluster)
            ceiling = next((ceiling for ceiling in forecast.ceilings if ceiling.stage in _REASONS), None)
            left_out.omissions.extend((workload, omission) for omission in omissions_in(target))
            if forecast.unreadable:
                raise forecast.unreadable
        with suppress(Unreadable):
            autoscaler = cluster.autoscaler_of(workload)
        limit = (ceiling.count, _limited_by(ceiling)) if ceiling else (None, None)
        rows.append(Headroom(workload, autoscaler.maximum if autoscaler else None, *limit))
    return _report(rows, [*snapshot.skipped, *skipped_in(left_out)])


def _limited_by(ceiling: Ceiling) -> str:
    preempts = "even after preempting pods of lower priority, " * (Basis.PREEMPTION in ceiling.cause.basis)
    return f"{preempts}{ceiling.cause.fact} [{explaining(_REASONS[ceiling.stage])}]"


def _report(rows: list[Headroom], skipped: list[Skipped]) -> Report:
    def least_room_first(row: Headroom) -> tuple[bool, int]:
        return row.capacity is None, (row.capacity or 0) - row.workload.replicas

    cells = [
        (
            row.workload.namespace,
            str(Subject(row.workload)),
            *(
                "-" if count is None else str(count)
                for count in (row.workload.replicas, row.maximum, row.capacity)
            ),
            row.limited_by or "nothing known",
        )
        for row in sorted(rows, key=least_room_first)
    ]
    lead = f"The most replicas that could run, for {counted(len(rows), 'workload')}."
    notes = [
        "Each capacity is for that workload growing alone. For all the HPAs together, see `whatif peak`."
    ]
    return Report(
        workloads=rows,
        skipped=skipped,
        lead=[lead],
        tables=[Table("", _HEADINGS, cells)],
        notes=notes if len(rows) > 1 else [],
    )
