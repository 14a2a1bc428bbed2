"""`scale --wait`: following each replica."""

import asyncio
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from http import HTTPStatus

from rich.console import Group
from rich.live import Live

from webhook.checks import replicas_unavailable
from webhook.checks.finding import Finding
from webhook.cli.errors import Failure
from webhook.cli.terminal import console, show, show_diagnosis, styled, table_of
from webhook.cli.trees import grouped, state_text
from webhook.forecast.causes import Cause
from webhook.kube.client import Api, ApiError
from webhook.kube.evidence import Reader
from webhook.model.workloads import Deployment, Workload
from webhook.survey.replicas import Replicas, State, replicas_of
from webhook.survey.results import Subject
from webhook.survey.shortage import Look, look_at

# A container without a readiness probe is Ready from its start until its first crash.
_STEADY = 2.0
_SHORTEST_PAUSE = 0.5
# Times as long as a look took, so that a large workload costs the API server no more than a small one.
_PAUSE = 4
_ROWS = 15

_Display = Callable[[Sequence[Replicas], str], None]


async def follow(api: Api, workload: Workload, replicas: int, patience: float) -> bool:
    """Whether all came to be available. An API server that is away for a while is waited for."""
    reader, started = Reader(api), time.monotonic()
    reached: float | None = None
    with _live() if sys.stdout.isatty() else _lines() as display:
        while True:
            asked = time.monotonic()
            overdue = 0 < patience <= asked - started
            if look := await _look(api, reader, workload, last=overdue):
                _require_same(look.evidence.family.workload, workload, replicas)
                display(
                    replicas_of(look.evidence), f"{look.serving} of {replicas} ready, {asked - started:.0f}s"
                )
                reached = (reached or asked) if _is_done(look) else None
                if (reached and (asked - reached >= _STEADY or not replicas)) or overdue:
                    break
            await asyncio.sleep(max(_SHORTEST_PAUSE, _PAUSE * min(1, time.monotonic() - asked)))
    assert look
    if reached:
        show(styled(f"{Subject(workload)}: {replicas} of {replicas} replicas available", "bold green"))
        return True
    show(
        styled(
            f"{Subject(workload)}: gave up after {patience:g}s, with {look.serving} of {replicas} ready",
            "bold",
        )
    )
    show_diagnosis(look.finding or _unfinished(look))
    return False


def _unfinished(look: Look) -> Finding:
    """Enough pods are ready, and still the scale is not over."""
    fact = "some have not been ready for minReadySeconds yet"
    if look.has_its_count:
        fact = f"{len(look.evidence.family.pods)} pods are still there"
    elif not look.evidence.family.workload.observed:
        fact = "its controller has not seen the change"
    return Finding(
        check=replicas_unavailable.ID, outcome="the scale has not finished", cause=Cause(fact, "wait longer")
    )


async def _look(api: Api, reader: Reader, workload: Workload, *, last: bool) -> Look | None:
    try:
        return await look_at(api, reader, type(workload), workload.namespace, workload.name, time.time())
    except ApiError as error:
        if error.status == HTTPStatus.NOT_FOUND:
            raise Failure(f"{Subject(workload)} has been deleted") from error
        if last or not error.is_passing:
            raise
        return None


def _require_same(now: Workload, scaled: Workload, replicas: int) -> None:
    if now.replicas != replicas:
        raise Failure(
            f"something else, such as an autoscaler, has set {Subject(scaled)} to {now.replicas} replicas"
        )


def _is_done(look: Look) -> bool:
    family = look.evidence.family
    # A rollout may hold more pods than the count for good.
    rolling = isinstance(family.workload, Deployment) and family.old_pods and family.workload.replicas
    return look.has_its_count and bool(rolling or len(family.pods) <= family.workload.replicas)


@contextmanager
def _live() -> Iterator[_Display]:
    def display(replicas: Sequence[Replicas], total: str) -> None:
        shown = replicas if len(replicas) <= _ROWS else grouped(replicas)[:_ROWS]
        rows = [(styled(entry.name), state_text(entry.state), styled(entry.reason)) for entry in shown]
        live.update(Group(table_of(rows), styled(total, "dim")), refresh=True)

    with Live(console=console(), auto_refresh=False) as live:
        yield display


@contextmanager
def _lines() -> Iterator[_Display]:
    """A line for each change."""
    before: dict[str, str] = {}

    def display(replicas: Sequence[Replicas], _: str) -> None:
        nonlocal before
        now = {entry.name: ", ".join(filter(None, (entry.state, entry.reason))) for entry in replicas}
        gone = [
            name
            for name, text in before.items()
            if name not in now and not text.startswith(State.NOT_CREATED)
        ]
        show(*(styled(f"{name}: removed") for name in gone))
        show(*(styled(f"{name}: {text}") for name, text in now.items() if before.get(name) != text))
        before = now

    yield display
