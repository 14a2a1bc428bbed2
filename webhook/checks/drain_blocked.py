"""A pod will not leave its node."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from webhook.checks.base.check import CREATION, PLACEMENT, SELECTION, CheckDoc, Harm, ScenarioCheck
from webhook.checks.base.finding import Finding, Impact
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.drain.forecast import ScenarioForecast
from webhook.forecast.drain.held import why_held
from webhook.forecast.drain.playthrough import Stuck
from webhook.forecast.drain.scenario import Outcome
from webhook.forecast.drain.unstoppable import Stay, Unstoppable
from webhook.forecast.wording import titled
from webhook.forecast.workloads.replacement import pod_subject
from webhook.model.budget import PodDisruptionBudget
from webhook.model.pod import Pod

_DOC = CheckDoc(
    "A pod will not leave its node",
    "In a drain or an upgrade, a PodDisruptionBudget's allowance runs out and no replacement can renew it, a pod "
    "has two budgets, kubectl refuses a pod that has no controller, a webhook or policy refuses an eviction, or a "
    "pod stays Terminating behind a finalizer or on a node that is not ready. `whatif` and a cordon report each of "
    "these that applies. A budget that its operator is assumed to open is a note.",
    "Make room for the replacement, or change the budget, as it says.",
)


def _run(forecast: ScenarioForecast) -> Iterator[Harm]:
    if forecast.range.worst is not Outcome.BLOCKS:
        return
    playthrough, title = forecast.playthrough, forecast.scenario.title
    for pod in playthrough.refused:
        cause = Cause(
            "it has no controller", "move it first, or pass --force, which deletes it for good", Basis.SPECS
        )
        yield Harm(
            pod_subject(pod), _holding([pod], f"kubectl will refuse {title} for {_named([pod])}", cause)
        )
    alike: dict[tuple[str, str], list[Unstoppable]] = {}
    for each in playthrough.unstoppable:
        alike.setdefault((each.pod.namespace, each.topic), []).append(each)
    for (_, topic), (first, *others) in alike.items():
        pods = [first.pod, *(each.pod for each in others)]
        outcome, hedged = _outcomes(title, pods, fails=first.stay is Stay.FAILED)
        yield Harm(
            pod_subject(first.pod),
            replace(_holding(pods, outcome, first.cause), topic=topic),
            unknown=first.doubt,
            hedged=hedged,
        )
    yield from _by_budgets(forecast)


def _by_budgets(forecast: ScenarioForecast) -> Iterator[Harm]:
    playthrough, title = forecast.playthrough, forecast.scenario.title
    by_budgets: dict[tuple[str, ...], list[Stuck]] = {}
    # Of a budget that was opened for one pod and then held another, only the second matters.
    held_for_good = {stuck.budgets[0][0].reference for stuck in playthrough.stuck}
    released = [stuck for stuck in playthrough.released if stuck.budgets[0][0].reference not in held_for_good]
    for stuck in sorted([*playthrough.stuck, *released], key=lambda entry: entry.pod.name):
        names = (budget.name for budget, _ in stuck.budgets)
        by_budgets.setdefault((stuck.pod.namespace, *names), []).append(stuck)
    behind = playthrough.causes_behind(held[0].pod for held in by_budgets.values() if not held[0].cause)
    for (_, *named), held in by_budgets.items():
        stuck, pods = held[0], [each.pod for each in held]
        budget, replacement = stuck.budgets[0][0], playthrough.simulation.move_of(stuck.pod).replacement
        cause = why_held(stuck, forecast.today)
        if then := behind.get(stuck.pod):
            fact = f"{cause.fact}, and its replacement would not run, as {then.fact}"
            fixes = tuple(first.then(second) for first in then.fixes for second in cause.fixes)
            cause = Cause(fact, f"{then.remedy}, and then {cause.remedy}", cause.basis | then.basis, fixes)
        if budget.reference in held_for_good:
            outcome, hedged = _outcomes(title, pods, fails=len(named) > 1)
        else:
            outcome = hedged = f"{title} will wait for {_named(pods)}"
        related = frozenset(named if len(named) > 1 else ())
        finding = replace(_holding(pods, outcome, cause), related=related)
        finding = finding if budget.reference in held_for_good else replace(finding, impact=Impact.OTHER)
        yield Harm(budget, finding, replacement.uid, hedged=hedged)


def _holding(pods: Sequence[Pod], outcome: str, cause: Cause) -> Finding:
    # A replacement that an upgrade moves again is on whichever node that order of events gave it.
    nodes = frozenset(pod.node for pod in [pod for pod in pods if pod.name == pod.own_name] or pods)
    return Finding(outcome=outcome, cause=cause, magnitude=len(pods), impact=Impact.BLOCKS, nodes=nodes)


def _outcomes(title: str, pods: Sequence[Pod], *, fails: bool) -> list[str]:
    return [f"{title} {verb} {'fail' if fails else 'hang'} on {_named(pods)}" for verb in ("will", "may")]


def _named(pods: Sequence[Pod]) -> str:
    first = f"{titled(Pod.kind, pods[0].own_name)} in {pods[0].namespace}"
    return f"{first} and {len(pods) - 1} more" if len(pods) > 1 else first


CHECKS = [
    ScenarioCheck(
        id="drain-blocked",
        doc=_DOC,
        applies_to=PodDisruptionBudget,
        reads=(*SELECTION, *CREATION, *PLACEMENT),
        run=_run,
    )
]
