"""Whether a workload is short right now, since when, and why. It needs no annotator."""

from typing import NamedTuple

from webhook.checks import pods_terminating, progress_stalled
from webhook.checks.certainty import lasting_doubt
from webhook.checks.finding import Finding
from webhook.checks.registry import explaining
from webhook.diagnosis.diagnose import Evidence, diagnose, outcome_of
from webhook.diagnosis.lingering import stuck_pods
from webhook.diagnosis.remedies import add_wait_hint
from webhook.diagnosis.stall import look_at
from webhook.forecast.causes import Basis, Cause
from webhook.kube.client import Api
from webhook.kube.evidence import Reader
from webhook.kube.resources import RESOURCES
from webhook.model.pod_health import crashes_among, may_be_starting
from webhook.model.pod_status import Reason
from webhook.model.wire import Condition, Wire, decode
from webhook.model.workloads.kinds import workload_of
from webhook.model.workloads.owner import PodOwner

_FAILURES = ("Failed", "FailureTarget")


class _Status(Wire, frozen=True):
    conditions: tuple[Condition, ...] = ()


class _Object(Wire, frozen=True):
    status: _Status = _Status()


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
            return Finding(
                check=explaining(Reason.UNKNOWN), outcome="the Job has failed", cause=cause, doubt=""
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
        check = progress_stalled.CHECK.id if self.stalled else explaining(reason)
        return Finding(
            check=check, outcome=outcome_of(self.evidence), cause=cause, doubt=lasting_doubt(cause.basis)
        )

    @property
    def findings(self) -> list[Finding]:
        """Returns its finding, and one for pods that are Terminating for good unless those are its cause."""
        finding, evidence = self.finding, self.evidence
        stuck = list(stuck_pods(evidence.state, evidence.cluster, evidence.now).values())
        told = finding and any(finding.cause.remedy == cause.remedy for cause in stuck)
        return list(
            filter(None, [finding, pods_terminating.finding_for(stuck) if stuck and not told else None])
        )


async def read_status(
    api: Api, reader: Reader, kind: type[PodOwner], namespace: str, name: str, now: float
) -> WorkloadStatus:
    data = await api.call("GET", RESOURCES[kind].path(namespace, name))
    state, cluster = await reader.state(workload_of(kind.decode(data)))
    evidence = await reader.evidence(state, cluster, crashes_among(state.pods, now))
    conditions = decode(data, _Object).status.conditions if state.workload.runs_to_completion else ()
    failure = next((c for c in conditions if c.type in _FAILURES and c.status == "True"), None)
    return WorkloadStatus(evidence, look_at(state, cluster, now).stalled, failure)
