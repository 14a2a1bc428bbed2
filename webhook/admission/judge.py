"""Running the checks on a change, with the few things that they may have to wait for."""

import asyncio
import time
from time import monotonic

import structlog

from webhook.admission.review import TooLarge
from webhook.checks.change import Change
from webhook.checks.context import Context
from webhook.checks.finding import NOT_CHECKED, Finding
from webhook.checks.registry import Report, run_checks
from webhook.cluster.index import Cluster, Unreadable
from webhook.forecast.budgets.owners import UnknownOwner
from webhook.forecast.causes import Cause, listed
from webhook.kube.client import ApiError
from webhook.kube.discovery import Discovery
from webhook.model.gates import Namespace
from webhook.model.labelled import Labelled
from webhook.model.selector import NotUnderstood
from webhook.policy.fixes import Fix, fixes_for
from webhook.policy.schema import Policy
from webhook.policy.scope import Scope, scope_of
from webhook.telemetry.metrics import Metrics

log = structlog.get_logger()

# An object that was stored a moment before this write may still be on its way to the index.
_WATCH_LAG = 0.1


class Judge:
    def __init__(self, cluster: Cluster, discovery: Discovery, metrics: Metrics) -> None:
        self._cluster, self._discovery, self._metrics = cluster, discovery, metrics

    def scope(self, policy: Policy, record: Labelled) -> Scope:
        try:
            return scope_of(policy, record, self._cluster.named(Namespace).get(record.namespace))
        except Unreadable:
            return scope_of(policy, record, None)

    async def fixes(self, change: Change, scope: Scope, deadline: float) -> list[Fix]:
        scalable = self._discovery.known()
        while True:
            try:
                return list(fixes_for(Context(change, self._cluster, time.time(), scalable), scope))
            except UnknownOwner as unknown:
                await self._discover(unknown, scalable, deadline)

    async def _discover(
        self, unknown: UnknownOwner, scalable: dict[tuple[str, str], bool], deadline: float
    ) -> None:
        async with asyncio.timeout_at(deadline):
            scalable[unknown.key] = await self._discovery.has_scale(*unknown.key)

    async def findings(self, change: Change, scope: Scope, deadline: float) -> list[Finding]:
        """`deadline` is on the monotonic clock. Checks that could not run become one more finding."""
        scalable = self._discovery.known()

        def attempt() -> Report:
            context = Context(change, self._cluster, time.time(), scalable, scope.assumptions)
            return run_checks(context, lambda: monotonic() > deadline, scope.runs)

        report = attempt()
        if (
            any(finding.cause.awaited for finding in report.findings)
            and monotonic() + 2 * _WATCH_LAG < deadline
        ):
            await asyncio.sleep(_WATCH_LAG)
            report = attempt()
        while unknown := next((e for e in report.failures.values() if isinstance(e, UnknownOwner)), None):
            try:
                await self._discover(unknown, scalable, deadline)
            except (ApiError, TimeoutError, ValueError) as error:
                report.failures.update(
                    {c: error for c, e in report.failures.items() if isinstance(e, UnknownOwner)}
                )
            else:
                report = attempt()
        if not report.failures:
            return report.findings
        return [
            *report.findings,
            self.not_checked(listed(report.failures), next(iter(report.failures.values()))),
        ]

    def not_checked(self, what: str, error: Exception) -> Finding:
        label, cause = _explain(error)
        self._metrics.not_checked.labels(label).inc()
        log.warning("not checked", checks=what, error=str(error), exc_info=error if label == "bug" else None)
        return Finding(check=NOT_CHECKED, outcome=f"Shortfall could not check {what}", cause=cause)


def _explain(error: Exception) -> tuple[str, Cause]:
    see_log = "see its log"
    match error:
        case Unreadable():
            return "index", Cause(str(error), see_log)
        case TimeoutError():
            return "deadline", Cause("it ran out of time", see_log)
        case ApiError():
            return "api", Cause("a call to the API server failed", see_log)
        case NotUnderstood():
            return "input", Cause(f"it does not know the {error}", "upgrade it")
        case TooLarge():
            return "input", Cause(str(error), "move large values into a ConfigMap")
        case ValueError() | RecursionError():
            return "input", Cause("it could not make sense of the request", see_log)
    return "bug", Cause("it hit a bug", "see its log, and report it")
