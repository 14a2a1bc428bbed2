"""The review of a node's cordon, which is how a drain begins.

kubectl cordons the nodes of one drain a write at a time. So a cordon is forecast together with those that the
same user has just made, and is told only what they were not.

Its findings are about any namespace, so they lose their names wherever another tenant could read them.
"""

import asyncio
from collections import Counter
from collections.abc import Hashable, Sequence
from contextlib import suppress
from time import monotonic

import msgspec

from webhook.admission.judge import Judge
from webhook.admission.review import Request
from webhook.checks.base.finding import NOT_CHECKED, Finding
from webhook.checks.registry import SCENARIO_CHECKS
from webhook.cluster.index import Cluster
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.drain.scenario import Action, Scenario
from webhook.forecast.wording import counted, kubectl, titled
from webhook.kube.client import Api, ApiError
from webhook.kube.rights import User, may
from webhook.model.labelled import NodeSubject
from webhook.model.node import Node
from webhook.model.stand_in import DRAIN_MANAGER
from webhook.model.wire import Named, decode
from webhook.pipeline.verdict import Ruling
from webhook.policy.schema import Policy

# Seconds between two cordons of one drain, and from a cordon's admission until the index shows it.
_SAME_DRAIN, _STORED_WITHIN = 5.0, 2.0
# The most nodes in one forecast, so that a whole pool's drain does not cost more with each cordon.
_MOST_TOGETHER = 16
# kubectl drain needs this right too.
_LIST_ALL_PODS = {"resourceAttributes": {"verb": "list", "resource": "pods"}}
_LEAST_FOR_RIGHTS = 0.2
_SUMMARIES = {check.id: check.doc.summary for check in SCENARIO_CHECKS}


class _Cordon(msgspec.Struct):
    admitted: float
    # What the index held at the time.
    indexed: Node | None
    # The magnitude of each finding that it was told.
    told: dict[Hashable, int] = {}


def cordoned_node(request: Request) -> NodeSubject | None:
    """Returns the node, if the request cordons one."""
    if (request.resource.group, request.resource.resource, request.operation) != ("", "nodes", "UPDATE"):
        return None
    # That drain has made a forecast of its own, which knows what it does to get through.
    if request.writer.manager == DRAIN_MANAGER:
        return None
    if Node.decode(request.old_object).cordoned or not Node.decode(request.object).cordoned:
        return None
    meta = decode(request.object, Named).metadata
    return NodeSubject.named(meta.name, meta.uid)


def without_names(findings: Sequence[Finding], node: NodeSubject) -> list[Finding]:
    """Returns one finding for each check, which quotes nothing of the findings but their number."""
    remedy = f"for the details, run {kubectl('shortfall', 'whatif', 'drain', node.name, namespace='')}"
    drain, summaries = f"the drain of {titled(node.kind, node.name)}", []
    for check, count in Counter(finding.check for finding in findings).items():
        if check == NOT_CHECKED:
            outcome, fact = f"{drain} was not fully checked", "some checks could not run"
        else:
            outcome = f"the forecast for {drain} has {counted(count, 'finding')}"
            fact = _SUMMARIES[check][0].lower() + _SUMMARIES[check][1:]
        summaries.append(Finding(check=check, outcome=outcome, cause=Cause(fact, remedy, Basis.SPECS)))
    return summaries


async def sees_all_pods(api: Api, user: User, deadline: float) -> bool:
    """Returns False also if the API server does not say in time."""
    with suppress(ApiError, TimeoutError):
        # A forecast that took all its time leaves a little for this.
        async with asyncio.timeout_at(max(deadline, monotonic() + _LEAST_FOR_RIGHTS)):
            return await may(api, user, _LIST_ALL_PODS)
    return False


class Cordons:
    def __init__(self, cluster: Cluster, judge: Judge) -> None:
        self._cluster, self._judge = cluster, judge
        # By user and node, in order.
        self._recent: dict[str, dict[str, _Cordon]] = {}

    async def review(
        self, node: NodeSubject, request: Request, policy: Policy, deadline: float
    ) -> list[Ruling]:
        """Returns what a drain would do. The cordon does not show the drain's flags, so --force is assumed."""
        user, own = request.writer.user, _Cordon(monotonic(), self._cluster.seen(Node).get(node.name))
        earlier = self._standing(user, but=node.name)
        if not request.dry_run:
            self._recent[user] = earlier | {node.name: own}
        nodes = [*earlier, node.name][-_MOST_TOGETHER:]
        scenario = Scenario(action=Action.DRAIN, name=node.name, nodes=nodes, force=True)
        rulings = await self._judge.on_scenario(scenario, node, policy, deadline)
        told = {key: magnitude for cordon in earlier.values() for key, magnitude in cordon.told.items()}
        news = [r for r in rulings if r.finding.magnitude > told.get(r.finding.key, 0)]
        own.told = {r.finding.key: r.finding.magnitude for r in news if r.finding.target}
        own.admitted = monotonic()
        return news

    def _standing(self, user: str, but: str) -> dict[str, _Cordon]:
        """Returns the user's cordons that belong to the same drain, and forgets everyone's that are over."""
        now, nodes = monotonic(), self._cluster.seen(Node)
        self._recent = {
            name: cordons
            for name, cordons in self._recent.items()
            if now - next(reversed(cordons.values())).admitted < _SAME_DRAIN
        }
        return {
            name: cordon
            for name, cordon in self._recent.get(user, {}).items()
            if name != but
            and (node := nodes.get(name))
            and (node.cordoned or (node is cordon.indexed and now - cordon.admitted < _STORED_WITHIN))
        }
