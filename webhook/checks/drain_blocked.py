"""A pod will not leave its node."""

from collections.abc import Iterator

from webhook.checks.check import CREATION, PLACEMENT, SELECTION, CheckDoc, ScenarioCheck
from webhook.checks.finding import Finding
from webhook.forecast.budgets.status import BudgetStatus, replicas_needed
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.drain.forecast import ScenarioForecast
from webhook.forecast.drain.playthrough import Stuck
from webhook.forecast.drain.replacement import pod_subject
from webhook.forecast.drain.scenario import Outcome
from webhook.forecast.wording import counted, listed, titled
from webhook.model.budget import BudgetSpec, PodDisruptionBudget
from webhook.model.labelled import Labelled
from webhook.model.pod import Pod
from webhook.model.workloads.scalable import Workload

_DOC = CheckDoc(
    "A pod will not leave its node",
    "In a drain or an upgrade, a PodDisruptionBudget's allowance runs out and no replacement can renew it, a pod "
    "has two budgets, kubectl refuses a pod that has no controller, or the node is not ready and cannot stop its "
    "pods. `whatif` and a cordon report it. A budget that an operator owns is a note.",
    "Make room for the replacement, or change the budget, as it says.",
)


def _run(forecast: ScenarioForecast) -> Iterator[tuple[Labelled, Finding]]:
    if forecast.outcome is not Outcome.BLOCKS:
        return
    playthrough, title = forecast.playthrough, forecast.scenario.title
    for pod in playthrough.refused:
        cause = Cause(
            "it has no controller", "move it first, or pass --force, which deletes it for good", Basis.SPECS
        )
        yield (
            pod_subject(pod),
            Finding(outcome=f"kubectl will refuse {title} for {_named(pod)}", cause=cause, doubt=""),
        )
    for pod in {pod.node: pod for pod in playthrough.unstoppable}.values():
        fact = f'Node "{pod.node}" is not ready, so its pods stay Terminating'
        cause = Cause(fact, "pass --skip-wait-for-delete-timeout=60, or delete the node", Basis.HEALTH)
        yield (
            pod_subject(pod),
            Finding(outcome=f"{title} may hang on {_named(pod)}", cause=cause, doubt=forecast.doubt),
        )
    by_budgets: dict[tuple[str, ...], list[Stuck]] = {}
    for stuck in playthrough.stuck:
        by_budgets.setdefault(
            (stuck.pod.namespace, *(budget.name for budget, _ in stuck.budgets)), []
        ).append(stuck)
    for (_, *names), held in by_budgets.items():
        stuck = min(held, key=lambda entry: entry.pod.name)
        budget, replacement = stuck.budgets[0][0], playthrough.simulation.move_of(stuck.pod).replacement
        doubt = forecast.doubt_about(replacement)
        verb = "fail" if len(names) > 1 else "hang"
        outcome = f"{title} {'may' if doubt else 'will'} {verb} on {_named(stuck.pod)}"
        yield (
            budget,
            Finding(
                outcome=f"{outcome} and {len(held) - 1} more" if len(held) > 1 else outcome,
                cause=_cause(stuck, scalable=isinstance(replacement.workload, Workload)),
                related=frozenset(names if len(names) > 1 else ()),
                magnitude=len(held),
                doubt=doubt,
            ),
        )


def _named(pod: Pod) -> str:
    return f"{titled(Pod.kind, pod.name.rstrip())} in {pod.namespace}"


def _cause(stuck: Stuck, *, scalable: bool) -> Cause:
    (budget, status), *others = stuck.budgets
    title, spec = titled(budget.kind, budget.name), budget.spec
    if others:
        names = listed([f'"{each.name}"' for each, _ in stuck.budgets])
        fact = f"PodDisruptionBudgets {names} select it, and a pod may have only one"
        return Cause(fact, "keep one, and delete the rest or narrow their selectors", Basis.POD_LABELS)
    if budget.owner:
        fact = f"{title} is blocked until its operator acts"
        return Cause(
            fact, f"see what {titled(budget.owner.kind, budget.owner.name)} needs", Basis.OTHER_CONTROLLER
        )
    if status is None:
        fact = f"{title} has {spec}, which needs an owner with a replica count"
        return Cause(fact, "replace it with an integer minAvailable", Basis.POD_LABELS)
    if stuck.cause:
        return Cause(
            f"{title} waits for a replacement, and {stuck.cause.fact}", stuck.cause.remedy, stuck.cause.basis
        )
    if not stuck.pod.ready:
        fact = f"it is not ready, and {title} keeps such a pod while it has too few healthy ones"
        return Cause(fact, "set unhealthyPodEvictionPolicy: AlwaysAllow", Basis.HEALTH)
    if stuck.awaited and status.expected > status.desired:
        fact = (
            f'{title} requires {counted(status.desired, "healthy pod")}, and "{stuck.awaited}" is not ready'
        )
        return Cause(fact, f"fix that pod, or {_allow_one(spec, status)}", Basis.HEALTH)
    needed = replicas_needed(spec)
    remedy = _allow_one(spec, status)
    if scalable and status.healthy >= status.expected:
        remedy = f"{_verb(spec)} maxUnavailable: 1{f', or run {needed} replicas' if needed else ''}"
    return Cause(
        f"{title} has {spec}, which lets none of {counted(status.healthy, 'healthy pod')} go",
        remedy,
        Basis.POD_LABELS,
    )


def _allow_one(spec: BudgetSpec, status: BudgetStatus) -> str:
    return f"{_verb(spec)} minAvailable: {max(0, status.healthy - 1)}"


def _verb(spec: BudgetSpec) -> str:
    return "set" if spec.min_available is None and spec.max_unavailable is None else "replace it with"


CHECKS = [
    ScenarioCheck(
        id="drain-blocked",
        doc=_DOC,
        applies_to=PodDisruptionBudget,
        reads=(*SELECTION, *CREATION, *PLACEMENT),
        run=_run,
    ),
]
