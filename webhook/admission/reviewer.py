"""From a request to the warnings in its answer."""

import asyncio

import structlog

from webhook.admission.changes import change_of
from webhook.admission.judge import Judge
from webhook.admission.recheck import Rechecks
from webhook.admission.review import Request, warnings_for
from webhook.checks.finding import Finding
from webhook.cluster.index import Cluster
from webhook.kube.client import Api
from webhook.kube.discovery import Discovery
from webhook.kube.events import EventWriter
from webhook.model.wire import Json, decode
from webhook.policy.verdict import Policy, Verdict, verdict_on
from webhook.telemetry.metrics import Metrics

log = structlog.get_logger()


class Reviewer:
    def __init__(
        self, api: Api, cluster: Cluster, policy: Policy, metrics: Metrics, recheck_after: float
    ) -> None:
        self._api, self._cluster, self._policy, self._metrics = api, cluster, policy, metrics
        self._judge = Judge(cluster, Discovery(api), metrics)
        self.events = EventWriter(api, metrics)
        self.rechecks = Rechecks(cluster, self._judge, self.events, metrics, recheck_after)

    async def warnings(self, request: Json, deadline: float) -> list[str]:
        """Never raises: whatever goes wrong, the write is admitted, and its author is told."""
        try:
            return warnings_for(await self._shown(decode(request, Request), deadline))
        except Exception as error:
            return warnings_for([self._judge.not_checked("this change", error)])

    async def _shown(self, request: Request, deadline: float) -> list[Finding]:
        structlog.contextvars.bind_contextvars(
            resource=request.resource.resource, namespace=request.namespace, name=request.name
        )
        async with asyncio.timeout_at(deadline):
            change = await change_of(request, self._cluster, self._api, self._policy)
        if change is None:
            return []
        sorted_out: dict[Verdict, list[Finding]] = {verdict: [] for verdict in Verdict}
        for finding in await self._judge.findings(change, deadline):
            verdict = verdict_on(finding, change, self._policy)
            sorted_out[verdict].append(finding)
            self._metrics.findings.labels(finding.check, verdict).inc()
            log.debug("finding", verdict=verdict, message=finding.message)
        if sorted_out[Verdict.HOLD] and not request.dry_run:
            self.rechecks.hold(change.new, sorted_out[Verdict.HOLD])
        return sorted_out[Verdict.WARN]
