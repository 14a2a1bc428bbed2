"""One run of a drain, from its first cordon to putting back what it does not finish."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, Protocol, TypeVar

from webhook.answers.drain_plan import Consent, DrainPlan
from webhook.drainer.batch import Batch
from webhook.drainer.nodes import GaveUp, Nodes
from webhook.forecast.drain.upgrades import in_batches
from webhook.forecast.wording import listed
from webhook.kube.client import Api, ApiError
from webhook.model.node import Node
from webhook.model.pod import Pod
from webhook.snapshot.live import LiveSource
from webhook.snapshot.probing import for_each

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.5, 4.0
T = TypeVar("T")


class Pace(NamedTuple):
    nodes_at_once: int
    # In seconds, for each node; 0 for no limit.
    timeout: float
    grace: int | None


class Display(Protocol):
    def tell(self, line: str) -> None: ...

    def waiting(self, waits: Mapping[str, str]) -> None: ...


class Refused(GaveUp):
    """A later forecast has found what would have refused the drain at its start."""

    def __init__(self, plan: DrainPlan) -> None:
        super().__init__("the forecast has changed")
        self.plan = plan


async def lacking_rights(plan: DrainPlan, source: LiveSource) -> list[str]:
    """Returns what the user would need. The plan has already asked about the rights for stand-ins."""
    wanted = {("patch", "nodes", "", name): "patch nodes" for name in plan.scenario.nodes}
    wanted |= {("list", "pods", "", ""): "list pods in all namespaces"}
    wanted |= {
        ("create", "pods/eviction", name, ""): f"evict pods in {name}" for name in sorted(plan.namespaces)
    }
    answers = await for_each(wanted, lambda right: source.is_allowed(*right))
    return list(dict.fromkeys(wanted[right] for right, allowed in answers if not allowed))


class Run:
    """Takes in `plan_for` the forecast for some of the nodes, as the cluster is then."""

    def __init__(
        self,
        api: Api,
        plan_for: Callable[[Sequence[str]], Awaitable[DrainPlan]],
        consent: Consent,
        pace: Pace,
        display: Display,
    ) -> None:
        self._api, self._plan_for, self._consent, self._pace, self._display = (
            api,
            plan_for,
            consent,
            pace,
            display,
        )
        self._nodes = Nodes(api)
        self.batch: Batch | None = None
        # What is being written now. It is let finish, so that the undoing sees its effect.
        self._writing: asyncio.Future[bool] | None = None
        # What was put back, and what stays.
        self.undone: list[str] = []

    async def drain(self, plan: DrainPlan) -> None:
        """Raises GaveUp, once it has put back what it can. It does the same when it is cancelled."""
        try:
            await self._drain(plan)
        except BaseException:
            await self._undo()
            raise

    async def _drain(self, first: DrainPlan) -> None:
        names, size = first.scenario.nodes, self._pace.nodes_at_once
        # All of them, so that no pod moves twice.
        for name in names:
            was_open = await self._patiently(partial(self._cordon, name), self._deadline())
            self._display.tell(f"node/{name} {'' if was_open else 'already '}cordoned")
        for number, batch in enumerate(in_batches(names, size)):
            deadline, returned = self._deadline(), list[Pod]()
            take = partial(self._take, batch, names[number * size :], None if number else first, deadline)
            if plan := await self._patiently(take, deadline):
                self.batch = Batch(
                    self._api, self._nodes, batch, plan, self._consent, self._pace.grace, self._display.tell
                )
                await self._empty(self.batch, batch, deadline)
                returned = self.batch.returned
            self.batch = None
            self._nodes.finish(batch)
            await self._patiently(self._nodes.release, self._deadline())
            for name in batch:
                there = [f"{pod.namespace}/{pod.name}" for pod in returned if pod.node == name]
                but = f", but for {listed(there)}, which came in spite of the cordon" if there else ""
                self._display.tell(f"node/{name} drained{but}")

    def _deadline(self) -> float:
        return time.monotonic() + (self._pace.timeout or float("inf"))

    async def _cordon(self, name: str) -> bool:
        return await self._whole(self._nodes.cordon(name))

    async def _patiently(self, work: Callable[[], Awaitable[T]], deadline: float) -> T:
        """An API server comes and goes during an upgrade."""
        while True:
            try:
                return await work()
            except ApiError as error:
                if not error.is_passing or time.monotonic() > deadline:
                    raise
                self._display.waiting({"the API server": error.message})
            await asyncio.sleep(_LONGEST_PAUSE)

    async def _whole(self, writing: Awaitable[bool]) -> bool:
        self._writing = asyncio.ensure_future(writing)
        return await asyncio.shield(self._writing)

    async def _take(
        self, batch: Sequence[str], left: Sequence[str], plan: DrainPlan | None, deadline: float
    ) -> DrainPlan | None:
        """Returns a current plan, once the batch is this run's alone; None if its nodes have been deleted."""
        while True:
            if rival := await self._nodes.rival(batch):
                plan, why = None, f'another drain is at work on Node "{rival}"'
                if time.monotonic() > deadline:
                    raise GaveUp(why)
                self._display.waiting({f"node/{batch[0]}": f"waits, as {why}"})
            else:
                if plan is None:
                    known = {node.name for node in (await LiveSource(self._api).listing(Node)).records}
                    if known.isdisjoint(batch):
                        return None
                    plan = await self._plan_for([name for name in left if name in known])
                if plan.is_refused:
                    raise Refused(plan)
                if await self._whole(self._nodes.hold(batch)):
                    return plan
            await asyncio.sleep(random.uniform(_SHORTEST_PAUSE, 4 * _SHORTEST_PAUSE))

    async def _empty(self, batch: Batch, names: Sequence[str], deadline: float) -> None:
        waits, changed = dict[str, str](), time.monotonic()
        while True:
            started = time.monotonic()
            if await self._patiently(lambda: self._whole(batch.step()), deadline):
                self._display.waiting({})
                return
            now = time.monotonic()
            if batch.waits != waits:
                waits, changed = batch.waits, now
                self._display.waiting(waits)
            if now > deadline:
                raise GaveUp(
                    f"{listed([f'node/{name}' for name in names])} did not drain within {self._pace.timeout:g}s"
                )
            # A large namespace, or a long wait, costs the API server no more than a small one.
            pause = max(_SHORTEST_PAUSE, now - started, (now - changed) / 10)
            await asyncio.sleep(min(_LONGEST_PAUSE, pause))

    async def _undo(self) -> None:
        if self.batch:
            self.batch.stopped = True
        if self._writing:
            await asyncio.gather(self._writing, return_exceptions=True)
        try:
            # A pod that has yet to find a node may then go back, which ends the need for its stand-in sooner.
            self.undone += [f"node/{name} uncordoned" for name in await self._nodes.uncordon_unfinished()]
            self.undone += await self.batch.undo() if self.batch else []
            await self._nodes.release()
        except ApiError as error:
            self.undone.append(
                f"Could not put everything back ({error.message}). A second run finishes the job."
            )
