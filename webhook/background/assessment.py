"""What stands in one namespace of the index, and what could change that."""

import math
from typing import NamedTuple

from webhook.audit.current import audited_in
from webhook.audit.results import Result, Subject, severity_of
from webhook.audit.stalls import pod_makers
from webhook.audit.workload_status import WorkloadStatus
from webhook.checks import progress_stalled
from webhook.checks.facts import Facts, Target
from webhook.checks.running import CheckFailure, Run
from webhook.cluster.checkpoint import checkpoint
from webhook.cluster.nodes import NodeTable
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.diagnosis.diagnose import Evidence
from webhook.diagnosis.stall import shortage_of
from webhook.forecast.budgets.owners import Scalable
from webhook.kube.events import Warnings
from webhook.kube.evidence import told_only_by_events
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.pod import Pod
from webhook.model.pod_health import PROBATION, crashes_among, mark_crash_loop_unready
from webhook.policy.pipeline import answer
from webhook.policy.question import Question
from webhook.policy.schema import Policy
from webhook.policy.scope import scope_in
from webhook.policy.verdict import rule_on
from webhook.policy.wording import worded


class Assessment(NamedTuple):
    results: list[Result]
    failures: list[CheckFailure]
    # It looked at the room on nodes, which the pods of any namespace can change.
    reads_room: bool
    # When the passing of time alone could change it.
    expires: float
    # The cause of some stall shows only in Events.
    needs_events: bool = False


class _Noting(Overlay):
    """Notes whether the nodes' room was read, here or in an overlay on this one."""

    reads_room = False

    @property
    def node_table(self) -> NodeTable:
        self.reads_room = True
        return super().node_table


def assess(
    namespace: str,
    index: ClusterView,
    policy: Policy,
    scalable: Scalable,
    now: float,
    warnings: Warnings | None = None,
) -> Assessment:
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
    moments += [record.fault_lasts_at for record in targets if isinstance(record, HorizontalPodAutoscaler)]
    # The stall rule tells a crash loop's moments of readiness itself.
    as_it_is, check, needs_events = _Noting(index), progress_stalled.CHECK.id, False
    facts = Facts(as_it_is, now, scalable)
    for owner in pod_makers(targets, index):
        checkpoint()
        scope = scope_in(index, policy, owner)
        with run.guarding([check], owner):
            if scope.silences(check) or (shortage := shortage_of(owner, index, now)) is None:
                continue
            moments.append(shortage.look_again)
            if shortage.stalled:
                crashes = crashes_among(shortage.state.pods, now)
                uids = told_only_by_events(shortage.state, index, crashes)
                own = {uid: (warnings or {}).get(uid, []) for uid in uids}
                evidence = Evidence(
                    state=shortage.state, cluster=as_it_is, crashes=crashes, warnings=own, now=now
                )
                needs_events |= bool(uids)
                if finding := WorkloadStatus(evidence, stalled=True).finding:
                    rulings.append(rule_on(finding, Target(owner, facts), None, scope))
    results = [
        Result(Subject(r.record), r.finding, level) for r in rulings if (level := severity_of(r.verdict))
    ]
    reads_room = cluster.reads_room or as_it_is.reads_room or any(not pod.node for pod in troubled)
    expires = min((moment for moment in moments if moment >= now), default=math.inf)
    return Assessment(results, [*found.failures, *run.failures], reads_room, expires, needs_events)
