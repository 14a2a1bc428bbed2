"""Which stand-ins are there, and whose are they?"""

from collections.abc import Iterable
from http import HTTPStatus

from msgspec.structs import replace

from webhook.checks import stand_in_left
from webhook.checks.base.target import Facts, Target
from webhook.cluster.view import ClusterView
from webhook.forecast.drain.stand_ins import is_needed
from webhook.forecast.workloads.replacement import pod_subject
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.model.pod_health import current_crash
from webhook.model.selector import Requirement, Selector
from webhook.model.stand_in import STANDS_IN_FOR, HeldNode, StandIn
from webhook.model.wire import decode
from webhook.pipeline.certainty import as_observed
from webhook.pipeline.report import Result, results_of
from webhook.pipeline.verdict import rule_on
from webhook.policy.schema import Policy
from webhook.policy.scope import scope_in
from webhook.snapshot.source import ApiError, Source

_ANY = Selector(match_expressions=(Requirement(STANDS_IN_FOR, "Exists"),))
# Someone who may not read its node takes a stand-in to be held for as long as a drain waits by default.
_HELD_UNSEEN = 900


async def stand_ins_in(source: Source, namespaces: Iterable[str]) -> list[StandIn]:
    found = [
        StandIn.decode(item)
        for name in namespaces
        async for page in source.pages(Pod, name, _ANY)
        for item in page
    ]
    return [stand_in for stand_in in found if stand_in]


async def stand_ins_of(cluster: ClusterView, source: Source) -> list[StandIn]:
    """Returns those that the view holds. A pod's record does not say enough of one."""
    names = (n for n in cluster.namespaces(Pod) if any(cluster.pods.by_labels.matching(n, _ANY)))
    return await stand_ins_in(source, list(names))


async def is_held(stand_in: StandIn, source: Source) -> bool:
    """Returns whether a drain is at work on the node that it is for."""
    try:
        return bool(decode(await source.get(Node, "", stand_in.from_node), HeldNode).holder(source.now()))
    except ApiError as error:
        if error.status not in (HTTPStatus.NOT_FOUND, HTTPStatus.FORBIDDEN):
            raise
        return error.status == HTTPStatus.FORBIDDEN and source.now() < stand_in.pod.created + _HELD_UNSEEN


def is_needed_now(stand_in: StandIn, cluster: ClusterView, now: float) -> bool:
    pods = cluster.active_pods(stand_in.workload)
    return is_needed(stand_in, sum(pod.ready and not current_crash(pod, now) for pod in pods), cluster)


async def left_behind(
    cluster: ClusterView, namespace: str | None, source: Source, policy: Policy
) -> list[Result]:
    rulings, now = [], source.now()
    for stand_in in await stand_ins_of(cluster, source):
        pod = stand_in.pod
        if namespace in (None, pod.namespace) and not (pod.terminating or await is_held(stand_in, source)):
            record = cluster.by_uid(stand_in.workload) or pod_subject(pod)
            finding = stand_in_left.finding_for(stand_in, needed=is_needed_now(stand_in, cluster, now))
            finding, target = (
                replace(as_observed(finding), target=record.reference),
                Target(record, Facts(cluster, now)),
            )
            rulings.append(rule_on(finding, target, None, scope_in(cluster, policy, record)))
    return results_of(rulings)
