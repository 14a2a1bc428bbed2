"""Asking the pipeline from inside the server, with the few things that it may have to wait for."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from time import monotonic

import structlog

from webhook.admission.admitted import AdmittedWrites
from webhook.checks.base.change import Change
from webhook.checks.base.check import Fix
from webhook.checks.base.finding import NOT_CHECKED, Finding
from webhook.checks.base.target import Facts, Target
from webhook.checks.registry import RANKS
from webhook.cluster.index import Cluster
from webhook.cluster.overlay import Overlay
from webhook.forecast.budgets.owners import UnknownOwner
from webhook.forecast.causes import Basis, Cause
from webhook.forecast.drain.scenario import Scenario
from webhook.forecast.wording import listed, titled
from webhook.kube.client import ApiError
from webhook.kube.discovery import Discovery
from webhook.model.labelled import Labelled
from webhook.model.limits import TooLarge
from webhook.pipeline.answer import Findings, answer
from webhook.pipeline.fixes import fixes_for
from webhook.pipeline.question import Question, with_change
from webhook.pipeline.running import explain
from webhook.pipeline.scenarios import answer_cordon, today_in
from webhook.pipeline.verdict import Ruling, rule_on
from webhook.policy.schema import Policy
from webhook.policy.scope import scope_in
from webhook.runtime.slices import Slices
from webhook.telemetry.metrics import Metrics

log = structlog.get_logger()

# An object that was stored a moment before this write may still be on its way to the index.
_WATCH_LAG = 0.1
# How often one error may come in a review before it counts as a bug.
_REPEATS = 3

_Scalable = dict[tuple[str, str], bool]


def _may_be_a_race(errors: Iterable[Exception], seen: Counter[str]) -> bool:
    """Counts the errors of a run under which the index changed, and returns whether to run again.

    An object that is deleted during a pause fails one run, and a bug fails each in the same way. An upgrade
    deletes node after node, so only the deadline limits the runs that fail in new ways.
    """
    unexpected = {repr(error) for error in errors if explain(error)[0] == "bug"}
    seen.update(unexpected)
    return any(seen[error] < _REPEATS for error in unexpected)


class Judge:
    """Every `deadline` is on the monotonic clock."""

    def __init__(
        self, cluster: Cluster, discovery: Discovery, metrics: Metrics, admitted: AdmittedWrites
    ) -> None:
        self._cluster, self._discovery, self._metrics = cluster, discovery, metrics
        self._admitted, self._slices = admitted, Slices()

    async def fixes(self, change: Change, policy: Policy, deadline: float) -> list[Fix]:
        scalable, scope = self._discovery.known(), scope_in(self._cluster, policy, change.new)

        def attempt() -> list[Fix]:
            return list(fixes_for(self._about_write(change, scalable), scope))

        seen: Counter[str] = Counter()
        while True:
            with self._cluster.observed() as changed:
                try:
                    return await self._slices.run(attempt, change.new.namespace, deadline)
                except UnknownOwner as unknown:
                    await self._discovery.learn([unknown], scalable, deadline)
                except Exception as error:
                    if not (changed and _may_be_a_race([error], seen)):
                        raise

    async def on_write(self, change: Change, policy: Policy, deadline: float) -> list[Ruling]:
        """Returns the rulings on a write. Checks that could not run become one more."""
        if not self._admitted.is_indexed(change.new):
            await self._admitted.catch_up(change.new, deadline)

        def ask(scalable: _Scalable) -> Findings:
            return answer(self._about_write(change, scalable), policy)

        return await self._ask(ask, change.new, policy, deadline)

    async def on_state(self, targets: Sequence[Labelled], policy: Policy, deadline: float) -> list[Ruling]:
        """Returns the rulings on what stands on some objects of one namespace, as they are given."""

        def ask(scalable: _Scalable) -> Findings:
            cluster = Overlay(self._cluster, scalable)
            for target in targets:
                cluster.put(target)
            return answer(Question(cluster=cluster, now=time.time(), targets=targets), policy)

        return await self._ask(ask, targets[0], policy, deadline)

    async def on_scenario(
        self, scenario: Scenario, node: Labelled, policy: Policy, deadline: float
    ) -> list[Ruling]:
        """Returns the rulings on the drain that a node's cordon may begin."""

        def ask(scalable: _Scalable) -> Findings:
            return answer_cordon(
                today_in(Overlay(self._cluster, scalable), time.time(), policy), scenario, node, policy
            )

        return await self._ask(ask, node, policy, deadline)

    def not_checked(self, what: str, error: Exception, subject: str = "") -> Finding:
        label, cause = explain(error)
        if isinstance(error, ApiError):
            label, cause = "api", Cause("a call to the API server failed", "see its log")
        self._metrics.not_checked.labels(label).inc()
        log.warning("not checked", checks=what, error=str(error), exc_info=error if label == "bug" else None)
        return Finding(
            check=NOT_CHECKED, outcome=f"Shortfall could not check {what}", cause=cause, subject=subject
        )

    def ruling_on_failure(self, what: str, error: Exception, record: Labelled, policy: Policy) -> Ruling:
        finding = self.not_checked(what, error, titled(record.kind, record.name))
        target = Target(record, Facts(self._cluster, time.time()))
        return rule_on(finding, target, Change(old=None, new=record), scope_in(self._cluster, policy, record))

    def _about_write(self, change: Change, scalable: _Scalable) -> Question:
        cluster, change = with_change(self._cluster, change)
        cluster.scalable = scalable
        return Question(cluster=cluster, now=time.time(), changes=[change])

    async def _ask(
        self, ask: Callable[[_Scalable], Findings], about: Labelled, policy: Policy, deadline: float
    ) -> list[Ruling]:
        scalable = self._discovery.known()
        attempt = partial(self._attempt, partial(ask, scalable), about.namespace, deadline)
        found = await attempt()
        if await self._waited_for_news(found, about, deadline):
            found = await attempt()
        errors = {failure.check: failure.error for failure in found.failures}
        try:
            while errors and await self._discovery.learn(errors.values(), scalable, deadline):
                found = await attempt()
                errors = {failure.check: failure.error for failure in found.failures}
        except (ApiError, TimeoutError, ValueError) as error:
            errors |= {check: error for check, e in errors.items() if isinstance(e, UnknownOwner)}
        if not errors:
            return found.rulings
        failed = sorted(errors, key=lambda check: RANKS.get(check, -1))
        what = "this change" if isinstance(errors[failed[0]], TooLarge) else listed(failed)
        return [*found.rulings, self.ruling_on_failure(what, errors[failed[0]], about, policy)]

    async def _attempt(self, run: Callable[[], Findings], namespace: str, deadline: float) -> Findings:
        """Returns the findings of a run. The index may change while a long one is paused."""
        seen: Counter[str] = Counter()
        while True:
            with self._cluster.observed() as changed:
                found = await self._slices.run(run, namespace, deadline)
            if not (changed and _may_be_a_race((failure.error for failure in found.failures), seen)):
                break
        if changed.isdisjoint((namespace, "")):
            return found
        doubt = "the cluster changed while it was being judged"
        return found._replace(rulings=[ruling.doubted(doubt) for ruling in found.rulings])

    async def _waited_for_news(self, found: Findings, about: Labelled, deadline: float) -> bool:
        """Waits for writes that could make a finding untrue. Another replica may have admitted them."""
        bases = [ruling.finding.cause.basis for ruling in found.rulings]
        if any(basis & (Basis.ABSENCE | Basis.UNMADE_PODS) for basis in bases) and (
            monotonic() + 2 * _WATCH_LAG < deadline
        ):
            await asyncio.sleep(_WATCH_LAG)
            return True
        on_nodes = any(Basis.NODE_ROOM in basis for basis in bases)
        return on_nodes and await self._admitted.catch_up(about, deadline, everywhere=True)
