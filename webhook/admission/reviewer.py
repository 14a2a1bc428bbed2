"""From a request to its answer."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence

import structlog

from webhook.admission.changes import change_of
from webhook.admission.checkup import checkup_for
from webhook.admission.judge import Judge
from webhook.admission.patches import patch_for
from webhook.admission.recheck import Rechecks
from webhook.admission.records import event_for
from webhook.admission.review import Answer, Request, TooLarge, warnings_for
from webhook.checks.change import Change
from webhook.checks.finding import NOT_CHECKED, Finding
from webhook.cluster.index import Cluster, Unreadable
from webhook.kube.client import Api
from webhook.kube.discovery import Discovery
from webhook.kube.events import EventWriter
from webhook.kube.mirror import confirm_current
from webhook.kube.watch import Follower
from webhook.model.budget import Budget
from webhook.model.labelled import Labelled
from webhook.model.sharing import Labels
from webhook.model.wire import Json, decode
from webhook.policy.schema import Policy
from webhook.policy.scope import Scope
from webhook.policy.verdict import Verdict, is_exempt, is_ignored, may_deny, verdict_on
from webhook.reloading.policy import CurrentPolicy
from webhook.telemetry.metrics import Metrics

log = structlog.get_logger()

_TO_JUDGE_AGAIN = 0.2


class Reviewer:
    """Neither route ever raises: whatever goes wrong, the write is admitted as it is."""

    def __init__(
        self,
        api: Api,
        cluster: Cluster,
        current: CurrentPolicy,
        metrics: Metrics,
        recheck_after: float,
        watches: Sequence[Follower] = (),
    ) -> None:
        self._api, self._cluster, self._current, self._metrics = api, cluster, current, metrics
        self._judge, self._watches = Judge(cluster, Discovery(api), metrics), watches
        self.events = EventWriter(api, metrics)
        self.rechecks = Rechecks(cluster, self._judge, current, self.events, metrics, recheck_after)

    async def validate(self, body: Json, deadline: float) -> Answer:
        policy, namespace = self._current.policy, ""
        try:
            request = decode(body, Request)
            namespace = request.namespace
            if report := checkup_for(request, self._cluster):
                return Answer(warnings=report)
            change = await self._change(request, policy, deadline)
            return (
                await self._judged(change, policy, deadline, dry_run=bool(request.dry_run))
                if change
                else Answer()
            )
        except Exception as error:
            return self._gave_up("this change", error, policy, namespace)

    async def mutate(self, body: Json, deadline: float) -> Answer:
        policy, namespace = self._current.policy, ""
        try:
            request = decode(body, Request)
            namespace = request.namespace
            if request.resource.resource != "poddisruptionbudgets":
                return Answer()
            change = await self._change(request, policy, deadline)
            if change is None:
                return Answer()
            scope = self._judge.scope(policy, change.new)
            fixes = await self._judge.fixes(change, scope, deadline)
            said = [fix.finding for fix in fixes if fix.finding]
            for finding in said:
                self._metrics.findings.labels(finding.check, "fix").inc()
            if said and not request.dry_run:
                self.rechecks.announce(change.new, said)
            return Answer(warnings=warnings_for(said), recorded=said, patch=patch_for(request.object, fixes))
        except ValueError:
            # The object has not been validated yet, and the API server will say what is wrong.
            return Answer()
        except Exception as error:
            return self._gave_up("this budget for fixes", error, policy, namespace)

    def too_large(self) -> Answer:
        return self._gave_up("this change", TooLarge("the review is too large"), self._current.policy, "")

    def _gave_up(self, what: str, error: Exception, policy: Policy, namespace: str) -> Answer:
        finding = self._judge.not_checked(what, error)
        unknown = Labelled(name="", namespace=namespace, labels=Labels(), owner=None, ignored=())
        shown = self._judge.scope(policy, unknown).rule(NOT_CHECKED).mode in ("warn", "deny")
        return Answer(warnings=warnings_for([finding] if shown else []), recorded=[finding])

    async def _change(self, request: Request, policy: Policy, deadline: float) -> Change | None:
        structlog.contextvars.bind_contextvars(
            resource=request.resource.resource, namespace=request.namespace, name=request.name
        )
        if is_exempt(request.writer, policy):
            return None
        return await change_of(request, self._cluster, self._api, policy, deadline)

    async def _judged(self, change: Change, policy: Policy, deadline: float, *, dry_run: bool) -> Answer:
        scope = self._judge.scope(policy, change.new)
        verdicts = await self._verdicts(change, policy, scope, deadline)
        if self._watches and any(verdict is Verdict.DENY for _, verdict in verdicts):
            doubt = await self._doubt(deadline - _TO_JUDGE_AGAIN)
            scope = self._judge.scope(policy, change.new)
            verdicts = await self._verdicts(change, policy, scope, deadline, current=doubt is None)
            verdicts += [(doubt, Verdict.WARN)] if doubt else []
        by_verdict: dict[Verdict, list[Finding]] = defaultdict(list)
        for finding, verdict in verdicts:
            by_verdict[verdict].append(finding)
            self._metrics.findings.labels(finding.check, verdict).inc()
            log.debug("finding", verdict=verdict, message=finding.message)
        denied, warned = by_verdict[Verdict.DENY], by_verdict[Verdict.WARN]
        recorded = denied + warned + by_verdict[Verdict.AUDIT]
        if not (dry_run or denied):
            if by_verdict[Verdict.HOLD]:
                self.rechecks.hold(change.new, by_verdict[Verdict.HOLD])
            for finding in recorded:
                if finding.check != NOT_CHECKED:
                    self.events.record(event_for(finding, change.new))
        denial = (
            f"{denied[0].message} (refused by policy rule {scope.rule(denied[0].check).source})"
            if denied
            else ""
        )
        return Answer(warnings=warnings_for(denied[1:] + warned), denial=denial, recorded=recorded)

    async def _doubt(self, deadline: float) -> Finding | None:
        try:
            async with asyncio.timeout_at(deadline):
                await confirm_current(self._watches)
        except (TimeoutError, ExceptionGroup) as error:
            cause = error.exceptions[0] if isinstance(error, ExceptionGroup) else error
            return self._judge.not_checked("that its view is current", cause)
        return None

    async def _verdicts(
        self, change: Change, policy: Policy, scope: Scope, deadline: float, *, current: bool = True
    ) -> list[tuple[Finding, Verdict]]:
        verdicts = []
        for finding in await self._judge.findings(change, scope, deadline):
            deniable = current and await self._deniable(finding, change, scope, deadline)
            ignored = is_ignored(finding, change, scope, self._cluster)
            verdicts.append(
                (finding, verdict_on(finding, change, policy, scope, deniable=deniable, ignored=ignored))
            )
        return verdicts

    async def _deniable(self, finding: Finding, change: Change, scope: Scope, deadline: float) -> bool:
        if scope.rule(finding.check).mode != "deny":
            return False
        before: list[Finding] = []
        if isinstance(change.old, Budget):
            before = await self._judge.findings(
                Change(old=None, new=change.old, standing=True), scope, deadline
            )
        try:
            return may_deny(finding, change, before, self._cluster)
        except Unreadable:
            return False
