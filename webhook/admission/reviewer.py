"""From a request to its answer."""

import logging
from collections.abc import Sequence

import structlog

from webhook.admission.admitted import AdmittedWrites
from webhook.admission.changes import change_of, title_of
from webhook.admission.checkup import checkup_for
from webhook.admission.cordons import Cordons, cordoned_node, sees_all_pods, without_names
from webhook.admission.denials import Denials
from webhook.admission.judge import Judge
from webhook.admission.patches import patch_for
from webhook.admission.recheck import Rechecks
from webhook.admission.review import Answer, Request, warnings_for
from webhook.checks.base.change import Change
from webhook.checks.base.finding import NOT_CHECKED, Finding
from webhook.cluster.index import Cluster
from webhook.forecast.wording import printable
from webhook.kube.client import Api
from webhook.kube.discovery import Discovery
from webhook.kube.events import EventWriter
from webhook.kube.watch import Reflector
from webhook.model.labelled import Labelled, NodeSubject
from webhook.model.limits import TooLarge, require_within_limits
from webhook.model.sharing import Labels
from webhook.model.wire import Json, decode
from webhook.pipeline.verdict import Ruling, Verdict, is_exempt
from webhook.pipeline.wording import worded
from webhook.policy.schema import Policy
from webhook.policy.scope import scope_in
from webhook.runtime.finding_events import event_for
from webhook.runtime.reloading import CurrentPolicy
from webhook.telemetry.metrics import Metrics

log = structlog.get_logger()


class Reviewer:
    """Answers the two routes. Neither ever raises: whatever goes wrong, the write is admitted as it is."""

    def __init__(
        self,
        api: Api,
        cluster: Cluster,
        current: CurrentPolicy,
        metrics: Metrics,
        recheck_after: float,
        watches: Sequence[Reflector] = (),
        *,
        authorize_cordons: bool = False,
    ) -> None:
        self._authorize_cordons = authorize_cordons
        self._api, self._cluster, self._current, self._metrics = api, cluster, current, metrics
        self._admitted = AdmittedWrites(cluster, watches)
        self._judge = Judge(cluster, Discovery(api), metrics, self._admitted)
        self._denials = Denials(api, cluster, self._judge, watches)
        self._cordons = Cordons(cluster, self._judge)
        self.events = EventWriter(api, metrics)
        self.rechecks = Rechecks(cluster, self._judge, current, self.events, metrics, recheck_after)

    async def validate(self, body: Json, deadline: float) -> Answer:
        policy, request = self._current.policy, None
        try:
            request = decode(body, Request)
            if report := checkup_for(request, self._cluster, policy):
                return Answer(warnings=report)
            if node := cordoned_node(request):
                return await self._cordoned(node, request, policy, deadline)
            change = await self._change(request, policy, deadline)
            if change is None:
                return Answer()
            answer = await self._judged(change, policy, deadline, dry_run=bool(request.dry_run))
            if not (request.dry_run or answer.denial):
                self._admitted.note(change.new)
                self.rechecks.note(change)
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
            fixes = await self._judge.fixes(change, policy, deadline)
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
        shown = scope_in(self._cluster, policy, unknown).rule(NOT_CHECKED).mode in ("warn", "deny")
        return Answer(warnings=warnings_for([finding] if shown else []), recorded=[finding])

    async def _change(self, request: Request, policy: Policy, deadline: float) -> Change | None:
        structlog.contextvars.bind_contextvars(
            resource=request.resource.resource, namespace=request.namespace, name=request.name
        )
        if is_exempt(request.writer, policy):
            return None
        change = await change_of(request, self._cluster, self._api, policy, deadline)
        scope = scope_in(self._cluster, policy, change.new) if change and policy.overrides else None
        return None if scope and is_exempt(request.writer, policy, scope) else change

    async def _cordoned(self, node: NodeSubject, request: Request, policy: Policy, deadline: float) -> Answer:
        """Returns the answer to a cordon. It is never refused: kubectl would go on to evict all the same."""
        structlog.contextvars.bind_contextvars(resource=request.resource.resource, name=request.name)
        if is_exempt(request.writer, policy):
            return Answer()
        rulings = await self._cordons.review(node, request, policy, deadline)
        self._observe(rulings)
        recorded = [r.finding for r in rulings if r.verdict in (Verdict.WARN, Verdict.AUDIT)]
        if not request.dry_run:
            # A node's Events are kept in the namespace `default`, where any viewer reads them.
            self._record(without_names(recorded, node), node)
            for finding in recorded:
                log.info("cordon", user=request.writer.user, message=finding.full_message)
        warned = [ruling.finding for ruling in rulings if ruling.verdict is Verdict.WARN]
        if (
            warned
            and self._authorize_cordons
            and not await sees_all_pods(self._api, request.user_info, deadline)
        ):
            warned = without_names(warned, node)
        return Answer(warnings=warnings_for(warned), recorded=recorded)

    def _record(self, findings: Sequence[Finding], subject: Labelled) -> None:
        for finding in findings:
            if finding.check != NOT_CHECKED:
                self.events.record(event_for(finding, subject))

    async def _judged(self, change: Change, policy: Policy, deadline: float, *, dry_run: bool) -> Answer:
        rulings = await self._judge.on_write(change, policy, deadline)
        if not rulings:
            return Answer()
        rulings = worded(await self._denials.confirmed(rulings, change, policy, deadline))
        self._observe(rulings)
        denied, warned, audited, held = (
            [ruling.finding for ruling in rulings if ruling.verdict is verdict]
            for verdict in (Verdict.DENY, Verdict.WARN, Verdict.AUDIT, Verdict.HOLD)
        )
        recorded, denial = denied + warned + audited, ""
        if denied:
            rule = next(ruling.rule for ruling in rulings if ruling.verdict is Verdict.DENY)
            denial = self._denial(denied[0], rule.source, change, policy, dry_run=dry_run)
        elif not dry_run:
            if held:
                self.rechecks.hold(change.new, held)
            self._record(recorded, change.new)
        return Answer(warnings=warnings_for(denied[1:] + warned), denial=denial, recorded=recorded)

    def _denial(self, finding: Finding, rule: str, change: Change, policy: Policy, *, dry_run: bool) -> str:
        """Logs a denial, and returns its text."""
        new = change.new
        details = {"user": change.writer.user, "kind": new.kind, "name": new.name, "dry_run": dry_run}
        log.info("denied", **details, check=finding.check, rule=rule, message=finding.message)
        own_words = printable(scope_in(self._cluster, policy, new).message).strip()
        return f"{finding.message} (denied by Shortfall policy: {rule}: deny) {own_words}".rstrip()

    def _observe(self, rulings: Sequence[Ruling]) -> None:
        """Counts and logs the rulings."""
        for ruling in rulings:
            self._metrics.findings.labels(ruling.finding.check, ruling.verdict).inc()
            if log.is_enabled_for(logging.DEBUG):
                log.debug("finding", verdict=ruling.verdict, message=ruling.finding.message)
        lenient = (r.finding for r in rulings if r.verdict is Verdict.WARN and r.rule.mode == "deny")
        if doubts := {f.check: f.doubt for f in lenient if f.doubt and f.check != NOT_CHECKED}:
            log.info("not denied, as not certain", doubts=doubts)
