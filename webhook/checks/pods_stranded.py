"""Pods that leave a node cannot come back."""

from collections.abc import Iterator

from msgspec.structs import replace

from webhook.checks.certainty import doubt_about_workload
from webhook.checks.check import CREATION, PLACEMENT, CheckDoc, ScenarioCheck
from webhook.checks.finding import Audience, Finding
from webhook.forecast.drain.forecast import ScenarioForecast
from webhook.model.labelled import Labelled
from webhook.model.workloads.owner import PodOwner

_DOC = CheckDoc(
    "Pods that leave a node cannot come back",
    "After a drain, an upgrade or an outage, a workload has fewer ready pods than before. Its replacements are "
    "refused, find no node or are preempted, or nothing creates them. `whatif` and a cordon report it. Where a "
    "node autoscaler runs, pods that a new node would take are said to wait for it instead.",
    "Add nodes, or fix the quota, rule or missing object that it names.",
)


def _run(forecast: ScenarioForecast) -> Iterator[tuple[Labelled, Finding]]:
    for stranded in forecast.stranded:
        replacement, cause = stranded.replacement, stranded.cause
        doubt, after = doubt_about_workload(forecast, replacement.uid), f"after {forecast.scenario.title}"
        count, verb = f"only {stranded.ready} of {stranded.wanted} replicas", "may" if doubt else "will"
        outcome = f"{count} {verb} run for {replacement.title} {after}"
        if replacement.owner is None:
            outcome = f"{replacement.title} will be gone {after}"
        if stranded.preempted_for:
            cause = replace(cause, fact=f"its pod is preempted, and {cause.fact}")
        # kubectl itself names the pods without a controller.
        audience = Audience.EVERYONE if replacement.owner else Audience.AUDITOR
        yield (
            replacement.workload,
            Finding(outcome=outcome, cause=cause, magnitude=stranded.lost, audience=audience, doubt=doubt),
        )


CHECKS = [
    ScenarioCheck(id="pods-stranded", doc=_DOC, applies_to=PodOwner, reads=(*CREATION, *PLACEMENT), run=_run),
]
