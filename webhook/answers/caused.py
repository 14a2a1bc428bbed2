"""What a pull request would do to production: only the findings that its files cause, and the drains they block."""

from collections.abc import Hashable, Iterable

from webhook.answers.node_choice import EACH_NODE, NodeChoice, scenarios_of
from webhook.answers.whatif import forecast_all, start_of
from webhook.checks.base.finding import Impact
from webhook.cluster.overlay import Overlay
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.forecast.wording import counted
from webhook.model.budget import PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.node import Node
from webhook.pipeline.answer import answer
from webhook.pipeline.report import Report, Result, Skipped, Subject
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
    if snapshot.knows_nodes or (Node not in cluster.partial and cluster.is_complete(PodDisruptionBudget)):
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
    partial = "the snapshot is partial" * bool(snapshot.cluster.partial or snapshot.cluster.unreadable)

    async def blockers(state: Applied) -> dict[Hashable, Result]:
        scenarios, _ = scenarios_of(NodeChoice(each=EACH_NODE), _DRAIN, state.cluster.named(Node))
        today = start_of(state._replace(cluster=_readable(state)), snapshot, policy, source.now())
        found = (await forecast_all(scenarios, today, policy, partial, source)).scenarios or ()
        results = (r for scenario in found for r in scenario.warnings if r.finding.impact is Impact.BLOCKS)
        return {result.finding.key: result for result in sorted(results, key=lambda r: r.finding.certain)}

    after = await blockers(applied)
    before = after and await blockers(Applied(Overlay(snapshot.cluster), [], []))
    return list(_located([result for key, result in after.items() if key not in before], applied.subjects))


def _readable(state: Applied) -> Overlay:
    """A drain is forecast without the kinds that are missing, as `whatif` does it."""
    cluster = Overlay(state.cluster)
    cluster.partial, cluster.unreadable = {*cluster.partial, *cluster.unreadable}, {}
    return cluster


def _located(results: Iterable[Result], subjects: list[Subject]) -> Iterable[Result]:
    """A hang on someone else's budget is owed to the room that the files take, which has to be certain."""
    own = {subject.record.reference: subject.source for subject in subjects}
    for result in results:
        record = result.subject.record
        if record.reference in own or result.finding.certain:
            yield result._replace(subject=Subject(record, own.get(record.reference, subjects[0].source)))
