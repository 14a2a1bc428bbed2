"""Every ready pod of a workload goes at once."""

from collections.abc import Iterator

from webhook.checks.base.check import SELECTION, CheckDoc, Harm, ScenarioCheck
from webhook.checks.base.finding import Audience, Finding, Impact
from webhook.forecast.budgets.remedies import new_budget, one_at_a_time
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.drain.forecast import Interrupted, ScenarioForecast
from webhook.forecast.drain.scenario import Action
from webhook.forecast.fixes import Fix, either
from webhook.model.pod import Pod
from webhook.model.workloads.owner import PodOwner
from webhook.model.workloads.scalable import Workload

_DOC = CheckDoc(
    "Every ready pod of a workload goes at once",
    "All its ready pods are on the nodes that are drained or lost, and no PodDisruptionBudget holds one back. A "
    "drain does not wait for replacements. `whatif` reports it, as a note for a single replica. A cordon "
    "reports it for two replicas or more. Jobs are left out.",
    "Add a budget with `maxUnavailable: 1`. Against an outage, spread the replicas over nodes or zones.",
)
_ONE_NODE = (("ReadWriteOnce",), ("ReadWriteOncePod",))


def _run(forecast: ScenarioForecast) -> Iterator[Harm]:
    for entry in forecast.interrupted:
        workload = entry.replacement.workload
        single = (workload.replicas if isinstance(workload, Workload) else entry.pods) < 2
        yield Harm(
            workload,
            Finding(
                outcome=f"{entry.replacement.title} will have no ready pod during {forecast.scenario.title}",
                cause=_alone(entry) if single else _cause(entry, forecast),
                magnitude=entry.pods,
                impact=Impact.INTERRUPTED,
                nodes=forecast.nodes_of[entry.replacement.uid],
                note=single,
                audience=Audience.AUDITOR if single else Audience.EVERYONE,
            ),
        )


def _alone(entry: Interrupted) -> Cause:
    replacement = entry.replacement
    shared = (c for c in replacement.subject.claims if c.namespace and c.access_modes in _ONE_NODE)
    if replacement.ordinal is None and (claim := next(shared, None)):
        fact = f'it has one replica, and claim "{claim.name}" is {claim.access_modes[0]}'
        return Cause(fact, "plan for the downtime, or give each of two replicas its own volume", Basis.SPECS)
    return Cause("it has one replica", "run two, if it must stay up", Basis.SPECS)


def _cause(entry: Interrupted, forecast: ScenarioForecast) -> Cause:
    replacement = entry.replacement
    pods = "its only ready pod is" if entry.pods == 1 else f"all {entry.pods} of its ready pods are"
    if forecast.scenario.action is Action.OUTAGE:
        return Cause(f"{pods} there", "spread them with topologySpreadConstraints", Basis.SPECS)
    if budgets := forecast.today.budgets_over(replacement.pod.namespace, replacement.labels):
        fact = f'{pods} there, and PodDisruptionBudget "{budgets[0].name}" lets them go together'
        operator = forecast.today.operator_of(budgets[0])
        fix = one_at_a_time(budgets[0])._replace(words="change that to maxUnavailable: 1")
        fix = Fix(f"configure {operator.title} to keep one ready") if operator else fix
        return Cause.of(fact, either(fix), Basis.SPECS)
    fix = new_budget(replacement.workload, forecast.today.cluster)
    return Cause.of(f"{pods} there, under no PodDisruptionBudget", either(fix), Basis.SPECS)


CHECKS = [
    ScenarioCheck(id="service-interrupted", doc=_DOC, applies_to=PodOwner, reads=(Pod, *SELECTION), run=_run),
]
