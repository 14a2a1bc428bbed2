"""Whether a budget allows an eviction right now, and if not, why."""

from typing import NamedTuple

from webhook.checks import replicas_unavailable
from webhook.checks.change import Change
from webhook.checks.context import Context
from webhook.checks.finding import Finding
from webhook.checks.registry import assessed, run_checks
from webhook.cluster.index import Unreadable
from webhook.forecast.budgets.eviction import status_today
from webhook.forecast.budgets.owners import UnknownOwner
from webhook.forecast.budgets.status import Status
from webhook.forecast.causes import Basis, Cause, counted
from webhook.forecast.remedies import REMEDIES
from webhook.model.budget import Budget
from webhook.model.pod import Pod
from webhook.survey.glance import may_be_starting, with_patience
from webhook.survey.results import Gap
from webhook.survey.snapshot import Snapshot
from webhook.survey.standing import Failures


class Blockage(NamedTuple):
    status: Status | None
    pods: list[Pod]
    findings: list[Finding]
    gaps: list[Gap]


def blockage_of(budget: Budget, snapshot: Snapshot, now: float) -> Blockage:
    """No annotation or policy silences the answer to a direct question."""
    cluster, failures = snapshot.cluster, Failures()
    selected = cluster.pods.by_labels.matching(budget.namespace, budget.spec.selector)
    pods = sorted((pod for pod in selected if pod.active), key=lambda pod: pod.name)
    change = Change(old=None, new=budget, standing=True, audited=True)
    context = Context(change, cluster, now, snapshot.scalable)
    findings, errors = run_checks(context)
    failures.note(errors, budget)
    try:
        status = status_today(budget, cluster, snapshot.scalable)
    except (Unreadable, UnknownOwner):
        status = Status(len(pods), budget.reported.current_healthy, budget.reported.desired_healthy)
    if status and pods and not status.allowed and status.healthy < max(status.expected, len(pods)):
        findings.append(assessed(_short_of_pods(status, pods), context))
    return Blockage(status, pods, findings, failures.gaps)


def trouble_text(pod: Pod) -> str:
    return pod.trouble.fact if pod.trouble else "it is not ready"


def _short_of_pods(status: Status, pods: list[Pod]) -> Finding:
    fact = f"it needs more than {counted(status.desired, 'healthy pod')} and has {status.healthy}"
    cause = Cause(f"{fact}, as pods are missing", "run shortfall why on their workload", Basis.HEALTH)
    if pod := next((pod for pod in pods if not pod.ready), None):
        remedy = REMEDIES[pod.trouble.reason] if pod.trouble else "see its Events"
        cause = Cause(f'{fact}; in pod "{pod.name}", {trouble_text(pod)}', remedy, Basis.HEALTH)
        cause = with_patience(cause) if may_be_starting(pod) else cause
    return Finding(check=replicas_unavailable.ID, outcome="this budget allows no eviction now", cause=cause)
