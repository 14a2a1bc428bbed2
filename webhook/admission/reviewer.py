"""From a request to its answer."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence

import structlog

from webhook.admission.admitted import AdmittedWrites
from webhook.admission.changes import change_of, title_of
from webhook.admission.checkup import checkup_for
from webhook.admission.judge import Judge
from webhook.admission.patches import patch_for
from webhook.admission.recheck import Rechecks
from webhook.admission.records import event_for
from webhook.admission.review import Answer, Request, warnings_for
from webhook.admission.rollbacks import restores_controller_revision
from webhook.checks.change import Change
from webhook.checks.finding import NOT_CHECKED, Finding
from webhook.cluster.index import Cluster, Unreadable
from webhook.forecast.causes import titled
from webhook.kube.client import Api, ApiError
from webhook.kube.discovery import Discovery
from webhook.kube.events import EventWriter
from webhook.kube.mirror import confirm_current
from webhook.kube.version import read_version
from webhook.kube.watch import Follower
from webhook.model.budget import Budget
from webhook.model.labelled import Labelled
from webhook.model.limits import TooLarge, require_within_limits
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
        self._watches, self._admitted = watches, AdmittedWrites(cluster, watches)
        self._judge = Judge(cluster, Discovery(api), metrics, self._admitted)
        self.events = EventWriter(api, metrics)
        self.rechecks = Rechecks(cluster, self._judge, current, self.events, metrics, recheck_after)

    async def validate(self, body: Json, deadline: float) -> Answer:
        policy, request = self._current.policy, None
        try:
            request = decode(body, Request)
            if report := checkup_for(request, self._cluster):
                return Answer(warnings=report)
            change = await self._change(request, policy, deadline)
            if change is None:
                return Answer()
            answer = await self._judged(change, policy, deadline, dry_run=bool(request.dry_run))
            if not (request.dry_run or answer.denial):
                self._admitted.note(change.new)
            return answer
        except Exception as error:
            return self._gave_up("this change", error, policy, request)

    async def mutate(self, body: Json, deadline: float) -> Answer:
        policy, request = self._current.policy, None
        try:
            request = decode(body, Request)
            if request.resource.resource != "poddisruptionbudgets":
                return Answer()
            change = await self._change(request, policy, deadline)
            if change is None:
                return Answer()
            require_within_limits(change.new)
            scope = self._judge.scope(policy, change.new)
            fixes = await self._judge.fixes(change, scope, deadline)
            said = [fix.finding for fix in fixes if fix.finding]
            for finding in said:
                self._metrics.findings.labels(finding.check, "fix").inc()
            if said and not request.dry_run:
                self.rechecks.announce(change.new, said)
            return Answer(warnings=warnings_for(said), recorded=said, patch=patch_for(request.object, fixes))
        except (ValueError, TooLarge):
            # The object has not been validated yet. The API server, or /validate, will say what is wrong.
            return Answer()
        except Exception as error:
            return self._gave_up("fixes", error, policy, request)

    def too_large(self) -> Answer:
        error = TooLarge("the review is too large", "move large values into a ConfigMap")
        return self._gave_up("this change", error, self._current.policy, None)

    def _gave_up(self, what: str, error: Exception, policy: Policy, request: Request | None) -> Answer:
        namespace, subject = (request.namespace, title_of(request)) if request else ("", "")
        finding = self._judge.not_checked(what, error, subject)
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
            unconfirmed = await self._unconfirmed(change, deadline - _TO_JUDGE_AGAIN)
            scope = self._judge.scope(policy, change.new)
            verdicts = await self._verdicts(change, policy, scope, deadline, current=unconfirmed is None)
            verdicts += [(unconfirmed, Verdict.WARN)] if unconfirmed else []
        by_verdict: dict[Verdict, list[Finding]] = defaultdict(list)
        for finding, verdict in verdicts:
            by_verdict[verdict].append(finding)
            self._metrics.findings.labels(finding.check, verdict).inc()
            log.debug("finding", verdict=verdict, message=finding.message)
        if doubts := {
            f.check: f.doubt
            for f in by_verdict[Verdict.WARN]
            if f.doubt and f.check != NOT_CHECKED and scope.denies(f.check)
        }:
            log.info("not denied, as not certain", doubts=doubts)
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

    async def _unconfirmed(self, change: Change, deadline: float) -> Finding | None:
        """Returns None once the index is known to be current."""
        try:
            async with asyncio.timeout_at(deadline):
                await asyncio.gather(confirm_current(self._watches), read_version(self._api, self._cluster))
        except (TimeoutError, ExceptionGroup) as error:
            cause = error.exceptions[0] if isinstance(error, ExceptionGroup) else error
            return self._judge.not_checked(
                "that its view is current", cause, titled(change.new.kind, change.new.name)
            )
        return None

    async def _verdicts(
        self, change: Change, policy: Policy, scope: Scope, deadline: float, *, current: bool = True
    ) -> list[tuple[Finding, Verdict]]:
        findings = await self._judge.findings(change, scope, deadline)
        certain = [
            finding for finding in findings if current and finding.certain and scope.denies(finding.check)
        ]
        deniable = await self._deniable(certain, change, scope, deadline) if certain else set()
        verdicts = []
        for finding in findings:
            ignored = is_ignored(finding, change, scope, self._cluster)
            verdict = verdict_on(
                finding, change, policy, scope, deniable=finding in deniable, ignored=ignored
            )
            verdicts.append((finding, verdict))
        return verdicts

    async def _deniable(
        self, findings: list[Finding], change: Change, scope: Scope, deadline: float
    ) -> set[Finding]:
        before: list[Finding] = []
        if isinstance(change.old, Budget):
            standing = Change(old=None, new=change.old, standing=True)
            before = await self._judge.findings(standing, scope, deadline)
        try:
            deniable = {finding for finding in findings if may_deny(finding, change, before, self._cluster)}
            async with asyncio.timeout_at(deadline):
                return (
                    set() if deniable and await restores_controller_revision(change, self._api) else deniable
                )
        except (Unreadable, ApiError, TimeoutError) as error:
            log.warning("not denied, as its history could not be read", error=str(error))
            return set()
