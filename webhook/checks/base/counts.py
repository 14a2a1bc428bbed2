"""What the checks of a forecast count share."""

from collections.abc import Iterator

from msgspec.structs import replace

from webhook.checks.base.change import Change
from webhook.checks.base.check import LIMITS
from webhook.checks.base.finding import Finding, Hold
from webhook.checks.base.target import Target
from webhook.forecast.causes import ROOM, Basis, Ceiling, Stage
from webhook.model.node import Node
from webhook.model.workloads.unscaled import UnscaledWorkload


def ceiling_findings(target: Target, stage: Stage, verb: str) -> Iterator[Finding]:
    """Yields a finding for each ceiling of one stage. Which of them says "only" is decided after the verdicts."""
    forecast, wanted = target.forecast, target.workload.replicas
    for ceiling in forecast.ceilings:
        if ceiling.stage is stage:
            missing = wanted - ceiling.count
            outcome, further = _outcomes(ceiling, target, verb)
            finding = Finding(
                outcome=outcome,
                further_outcome=further,
                cause=ceiling.cause,
                topic=ceiling.topic,
                magnitude=missing,
            )
            if forecast.keeps_old_pods:
                finding = replace(finding, outcome="the new template cannot roll out", further_outcome="")
            yield finding


def _outcomes(ceiling: Ceiling, target: Target, verb: str) -> tuple[str, str]:
    """Returns the outcome, and what it becomes beside a lower count."""
    workload, count = target.workload, ceiling.count
    can = "may" if ceiling.stage is Stage.REJECTED and Basis.CHOICE in ceiling.cause.basis else "can"
    if workload.runs_to_completion or (workload.runs_on_each_node and Node in target.cluster.partial):
        return f"no {'more pods' if count else 'pod'} {can} be {verb}", ""
    of_all = f"of {workload.replicas} {'pods' if workload.runs_on_each_node else 'replicas'}"
    return (
        f"only {count} {of_all} {can} be {verb}",
        f"a further limit stops {workload.replicas - count} {of_all}",
    )


def held_for_release(finding: Finding, change: Change, target: Target) -> Finding:
    """Returns the finding, held if the rest of a release may bring what is missing or make room."""
    if not change.writer.is_release_tool:
        return finding
    may_make_room = finding.cause.basis & ROOM and (
        target.record is not change.new
        # Helm writes a DaemonSet before the Deployments that may make room for it.
        or (isinstance(change.old, UnscaledWorkload) and bool(change.old.release))
        or (change.stored and not change.through_scale and target.fits_without_siblings)
    )
    return (
        replace(finding, hold=Hold.FOR_RELEASE_TOOLS)
        if finding.cause.missing_dependency or may_make_room or isinstance(change.new, LIMITS)
        else finding
    )
