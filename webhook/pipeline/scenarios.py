"""The way from a scenario to rulings, for `whatif` and for a cordon alike."""

from msgspec.structs import replace

from webhook.checks.base.finding import Audience
from webhook.checks.base.target import Facts, Target
from webhook.checks.registry import SCENARIO_CHECKS
from webhook.cluster.view import ClusterView
from webhook.forecast.drain.aftermath import waiting_in
from webhook.forecast.drain.forecast import STEPS, ScenarioForecast
from webhook.forecast.drain.scenario import Outcome, Scenario
from webhook.forecast.drain.today import Today
from webhook.model.labelled import Labelled
from webhook.model.node import Node
from webhook.pipeline.answer import Findings
from webhook.pipeline.certainty import assessed_harm, doubt_about_outcome
from webhook.pipeline.report import Report, Result, ScenarioResult, Subject, results_of
from webhook.pipeline.running import Run
from webhook.pipeline.verdict import Ruling, rule_on
from webhook.policy.schema import Policy
from webhook.policy.scope import scope_in

# Enough to settle a small drain, in a small part of a review's time.
_STEPS_OF_A_CORDON = STEPS // 10


def today_in(cluster: ClusterView, now: float, policy: Policy) -> Today:
    """Returns the starting point for scenarios, with what the policy says of node autoscalers."""
    return Today(cluster, now, lambda record: scope_in(cluster, policy, record).assumptions(now))


def _rulings_on(forecast: ScenarioForecast, policy: Policy, audience: Audience) -> list[Ruling]:
    """Returns a ruling on each finding, under the policy for the finding's own object. None is a denial."""
    today, rulings = forecast.today, []
    facts = Facts(today.cluster, today.now)
    for check in SCENARIO_CHECKS:
        for harm in check.run(forecast):
            if audience in harm.finding.audience:
                record, finding = harm.record, assessed_harm(harm, forecast)
                finding = replace(finding, check=check.id, target=record.reference, worse=False)
                rulings.append(
                    rule_on(finding, Target(record, facts), None, scope_in(today.cluster, policy, record))
                )
    return rulings


def findings_on(forecast: ScenarioForecast, policy: Policy) -> list[Result]:
    """Returns every finding as a warning, whatever a policy or an annotation says of it."""
    return [
        Result(Subject(r.record), r.finding, "warn") for r in _rulings_on(forecast, policy, Audience.AUDITOR)
    ]


def result_of(forecast: ScenarioForecast, policy: Policy) -> ScenarioResult:
    results = results_of(_rulings_on(forecast, policy, Audience.AUDITOR))
    scenario, worst_first = forecast.scenario, Report(results=results).worst_first()
    waiting = waiting_in(forecast.playthrough) if forecast.range.worst > Outcome.OK else None
    returning = (
        f"{each.title} tolerates the cordon, so its pod may return to the drained node"
        for each in forecast.returning
    )
    return ScenarioResult(
        scenario.name,
        scenario.nodes,
        forecast.outcome,
        doubt_about_outcome(forecast),
        worst_first,
        len(forecast.moves),
        waiting,
        len({entry.replacement.uid for entry in forecast.interrupted}),
        [*returning, *_preemptions(forecast)],
    )


def _preemptions(forecast: ScenarioForecast) -> list[str]:
    """A preemption leaves the outcome open, so only then has an order of events been played."""
    if forecast.range.worst is Outcome.OK:
        return []
    play = forecast.playthrough
    moves = ((play.simulation.moves.get(key), taker) for key, taker in play.preempted.items())
    victims = {
        move.replacement.title: taker for move, taker in moves if move and move.replacement.spec.priority >= 0
    }
    return [f"{title} may have a pod preempted for {taker.title}" for title, taker in victims.items()]


def answer_cordon(today: Today, scenario: Scenario, node: Labelled, policy: Policy) -> Findings:
    """Returns what the author of a cordon is told. A node that the index lacks has no pods that we know of."""
    run, rulings = Run(), []
    checks = [check.id for check in SCENARIO_CHECKS if _may_run(check.id, policy)]
    with run.guarding(checks, node):
        known = [name for name in scenario.nodes if name in today.cluster.named(Node)]
        if checks and node.name in known:
            forecast = ScenarioForecast(today, replace(scenario, nodes=known), _STEPS_OF_A_CORDON)
            rulings = _rulings_on(forecast, policy, Audience.WRITER)
    return Findings(rulings, run.failures, [])


def _may_run(check: str, policy: Policy) -> bool:
    """Returns False for a check that is disabled for every object."""
    return policy.checks.get(check, policy.mode) != "disabled" or bool(policy.overrides)
