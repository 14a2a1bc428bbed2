"""Pods that leave a node cannot come back."""

from collections.abc import Iterator

from msgspec.structs import replace

from webhook.checks.base.check import CREATION, PLACEMENT, CheckDoc, Harm, ScenarioCheck
from webhook.checks.base.finding import Audience, Finding, Impact
from webhook.forecast.drain.forecast import ScenarioForecast, Stranded
from webhook.forecast.drain.scenario import Action
from webhook.model.node import ZONE_LABEL
from webhook.model.workloads.owner import PodOwner

_DOC = CheckDoc(
    "Pods that leave a node cannot come back",
    "After a drain, an upgrade or an outage, a workload has fewer ready pods than before. Its replacements are "
    "refused, find no node or are preempted, or nothing creates them. `whatif` and a cordon report it. Where a "
    "node autoscaler runs, pods that a pool can still add a node for are said to wait for it instead.",
    "Add nodes, or fix the quota, rule or missing object that it names.",
)


def _run(forecast: ScenarioForecast) -> Iterator[Harm]:
    for stranded in forecast.stranded:
        replacement, cause = stranded.replacement, stranded.cause
        count, after = (
            f"only {stranded.ready} of {stranded.wanted} replicas",
            f"after {forecast.scenario.title}",
        )
        outcome, hedged = (f"{count} {verb} run for {replacement.title} {after}" for verb in ("will", "may"))
        if replacement.owner is None:
            outcome = hedged = f"{replacement.title} will be gone {after}"
        if stranded.preempted_for:
            cause = replace(cause, fact=f"its pod is preempted, and {cause.fact}")
        impact, is_outage = _impact(stranded), forecast.scenario.action is Action.OUTAGE
        if impact is Impact.MAJORITY_LOST and stranded.wanted > 2 and is_outage:
            cause = replace(cause, remedy=f"spread its pods so that most survive this, or {cause.remedy}")
        elif (
            is_outage and ZONE_LABEL in replacement.subject.fixed_labels and cause.remedy == "add such a node"
        ):
            cause = replace(cause, remedy=f"{cause.remedy}, or allow the pod more zones")
        # kubectl itself names the pods without a controller.
        audience = Audience.EVERYONE if replacement.owner else Audience.AUDITOR
        yield Harm(
            replacement.workload,
            Finding(
                outcome=outcome,
                cause=cause,
                magnitude=stranded.lost,
                impact=impact,
                nodes=forecast.nodes_of[replacement.uid],
                audience=audience,
            ),
            replacement.uid,
            hedged=hedged,
        )


def _impact(stranded: Stranded) -> Impact:
    if stranded.ready <= 0:
        return Impact.DOWN
    had_majority = 2 * (stranded.ready + stranded.lost) > stranded.wanted
    loses_it = (
        stranded.replacement.ordinal is not None and had_majority and 2 * stranded.ready <= stranded.wanted
    )
    return Impact.MAJORITY_LOST if loses_it else Impact.REDUCED


CHECKS = [
    ScenarioCheck(id="pods-stranded", doc=_DOC, applies_to=PodOwner, reads=(*CREATION, *PLACEMENT), run=_run)
]
