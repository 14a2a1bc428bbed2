"""The findings on workloads that are short of pods now, and on pods that will not go away."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from webhook.checks import pods_terminating, progress_stalled
from webhook.checks.base.finding import Finding
from webhook.checks.base.target import Facts, Target
from webhook.checks.registry import explaining
from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.view import ClusterView
from webhook.diagnosis.diagnose import Evidence, diagnose, outcome_of, told_only_by_events
from webhook.diagnosis.lingering import stuck_pods
from webhook.diagnosis.remedies import add_wait_hint
from webhook.diagnosis.stall import shortage_of
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.controllers.terminating import stuck_terminating
from webhook.forecast.workloads.replacement import pod_subject
from webhook.model.labelled import Labelled
from webhook.model.pod import Pod
from webhook.model.pod_health import crashes_among, may_be_starting
from webhook.model.pod_status import Reason
from webhook.model.wire import Condition, Reference
from webhook.model.workloads.owner import PodOwner
from webhook.pipeline.answer import Findings
from webhook.pipeline.certainty import as_observed
from webhook.pipeline.question import Question
from webhook.pipeline.running import Run
from webhook.pipeline.verdict import Ruling, Verdict, rule_on
from webhook.policy.schema import Policy
from webhook.policy.scope import scope_in

STALLED, TERMINATING = progress_stalled.CHECK.id, pods_terminating.CHECK.id


class WorkloadStatus(NamedTuple):
    evidence: Evidence
    stalled: bool
    # The condition with which a Job has failed.
    failure: Condition | None = None

    @property
    def serving(self) -> int:
        return sum(pod.ready and pod not in self.evidence.crashes for pod in self.evidence.state.pods)

    @property
    def has_its_count(self) -> bool:
        workload = self.evidence.state.workload
        return workload.observed and min(self.serving, workload.available) >= workload.replicas

    @property
    def finding(self) -> Finding | None:
        """Returns why the workload is short, or why its rollout's new pods fail while the old ones serve."""
        state = self.evidence.state
        if self.failure:
            fact = f"its controller reports {self.failure.reason}: {self.failure.message}"
            cause = Cause(fact, "see why its pods failed, and create the Job again", Basis.SPECS)
            return as_observed(
                Finding(check=explaining(Reason.UNKNOWN), outcome="the Job has failed", cause=cause)
            )
        reason, cause, _ = diagnose(self.evidence)
        rolling = state.old_pods and not state.workload.paused and state.workload.strategy.type != "OnDelete"
        if self.serving >= state.workload.replicas and not (
            self.stalled or (rolling and reason is not Reason.UNKNOWN)
        ):
            return None
        unready = [pod for pod in state.pods if not pod.ready]
        if (
            reason in (Reason.NOT_READY, Reason.UNKNOWN)
            and unready
            and not self.stalled
            and all(map(may_be_starting, unready))
        ):
            cause = add_wait_hint(cause)
        check = STALLED if self.stalled else explaining(reason)
        return as_observed(Finding(check=check, outcome=outcome_of(self.evidence), cause=cause))

    @property
    def findings(self) -> list[Finding]:
        """Returns its finding, and one for pods that are Terminating for good unless those are its cause."""
        finding, evidence = self.finding, self.evidence
        stuck = list(stuck_pods(evidence.state, evidence.cluster, evidence.now).values())
        told = finding and any(finding.cause.remedy == cause.remedy for cause in stuck)
        return list(
            filter(
                None,
                [finding, as_observed(pods_terminating.finding_for(stuck)) if stuck and not told else None],
            )
        )


class Stalls:
    """The stalls among a question's targets, for both audits. The caller reads the Events that they need.

    The question's cluster must be as it is, since the stall rule tells a crash loop's moments of readiness itself.
    """

    def __init__(self, question: Question, policy: Policy, *, before_deadline: bool = False) -> None:
        self._cluster, self._now, self._policy, self._run = question.cluster, question.now, policy, Run()
        self._facts, self._lists_hidden = Facts(question.cluster, question.now), question.tells_omissions
        self._short: list[tuple[PodOwner, WorkloadStatus]] = []
        # By namespace, the uids of the objects whose Events tell a cause.
        self.events_needed: dict[str, list[str]] = {}
        # How many workloads are short and left out, as they are not yet past their deadline.
        self.early = 0
        # When the passing of time alone could change the answer.
        self.look_again = math.inf
        for owner in _pod_makers(question.targets, self._cluster):
            checkpoint()
            with self._run.guarding([STALLED], owner):
                self._look_at(owner, before_deadline=before_deadline)

    def _look_at(self, owner: PodOwner, *, before_deadline: bool) -> None:
        cluster, now, scope = self._cluster, self._now, scope_in(self._cluster, self._policy, owner)
        wanted = scope.runs(STALLED) if self._lists_hidden else not scope.silences(STALLED)
        if not (shortage := shortage_of(owner, cluster, now) if wanted else None):
            return
        self.look_again = min(self.look_again, shortage.look_again)
        if shortage.stalled or (shortage.short and before_deadline):
            state, crashes = shortage.state, crashes_among(shortage.state.pods, now)
            if uids := told_only_by_events(state, cluster, crashes):
                self.events_needed.setdefault(owner.namespace, []).extend(uids)
            evidence = Evidence(
                state=state,
                cluster=cluster,
                crashes=crashes,
                warnings=dict.fromkeys(uids, ()),
                now=now,
                autoscaling=scope.assumptions(now).autoscaling,
            )
            self._short.append((owner, WorkloadStatus(evidence, shortage.stalled)))
        elif shortage.short:
            self.early += not scope.silences(STALLED)

    def findings(self, warnings: Mapping[str, Sequence[tuple[str, str]]]) -> Findings:
        """Returns a ruling on each stall, given the Warning events by uid."""
        rulings = []
        for owner, status in self._short:
            checkpoint()
            own = {uid: warnings.get(uid, ()) for uid in status.evidence.warnings}
            with self._run.guarding([STALLED], owner):
                if finding := status._replace(evidence=replace(status.evidence, warnings=own)).finding:
                    rulings.append(self._ruling(finding, owner, STALLED))
        return Findings(rulings, self._run.failures, [])

    def on_stuck_pods(self, namespaces: Iterable[str], told: Iterable[Ruling]) -> list[Ruling]:
        """Returns rulings on the pods that stay Terminating, unless they cause a stall that is `told`."""
        remedies = {ruling.record.reference: ruling.finding.cause.remedy for ruling in told}
        return [
            self._ruling(as_observed(pods_terminating.finding_for(stuck)), record, TERMINATING)
            for namespace in namespaces
            for record, stuck in _stuck_pods(namespace, self._cluster, self._now)
            if all(remedies.get(record.reference) != cause.remedy for cause in stuck)
        ]

    def _ruling(self, finding: Finding, record: Labelled, check: str) -> Ruling:
        """Before its deadline a shortage has the id of its cause, and ignoring stalls hides it all the same."""
        scope = scope_in(self._cluster, self._policy, record)
        ruling = rule_on(finding, Target(record, self._facts), None, scope)
        return ruling._replace(verdict=Verdict.SILENT) if scope.silences(check) else ruling


def _pod_makers(records: Iterable[Labelled], cluster: ClusterView) -> list[PodOwner]:
    """Returns the workloads among them, and the Jobs that run in their namespaces, such as a CronJob's."""
    owners = {record.uid: record for record in records if isinstance(record, PodOwner)}
    for namespace in {owner.namespace for owner in owners.values() if Pod not in cluster.unreadable}:
        makers = (pod.owner.uid for pod in cluster.pods.running_to_completion[namespace] if pod.owner)
        owners |= {job.uid: job for job in map(cluster.by_uid, makers) if job and job.runs_to_completion}
    return list(owners.values())


def _stuck_pods(namespace: str, cluster: ClusterView, now: float) -> Iterable[tuple[Labelled, list[Cause]]]:
    """Returns why pods stay Terminating, by their workload, or by the pod itself where we hold none."""
    found: dict[Reference, tuple[Labelled, list[Cause]]] = {}
    leaving = (pod for pod in cluster.seen(Pod, namespace).values() if pod.terminating)
    for pod in sorted(leaving, key=lambda pod: pod.name):
        if cause := stuck_terminating(pod, cluster, now):
            owner = cluster.by_uid(pod.owner.uid) if pod.owner else None
            parent = cluster.by_uid(owner.revision_of.uid) if owner and owner.revision_of else None
            record = parent or owner or pod_subject(pod)
            found.setdefault(record.reference, (record, []))[1].append(cause)
    return found.values()
