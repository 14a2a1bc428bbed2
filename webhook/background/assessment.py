"""What stands in one namespace of the index, and what could change that."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from webhook.audit.current import audited_in
from webhook.audit.results import Result, Subject, severity_of
from webhook.audit.workload_status import WorkloadStatus
from webhook.checks import progress_stalled
from webhook.checks.facts import Facts, Target
from webhook.checks.running import CheckFailure, Run
from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.nodes import NodeTable
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.diagnosis.diagnose import Evidence
from webhook.forecast.budgets.owners import Scalable, by_owner
from webhook.model.pod import Pod
from webhook.model.pod_health import PROBATION, crashes_among, is_failing, mark_crash_loop_unready
from webhook.model.workloads.kinds import workload_of
from webhook.model.workloads.scalable import DEFAULT_DEADLINE, Workload
from webhook.policy.pipeline import answer
from webhook.policy.question import Question
from webhook.policy.schema import Policy
from webhook.policy.scope import scope_in
from webhook.policy.verdict import Ruling, rule_on
from webhook.policy.wording import worded


class Assessment(NamedTuple):
    results: list[Result]
    failures: list[CheckFailure]
    # It looked at the room on nodes, which the pods of any namespace can change.
    reads_room: bool
    # When the passing of time alone could change it.
    expires: float


class _Noting(Overlay):
    """Notes whether the nodes' room was read, here or in an overlay on this one."""

    reads_room = False

    @property
    def node_table(self) -> NodeTable:
        self.reads_room = True
        return super().node_table


def assess(namespace: str, index: ClusterView, policy: Policy, scalable: Scalable, now: float) -> Assessment:
    cluster = _Noting(index)
    troubled = [
        pod for pod in index.seen(Pod, namespace).values() if (pod.crash or not pod.ready) and pod.active
    ]
    for pod in troubled:
        checkpoint()
        cluster.put(mark_crash_loop_unready(pod, now))
    targets = audited_in(cluster, [namespace])
    question = Question(
        cluster=cluster,
        now=now,
        scalable=scalable,
        targets=targets,
        asked_by_person=True,
        tells_omissions=False,
    )
    found, run = answer(question, policy), Run()
    rulings, moments = worded(found.rulings), [pod.crash.at + PROBATION for pod in troubled if pod.crash]
    for uid, (_, pods) in by_owner(troubled, cluster).items():
        if owner := cluster.by_uid(uid):
            workload = workload_of(owner)
            moments += [_began(pod) + wait for pod in pods for wait in (workload.deadline, DEFAULT_DEADLINE)]
            target = Target(owner, Facts(cluster, now, scalable))
            with run.guarding([progress_stalled.CHECK.id], owner):
                rulings += _stall(workload, pods, target, policy)
    results = [
        Result(Subject(r.record), r.finding, level) for r in rulings if (level := severity_of(r.verdict))
    ]
    reads_room = cluster.reads_room or any(not pod.node for pod in troubled)
    expires = min((moment for moment in moments if moment >= now), default=math.inf)
    return Assessment(results, [*found.failures, *run.failures], reads_room, expires)


def _began(pod: Pod) -> float:
    """Returns since when a pod has been down. A crash loop is ready at each restart, so it has only its age."""
    return pod.created if pod.crash and pod.crash.repeated else pod.unready_since


def _stall(workload: Workload, troubled: Sequence[Pod], target: Target, policy: Policy) -> Iterator[Ruling]:
    """Yields a ruling if a pod has been down for the deadline. Other checks report pods that are never made."""
    now, crashes = target.now, crashes_among(troubled, target.now)
    down = [pod for pod in troubled if not pod.ready or pod in crashes]
    overdue = (pod for pod in down if now - _began(pod) >= workload.deadline)
    if (
        workload.paused
        or workload.deleting
        or not any(is_failing(p) or not workload.runs_to_completion for p in overdue)
    ):
        return
    state = workload.state(target.cluster)
    evidence = Evidence(
        state=state, cluster=target.cluster, crashes=crashes_among(state.pods, now), warnings={}
    )
    status = WorkloadStatus(evidence, stalled=True)
    if (status.serving < workload.replicas or state.old_pods) and (finding := status.finding):
        yield rule_on(finding, target, None, scope_in(target.cluster, policy, target.record))
