"""A quota stops an HPA short of its minimum or its maximum."""

from collections.abc import Iterator

from msgspec.structs import replace

from webhook.checks.base.check import ABOUT_PODS, CREATION, LIMITS, CheckDoc, StateCheck
from webhook.checks.base.finding import Finding, Hold
from webhook.checks.base.target import Target
from webhook.forecast.causes import Cause, Stage
from webhook.forecast.creation.quota import cause_among
from webhook.forecast.fixes import Edit, Fix, either
from webhook.forecast.workloads.creation import creation_ceilings
from webhook.forecast.workloads.demand import Demand
from webhook.model.admission_objects import ResourceQuota
from webhook.model.autoscalers import HorizontalPodAutoscaler

_DOC = CheckDoc(
    "A quota stops an HPA short of its range",
    "A ResourceQuota has no room for the HorizontalPodAutoscaler's minimum, or for its maximum. In `audit` and "
    "`check` the maximum is a note. It is not judged for an HPA that has an owner such as KEDA, which may have "
    "defaulted it. `whatif peak` tries the nodes too, and all HPAs together.",
    "Raise the quota to the value that it gives, or lower the HPA's range.",
)


def _run(target: Target) -> Iterator[Finding]:
    autoscaler, cluster = target.autoscaler, target.cluster
    workload = (
        cluster.target_of(autoscaler) if cluster.tightest(ResourceQuota, autoscaler.namespace) else None
    )
    # An HPA leaves a count of zero alone.
    if workload is None or workload.deleting or not workload.replicas:
        return
    state = target.facts.neighbours.state_of(workload)
    demand = Demand.of(state, target.facts.neighbours, target.assumed)
    bounds = zip(autoscaler.range_fields, (autoscaler.minimum, autoscaler.maximum), strict=True)
    for is_maximum, (field, count) in enumerate(list(bounds)[: 1 if autoscaler.owner else 2]):
        if is_maximum:
            usage, ahead = target.facts.neighbours.last_quota_share(workload)
            demand = replace(demand, usage=usage, ahead=ahead)
        grown = replace(workload, replicas=count)
        asked = replace(
            demand, state=replace(state, workload=grown), wanted=count, removed_first=state.old_pods
        )
        ceilings = [ceiling for ceiling in creation_ceilings(asked, cluster) if ceiling.stage is Stage.QUOTA]
        if ceiling := min(ceilings, key=lambda ceiling: ceiling.count, default=None):
            cause = cause_among(ceiling, ceilings)
            is_valid = not is_maximum or ceiling.count >= autoscaler.minimum
            edits = (Edit.of(autoscaler, **{field: ceiling.count}),) * is_valid
            lower = [Fix(f"lower {field} to {ceiling.count}", edits)] if ceiling.count else []
            yield Finding(
                outcome=f"{autoscaler} can reach only {ceiling.count} of its {field} of {count}",
                cause=Cause.of(cause.fact, either(*cause.fixes, *lower), cause.basis),
                topic=field,
                magnitude=count - ceiling.count,
                note=bool(is_maximum),
                forecast_for=grown,
            )
            return


def _on_write(finding: Finding, *_: object) -> Finding:
    """Returns the finding as a warning. A release may go on to shrink the pods, or its other workloads."""
    return replace(finding, note=False, hold=Hold.FOR_RELEASE_TOOLS)


CHECKS = [
    StateCheck(
        id="hpa-unreachable",
        doc=_DOC,
        applies_to=HorizontalPodAutoscaler,
        reads=(*CREATION, HorizontalPodAutoscaler),
        run=_run,
        caused_by=(*ABOUT_PODS, *LIMITS),
        on_write=_on_write,
    )
]
