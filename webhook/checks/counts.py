"""What the checks of a forecast count share."""

from collections.abc import Iterator

from msgspec.structs import replace

from webhook.checks.change import Change
from webhook.checks.facts import Target
from webhook.checks.finding import Finding, Hold
from webhook.forecast.causes import ROOM, Stage


def ceiling_findings(target: Target, stage: Stage, verb: str) -> Iterator[Finding]:
    """Yields a finding for each ceiling of one stage. Which of them says "only" is decided after the verdicts."""
    forecast, wanted = target.forecast, target.workload.replicas
    for ceiling in forecast.ceilings:
        if ceiling.stage is stage:
            missing = wanted - ceiling.count
            finding = Finding(
                outcome=f"only {ceiling.count} of {wanted} replicas can be {verb}",
                further_outcome=f"a further limit stops {missing} of {wanted} replicas",
                cause=ceiling.cause,
                topic=ceiling.topic,
                magnitude=missing,
            )
            if forecast.keeps_old_pods:
                finding = replace(finding, outcome="the new template cannot roll out", further_outcome="")
            yield finding


def held_for_release(finding: Finding, change: Change, target: Target) -> Finding:
    """Returns the finding, held if the rest of a release may bring what is missing or make room."""
    if not change.writer.is_release_tool:
        return finding
    may_make_room = finding.cause.basis & ROOM and (
        target.record is not change.new
        or (change.stored and not change.through_scale and target.fits_without_siblings)
    )
    return (
        replace(finding, hold=Hold.FOR_RELEASE_TOOLS)
        if finding.cause.missing_dependency or may_make_room
        else finding
    )
