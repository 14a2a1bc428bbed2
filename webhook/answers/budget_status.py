"""Whether a budget allows an eviction right now, and if not, why."""

from typing import NamedTuple

from webhook.answers.results import skipped_in
from webhook.checks.base.finding import Finding
from webhook.checks.pdb_blocks_eviction import NOW
from webhook.checks.registry import explaining
from webhook.cluster.view import Unreadable
from webhook.diagnosis.remedies import add_wait_hint, remedy_for
from webhook.forecast.budgets.eviction import passing_refusal, status_today
from webhook.forecast.budgets.owners import UnknownOwner
from webhook.forecast.budgets.status import BudgetStatus
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.wording import counted
from webhook.model.budget import PodDisruptionBudget
from webhook.model.pod import Pod
from webhook.model.pod_health import may_be_starting
from webhook.model.pod_status import Reason
from webhook.pipeline.answer import answer
from webhook.pipeline.certainty import as_observed
from webhook.pipeline.report import Skipped
from webhook.pipeline.wording import worded
from webhook.policy.schema import Policy
from webhook.snapshot.snapshot import Snapshot


class Blockage(NamedTuple):
    status: BudgetStatus | None
    pods: list[Pod]
    findings: list[Finding]
    skipped: list[Skipped]


def blockage_of(budget: PodDisruptionBudget, snapshot: Snapshot, now: float) -> Blockage:
    """Returns a budget's status and findings. No annotation or policy silences the answer to a direct question."""
    cluster = snapshot.between_crashes(now)
    cluster.put(budget)
    selected = cluster.pods.by_labels.matching(budget.namespace, budget.spec.selector)
    pods = sorted((pod for pod in selected if pod.active), key=lambda pod: pod.name)
    found = answer(snapshot.question(cluster, now, targets=[budget]), Policy())
    # A note is no reason why it blocks, and what unready pods do to it now is said below.
    findings = [f for f, *_ in worded(found.rulings) if not (f.note or f.topic == NOW)]
    passing = None
    try:
        status = status_today(budget, cluster)
        passing = passing_refusal(budget, cluster)
    except (Unreadable, UnknownOwner):
        status = BudgetStatus(len(pods), budget.reported.current_healthy, budget.reported.desired_healthy)
    if passing:
        findings.append(_blocked_by(passing))
        # Until the controller has counted, there are no counts and nothing is allowed.
        status = status if budget.observed else None
    elif status and pods and not status.allowed:
        # A pod that only the budget's status takes to be gone is not missing.
        healthy = status.healthy + sum(pod.ready and pod.name in budget.disrupted for pod in pods)
        if healthy < max(status.expected, len(pods)):
            findings.append(_blocked_by(_short_of_pods(status, pods)))
    return Blockage(status, pods, findings, skipped_in(found))


def problem_text(pod: Pod) -> str:
    return pod.problem.fact if pod.problem else "it is not ready"


def _short_of_pods(status: BudgetStatus, pods: list[Pod]) -> Cause:
    fact = f"it needs more than {counted(status.desired, 'healthy pod')} and has {status.healthy}"
    cause = Cause(f"{fact}, as pods are missing", "ask why their workload is short", Basis.HEALTH)
    if pod := next((pod for pod in pods if not pod.ready), None):
        remedy = remedy_for(pod.problem, pod) if pod.problem else "see its Events"
        cause = Cause(f'{fact}; in pod "{pod.name}", {problem_text(pod)}', remedy, Basis.HEALTH)
        cause = add_wait_hint(cause) if may_be_starting(pod) else cause
    return cause


def _blocked_by(cause: Cause) -> Finding:
    outcome = "this budget allows no eviction now"
    return as_observed(Finding(check=explaining(Reason.NOT_READY), outcome=outcome, cause=cause))
