"""What is confirmed before a write is refused. It costs calls to the API server, so nothing else waits for it."""

import asyncio
from collections.abc import Iterable, Sequence

import structlog

from webhook.admission.judge import Judge
from webhook.checks.base.change import Change
from webhook.cluster.index import Cluster
from webhook.forecast.wording import titled
from webhook.kube.client import Api, ApiError
from webhook.kube.mirror import confirm_current
from webhook.kube.version import read_version
from webhook.kube.watch import Reflector
from webhook.pipeline.verdict import Ruling, Verdict
from webhook.policy.schema import Policy
from webhook.policy.scope import Rule
from webhook.snapshot.live import LiveSource
from webhook.snapshot.rollbacks import without_refused_rollbacks

log = structlog.get_logger()

_TO_JUDGE_AGAIN = 0.2


class Denials:
    def __init__(self, api: Api, cluster: Cluster, judge: Judge, watches: Sequence[Reflector]) -> None:
        self._api, self._cluster, self._judge, self._watches = api, cluster, judge, watches

    async def confirmed(
        self, rulings: list[Ruling], change: Change, policy: Policy, deadline: float
    ) -> list[Ruling]:
        """Returns the rulings on a write, of which only those deny that still do on a cache known to be fresh."""
        rulings = await self._unless_rollback(rulings, deadline)
        if not (self._watches and _denies(rulings)):
            return rulings
        stale = await self._confirm_cache_fresh(deadline - _TO_JUDGE_AGAIN)
        rulings = await self._judge.on_write(change, policy, deadline)
        if stale is None:
            return rulings
        finding = self._judge.not_checked(
            "that its view is current", stale, titled(change.new.kind, change.new.name)
        )
        # It is shown whatever the policy says of not-checked, since it explains why a denial was not made.
        notice = Ruling(finding, change.new, Rule("warn", ""), Verdict.WARN, Verdict.WARN)
        return [*(ruling.doubted("its view could not be shown to be current") for ruling in rulings), notice]

    async def _unless_rollback(self, rulings: list[Ruling], deadline: float) -> list[Ruling]:
        if not _denies(rulings):
            return rulings
        try:
            async with asyncio.timeout_at(deadline):
                return await without_refused_rollbacks(rulings, LiveSource(self._api))
        except (ApiError, TimeoutError) as error:
            log.warning("not denied, as its history could not be read", error=str(error))
            return [ruling._replace(verdict=ruling.fallback) for ruling in rulings]

    async def _confirm_cache_fresh(self, deadline: float) -> Exception | None:
        """Returns None once the index is known to be current, or else what kept that from being shown."""
        try:
            async with asyncio.timeout_at(deadline):
                await asyncio.gather(confirm_current(self._watches), read_version(self._api, self._cluster))
        except (TimeoutError, ExceptionGroup) as error:
            return error.exceptions[0] if isinstance(error, ExceptionGroup) else error
        return None


def _denies(rulings: Iterable[Ruling]) -> bool:
    return any(ruling.verdict is Verdict.DENY for ruling in rulings)
