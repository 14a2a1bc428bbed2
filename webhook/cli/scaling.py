"""Making a scale, and following each replica."""

import asyncio
import re
import sys
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from http import HTTPStatus

from rich.console import Group
from rich.live import Live

from webhook.checks.base.finding import Finding
from webhook.checks.registry import BY_ID, explaining
from webhook.cli.errors import Failure
from webhook.cli.render.terminal import console, labelled, show, show_diagnosis, styled, table_of
from webhook.cli.render.trees import state_text
from webhook.diagnosis.replicas import Replicas, ReplicaStage, grouped, replicas_of
from webhook.forecast.causes import Cause
from webhook.kube.client import Api, ApiError
from webhook.kube.resources import RESOURCES
from webhook.model.pod_status import Reason
from webhook.model.workloads.scalable import Workload
from webhook.pipeline.report import Subject
from webhook.pipeline.stalls import WorkloadStatus
from webhook.policy.schema import Policy
from webhook.snapshot.evidence import Reader
from webhook.snapshot.source import Source

# A container without a readiness probe is Ready from its start until its first crash.
_STEADY = 2.0
_SHORTEST_PAUSE = 0.5
# Times as long as a look took, so that a large workload costs the API server no more than a small one.
_PAUSE = 4
_ROWS = 15
# Admission answers 403 as RBAC does, and only its words tell them apart.
_DENIAL = re.compile(r"""admission webhook ".*" denied the request|AdmissionPolicy '.*' .*denied request""")

_Display = Callable[[Sequence[Replicas], str], None]


async def write_scale(api: Api, workload: Workload, replicas: int, said: Collection[str]) -> set[str]:
    """Shows the server's warnings, but for the checks in `said`. Returns the ids of those that are findings."""
    path = f"{RESOURCES[type(workload)].path(workload.namespace, workload.name)}/scale"
    try:
        warnings = await api.write("PATCH", path, {"spec": {"replicas": replicas}})
    except ApiError as error:
        if _DENIAL.search(error.message):
            raise Failure(error.message) from error
        raise
    checks = set()
    for warning in dict.fromkeys(warnings):
        check = match[1] if (match := re.search(r" \[([a-z-]+)\]$", warning)) else ""
        if check not in said and not (said and re.fullmatch(r"and \d+ more", warning)):
            show(labelled("Warning", "yellow", warning))
        checks.add(check)
    show(styled(f"{workload.kind.lower()}.{RESOURCES[type(workload)].group}/{workload.name} scaled"))
    return checks & BY_ID.keys()


async def follow(source: Source, workload: Workload, replicas: int, patience: float, policy: Policy) -> bool:
    """Shows the replicas until all are available, and returns whether they were.

    It waits out a brief outage of the API server.
    """
    reader, started = Reader(source, lambda: policy), time.monotonic()
    reached: float | None = None
    with _live() if sys.stdout.isatty() else _lines() as display:
        while True:
            asked = time.monotonic()
            overdue = 0 < patience <= asked - started
            if status := await _read_status(reader, workload, last=overdue):
                _require_same(status.evidence.state.workload, workload, replicas)
                display(
                    replicas_of(status.evidence),
                    f"{status.serving} of {replicas} ready, {asked - started:.0f}s",
                )
                reached = (reached or asked) if _is_done(status) else None
                if (reached and (asked - reached >= _STEADY or not replicas)) or overdue:
                    break
            await asyncio.sleep(max(_SHORTEST_PAUSE, _PAUSE * min(1, time.monotonic() - asked)))
    assert status
    if reached:
        show(styled(f"{Subject(workload)}: {replicas} of {replicas} replicas available", "bold green"))
        return True
    show(
        styled(
            f"{Subject(workload)}: gave up after {patience:g}s, with {status.serving} of {replicas} ready",
            "bold",
        )
    )
    show_diagnosis(status.finding or _unfinished(status))
    return False


def _unfinished(status: WorkloadStatus) -> Finding:
    """Returns why a scale is not over although enough pods are ready."""
    fact = "some have not been ready for minReadySeconds yet"
    if status.has_its_count:
        fact = f"{len(status.evidence.state.pods)} pods are still there"
    elif not status.evidence.state.workload.observed:
        fact = "its controller has not seen the change"
    return Finding(
        check=explaining(Reason.UNKNOWN),
        outcome="the scale has not finished",
        cause=Cause(fact, "wait longer"),
    )


async def _read_status(reader: Reader, workload: Workload, *, last: bool) -> WorkloadStatus | None:
    try:
        return await reader.status(workload)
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


def _is_done(status: WorkloadStatus) -> bool:
    state = status.evidence.state
    # A rollout may hold more pods than the count for good.
    rolling = state.workload.has_replica_sets and state.old_pods and state.workload.replicas
    return status.has_its_count and bool(rolling or len(state.pods) <= state.workload.replicas)


@contextmanager
def _live() -> Iterator[_Display]:
    def display(replicas: Sequence[Replicas], total: str) -> None:
        shown = replicas if len(replicas) <= _ROWS else grouped(replicas)[:_ROWS]
        rows = [(styled(entry.name), state_text(entry.stage), styled(entry.reason)) for entry in shown]
        live.update(Group(table_of(rows), styled(total, "dim")), refresh=True)

    with Live(console=console(), auto_refresh=False) as live:
        yield display


@contextmanager
def _lines() -> Iterator[_Display]:
    """Yields a display that prints a line for each change."""
    before: dict[str, str] = {}

    def display(replicas: Sequence[Replicas], _: str) -> None:
        nonlocal before
        now = {entry.name: ", ".join(filter(None, (entry.stage, entry.reason))) for entry in replicas}
        gone = [
            name
            for name, text in before.items()
            if name not in now and not text.startswith(ReplicaStage.NOT_CREATED)
        ]
        show(*(styled(f"{name}: removed") for name in gone))
        show(*(styled(f"{name}: {text}") for name, text in now.items() if before.get(name) != text))
        before = now

    yield display
