"""What would a drain, an upgrade or an outage do?"""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from webhook.answers.node_choice import NodeChoice, Pace, as_upgrade, evicted_by, owners_on, scenarios_of
from webhook.answers.proof import Fixing, adds_pods, prove
from webhook.answers.results import audited_in
from webhook.answers.whatif_pages import of_one, of_several
from webhook.checks.registry import SCENARIO_CHECKS
from webhook.cluster.view import Unreadable
from webhook.forecast.drain.forecast import STEPS, ScenarioForecast
from webhook.forecast.drain.rollouts import at_rest, displaced_from
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.forecast.drain.today import Today
from webhook.forecast.fixes import Edit
from webhook.forecast.wording import listed
from webhook.manifests.release import Release
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.wire import Reference
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import Workload
from webhook.pipeline.report import Report, ScenarioResult, Skipped
from webhook.pipeline.scenarios import result_of, today_in
from webhook.policy.schema import Policy
from webhook.snapshot.apply import Applied
from webhook.snapshot.edits import with_edits
from webhook.snapshot.eviction_probing import probe_evictions
from webhook.snapshot.fixes import with_fixes
from webhook.snapshot.inventory import take_inventories
from webhook.snapshot.partial import stored
from webhook.snapshot.probing import When, probe
from webhook.snapshot.reading import SnapshotReader
from webhook.snapshot.snapshot import Snapshot
from webhook.snapshot.source import Source

# Many scenarios share this many steps of search, and each gets at least the second number.
_STEPS_OF_ALL, _LEAST_STEPS = 20 * STEPS, 2_000
# How many pods that were waiting already each of several scenarios follows one by one.
_MOST_WAITING = 50


class Trial(NamedTuple):
    """A cluster, and the manifests of a fix that is tried on it."""

    source: Source
    # The one that was named, or else the context's.
    namespace: str
    release: Release
    probing: When
    fixing: Fixing | None = None

    async def stored(self, references: set[Reference]) -> dict[Reference, dict[str, Any]]:
        return await stored(references, self.source)

    async def probe(
        self, applied: Applied, snapshot: Snapshot, owners: Sequence[PodOwner], evicted: Iterable[Pod] = ()
    ) -> None:
        """Tries these workloads' pods and these evictions, and looks for what the pods mount."""
        unprobed = await probe(owners, applied.cluster, self.source, self.probing, self.release)
        unprobed += await probe_evictions(evicted, applied.cluster, self.source, self.probing)
        await take_inventories(owners, applied.cluster, self.source, self.release)
        snapshot.skipped += [entry._replace(checks=()) for entry in unprobed]


async def whatif(trial: Trial, choice: NodeChoice, pattern: Scenario, pace: Pace, policy: Policy) -> Report:
    """Returns the forecast for each scenario like `pattern`."""
    snapshot, applied, unread = await read_for(trial, choice, pattern)
    scenarios, skipped = scenarios_of(choice, pattern, applied.cluster.named(Node))
    if pattern.action is Action.UPGRADE:
        scenarios = [as_upgrade(each, pace, applied.cluster.named(Node)) for each in scenarios]

    async def forecast(state: Applied, chosen: Sequence[Scenario]) -> Report:
        today = start_of(state, snapshot, policy, trial.source.now())
        report = await forecast_all(chosen, today, policy, unread, trial.source)
        report.skipped += [*skipped, *(entry for entry in snapshot.skipped if not entry.checks)]
        return report

    report = await forecast(applied, scenarios)
    if fixing := trial.fixing:
        faulty = {result.name for result in report.scenarios or () if result.results}

        async def ask(edits: Sequence[Edit]) -> Report:
            # A budget that exists bears only on the nodes where it has been found wanting.
            is_wide = fixing.shows_after or any(adds_pods(edit) or edit.creates for edit in edits)
            return await forecast(
                with_edits(applied, edits), [s for s in scenarios if is_wide or s.name in faulty]
            )

        await prove(report, ask, applied.cluster, fixing, trial.stored, trial.release)
    return report


async def read_for(
    trial: Trial, choice: NodeChoice, pattern: Scenario, *, for_audit: bool = False
) -> tuple[Snapshot, Applied, str]:
    """Returns the cluster, that with the manifests and the probes, and what of it could not be read."""
    reader = SnapshotReader(trial.source, keep=trial.release.objects)
    unread = await reader.read_what_is_allowed(trial.namespace)
    snapshot, applied = reader.snapshot, with_fixes(trial.release, reader.snapshot)
    if Node in snapshot.cluster.partial:
        raise Unreadable(f"{snapshot.lacks} nodes")
    audited = audited_in(snapshot.cluster, snapshot.namespaces) if for_audit else ()
    owners = {
        each.uid: each for each in (*owners_on(choice, applied), *audited) if isinstance(each, PodOwner)
    }
    await trial.probe(applied, snapshot, list(owners.values()), evicted_by(choice, pattern, applied.cluster))
    return snapshot, applied, unread


def start_of(applied: Applied, snapshot: Snapshot, policy: Policy, now: float) -> Today:
    """Returns the cluster from which scenarios start, once the manifests' workloads have come to rest."""
    today = today_in(applied.cluster, now, policy)
    changed = [change.new for change in applied.changes if isinstance(change.new, Workload)]
    adds_nodes = applied.cluster.count(Node) > snapshot.cluster.count(Node)
    today = at_rest(today, changed) if changed or adds_nodes else today
    for name, live in snapshot.cluster.seen(Node).items():
        node = applied.cluster.named(Node)[name]
        if (node.taints, node.allocatable) != (live.taints, live.allocatable):
            why = f'the manifests leave Node "{name}" with pods that it cannot keep'
            today.displaced |= dict.fromkeys(displaced_from(node, today.cluster), why)
    return today


async def forecast_all(
    scenarios: Sequence[Scenario],
    today: Today,
    policy: Policy,
    unread: str,
    source: Source,
    on_each: Callable[[ScenarioForecast], None] = lambda _: None,
    steps_of_all: int = _STEPS_OF_ALL,
) -> Report:
    """Returns each scenario's result, from the same start. `unread` says what the snapshot lacks."""
    steps = max(_LEAST_STEPS, min(STEPS, steps_of_all // len(scenarios)))
    most_waiting = _MOST_WAITING if len(scenarios) > 1 else math.inf
    # What was left out, with the names of what it matters to.
    results, left_out = list[ScenarioResult](), dict[str, dict[str, None]]()
    async for scenario in source.tracked(scenarios):
        forecast = ScenarioForecast(
            today, scenario, steps, unread, most_waiting, plays_all=len(scenarios) == 1
        )
        results.append(result_of(forecast, policy))
        on_each(forecast)
        for each in forecast.unmodelled:
            left_out.setdefault(each.fact, {})[each.subject] = None
    report = (
        of_one(results[0], forecast.playthrough)
        if len(results) == 1
        else of_several(results, scenario.action)
    )
    checks = tuple(check.id for check in SCENARIO_CHECKS)
    report.skipped = [Skipped(checks, reason) for reason in _omissions(results, left_out, unread)]
    return report


def _omissions(
    results: Sequence[ScenarioResult], left_out: Mapping[str, Collection[str]], unread: str
) -> Iterator[str]:
    if unread:
        yield f"the answer is partial, as {unread}"
    yield from sorted({each for result in results if result.waiting for each in result.waiting.assumptions})
    for fact, subjects in left_out.items():
        yield f"{fact} (for {listed(sorted(subjects))})" if any(subjects) else fact
