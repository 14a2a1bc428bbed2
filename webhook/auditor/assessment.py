"""What stands in one namespace of the index, and what could change that."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from webhook.answers.results import audited_in
from webhook.cluster.nodes import NodeTable
from webhook.cluster.overlay import Overlay
from webhook.cluster.view import ClusterView
from webhook.forecast.controllers.crash_loops import mark_crash_loops
from webhook.model.autoscalers import HorizontalPodAutoscaler
from webhook.model.pod import Pod
from webhook.model.pod_health import PROBATION
from webhook.model.workloads.scalable import DEFAULT_DEADLINE
from webhook.pipeline.answer import answer
from webhook.pipeline.disruptions import blocked_disruptions
from webhook.pipeline.question import Question
from webhook.pipeline.report import Result, results_of
from webhook.pipeline.running import CheckFailure
from webhook.pipeline.stalls import Stalls
from webhook.pipeline.wording import worded
from webhook.policy.schema import Policy
from webhook.snapshot.source import Warnings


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
    namespace: str, index: ClusterView, policy: Policy, now: float, warnings: Warnings | None = None
) -> Assessment:
    cluster = _Noting(index)
    troubled = [
        pod for pod in index.seen(Pod, namespace).values() if (pod.crash or not pod.ready) and pod.active
    ]
    mark_crash_loops(cluster, troubled, now)
    targets = audited_in(cluster, [namespace])
    question = Question(
        cluster=cluster, now=now, targets=targets, asked_by_person=True, tells_omissions=False
    )
    found, as_it_is = answer(question, policy), _Noting(index)
    stalls = Stalls(replace(question, cluster=as_it_is), policy)
    stalled = stalls.findings(warnings or {})
    held = blocked_disruptions(replace(question, cluster=as_it_is), policy, [namespace])
    results = results_of([*worded(found.rulings), *stalled.rulings, *held.rulings])
    moments = [stalls.look_again, *(pod.crash.at + PROBATION for pod in troubled if pod.crash)]
    moments += [record.fault_lasts_at for record in targets if isinstance(record, HorizontalPodAutoscaler)]
    marked = (
        {claim for pod in index.seen(Pod, namespace).values() for claim in index.marked_claims[pod.node]}
        if index.marked_claims
        else ()
    )
    moments += [(claim.deleted or claim.drifted) + DEFAULT_DEADLINE for claim in marked]
    reads_room = cluster.reads_room or as_it_is.reads_room or any(not pod.node for pod in troubled)
    expires = min((moment for moment in moments if moment >= now), default=math.inf)
    failures = [*found.failures, *stalled.failures, *held.failures]
    return Assessment(results, failures, reads_room, expires, bool(stalls.events_needed))
