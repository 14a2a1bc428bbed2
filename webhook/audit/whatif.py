"""Forecasting drains, upgrades and outages on a snapshot."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import msgspec

from webhook.audit.apply import Applied
from webhook.audit.results import Audit, Result, Skipped, Subject, fails, severity_of
from webhook.audit.snapshot import Snapshot
from webhook.checks.certainty import doubt_about_outcome
from webhook.checks.finding import Audience
from webhook.checks.registry import SCENARIO_CHECKS
from webhook.forecast.drain.aftermath import Waiting, waiting_in
from webhook.forecast.drain.forecast import STEPS, ScenarioForecast
from webhook.forecast.drain.playthrough import Playthrough
from webhook.forecast.drain.rollouts import at_rest, displaced_from
from webhook.forecast.drain.scenario import Outcome, Scenario
from webhook.forecast.drain.today import Today
from webhook.forecast.wording import listed
from webhook.model.node import Node
from webhook.model.workloads.scalable import Workload
from webhook.policy.scenarios import rulings_on, today_in
from webhook.policy.schema import Policy

ASSUMPTION = "a replacement that is placed becomes Ready, unless the pods of its revision are failing now"
# Many scenarios share this many steps of search, and each gets at least the second number.
_STEPS_OF_ALL, _LEAST_STEPS = 20 * STEPS, 2_000
# How many pods that were waiting already each of several scenarios follows one by one.
_MOST_WAITING = 50


class ScenarioResult(NamedTuple):
    name: str
    nodes: Sequence[str]
    outcome: Outcome
    # Why the outcome may be another; empty if it is certain.
    doubt: str
    # The worst first.
    results: list[Result]
    # How many pods it evicts, or adds.
    pods: int
    waiting: Waiting | None = None
    # How many workloads have no ready pod for a time, whatever the policy hides.
    interrupted: int = 0

    @property
    def warnings(self) -> list[Result]:
        return [result for result in self.results if fails(result.severity, "warn")]

    def fails(self, fail_on: str) -> bool:
        if fail_on == "warn":
            return self.outcome is not Outcome.OK or bool(self.warnings)
        return fail_on != "never" and self.outcome >= Outcome[fail_on.upper()]


class WhatIf(msgspec.Struct):
    scenarios: list[ScenarioResult]
    skipped: list[Skipped]
    # Where there is only one scenario: how it would go.
    playthrough: Playthrough | None = None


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


def forecast_all(
    scenarios: Sequence[Scenario], today: Today, policy: Policy, unread: str, on_done: Callable[[], object]
) -> WhatIf:
    """Returns each scenario's result, from the same start. `unread` says what the snapshot lacks."""
    steps = max(_LEAST_STEPS, min(STEPS, _STEPS_OF_ALL // len(scenarios)))
    most_waiting = _MOST_WAITING if len(scenarios) > 1 else math.inf
    # What was left out, with the names of what it matters to.
    report, left_out = WhatIf([], []), dict[str, dict[str, None]]()
    for scenario in scenarios:
        forecast = ScenarioForecast(today, scenario, steps, unread, most_waiting)
        report.scenarios.append(_result(forecast, policy))
        report.playthrough = forecast.playthrough if len(scenarios) == 1 else None
        for each in forecast.unmodelled:
            left_out.setdefault(each.fact, {})[each.subject] = None
        on_done()
    checks = tuple(check.id for check in SCENARIO_CHECKS)
    report.skipped = [Skipped(checks, reason) for reason in _omissions(report, left_out, unread)]
    return report


def _result(forecast: ScenarioForecast, policy: Policy) -> ScenarioResult:
    results = [
        Result(Subject(ruling.record), ruling.finding, severity)
        for ruling in rulings_on(forecast, policy, Audience.AUDITOR)
        if (severity := severity_of(ruling.verdict))
    ]
    scenario, worst_first = forecast.scenario, Audit(results=results).worst_first()
    waiting = waiting_in(forecast.playthrough) if forecast.range.worst > Outcome.OK else None
    return ScenarioResult(
        scenario.name,
        scenario.nodes,
        forecast.outcome,
        doubt_about_outcome(forecast),
        worst_first,
        len(forecast.moves),
        waiting,
        len({entry.replacement.uid for entry in forecast.interrupted}),
    )


def _omissions(report: WhatIf, left_out: Mapping[str, Collection[str]], unread: str) -> Iterator[str]:
    if unread:
        yield f"the answer is partial, as {unread}"
    for autoscaler in sorted({result.waiting.autoscaler for result in report.scenarios if result.waiting}):
        yield f"pods that fit on none of today's nodes are assumed to get a new one from {autoscaler}"
    for fact, subjects in left_out.items():
        yield f"{fact} (for {listed(sorted(subjects))})" if any(subjects) else fact
