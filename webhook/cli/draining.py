"""Running a drain, and showing what it does and what it waits for."""

import asyncio
import signal
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from rich.live import Live

from webhook.answers.drain_plan import Consent, DrainPlan, plan_drain
from webhook.answers.node_choice import NodeChoice
from webhook.answers.whatif import Trial
from webhook.cli.errors import ClusterError
from webhook.cli.render.fixes import command_of, description_of
from webhook.cli.render.pages import show_page
from webhook.cli.render.spinner import spinner
from webhook.cli.render.terminal import console, labelled, show, show_diagnosis, styled, table_of
from webhook.drainer.batch import ROUTINE
from webhook.drainer.leftovers import outwait, remove_leftovers
from webhook.drainer.nodes import GaveUp
from webhook.drainer.run import Pace, Refused, Run, lacking_rights
from webhook.forecast.drain.scenario import Scenario
from webhook.forecast.wording import listed
from webhook.kube.client import Api, ApiError
from webhook.manifests.release import Release
from webhook.model.workloads.scalable import Workload
from webhook.policy.schema import Policy
from webhook.snapshot.evidence import Reader
from webhook.snapshot.live import LiveSource
from webhook.snapshot.probing import When
from webhook.snapshot.source import Source

_ROWS = 15


class Request(NamedTuple):
    choice: NodeChoice
    pattern: Scenario
    consent: Consent
    pace: Pace
    probing: When
    policy: Policy
    dry_run: bool


async def drain_nodes(api: Api, request: Request) -> int:
    """Returns the exit status."""

    async def plan_for(choice: NodeChoice, source: Source) -> DrainPlan:
        trial = Trial(source, api.namespace, Release(), request.probing)
        return await plan_drain(trial, choice, request.pattern, request.consent, request.policy)

    async def plan_again(names: Sequence[str]) -> DrainPlan:
        return await plan_for(NodeChoice(names), LiveSource(api))

    with spinner() as on_progress:
        plan = await plan_for(request.choice, LiveSource(api, on_progress))
        lacking = await lacking_rights(plan, LiveSource(api))
    if lacking and not request.dry_run:
        raise ClusterError(f"nothing was changed, as you may not {listed(lacking, 6)}")
    tidied, names = list[str](), plan.scenario.nodes
    # A forecast made while another run is at work may not last, and one that was killed has left things behind.
    if (
        plan.is_refused
        and not request.dry_run
        and await outwait(LiveSource(api), names, request.pace.timeout)
    ):
        plan = await plan_again(names)
        tidied = await remove_leftovers(api, "", names) if plan.is_refused else []
    _show_plan(plan)
    if plan.is_refused or request.dry_run:
        rights = f" You may not {listed(lacking, 6)}, which the drain needs." if lacking else ""
        show("", *map(styled, tidied), styled(f"Nothing {'else ' * bool(tidied)}was changed.{rights}"))
        return int(plan.is_refused)
    show("")
    with _progress() as display, _ended_by_signals() as received:
        run, status = Run(api, plan_again, request.consent, request.pace, display), 1
        try:
            await run.drain(plan)
            return 0
        except GaveUp as error:
            display.waiting({})
            await _explain(error, run, plan, LiveSource(api), request.policy)
        except asyncio.CancelledError:
            if not received:
                raise
            status = 128 + received[0]
        finally:
            display.waiting({})
            show(*map(styled, run.undone))
    return status


def _show_plan(plan: DrainPlan) -> None:
    show_page(plan.report, "table")
    for fix in plan.report.plan.fixes if plan.report.plan else ():
        show("", labelled("Fix", "bold green", description_of(fix)))
        console().print(styled(f"  {command_of(fix)}"), soft_wrap=True)


async def _explain(error: GaveUp, run: Run, plan: DrainPlan, source: Source, policy: Policy) -> None:
    show(styled(f"Gave up, as {error}.", "bold"))
    if isinstance(error, Refused):
        _show_plan(error.plan)
    if run.batch is None:
        return
    show(*(styled(f"{name}: {text}") for name, text in run.batch.waits.items()))
    for uid in list(run.batch.moving)[:_ROWS]:
        workload = plan.handlings[uid].replacement.workload if uid in plan.handlings else None
        with suppress(ApiError):
            status = (
                await Reader(source, lambda: policy).status(workload)
                if isinstance(workload, Workload)
                else None
            )
            if status and status.finding:
                show_diagnosis(status.finding)


@contextmanager
def _ended_by_signals() -> Iterator[list[int]]:
    """Makes a job's end, or a terminal's, cancel this task as Ctrl-C does. It yields the signals that came."""
    received, loop, task = list[int](), asyncio.get_running_loop(), asyncio.current_task()
    assert task

    def end(number: int, _: object) -> None:
        if not received:
            loop.call_soon_threadsafe(task.cancel)
        received.append(number)

    numbers = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
    before = {each: signal.signal(each, end) for each in numbers if signal.getsignal(each) is signal.SIG_DFL}
    try:
        yield received
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


class _Progress:
    """Prints each step. What it waits for is a live table on a terminal, and a line for each change elsewhere."""

    def __init__(self, live: Live | None) -> None:
        self._live = live
        self._waits: Mapping[str, str] = {}

    def tell(self, line: str) -> None:
        (self._live.console if self._live else console()).print(styled(line))

    def waiting(self, waits: Mapping[str, str]) -> None:
        if self._live:
            shown = sorted(waits.items(), key=lambda wait: wait[1] in ROUTINE)[:_ROWS]
            self._live.update(
                table_of([(styled(name, "bold"), styled(text)) for name, text in shown]), refresh=True
            )
        else:
            news = (
                wait for wait in waits.items() if wait[1] not in ROUTINE and wait not in self._waits.items()
            )
            show(*(styled(f"{name}: {text}") for name, text in news))
        self._waits = waits


@contextmanager
def _progress() -> Iterator[_Progress]:
    if not sys.stdout.isatty():
        yield _Progress(None)
        return
    with Live(console=console(), auto_refresh=False, transient=True) as live:
        yield _Progress(live)
