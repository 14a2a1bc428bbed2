"""Running the checks on a change, with the few things that they may have to wait for."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from time import monotonic

import structlog
from msgspec.structs import replace

from webhook.admission.admitted import AdmittedWrites
from webhook.admission.slices import Slices
from webhook.checks.change import Change
from webhook.checks.context import Context
from webhook.checks.finding import NOT_CHECKED, Finding
from webhook.checks.registry import Report, run_checks
from webhook.cluster.index import Cluster, Unreadable
from webhook.forecast.budgets.owners import UnknownOwner
from webhook.forecast.causes import Basis, Cause, listed, titled
from webhook.kube.client import ApiError
from webhook.kube.discovery import Discovery
from webhook.model.gates import Namespace
from webhook.model.labelled import Labelled
from webhook.model.limits import TooLarge
from webhook.model.selector import NotUnderstood
from webhook.policy.fixes import Fix, fixes_for
from webhook.policy.schema import Policy
from webhook.policy.scope import Scope, scope_of
from webhook.telemetry.metrics import Metrics

log = structlog.get_logger()

# An object that was stored a moment before this write may still be on its way to the index.
_WATCH_LAG = 0.1
_ATTEMPTS = 3


class Judge:
    def __init__(
        self, cluster: Cluster, discovery: Discovery, metrics: Metrics, admitted: AdmittedWrites
    ) -> None:
        self._cluster, self._discovery, self._metrics = cluster, discovery, metrics
        self._admitted, self._slices = admitted, Slices()

    def scope(self, policy: Policy, record: Labelled) -> Scope:
        try:
            return scope_of(policy, record, self._cluster.named(Namespace).get(record.namespace))
        except Unreadable:
            return scope_of(policy, record, None)

    async def fixes(self, change: Change, scope: Scope, deadline: float) -> list[Fix]:
        scalable = self._discovery.known()

        def attempt() -> list[Fix]:
            return list(fixes_for(Context(change, self._cluster, time.time(), scalable), scope))

        while True:
            try:
                return await self._slices.run(attempt, change.new.namespace, deadline)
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

        def run() -> Report:
            context = Context(change, self._cluster, time.time(), scalable, scope.assumptions)
            return run_checks(context, scope.runs, scope.denies)

        attempt = partial(self._attempt, run, change.new.namespace, deadline)
        if not self._admitted.is_indexed(change.new):
            await self._admitted.catch_up(change.new, deadline)
        report = await attempt()
        if await self._waited_for_news(report, change, deadline):
            report = await attempt()
        while unknown := next((e for e in report.failures.values() if isinstance(e, UnknownOwner)), None):
            try:
                await self._discover(unknown, scalable, deadline)
            except (ApiError, TimeoutError, ValueError) as error:
                report.failures.update(
                    {c: error for c, e in report.failures.items() if isinstance(e, UnknownOwner)}
                )
            else:
                report = await attempt()
        if not report.failures:
            return report.findings
        first, subject = next(iter(report.failures.values())), titled(change.new.kind, change.new.name)
        what = "this change" if isinstance(first, TooLarge) else listed(report.failures)
        return [*report.findings, self.not_checked(what, first, subject)]

    async def _attempt(self, run: Callable[[], Report], namespace: str, deadline: float) -> Report:
        """Returns the report of a run. The index may change while a long one is paused."""
        for _ in range(_ATTEMPTS):
            with self._cluster.observed() as changed:
                report = await self._slices.run(run, namespace, deadline)
            if not (changed and any(_explain(error)[0] == "bug" for error in report.failures.values())):
                break
        if changed.isdisjoint((namespace, "")):
            return report
        doubt = "the cluster changed while it was being judged"
        return report._replace(findings=[replace(f, doubt=f.doubt or doubt) for f in report.findings])

    async def _waited_for_news(self, report: Report, change: Change, deadline: float) -> bool:
        """Waits for writes that could make a finding untrue. Another replica may have admitted them."""
        bases = [finding.cause.basis for finding in report.findings]
        if any(basis & (Basis.ABSENCE | Basis.UNMADE_PODS) for basis in bases) and (
            monotonic() + 2 * _WATCH_LAG < deadline
        ):
            await asyncio.sleep(_WATCH_LAG)
            return True
        on_nodes = any(Basis.NODE_ROOM in basis for basis in bases)
        return on_nodes and await self._admitted.catch_up(change.new, deadline, everywhere=True)

    def not_checked(self, what: str, error: Exception, subject: str = "") -> Finding:
        label, cause = _explain(error)
        self._metrics.not_checked.labels(label).inc()
        log.warning("not checked", checks=what, error=str(error), exc_info=error if label == "bug" else None)
        return Finding(
            check=NOT_CHECKED, outcome=f"Shortfall could not check {what}", cause=cause, subject=subject
        )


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
            return "input", Cause(str(error), error.remedy)
        case ValueError() | RecursionError():
            return "input", Cause("it could not make sense of the request", see_log)
    return "bug", Cause("it hit a bug", "see its log, and report it")
