"""What a pull request would do to production: only the findings that its files cause, and the drains they block."""

from collections.abc import Hashable, Iterable

from msgspec.structs import replace

from webhook.answers.node_choice import EACH_NODE, NodeChoice, scenarios_of
from webhook.answers.whatif import forecast_all, start_of
from webhook.checks.base.finding import Impact
from webhook.cluster.overlay import Overlay
from webhook.forecast.drain.forecast import STEPS
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.forecast.wording import counted
from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.node import Node
from webhook.pipeline.answer import answer
from webhook.pipeline.report import Report, Result, ScenarioResult, Skipped, Subject
from webhook.policy.schema import Policy
from webhook.snapshot.apply import Applied
from webhook.snapshot.snapshot import Snapshot
from webhook.snapshot.source import Source

# As at a cordon, a pod without a controller is nobody's fault in the files.
_DRAIN = Scenario(action=Action.DRAIN, name="", nodes=(), force=True)
_BLOCKED = "drain-blocked"


async def keep_what_is_caused(
    report: Report, applied: Applied, snapshot: Snapshot, source: Source, policy: Policy
) -> None:
    """Takes out of the report what stands already, and adds each drain that the files newly block."""
    cluster = snapshot.cluster
    keys = {result.subject.record.reference for result in report.results}
    stored = (cluster.seen(kind, namespace).get(name) for kind, namespace, name in keys)
    question = snapshot.question(
        cluster, source.now(), targets=[r for r in stored if isinstance(r, Labelled)]
    )
    before = {ruling.finding.key: ruling.finding.magnitude for ruling in answer(question, policy).rulings}
    caused = [
        r
        for r in report.results
        if r.finding.key not in before or r.finding.magnitude > before[r.finding.key]
    ]
    if old := len(report.results) - len(caused):
        report.skipped.append(
            Skipped((), f"{counted(old, 'finding')} that the files do not cause, which `audit` lists")
        )
        # A baseline's entries for those are still needed.
        report.failed |= {result.finding.check for result in report.results if result not in caused}
    report.results = caused
    if snapshot.knows_nodes and cluster.is_complete(PodDisruptionBudget):
        report.results += await _newly_blocked(applied, snapshot, source, policy)
    else:
        report.skipped.append(
            Skipped((_BLOCKED,), "no drain was forecast, as that takes the nodes and the budgets")
        )


async def _newly_blocked(
    applied: Applied, snapshot: Snapshot, source: Source, policy: Policy
) -> list[Result]:
    if not (applied.subjects and snapshot.cluster.seen(Node)):
        return []
    partial = "the snapshot is partial" * bool(snapshot.cluster.partial)

    async def drains(state: Applied) -> list[ScenarioResult]:
        scenarios, _ = scenarios_of(NodeChoice(each=EACH_NODE), _DRAIN, state.cluster.named(Node))
        today = start_of(state, snapshot, policy, source.now())
        return (
            await forecast_all(scenarios, today, policy, partial, source, steps_of_all=STEPS)
        ).scenarios or []

    if not (after := _blockers(await drains(applied))):
        return []
    before = await drains(Applied(Overlay(snapshot.cluster), [], []))
    known, sound = _blockers(before), {scenario.name for scenario in before if not scenario.doubt}
    sources, found = {subject.record.reference: subject.source for subject in applied.subjects}, []
    for result in (
        result
        for key, result in after.items()
        if len(result.finding.nodes) > (len(known[key].finding.nodes) if key in known else 0)
    ):
        record, finding = result.subject.record, result.finding
        # Another's budget may hang in one order of events and not in the next, whatever the files take.
        if record.reference in sources or finding.certain or finding.nodes <= sound:
            where = sources.get(record.reference, applied.subjects[0].source)
            found.append(result._replace(subject=Subject(record, where)))
    return found


def _blockers(scenarios: Iterable[ScenarioResult]) -> dict[Hashable, Result]:
    """Returns each once, with all the nodes that it holds."""
    results = (r for scenario in scenarios for r in scenario.warnings if r.finding.impact is Impact.BLOCKS)
    found: dict[Hashable, Result] = {}
    for result in sorted(results, key=lambda result: not result.finding.certain):
        first = found.setdefault(result.finding.key, result)
        nodes = first.finding.nodes | result.finding.nodes
        found[result.finding.key] = first._replace(finding=replace(first.finding, nodes=nodes))
    return found
