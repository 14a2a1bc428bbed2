"""What `whatif` says to people: the headline, tables and notes of its report."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from webhook.forecast.drain import aftermath
from webhook.forecast.drain.aftermath import Fullness, Waiting
from webhook.forecast.drain.playthrough import Playthrough
from webhook.forecast.drain.scenario import Action, Outcome, Scenario
from webhook.forecast.drain.upgrades import DEFAULTS, Provider
from webhook.forecast.wording import counted, listed
from webhook.model.wire import Reference
from webhook.model.workloads.scalable import Workload
from webhook.pipeline.report import Report, Result, ScenarioResult, Table, worst_scenarios_first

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
ASSUMPTION = "a replacement that is placed becomes Ready, unless the pods of its revision are failing now"
_ASSUMED = f"This assumes that {ASSUMPTION}."


def of_peak(
    scenario: ScenarioResult,
    maxima: Sequence[tuple[Workload, int]],
    short: int,
    waiting: Mapping[Reference, int],
) -> Report:
    """Takes how many workloads would fall short, and by workload the pods that would wait for a new node."""
    among = counted(len(maxima), "autoscaled workload")
    if short:
        verdict = f"{short} of {among} would fall short"
    elif waiting:
        verdict = f"{len(waiting)} of {among} would wait for new nodes"
    else:
        verdict = f"nothing that was checked stops {among}" if scenario.doubt else f"{among} would have room"
    added = counted(scenario.pods, "pod")
    lead = [
        f"{scenario.outcome}: with every HPA at its maximum, which adds {added}, {verdict}.",
        _certainty(scenario),
    ]
    lead += (
        [f"At least {_waiting(scenario.waiting)}.", *_new_nodes(scenario.waiting)] if scenario.waiting else []
    )
    headings = ("Namespace", "Workload", "Now", "Maximum", *(["Waiting for nodes"] if waiting else []))
    rows = [
        (
            w.namespace,
            f"{w.kind.lower()}/{w.name}",
            str(w.replicas),
            str(most),
            str(waiting.get(w.reference, 0)),
        )
        for w, most in maxima
    ]
    tables = [findings_table(scenario.results), Table("", headings, [row[: len(headings)] for row in rows])]
    if not maxima:
        lead = (
            ["No autoscaled workload was found.", lead[1]]
            if scenario.doubt
            else ["There is no autoscaled workload here."]
        )
    return Report(scenarios=[scenario], assumes=ASSUMPTION, lead=lead, tables=tables, overview=tables[1])


def of_several(results: list[ScenarioResult], action: Action) -> Report:
    scenarios = worst_scenarios_first(results)
    counts = Counter(scenario.outcome for scenario in scenarios)
    tally = ", ".join(f"{count} {outcome}" for outcome, count in counts.items())
    if interrupting := sum(s.outcome is Outcome.OK and s.interrupted > 0 for s in scenarios):
        verb = "leaves" if interrupting == 1 else "leave"
        tally += f", of which {interrupting:,} {verb} some workload with no ready pod for a time"
    sound = [s for s in scenarios if s.outcome is Outcome.OK and not (s.doubt or s.warnings)]
    shown = scenarios[: len(scenarios) - max(0, len(sound) - _MOST_SOUND)]
    rows = [
        (str(s.outcome), "no" if s.doubt else "yes", s.name, str(len(s.nodes)), str(s.pods), _summary(s))
        for s in scenarios
    ]
    headings = ("Outcome", "Certain", "Scenario", "Nodes", "Pods", "Findings")
    details = [(scenario.name, line) for scenario in shown for line in _details(scenario)]
    notes = [_ASSUMED]
    if hidden := len(scenarios) - len(shown):
        notes.insert(0, f"{hidden:,} more are ok and certain.")
    if unshown := sum(len(s.results) - len(s.warnings) for s in scenarios):
        notes.insert(0, f"To see {counted(unshown, 'note')}, ask about one scenario or use -o json.")
    tables = [
        Table("", headings, rows[: len(shown)]),
        Table("", ("Scenario", "Finding"), details),
    ]
    lead = [f"{len(scenarios):,} {action.value}s, each from today's state: {tally}."]
    if waiting := [s.waiting for s in scenarios if s.waiting]:
        lead.append(f"In {len(waiting):,} of them, pods would wait for {waiting[0].autoscaler} to add nodes.")
    return Report(
        scenarios=results,
        assumes=ASSUMPTION,
        lead=lead,
        tables=tables,
        notes=notes,
        overview=Table("", headings, rows),
    )


def _summary(scenario: ScenarioResult) -> str:
    checks = Counter(result.finding.check for result in scenario.warnings)
    return _with_counts(checks) or (_downtime(scenario) if scenario.interrupted else "-")


def _downtime(scenario: ScenarioResult) -> str:
    verb = "has" if scenario.interrupted == 1 else "have"
    return f"{counted(scenario.interrupted, 'workload')} {verb} no ready pod for a time"


def _details(scenario: ScenarioResult) -> Iterator[str]:
    yield from (result.finding.full_message for result in scenario.warnings)
    yield from scenario.surprises
    if scenario.waiting:
        yield _waiting(scenario.waiting)
        yield from map(str, scenario.waiting.additions)
    if scenario.doubt:
        yield f"not certain, as {scenario.doubt}"


def of_one(result: ScenarioResult, playthrough: Playthrough) -> Report:
    scenario = playthrough.simulation.scenario
    meaning = (_OUTAGE_MEANINGS if scenario.action is Action.OUTAGE else _MEANINGS)[result.outcome]
    if result.outcome is Outcome.OK and result.interrupted:
        meaning += f", but {_downtime(result)}"
    lead = [f"{result.outcome}: {scenario.title} {meaning}.", _certainty(result)]
    lead += [f"{_waiting(result.waiting)}.", *_new_nodes(result.waiting)] if result.waiting else []
    lead += [_procedure(scenario, result.outcome)] if scenario.provider else []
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
    tables = [
        findings_table(result.results),
        Table("What moves, in one likely order of events", ("Workload", "From", "To"), moves),
        Table("What stays behind", ("Pods", "Why", "Which"), stays),
        _fullness(f"Requests on {some}, before and after", "Node", fullest[:_MOST_NODES]),
        _fullness(
            "Requests in each zone, before and after", "Zone", zones if len(zones) < len(nodes) else []
        ),
    ]
    summary = f"It moves {counted(result.pods, 'pod')} of {counted(len(moves), 'workload')}."
    notes = [*(f"{each}." for each in result.surprises), _ASSUMED]
    return Report(
        scenarios=[result], assumes=ASSUMPTION, lead=lead, tables=tables, notes=notes, summary=summary
    )


def _certainty(scenario: ScenarioResult) -> str:
    return (
        f"This is the likeliest outcome, and not certain: {scenario.doubt}."
        if scenario.doubt
        else "This is certain."
    )


def findings_table(results: Sequence[Result]) -> Table:
    rows = [
        (result.severity, result.subject.record.namespace, result.finding.full_message) for result in results
    ]
    return Table("", ("Level", "Namespace", "Finding"), rows)


def _waiting(waiting: Waiting) -> str:
    amounts = ", ".join(f"{name}={amount}" for name, amount in waiting.amounts.items())
    size = f" ({amounts})" if amounts else ""
    return f"{counted(waiting.pods, 'pod')}{size} would wait for {waiting.autoscaler} to add nodes"


def _new_nodes(waiting: Waiting) -> Iterator[str]:
    yield from (f"{addition}." for addition in waiting.additions)
    if waiting.after_removal:
        yield "A pool is at its limit, so some of them wait until an emptied node has been removed."
    if waiting.additions or waiting.unbounded:
        yield from (f"{assumption[0].upper()}{assumption[1:]}." for assumption in waiting.assumptions)


def _procedure(scenario: Scenario, outcome: Outcome) -> str:
    assert scenario.provider
    first, size = len(scenario.procedure.first), len(scenario.batches[0])
    where = " in each zone in turn" * (scenario.provider is Provider.GKE and len(scenario.zones) > 1)
    line = f"{scenario.provider.name} adds {counted(first, 'node')} first and drains {size} at a time{where}"
    late = f". Where a node does not drain, it {DEFAULTS[scenario.provider].at_deadline}"
    return f"{line}{late * (outcome is Outcome.BLOCKS)}."


def _with_counts(counts: Counter[str]) -> str:
    words = [f"{name} ({count})" if count > 1 else name for name, count in counts.most_common()]
    return "; ".join(words if len(words) <= 6 else [*words[:5], f"and {len(words) - 5} more"])


def _fullness(title: str, heading: str, places: Sequence[Fullness]) -> Table:
    def shares(place: Fullness, name: str) -> str:
        before, after = (side.share(name) for side in (place.before, place.after))
        return " to ".join("-" if share is None else f"{share:.0%}" for share in (before, after))

    rows = [(place.name, *(shares(place, name) for name in aftermath.RESOURCES)) for place in places]
    return Table(title, (heading, "CPU", "Memory", "Pods"), rows)
