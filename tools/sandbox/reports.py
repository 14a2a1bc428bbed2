"""The answer of `report` for a cluster of any size, made without forecasting one."""

from tools.sandbox import objects as o
from tools.sandbox.records import NOW, record
from webhook.checks.base.finding import Finding, Impact
from webhook.forecast.causes import Cause
from webhook.forecast.drain.scenario import Outcome
from webhook.forecast.fixes import Edit, Fix
from webhook.model.budget import PodDisruptionBudget
from webhook.pipeline.actions import actions_in
from webhook.pipeline.report import Place, Readiness, Report, Result, ScenarioResult, Skipped, Subject


def _blocker(number: int, node: str) -> Result:
    budget = record(
        o.budget(f"a-service-with-quite-a-long-name-{number}", maxUnavailable=0), f"team-{number % 200}"
    )
    assert isinstance(budget, PodDisruptionBudget)
    fix = Fix("set maxUnavailable: 1", (Edit.of(budget, maxUnavailable=1),))
    fact = f'PodDisruptionBudget "{budget.name}" has maxUnavailable: 0, which lets none of 4 healthy pods go'
    finding = Finding(
        check="drain-blocked",
        target=budget.reference,
        outcome=f'the upgrade of 500 nodes will hang on Pod "{budget.name}-6c4b8f559d-b4b2n" in {budget.namespace}',
        cause=Cause(fact, fix.words, fixes=(fix,)),
        impact=Impact.BLOCKS,
        nodes=frozenset([node]),
        fixes=(fix,),
    )
    return Result(Subject(budget), finding, "warn")


def large_report(nodes: int, actions: int) -> Report:
    """Returns ten pools in three zones, with long names, and that many budgets that each block one node."""
    places = [
        Place(
            f"ip-10-{n // 250}-{n % 250}-100.eu-central-1.compute.internal", f"pool-{n % 10}", f"zone-{n % 3}"
        )
        for n in range(nodes)
    ]
    pools = {}
    for pool in sorted({place.pool for place in places}):
        own = [place.node for place in places if place.pool == pool]
        results = [
            _blocker(n, places[n % nodes].node) for n in range(actions) if places[n % nodes].pool == pool
        ]
        surprises = [f"{result.subject} tolerates the cordon" for result in results]
        pools[pool] = ScenarioResult(
            f"upgrade/{pool}", own, Outcome.BLOCKS, "", results, 30 * len(own), surprises=surprises
        )
    peak = ScenarioResult("peak", (), Outcome.OK, "", [], 0)
    ranked = [
        each._replace(group=each.result.subject.record.namespace) for each in actions_in(pools.values())
    ]
    return Report(
        scenarios=[*pools.values(), peak],
        skipped=[Skipped((), f"something was left out of {place.node}") for place in places],
        readiness=Readiness(NOW, pools, {}, peak, places, {}, ranked),
    )
