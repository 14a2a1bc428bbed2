"""With every pod healthy the budget allows no eviction, now or at an HPA's minimum."""

from collections.abc import Iterator

from msgspec.structs import replace

from webhook.checks.base.budget_faults import sparing_operators, with_lingering_jobs
from webhook.checks.base.change import Change
from webhook.checks.base.check import SELECTION, CheckDoc, StateCheck
from webhook.checks.base.finding import Audience, Finding, Hold
from webhook.checks.base.target import Target
from webhook.diagnosis.remedies import REMEDIES
from webhook.forecast.budgets.eviction import status_today
from webhook.forecast.budgets.members import Count
from webhook.forecast.budgets.remedies import blocking_remedy, one_at_a_time
from webhook.forecast.budgets.selection import Selection
from webhook.forecast.budgets.status import BudgetStatus, replicas_needed, status_of
from webhook.forecast.causes import Basis, Cause, Stage
from webhook.forecast.fixes import either
from webhook.forecast.wording import counted, titled
from webhook.model.budget import BudgetSpec, PodDisruptionBudget
from webhook.model.node import Node
from webhook.model.workloads.scalable import Workload

_DOC = CheckDoc(
    "A budget allows no eviction",
    "With every pod healthy the budget allows no eviction, now or at an autoscaler's minimum, so a drain "
    "never ends. A budget that blocks at any count is reported even before it selects anything. `audit` "
    "also lists a budget that allows no eviction now, because its pods are lastingly broken or missing.",
    "Use `maxUnavailable: 1`, or run the number of replicas that it gives. With one replica, the first means "
    "downtime. If an operator manages the budget, change the operator's own resource instead.",
)

# Seconds within which two objects are taken to come from one command.
_ONE_APPLY = 5
# The topic of a finding that holds only while a pod is broken.
NOW = "now"


def _faults(target: Target, selection: Selection) -> Iterator[Finding]:
    budget, spec = target.budget, target.budget.spec
    if spec.needs_scale and selection.miscounted:
        return  # The controller cannot count such pods, which another check reports.
    if Node in target.cluster.partial and selection.unplaced:
        # Without the nodes there is no count, so only a budget that blocks at any count is wrong.
        selection = Selection([])
    now, floor = _status(spec, selection.now), _status(spec, selection.floor)
    later = not floor.healthy and not spec.needs_scale
    if later:
        floor = _status(spec, Count(selection.later))
    always = replicas_needed(spec) is None
    outcome = f"{titled(budget.kind, budget.name)} will allow no eviction"
    # Such a budget is wrong whatever comes to be selected, so there is no need to wait for the workload.
    if always and not selection.members and spec.selector is not None:
        cause = Cause.of(
            f"{_setting(spec)} blocks at any number of pods",
            either(one_at_a_time(budget)),
            Basis.SPECS,
        )
        yield Finding(outcome=outcome, cause=cause, magnitude=0)
    blocked = next((status for status in (now, floor) if status.healthy and not status.allowed), None)
    if blocked is None:
        return
    if blocked is not now and later:
        outcome += " once the CronJob runs"
    elif blocked is not now and selection.autoscaler:
        outcome += f" at the minimum of {selection.autoscaler}"
    exist = "exists" if blocked.healthy == 1 else "exist"
    fact = f"{spec} requires {counted(blocked.desired, 'healthy pod')} and only {blocked.healthy} {exist}"
    if not blocked.expected:
        fact = f"{_setting(spec)} blocks at any number of pods"
    basis = Basis.SPECS if always else Basis.POD_LABELS if selection.counted else Basis.GUESSED_COUNT
    remedy = blocking_remedy(budget, selection, target.cluster, target.assumed)
    yield Finding(outcome=outcome, cause=Cause.of(fact, remedy, basis))


def _run(target: Target) -> list[Finding]:
    return sparing_operators(with_lingering_jobs(_faults))(target) or list(_blocks_now(target))


def _blocks_now(target: Target) -> Iterator[Finding]:
    """Yields a finding if the allowance is spent on pods that are lastingly broken or missing."""
    budget, cluster = target.budget.settled, target.cluster
    status = status_today(budget, cluster) if target.facts.for_auditor else None
    # With no healthy pod there is none to hold back. What becomes of the broken ones is another check's to say.
    if status is None or status.allowed or not status.healthy:
        return
    losses = [*_broken_pods(target), *_missing_pods(target)]
    if losses and target.selection.now.healthy - sum(pods for pods, _ in losses) <= status.desired:
        cause = losses[0][1]
        needs = f"{budget.spec} requires {counted(status.desired, 'healthy pod')} and has {status.healthy}"
        yield Finding(
            outcome=f"{target.title} allows no eviction now",
            cause=Cause(f"{needs}, and {cause.fact}", cause.remedy, Basis.HEALTH, cause.fixes),
            topic=NOW,
            audience=Audience.AUDITOR,
        )


def _broken_pods(target: Target) -> Iterator[tuple[int, Cause]]:
    for pod, problem in target.facts.selections(target.record.namespace).failing(target.budget, target.now):
        if pod.active and not pod.ready:
            yield 1, Cause(f'in Pod "{pod.name}" {problem.fact}', problem.remedy or REMEDIES[problem.reason])


def _missing_pods(target: Target) -> Iterator[tuple[int, Cause]]:
    for owner in (member.owner for member in target.selection.members):
        if isinstance(owner, Workload):
            forecast = Target(owner, target.facts, target.assumed).forecast
            stop = next((c for c in forecast.ceilings if c.stage is not Stage.PREEMPTION), None)
            if stop and not forecast.keeps_old_pods:
                fact = f"{titled(owner.kind, owner.name)} lacks pods, as {stop.cause.fact}"
                yield owner.replicas - stop.count, replace(stop.cause, fact=fact)


def _status(spec: BudgetSpec, count: Count) -> BudgetStatus:
    return status_of(spec, selected=count.healthy, scale=count.scale, healthy=count.healthy)


def _setting(spec: BudgetSpec) -> str:
    return f"setting {spec}" if spec.min_available is None and spec.max_unavailable is None else str(spec)


def _on_write(finding: Finding, change: Change, target: Target) -> Finding | None:
    if replicas_needed(target.budget.spec) is not None:
        return replace(finding, hold=_hold(change, target))
    if target.record is change.new:
        return finding
    # It is wrong at any count, but is this workload's concern only if it selects the pods.
    return replace(finding, cause=finding.cause.resting_on(Basis.POD_LABELS)) if finding.magnitude else None


def _hold(change: Change, target: Target) -> Hold:
    """Returns the hold on a count. Only a workload that is created with its own count is final."""
    created, selector = change.new, target.budget.spec.selector
    if change.old is not None or not isinstance(created, Workload):
        # Kustomize writes the workload, then the budget, then the HPA.
        recent = target.now - target.selection.newest_without_count < _ONE_APPLY
        return Hold.ALWAYS if recent else Hold.FOR_RELEASE_TOOLS
    if change.count_stated is False:
        return Hold.ALWAYS
    # A budget that selects more broadly than the workload is meant for its siblings too.
    assert selector
    shared = not set(created.selector.requirements()) <= set(selector.requirements())
    unknown = change.count_stated is None and created.replicas == 1
    return Hold.FOR_RELEASE_TOOLS if shared or unknown else Hold.NEVER


CHECKS = [
    StateCheck(
        id="pdb-blocks-eviction",
        doc=_DOC,
        denied_by_mode=True,
        applies_to=PodDisruptionBudget,
        reads=SELECTION,
        fault="no eviction",
        run=_run,
        on_write=_on_write,
    ),
]
