"""Keeping something, such as the policy, in step with the files that it is made from."""

import asyncio
from collections.abc import Callable, Sequence
from pathlib import Path

import structlog

from webhook.policy.parse import parse_policy_file
from webhook.policy.schema import Policy
from webhook.telemetry.metrics import Metrics

log = structlog.get_logger()

# One byte more than any of these files may have, so that the loader can tell.
_MOST = 2**20 + 1


class Reloader:
    """Polls by content. The kubelet swaps a symlink two levels up, which no watch on the file would see."""

    def __init__(self, what: str, paths: Sequence[Path], load: Callable[..., None], metrics: Metrics) -> None:
        """Passes the files' bytes to `load`. Raises OSError or ValueError if they are no good at the start."""
        self._what, self._paths, self._load, self._metrics = what, paths, load, metrics
        self._seen: list[bytes] | None = self._read()
        load(*self._seen)
        metrics.reload_ok.labels(what).set(1)

    async def run(self, interval: float) -> None:
        while True:
            await asyncio.sleep(interval)
            self.check()

    def check(self) -> None:
        before, self._seen = self._seen, None
        try:
            self._seen = self._read()
            if self._seen != before:
                self._load(*self._seen)
                log.info(f"{self._what} reloaded")
                self._count("ok")
        except (OSError, ValueError) as error:
            if self._seen != before:
                log.error(f"{self._what} not reloaded; the last good one stays", error=str(error))
                self._count("failed")

    def _count(self, result: str) -> None:
        self._metrics.reloads.labels(self._what, result).inc()
        self._metrics.reload_ok.labels(self._what).set(result == "ok")

    def _read(self) -> list[bytes]:
        contents = []
        for path in self._paths:
            with path.open("rb") as file:
                contents.append(file.read(_MOST))
        return contents


class CurrentPolicy:
    def __init__(self, policy: Policy | None = None) -> None:
        self.policy = policy or Policy()
        self.on_change: Callable[[], None] = lambda: None

    def load(self, data: bytes) -> None:
        self.policy = parse_policy_file(data)
        self.on_change()
