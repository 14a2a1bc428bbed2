"""The answers of `whatif`, for people and for programs."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence

from webhook.audit.peak import Peak
from webhook.audit.results import Result
from webhook.audit.whatif import ASSUMPTION, ScenarioResult, WhatIf
from webhook.cli.render.formats import finding_as_json, not_checked_as_json
from webhook.cli.render.pages import Page, Section
from webhook.forecast.drain import aftermath
from webhook.forecast.drain.aftermath import Fullness, Waiting
from webhook.forecast.drain.playthrough import Playthrough
from webhook.forecast.drain.scenario import Action, Outcome
from webhook.forecast.wording import counted, listed
from webhook.model.quantity import format_amount, rounded_up

# The most rows for scenarios in which all is well, and for nodes.
_MOST_SOUND, _MOST_NODES = 20, 20
_MEANINGS = {
    Outcome.OK: "finishes, and every workload gets back the ready pods that it had",
    Outcome.DEGRADES: "finishes, and leaves some workload with fewer ready pods",
    Outcome.BLOCKS: "does not finish",
}
_OUTAGE_MEANINGS = {
    Outcome.OK: "ends with every workload back at the ready pods that it had",
    Outcome.DEGRADES: "leaves some workload with fewer ready pods",
}
_ASSUMED = f"This assumes that {ASSUMPTION}."


def as_json(report: WhatIf) -> str:
    def findings_of(scenario: ScenarioResult) -> list[dict[str, object]]:
        return [finding_as_json(result) | {"scenario": scenario.name} for result in scenario.results]

    scenarios = [
        {
            "name": scenario.name,
            "nodes": scenario.nodes,
            "outcome": str(scenario.outcome),
            "certain": not scenario.doubt,
            "doubt": scenario.doubt,
            "pods": scenario.pods,
            "workloadsInterrupted": scenario.interrupted,
            "podsWaitingForNodes": scenario.waiting.pods if scenario.waiting else 0,
            "requestsWaitingForNodes": _requests(scenario.waiting) if scenario.waiting else {},
            "findings": findings_of(scenario),
        }
        for scenario in report.scenarios
    ]
    findings = [finding for scenario in _worst_first(report) for finding in findings_of(scenario)]
    body = {"scenarios": scenarios, "findings": findings, **not_checked_as_json(report.skipped)}
    return json.dumps(body | {"assumes": ASSUMPTION}, indent=2)


def page_of(report: WhatIf, action: Action) -> Page:
    return _one(report, report.playthrough) if report.playthrough else _several(report, action)


def peak_page(peak: Peak) -> Page:
    [scenario], growths = peak.report.scenarios, peak.growths
    among = counted(len(growths), "autoscaled workload")
    if peak.short:
        verdict = f"{peak.short} of {among} would fall short"
    elif peak.waiting:
        verdict = f"{len(peak.waiting)} of {among} would wait for new nodes"
    else:
        verdict = f"nothing that was checked stops {among}" if scenario.doubt else f"{among} would have room"
    added = counted(scenario.pods, "pod")
    lead = [
        f"{scenario.outcome}: with every HPA at its maximum, which adds {added}, {verdict}.",
        _certainty(scenario),
    ]
    lead += [f"At least {_waiting(scenario.waiting)}."] if scenario.waiting else []
    headings = ("Namespace", "Workload", "Now", "Maximum", *(["Waiting for nodes"] if peak.waiting else []))
    rows = [
        (
            w.namespace,
            f"{w.kind.lower()}/{w.name}",
            str(w.replicas),
            str(most),
            str(peak.waiting.get(w.reference, 0)),
        )
        for w, most, _ in growths
    ]
    sections = [_findings(scenario.results), Section("", headings, [row[: len(headings)] for row in rows])]
    return Page(
        lead if growths else ["There is no autoscaled workload here."], sections, skipped=peak.report.skipped
    )


def _worst_first(report: WhatIf) -> list[ScenarioResult]:
    def rank(scenario: ScenarioResult) -> tuple[int, bool, bool, bool]:
        # A sure failure is worse than a likely one, and a likely success worse than a sure one.
        return (
            -scenario.outcome,
            not scenario.warnings,
            bool(scenario.doubt) != (scenario.outcome is Outcome.OK),
            not scenario.interrupted,
        )

    return sorted(report.scenarios, key=rank)


def _several(report: WhatIf, action: Action) -> Page:
    scenarios = _worst_first(report)
    counts = Counter(scenario.outcome for scenario in scenarios)
    tally = ", ".join(f"{count} {outcome}" for outcome, count in counts.items())
    if interrupting := sum(s.outcome is Outcome.OK and s.interrupted > 0 for s in scenarios):
        verb = "leaves" if interrupting == 1 else "leave"
        tally += f", of which {interrupting:,} {verb} some workload with no ready pod for a time"
    sound = [s for s in scenarios if s.outcome is Outcome.OK and not (s.doubt or s.warnings)]
    shown = scenarios[: len(scenarios) - max(0, len(sound) - _MOST_SOUND)]
    rows = [
        (str(s.outcome), "no" if s.doubt else "yes", s.name, str(len(s.nodes)), str(s.pods), _summary(s))
        for s in shown
    ]
    details = [(scenario.name, line) for scenario in shown for line in _details(scenario)]
    notes = [_ASSUMED]
    if hidden := len(scenarios) - len(shown):
        notes.insert(0, f"{hidden:,} more are ok and certain.")
    if unshown := sum(len(s.results) - len(s.warnings) for s in scenarios):
        notes.insert(0, f"To see {counted(unshown, 'note')}, ask about one scenario or use -o json.")
    sections = [
        Section("", ("Outcome", "Certain", "Scenario", "Nodes", "Pods", "Findings"), rows),
        Section("", ("Scenario", "Finding"), details),
    ]
    return Page(
        [f"{len(scenarios):,} {action.value}s, each from today's state: {tally}."],
        sections,
        notes,
        report.skipped,
    )


def _summary(scenario: ScenarioResult) -> str:
    checks = Counter(result.finding.check for result in scenario.warnings)
    return _with_counts(checks) or (_downtime(scenario) if scenario.interrupted else "-")


def _downtime(scenario: ScenarioResult) -> str:
    verb = "has" if scenario.interrupted == 1 else "have"
    return f"{counted(scenario.interrupted, 'workload')} {verb} no ready pod for a time"


def _details(scenario: ScenarioResult) -> Iterator[str]:
    yield from (result.finding.full_message for result in scenario.warnings)
    if scenario.waiting:
        yield _waiting(scenario.waiting)
    if scenario.doubt:
        yield f"not certain, as {scenario.doubt}"


def _one(report: WhatIf, playthrough: Playthrough) -> Page:
    [result], scenario = report.scenarios, playthrough.simulation.scenario
    meaning = (_OUTAGE_MEANINGS if scenario.action is Action.OUTAGE else _MEANINGS)[result.outcome]
    if result.outcome is Outcome.OK and result.interrupted:
        meaning += f", but {_downtime(result)}"
    lead = [f"{result.outcome}: {scenario.title} {meaning}.", _certainty(result)]
    lead += [f"{_waiting(result.waiting)}."] if result.waiting else []
    moves = [
        (entry.workload, _with_counts(entry.origins), _with_counts(entry.destinations))
        for entry in aftermath.moved_in(playthrough)
    ]
    stays = [
        (str(len(entry.pods)), entry.reason, listed(entry.pods))
        for entry in aftermath.staying_in(playthrough)
    ]
    nodes = aftermath.fullness_in(playthrough)
    zones, fullest = (
        aftermath.by_zone(playthrough),
        sorted(nodes, key=lambda node: (-node.highest_share, node.name)),
    )
    some = f"the {_MOST_NODES} fullest of {len(nodes):,} nodes" if len(nodes) > _MOST_NODES else "each node"
    sections = [
        _findings(result.results),
        Section("What moves, in one likely order of events", ("Workload", "From", "To"), moves),
        Section("What stays behind", ("Pods", "Why", "Which"), stays),
        _fullness(f"Requests on {some}, before and after", "Node", fullest[:_MOST_NODES]),
        _fullness(
            "Requests in each zone, before and after", "Zone", zones if len(zones) < len(nodes) else []
        ),
    ]
    return Page(lead, sections, [_ASSUMED], report.skipped)


def _certainty(scenario: ScenarioResult) -> str:
    return (
        f"This is the likeliest outcome, and not certain: {scenario.doubt}."
        if scenario.doubt
        else "This is certain."
    )


def _findings(results: Sequence[Result]) -> Section:
    rows = [
        (result.severity, result.subject.record.namespace, result.finding.full_message) for result in results
    ]
    return Section("", ("Level", "Namespace", "Finding"), rows)


def _requests(waiting: Waiting) -> dict[str, str]:
    return {
        name: format_amount(name, rounded_up(name, amount))
        for name, amount in sorted(waiting.requests.items())
    }


def _waiting(waiting: Waiting) -> str:
    amounts = ", ".join(f"{name}={amount}" for name, amount in _requests(waiting).items())
    size = f" ({amounts})" if amounts else ""
    return f"{counted(waiting.pods, 'pod')}{size} would wait for {waiting.autoscaler} to add nodes"


def _with_counts(counts: Counter[str]) -> str:
    words = [f"{name} ({count})" if count > 1 else name for name, count in counts.most_common()]
    return "; ".join(words if len(words) <= 6 else [*words[:5], f"and {len(words) - 5} more"])


def _fullness(title: str, heading: str, places: Sequence[Fullness]) -> Section:
    def shares(place: Fullness, name: str) -> str:
        before, after = (side.share(name) for side in (place.before, place.after))
        return " to ".join("-" if share is None else f"{share:.0%}" for share in (before, after))

    rows = [(place.name, *(shares(place, name) for name in aftermath.RESOURCES)) for place in places]
    return Section(title, (heading, "CPU", "Memory", "Pods"), rows)
